// Rewrites each instruction that MSL cannot say as it stands, in one walk. Besides the rules of
// builtins.h and memory.h, arithmetic that might overflow in C++ is made unsigned, and:
//
//   divide %a, %b             divide (add %a, opaque_zero), %b             Of u32.
//   case 1 { return %x }      case 1 { if opaque_zero == 0 { return %x } }
#pragma once

#include "raise/context.h"

namespace woad::msl {

void RaiseInstructions(raise::Context& context);

}  // namespace woad::msl
