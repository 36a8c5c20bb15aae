#include "cuda/models/Readings.h"

#include "cuda/support/Message.h"

#include <algorithm>

namespace ww {

std::vector<double> Table::column(std::string_view name) const {
    const auto heading = std::ranges::find(columns, name);
    if (heading == columns.end())
        throw Error(Engine::tr("These readings have no column '%1'.").arg(std::string(name)));
    std::vector<double> values;
    values.reserve(rows.size());
    for (const std::vector<double>& row : rows) values.push_back(row[heading - columns.begin()]);
    return values;
}

} // namespace ww
