#pragma once

#include "app/gui/Worker.h"
#include "cuda/support/Names.h"

#include <QTimer>

#include <memory>

namespace ww::ui {
class Figure;
class Page;
class Panel;
} // namespace ww::ui

namespace ww::app {

class Sequence;
class WebPage;

struct ExportOrder {
    enum class Format : std::uint8_t { Png, Svg, Pdf, Gif, Mp4, Csv, Html };
    static constexpr Names<Format, 7> suffixes{{"png", "svg", "pdf", "gif", "mp4", "csv", "html"}};

    QString path;
    bool handout = false; ///< all steps, as a PDF

    /// By the path's suffix. Throws an Error that lists the suffixes there are.
    [[nodiscard]] Format format() const;
};

/// Writes a figure to a file, whole or not at all. Widgets can only be painted on the GUI thread,
/// so it paints one instant for each turn of the event loop.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// Of a PNG file or the clipboard's picture, over the screen.
    static constexpr double enlargement = 2;

    explicit Exporter(QObject* parent = nullptr);
    ~Exporter() override;

    /// With no panel, of the page's picture. Throws Error; later faults come as `failed`.
    void start(const ExportOrder& order, ui::Page& page, ui::Panel* panel = nullptr);
    void cancel();
    [[nodiscard]] bool busy() const { return m_sequence || m_webPage || m_writer.busy(); }

signals:
    void progressed(double fraction);
    void finished();
    void failed(const ww::Error& error);

private:
    void startSequence(std::unique_ptr<Sequence> sequence);
    void advance();
    void endSequence();
    void write(std::function<QByteArray()> encode);

    QString m_path;
    std::unique_ptr<ui::Figure> m_figure;
    std::unique_ptr<Sequence> m_sequence;
    std::unique_ptr<WebPage> m_webPage;
    std::vector<double> m_positions;
    std::size_t m_next = 0;
    double m_usersPosition = 0; ///< where the playhead goes back to
    QTimer m_turn;
    Worker m_writer{this};
};

} // namespace ww::app
