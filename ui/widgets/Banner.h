#pragma once

#include "ui/theme/Look.h"

#include <QLabel>

#include <algorithm>

namespace ww::ui {

/// A caption. Two lines tall, so that the picture above does not jump as it changes, and taller
/// only where it would be cut.
class Banner : public QLabel {
public:
    Banner() {
        setObjectName("narration");
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setLook(this, Look::Banner);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    [[nodiscard]] QSize sizeHint() const override { return {0, heightForWidth(width())}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    [[nodiscard]] int heightForWidth(int) const override {
        return std::max(fontMetrics().lineSpacing() * 2 + 10, QLabel::heightForWidth(width()));
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        // A new text repaints only inside the margins, but the fill comes and goes whole.
        if (m_filled == text().isEmpty()) update();
        m_filled = !text().isEmpty();
        if (m_filled) QLabel::paintEvent(event);
    }
    void resizeEvent(QResizeEvent*) override { updateGeometry(); }

private:
    bool m_filled = false;
};

} // namespace ww::ui
