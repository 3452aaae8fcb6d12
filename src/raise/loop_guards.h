// Drivers may assume that every loop ends, and drop bounds checks on the strength of it. A loop
// that might not end is therefore made to, after 2^64 iterations:
//
//   loop { body }
//
// becomes
//
//   var loop_budget = vec2u(0xFFFFFFFF);
//   loop {
//     if all(loop_budget == vec2u()) { break; }
//     loop_budget -= vec2u(1, u32(loop_budget.x == 0));
//     body
//   }
#pragma once

#include "ir/builder.h"
#include "raise/loop_shapes.h"
#include "raise/ranges.h"

namespace woad::raise {

// Whether the counter must reach its bound. Call it just after the walk has passed `shape.test`. It
// also tells `ranges` what the counter holds from there until it is stepped.
bool ProveFinite(const ir::Module& m, const LoopShape& shape, Ranges& ranges);

// The builder is just before the loop.
void GuardLoop(ir::Builder& b, ir::Value loop, const LoopShape& shape);

}  // namespace woad::raise
