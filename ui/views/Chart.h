#pragma once

#include "ui/views/Tabular.h"

#include <QMap>
#include <QWidget>

#include <optional>
#include <vector>

namespace ww::ui {

class Plot;

/// Lines against one pair of axes, in the theme's looks.
class Chart : public QWidget, public Tabular {
    Q_OBJECT

public:
    struct Axis {
        QString label;               ///< with its unit
        bool logarithmic = false;    ///< otherwise it starts at 0
        QMap<double, QString> ticks; ///< automatic if empty
    };
    /// Each has a colour and a marker shape of its own, unless it is a guide.
    struct Series {
        QString name;
        QList<QPointF> points;
        bool guide = false; ///< a quiet dashed line, such as a GPU's peak
    };
    struct Content {
        Axis x;
        Axis y;
        std::vector<Series> series;
        QString origin; ///< goes into the table; the panel's note must say it too
        Qt::Alignment legend = Qt::AlignTop | Qt::AlignLeft;
    };

    Chart();

    void setContent(Content content);
    [[nodiscard]] const Content& content() const { return m_content; }
    /// An upright line at this x.
    void setCursorAt(std::optional<double> x);
    [[nodiscard]] DataTable table() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    [[nodiscard]] QString describe(QPointF position) const;

    Plot* m_plot;
    Content m_content;
    std::optional<double> m_cursor;
};

} // namespace ww::ui
