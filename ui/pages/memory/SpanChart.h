#pragma once

#include "ui/views/Canvas.h"
#include "ui/views/Tabular.h"

#include <optional>
#include <vector>

namespace ww::ui {

/// Rows of measured spans on one axis, which fill in as time passes.
class SpanChart : public Canvas, public Tabular {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Strong, Soft, Waiting };
    enum class Unit : std::uint8_t { Microseconds, Cycles };
    struct Span {
        double start = 0;
        double end = 0;
        QString label; ///< drawn where there is room
        Tone tone = Tone::Strong;
        QString meaning; ///< for pointing, and for the table
        QString brief;   ///< drawn inside, if there is room for no more
    };
    struct Row {
        QString name;
        std::vector<Span> spans; ///< from left to right
        QString total;           ///< after the last span, once that has ended
        bool current = false;
        std::optional<double> now; ///< if it has a clock of its own
    };
    struct Content {
        std::vector<Row> rows;
        double now = 0;
        double extent = 0; ///< the axis reaches at least this far
        Unit unit = Unit::Microseconds;
        QString origin;
    };

    explicit SpanChart(const QString& name);

    void setContent(Content content);
    [[nodiscard]] const Content& content() const { return m_content; }

    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;
    [[nodiscard]] DataTable table() const override;
    [[nodiscard]] QSize sizeHint() const override;

private:
    /// Where the spans lie: right of the names, above the axis, left of the room for totals.
    [[nodiscard]] QRectF field() const;
    [[nodiscard]] QRectF boxOf(const QRectF& field, std::size_t row, double from, double to) const;
    [[nodiscard]] QString amountText(double amount) const;
    void paintAxis(QPainter& painter, const QRectF& field) const;
    void paintRow(QPainter& painter, const QRectF& field, std::size_t index) const;

    Content m_content;
};

} // namespace ww::ui
