#include "ui/widgets/ProgressRow.h"

#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QProgressBar>

#include <algorithm>

namespace ww::ui {

ProgressRow::ProgressRow() : m_activity(new ElidedLabel(Look::Caption)), m_bar(new QProgressBar) {
    m_activity->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_bar->setRange(0, 1000);
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(80);
    QToolButton* cancel = linkButton("cancel", tr("Cancel"));
    connect(cancel, &QToolButton::clicked, this, &ProgressRow::cancelRequested);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_activity, 1);
    row->addWidget(m_bar);
    row->addWidget(cancel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    hide();
}

void ProgressRow::showProgress(const QString& activity, double fraction) {
    m_activity->setText(activity);
    m_bar->setValue(qRound(std::clamp(fraction, 0.0, 1.0) * m_bar->maximum()));
    show();
}

} // namespace ww::ui
