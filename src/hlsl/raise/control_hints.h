// In HLSL an attribute on an `if` or loop is a demand, and a compiler that cannot meet it stops.
// This drops the hints that might not be met:
//
//   - to unroll, but for an innermost loop with a small constant number of iterations;
//   - in FXC, to flatten an `if` that has effects, or not to flatten one that takes derivatives.
//
// FXC also tries to unroll each loop that takes derivatives, and fails or takes minutes. Those get
// the hint not to, which is `[loop]`.
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

void RaiseControlHints(raise::Context& context);

}  // namespace woad::hlsl
