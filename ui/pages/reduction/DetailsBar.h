#pragma once

#include "cuda/support/Companion.h"
#include "ui/widgets/Panel.h"

#include <map>

class QCheckBox;

namespace ww::ui {

/// What the Reduction page shows only when it is asked to.
class DetailsBar : public Panel {
    Q_OBJECT

public:
    DetailsBar();

    [[nodiscard]] bool shows(Companion detail) const;
    /// One that has no switch is passed over.
    void choose(Companion detail, bool shown = true);

    /// Their names, separated by commas, as in the setting "show".
    [[nodiscard]] std::string names() const;
    /// Throws an Error, and then leaves all as it was.
    void setNames(const std::string& names);
    /// Every panel, but not the whole tree.
    static constexpr const char* allPanels = "warps,banks,cycles,grid";

signals:
    void changed();

private:
    std::map<Companion, QCheckBox*> m_switches;
};

} // namespace ww::ui
