#pragma once

#include "ui/views/Tabular.h"

#include <QByteArray>

namespace ww::ui {

/// UTF-8 with a byte-order mark, which spreadsheets need, and decimal points. Text that a
/// spreadsheet would take for a formula gets an apostrophe in front.
QByteArray csvOf(const DataTable& table);

} // namespace ww::ui
