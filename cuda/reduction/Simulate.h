#pragma once

#include "cuda/reduction/Prepared.h"

namespace ww {

/// Interprets every launch with the observers attached, and checks the result against the CPU. A
/// user's reduction that passes is tried on other inputs too.
/// Past the limits in Request.h only the watched block of the first launch runs, and the report
/// has neither a result nor an expected value.
Report simulate(const Prepared& prepared, const Progress& progress = {});

/// Interprets the watched block of the first launch alone, with no checks: quick at any size, and
/// enough to place probes.
BlockSteps traceFirstLaunch(const Prepared& prepared, const Progress& progress = {});

/// Whether a lone launch gives the CPU's result, with no checks. None if it faults or hangs.
std::optional<bool> givesItsResult(const Prepared& prepared, const Progress& progress = {});

/// Fills in the CPU's result where it is missing, and adds a finding if the report's differs.
void checkResult(const Prepared& prepared, Report& report, const Progress& progress = {});

} // namespace ww
