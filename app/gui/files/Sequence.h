#pragma once

#include "ui/export/Figure.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QProcess>
#include <QTemporaryDir>

namespace ww::app {

/// A file made of many instants of a figure. Its functions throw Error.
class Sequence {
public:
    virtual ~Sequence() = default;

    /// Where the playhead is to stand for each instant.
    [[nodiscard]] virtual std::vector<double> positions(int steps) const = 0;
    /// Whether it is ready for another instant.
    [[nodiscard]] virtual bool hasRoom() { return true; }
    virtual void add(const ui::Figure& figure) = 0;
    /// Called after the last instant, and again until it has the file's bytes.
    [[nodiscard]] virtual std::optional<QByteArray> finish() = 0;
};

/// The end of every step, down A4 pages.
class Handout : public Sequence {
public:
    Handout();

    [[nodiscard]] std::vector<double> positions(int steps) const override;
    void add(const ui::Figure& figure) override;
    [[nodiscard]] std::optional<QByteArray> finish() override;

private:
    QBuffer m_file;
    QPdfWriter m_writer{&m_file};
    QPainter m_painter;
    double m_filled = 0; ///< of the page's height
};

/// The animation, encoded by ffmpeg in a folder of its own.
class Film : public Sequence {
public:
    enum class Kind : std::uint8_t { Gif, Mp4 };

    Film(Kind kind, QSize size, double speed);
    ~Film() override;

    [[nodiscard]] std::vector<double> positions(int steps) const override;
    [[nodiscard]] bool hasRoom() override;
    void add(const ui::Figure& figure) override;
    [[nodiscard]] std::optional<QByteArray> finish() override;

private:
    void startPass();
    void requireSuccess();

    QSize m_size;
    int m_framesPerSecond;
    double m_speed;
    QString m_program;
    QStringList m_passes; ///< ffmpeg's arguments for those still to come
    QTemporaryDir m_folder;
    QProcess m_ffmpeg;
    double m_position = -1; ///< of the frame below
    QImage m_frame;
};

} // namespace ww::app
