#pragma once

#include "ui/pages/program/ArrayView.h"

namespace ww::ui {

/// Lays out a block's arrays: what it reads, then its shared memory, then what it writes. The
/// matrices of a product stand as in a textbook.
class ArrayBoard : public Canvas {
    Q_OBJECT

public:
    ArrayBoard();

    /// With null, it shows the reason.
    void setSteps(const std::shared_ptr<const replay::ThreadSteps>& steps,
                  const QString& reason = {});
    void showStep(int step, const std::vector<replay::ThreadSteps::Use>& uses);
    /// By the host's name. No other cell stays chosen.
    void choose(const std::string& allocation, std::optional<std::uint64_t> element,
                bool faulty = false);

    void paint(QPainter& painter) const override;

signals:
    void cellChosen(std::uint32_t array, std::uint64_t element);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    bool arrangeProduct();
    static void arrangeMatrices(const std::vector<ArrayView*>& views, const QRect& room);
    static void arrangeLists(const std::vector<ArrayView*>& views, const QRect& room);

    /// By an array's name and size, so that each keeps what was chosen for it.
    std::map<std::pair<std::string, std::uint64_t>, ArrayView*> m_known;
    std::vector<ArrayView*> m_shown;
    QString m_reason;
};

} // namespace ww::ui
