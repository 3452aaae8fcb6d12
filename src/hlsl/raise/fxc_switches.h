// FXC rejects `continue` in a switch, which becomes a flag that is tested after the switch.
//
// It can also lose the body of a switch that has only one, all but the first selector of a case, a
// case whose selector has the top bit set, and atomic operations on workgroup memory in `default`.
// A switch with any of these has its cases numbered, and an empty default:
//
//   switch (x) {               =>    switch (x == 7 ? 1u : x == -1 ? 1u : 0u) {
//     case -1: case 7: A               case 1u: A
//     default: B                       case 0u: B
//   }                                  default:
//                                    }
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

void RaiseFxcSwitches(raise::Context& context);

}  // namespace woad::hlsl
