#pragma once

#include <cstdint>

#include "base/diagnostics.h"
#include "ir/module.h"

namespace woad::ir {

// Checks, reflection and writers follow the mentions of each entry point in turn, so entry points
// that share a large call graph multiply the work. This refuses a module where that takes more
// than `step_limit` steps.
bool CheckReachOfEntryPoints(const Module& m, uint32_t step_limit, Diagnostics& diagnostics);

}  // namespace woad::ir
