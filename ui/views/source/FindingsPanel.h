#pragma once

#include "cuda/reduction/Report.h"
#include "ui/widgets/Panel.h"

class QTextBrowser;
class QToolButton;
class QUrl;

namespace ww::ui {

QString titleOf(FindingKind kind);

/// What is wrong with a kernel, and what it printed. It hides itself while there is nothing to say.
class FindingsPanel : public Panel {
    Q_OBJECT

public:
    FindingsPanel();

    /// `concealed`: for an exercise, all but the findings themselves.
    void showReport(const Report& report, bool concealed = false);
    /// Their kinds and first lines, on one line; empty where there are none.
    [[nodiscard]] QString brief() const;

signals:
    void findingChosen(const ww::Finding& finding);
    void anotherOrderRequested();
    void usualOrderRequested();
    void forceGpuRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    void write();
    void follow(const QUrl& link);
    [[nodiscard]] QString findingHtml(std::size_t index) const;

    QTextBrowser* m_text;
    QToolButton* m_anotherOrder;

    std::vector<Finding> m_findings;
    std::vector<Message> m_notes;
    QString m_order;
    QString m_gpuNote;
    bool m_heldBack = false;     ///< from the GPU, for its findings
    bool m_withheld = false;     ///< there are findings, which an exercise keeps back
    bool m_hasOwnLaunch = false; ///< in host code, which may differ from the one that ran
    QString m_output;
    QString m_printed;
    QString m_html;
};

} // namespace ww::ui
