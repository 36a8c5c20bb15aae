#include "ui/pages/program/ReportPanel.h"

#include "ui/theme/Look.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/RichText.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTabBar>
#include <QTextBrowser>

namespace ww::ui {

ReportPanel::ReportPanel()
    : m_tabs(new QTabBar), m_sheets(new QStackedWidget),
      m_findings(makeList("findings", tr("Findings"), m_findingRemarks)),
      m_output(new QPlainTextEdit), m_input(new QPlainTextEdit),
      m_cell(makeList("cell", tr("The chosen element"), m_cellRemarks)) {
    m_tabs->setObjectName("reports");
    m_tabs->setAccessibleName(tr("Reports"));
    setLook(m_tabs, Look::Title);
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_output->setObjectName("output");
    m_output->setAccessibleName(tr("Output"));
    m_output->setReadOnly(true);
    m_input->setObjectName("input");
    m_input->setAccessibleName(tr("Input"));
    m_input->setPlaceholderText(tr("What the program reads from its standard input."));
    for (QPlainTextEdit* text : {m_output, m_input}) {
        text->setFrameShape(QFrame::NoFrame);
        text->setTabChangesFocus(true);
        text->setAcceptDrops(false);
        setLook(text, Look::Code);
    }
    for (QWidget* sheet : std::initializer_list<QWidget*>{m_findings, m_output, m_input, m_cell}) {
        m_sheets->addWidget(sheet);
        m_tabs->addTab(sheet->accessibleName());
    }
    m_tabs->setTabVisible(Cell, false);
    m_sheets->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    body()->setContentsMargins(12, 2, 12, 6);
    body()->addWidget(m_tabs);
    body()->addWidget(m_sheets, 1);
    connect(m_tabs, &QTabBar::currentChanged, m_sheets, &QStackedWidget::setCurrentIndex);
}

QTextBrowser* ReportPanel::makeList(const char* name, const QString& title,
                                    const std::vector<Remark>& remarks) {
    auto* list = new QTextBrowser;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setFrameShape(QFrame::NoFrame);
    list->setOpenLinks(false);
    list->setAcceptDrops(false);
    list->setFocusPolicy(Qt::TabFocus);
    list->document()->setDocumentMargin(0);
    connect(list, &QTextBrowser::anchorClicked, this, [&remarks](const QUrl& link) {
        if (const std::size_t k = link.path().toUInt(); k < remarks.size())
            std::function(remarks[k].follow)(); // a copy, since it may bring other remarks
    });
    return list;
}

void ReportPanel::write(QTextBrowser& list, const std::vector<Remark>& remarks) {
    const Theme& t = theme();
    QString all;
    for (std::size_t k = 0; k < remarks.size(); ++k) {
        const Remark& remark = remarks[k];
        const QColor colour =
            std::array{t.text, t.muted, t.good, t.bad}.at(static_cast<std::size_t>(remark.tone));
        QString text = remark.heading.isEmpty()
                           ? QString()
                           : "<b>" + html::span(remark.heading, colour) + "</b> ";
        text += html::span(remark.text, remark.tone == Remark::Tone::Quiet ? t.muted : t.text)
                    .replace('\n', "<br>");
        if (remark.follow)
            text = html::anchor(QString("remark:%1").arg(k),
                                text + ' ' + html::span(tr("Show"), t.accent));
        if (!remark.detail.isEmpty())
            text += "<br>" + html::span(remark.detail, t.muted).replace('\n', "<br>");
        all += html::paragraph(text);
    }
    list.setHtml(all);
}

void ReportPanel::showFindings(std::vector<Remark> remarks, std::size_t findings) {
    m_findingRemarks = std::move(remarks);
    m_tabs->setTabText(Findings,
                       findings == 0 ? tr("Findings") : tr("Findings (%1)").arg(findings));
    write(*m_findings, m_findingRemarks);
}

void ReportPanel::showCell(const QString& name, std::vector<Remark> remarks) {
    m_cellRemarks = std::move(remarks);
    m_tabs->setTabText(Cell, QString(name).replace('&', "&&"));
    if (m_cellRemarks.empty() && m_tabs->currentIndex() == Cell) turnTo(Findings);
    m_tabs->setTabVisible(Cell, !m_cellRemarks.empty());
    write(*m_cell, m_cellRemarks);
}

void ReportPanel::showOutput(const QString& output) {
    m_output->setPlaceholderText(tr("The program has printed nothing."));
    m_output->setPlainText(output);
}

void ReportPanel::turnTo(Tab tab) { m_tabs->setCurrentIndex(tab); }

void ReportPanel::changeEvent(QEvent* event) {
    Panel::changeEvent(event);
    if (event->type() != QEvent::StyleChange) return;
    write(*m_findings, m_findingRemarks);
    write(*m_cell, m_cellRemarks);
}

} // namespace ww::ui
