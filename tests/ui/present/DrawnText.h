#pragma once

#include <QColor>
#include <QRectF>
#include <QString>

#include <vector>

class QWidget;

namespace ww::test {

struct DrawnText {
    QString words;
    QString widget; ///< its class
    int pixels = 0;
    QColor ink;
    QColor background; ///< the commonest colour that was painted under it
    QRectF box;        ///< of its letters, in the window
    bool cut = false;  ///< by an edge that no scrolling moves
};

/// Every text that a window paints, charts and editors included.
std::vector<DrawnText> textsDrawnBy(QWidget& window);
/// Those that lie over each other, are cut, or were shortened with an ellipsis.
QStringList untidyTextsIn(QWidget& window);

} // namespace ww::test
