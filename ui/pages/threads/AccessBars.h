#pragma once

#include "cuda/topics/WarpAccess.h"
#include "ui/views/Canvas.h"
#include "ui/views/Tabular.h"

#include <optional>

namespace ww::ui {

/// What each of the four patterns costs.
class AccessBars : public Canvas, public Tabular {
    Q_OBJECT

public:
    AccessBars();

    static QString nameOf(AccessPattern pattern);

    void showAccess(const WarpAccess& access);
    void paint(QPainter& painter) const override;
    [[nodiscard]] DataTable table() const override;

private:
    std::optional<WarpAccess> m_access;
};

} // namespace ww::ui
