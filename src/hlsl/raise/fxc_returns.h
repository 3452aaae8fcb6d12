// FXC can lose a `return` that leaves two loops or switches, once it knows that one of them runs
// once or takes one case. Such a return leaves all but the outermost by a flag.
//
//   loop {                         loop {
//     loop { return %x }     =>      loop { store %result, %x; store %returns, true; break }
//   }                                if (load %returns) { return (load %result) }
//                                  }
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

void RaiseFxcReturns(raise::Context& context);

}  // namespace woad::hlsl
