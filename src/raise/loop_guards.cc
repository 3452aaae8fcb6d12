#include "raise/loop_guards.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "ir/formula.h"
#include "ir/scalar_math.h"

namespace woad::raise {
namespace {

using ir::Op;
using ir::Term;
using ir::Value;

// A float counter ends if its step is never so small beside it as to be rounded away.
bool FloatCounterEnds(const ir::Module& m, const LoopShape& shape) {
  const bool adds = shape.step.op == Op::kAdd;
  if (!shape.step.start || !shape.tests_first || (!adds && shape.step.op != Op::kSubtract))
    return false;
  for (const Value value : {shape.step.start, shape.stays.right, shape.step.amount}) {
    if (!m[value].Is(Op::kConstant)) return false;
  }
  const double step = adds ? m[shape.step.amount].number().f() : -m[shape.step.amount].number().f();
  const Op op = shape.stays.op;
  const bool approaches =
      step > 0 ? BoundsAbove(op) : op == Op::kGreater || op == Op::kGreaterEqual;
  const double reach =
      std::abs(m[shape.step.start].number().f()) + std::abs(m[shape.stays.right].number().f());
  const double most_steps = m[shape.step.amount].type == ir::kF16 ? 256 : 65536;
  constexpr double kLeastNormalF16 = 0x1p-14;
  return approaches && std::abs(step) >= kLeastNormalF16 && reach <= most_steps * std::abs(step) &&
         reach + std::abs(step) < ir::kLargestF16;
}

// It has no range. It ends if its step is a constant that wraps no value that passes the test.
bool CounterOfOtherWidthEnds(const ir::Module& m, const LoopShape& shape) {
  const Op test = shape.stays.op;
  const bool adds = shape.step.op == Op::kAdd;
  if (!shape.tests_first || shape.offset || !m[shape.step.amount].Is(Op::kConstant) ||
      test == Op::kEqual || test == Op::kNotEqual || (!adds && shape.step.op != Op::kSubtract)) {
    return false;
  }
  const ir::Number amount = m[shape.step.amount].number();
  if (amount.i() <= 0 || adds != BoundsAbove(test)) return false;
  if (amount.i() == 1 && (test == Op::kLess || test == Op::kGreater)) return true;
  if (!m[shape.stays.right].Is(Op::kConstant)) return false;
  const ir::Scalar scalar = m.TypeOf(shape.counter).scalar;
  const ir::Number bound = m[shape.stays.right].number();
  ir::ScalarMath math;
  return math.Apply(test, scalar, bound, math.Apply(shape.step.op, scalar, bound, amount)).i() != 0;
}

bool IsPowerOfTwo(Range range) {
  return range.low == range.high && range.low > 0 &&
         std::has_single_bit(static_cast<uint64_t>(range.low));
}

// Tells whether a value that a loop computes is the same in each iteration.
struct Steadiness {
  bool Holds(Value value, int depth = 12) const {
    const ir::Inst& inst = m[value];
    if (Has(inst.op, ir::kIsOutsideBlocks) || outline.PositionOf(value) < since) return true;
    const bool is_steady = inst.Is(Op::kLoad)
                               ? numbers.IsSteadyIn(loop, value) ||
                                     (trusts_storage && PointsToReadOnlyStorage(m, inst.arg(0)))
                               : Has(inst.op, ir::kFolds | ir::kIsQuery) || inst.Is(Op::kLet) ||
                                     inst.Is(Op::kArrayLength);
    return is_steady && depth > 0 && std::ranges::all_of(inst.args(), [&](Value arg) {
             return Holds(arg, depth - static_cast<int>(inst.arg_count));
           });
  }

  // Computes a steady value anew, before the loop.
  Value Hoist(ir::Builder& b, Value value) const {
    if (Has(m[value].op, ir::kIsOutsideBlocks) || outline.PositionOf(value) < since) return value;
    if (m[value].Is(Op::kLet)) return Hoist(b, m[value].arg(0));
    const ir::Inst inst = m[value];
    const std::span<Value> args = b.m.arena.Copy<Value>(inst.args());
    for (Value& arg : args) arg = Hoist(b, arg);
    return b.Emit(inst.op, inst.type, std::span<const Value>(args), inst.immediate, inst.flags);
  }

