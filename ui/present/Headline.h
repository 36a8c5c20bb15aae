#pragma once

#include "cuda/reduction/Report.h"
#include "ui/theme/Look.h"
#include "ui/theme/Theme.h"

#include <QWidget>

class QLabel;

namespace ww::ui {

/// Stands in for the controls and the findings while a run is presented.
class Headline : public QWidget {
    Q_OBJECT

public:
    Headline();

    /// `findings` may be empty.
    void showReport(const Report& report, const QString& verdict, Look look,
                    const QString& findings);

private:
    QLabel* m_kernel;
    QLabel* m_launch;
    QLabel* m_verdict;
    QLabel* m_findings;
};

} // namespace ww::ui
