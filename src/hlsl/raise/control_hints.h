// In HLSL an attribute on an `if` or loop is a demand, and a compiler that cannot meet it stops.
// This drops the hints that might not be met:
//
//   - to unroll, but for an innermost loop with a small constant number of iterations;
//   - in FXC, to flatten an `if` that has effects, or not to flatten one that takes derivatives.
//
// FXC also tries to unroll each loop that takes derivatives, and fails or takes minutes. Those get
// the hint not to, which is `[loop]`.
//
// And it simulates each loop to learn what its variables hold afterwards, but overlooks an exit
// that is taken only in the last iteration. A loop with several exits gets `[fastopt]`, which turns
// the simulation off. In FXC this pass follows RaiseFxcSwitches.
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

// On a loop that is flagged kDontFlatten: it has `[fastopt]`, and it has that without `[loop]`.
constexpr uint16_t kFastOpt = ir::kFirstTargetFlag;
constexpr uint16_t kFastOptAlone = ir::kFirstTargetFlag << 1;

void RaiseControlHints(raise::Context& context);

}  // namespace woad::hlsl
