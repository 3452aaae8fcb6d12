// For a module that WGSL's uniformity rules have not been applied to. Subgroup operations, which
// mean the same in any control flow, are exempted, and so are derivatives if the options allow it.
// What WGSL would still refuse is refused here.
//
//   %1 = subgroupAdd %x                  %1 = subgroupAdd %x @uniformity_off
#pragma once

#include "raise/context.h"

namespace woad::wgsl {

void FilterUniformity(raise::Context& context);

}  // namespace woad::wgsl
