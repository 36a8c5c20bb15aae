#pragma once

#include "cuda/replay/ThreadSteps.h"
#include "ui/views/Tabular.h"

#include <QAbstractScrollArea>

namespace ww::ui {

/// A row for each variable: its value for the chosen thread, and then across the warp's lanes.
class VariablesView : public QAbstractScrollArea, public Tabular {
    Q_OBJECT

public:
    VariablesView();

    /// `steps` may be null.
    void showStep(std::shared_ptr<const replay::ThreadSteps> steps, int step);
    /// For the chosen thread; null if no variable in sight has that name.
    [[nodiscard]] QString valueOf(const QString& name) const;
    /// Such as "m.width = 3", for a variable's name or a member's.
    [[nodiscard]] QStringList statementsOn(const QString& word) const;
    [[nodiscard]] DataTable table() const override;

signals:
    void laneChosen(std::uint32_t lane);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Row {
        QString name;
        QString type;
        std::array<QString, lanesPerWarp> values;
        LaneMask changed = 0; ///< by the line before
        bool uniform = false;
    };

    void addRow(Row row);
    void addRows(const replay::LaneValues& values, const replay::LaneValues* earlier);
    [[nodiscard]] QString statementOf(const Row& row) const;
    void fitScrolling();
    [[nodiscard]] int rowHeight() const;
    [[nodiscard]] int ownWidth() const;
    [[nodiscard]] int laneWidth() const;
    [[nodiscard]] QRectF laneBox(std::uint32_t lane, int row) const;
    [[nodiscard]] std::optional<std::uint32_t> laneAt(QPointF point) const;
    void paintRow(QPainter& painter, const Row& row, int place) const;

    std::shared_ptr<const replay::ThreadSteps> m_steps;
    std::vector<Row> m_rows;
    qsizetype m_characters = 3; ///< of a lane's column. It only grows, so that stepping is calm
    LaneMask m_active = 0;
    LaneMask m_present = 0;
};

} // namespace ww::ui
