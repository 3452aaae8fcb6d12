// Finds a loop's counter: a scalar `var` that every iteration tests, and steps exactly once.
// Whether the counter must reach its bound depends on ranges, and is for raise/loop_guards.h.
#pragma once

#include <optional>

#include "raise/conditions.h"
#include "raise/outline.h"

namespace woad::raise {

// The only write to a `var` in a loop, when it is `variable = variable op amount`.
struct Step {
  const Outline::Write* write = nullptr;
  ir::Op op = ir::Op::kAdd;
  ir::Value amount;
  // Every iteration that reaches the next takes it.
  bool always = false;
  // What the variable holds as the loop starts, if that is known.
  ir::Value start;
};

// Of the variable that `load` reads, within the body or continuing block of `loop`.
std::optional<Step> FindStep(const ir::Module& m, const Outline& outline, const Outline::Loop& loop,
                             ir::Value load);

struct LoopShape {
  const Outline::Loop* loop = nullptr;
  // The `if condition {} else { break }` of a `for` or `while`, or none.
  ir::Value own_condition;
  // That, or the same as `if condition { break }`. A printer moves either to the loop's header.
  ir::Value header_test;
  // No iteration can reach the next.
  bool runs_once = false;

  // The rest is set only if there is a counter. This is the load of it that is tested.
  ir::Value counter;
  // The `if` or `break_if` that leaves the loop unless `stays` holds.
  ir::Value test;
  // The value of the test's condition with which the loop goes on.
  bool stays_if = false;
  // Its left side is the counter, with `offset` added if there is one, or else its next value.
  Comparison stays;
  // It is defined before the loop.
  ir::Value offset;
  Step step;
  // The test sees the counter before the step.
  bool tests_first = false;
};

// It makes the counter's arithmetic use all of its bits.
LoopShape FindShape(ir::Module& m, const Outline& outline, const Outline::Loop& loop);

}  // namespace woad::raise
