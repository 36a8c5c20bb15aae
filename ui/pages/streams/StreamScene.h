#pragma once

#include "ui/pages/streams/StreamListing.h"
#include "ui/pages/streams/StreamStory.h"
#include "ui/pages/topic/Scene.h"

class QCheckBox;

namespace ww {
struct StreamExample;
}

namespace ww::ui {

class StreamEditor;
class StreamTimeline;

/// A program of streams to edit, which starts from the examples that bear the scene's name.
class StreamScene : public Scene {
    Q_OBJECT

public:
    struct Question {
        StreamProgram program;
        StreamStory::Prefer prefer = StreamStory::Prefer::Measured;
    };
    using Answer = StreamStory;

    StreamScene(const char* name, const QString& title);

    [[nodiscard]] Question question() const;
    void showAnswer(const Answer& answer);

    /// An example stands for its program and connections, unless these are given too.
    void setSettings(const Settings& settings) override;
    [[nodiscard]] QStringList stepNames() const override;
    void showFrame(const Frame& frame) override;
    [[nodiscard]] QString caption(int step) const override { return m_story.caption(step); }
    [[nodiscard]] Source source() const override { return m_listing.source; }
    [[nodiscard]] std::vector<int> lines(int step) const override;
    [[nodiscard]] Facts facts(int step) const override { return m_story.facts(step); }

    void setPresenting(bool presenting) override;

private:
    void followControl(const QString& name) override;
    void makeControls();
    void load(const StreamProgram& program);
    void loadChosenExample();
    /// Brings the other controls into line with the program's text.
    void followProgram();
    void takeEdit(const StreamProgram& program);
    void showSelection();

    std::vector<const StreamExample*> m_examples;
    StreamProgram m_own; ///< the last that was no example
    StreamStory m_story;
    StreamListing m_listing;
    StreamTimeline* m_timeline;
    Panel* m_gpu;
    StreamEditor* m_editor;
    QCheckBox* m_nonBlocking;
    bool m_presenting = false;
};

} // namespace ww::ui
