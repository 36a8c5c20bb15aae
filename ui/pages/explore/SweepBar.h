#pragma once

#include "cuda/timing/SweepResult.h"
#include "ui/widgets/Panel.h"

class QComboBox;
class QProgressBar;
class QPushButton;

namespace ww::ui {

/// The Explore page's controls, the origin of its times, and the progress of its sweeps.
class SweepBar : public Panel {
    Q_OBJECT

public:
    SweepBar();

    [[nodiscard]] SweepSettings settings() const;
    /// A size or a block that is not on offer is added.
    void setSettings(const SweepSettings& settings);
    void chooseVariant(const std::string& variant);

    /// The file of the user's kernel, or empty where there is none to explore.
    void offerOwnKernel(const QString& fileName);
    void chooseOwnKernel(bool chosen);
    [[nodiscard]] bool exploresOwnKernel() const { return m_ownChosen; }
    void setSourceText(const QString& text);
    void setSource(const SweepSource& source, bool gpuPresent);
    /// Some panel shows other settings than these, which the bar says once the work is done.
    void setSubstituted(bool substituted) { m_substituted = substituted; }
    void setProgress(const QString& activity, double fraction);
    enum class State : std::uint8_t { Running, Stopped, Done };
    void setState(State state);

signals:
    void settingsChanged();
    void cancelRequested();
    void resumeRequested();
    void measureRequested();
    void recordingChosen(const QString& path);

private:
    QComboBox* addChoice(QHBoxLayout* row, const QString& name, const QString& caption);
    void askForRecording();
    void showChoices();

    QComboBox* m_variant;
    QComboBox* m_elements;
    QComboBox* m_block;
    QComboBox* m_operation;
    QComboBox* m_type;
    QLabel* m_source;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_resume;
    QPushButton* m_measure;
    QPushButton* m_own;
    QPushButton* m_open;
    QString m_ownName;
    bool m_ownChosen = false;
    bool m_substituted = false;
};

} // namespace ww::ui
