#pragma once

#include <span>

#include "base/diagnostics.h"
#include "ir/module.h"
#include "wgsl/reader/resolver.h"

namespace woad::wgsl {

// Reports calls that let a function reach the same memory by two names, one of which it writes
// through. Callees must have smaller ids than their callers, and `dead_blocks` be in that order.
void CheckAliasing(const ir::Module& m, std::span<const DeadBlock> dead_blocks, uint32_t step_limit,
                   Arena& scratch, Diagnostics& diagnostics);

}  // namespace woad::wgsl
