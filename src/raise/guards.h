// The one walk that learns ranges and applies, to each instruction, the rules of
// arithmetic_guards.h, bounds_checks.h, loop_guards.h and polyfills.h, and the workarounds for
// drivers that need no walk of their own. It also simplifies what some target cannot spell:
//
//   abs(u), all(b), any(b)      u, b, b
//   workgroupUniformLoad(p)     workgroupBarrier(); let v = *p; workgroupBarrier();
#pragma once

#include "raise/shared_passes.h"

namespace woad::raise {

void AddGuardsAndPolyfills(ir::Module& m, const TargetNeeds& needs, const BoundsChecks& checks);

}  // namespace woad::raise
