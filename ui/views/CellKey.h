#pragma once

#include "ui/views/Canvas.h"

#include <functional>
#include <vector>

namespace ww::ui {

/// A line of symbols with what they mean, for a panel's heading.
class CellKey : public Canvas {
    Q_OBJECT

public:
    using Symbol = std::function<void(QPainter&, const QRectF&)>;
    struct Entry {
        Symbol symbol;
        QString meaning;
    };

    explicit CellKey(std::vector<Entry> entries = {});

    void setEntries(std::vector<Entry> entries);
    void paint(QPainter& painter) const override;
    [[nodiscard]] QSize sizeHint() const override;

private:
    static int widthOf(const Entry& entry);

    std::vector<Entry> m_entries;
};

} // namespace ww::ui
