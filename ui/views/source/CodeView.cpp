#include "ui/views/source/CodeView.h"

#include "ui/widgets/Label.h"
#include "ui/widgets/Text.h"

#include <QEvent>
#include <QMimeData>
#include <QRegularExpression>
#include <QScrollBar>
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexercpp.h>

#include <map>
#include <utility>

namespace ww::ui {
namespace {

/// Type shrinks to fit lines as long as the built-in kernels'. Longer ones wrap instead.
constexpr qsizetype maxColumns = 56;
constexpr qsizetype usualColumns = 48;
constexpr int smallestPixels = 9;
constexpr int presentedPixels = 16;
constexpr int numberMargin = 0;
constexpr int markMargin = 1;
/// Above every style of the lexer, those for inactive branches included.
constexpr int diagnosticStyle = 200;

class Lexer : public QsciLexerCPP {
public:
    Lexer(CodeView::Language language, QObject* parent)
        : QsciLexerCPP(parent), m_cuda(language == CodeView::Language::Cuda) {}

    [[nodiscard]] const char* keywords(int set) const override {
        if (set == 1) return m_cuda ? cudaKeywords : "entry func param reg shared global local";
        if (set == 2) return m_cuda ? cudaBuiltins : "ld st atom red shfl bar barrier bra ret";
        return nullptr;
    }

private:
    static constexpr const char* cudaKeywords =
        "alignas asm auto bool break case char class const constexpr continue decltype default do "
        "double else enum extern false float for goto if inline int long namespace nullptr "
        "operator private public reinterpret_cast return short signed size_t sizeof static "
        "static_assert static_cast struct switch template this true typedef typename union "
        "unsigned using void volatile while float2 float4 int2 int4 double2 dim3 __global__ "
        "__device__ __host__ __shared__ __constant__ __restrict__ __forceinline__ "
        "__launch_bounds__";
    static constexpr const char* cudaBuiltins =
        "threadIdx blockIdx blockDim gridDim warpSize __syncthreads __syncthreads_and "
        "__syncthreads_or __syncthreads_count __syncwarp __threadfence __threadfence_block "
        "__shfl_sync __shfl_up_sync __shfl_down_sync __shfl_xor_sync __ballot_sync __all_sync "
        "__any_sync __activemask __match_any_sync __reduce_add_sync __ldg atomicAdd atomicSub "
        "atomicMin atomicMax atomicInc atomicDec atomicExch atomicCAS atomicAnd atomicOr atomicXor";

