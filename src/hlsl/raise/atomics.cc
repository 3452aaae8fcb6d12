#include "hlsl/raise/atomics.h"

#include "hlsl/intrinsics.h"
#include "hlsl/raise/buffer_address.h"
#include "hlsl/raise/fxc_literals.h"
#include "hlsl/refusals.h"
#include "ir/formula.h"
#include "raise/entry_point.h"
#include "raise/parts.h"
#include "raise/reinterpret.h"
#include "raise/texture_operands.h"

namespace woad::hlsl {

using namespace ir;

namespace {

Intrinsic InterlockedFor(Op op) {
  // clang-format off
  switch (op) {
    case Op::kAtomicAdd: case Op::kAtomicSub: return Intrinsic::kInterlockedAdd;
    case Op::kAtomicLoad: case Op::kAtomicOr: return Intrinsic::kInterlockedOr;
    case Op::kAtomicMax:                      return Intrinsic::kInterlockedMax;
    case Op::kAtomicMin:                      return Intrinsic::kInterlockedMin;
    case Op::kAtomicAnd:                      return Intrinsic::kInterlockedAnd;
    case Op::kAtomicXor:                      return Intrinsic::kInterlockedXor;
    case Op::kAtomicCompareExchangeWeak:      return Intrinsic::kInterlockedCompareExchange;
    default:                                  return Intrinsic::kInterlockedExchange;
  }
  // clang-format on
}

Value Negated(Builder& b, Value value) {
  const Scalar scalar = FindScalar(ScalarKind::kUnsigned, InfoOf(b.m.TypeOf(value).scalar).bits);
  const TypeId type = ScalarOf(scalar);
  const Value bits = raise::Reinterpret(b, value, scalar);
  const Value negated = FoldLiterals(b.m, b.Emit(Op::kSubtract, type, {b.m.Zero(type), bits}));
  return b.Bitcast(negated, b.m[value].type);
}

// Nothing can write between two barriers that have only a load between them.
bool IsBetweenBarriers(const Builder& b, const Inst& load) {
  return Calls(b.m[b.cursor.previous], Intrinsic::kGroupMemoryBarrierWithGroupSync) &&
         b.m[load.next].Is(Op::kWorkgroupBarrier);
}

// Returns the old value.
Value CompareExchangeFloat(Builder& b, Value texel, Value expected, Value wanted) {
  const Value old = raise::UninitializedVar(b, "old_value", kF32);
  b.Intrinsic(Intrinsic::kInterlockedCompareExchangeFloat, kVoid, {texel, expected, wanted, old},
              kReads | kWrites);
  return b.Load(old);
}

}  // namespace

Value RaiseFloatTexelAtomic(raise::Context& context, Builder& b, Value call) {
  Module& m = b.m;
  const Inst inst = m[call];
  if (inst.Is(Op::kAtomicFloatExchange) || inst.Is(Op::kAtomicFloatStore))
    return RaiseAtomic(b, call);
  RequireFeature(context, ModelFeature::kFloatCompareExchange, inst.source,
                 Concat(Info(inst.op).spelling, " of a texel"));
  const Value texel = inst.arg(0);
  const Value zero = m.F32(0);
  if (inst.Is(Op::kAtomicFloatLoad)) return CompareExchangeFloat(b, texel, zero, zero);
  const Op op = inst.Is(Op::kAtomicFloatAdd)   ? Op::kAdd
                : inst.Is(Op::kAtomicFloatMin) ? Op::kMinNumber
                                               : Op::kMaxNumber;
  const Value seen = b.Var("seen", kF32);
  const Value loop = b.Loop();
  b.In(m[loop].body(), [&] {
    const Term expected(b, b.Load(seen));
    const Term old(b, CompareExchangeFloat(b, texel, expected, expected.Apply(op, inst.arg(1))));
    b.Store(seen, old);
    const Term old_bits = old.As(Scalar::kU32);
    Term is_done = old_bits == expected.As(Scalar::kU32);
    // A helper's exchange never succeeds.
    if (raise::StageOf(m) == Stage::kFragment)
      is_done = is_done | b.Apply(Op::kIsHelperInvocation, {});
    b.IfThen(is_done, [&] { b.Break(); });
  });
  return b.Load(seen);
}

Value RaiseAtomic(Builder& b, Value call) {
  Module& m = b.m;
  const Inst inst = m[call];
  const Value pointer = inst.arg(0);
  const TypeId type = m.PointeeOf(pointer).element;
  if (inst.Is(Op::kAtomicLoad) && m.TypeOf(pointer).space == AddressSpace::kWorkgroup &&
      IsBetweenBarriers(b, inst)) {
    return b.Intrinsic(Intrinsic::kRead, type, {pointer}, kReads);
  }

  raise::OperandList args = {pointer};
  if (m.TypeOf(pointer).space == AddressSpace::kStorage) {
    const BufferAddress address = BufferAddress::Of(b, pointer);
    args = {address.buffer, address.Offset(b)};
  }
  if (inst.Is(Op::kAtomicLoad)) args.Add(m.Zero(type));
  for (const Value operand : inst.args().subspan(1)) {
    args.Add(inst.Is(Op::kAtomicSub) ? Negated(b, operand) : operand);
  }
  const Value old = raise::UninitializedVar(b, "old_value", type);
  args.Add(old);
  b.Intrinsic(InterlockedFor(inst.op), kVoid, args, kReads | kWrites);

  if (inst.type == kVoid) return {};
  const Value result = b.Load(old);
  if (!inst.Is(Op::kAtomicCompareExchangeWeak)) return result;
  return b.Construct(inst.type, {result, b.Emit(Op::kEqual, kBool, {result, inst.arg(1)})});
}

Value RaiseWideAtomic(Builder& b, Value call) {
  const Inst inst = b.m[call];
  const BufferAddress address = BufferAddress::Of(b, inst.arg(0));
  const Value offset = address.Offset(b);
  const Value low = b.Access(inst.arg(1), 0U);
  const Value high = b.Access(inst.arg(1), 1U);
  b.Intrinsic(
      inst.Is(Op::kAtomicStoreMax) ? Intrinsic::kInterlockedMax64 : Intrinsic::kInterlockedMin64,
      kVoid, {address.buffer, offset, low, high}, kReads | kWrites);
  return {};
}

}  // namespace woad::hlsl
