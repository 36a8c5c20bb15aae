#include "ui/widgets/playback/Transport.h"

#include "ui/widgets/Label.h"
#include "ui/widgets/playback/Timeline.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QPainter>
#include <QPixmapCache>
#include <QSlider>
#include <QToolButton>

#include <cmath>

namespace ww::ui {
namespace {

constexpr double notchesPerDoubling = 40;

int notchOf(double speed) { return qRound(std::log2(speed) * notchesPerDoubling); }

} // namespace

Transport::Transport(Playhead& playhead)
    : m_playhead(playhead), m_timeline(new Timeline(playhead)),
      m_byWarp(new QCheckBox(tr("Warp by warp"))), m_speed(new QSlider(Qt::Horizontal)),
      m_speedTitle(plainLabel(tr("Speed"), Look::Caption)), m_speedText(plainLabel()),
      m_row(new QHBoxLayout) {
    body()->addLayout(m_row);
    m_row->setSpacing(5);
    connect(addButton(Symbol::First, "first", tr("First step (Home)")), &QToolButton::clicked, this,
            [this] { m_playhead.showStep(0); });
    connect(addButton(Symbol::Back, "back", tr("Step back (Left)")), &QToolButton::clicked,
            &playhead, &Playhead::back);
    connect(addButton(Symbol::Play, "play", tr("Play or pause (Space)")), &QToolButton::clicked,
            &playhead, &Playhead::togglePlay);
    connect(addButton(Symbol::Forward, "forward", tr("Step forward (Right)")),
            &QToolButton::clicked, &playhead, &Playhead::forward);
    connect(addButton(Symbol::Last, "last", tr("Last step (End)")), &QToolButton::clicked, this,
            [this] { m_playhead.seek(m_playhead.steps()); });
    setLook(m_buttons[Symbol::Play], Look::Primary);

    m_byWarp->setObjectName("byWarp");
    m_byWarp->setToolTip(tr("One warp at a time, to see them wait at barriers (W)"));
    m_byWarp->setFocusPolicy(Qt::TabFocus);
    connect(m_byWarp, &QCheckBox::clicked, &playhead, &Playhead::setByWarp);
    m_speed->setObjectName("speed");
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Slower ([) or faster (])"));
    m_speed->setRange(notchOf(Playhead::slowest), notchOf(Playhead::fastest));
    m_speed->setPageStep(notchOf(2));
    m_speed->setFocusPolicy(Qt::TabFocus);
    connect(m_speed, &QSlider::valueChanged, this,
            [this](int notch) { m_playhead.setSpeed(std::exp2(notch / notchesPerDoubling)); });

    m_row->addSpacing(6);
    m_row->addWidget(m_timeline, 1);
    m_row->addSpacing(10);
    m_row->addWidget(m_byWarp);
    m_row->addSpacing(10);
    m_row->addWidget(m_speedTitle);
    m_row->addWidget(m_speed);
    m_row->addWidget(m_speedText);
    connect(&playhead, &Playhead::settingsChanged, this, &Transport::showSettings);
    restyle();
}

QToolButton* Transport::addButton(Symbol symbol, const char* name, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setFocusPolicy(Qt::TabFocus);
    m_row->addWidget(button);
    return m_buttons[symbol] = button;
}

QIcon Transport::iconOf(Symbol symbol) {
    const bool primary = symbol == Symbol::Play || symbol == Symbol::Pause;
    const QColor ink = primary ? theme().onAccent : theme().text;
    // Qt caches scaled copies of each pixmap, so new ones would fill its cache.
    const QString key = QString("transport %1 %2").arg(static_cast<int>(symbol)).arg(ink.name());
    QPixmap pixels;
    if (QPixmapCache::find(key, &pixels)) return pixels;
    pixels = QPixmap(64, 64);
    pixels.fill(Qt::transparent);
    QPainter painter(&pixels);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (symbol == Symbol::First || symbol == Symbol::Back)
        painter.setTransform({-1, 0, 0, 1, 64, 0});
    if (symbol == Symbol::Pause) {
        painter.fillRect(12, 8, 14, 48, ink);
        painter.fillRect(38, 8, 14, 48, ink);
    } else if (symbol == Symbol::Play) {
        painter.setBrush(ink);
        painter.drawPolygon(QPolygon{{16, 10}, {54, 32}, {16, 54}});
    } else if (symbol == Symbol::Back || symbol == Symbol::Forward) {
        painter.drawPolyline(QPolygon{{22, 12}, {44, 32}, {22, 52}});
    } else {
        painter.drawPolyline(QPolygon{{12, 12}, {34, 32}, {12, 52}});
        painter.drawLine(52, 12, 52, 52);
    }
    painter.end();
    QPixmapCache::insert(key, pixels);
    return pixels;
}

void Transport::setStepNames(const QStringList& names) { m_timeline->setNames(names); }

void Transport::hideWarpByWarp() { m_byWarp->hide(); }

void Transport::hideSpeed() {
    for (QWidget* part : std::initializer_list<QWidget*>{m_speedTitle, m_speed, m_speedText})
        part->hide();
}

void Transport::addButton(QToolButton* button) {
    m_row->insertWidget(m_row->indexOf(m_timeline) - 1, button);
}

void Transport::restyle() {
    const Theme& t = theme();
    for (const auto& [symbol, button] : m_buttons) {
        button->setIcon(iconOf(symbol));
        button->setIconSize(QSize(1, 1) * t.px(15));
        button->setFixedSize(t.px(symbol == Symbol::Play ? 44 : 32), t.px(32));
    }
    m_speed->setFixedWidth(t.px(84));
    showSettings();
}

void Transport::showSettings() {
    m_buttons.at(Symbol::Play)
        ->setIcon(iconOf(m_playhead.playing() ? Symbol::Pause : Symbol::Play));
    const QSignalBlocker quiet(m_speed);
    m_speed->setValue(notchOf(m_playhead.speed()));
    m_speedText->setText(tr("%1×").arg(m_playhead.speed(), 0, 'f', 1));
    m_byWarp->setChecked(m_playhead.byWarp());
}

void Transport::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) restyle();
    Panel::changeEvent(event);
}

} // namespace ww::ui
