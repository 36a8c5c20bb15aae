#pragma once

#include "cuda/chapters/Chapter.h"
#include "cuda/support/Settings.h"
#include "ui/views/Canvas.h"
#include "ui/views/Tabular.h"

namespace ww::ui {

/// A chapter's rungs, each with its exact counts and its time on a GPU.
class LadderTable : public Canvas, public Tabular {
    Q_OBJECT

public:
    struct Content {
        const chapters::Chapter* chapter = nullptr;
        std::vector<Facts> counts;        ///< by rung
        std::vector<double> microseconds; ///< the same, and then the yardstick's; may be empty
        QString origin;                   ///< of those
        std::vector<std::size_t> chosen;
    };

    LadderTable();
    void showContent(Content content);

    void paint(QPainter& painter) const override;
    [[nodiscard]] DataTable table() const override;

signals:
    void rungChosen(std::size_t rung);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] static QString headingOf(const std::string& count);
    [[nodiscard]] QStringList titles() const;
    /// Row -1 holds the headings.
    [[nodiscard]] QRectF rowAt(qsizetype row) const;

    Content m_content;
};

} // namespace ww::ui
