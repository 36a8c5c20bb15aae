#pragma once

#include "cuda/models/StreamProgram.h"
#include "ui/widgets/Panel.h"

class QComboBox;
class QLayout;
class QListWidget;

namespace ww::ui {

/// The calls of a program in their order, with buttons and keys to add, remove and move them.
class StreamEditor : public Panel {
    Q_OBJECT

public:
    /// What a timeline has room for.
    static constexpr StreamLimits limits{.streams = 8, .calls = 32};

    StreamEditor();

    /// It does not emit `edited`.
    void showProgram(const StreamProgram& program);
    /// Negative for none.
    void select(int call);
    [[nodiscard]] int selected() const;
    void moveToStream(std::uint32_t stream);

signals:
    void edited(const ww::StreamProgram& program);
    void selectionChanged(int call);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeTools();
    QLayout* makeTargets();
    QLayout* makeAdders();
    void add(StreamCall::Kind kind);
    void remove();
    void moveInOrder(int by);
    void moveAcross(int by);
    void commit(const StreamProgram& program, int call);
    void enableButtons();

    /// The list draws its rows from this, so it changes only while the list is empty.
    StreamProgram m_program;
    QListWidget* m_list;
    QComboBox* m_stream;
    QComboBox* m_event;
    std::vector<QWidget*> m_tools;
    std::vector<QWidget*> m_adders;
};

} // namespace ww::ui
