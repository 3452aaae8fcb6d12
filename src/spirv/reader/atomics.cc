#include "spirv/reader/atomics.h"

#include <utility>

#include "ir/formula.h"
#include "ir/walk.h"
#include "spirv/reader/barriers.h"
#include "spirv/reader/layout.h"
#include "spirv/reader/memory.h"

namespace woad::spirv::reader {
namespace {

using ir::Term;

// What an atomic gives to a helper invocation is undefined, and may never be final. One that was
// discarded knows that it is a helper. One at the edge of a primitive gives up, long after any
// other would have succeeded.
constexpr uint32_t kMostAttemptsInFragment = 1 << 20;

Value OrDiscarded(Reader& r, Value done) {
  if (!r.discards) return done;
  if (!r.discarded_flag) {
    const TypeId type = r.m.types.Pointer(ir::AddressSpace::kPrivate, ir::kBool);
    r.discarded_flag = r.m[r.m.AddVariable("discarded", type)].value;
  }
  return Term(r.b, done) | r.b.Load(r.discarded_flag);
}

// Runs `attempt`, which gives the old value and whether that is final, until it is.
template <typename Attempt>
Value Retry(Reader& r, Value pointer, Attempt attempt) {
  const Value result = r.b.Var("old_value", r.m.PointeeOf(pointer).element);
  const auto body = [&](Value /*attempts*/) {
    const auto [old_value, done] = attempt();
    r.b.Store(result, old_value);
    r.b.IfThen(OrDiscarded(r, done), [&] { r.b.Break(); });
  };
  if (r.has_fragment_shader) {
    const Value first = r.m.U32(0);
    const Value end = r.m.U32(kMostAttemptsInFragment);
    r.b.CountedLoop("attempts", first, end, r.m.U32(1), body);
  } else {
    r.b.In(r.m[r.b.Loop()].body(), [&] { body({}); });
  }
  return r.b.Load(result);
}

// SPIR-V's never fails if the values are equal, and the IR's may.
Value CompareExchange(Reader& r, Value pointer, Value expected, Value desired) {
  return Retry(r, pointer, [&] {
    const Term outcome(r.b, r.Apply(Op::kAtomicCompareExchangeWeak, {pointer, expected, desired}));
    const Term old_value = outcome[0];
    const Term exchanged = outcome[1];
    return std::pair<Value, Value>(old_value, exchanged | (old_value != expected));
  });
}

// The IR's minimum and maximum take their signedness from the memory.
Value Extreme(Reader& r, Value pointer, Value operand, bool maximum, Scalar as) {
  const Scalar stored = r.m.TypeOf(operand).scalar;
  if (stored == as) return r.Apply(maximum ? Op::kAtomicMax : Op::kAtomicMin, {pointer, operand});
  return Retry(r, pointer, [&] {
    const Term seen(r.b, r.Apply(Op::kAtomicLoad, {pointer}));
    const Value rival = r.AsInt(operand, as);
    const Value best = seen.As(as).Apply(maximum ? Op::kMax : Op::kMin, rival).As(stored);
    const Term outcome(r.b, r.Apply(Op::kAtomicCompareExchangeWeak, {pointer, seen, best}));
    return std::pair<Value, Value>(seen, outcome[1]);
  });
}

Value ReadModifyWrite(Reader& r, Instruction inst, const Place& place) {
  const TypeId stored = r.m.PointeeOf(place.base).element;
  const auto operand = [&](uint32_t at) {
    return r.b.Bitcast(r.Operand(inst[at], place.layout->value), stored);
  };
  const auto apply = [&](Op op, Value value) { return r.Apply(op, {place.base, value}); };
  if (inst.op() == SpvOpAtomicIIncrement) return apply(Op::kAtomicAdd, r.m.Splat(stored, 1));
  if (inst.op() == SpvOpAtomicIDecrement) return apply(Op::kAtomicSub, r.m.Splat(stored, 1));
  const bool compares =
      inst.op() == SpvOpAtomicCompareExchange || inst.op() == SpvOpAtomicCompareExchangeWeak;
  const Value value = operand(compares ? 7 : 6);
  const Value expected = compares ? operand(8) : Value{};
  if (r.failed()) return {};
  switch (inst.op()) {
    // clang-format off
    case SpvOpAtomicExchange: return apply(Op::kAtomicExchange, value);
    case SpvOpAtomicIAdd:     return apply(Op::kAtomicAdd, value);
    case SpvOpAtomicISub:     return apply(Op::kAtomicSub, value);
    case SpvOpAtomicAnd:      return apply(Op::kAtomicAnd, value);
    case SpvOpAtomicOr:       return apply(Op::kAtomicOr, value);
    case SpvOpAtomicXor:      return apply(Op::kAtomicXor, value);
    case SpvOpAtomicSMin:     return Extreme(r, place.base, value, false, Scalar::kI32);
    case SpvOpAtomicUMin:     return Extreme(r, place.base, value, false, Scalar::kU32);
    case SpvOpAtomicSMax:     return Extreme(r, place.base, value, true, Scalar::kI32);
    case SpvOpAtomicUMax:     return Extreme(r, place.base, value, true, Scalar::kU32);
    default:                  return CompareExchange(r, place.base, expected, value);
      // clang-format on
  }
}

}  // namespace

void LowerAtomic(Reader& r, Instruction inst) {
  const bool stores = inst.op() == SpvOpAtomicStore;
  const Place place = PlaceOf(r, inst[stores ? 1 : 3]);
  if (place.layout == nullptr || place.layout->form != Layout::Form::kAtomic) {
    r.Unsupported("an atomic operation on anything but a scalar in a storage buffer or workgroup");
  }
  if (r.failed()) return;
  const uint32_t scope = inst[stores ? 2 : 4];
  const uint32_t semantics = inst[stores ? 3 : 5];
  if (inst.op() != SpvOpAtomicLoad) ReleaseBefore(r, scope, semantics);
  if (stores) return StoreTo(r, place, r.Operand(inst[4]));
  r.Define(inst, inst.op() == SpvOpAtomicLoad
                     ? LoadFrom(r, place)
                     : r.b.Bitcast(ReadModifyWrite(r, inst, place), place.layout->value));
  AcquireAfter(r, scope, semantics);
}

void FlagDiscards(Reader& r) {
  if (!r.discarded_flag) return;
  ir::Rewrite(r.m, [&](ir::Builder& b, Value value) {
    if (r.m[value].Is(Op::kDiscard) || r.m[value].Is(Op::kTerminate)) {
      b.Store(r.discarded_flag, r.m.Bool(true));
    }
    return value;
  });
}

}  // namespace woad::spirv::reader
