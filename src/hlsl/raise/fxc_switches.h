// FXC rejects `continue` in a switch, and drops a switch that has one body. The first becomes a
// flag that is tested after the switch. The second gets a case that is never taken.
//
//   switch %x {                    %continues = var bool
//     default { continue }         switch 0u {
//   }                        =>      default { store %continues, true; break }
//                                    case 1u { }
//                                  }
//                                  if (load %continues) { continue }
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

void RaiseFxcSwitches(raise::Context& context);

}  // namespace woad::hlsl
