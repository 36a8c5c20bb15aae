#include "app/gui/pages/NumbersController.h"

#include "app/formats/TextFile.h"
#include "app/formats/numbers/OwnNumbers.h"
#include "app/session/Session.h"
#include "ui/pages/reduction/ControlBar.h"
#include "ui/pages/reduction/NumbersDialog.h"
#include "ui/pages/reduction/ReductionPage.h"
#include "ui/widgets/Text.h"

#include <QFileInfo>

#include <algorithm>

namespace ww::app {
namespace {

ui::NumbersPreview previewOf(const TableLayout& layout) {
    constexpr std::size_t maxRows = 50;
    constexpr qsizetype maxColumns = 256;
    ui::NumbersPreview preview;
    const qsizetype columns = std::min(layout.width, maxColumns);
    for (qsizetype k = 0; k < columns; ++k)
        preview.headings << ui::toText(excerptOf(layout.headings.value(k)));
    for (const TableRow& row : layout.data().first(std::min(layout.data().size(), maxRows))) {
        QStringList cells;
        for (qsizetype k = 0; k < columns; ++k) cells << ui::toText(excerptOf(row.cells.value(k)));
        preview.rows.push_back({row.line, cells});
    }
    return preview;
}

bool fitsInts(const Input& input) {
    try {
        validate({.n = input.listed->size(), .type = ElementType::I32, .input = input});
        return true;
    } catch (const Error&) {
        return false;
    }
}

QString summaryOf(const OwnNumbers& numbers, bool becomesDouble) {
    const std::vector<double>& values = *numbers.input.listed;
    const auto [least, most] = std::ranges::minmax(values);
    QStringList parts{NumbersController::tr("Numbers read: %1. The smallest is %2, the largest %3.")
                          .arg(ui::countText(values.size()), ui::valueText(ElementType::F64, least),
                               ui::valueText(ElementType::F64, most))};
    for (const Message& note : numbers.notes) parts << ui::toText(note);
    if (becomesDouble)
        parts << NumbersController::tr("Not all fit an int, so Type will change to double.");
    return parts.join(' ');
}

} // namespace

NumbersController::NumbersController(Session& session, ui::ReductionPage& page, QObject* parent)
    : QObject(parent), m_session(session), m_page(page), m_worker(this) {
    connect(&page.controls(), &ui::ControlBar::numbersRequested, this,
            &NumbersController::openDialog);
}

void NumbersController::openDialog() {
    if (!m_dialog) {
        m_dialog = new ui::NumbersDialog(&m_page);
        connect(m_dialog, &ui::NumbersDialog::textEdited, this, [this] {
            m_longFile.clear();
            read();
        });
        connect(m_dialog, &ui::NumbersDialog::formatChanged, this, &NumbersController::read);
        connect(m_dialog, &ui::NumbersDialog::fileChosen, this, &NumbersController::openFile);
        connect(m_dialog, &QDialog::accepted, this, &NumbersController::use);
        connect(m_dialog, &QDialog::rejected, &m_worker, &Worker::cancel);
        connect(&m_worker, &Worker::progressed, this,
                [this](const QString&, double fraction) { m_dialog->showProgress(fraction); });
    }
    read();
    m_dialog->open();
}

void NumbersController::openFile(const QString& path) {
    m_dialog->showProgress(0);
    m_worker.start(
        [this, path](const Worker::Job& job) {
            job.deliver([this, path, text = readTextFile(path, maxNumberFileBytes)] {
                constexpr qsizetype maxEditable = 1 << 16;
                m_longFile = text.size() > maxEditable ? text : QString();
                if (m_longFile.isEmpty())
                    m_dialog->showText(text);
                else
                    m_dialog->showLongFile(QFileInfo(path).fileName());
                read();
            });
        },
        [this](const Error& error) { refuse(error); });
}

void NumbersController::read() {
    const QString text = m_longFile.isEmpty() ? m_dialog->text() : m_longFile;
    if (text.isEmpty()) {
        m_worker.cancel();
        m_dialog->showPreview({});
        return;
    }
    m_dialog->showProgress(0);
    const bool ints = m_session.request().type == ElementType::I32;
    m_worker.start(
        [this, text, ints, format = m_dialog->format()](const Worker::Job& job) {
            const TableLayout layout = layoutOf(text, format);
            ui::NumbersPreview preview = previewOf(layout);
            OwnNumbers numbers;
            bool whole = true;
            try {
                const std::optional<qsizetype> column = columnOf(layout, format);
                preview.column = column;
                numbers = readColumn(layout, column, format.decimal, job.progress);
                whole = fitsInts(numbers.input);
                preview.summary = summaryOf(numbers, ints && !whole);
                preview.usable = true;
            } catch (const Error& error) {
                preview.summary = ui::toText(error.message()); // the table helps to mend it
            }
            job.deliver([this, preview, whole, input = numbers.input] {
                m_numbers = input;
                m_whole = whole;
                m_dialog->showPreview(preview);
            });
        },
        [this](const Error& error) { refuse(error); });
}

void NumbersController::refuse(const Error& error) {
    m_dialog->showPreview({.summary = ui::toText(error.message())});
}

void NumbersController::use() {
    Request request = m_session.request();
    request.input = m_numbers;
    request.n = m_numbers.listed->size();
    if (request.type == ElementType::I32 && !m_whole) request.type = ElementType::F64;
    request.grid.reset(); // one chosen for another n would leave numbers out
    request.watch = {};
    request.forceGpu = false;
    m_session.setRequest(request);
}

} // namespace ww::app
