#include "ui/widgets/Page.h"

#include <QAbstractButton>
#include <QShortcut>

#include <numbers>

namespace ww::ui {

void Page::addKey(QKeyCombination key, const std::function<void()>& action) {
    connect(new QShortcut(key, this), &QShortcut::activated, this, action);
}

void Page::addPlayKeys() {
    addKey(Qt::Key_Space, [this] {
        if (auto* button = qobject_cast<QAbstractButton*>(focusWidget()))
            button->click();
        else
            m_playhead.togglePlay();
    });
    addKey(Qt::Key_Right, [this] { m_playhead.forward(); });
    addKey(Qt::Key_Left, [this] { m_playhead.back(); });
    constexpr double nudge = 0.05;
    addKey(Qt::SHIFT | Qt::Key_Right, [this] { m_playhead.seek(m_playhead.position() + nudge); });
    addKey(Qt::SHIFT | Qt::Key_Left, [this] { m_playhead.seek(m_playhead.position() - nudge); });
    addKey(Qt::Key_Home, [this] { m_playhead.showStep(0); });
    addKey(Qt::Key_End, [this] { m_playhead.seek(m_playhead.steps()); });
    constexpr double faster = std::numbers::sqrt2;
    addKey(Qt::Key_BracketRight, [this] { m_playhead.setSpeed(m_playhead.speed() * faster); });
    addKey(Qt::Key_BracketLeft, [this] { m_playhead.setSpeed(m_playhead.speed() / faster); });
}

} // namespace ww::ui
