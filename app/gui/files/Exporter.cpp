#include "app/gui/files/Exporter.h"
#include "app/formats/TextFile.h"

#include "app/formats/WriteFile.h"
#include "app/gui/MainWindow.h"
#include "app/gui/files/Sequence.h"
#include "app/gui/files/WebPage.h"
#include "ui/export/Csv.h"
#include "ui/widgets/Page.h"

#include <QDir>
#include <QFileInfo>

namespace ww::app {

ExportOrder::Format ExportOrder::format() const {
    const auto found = suffixes.find(QFileInfo(path).suffix().toLower().toStdString());
    if (!found)
        throw Error(Engine::tr("The name '%1' must end in one of %2.")
                        .arg(path.toStdString())
                        .arg(suffixes.list()));
    if (handout && found != Format::Pdf)
        throw Error(Engine::tr("A handout is a PDF file, so its name must end in .pdf."));
    return *found;
}

Exporter::Exporter(QObject* parent) : QObject(parent) {
    m_turn.setInterval(2);
    connect(&m_turn, &QTimer::timeout, this, &Exporter::advance);
}

Exporter::~Exporter() = default;

void Exporter::start(const ExportOrder& order, ui::Page& page, ui::Panel* panel) {
    using enum ExportOrder::Format;
    cancel();
    const ExportOrder::Format format = order.format();
    // Said now, and not after a minute of frames.
    if (!QFileInfo(order.path).dir().exists())
        throw Error(Engine::tr("Cannot write %1: its folder does not exist.")
                        .arg(order.path.toStdString()));
    requireNoInput(order.path);
    m_path = order.path;
    if (format == Html) {
        m_webPage = std::make_unique<WebPage>(*static_cast<MainWindow*>(page.window()));
        return m_turn.start();
    }
    m_figure = std::make_unique<ui::Figure>(page, panel);
    m_figure->requireCurrent();
    if (order.handout) {
        startSequence(std::make_unique<Handout>());
    } else if (format == Gif || format == Mp4) {
        startSequence(std::make_unique<Film>(format == Gif ? Film::Kind::Gif : Film::Kind::Mp4,
                                             m_figure->size(), page.playhead().speed()));
    } else if (format == Png) {
        write([image = m_figure->image(enlargement)] {
            QBuffer file;
            image.convertToFormat(QImage::Format_RGB32).save(&file, "png");
            return file.data();
        });
    } else if (format == Csv) {
        const ui::DataTable table = m_figure->table();
        if (table.columns.isEmpty())
            throw Error(Engine::tr("There is no chart here whose data could be saved."));
        write([table] { return ui::csvOf(table); });
    } else {
        write([bytes = format == Svg ? m_figure->svg() : m_figure->pdf()] { return bytes; });
    }
}

void Exporter::cancel() {
    endSequence();
    m_writer.cancel();
}

void Exporter::startSequence(std::unique_ptr<Sequence> sequence) {
    const ui::Playhead& playhead = m_figure->page().playhead();
    if (playhead.steps() == 0) throw Error(Engine::tr("This page has no steps to go through."));
    m_usersPosition = playhead.position();
    m_positions = sequence->positions(playhead.steps());
    m_next = 0;
    m_sequence = std::move(sequence);
    m_turn.start();
}

void Exporter::advance() {
    try {
        if (m_webPage) {
            emit progressed(m_webPage->progress());
            if (std::optional<QByteArray> bytes = m_webPage->advance()) {
                write([bytes = *std::move(bytes)] { return bytes; });
                endSequence();
            }
        } else if (m_next == m_positions.size()) {
            if (std::optional<QByteArray> bytes = m_sequence->finish()) {
                write([bytes = *std::move(bytes)] { return bytes; });
                endSequence();
            }
        } else if (m_sequence->hasRoom()) {
            m_figure->page().playhead().seek(m_positions[m_next++]);
            // New words can move things; layouts settle from the inside out, one level a pass.
            for (int pass = 0; pass < 4; ++pass)
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            m_figure->requireCurrent();
            m_sequence->add(*m_figure);
            emit progressed(static_cast<double>(m_next) /
                            static_cast<double>(m_positions.size() + 1));
        }
    } catch (const Error& error) {
        endSequence();
        emit failed(error);
    }
}

void Exporter::endSequence() {
    m_turn.stop();
    if (m_webPage) std::exchange(m_webPage, nullptr)->putWindowBack();
    if (!m_sequence) return;
    m_sequence.reset();
    m_figure->page().playhead().seek(m_usersPosition);
}

void Exporter::write(std::function<QByteArray()> encode) {
    m_writer.start(
        [this, path = m_path, encode = std::move(encode)](const Worker::Job& job) {
            const QByteArray bytes = encode();
            job.progress.check();
            writeFile(path, bytes);
            job.deliver([this] { emit finished(); });
        },
        [this](const Error& error) { emit failed(error); });
}

} // namespace ww::app
