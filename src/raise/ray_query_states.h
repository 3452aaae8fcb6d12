// Vulkan leaves a ray query undefined if it is used before it is initialized, after it has ended,
// or for an intersection that it does not have. This gives each query a variable that holds its
// state, and skips an operation that the state does not allow. What is skipped gives zero.
//
//   %more = rayQueryProceed %q       %more = if (%state is started or has a candidate) {
//                                      %1 = rayQueryProceed %q
//                                      store %state, (select ended, candidate, %1)
//                                      yield %1
//                                    } else { yield false }
#pragma once

#include "raise/context.h"

namespace woad::raise {

void GuardRayQueryStates(Context& context);

}  // namespace woad::raise
