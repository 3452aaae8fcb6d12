#include "msl/raise/builtins.h"

#include <numbers>

#include "ir/formula.h"
#include "ir/texture_call.h"
#include "msl/intrinsics.h"
#include "raise/parts.h"

namespace woad::msl {

using namespace ir;

namespace {

// Afterwards the printer can write each operand as it is, or in a conversion.
Value RaiseTextureCall(Builder& b, Value value) {
  Module& m = b.m;
  const Op op = m[value].op;
  TextureCall call(m, m[value]);
  const Type texture = m.TypeOf(call.texture);
  if (op == Op::kTextureStore && texture.access == Access::kReadWrite) {
    // Without a fence, the invocation's own later reads may miss the write.
    b.Clone(value);
    return b.Intrinsic(Intrinsic::kTextureFence, kVoid, {call.texture}, kReads | kWrites);
  }
  const bool is_1d = texture.dim == TextureDim::k1D;
  // Metal would answer 0.
  if (is_1d && op == Op::kTextureNumLevels) return m.U32(1);
  if (call.level && is_1d) {
    // Metal's have one level, so the printer leaves it out.
    call.level = m.Zero(m[call.level].type);
  } else if (call.sampler && call.layer && m[call.layer].type == kI32) {
    // Metal takes the layer as unsigned, so a negative one would be clamped to the last.
    call.layer = m.IsConstant(call.layer)
                     ? m.I32(static_cast<int32_t>(std::max<int64_t>(m[call.layer].number().i(), 0)))
                     : Value(Max(Term(b, call.layer), 0));
  } else {
    return value;
  }
  call.Update(m, value);
  return value;
}

Value Frexp(Builder& b, Term x, TypeId result) {
  const Value exponent = b.Var("exponent", WithScalar(x.type(), Scalar::kI32));
  const Value fraction = b.Intrinsic(Intrinsic::kFrexp, x.type(), {x, exponent}, kWrites);
  return b.Construct(result, {fraction, b.Load(exponent)});
}

Value CompareExchange(Builder& b, const Inst& call) {
  const Value old_value = b.Var("old_value", b.m[call.arg(1)].type, call.arg(1));
  const Value exchanged = b.Intrinsic(Intrinsic::kCompareExchange, kBool,
                                      {call.arg(0), old_value, call.arg(2)}, kReads | kWrites);
  return b.Construct(call.type, {b.Load(old_value), exchanged});
}

// Zero has 32 leading zeros, which gives -1.
Value FirstLeadingBit(Term x, Scalar scalar) {
  const Term bits = scalar == Scalar::kI32 ? x ^ (x >> 31) : x;
  return 31 - bits.Apply(Op::kCountLeadingZeros);
}

Value FirstTrailingBit(Term x) {
  const Term zeros = x.Apply(Op::kCountTrailingZeros);
  return Select(zeros, -1, x == 0);
}

// MSL has the precise functions only for f32.
Value InF32(Builder& b, const Inst& call) {
  std::array<Value, 2> args;
  for (uint32_t i = 0; i < call.arg_count; ++i) args[i] = b.Convert(call.arg(i), Scalar::kF32);
  return b.Convert(b.Apply(call.op, std::span<const Value>(args.data(), call.arg_count)),
                   Scalar::kF16);
}

}  // namespace

Value RaiseBuiltin(Builder& b, Value call) {
  Module& m = b.m;
  const Inst inst = m[call];
  if (Has(inst.op, kTexture)) return RaiseTextureCall(b, call);
  if (inst.arg_count == 0) return call;
  const Term x(b, inst.arg(0));
  const Scalar scalar = m[inst.type].scalar;
  switch (inst.op) {
    case Op::kDegrees:
      return x * (180 / std::numbers::pi);
    case Op::kRadians:
      return x * (std::numbers::pi / 180);
    case Op::kLength:
      return x.width() == 1 ? x.Apply(Op::kAbs) : call;
    case Op::kDistance:
      return x.width() == 1 ? (x - inst.arg(1)).Apply(Op::kAbs) : call;
    case Op::kMix:
      inst.arg(2) = b.Splat(inst.arg(2), x.width());
      return call;
    case Op::kSign:
      return scalar == Scalar::kI32 ? Clamp(x, -1, 1) : call;
    case Op::kTanh:
    case Op::kAtan2:
      return scalar == Scalar::kF16 ? InF32(b, inst) : call;
    case Op::kQuantizeToF16:
      return x.To(Scalar::kF16).To(Scalar::kF32);
    case Op::kFirstLeadingBit:
      return FirstLeadingBit(x, scalar);
    case Op::kFirstTrailingBit:
      return FirstTrailingBit(x);
    case Op::kFrexp:
      return Frexp(b, x, inst.type);
    case Op::kAtomicCompareExchangeWeak:
      return CompareExchange(b, inst);
    default:
      return call;
  }
}

}  // namespace woad::msl
