#include "ui/present/Headline.h"

#include "cuda/reduction/Catalogue.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>

namespace ww::ui {

Headline::Headline()
    : m_kernel(new ElidedLabel(Look::Title)), m_launch(new ElidedLabel), m_verdict(plainLabel()),
      m_findings(plainLabel({}, Look::Bad)) {
    m_kernel->setObjectName("headKernel");
    m_launch->setObjectName("headLaunch");
    m_verdict->setObjectName("headVerdict");
    m_findings->setObjectName("headFindings");
    m_findings->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->setSpacing(20);
    row->addWidget(m_kernel);
    row->addWidget(m_launch, 1);
    row->addWidget(m_verdict);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 0, 12, 0);
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(m_findings);
    hide();
}

void Headline::showReport(const Report& report, const QString& verdict, Look look,
                          const QString& findings) {
    const Request& request = report.request;
    m_kernel->setText(request.user ? toText(report.listing.fileName)
                                   : toText(findVariant(request.variant).title));
    m_launch->setText(
        report.launches.empty()
            ? QString()
            : tr("n = %1, blocks of %2")
                  .arg(sizeText(request.n), dimText(report.launches.front().launch.block)));
    m_verdict->setText(verdict);
    setLook(m_verdict, look);
    m_findings->setText(findings);
    m_findings->setHidden(findings.isEmpty());
}

} // namespace ww::ui
