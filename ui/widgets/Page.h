#pragma once

#include "ui/widgets/playback/Playhead.h"

#include <QWidget>

namespace ww::ui {

/// What lies under one of the window's tabs. Present mode, export and lessons know no more of it.
class Page : public QWidget {
    Q_OBJECT

public:
    static constexpr int panelGap = 6;

    /// It has no steps where the page has no animation.
    [[nodiscard]] Playhead& playhead() { return m_playhead; }
    /// The picture, with no controls or transport in it.
    [[nodiscard]] virtual QWidget& picture() = 0;
    /// What is said about the instant on show.
    [[nodiscard]] virtual QString caption() const { return {}; }
    /// While presenting, only the picture and its caption show.
    virtual void setPresenting(bool presenting) = 0;

protected:
    /// The keys of the transport.
    void addPlayKeys();
    void addKey(QKeyCombination key, const std::function<void()>& action);

    Playhead m_playhead;
};

} // namespace ww::ui
