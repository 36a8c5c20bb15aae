#include "ui/pages/compare/SideView.h"

#include "cuda/findings/FindingText.h"
#include "ui/views/block/BlockView.h"
#include "ui/views/block/Narration.h"
#include "ui/views/block/WarpView.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/StaleOverlay.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>

namespace ww::ui {

SideView::SideView(Side side)
    : Panel(Sides::name(side)), m_side(side), m_verdict(plainLabel()),
      m_open(linkButton("open", tr("Open"),
                        tr("Open this run in the Reduction page, with its findings"))),
      m_block(new BlockView), m_warps(new WarpView), m_staleOverlay(new StaleOverlay(this)) {
    setObjectName(toText(Sides::prefix(side) + "picture"));
    connect(m_open, &QToolButton::clicked, this, &SideView::openRequested);
    m_verdict->setObjectName(toText(Sides::prefix(side) + "verdict"));
    addTool(m_verdict);
    addTool(m_open);
    m_warps->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    body()->addWidget(m_block, 1);
    body()->addWidget(m_warps);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void SideView::showPicture(const std::shared_ptr<const BlockPicture>& picture) {
    m_trace = BlockPicture::traceOf(picture);
    m_block->showPicture(picture);
    m_warps->showTrace(m_trace);
}

void SideView::showReport(const Report& report,
                          const std::shared_ptr<const BlockPicture>& picture) {
    m_staleOverlay->hide();
    showPicture(picture);
    const Request& request = report.request;
    const Launch& launch = report.launches[request.watch.launch].launch;
    setTitle((request.onToy() ? tr("%1: %2, toy machine") : tr("%1: %2"))
                 .arg(Sides::name(m_side),
                      toText(request.user ? report.listing.fileName : request.variant)));
    const auto& own = request.input.listed;
    const bool partial = own && request.watch.launch == 0 && request.n < own->size();
    const QString elements =
        partial ? tr("the first %1 of %2 numbers").arg(countText(launch.n), countText(own->size()))
                : "n = " + sizeText(launch.n);
    const QString shape =
        QString("<<<%1, %2>>>, %3").arg(dimText(launch.grid), dimText(launch.block), elements);
    setNote(request.watch == Watch() ? shape
                                     : tr("block %1 of launch %2, %3")
                                           .arg(request.watch.block)
                                           .arg(request.watch.launch + 1)
                                           .arg(shape));

    const std::optional<double> result = report.result();
    const QString value = result ? valueText(request.type, *result) : QString();
    const bool faulty = report.correct() == false || !report.findings.empty();
    m_verdict->setText(report.correct() == false
                           ? (result ? tr("✗ %1 is wrong").arg(value) : tr("✗ No result"))
                       : faulty                     ? tr("⚠ It has faults")
                       : report.unfitting && result ? tr("⚠ %1 has overflowed").arg(value)
                       : report.correct()           ? "✓ " + value
                                                    : QString());
    m_verdict->setToolTip(report.findings.empty()
                              ? QString()
                              : plainToolTip(toText(describe(report.findings.front()).message)));
    setLook(m_verdict, faulty || report.unfitting ? Look::Bad : Look::Good);
}

void SideView::cover(const QString& reason) { m_staleOverlay->cover(reason); }

void SideView::showRefusal(const QString& reason) {
    showPicture(nullptr);
    setTitle(Sides::name(m_side));
    setNote({});
    m_verdict->clear();
    cover(reason);
}

void SideView::showFrame(Frame frame) {
    if (!m_trace) return;
    if (const auto steps = static_cast<int>(m_trace->steps.size()); frame.step >= steps)
        frame = {steps - 1};
    m_block->showFrame(frame);
    m_warps->showFrame(frame);
}

QString SideView::sentence(const Frame& frame) const {
    if (!m_trace) return {};
    if (frame.step < std::ssize(m_trace->steps)) return Narration::sentence(*m_trace, frame);
    return m_trace->truncated ? tr("The block goes on, but the picture ends here.")
                              : tr("This block is done already.");
}

void SideView::setPresenting(bool presenting) { m_open->setHidden(presenting); }

} // namespace ww::ui
