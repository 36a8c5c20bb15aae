#pragma once

#include "cuda/support/Message.h"

#include <Qsci/qsciscintilla.h>

class QLabel;

namespace ww::ui {

/// CUDA or PTX in the theme's colours. Lines count from 1, as a compiler's do.
class CodeView : public QsciScintilla {
    Q_OBJECT

public:
    enum class Language : std::uint8_t { Cuda, Ptx };
    enum Mark : std::uint8_t { Culprit, Chosen, Current, Faulty }; ///< later ones cover earlier

    explicit CodeView(Language language);

    /// Replaces the text, the marks and the undo history.
    void load(const QString& code, const std::vector<int>& hiddenLines = {});

    /// Moves a mark to these lines.
    void mark(Mark kind, const std::vector<int>& lineNumbers);
    [[nodiscard]] std::vector<int> marked(Mark kind) const;
    /// A few characters at the right end of the first current line, where they fit.
    void setBadge(const QString& badge, const QString& explanation);
    /// Puts each message under its line.
    void showDiagnostics(const std::vector<SourceError::Diagnostic>& diagnostics);
    /// Scrolls a line into view and leaves the caret where it is.
    void reveal(int line);

signals:
    /// The badge's text while its line leaves no room for it; otherwise empty.
    void badgeDisplaced(const QString& badge);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;

private:
    /// Whether that moved the text.
    bool scrollTo(int line);
    void restyle();
    void fitFont();
    void fitMargin();
    void placeBadge();

    QLabel* m_badge;
    QFont m_font;
    qsizetype m_columns = 0;
    int m_sought = 0; ///< the line to reveal, until the next painting
};

} // namespace ww::ui
