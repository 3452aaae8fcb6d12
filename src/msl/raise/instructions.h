// Rewrites each instruction that MSL cannot say as it stands, in one walk. Besides the rules of
// builtins.h, faults.h and memory.h, arithmetic that might overflow in C++ is made unsigned.
#pragma once

#include "raise/context.h"

namespace woad::msl {

void RaiseInstructions(raise::Context& context);

}  // namespace woad::msl
