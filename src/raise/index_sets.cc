#include "raise/index_sets.h"

#include <algorithm>
#include <utility>

#include "ir/resources.h"

namespace woad::raise {
namespace {

using ir::AddressSpace;
using ir::Op;
using ir::Scalar;
using ir::Value;

// These bound the work for one question, and for one loop.
constexpr uint32_t kMostSteps = 256;
constexpr uint32_t kMostStepsInAll = 4096;
constexpr size_t kLargestPreheader = 256;
constexpr uint32_t kDeepest = 32;
// A wider range or mask says too little about how long the array is meant to be.
constexpr int64_t kWidestRange = 1024;
// No sum of two numbers below this wraps, whether they are signed or not.
constexpr uint32_t kRoomy = 1U << 30;

Invariant Constant(int64_t number) { return {{}, static_cast<uint32_t>(number)}; }

AffineSet Plus(AffineSet set, int64_t number) {
  set.base.constant += static_cast<uint32_t>(number);
  return set;
}
MaybeSet Plus(const MaybeSet& set, int64_t number) {
  return set ? MaybeSet(Plus(*set, number)) : std::nullopt;
}

bool IsStrict(Op test) { return test != Op::kLessEqual && test != Op::kGreaterEqual; }

// What a step adds, as an i32, if that is a constant, and otherwise 0.
int64_t ConstantStep(const ir::Module& m, const Ranges& ranges, const Step& step) {
  if (!IsIntegerType(m[step.amount].type)) return 0;
  const Range amount = ranges.Defined(step.amount);
  if (amount.low != amount.high || (step.op != Op::kAdd && step.op != Op::kSubtract)) return 0;
  return static_cast<int32_t>(step.op == Op::kAdd ? amount.low : -amount.low);
}

}  // namespace

IndexSets::IndexSets(ir::Module& m, const GuardAnalysis& analysis, const Outline::Loop& loop,
                     Preheader& preheader)
    : m_(m),
      analysis_(analysis),
      outline_(analysis.outline),
      loop_(loop),
      preheader_(preheader),
      needs_uniform_((loop.contents & Outline::kConverges) != 0),
      hoisted_loads_(m.arena) {}

void IndexSets::Forget(Mark mark) {
  preheader_.Forget(mark.requirements);
  hoisted_loads_.resize(mark.hoisted_loads);
}

bool IndexSets::RequireInBounds(Value index, Value last, const Site& site) {
  const Mark mark = Now();
  steps_left_ = kMostSteps;
  const MaybeSet set = SetOf({index}, site);
  const MaybeInvariant limit = set && !set->IsSingle() ? InvariantOf({last}, site) : std::nullopt;
  if (limit && preheader_.Require(set, *limit)) return true;
  Forget(mark);
  return false;
}

bool IndexSets::RequireEnd(const GuardedLoop& loop) {
  const Mark mark = Now();
  steps_left_ = kMostSteps;
  if (loop.shape.counter && IsIntegerType(m_[loop.shape.counter].type) && Ends(loop)) return true;
  Forget(mark);
  return false;
}

IndexSets::MaybeInvariant IndexSets::InvariantOf(Lane lane, const Site& site) {
  const bool outer = std::exchange(wants_invariant_, true);
  const MaybeSet set = SetOf(lane, site);
  wants_invariant_ = outer;
  return set && set->IsSingle() ? MaybeInvariant(set->base) : std::nullopt;
}

Invariant IndexSets::LaneOf(Value value, uint32_t lane) {
  const ir::Type& type = m_.TypeOf(value);
  if (type.width == 1) return preheader_.FromValue(value);
  return preheader_.FromValue(preheader_.Emit(Op::kAccess, type.element, {value, m_.U32(lane)}));
}

MaybeSet IndexSets::SetOf(Lane lane, const Site& site) {
  if (steps_left_ == 0 || depth_ == kDeepest || !IsIntegerType(m_[lane.value].type))
    return std::nullopt;
  if (++steps_in_all_ > kMostStepsInAll || preheader_.size() > kLargestPreheader)
    return std::nullopt;
  --steps_left_;
  if (m_.IsConstant(lane.value)) return AffineSet{Constant(m_.Lane(lane.value, lane.index).i())};
  const Range range = analysis_.ranges.Defined(lane.value);
  if (range.low == range.high) return AffineSet{Constant(range.low)};

  const Mark mark = Now();
  ++depth_;
  const bool is_scalar = m_.TypeOf(lane.value).width == 1;
  MaybeSet set = is_scalar && !wants_invariant_ ? OfRelations(lane.value, site) : std::nullopt;
  if (!set) {
    Forget(mark);
    set = OfSource(lane, site);
  }
  --depth_;
  if (set) return set;
  Forget(mark);
  if (wants_invariant_ || range.high - range.low >= kWidestRange) return std::nullopt;
  return preheader_.Interval(Constant(range.low), Constant(range.high));
}

// A test in the loop is most often there to keep an index in bounds, so its limits are the ones
// that the host has made room for.
MaybeSet IndexSets::OfRelations(Value value, const Site& site) {
  if (!analysis_.relations.HasAny(value)) return std::nullopt;
  const auto find = [&](auto accept) {
    return analysis_.relations.Find(value, site.position, [&](const Relation& relation) {
      return (site.call || needs_uniform_ || relation.begin > loop_.begin) && accept(relation);
    });
  };
  if (const Relation* counter = find([](const Relation& r) { return r.loop != nullptr; })) {
    const Mark mark = Now();
    if (MaybeSet set = OfCounter(*counter->loop)) return set;
    Forget(mark);
  }
  const Relation* upper = find([](const Relation& r) { return r.IsUpperBound(); });
  if (upper == nullptr) return std::nullopt;
  const Relation* lower = find([](const Relation& r) { return r.IsLowerBound(); });
  const int64_t least = analysis_.ranges.Defined(value).low;
  if (lower == nullptr && least < -kWidestRange) return std::nullopt;
  // The relations that held before this one, which cannot lead back to it.
  const auto side = [&](const Relation& relation, int64_t gap) {
    const MaybeSet set = SetOf({relation.right}, {relation.test, site.call, site.caller});
    return Plus(set, relation.IsStrict() ? gap : 0);
  };
  const MaybeSet high = side(*upper, -1);
  if (!high) return std::nullopt;
  return Between(lower != nullptr ? side(*lower, 1) : AffineSet{Constant(least)}, high,
                 m_.TypeOf(value).scalar);
}

MaybeSet IndexSets::OfSource(Lane lane, const Site& site) {
  const ir::Inst inst = m_[lane.value];
  const bool is_before = !site.call && outline_.PositionOf(lane.value) < loop_.begin;
  if (inst.Is(Op::kOverride) || (is_before && !needs_uniform_)) {
    return AffineSet{LaneOf(lane.value, lane.index)};
  }
  if (const Lane earlier = analysis_.numbers.StepBack(lane); earlier.value) {
    return SetOf(earlier, site);
  }
  switch (inst.op) {
    case Op::kParam: {
      if (!site.call) return std::nullopt;
      const std::span<const Value> params = m_[m_[site.call].callee()].params;
      const auto which =
          static_cast<size_t>(std::ranges::find(params, lane.value) - params.begin());
      return SetOf({m_[site.call].arg(which), lane.index}, *site.caller);
    }
    case Op::kCall:
      return OfCall(inst, lane.index, lane.value, site);
    case Op::kLoad:
      return OfLoad(lane, site);
    case Op::kArrayLength: {
      const Value array = HoistPointer(inst.arg(0), site);
      if (!array) return std::nullopt;
      return AffineSet{{preheader_.Emit(Op::kArrayLength, ir::kU32, {array})}};
    }
    case Op::kMin:
    case Op::kMax:
    case Op::kClamp:
      return OfClamp(inst, lane.index, site);
    default:
      return OfOperation(inst, lane.index, site);
  }
}

MaybeSet IndexSets::OfOperation(const ir::Inst& inst, uint32_t lane, const Site& site) {
  const auto arg = [&](size_t index) { return SetOf({inst.arg(index), lane}, site); };
  const auto invariant = [&](size_t index) { return InvariantOf({inst.arg(index), lane}, site); };
  const Scalar scalar = m_[inst.type].scalar;
  switch (inst.op) {
    case Op::kConvert:
    case Op::kBitcast:
      return arg(0);
    case Op::kNegate:
      return preheader_.Negate(arg(0));
    case Op::kAdd:
    case Op::kSubtract:
    case Op::kMultiply: {
      const MaybeSet a = arg(0);
      const MaybeSet b = a ? arg(1) : std::nullopt;
      if (!b) return std::nullopt;
      if (inst.Is(Op::kAdd)) return preheader_.Add(a, b);
      if (inst.Is(Op::kMultiply)) return OfProduct(a, b);
      // When both vary they mostly do so together, and the set would be far too wide.
      if (!a->IsSingle() && !b->IsSingle()) return std::nullopt;
      AffineSet difference = b->IsSingle() ? *a : *b;
      difference.base = preheader_.Apply(Op::kSubtract, a->base, preheader_.Top(*b));
      return difference;
    }
    case Op::kShiftLeft:
    case Op::kShiftRight: {
      const MaybeInvariant count = invariant(1);
      if (!count) return std::nullopt;
      const Invariant factor = preheader_.Apply(Op::kShiftLeft, Constant(1),
                                                preheader_.Apply(Op::kAnd, *count, Constant(31)));
      return inst.Is(Op::kShiftLeft) ? preheader_.Scale(arg(0), factor)
                                     : OfQuotient(Op::kDivide, arg(0), factor, scalar);
    }
    case Op::kDivide:
    case Op::kRemainder: {
      const MaybeInvariant divisor = invariant(1);
      if (!divisor || (scalar == Scalar::kI32 && !IsOrdered(AffineSet{*divisor}, Scalar::kNone)))
        return std::nullopt;
      return OfQuotient(inst.op, arg(0), divisor, scalar);
    }
    case Op::kAnd: {
      const MaybeSet a = arg(0);
      return OfMask(a, arg(1));
    }
    case Op::kOr:
    case Op::kXor: {
      const MaybeInvariant a = invariant(0);
      const MaybeInvariant b = a ? invariant(1) : std::nullopt;
      // NVIDIA's GL driver can miscompile a complement: see raise/integer_workarounds.h.
      if (!b || *a == Constant(-1) || *b == Constant(-1)) return std::nullopt;
      return AffineSet{preheader_.Apply(inst.op, *a, *b)};
    }
    default:
      return std::nullopt;
  }
}

MaybeSet IndexSets::OfProduct(const MaybeSet& a, const MaybeSet& b) {
  if (b->IsSingle()) return preheader_.Scale(a, b->base);
  if (a->IsSingle()) return preheader_.Scale(b, a->base);
  if (!preheader_.Require(a, Constant(UINT16_MAX)) || !preheader_.Require(b, Constant(UINT16_MAX)))
    return std::nullopt;
  const Invariant low = preheader_.Apply(Op::kMultiply, a->base, b->base);
  const Invariant top = preheader_.Top(*a);
  return preheader_.Interval(low, preheader_.Apply(Op::kMultiply, top, preheader_.Top(*b)));
}

// The divisor counts as unsigned. The shader's own guard may rest on where the division stands, so
// this one has another.
MaybeSet IndexSets::OfQuotient(Op op, const MaybeSet& a, MaybeInvariant divisor, Scalar scalar) {
  const Invariant safe = preheader_.Apply(Op::kMax, *divisor, Constant(1));
  if (op == Op::kRemainder && !(a && a->IsSingle())) {
    // After the guards, the operands of a remainder are never negative.
    return preheader_.Interval({}, preheader_.Apply(Op::kSubtract, safe, Constant(1)));
  }
  if (!IsOrdered(a, scalar == Scalar::kI32 ? Scalar::kNone : scalar)) return std::nullopt;
  const Invariant low = preheader_.Apply(op, a->base, safe);
  return preheader_.Interval(low, preheader_.Apply(op, preheader_.Top(*a), safe));
}

// No bit is set in `a & b` that is not set in each.
MaybeSet IndexSets::OfMask(const MaybeSet& a, const MaybeSet& b) {
  if (a && b && a->IsSingle() && b->IsSingle()) {
    return AffineSet{preheader_.Apply(Op::kAnd, a->base, b->base)};
  }
  const auto is_wide = [](const MaybeSet& set) {
    return !set || (set->IsConstant() && set->base.constant >= kWidestRange);
  };
  const MaybeSet& limit = is_wide(b) || (!is_wide(a) && a->IsSingle()) ? a : b;
  if (is_wide(limit) || !IsOrdered(limit, Scalar::kU32)) return std::nullopt;
  return preheader_.Interval({}, preheader_.Top(*limit));
}

// Of `min`, `max` and `clamp`.
MaybeSet IndexSets::OfClamp(const ir::Inst& inst, uint32_t lane, const Site& site) {
  const Scalar scalar = m_[inst.type].scalar;
  // With both limits it lies between them, or is one of them if they are the wrong way round.
  const Lane inner = analysis_.numbers.Trace({inst.arg(0), lane});
  const bool is_pair = m_[inner.value].Is(inst.Is(Op::kMin) ? Op::kMax : Op::kMin);
  if (!wants_invariant_ && (inst.Is(Op::kClamp) || is_pair)) {
    Lane low = {inst.arg(1), lane};
    Lane high =
        inst.Is(Op::kClamp) ? Lane{inst.arg(2), lane} : Lane{m_[inner.value].arg(1), inner.index};
    if (inst.Is(Op::kMin)) std::swap(low, high);
    const MaybeInvariant least = InvariantOf(low, site);
    const MaybeInvariant most = least ? InvariantOf(high, site) : std::nullopt;
    if (most && !InvariantOf({inst.arg(0), lane}, site)) return preheader_.Interval(*least, *most);
  }

  MaybeSet result = SetOf({inst.arg(0), lane}, site);
  for (size_t i = 1; i < inst.arg_count; ++i) {
    const Op op = inst.Is(Op::kMin) || i == 2 ? Op::kMin : Op::kMax;
    const MaybeSet other = SetOf({inst.arg(i), lane}, site);
    if (op == Op::kMin && scalar == Scalar::kU32 && !(result && other)) {
      return OfMask(result, other);
    }
    if (!IsOrdered(result, scalar) || !IsOrdered(other, scalar)) return std::nullopt;
    const Invariant low = preheader_.Apply(op, result->base, other->base, scalar);
    const Invariant top = preheader_.Top(*result);
    result = preheader_.Interval(low, preheader_.Apply(op, top, preheader_.Top(*other), scalar));
  }
  return result;
}

// Of a callee that returns only at its end.
MaybeSet IndexSets::OfCall(const ir::Inst& call, uint32_t lane, Value value, const Site& site) {
  if (!outline_.Knows(call.callee())) return std::nullopt;
  const ir::Inst& last = m_[m_[m_[call.callee()].body].last];
  if (outline_[call.callee()].returns != 1 || !last.Is(Op::kReturn)) return std::nullopt;
  return SetOf({last.arg(0), lane}, {0, value, &site});
}

MaybeSet IndexSets::OfLoad(Lane load, const Site& site) {
  const Value pointer = m_[load.value].arg(0);
  const ir::Inst& root = m_[ir::RootOf(m_, pointer)];
  const AddressSpace space = m_[root.type].space;
  const bool is_storage = PointsToReadOnlyStorage(m_, pointer);
  if (is_storage) {
    if (site.call || outline_.PositionOf(load.value) < loop_.begin) return std::nullopt;
  } else if (IsInvocationMemory(space)) {
    // A callee sees a private variable as fixed, but an entry point's loop may write it.
    if (site.call && (space == AddressSpace::kFunction || m_[loop_.function].is_entry_point()))
      return std::nullopt;
    if (needs_uniform_ || !analysis_.numbers.IsSteadyIn(loop_, load.value)) {
      return site.call || wants_invariant_ ? std::nullopt : OfSteppedVariable(load.value);
    }
  } else if (!PointsToFixedMemory(m_, pointer)) {
    return std::nullopt;
  } else if (space == AddressSpace::kInput && needs_uniform_) {
    const BuiltinValue builtin = m_[root.global()].io.builtin;
    if (builtin != BuiltinValue::kWorkgroupId && builtin != BuiltinValue::kNumWorkgroups)
      return std::nullopt;
  }
  const Value hoisted_pointer = HoistPointer(pointer, site);
  if (!hoisted_pointer) return std::nullopt;
  const Value hoisted = preheader_.Emit(Op::kLoad, m_[load.value].type, {hoisted_pointer});
  if (is_storage) hoisted_loads_.push_back({load.value, hoisted});
  return AffineSet{LaneOf(hoisted, load.index)};
}

// None unless it is in bounds wherever it stands: each index is a constant, clamped if need be. A
// loop whose bound comes from a table gains little, since it waits for memory.
Value IndexSets::HoistPointer(Value pointer, const Site& site) {
  const ir::Inst inst = m_[pointer];
  if (inst.Is(Op::kGlobal) || inst.Is(Op::kVar)) return pointer;
  // A descriptor that the loop never reaches may be unbound.
  if (PicksResource(m_, inst)) return {};
  const Value base = inst.Is(Op::kAccess) ? HoistPointer(inst.arg(0), site) : Value{};
  if (!base) return {};
  Value index = inst.arg(1);
  if (!IsPlainlyInBounds(m_, inst) && !(m_.IsConstant(index) && m_[index].constant_bits == 0)) {
    const ir::Inst clamp = m_[index];
    if (!clamp.Is(Op::kMin) || !m_.IsConstant(clamp.arg(0)) ||
        !m_.PointeeOf(base).Has(ir::kRuntimeSized)) {
      return {};
    }
    const Invariant last = {preheader_.Emit(Op::kArrayLength, ir::kU32, {base}), UINT32_MAX};
    if (clamp.type != ir::kU32 || InvariantOf({clamp.arg(1)}, site) != last) return {};
    index =
        preheader_.ToValue(preheader_.Apply(Op::kMin, preheader_.FromValue(clamp.arg(0)), last));
  }
  return preheader_.Emit(Op::kAccess, inst.type, {base, index});
}

Site IndexSets::SiteOfTest(const GuardedLoop& loop) const {
  return {outline_.PositionOf(loop.shape.test)};
}

// Whether the counter moves towards its bound and reaches it without wrapping.
bool IndexSets::Ends(const GuardedLoop& loop) {
  if (loop.proof.test) return true;
  const LoopShape& shape = loop.shape;
  const Op test = shape.stays.op;
  const bool adds = shape.step.op == Op::kAdd;
  if (loop.shape.loop->begin < loop_.begin || test == Op::kEqual || test == Op::kNotEqual ||
      (!adds && shape.step.op != Op::kSubtract)) {
    return false;
  }
  const Site site = SiteOfTest(loop);
  const MaybeSet amount = SetOf({shape.step.amount}, site);
  const MaybeSet stride = adds == BoundsAbove(test) ? amount : preheader_.Negate(amount);
  if (!preheader_.Require(Plus(stride, -1), Constant(kRoomy - 1))) return false;
  const MaybeSet bound = SetOf({shape.stays.right}, site);
  if (m_.TypeOf(shape.counter).scalar == Scalar::kI32) {
    return preheader_.Require(Plus(bound, kRoomy / 2), Constant(kRoomy));
  }
  return preheader_.Require(bound, Constant(INT32_MAX)) &&
         (BoundsAbove(test) ||
          preheader_.Require(
              preheader_.Add(Plus(bound, IsStrict(test) ? 1 : 0), preheader_.Negate(stride)),
              Constant(INT32_MAX)));
}

// One sweep, from the least to the greatest value that can pass the loop's test.
MaybeSet IndexSets::PassingValues(const GuardedLoop& loop) {
  const LoopShape& shape = loop.shape;
  if (!shape.counter || !IsIntegerType(m_[shape.counter].type) || !shape.tests_first ||
      !shape.step.start) {
    return std::nullopt;
  }
  const Site site = SiteOfTest(loop);
  MaybeSet start = SetOf({shape.step.start}, site);
  if (shape.offset) start = preheader_.Add(start, SetOf({shape.offset}, site));
  const MaybeSet bound = start ? SetOf({shape.stays.right}, site) : std::nullopt;
  if (!bound) return std::nullopt;

  Op test = loop.proof.test.value_or(shape.stays.op);
  if (test == Op::kNotEqual) {
    // It stops at the bound even if it has to wrap to get there.
    const int64_t step = ConstantStep(m_, analysis_.ranges, shape.step);
    if ((step != 1 && step != -1) || !start->IsSingle() || !bound->IsSingle()) return std::nullopt;
    test = step == 1 ? Op::kLess : Op::kGreater;
  } else if (!Ends(loop)) {
    return std::nullopt;
  }
  const int64_t gap = IsStrict(test) ? 1 : 0;
  const Scalar scalar = m_.TypeOf(shape.counter).scalar;
  return BoundsAbove(test) ? Between(start, Plus(bound, -gap), scalar)
                           : Between(Plus(bound, gap), start, scalar);
}

// Of a variable that every iteration of `loop` steps, once the loop's test has passed.
MaybeSet IndexSets::Stepped(const GuardedLoop& loop, const Step& step, bool after_step) {
  const int64_t pace = loop.shape.counter ? ConstantStep(m_, analysis_.ranges, loop.shape.step) : 0;
  const MaybeSet passing = pace != 0 && step.start ? PassingValues(loop) : std::nullopt;
  const Site site = SiteOfTest(loop);
  const MaybeInvariant amount = passing ? InvariantOf({step.amount}, site) : std::nullopt;
  if (!amount) return std::nullopt;
  const Invariant distance =
      passing->sweep_count == 0 ? Constant(passing->width) : passing->sweeps()[0].count;
  const Invariant last = preheader_.Apply(Op::kDivide, distance, Constant(std::abs(pace)));
  const MaybeSet moved =
      preheader_.Scale(Plus(preheader_.Interval({}, last), after_step ? 1 : 0), *amount);
  const MaybeSet start = SetOf({step.start}, site);
  return preheader_.Add(start, step.op == Op::kAdd ? moved : preheader_.Negate(moved));
}

MaybeSet IndexSets::OfCounter(const GuardedLoop& loop) {
  const LoopShape& shape = loop.shape;
  const Site site = SiteOfTest(loop);
  // A long step can stop short of the bound, and `a[i + 1]` may count on that.
  if (std::abs(ConstantStep(m_, analysis_.ranges, shape.step)) > 1 && shape.step.start &&
      InvariantOf({shape.step.start}, site)) {
    return Stepped(loop, shape.step, false);
  }
  const MaybeSet passing = PassingValues(loop);
  if (!shape.offset) return passing;
  return preheader_.Add(passing, preheader_.Negate(SetOf({shape.offset}, site)));
}

// Of a variable that moves along with a loop's counter.
MaybeSet IndexSets::OfSteppedVariable(Value load) {
  if (m_.TypeOf(load).width != 1) return std::nullopt;
  const uint32_t position = outline_.PositionOf(load);
  for (uint32_t i = loop_.index; i < loop_.end_index; ++i) {
    const GuardedLoop& loop = analysis_.loops[i];
    if (position < loop.passed) continue;
    const std::optional<Step> step = FindStep(m_, outline_, *loop.shape.loop, load);
    if (step && step->always && (step->op == Op::kAdd || step->op == Op::kSubtract)) {
      return Stepped(loop, *step, step->write->position < position);
    }
  }
  return std::nullopt;
}

// Whether the condition now keeps the set from wrapping, so that its base is its least member in
// the order of `scalar`. With no scalar, it also keeps the members from being negative.
bool IndexSets::IsOrdered(const MaybeSet& set, Scalar scalar) {
  if (set && set->IsSingle() && scalar != Scalar::kNone) return true;
  return preheader_.Require(Plus(set, scalar == Scalar::kI32 ? kRoomy : 0), Constant(INT32_MAX));
}

// Holds every number that is at least some member of `low` and at most some member of `high`.
MaybeSet IndexSets::Between(const MaybeSet& low, const MaybeSet& high, Scalar scalar) {
  if (!IsOrdered(low, scalar) || !IsOrdered(high, scalar)) return std::nullopt;
  return preheader_.Interval(low->base, preheader_.Top(*high));
}

}  // namespace woad::raise
