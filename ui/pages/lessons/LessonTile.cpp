#include "ui/pages/lessons/LessonTile.h"

#include "ui/theme/Theme.h"
#include "ui/views/Canvas.h"

#include <QFile>
#include <QKeyEvent>
#include <QPainter>

namespace ww::ui {

LessonTile::LessonTile(const Entry& entry, int number)
    : m_number(number), m_summary(entry.summary) {
    setObjectName(entry.name);
    setText(entry.title);
    setAccessibleName(entry.title);
    setAccessibleDescription(entry.summary);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hasPicture = QFile::exists(picturePath());
}

QString LessonTile::picturePath() const {
    return ":/thumbnails/" + objectName() +
           (theme().mode == Theme::Mode::Dark ? "-dark.png" : "-light.png");
}

void LessonTile::markFinished() {
    m_finished = true;
    setAccessibleName(text() + " ✓");
    update();
}

LessonTile::Parts LessonTile::partsFor(int width) const {
    const Theme& t = theme();
    const int margin = t.px(8);
    const int inner = std::max(width - 2 * margin, t.px(60));
    const auto heightOf = [](Theme::Type type, const QString& words, int room) {
        return QFontMetrics(theme().font(type))
            .boundingRect(0, 0, room, 0, Qt::TextWordWrap, words)
            .height();
    };
    Parts parts{{margin, margin, inner, m_hasPicture ? inner * 3 / 8 : 0}};
    parts.badge = {margin, parts.picture.bottom() + (m_hasPicture ? margin : 1), t.px(20),
                   t.px(20)};
    const int titleWidth = inner - t.px(26);
    parts.title = {margin + t.px(26), parts.badge.top(), titleWidth,
                   std::max(t.px(20), heightOf(Theme::Type::Title, text(), titleWidth))};
    parts.summary = {margin, parts.title.bottom() + t.px(4), inner,
                     heightOf(Theme::Type::Caption, m_summary, inner)};
    return parts;
}

int LessonTile::heightForWidth(int width) const {
    return partsFor(width).summary.bottom() + theme().px(8);
}

void LessonTile::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void LessonTile::paintEvent(QPaintEvent*) {
    const Theme& t = theme();
    const Parts parts = partsFor(width());
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const bool chosen = hasFocus() || underMouse();
    drawBox(painter, rect(), t.accentWash, chosen ? t.accent : t.border, hasFocus() ? 2 : 1);
    if (m_hasPicture)
        painter.drawPixmap(parts.picture,
                           QPixmap(picturePath())
                               .scaled(parts.picture.size() * devicePixelRatioF(),
                                       Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_finished ? t.good : t.accent);
    painter.drawEllipse(parts.badge);
    painter.setFont(digitFont(t.px(11)));
    drawDigits(painter, parts.badge, m_finished ? "✓" : QString::number(m_number), t.onAccent);
    painter.setFont(t.font(Theme::Type::Title));
    painter.setPen(t.text);
    painter.drawText(parts.title, Qt::TextWordWrap | Qt::AlignVCenter, text());
    painter.setFont(t.font(Theme::Type::Caption));
    painter.setPen(t.muted);
    painter.drawText(parts.summary, Qt::TextWordWrap, m_summary);
}

} // namespace ww::ui
