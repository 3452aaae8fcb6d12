// FXC rejects `continue` in a switch, and drops a switch that has one body. The first becomes a
// flag that is tested after the switch. The second gets a case that is never taken.
//
//   switch %x {                    %continues = var bool
//     default { continue }         switch 0u {
//   }                        =>      default { store %continues, true; break }
//                                    case 1u { }
//                                  }
//                                  if (load %continues) { continue }
//
// As it folds constants, FXC also loses all but the first selector of a case, and cases whose
// selector has the top bit set. A switch with either has its cases numbered:
//
//   switch (x) {               =>    switch (x == 7 ? 1u : x == -1 ? 1u : 0u) {
//     case -1: case 7: ...             case 1u: ...
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

void RaiseFxcSwitches(raise::Context& context);

}  // namespace woad::hlsl
