#include "app/windows/CompilerOffer.h"

#include "app/gui/MainWindow.h"
#include "app/gui/pages/ReductionController.h"
#include "app/windows/CompilerFetch.h"
#include "cuda/compiler/Toolkit.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/ProgressRow.h"
#include "ui/widgets/Text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ww::app {

CompilerOffer::CompilerOffer(MainWindow& window)
    : m_window(window), m_words(ui::plainLabel()), m_fetch(new QPushButton(tr("Fetch it"))),
      m_decline(ui::linkButton("declineCompiler", tr("Not now"))), m_progress(new ui::ProgressRow) {
    m_words->setWordWrap(true);
    m_fetch->setObjectName("fetchCompiler");
    m_fetch->setFocusPolicy(Qt::TabFocus);
    ui::setLook(m_fetch, ui::Look::Primary);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(20, 8, 16, 8);
    row->addWidget(m_words, 1);
    row->addWidget(m_progress, 1);
    row->addWidget(m_fetch);
    row->addWidget(m_decline);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    window.layout()->addWidget(this);
    hide();

    connect(m_fetch, &QPushButton::clicked, this, &CompilerOffer::fetch);
    connect(m_decline, &QAbstractButton::clicked, this, &QWidget::hide);
    connect(&m_worker, &Worker::progressed, m_progress, &ui::ProgressRow::showProgress);
    connect(m_progress, &ui::ProgressRow::cancelRequested, this, [this] {
        m_worker.cancel();
        hide();
    });
    connect(&window, &MainWindow::pageChanged, this, &CompilerOffer::watchCurrentPage);
    watchCurrentPage();
}

void CompilerOffer::watchCurrentPage() {
    connect(&m_window.current(), &PageController::failed, this, &CompilerOffer::offerAfter,
            Qt::UniqueConnection);
}

void CompilerOffer::offerAfter(const Error& error) {
    if (dynamic_cast<const ToolkitMissing*>(&error) == nullptr || !isHidden()) return;
    offer(tr("Your own kernels need NVIDIA's compiler. Warpwalk can fetch it from PyPI: %1 MB, "
             "under NVIDIA's licence. It needs no GPU.")
              .arg(compilerMegabytes()));
}

void CompilerOffer::offer(const QString& words) {
    m_words->setText(words);
    m_progress->hide();
    m_fetch->show();
    m_decline->show();
    show();
}

void CompilerOffer::fetch() {
    m_words->setText(tr("You can go on working meanwhile."));
    m_fetch->hide();
    m_decline->hide();
    m_progress->showProgress(tr("Connecting…"), 0);
    m_worker.start(
        [this](const Worker::Job& job) {
            fetchCompiler(job.progress);
            job.deliver([this] { runAgain(); });
        },
        [this](const Error& error) { offer(ui::toText(error.message())); });
}

void CompilerOffer::runAgain() {
    hide();
    m_window.reduction().measureAgain();
    if (&m_window.current() != &m_window.reduction()) m_window.current().measureAgain();
}

} // namespace ww::app
