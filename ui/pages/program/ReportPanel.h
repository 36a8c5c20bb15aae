#pragma once

#include "ui/pages/program/RunSummary.h"
#include "ui/widgets/Panel.h"

class QPlainTextEdit;
class QStackedWidget;
class QTabBar;
class QTextBrowser;

namespace ww::ui {

/// A sentence that may lead somewhere.
struct Remark {
    enum class Tone : std::uint8_t { Plain, Quiet, Good, Bad };

    QString heading;
    QString text;
    std::function<void()> follow = {};
    QString detail = {};
    Tone tone = Tone::Plain;
};

/// Under the code: what a run found, what it printed, what it reads, and the story of one element.
class ReportPanel : public Panel {
    Q_OBJECT

public:
    enum Tab : std::uint8_t { Findings, Output, Input, Cell };

    ReportPanel();

    void showFindings(std::vector<Remark> remarks, std::size_t findings);
    /// With none, its tab goes.
    void showCell(const QString& name, std::vector<Remark> remarks);
    void showOutput(const QString& output);
    void turnTo(Tab tab);
    [[nodiscard]] QPlainTextEdit& input() const { return *m_input; }

protected:
    void changeEvent(QEvent* event) override;

private:
    QTextBrowser* makeList(const char* name, const QString& title,
                           const std::vector<Remark>& remarks);
    static void write(QTextBrowser& list, const std::vector<Remark>& remarks);

    QTabBar* m_tabs;
    QStackedWidget* m_sheets;
    std::vector<Remark> m_findingRemarks;
    std::vector<Remark> m_cellRemarks;
    QTextBrowser* m_findings;
    QPlainTextEdit* m_output;
    QPlainTextEdit* m_input;
    QTextBrowser* m_cell;
};

} // namespace ww::ui
