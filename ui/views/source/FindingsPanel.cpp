#include "ui/views/source/FindingsPanel.h"

#include "cuda/findings/FindingText.h"
#include "ui/theme/Look.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/RichText.h"
#include "ui/widgets/Text.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QEvent>
#include <QScrollBar>
#include <QTextBrowser>
#include <QToolButton>

namespace ww::ui {
namespace {

using html::anchor;
using html::paragraph;
using html::span;

constexpr std::size_t shownOutput = 256;
constexpr std::size_t shownPrintedBytes = 16 << 10;

/// Asks for the height of its text, up to a limit, and scrolls beyond it.
class Sheet : public QTextBrowser {
public:
    Sheet() {
        setFrameShape(NoFrame);
        setOpenLinks(false);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        setFocusPolicy(Qt::TabFocus);
        setAcceptDrops(false);
        viewport()->setAutoFillBackground(false);
        document()->setDocumentMargin(0);
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged,
                this, [this] { updateGeometry(); });
    }
    [[nodiscard]] QSize sizeHint() const override { return {0, heightUpTo(m_yields ? 90 : 260)}; }
    [[nodiscard]] QSize minimumSizeHint() const override {
        return {0, heightUpTo(m_yields ? 50 : 160)};
    }
    /// Whether to leave most of the room to the editor.
    void setYielding(bool yields) {
        m_yields = yields;
        updateGeometry();
    }

protected:
    /// QTextEdit scrolls to its cursor here, before the layout has given it room.
    void showEvent(QShowEvent* event) override {
        const int scrolled = verticalScrollBar()->value();
        QTextBrowser::showEvent(event);
        verticalScrollBar()->setValue(scrolled);
    }

private:
    [[nodiscard]] int heightUpTo(int most) const {
        return std::min(qCeil(document()->size().height()) + 2, theme().px(most));
    }

    bool m_yields = false;
};

QString outputText(const Report& report) {
    QStringList values;
    for (std::size_t i = 0; i < std::min(report.output.size(), shownOutput); ++i)
        values.append(valueText(report.request.type, report.output[i]));
    if (report.output.size() > shownOutput)
        values.append(FindingsPanel::tr("… (%1 in all)").arg(countText(report.output.size())));
    return values.join(u' ');
}

QString printedText(std::string_view printed) {
    QString shown = toText(printed.substr(0, shownPrintedBytes));
    if (printed.size() <= shownPrintedBytes) return shown;
    return shown + u'\n' +
           FindingsPanel::tr("… and %1 more bytes")
               .arg(countText(printed.size() - shownPrintedBytes));
}

} // namespace

QString titleOf(FindingKind kind) {
    using enum FindingKind;
    switch (kind) {
    case SharedRace: return FindingsPanel::tr("Race in shared memory");
    case GlobalRace: return FindingsPanel::tr("Race in global memory");
    case BarrierDivergence: return FindingsPanel::tr("Barrier inside a branch");
    case OutOfBounds: return FindingsPanel::tr("Out of bounds");
    case Misaligned: return FindingsPanel::tr("Misaligned access");
    case UninitialisedRead: return FindingsPanel::tr("Uninitialised read");
    case BadShuffleMask: return FindingsPanel::tr("Bad shuffle mask");
    case DroppedInput: return FindingsPanel::tr("Input left out");
    case RepeatedInput: return FindingsPanel::tr("Input counted twice");
    case Deadlock: return FindingsPanel::tr("Deadlock");
    case StepLimit: return FindingsPanel::tr("Does not end");
    case Assertion: return FindingsPanel::tr("Assertion failed");
    case WrongResult: return FindingsPanel::tr("Wrong result");
    case HostPointerOnDevice: return FindingsPanel::tr("Host pointer in a kernel");
    case DevicePointerOnHost: return FindingsPanel::tr("Device pointer on the host");
    case UseAfterFree: return FindingsPanel::tr("Use after free");
    case InvalidLaunch: return FindingsPanel::tr("Invalid launch");
    case InvalidCopy: return FindingsPanel::tr("Invalid copy");
    case ApiError: return FindingsPanel::tr("Ignored error");
    case MissingSync: return FindingsPanel::tr("Missing synchronisation");
    case UnwrittenOutput: return FindingsPanel::tr("Output never written");
    }
    return {};
}

FindingsPanel::FindingsPanel()
    : Panel(tr("Findings")), m_text(new Sheet),
      m_anotherOrder(linkButton("anotherOrder", tr("Try another warp order"),
                                tr("A kernel with a race may give another result"))) {
    m_text->setObjectName("findings");
    m_text->setAccessibleName(tr("Findings"));
    m_text->setAccessibleDescription(tr("What is wrong with the kernel, and what it printed."));
    body()->addWidget(m_text);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    addTool(m_anotherOrder);
    connect(m_anotherOrder, &QToolButton::clicked, this, &FindingsPanel::anotherOrderRequested);
    connect(m_text, &QTextBrowser::anchorClicked, this, &FindingsPanel::follow);
    hide();
}

