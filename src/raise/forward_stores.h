// To a uniformity analysis, whatever is stored under a varying condition varies, even a copy of
// what the variable held already, as glslang makes around each call with an `inout` argument. This
// replaces loads by the values that are known to be there, and drops stores that change nothing:
//
//   store %x, %u                             store %x, %u
//   if %varies {                             if %varies {
//     %1 = load %x; %copy = var %1             %copy = var %u
//     call reads_only %copy                    call reads_only %copy
//     %2 = load %copy; store %x, %2          }
//   }
//
// It covers the function variables and pointer parameters that are only used whole.
#pragma once

#include "raise/context.h"

namespace woad::raise {

void ForwardStores(Context& context);

}  // namespace woad::raise
