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

#include <optional>

#include "ir/builder.h"
#include "raise/loop_shapes.h"
#include "raise/ranges.h"

namespace woad::raise {

struct LoopProof {
  // The counter must reach its bound.
  bool ends = false;
  // What an integer counter holds from the test until it is stepped.
  std::optional<Range> counter;
};

// Call it just after the walk has passed `shape.test`.
LoopProof ProveFinite(const ir::Module& m, const LoopShape& shape, const Ranges& ranges);

// The builder is just before the loop. The count-down goes in its body, after `after` or first.
void GuardLoop(ir::Builder& b, ir::Value loop, ir::Value after);

}  // namespace woad::raise
