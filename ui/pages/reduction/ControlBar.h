#pragma once

#include "cuda/reduction/Report.h"
#include "ui/theme/Look.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Panel.h"

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace ww::ui {

class ProgressRow;

/// The controls of a run, its launch as CUDA spells it, and the verdict.
class ControlBar : public Panel {
    Q_OBJECT

public:
    ControlBar();

    /// Sets the controls without emitting anything.
    void showRequest(const Request& request);
    /// `base` with what the controls say. Throws an Error about text that cannot be read.
    [[nodiscard]] Request applyTo(Request base) const;

    /// These do what the user could do by hand, and emit changed().
    void chooseVariant(std::size_t index);
    void stepVariant(int by);
    /// The input grows with the block where it would not fill one.
    void chooseBlock(std::uint32_t threads);

    [[nodiscard]] QString verdict() const;
    [[nodiscard]] Look verdictLook() const { return m_verdictLook; }

    /// Takes away what was said of the run before.
    void clearOutcome();
    /// `concealed`: it says that the kernel has faults, but not which.
    void showReport(const Report& report, bool concealed);
    /// Marks the control that the error is about, and puts the reason under it.
    void showRefusal(const Error& error);
    void showProgress(const QString& activity, double fraction);
    void hideProgress();

signals:
    void changed();
    /// The user is done with a control, so the keys can go back to the picture.
    void finished();
    void cancelRequested();
    /// The user wants to type numbers or open a file of them.
    void numbersRequested();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addControl(const QString& title, const char* name, QWidget* control);
    QComboBox* addChoice(const QString& title, const char* name, const QStringList& items = {});
    QLineEdit* addText(const QString& title, const char* name, const QString& tip);

    void chooseInput(int item);
    void placeOutcome();
    void applyScale();
    void describeVariant();
    void showNote(const QString& text, Look look, int column = 0);
    [[nodiscard]] static QString launchText(const Report& report);
    void showVerdict(const Report& report, bool concealed);

    QGridLayout* m_layout;
    int m_columns = 0;
    bool m_narrow = false;
    QComboBox* m_variant;
    QLineEdit* m_elements;
    QLineEdit* m_block;
    QLineEdit* m_grid;
    QComboBox* m_operation;
    QComboBox* m_type;
    QComboBox* m_input;
    QComboBox* m_schedule;
    QComboBox* m_machine;
    QLabel* m_launch;
    QLabel* m_verdict;
    Look m_verdictLook = Look::Good;
    QLabel* m_note;
    ProgressRow* m_progress;
    int m_inputItem = 0; ///< the last choice of input that was not the offer of the dialog
    Input m_listed;      ///< the user's numbers, kept while a formula is chosen
};

} // namespace ww::ui