  const ir::Module& m;
  const Outline& outline;
  const ValueNumbers& numbers;
  const Outline::Loop& loop;
  // What comes before this position is taken as it is.
  uint32_t since;
  // Only the host's mistake can change read-only storage, but no check may rest on that.
  bool trusts_storage;
};

class CounterProver {
 public:
  CounterProver(const ir::Module& m, const LoopShape& shape, const Outline& outline,
                const ValueNumbers& numbers, const Ranges& ranges)
      : m_(m),
        loop_(*shape.loop),
        shape_(shape),
        outline_(outline),
        numbers_(numbers),
        full_(Range::Full(m.TypeOf(shape_.counter).scalar)),
        offset_(shape_.offset ? ranges.Of(shape_.offset) : Range{}),
        start_(full_),
        bound_(ranges.Of(shape_.stays.right)),
        step_(ranges.Of(shape_.step.amount)),
        step_op_(shape_.step.op) {
    if (shape_.step.start && shape_.tests_first) {
      const Range start = ranges.Of(shape_.step.start);
      const Range tested = {start.low + offset_.low, start.high + offset_.high};
      if (tested.Within(full_.low, full_.high)) start_ = tested;
    }
    if (step_op_ == Op::kSubtract) {
      step_ = {-step_.high, -step_.low};
      step_op_ = Op::kAdd;
    } else if (step_op_ == Op::kShiftLeft && step_.Within(1, 30)) {
      step_ = {int64_t{1} << step_.low, int64_t{1} << step_.high};
      step_op_ = Op::kMultiply;
    }
  }

  LoopProof Prove() {
    const Op test = OrderedTest();
    std::optional<Range> tested;
    if (BoundsAbove(test)) {
      tested = Rise(test == Op::kLess ? 1 : 0);
    } else if (test == Op::kGreater || test == Op::kGreaterEqual) {
      tested = Fall(test == Op::kGreater ? 1 : 0);
    }
    if (!tested) {
      // An odd step goes through every value.
      const bool is_odd = step_op_ == Op::kAdd && step_.low == step_.high && step_.low % 2 != 0;
      return {.ends = test == Op::kNotEqual && is_odd && IsBoundSteady(false), .may_wrap = true};
    }
    LoopProof proof{.ends = true, .test = test, .limit = limit_};
    const Range counter = {tested->low - offset_.high, tested->high - offset_.low};
    if (shape_.tests_first && counter.Within(full_.low, full_.high)) proof.counter = counter;
    return proof;
  }

 private:
  Op OrderedTest() const {
    const Op test = shape_.stays.op;
    if (test != Op::kNotEqual || bound_.low != bound_.high) return test;
    if (step_op_ == Op::kAdd && step_.Within(1, 1) && start_.high <= bound_.low) return Op::kLess;
    const bool counts_down = step_op_ == Op::kAdd && step_.Within(-1, -1);
    const bool falls = bound_.low == full_.low || (counts_down && start_.low >= bound_.low);
    return falls ? Op::kGreater : test;
  }

  // These two give the values that pass the test, if each step is sure to bring the counter nearer
  // to the bound without wrapping. `gap` is 1 if the bound itself does not pass.
  std::optional<Range> Rise(int64_t gap) {
    const bool adds = step_op_ == Op::kAdd && step_.low >= 1;
    const bool multiplies = step_op_ == Op::kMultiply && step_.low >= 2 && start_.low >= 1;
    if (!adds && !multiplies) return std::nullopt;
    const int64_t most = adds ? full_.high - step_.high : full_.high / step_.high;
    int64_t top = bound_.high - gap;
    if (adds && IsStepped() && top >= start_.low) top -= (top - start_.low) % step_.low;
    if (top > most) {
      // A multiple of a power of two wraps to zero, and stays there.
      if (!(adds || IsPowerOfTwo(start_)) || !IsPowerOfTwo(step_) || !MayTighten())
        return std::nullopt;
      top = most;
      limit_ = most + gap;
    }
    return Range{start_.low, top};
  }

  std::optional<Range> Fall(int64_t gap) {
    int64_t bottom = bound_.low + gap;
    if (step_op_ == Op::kAdd && step_.high <= -1) {
      if (IsStepped() && bottom <= start_.low) bottom += (start_.low - bottom) % -step_.low;
      const int64_t least = full_.low - step_.low;
      if (bottom < least) {
        if (!IsPowerOfTwo({-step_.high, -step_.low}) || !MayTighten()) return std::nullopt;
        bottom = least;
        limit_ = least - gap;
      }
      return Range{bottom, start_.high};
    }
    const bool divides = step_op_ == Op::kDivide && step_.low >= 2;
    const bool shifts = step_op_ == Op::kShiftRight && step_.Within(1, 31);
    if (bottom >= 1 && (divides || shifts)) return Range{bottom, start_.high};
    return std::nullopt;
  }

  bool IsBoundSteady(bool trusts_storage) const {
    return Steadiness{m_, outline_, numbers_, loop_, loop_.body, trusts_storage}.Holds(
        shape_.stays.right);
  }

  // Whether the counter takes only known values on its way.
  bool IsStepped() const { return start_.low == start_.high && step_.low == step_.high; }

