#pragma once

#include <QWidget>

class QLineEdit;
class QsciScintilla;

namespace ww::ui {

/// Searches as one types. Enter goes to the next match, Shift+Enter to the one before.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar();

    void open(QsciScintilla* view);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Move : std::uint8_t { Stay, Next, Previous };
    void search(Move move);
    void dismiss();

    QLineEdit* m_text;
    QsciScintilla* m_view = nullptr;
};

} // namespace ww::ui
