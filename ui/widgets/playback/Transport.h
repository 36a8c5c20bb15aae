#pragma once

#include "ui/widgets/Panel.h"
#include "ui/widgets/playback/Playhead.h"

class QCheckBox;
class QSlider;
class QToolButton;

namespace ww::ui {

class Timeline;

/// The buttons, timeline and speed that drive a playhead.
class Transport : public Panel {
    Q_OBJECT

public:
    explicit Transport(Playhead& playhead);

    void setStepNames(const QStringList& names);
    void hideWarpByWarp();
    void hideSpeed();
    /// After its own.
    void addButton(QToolButton* button);

protected:
    void changeEvent(QEvent* event) override;

private:
    enum class Symbol : std::uint8_t { First, Back, Play, Pause, Forward, Last };

    static QIcon iconOf(Symbol symbol);
    QToolButton* addButton(Symbol symbol, const char* name, const QString& tip);
    void restyle();
    void showSettings();

    Playhead& m_playhead;
    std::map<Symbol, QToolButton*> m_buttons;
    Timeline* m_timeline;
    QCheckBox* m_byWarp;
    QSlider* m_speed;
    QLabel* m_speedTitle;
    QLabel* m_speedText;
    QHBoxLayout* m_row;
};

} // namespace ww::ui