void FindingsPanel::showReport(const Report& report, bool concealed) {
    m_findings = concealed ? std::vector<Finding>() : report.findings;
    m_gpuNote = toText(report.gpuNote);
    m_notes = report.notes;
    const bool untrusted = report.request.user && report.request.user->untrusted;
    m_heldBack = (report.endangersGpu() || untrusted) && !report.request.forceGpu;
    m_hasOwnLaunch =
        report.request.user && report.request.user->source.find("<<<") != std::string::npos;
    m_output = outputText(report);
    m_printed = printedText(report.printed);
    m_order.clear();
    if (const auto order = report.request.order) {
        const auto result = report.interpreterResult;
        m_order = result ? tr("Warp order %1 gives %2.")
                               .arg(*order)
                               .arg(valueText(report.request.type, *result))
                         : tr("Warp order %1.").arg(*order);
    }

    const bool checked = report.request.checks && !report.watchedBlockOnly;
    m_withheld = concealed && !report.findings.empty();
    static_cast<Sheet*>(m_text)->setYielding(concealed);
    setTitle(m_withheld                    ? tr("Findings")
             : m_findings.size() > 1       ? tr("%1 findings").arg(m_findings.size())
             : m_findings.size() == 1      ? tr("1 finding")
             : !checked                    ? tr("Not checked")
             : concealed || m_hasOwnLaunch ? tr("No findings in this launch")
                                           : tr("No findings"));
    write();
    setVisible(report.request.user || !m_text->isHidden());
}

QString FindingsPanel::brief() const {
    constexpr qsizetype most = 3;
    QStringList parts;
    for (const Finding& finding : m_findings)
        parts << (finding.lines().empty()
                      ? titleOf(finding.kind)
                      : tr("%1, line %2").arg(titleOf(finding.kind)).arg(finding.lines().front()));
    parts.removeDuplicates();
    if (parts.size() > most) parts = parts.first(most) << tr("%1 more").arg(parts.size() - most);
    return parts.join(QStringLiteral(" · "));
}

void FindingsPanel::changeEvent(QEvent* event) {
    Panel::changeEvent(event);
    if (event->type() == QEvent::StyleChange) write();
}

QString FindingsPanel::findingHtml(std::size_t index) const {
    const Finding& finding = m_findings[index];
    QStringList lines;
    for (const int line : finding.lines()) lines.append(QString::number(line));
    QStringList where;
    if (!lines.isEmpty())
        where.append((lines.size() == 1 ? tr("line %1") : tr("lines %1")).arg(lines.join(", ")));
    if (finding.occurrences > 1) where.append(tr("%1 times").arg(countText(finding.occurrences)));

    QString html = "<b>" + span(titleOf(finding.kind), theme().bad) + "</b>&nbsp; " +
                   span(where.join(QStringLiteral(" · ")), theme().muted);
    html += "<br>" + span(toText(describe(finding).message), theme().text);
    if (finding.moment) html += u' ' + span(tr("Show"), theme().accent);
    html = anchor(QStringLiteral("finding:%1").arg(index), html);
    if (!describe(finding).fix.empty())
        html += "<br>" + span(toText(describe(finding).fix), theme().muted);
    return paragraph(html);
}

void FindingsPanel::write() {
    QString html;
    if (m_withheld)
        html +=
            paragraph(span(tr("Look for the fault first. After the hint, you can ask to see them."),
                           theme().text));
    if (m_hasOwnLaunch)
        html += paragraph("<b>" +
                          span(tr("The file's own launch does not run here. Set Elements, Block "
                                  "and Grid to match it."),
                               theme().text) +
                          "</b>");
    if (!m_order.isEmpty())
        html += paragraph(span(m_order, theme().text) + u' ' +
                          anchor("usual:", span(tr("Back to the usual order"), theme().accent)));
    for (std::size_t i = 0; i < m_findings.size(); ++i) html += findingHtml(i);
    for (const Message& note : m_notes) html += paragraph(span(toText(note), theme().text));
    if (!m_gpuNote.isEmpty()) {
        const QString force = anchor("gpu:", span(tr("Run it on the GPU anyway"), theme().accent));
        html += paragraph(span(m_gpuNote, theme().text) + (m_heldBack ? u' ' + force : QString()));
    }
    const auto addVerbatim = [&](const QString& heading, const QString& text) {
        if (text.isEmpty()) return;
        html += "<div><b>" + span(heading, theme().text) + "</b></div>" +
                QStringLiteral("<pre style='margin:0; white-space:pre-wrap; font-family:\"%1\"'>")
                    .arg(theme().font(Theme::Type::Code).family()) +
                span(text, theme().text) + "</pre>";
    };
    addVerbatim(tr("Printed"), m_printed);
    addVerbatim(tr("Output"), m_output);

    // The same text again, as when a finding leads to another block, stays scrolled as it is.
    if (std::exchange(m_html, html) != html) m_text->setHtml(html);
    m_text->setHidden(html.isEmpty());
}

void FindingsPanel::follow(const QUrl& link) {
    if (link.scheme() == u"gpu") {
        emit forceGpuRequested();
    } else if (link.scheme() == u"usual") {
        emit usualOrderRequested();
    } else if (const std::size_t index = link.path().toUInt(); index < m_findings.size()) {
        // A copy, since whoever listens may bring a new report.
        const Finding chosen = m_findings[index];
        emit findingChosen(chosen);
    }
}

} // namespace ww::ui
