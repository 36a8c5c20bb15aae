#pragma once

#include "ui/widgets/Page.h"

class QLabel;
class QStackedWidget;
class QTabBar;

namespace ww::ui {

class CodeView;
class Panel;
class ProgressRow;
class Scene;
class Stack;
class Transport;
class StaleOverlay;

/// The frame that Threads, Hardware, Streams and Memory share: a few scenes, one at a time, with
/// the source beside the picture, and the caption and the transport under it.
class TopicPage : public Page {
    Q_OBJECT

public:
    TopicPage();

    /// Takes it over.
    void addScene(Scene* scene);
    [[nodiscard]] Scene& scene() const;
    /// Throws an Error that lists the scenes there are. An empty name is the first.
    [[nodiscard]] Scene& findScene(const QString& name) const;
    /// It emits nothing.
    void turnTo(Scene& scene);

    /// The scene on show has a new answer.
    void refresh();
    /// Dims the picture until the next refresh.
    void markOutOfDate(const QString& reason);
    /// A few words beside the scenes' tabs, until the next refresh.
    void showProblem(const QString& problem);
    [[nodiscard]] ProgressRow& progress() const { return *m_progress; }
    /// Whether the picture is of the controls as they stand.
    [[nodiscard]] bool isCurrent() const { return m_current; }

    [[nodiscard]] QWidget& picture() override;
    [[nodiscard]] QString caption() const override;
    void setPresenting(bool presenting) override;

signals:
    /// Another scene, or other settings.
    void changed();

private:
    QWidget* makeBar();
    QWidget* makeStage();
    QWidget* makeSide();
    void addPresentActions();
    void showFrame();
    void showWords();
    void presentSource(bool shown);

    std::vector<Scene*> m_scenes;
    const Scene* m_refreshed = nullptr; ///< whose source and steps are on show
    bool m_current = false;
    int m_wordsFor = -1; ///< the step that the caption was written for

    Panel* m_bar;
    QTabBar* m_tabs;
    QLabel* m_problem;
    ProgressRow* m_progress;
    QStackedWidget* m_controls;
    Stack* m_stages;
    QLabel* m_caption;
    Transport* m_transport;
    QWidget* m_side = nullptr;
    Panel* m_sourcePanel;
    CodeView* m_source;
    Stack* m_sides;
    StaleOverlay* m_stageStaleOverlay = nullptr;
    StaleOverlay* m_sideStaleOverlay = nullptr;
    std::function<void()> m_returnSource; ///< set while the source stands in for the picture
};

} // namespace ww::ui
