#include "app/gui/files/Sequence.h"

#include "cuda/support/Message.h"
#include "ui/export/Surfaces.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Page.h"

#include <QStandardPaths>

#include <numeric>

using namespace Qt::StringLiterals;

namespace ww::app {

Handout::Handout() {
    m_file.open(QIODevice::WriteOnly);
    m_writer.setCreator("Warpwalk");
    m_writer.setResolution(96);
    m_writer.setPageSize(QPageSize(QPageSize::A4));
    m_writer.setPageMargins({12, 14, 12, 14}, QPageLayout::Millimeter);
    m_painter.begin(&m_writer);
}

std::vector<double> Handout::positions(int steps) const {
    std::vector<double> ends(steps);
    std::iota(ends.begin(), ends.end(), 1);
    return ends;
}

void Handout::add(const ui::Figure& figure) {
    constexpr double gap = 24;
    const QSizeF size = figure.size();
    const double scale =
        std::min({m_writer.width() / size.width(), m_writer.height() / size.height(), 1.0});
    if (m_filled > 0 && m_filled + size.height() * scale > m_writer.height()) {
        m_writer.newPage();
        m_filled = 0;
    }
    m_painter.setTransform(QTransform::fromTranslate(0, m_filled).scale(scale, scale));
    ui::PainterSurface surface(m_painter);
    figure.paint(surface);
    m_filled += size.height() * scale + gap;
}

std::optional<QByteArray> Handout::finish() {
    m_painter.end();
    return m_file.data();
}

Film::Film(Kind kind, QSize size, double speed)
    // H.264 halves the colour planes, so it needs even sides.
    : m_size(size + QSize(size.width() % 2, size.height() % 2)),
      m_framesPerSecond(kind == Kind::Gif ? 20 : 30), m_speed(speed),
      m_program(QStandardPaths::findExecutable("ffmpeg")) {
    if (m_program.isEmpty())
        throw Error(Engine::tr("GIF and MP4 are made by ffmpeg, which is not installed. Install it "
                               "(on Debian and Ubuntu: sudo apt install ffmpeg), or export all "
                               "steps as a PDF handout."));
    if (!m_folder.isValid())
        throw Error(Engine::tr("Cannot make a temporary folder: %1")
                        .arg(m_folder.errorString().toStdString()));
    const QString input = u"-f rawvideo -pixel_format rgb24 -video_size %1x%2 -framerate %3 -i - "_s
                              .arg(m_size.width())
                              .arg(m_size.height())
                              .arg(m_framesPerSecond);
    // A GIF's palette comes from all its frames, which in one pass would have to wait in memory.
    if (kind == Kind::Gif)
        m_passes = {
            input + "-c:v qtrle frames.mov -vf palettegen=stats_mode=diff palette.png",
            "-i frames.mov -i palette.png -lavfi paletteuse=dither=none:diff_mode=rectangle "
            "-f gif film"};
    else
        m_passes = {input + "-pix_fmt yuv420p -crf 18 -movflags +faststart -f mp4 film"};
    m_ffmpeg.setWorkingDirectory(m_folder.path());
    startPass();
}

Film::~Film() {
    m_ffmpeg.kill();
    m_ffmpeg.waitForFinished();
}

void Film::startPass() {
    m_ffmpeg.start(m_program, ("-loglevel error " + m_passes.takeFirst()).split(u' '));
}

std::vector<double> Film::positions(int steps) const {
    constexpr double movingSeconds = 1.2;
    constexpr double restingSeconds = 0.8;
    const int moving = std::max(1, qRound(movingSeconds / m_speed * m_framesPerSecond));
    const int resting = qRound(restingSeconds / m_speed * m_framesPerSecond);
    std::vector<double> all;
    for (int step = 0; step < steps; ++step)
        for (int frame = 1; frame <= moving + resting; ++frame)
            all.push_back(step + std::min(1.0, static_cast<double>(frame) / moving));
    return all;
}

void Film::requireSuccess() {
    if (m_ffmpeg.error() == QProcess::UnknownError && m_ffmpeg.exitCode() == 0) return;
    const QString said = QString::fromLocal8Bit(m_ffmpeg.readAllStandardError()).trimmed();
    throw Error(
        Engine::tr("ffmpeg failed: %1")
            .arg((said.isEmpty() ? m_ffmpeg.errorString() : said.right(400)).toStdString()));
}

bool Film::hasRoom() {
    if (m_ffmpeg.state() == QProcess::NotRunning) {
        requireSuccess();
        throw Error(Engine::tr("ffmpeg ended before the animation did."));
    }
    return m_ffmpeg.bytesToWrite() == 0;
}

void Film::add(const ui::Figure& figure) {
    const double position = figure.page().playhead().position();
    if (std::exchange(m_position, position) != position) {
        QImage drawn = figure.image(1);
        // A step's long caption can make its figure taller than the first.
        if (drawn.height() > m_size.height() || drawn.width() > m_size.width())
            drawn = drawn.scaled(m_size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        m_frame = QImage(m_size, QImage::Format_RGB32);
        m_frame.fill(ui::theme().window);
        QPainter(&m_frame).drawImage(0, 0, drawn);
        m_frame.convertTo(QImage::Format_RGB888);
    }
    for (int line = 0; line < m_size.height(); ++line)
        m_ffmpeg.write(reinterpret_cast<const char*>(m_frame.constScanLine(line)),
                       qint64{m_size.width()} * 3);
}

std::optional<QByteArray> Film::finish() {
    if (m_ffmpeg.state() != QProcess::NotRunning) {
        m_ffmpeg.closeWriteChannel();
        return std::nullopt;
    }
    requireSuccess();
    if (!m_passes.isEmpty()) {
        startPass();
        return std::nullopt;
    }
    QFile film(m_folder.filePath("film"));
    if (!film.open(QIODevice::ReadOnly))
        throw Error(Engine::tr("ffmpeg failed: %1").arg(film.errorString().toStdString()));
    return film.readAll();
}

} // namespace ww::app
