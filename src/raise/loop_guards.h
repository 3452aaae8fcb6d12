// Drivers may assume that every loop ends, and drop bounds checks on the strength of it. A loop
// that might not end is therefore made to. Where the counter could only wrap and go round for ever,
// its bound is tightened, which changes no loop that ends:
//
//   for (var i = a; i < n; i += 64u)    =>    let limit = min(n, 4294967232u);
//                                             for (var i = a; i < limit; i += 64u)
//
// Any other loop stops after 2^64 iterations:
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
  // It does so without wrapping, in the direction of this test: the loop's own, or for `!=` the
  // one that does the same.
  std::optional<ir::Op> test = {};
  // It may have to go through every value to get there.
  bool may_wrap = false;
  // The proof holds once TightenBound has kept the bound from passing this.
  std::optional<int64_t> limit = {};
  // What an integer counter holds from the test until it is stepped.
  std::optional<Range> counter = {};
};

// The instructions of a count-down: the first, and how many.
struct LoopBudget {
  ir::Value first;
  uint32_t count = 0;
};

// All that the walk learns of a loop.
struct GuardedLoop {
  LoopShape shape;
  LoopProof proof;
  // From this position on, its test has passed.
  uint32_t passed = UINT32_MAX;
  // Its count-down, if that serves only to end it.
  LoopBudget budget;
  // Its own clamps and those of the loops inside, as indices of BoundsChecker::clamps.
  uint32_t first_clamp = 0;
  uint32_t end_clamp = 0;
};

// Moves the builder on through its block until `value` is next.
inline void SkipTo(ir::Builder& b, ir::Value value) {
  ir::Value next = b.cursor.previous ? b.m[b.cursor.previous].next : b.m[b.cursor.block].first;
  for (; next != value; next = b.m[next].next) b.cursor.previous = next;
}

// Call it when the walk has reached `shape.test`.
LoopProof ProveFinite(const ir::Module& m, const LoopShape& shape, const Outline& outline,
                      const ValueNumbers& numbers, const Ranges& ranges);

// The builder is just before the loop.
void TightenBound(ir::Builder& b, const GuardedLoop& loop, const Outline& outline,
                  const ValueNumbers& numbers);

// The builder is just before the loop. The count-down goes in its body, after `after` or first.
LoopBudget AddBudget(ir::Builder& b, ir::Value loop, ir::Value after);

// Mixes into the counter's step a zero that only the count-down could tell from one, so that a
// driver cannot work out how often the loop runs.
void HideStep(ir::Module& m, const LoopShape& shape, const LoopBudget& budget);

}  // namespace woad::raise
