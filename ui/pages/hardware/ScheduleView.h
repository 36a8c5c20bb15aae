#pragma once

#include "cuda/models/BlockSchedule.h"
#include "ui/views/Canvas.h"
#include "ui/views/Tabular.h"

namespace ww::ui {

/// A bar for each block against time, in a row for each place on an SM.
class ScheduleView : public Canvas, public Tabular {
    Q_OBJECT

public:
    enum class Colouring : std::uint8_t { ByState, ByIndex };

    explicit ScheduleView(Colouring colouring);

    /// `origin` names the GPU that a schedule in microseconds comes from; a model has none.
    void setSchedule(BlockSchedule schedule, const QString& origin = {});
    /// What lies later is drawn faintly.
    void setTime(double time);

    [[nodiscard]] QRectF bar(const BlockStay& stay) const;
    /// Under ByIndex, from 0 for a wave's first block to 1 for its last.
    static QColor indexColour(double share);
    static void drawTail(QPainter& painter, const QRectF& box);

    void paint(QPainter& painter) const override;
    [[nodiscard]] QString describe(QPointF point) const override;
    [[nodiscard]] DataTable table() const override;

private:
    [[nodiscard]] QRectF plot() const;
    /// Thin rows lie place by place, so that a tail on every SM makes one band.
    [[nodiscard]] bool byPlace() const;
    [[nodiscard]] bool thin() const;
    [[nodiscard]] double xOf(double time) const;
    /// For each row, the time after its last block. Rows that end together are joined.
    [[nodiscard]] std::vector<QRectF> tail() const;
    void paintAxes(QPainter& painter) const;
    void paintBar(QPainter& painter, std::uint32_t block) const;
    void paintWaveNames(QPainter& painter) const;

    Colouring m_colouring;
    BlockSchedule m_schedule;
    QString m_origin;
    double m_time = 0;
};

} // namespace ww::ui
