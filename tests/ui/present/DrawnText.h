#pragma once

#include <QColor>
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
};

/// Every text that a window paints, charts and editors included.
std::vector<DrawnText> textsDrawnBy(QWidget& window);

} // namespace ww::test
