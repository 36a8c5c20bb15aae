#pragma once

#include <QStringList>
#include <QVariantList>

namespace ww::ui {

/// The numbers behind a chart. Where they are times, a column says where each comes from.
struct DataTable {
    QStringList columns;
    QList<QVariantList> rows; ///< numbers and strings; a null cell stays empty
};

/// A view whose data can be saved as CSV.
class Tabular {
public:
    virtual ~Tabular() = default;
    [[nodiscard]] virtual DataTable table() const = 0;
};

} // namespace ww::ui