  // With a step that is a power of two, a counter that wraps comes back to values that all pass the
  // test. Then the loop never ends, if nothing else can end it and the bound stays as it is.
  bool MayTighten() const {
    const ir::Inst& condition = m_[m_[shape_.test].arg(0)];
    const bool has_one_exit =
        loop_.breaks == 1 && (loop_.contents & (Outline::kReturns | Outline::kEndsInvocation)) == 0;
    return has_one_exit && ir::IsComparison(condition.op) && shape_.stays.op != Op::kNotEqual &&
           outline_.PositionOf(m_[shape_.test].arg(0)) + 1 == outline_.PositionOf(shape_.test) &&
           !m_[loop_.value].HasFlag(ir::kUnguarded) && IsBoundSteady(true);
  }

  const ir::Module& m_;
  const Outline::Loop& loop_;
  const LoopShape& shape_;
  const Outline& outline_;
  const ValueNumbers& numbers_;
  const Range full_;
  const Range offset_;
  // Of what is tested, which is the counter and its offset.
  Range start_;
  const Range bound_;
  Range step_;
  Op step_op_;
  std::optional<int64_t> limit_;
};

}  // namespace

LoopProof ProveFinite(const ir::Module& m, const LoopShape& shape, const Outline& outline,
                      const ValueNumbers& numbers, const Ranges& ranges) {
  const ir::Scalar scalar = m.TypeOf(shape.counter).scalar;
  if (IsIntegerType(m[shape.counter].type))
    return CounterProver(m, shape, outline, numbers, ranges).Prove();
  if (ir::IsInteger(scalar)) return {CounterOfOtherWidthEnds(m, shape)};
  return {ir::IsFloat(scalar) && FloatCounterEnds(m, shape)};
}

void TightenBound(ir::Builder& b, const GuardedLoop& loop, const Outline& outline,
                  const ValueNumbers& numbers) {
  ir::Module& m = b.m;
  const LoopShape& shape = loop.shape;
  const Value comparison = m[shape.test].arg(0);
  Value& bound = m[comparison].arg(m[comparison].arg(0) == shape.stays.left ? 1 : 0);
  const Value limit = m.Constant(m[bound].type, ir::Number::Int(*loop.proof.limit));
  const bool rises = BoundsAbove(*loop.proof.test);
  const Op op = rises ? Op::kMin : Op::kMax;
  const Steadiness steadiness{m, outline, numbers, *shape.loop, shape.loop->begin, false};
  if (m.IsConstant(bound)) {
    bound = limit;
  } else if (steadiness.Holds(bound)) {
    // NVIDIA's compilers do not hoist it themselves, and then do not unroll the loop. The test is
    // the loop's only exit, so this computes nothing that the loop would not.
    bound = b.Let("limit", b.Apply(op, {steadiness.Hoist(b, bound), limit}));
  } else {
    const ir::Inst blocks = m[shape.loop->value];
    const bool in_body = outline.PositionOf(comparison) < outline.EndOf(blocks.body());
    ir::Builder inside(m);
    inside.source = m[comparison].source;
    inside.PrependTo(in_body ? blocks.body() : blocks.continuing());
    SkipTo(inside, comparison);
    bound = inside.Apply(op, {bound, limit});
  }
}

LoopBudget AddBudget(ir::Builder& b, Value loop, Value after) {
  constexpr ir::TypeId kVec2U32 = ir::VectorOf(ir::Scalar::kU32, 2);
  const Value budget = b.Var("loop_budget", kVec2U32, b.m.Splat(kVec2U32, UINT32_MAX));

  ir::Builder body(b.m);
  body.source = b.source;
  body.cursor = {b.m[loop].body(), after};
  const Term left(body, body.Load(budget));
  const Term is_zero = left == 0;
  body.IfThen(is_zero.Apply(Op::kAll), [&] { body.Break(); });
  const Term borrow = is_zero[0].To(ir::Scalar::kU32);
  const Value last = body.Store(budget, left - body.Construct(kVec2U32, {b.m.U32(1), borrow}));
  LoopBudget added{left, 1};
  for (Value value = left; value != last; value = b.m[value].next) ++added.count;
  return added;
}

void HideStep(ir::Module& m, const LoopShape& shape, const LoopBudget& budget) {
  const Value store = shape.step.write->writer;
  ir::Builder b(m);
  b.source = m[store].source;
  b.PrependTo(shape.step.write->block);
  SkipTo(b, store);
  const Term next(b, m[store].arg(1));
  const Term is_nearly_spent = Term(b, b.Load(m[budget.first].arg(0)))[1] == 1;
  const Value hidden = next ^ is_nearly_spent.To(m.TypeOf(next).scalar);
  m[store].arg(1) = hidden;
}

}  // namespace woad::raise
