#include <utility>

#include "ir/walk.h"
#include "spirv/reader/images.h"
#include "spirv/reader/instructions.h"
#include "spirv/reader/variable_pointers.h"

namespace woad::spirv::reader {
namespace {

using ir::Term;

// An atomic's result is undefined in a helper invocation, so a retry loop might never end there. A
// discarded invocation tests a flag. Other helpers stop after this many attempts, long after any
// real invocation would have succeeded.
constexpr uint32_t kMaxAttemptsInFragment = 1 << 20;

Value OrDiscarded(Reader& r, Value done) {
  if (!r.facts.discards) return done;
  if (!r.cache.discarded_flag) {
    const TypeId type = r.m.types.Pointer(ir::AddressSpace::kPrivate, ir::kBool);
    r.cache.discarded_flag = r.m[r.m.AddVariable("discarded", type)].value;
  }
  return Term(r.b, done) | r.b.Load(r.cache.discarded_flag);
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
  if (r.facts.has_fragment_shader) {
    const Value first = r.m.U32(0);
    const Value end = r.m.U32(kMaxAttemptsInFragment);
    r.b.CountedLoop("attempts", first, end, r.m.U32(1), body);
  } else {
    r.b.In(r.m[r.b.Loop()].body(), [&] { body({}); });
  }
  return r.b.Load(result);
}

// SPIR-V's compare-exchange is strong, and the IR's is weak.
Value CompareExchange(Reader& r, Value pointer, Value expected, Value desired) {
  return Retry(r, pointer, [&] {
    const Term outcome(r.b, Apply(r, Op::kAtomicCompareExchangeWeak, {pointer, expected, desired}));
    const Term old_value = outcome[0];
    const Term exchanged = outcome[1];
    return std::pair<Value, Value>(old_value, exchanged | (old_value != expected));
  });
}

// The IR's minimum and maximum take their signedness from the memory.
Value AtomicMinOrMax(Reader& r, Value pointer, Value operand, bool maximum, bool is_signed) {
  const Scalar stored = r.m.TypeOf(operand).scalar;
  const Scalar as = IntegerLike(stored, is_signed);
  if (stored == as) return Apply(r, maximum ? Op::kAtomicMax : Op::kAtomicMin, {pointer, operand});
  return Retry(r, pointer, [&] {
    const Term seen(r.b, Apply(r, Op::kAtomicLoad, {pointer}));
    const Value rival = AsInt(r, operand, as);
    const Value best = seen.As(as).Apply(maximum ? Op::kMax : Op::kMin, rival).As(stored);
    const Term outcome(r.b, Apply(r, Op::kAtomicCompareExchangeWeak, {pointer, seen, best}));
    return std::pair<Value, Value>(seen, outcome[1]);
  });
}

Value ReadModifyWrite(Reader& r, Instruction inst, const Lvalue& lvalue) {
  const TypeId stored = r.m.PointeeOf(lvalue.base).element;
  const auto operand = [&](uint32_t at) {
    return r.b.Bitcast(Operand(r, inst[at], lvalue.layout->value), stored);
  };
  const auto apply = [&](Op op, Value value) { return Apply(r, op, {lvalue.base, value}); };
  if (inst.op() == SpvOpAtomicIIncrement) return apply(Op::kAtomicAdd, r.m.Splat(stored, 1));
  if (inst.op() == SpvOpAtomicIDecrement) return apply(Op::kAtomicSub, r.m.Splat(stored, 1));
  const bool compares =
      inst.op() == SpvOpAtomicCompareExchange || inst.op() == SpvOpAtomicCompareExchangeWeak;
  const Value value = operand(compares ? 7 : 6);
  const Value expected = compares ? operand(8) : Value{};
  const bool is_float = ir::IsFloat(r.m[stored].scalar);
  if (!r.errors.Expect(is_float == IsFloatAtomic(inst.op()) || inst.op() == SpvOpAtomicExchange))
    return {};
  switch (inst.op()) {
    // clang-format off
    case SpvOpAtomicExchange: return apply(is_float ? Op::kAtomicFloatExchange : Op::kAtomicExchange, value);
    case SpvOpAtomicFAddEXT:  return apply(Op::kAtomicFloatAdd, value);
    case SpvOpAtomicFMinEXT:  return apply(Op::kAtomicFloatMin, value);
    case SpvOpAtomicFMaxEXT:  return apply(Op::kAtomicFloatMax, value);
    case SpvOpAtomicIAdd:     return apply(Op::kAtomicAdd, value);
    case SpvOpAtomicISub:     return apply(Op::kAtomicSub, value);
    case SpvOpAtomicAnd:      return apply(Op::kAtomicAnd, value);
    case SpvOpAtomicOr:       return apply(Op::kAtomicOr, value);
    case SpvOpAtomicXor:      return apply(Op::kAtomicXor, value);
    case SpvOpAtomicSMin:     return AtomicMinOrMax(r, lvalue.base, value, false, true);
    case SpvOpAtomicUMin:     return AtomicMinOrMax(r, lvalue.base, value, false, false);
    case SpvOpAtomicSMax:     return AtomicMinOrMax(r, lvalue.base, value, true, true);
    case SpvOpAtomicUMax:     return AtomicMinOrMax(r, lvalue.base, value, true, false);
    default:                  return CompareExchange(r, lvalue.base, expected, value);
      // clang-format on
  }
}

Lvalue AtomicAt(Reader& r, Value pointer, TypeId value) {
  return {pointer, NewLayout(r, Layout::Form::kAtomic, value)};
}

// Unlike a variable, a device address gets its type from each operation.
Lvalue AtomicAtAddress(Reader& r, const Lvalue& address, uint32_t op) {
  const TypeId value = address.layout->value;
  const TypeId atomic = AtomicType(r, value, IsFloatAtomic(op));
  return atomic ? AtomicAt(r, DevicePointer(r, address, atomic), value) : Lvalue{};
}

Value Perform(Reader& r, Instruction inst, Lvalue lvalue) {
  if (IsAddress(lvalue)) lvalue = AtomicAtAddress(r, lvalue, inst.op());
  if (lvalue.layout == nullptr || lvalue.layout->form != Layout::Form::kAtomic) {
    r.errors.Unsupported(
        "an atomic operation on anything but a float, or an integer of 32 or 64 bits, in a storage "
        "buffer, an image or a workgroup variable that has no alias");
  }
  if (r.failed()) return {};
  if (inst.op() == SpvOpAtomicLoad) return LoadFrom(r, lvalue);
  if (inst.op() != SpvOpAtomicStore)
    return r.b.Bitcast(ReadModifyWrite(r, inst, lvalue), lvalue.layout->value);
  StoreTo(r, lvalue, Operand(r, inst[4]));
  return {};
}

Value PerformOnTexel(Reader& r, Instruction inst, const Handle& texel) {
  if (!r.errors.Expect(static_cast<bool>(texel.texel))) return {};
  const Value pointer = TexelPointer(r, texel);
  const TypeInfo& type = r.ids.Type(texel.texel.type_id());
  if (!r.errors.Expect(type.op() == SpvOpTypePointer &&
                       r.m[type.element->value].Is(TypeKind::kScalar) &&
                       r.m[type.element->value].size == r.m.PointeeOf(pointer).size)) {
    return {};
  }
  return Perform(r, inst, AtomicAt(r, pointer, type.element->value));
}

}  // namespace

void LowerAtomic(Reader& r, Instruction inst) {
  const bool stores = inst.op() == SpvOpAtomicStore;
  const uint32_t pointer = inst[stores ? 1 : 3];
  const uint32_t scope = inst[stores ? 2 : 4];
  const uint32_t semantics = inst[stores ? 3 : 5];
  if (inst.op() != SpvOpAtomicLoad) ReleaseBefore(r, scope, semantics);
  const Uses uses = kAtomic | kHoldsAtomics | (IsFloatAtomic(inst.op()) ? Uses{kFloatAtomic} : 0);
  const Value result =
      IsHandle(r, pointer)
          ? PerformOnTexel(r, inst, HandleOf(r, pointer))
          : AccessThrough(r, pointer, uses, stores ? ir::kVoid : ResultType(r, inst),
                          [&](const Lvalue& lvalue) { return Perform(r, inst, lvalue); });
  if (stores) return;
  Define(r, inst, result);
  AcquireAfter(r, scope, semantics);
}

void FlagDiscards(Reader& r) {
  if (!r.cache.discarded_flag) return;
  ir::Rewrite(r.m, [&](ir::Builder& b, Value value) {
    if (r.m[value].Is(Op::kDiscard) || r.m[value].Is(Op::kTerminate)) {
      b.Store(r.cache.discarded_flag, r.m.Bool(true));
    }
    return value;
  });
}

}  // namespace woad::spirv::reader
