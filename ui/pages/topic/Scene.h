#pragma once

#include "cuda/support/Settings.h"
#include "ui/widgets/playback/Playhead.h"

#include <QObject>
#include <QStringList>

#include <vector>

class QVBoxLayout;
class QWidget;

namespace ww::ui {

class Panel;
class SettingsRow;

/// One subject of a topic page: its controls, its picture, and its words for each step.
///
/// A scene also has `Question question() const`, which reads its controls and may throw an Error,
/// and `void showAnswer(Answer)`. A TopicController turns the one into the other off the GUI
/// thread. Nothing virtual here but the settings is called before the first answer.
class Scene : public QObject {
    Q_OBJECT

public:
    struct Source {
        QString fileName;
        QString text;

        /// One of topicFiles().
        static Source builtIn(std::string_view file);
        /// The numbers of the lines that hold a phrase, counted from 1.
        [[nodiscard]] std::vector<int> linesWith(const QString& phrase) const;
    };

    /// `name` is the value of the page's setting "scene"; `title` is on its tab.
    Scene(const char* name, QString title);

    [[nodiscard]] QString title() const { return m_title; }
    [[nodiscard]] SettingsRow& controls() const { return *m_controls; }
    [[nodiscard]] QWidget& stage() const { return *m_stage; }
    [[nodiscard]] QWidget& side() const { return *m_side; }

    /// Those of its controls, unless it has more to keep.
    [[nodiscard]] virtual Settings settings() const;
    /// Throws an Error, and then leaves all as it was.
    virtual void setSettings(const Settings& settings);

    /// A short one for each stop of the timeline; there is at least one.
    [[nodiscard]] virtual QStringList stepNames() const = 0;
    virtual void showFrame(const Frame& frame) = 0;
    /// At most two lines: about 170 characters.
    [[nodiscard]] virtual QString caption(int step) const = 0;
    [[nodiscard]] virtual Source source() const = 0;
    /// The lines of the source that are at work in a step.
    [[nodiscard]] virtual std::vector<int> lines(int step) const = 0;
    [[nodiscard]] virtual Facts facts(int step) const = 0;
    /// Where a larger type leaves less room, a scene shows fewer things.
    virtual void setPresenting(bool /*presenting*/) {}

signals:
    /// The question has changed. The controls emit it by themselves.
    void changed();
    /// The caption or the lines have changed within a step, as when something is pointed at.
    void wordsChanged();

protected:
    struct SharedWidth {
        Panel* panel;
        int share = 1;
    };

    /// The user has changed a control. Others may be brought into line before the question is read.
    virtual void followControl(const QString& /*name*/) {}
    /// "1", "2", and so on, for steps that have no better name.
    static QStringList numbersUpTo(int last);

    /// Panels go into these, top to bottom. The side lies under the source, and is not presented.
    [[nodiscard]] QVBoxLayout& stageColumn() const;
    [[nodiscard]] QVBoxLayout& sideColumn() const;
    /// Side by side, in the rest of the stage's height.
    void addPanelRow(const std::vector<SharedWidth>& panels);

private:
    QString m_title;
    // The page takes these over.
    SettingsRow* m_controls;
    QWidget* m_stage;
    QWidget* m_side;
};

/// A titled panel around one view.
Panel* panelOf(const QString& title, QWidget* view);

} // namespace ww::ui