    bool m_cuda;
};

} // namespace

CodeView::CodeView(Language language) : m_badge(plainLabel({}, Look::Badge)) {
    setUtf8(true);
    setLexer(new Lexer(language, this));
    // The lexer cannot know the macros that Warpwalk defines, so it would grey out live code.
    SendScintilla(SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
    setFrameShape(NoFrame);
    setReadOnly(true);
    setAcceptDrops(false); // files are the window's to take
    viewport()->setAcceptDrops(false);
    // To the lexer, %r45 is two words.
    setWrapMode(language == Language::Ptx ? WrapWhitespace : WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setAutoIndent(true);
    setIndentationsUseTabs(false);
    setTabWidth(2);
    setBackspaceUnindents(true);
    setAnnotationDisplay(AnnotationHidden);
    SendScintilla(SCI_SETHSCROLLBAR, false);
    SendScintilla(SCI_SETMARGINRIGHT, 0UL, 0L);

    // These keys zoom the whole window.
    for (const auto command : {QsciCommand::ZoomIn, QsciCommand::ZoomOut})
        standardCommands()->find(command)->setKey(0);
    setAccessibleDescription(tr("Code, with the current step's line marked. F6 leaves it."));

    setMarginLineNumbers(numberMargin, true);
    markerDefine(Background, Current);
    markerDefine(LeftRectangle, Faulty);
    markerDefine(Background, Culprit);
    markerDefine(Background, Chosen);
    setMarginMarkerMask(markMargin, 1 << Faulty);

    m_badge->setParent(viewport());
    m_badge->setObjectName("badge");
    m_badge->hide();
    connect(this, &QsciScintilla::linesChanged, this, &CodeView::fitMargin);
    connect(this, &QsciScintillaBase::SCN_PAINTED, this, &CodeView::placeBadge,
            Qt::QueuedConnection);
    restyle();
}

void CodeView::load(const QString& code, const std::vector<int>& hiddenLines) {
    markerDeleteAll();
    showDiagnostics({});
    m_sought = 0;
    setText(code);
    for (const int line : hiddenLines)
        SendScintilla(SCI_HIDELINES, line - 1, static_cast<long>(line - 1));
    static const QRegularExpression indented(R"(\{\r?\n( {2,8})\S)");
    setIndentationWidth(static_cast<int>(indented.match(code).capturedLength(1))); // 0: a tab's
    setEolMode(code.contains(QLatin1String("\r\n")) ? EolWindows : EolUnix);
    SendScintilla(SCI_EMPTYUNDOBUFFER);

    qsizetype longest = usualColumns;
    for (const QStringView line : qTokenize(code, u'\n')) longest = std::max(longest, line.size());
    m_columns = longest > maxColumns ? usualColumns : longest;
    fitFont();
}

void CodeView::mark(Mark kind, const std::vector<int>& lineNumbers) {
    markerDeleteAll(kind);
    for (const int line : lineNumbers)
        if (line > 0) markerAdd(line - 1, kind);
}

std::vector<int> CodeView::marked(Mark kind) const {
    std::vector<int> found;
    for (int line = 0; (line = markerFindNext(line, 1U << kind) + 1) > 0;) found.push_back(line);
    return found;
}

void CodeView::setBadge(const QString& badge, const QString& explanation) {
    m_badge->setToolTip(explanation);
    m_badge->setText(badge);
    placeBadge();
}

void CodeView::showDiagnostics(const std::vector<SourceError::Diagnostic>& diagnostics) {
    std::map<int, QStringList> byLine;
    for (const auto& [line, message, file] : diagnostics)
        if (line > 0) byLine[std::min(line, lines())].append(toText(message));

    // Annotations do not wrap by themselves.
    const int room = viewport()->width() - marginWidth(numberMargin) - marginWidth(markMargin);
    const qsizetype fitting =
        std::max(20, static_cast<int>(room / QFontMetricsF(m_font).horizontalAdvance(u'0')) - 2);
    if (annotationDisplay() != AnnotationHidden) clearAnnotations();
    // While annotations are on, Scintilla wraps all new text at once.
    setAnnotationDisplay(byLine.empty() ? AnnotationHidden : AnnotationStandard);
    for (const auto& [line, messages] : byLine) {
        QStringList rows;
        for (QString rest : messages) {
            rest = rest.simplified();
            while (!rest.isEmpty()) {
                qsizetype end = rest.size() > fitting ? rest.lastIndexOf(u' ', fitting) : -1;
                if (end <= 0) end = fitting;
                rows.append(rest.left(end));
                rest = rest.mid(end).trimmed();
            }
        }
        annotate(line - 1, rows.join(u'\n'), diagnosticStyle);
    }
}

void CodeView::reveal(int line) {
    if (line < 1 || line > lines()) return;
    m_sought = line;
    scrollTo(line);
    viewport()->update();
}

bool CodeView::scrollTo(int line) {
    const long row = SendScintilla(SCI_VISIBLEFROMDOCLINE, line - 1);
    const long rows = SendScintilla(SCI_LINESONSCREEN);
    const long top = firstVisibleLine();
    if (row <= top || row >= top + rows - 1)
        setFirstVisibleLine(static_cast<int>(std::max(0L, row - rows / 2)));
    return firstVisibleLine() != top;
}

/// A line's row is a guess until the lines around it are wrapped, which painting them does.
/// SCI_ENSUREVISIBLE would wrap the whole text first, and that can take seconds.
void CodeView::paintEvent(QPaintEvent* event) {
    QsciScintilla::paintEvent(event);
    const int sought = std::exchange(m_sought, 0);
    while (sought > 0 && scrollTo(sought)) QsciScintilla::paintEvent(event);
}

void CodeView::changeEvent(QEvent* event) {
    // QsciScintilla's own handler would restyle from the widget's font.
    QsciScintillaBase::changeEvent(event); // NOLINT(bugprone-parent-virtual-call)
    if (event->type() == QEvent::StyleChange) restyle();
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QsciScintilla::resizeEvent(event);
    fitFont();
    if (hasFocus() && !isReadOnly())
        SendScintilla(SCI_SCROLLCARET);
    else
        reveal(markerFindNext(0, 1U << Current) + 1);
}

bool CodeView::canInsertFromMimeData(const QMimeData* source) const {
    return !source->hasUrls() && QsciScintilla::canInsertFromMimeData(source);
}

void CodeView::restyle() {
    const Theme& look = theme();
    QsciLexer& styles = *lexer();
    styles.setDefaultPaper(look.panel);
    styles.setPaper(look.panel);
    styles.setColor(look.text);
    for (const int style : {Lexer::Comment, Lexer::CommentLine, Lexer::CommentDoc,
                            Lexer::CommentLineDoc, Lexer::PreProcessor})
        styles.setColor(look.muted, style);
    styles.setColor(look.accent, Lexer::Keyword);
    styles.setColor(look.atomic, Lexer::KeywordSet2);
    for (const int style : {Lexer::Number, Lexer::DoubleQuotedString, Lexer::SingleQuotedString})
        styles.setColor(look.good, style);

    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, look.panel);
    SendScintilla(SCI_STYLESETFORE, diagnosticStyle, look.bad);
    SendScintilla(SCI_STYLESETBACK, diagnosticStyle, look.badFill);
    setMarginsBackgroundColor(look.panel);
    setMarginsForegroundColor(look.muted);
    setCaretForegroundColor(look.text);
    setSelectionBackgroundColor(look.accentSoft);
    setSelectionForegroundColor(look.text);
    setMarkerBackgroundColor(look.highlight, Current);
    setMarkerBackgroundColor(look.bad, Faulty);
    setMarkerBackgroundColor(look.badFill, Culprit);
    setMarkerBackgroundColor(look.accentFill, Chosen);
    setMarginWidth(markMargin, look.px(5));
    m_font = {};
    fitFont();
}

void CodeView::fitFont() {
    constexpr int marginColumns = 3;
    const int room = width() - verticalScrollBar()->sizeHint().width() - marginWidth(markMargin);
    QFont fitted = theme().font(Theme::Type::Code);
    if (theme().presenting) fitted.setPixelSize(theme().px(presentedPixels));
    const auto tooWide = [&] {
        return QFontMetricsF(fitted).horizontalAdvance(QString(m_columns + marginColumns, u'0')) >
               room;
    };
    while (fitted.pixelSize() > theme().legible(theme().px(smallestPixels)) && tooWide())
        fitted.setPixelSize(fitted.pixelSize() - 1);
    // Scintilla takes sizes in points only.
    fitted.setPointSizeF(fitted.pixelSize() * 72.0 / logicalDpiY());
    if (fitted == m_font) return;

    m_font = fitted;
    lexer()->setFont(m_font);
    setMarginsFont(m_font);
    for (const int style : {int{STYLE_DEFAULT}, diagnosticStyle}) {
        SendScintilla(SCI_STYLESETFONT, style, m_font.family().toUtf8().constData());
        SendScintilla(SCI_STYLESETSIZEFRACTIONAL, style,
                      static_cast<long>(m_font.pointSizeF() * int{SC_FONT_SIZE_MULTIPLIER}));
    }
    fitMargin();
}

void CodeView::fitMargin() {
    const QString widest = QString::number(std::max(lines(), 10));
    setMarginWidth(numberMargin, QFontMetrics(m_font).horizontalAdvance(widest) + theme().px(5));
}

void CodeView::placeBadge() {
    const int line = markerFindNext(0, 1U << Current);
    if (line < 0 || m_badge->text().isEmpty()) {
        m_badge->hide();
        emit badgeDisplaced({});
        return;
    }
    const long end = SendScintilla(SCI_GETLINEENDPOSITION, line);
    const int wide = m_badge->sizeHint().width();
    const int left = viewport()->width() - wide - theme().px(3);
    const auto top = static_cast<int>(SendScintilla(SCI_POINTYFROMPOSITION, 0UL, end));
    m_badge->setGeometry(left, top, wide, textHeight(line));
    const bool fits = left > SendScintilla(SCI_POINTXFROMPOSITION, 0UL, end);
    m_badge->setVisible(fits);
    emit badgeDisplaced(fits ? QString() : m_badge->text());
}

} // namespace ww::ui
