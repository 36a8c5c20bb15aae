#pragma once

#include "app/program/ProgramReport.h"
#include "ui/pages/program/RunSummary.h"

namespace ww::app {

ui::RunSummary summarise(ProgramReport report);

} // namespace ww::app
