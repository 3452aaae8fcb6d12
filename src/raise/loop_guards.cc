#include "raise/loop_guards.h"

#include <cmath>

#include "ir/formula.h"

namespace woad::raise {
namespace {

using ir::Op;
using ir::Term;
using ir::Value;

// A float counter ends if its step is never so small beside it as to be rounded away.
bool FloatCounterEnds(const ir::Module& m, const LoopShape& shape) {
  const bool adds = shape.step_op == Op::kAdd;
  if (!shape.start || (!adds && shape.step_op != Op::kSubtract)) return false;
  for (const Value value : {shape.start, shape.stays.right, shape.step}) {
    if (!m[value].Is(Op::kConstant)) return false;
  }
  const double step = adds ? m[shape.step].number().f() : -m[shape.step].number().f();
  const Op op = shape.stays.op;
  const bool approaches = step > 0 ? op == Op::kLess || op == Op::kLessEqual
                                   : op == Op::kGreater || op == Op::kGreaterEqual;
  const double reach =
      std::abs(m[shape.start].number().f()) + std::abs(m[shape.stays.right].number().f());
  const double most_steps = m[shape.step].type == ir::kF16 ? 256 : 65536;
  constexpr double kLeastNormalF16 = 0x1p-14;
  return approaches && std::abs(step) >= kLeastNormalF16 && reach <= most_steps * std::abs(step) &&
         reach + std::abs(step) < ir::kLargestF16;
}

// The values that an integer counter has when the test lets the loop go on, if each step is sure
// to bring it nearer to the bound without wrapping.
std::optional<Range> CounterRange(const LoopShape& shape, const Ranges& ranges, Range full) {
  const Range start = shape.start ? ranges.Of(shape.start) : full;
  const Range bound = ranges.Of(shape.stays.right);
  Range step = ranges.Of(shape.step);
  Op step_op = shape.step_op;
  if (step_op == Op::kSubtract) {
    step = {-step.high, -step.low};
    step_op = Op::kAdd;
  }

  Op test = shape.stays.op;
  if (test == Op::kNotEqual && bound.low == bound.high) {
    const bool counts_up = step_op == Op::kAdd && step.Within(1, 1);
    const bool counts_down = step_op == Op::kAdd && step.Within(-1, -1);
    if (counts_up && start.high <= bound.low) {
      test = Op::kLess;
    } else if (bound.low == full.low || (counts_down && start.low >= bound.low)) {
      test = Op::kGreater;
    }
  }

  if (test == Op::kLess || test == Op::kLessEqual) {
    const int64_t top = bound.high - (test == Op::kLess ? 1 : 0);
    const bool adds = step_op == Op::kAdd && step.low >= 1 && top + step.high <= full.high;
    const bool multiplies =
        step_op == Op::kMultiply && step.low >= 2 && top <= full.high / step.high;
    const bool shifts =
        step_op == Op::kShiftLeft && step.Within(1, 31) && top <= full.high >> step.high;
    if (adds || (start.low >= 1 && (multiplies || shifts))) return Range{start.low, top};
  } else if (test == Op::kGreater || test == Op::kGreaterEqual) {
    const int64_t bottom = bound.low + (test == Op::kGreater ? 1 : 0);
    const bool adds = step_op == Op::kAdd && step.high <= -1 && bottom + step.low >= full.low;
    const bool divides = step_op == Op::kDivide && step.low >= 2;
    const bool shifts = step_op == Op::kShiftRight && step.Within(1, 31);
    if (adds || (bottom >= 1 && (divides || shifts))) return Range{bottom, start.high};
  }
  return std::nullopt;
}

}  // namespace

LoopProof ProveFinite(const ir::Module& m, const LoopShape& shape, const Ranges& ranges) {
  const ir::Scalar scalar = m.PointeeOf(shape.counter).scalar;
  if (!ir::IsInteger(scalar)) return {ir::IsFloat(scalar) && FloatCounterEnds(m, shape)};
  const std::optional<Range> range = CounterRange(shape, ranges, Range::Full(scalar));
  return {range.has_value(), shape.tests_first ? range : std::nullopt};
}

void GuardLoop(ir::Builder& b, Value loop, Value after) {
  constexpr ir::TypeId kVec2U32 = ir::VectorOf(ir::Scalar::kU32, 2);
  const Value budget = b.Var("loop_budget", kVec2U32, b.m.Splat(kVec2U32, UINT32_MAX));

  ir::Builder body(b.m);
  body.source = b.source;
  body.cursor = {b.m[loop].body(), after};
  const Term left(body, body.Load(budget));
  const Term is_zero = left == 0;
  body.IfThen(is_zero.Apply(Op::kAll), [&] { body.Break(); });
  const Term borrow = is_zero[0].To(ir::Scalar::kU32);
  body.Store(budget, left - body.Construct(kVec2U32, {b.m.U32(1), borrow}));
}

}  // namespace woad::raise
