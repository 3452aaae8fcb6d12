#include "raise/named_workarounds.h"

#include "ir/formula.h"
#include "ir/walk.h"
#include "raise/parts.h"
#include "raise/shared_passes.h"
#include "raise/switches_as_ifs.h"

namespace woad::raise {
namespace {

using namespace ir;

Value ByComponent(Builder& b, const Inst& inst) {
  return BuildFromParts(b, inst.type, {}, [&](Value index, TypeId scalar) {
    const auto lane = static_cast<uint32_t>(b.m[index].constant_bits);
    const std::span<Value> args = b.m.arena.Copy<Value>(inst.args());
    for (Value& arg : args) arg = AccessOrFold(b, arg, lane);
    return b.Emit(inst.op, scalar, std::span<const Value>(args));
  });
}

Value FlipSignBit(Term x) {
  const Scalar scalar = x.builder().m[x.type()].scalar;
  return (x.To(Scalar::kF32).As(Scalar::kU32) ^ (1U << 31)).As(Scalar::kF32).To(scalar);
}

Value TimesOwnSign(Term x) { return x.Apply(Op::kSign) * x; }

// `v[i] = x` becomes `v = select(v, vec(x), vec(0, 1, ...) == vec(i))`.
Value StoreWholeVector(Builder& b, const Inst& store) {
  Module& m = b.m;
  const Inst access = m[store.arg(0)];
  const Term old(b, b.Load(access.arg(0)));
  const std::array<Value, 4> lanes = {m.U32(0), m.U32(1), m.U32(2), m.U32(3)};
  const Term index = Term(b, AsU32(b, access.arg(1))).Splat(old.width());
  const Term chosen = index == m.Composite(index.type(), std::span(lanes).first(old.width()));
  return b.Store(access.arg(0), Select(old, b.Splat(store.arg(1), old.width()), chosen));
}

bool IsRunTimeBoolComponent(const Module& m, const Inst& pointer) {
  if (!pointer.Is(Op::kAccess) || m.IsConstant(pointer.arg(1))) return false;
  const Type& whole = m.PointeeOf(pointer.arg(0));
  return whole.Is(TypeKind::kVector) && whole.scalar == Scalar::kBool;
}

bool IsMatrixValue(const Type& type) {
  return type.Has(kHasMatrix) && !type.Is(TypeKind::kPointer);
}

// Each such parameter becomes a load of a new one, so that its uses need no change.
void TakeMatricesByPointer(Module& m, Function& function) {
  Builder b(m);
  b.PrependTo(function.body);
  for (Value& param : function.params) {
    if (!IsMatrixValue(m.TypeOf(param))) continue;
    const Value load = param;
    param = m.MakeParam(m.NameOf(load), m.types.Pointer(AddressSpace::kFunction, m[load].type));
    m.SetOp(load, Op::kLoad);
    m.SetArgs(load, {&param, 1});
    m[load].immediate = 0;
    b.Insert(load);
  }
}

Value Apply(const WriteOptions& options, Builder& b, Value value) {
  using enum Workaround;
  Module& m = b.m;
  const Inst inst = m[value];
  const Type& type = m[inst.type];
  const auto arg = [&](size_t index) { return Term(b, inst.arg(index)); };
  const bool avoids_sign_ops = type.IsScalarOrVector() && IsFloat(type.scalar) &&
                               type.scalar != Scalar::kF64 && Wants(options, kPolyfillNegateAbs);
  switch (inst.op) {
    case Op::kMin:
    case Op::kMax:
    case Op::kClamp:
    case Op::kMinNumber:
    case Op::kMaxNumber:
      return type.width > 1 && Wants(options, kScalarMinMaxClamp) ? ByComponent(b, inst) : value;
    case Op::kNegate:
      return avoids_sign_ops ? FlipSignBit(arg(0)) : value;
    case Op::kAbs:
    case Op::kLength:
    case Op::kDistance:
      if (!avoids_sign_ops || arg(0).type() != inst.type) return value;
      return TimesOwnSign(inst.Is(Op::kDistance) ? arg(0) - arg(1) : arg(0));
    case Op::kReflect:
      if (inst.type != VectorOf(Scalar::kF32, 2) || !Wants(options, kPolyfillReflect)) return value;
      return arg(0) + (-2 * arg(0).Apply(Op::kDot, arg(1))).Splat(2) * arg(1);
    case Op::kSubgroupBroadcast:
      if (type.scalar != Scalar::kF16 || !Wants(options, kF16BroadcastAsF32)) return value;
      return arg(0).To(Scalar::kF32).Apply(inst.op, arg(1)).To(Scalar::kF16);
    case Op::kAtomicStore:
      if (m[arg(0).type()].space != AddressSpace::kWorkgroup ||
          !Wants(options, kAtomicStoreAsExchange)) {
        return value;
      }
      arg(0).Apply(Op::kAtomicExchange, arg(1));
      return {};
    case Op::kStore:
      return IsRunTimeBoolComponent(m, m[inst.arg(0)]) && Wants(options, kWholeBoolVectorStores)
                 ? StoreWholeVector(b, inst)
                 : value;
    case Op::kCall:
      if (!Wants(options, kMatricesByPointer)) return value;
      for (Value& given : inst.args()) {
        if (IsMatrixValue(m.TypeOf(given))) given = b.Var("argument", m[given].type, given);
      }
      return value;
    default:
      return value;
  }
}

}  // namespace

OpSet PolyfillsForWorkarounds(const WriteOptions& options) {
  return (Wants(options, Workaround::kPolyfillNormalizedPacking) ? kNormalizedPacking : OpSet{}) |
         (Wants(options, Workaround::kPolyfillPackedDots) ? kPackedDots : OpSet{});
}

void ApplyNamedWorkarounds(Context& context) {
  Module& m = context.m;
  Rewrite(m, [&](Builder& b, Value value) { return Apply(context.options, b, value); });
  if (Wants(context.options, Workaround::kMatricesByPointer)) {
    for (const FunctionId id : m.functions()) TakeMatricesByPointer(m, m[id]);
  }
  if (Wants(context.options, Workaround::kSwitchAsIf)) UseIfsForSwitches(context);
}

}  // namespace woad::raise
