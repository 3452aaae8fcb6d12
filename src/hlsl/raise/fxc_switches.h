// FXC's `switch` is not to be trusted. It loses atomic operations on workgroup memory, cases with
// several selectors or a negative one, and a lone case, and stops with internal errors on loops in
// a case. So it gets none:
//
//   switch %x {                        if (%x == -1 || %x == 7) {
//     case -1i, 7i { A; break }   =>     A
//     default { B }                    } else {
//   }                                    B
//                                      }
//
// Where a `break` has code after it, the `if`s stand in a loop that runs once, and a `continue`
// leaves that loop by a flag.
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

void RaiseFxcSwitches(raise::Context& context);

}  // namespace woad::hlsl
