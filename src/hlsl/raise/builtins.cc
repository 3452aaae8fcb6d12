#include "hlsl/raise/builtins.h"

#include "hlsl/intrinsics.h"
#include "hlsl/raise/bitcasts.h"
#include "hlsl/raise/fxc_bitcasts.h"
#include "ir/formula.h"
#include "raise/reinterpret.h"

namespace woad::hlsl {

using namespace ir;

namespace {

Term Call(Intrinsic which, Scalar result, Term x) {
  return x.With(x.builder().Intrinsic(which, VectorOf(result, x.width()), {x}));
}

Value Bitcast(Value call, Term x, TypeId to, raise::HelperCache& helpers, bool fxc) {
  const Module& m = x.builder().m;
  if (!IsPlainBitcast(m[x.type()], m[to])) return BitcastThroughWords(x, to, helpers);
  if (!fxc || m[x.type()].scalar != Scalar::kF32 || m.IsConstant(x)) return call;
  return WithoutFloatModifiers(x.As(m[to].scalar));
}

// HLSL's frexp loses the sign in DXC, and can make invalid bytecode in FXC. Every f16 is a normal
// f32, and a subnormal f32 counts as zero.
FunctionId MakeFrexp(Module& m, TypeId type, TypeId result, bool fxc) {
  raise::HelperFunction f(m, "split_exponent", result);
  Term bits = f.Param("x", type).To(Scalar::kF32).As(Scalar::kU32);
  if (fxc) bits = WithoutFloatModifiers(bits);
  const Term biased = (bits >> 23) & 0xFF;
  const Term is_zero = biased == 0;
  const Term mantissa = Select((bits & 0x007FFFFF) | 0x3F000000, 0, is_zero);
  const Term fraction = ((bits & 0x80000000) | mantissa).As(Scalar::kF32).To(m[type].scalar);
  const Term exponent = Select(biased - 126, 0, is_zero).As(Scalar::kI32);
  f.b.Return(f.b.Construct(result, {fraction, exponent}));
  return f.id;
}

// HLSL's ldexp is x * exp2(e), and exp2 overflows for the largest exponent that WGSL allows. So
// this scales twice, by half of the exponent.
FunctionId MakeLdexp(Module& m, TypeId type) {
  raise::HelperFunction f(m, "scale_by_exponent", type);
  const Term x = f.Param("x", type);
  const Term exponent = f.Param("exponent", WithScalar(type, Scalar::kI32));
  const Scalar scalar = m[type].scalar;
  const Term first = exponent >> 1;
  const Value partial = f.b.Intrinsic(Intrinsic::kLdexp, type, {x, first.To(scalar)});
  f.b.Return(f.b.Intrinsic(Intrinsic::kLdexp, type, {partial, (exponent - first).To(scalar)}));
  return f.id;
}

Value AsUnsigned(Value call, Op op, Term x) {
  Builder& b = x.builder();
  const Scalar scalar = b.m[x.type()].scalar;
  if (!IsSignedInteger(scalar)) return call;
  const Value bits =
      raise::Reinterpret(b, x, FindScalar(ScalarKind::kUnsigned, InfoOf(scalar).bits));
  return b.Bitcast(b.Emit(op, b.m[bits].type, {bits}), x.type());
}

Value ShuffleRelative(Term x, Op combine, Value operand) {
  Builder& b = x.builder();
  const Value lane = b.Intrinsic(Intrinsic::kWaveGetLaneIndex, kU32, {});
  return b.Emit(Op::kSubgroupShuffle, x.type(), {x, b.Emit(combine, kU32, {lane, operand})});
}

}  // namespace

Value RaiseBuiltin(Builder& b, Value call, raise::HelperCache& helpers, bool fxc) {
  Module& m = b.m;
  const Inst& inst = m[call];
  // Rasterizer-ordered views do their work.
  if (inst.Is(Op::kBeginInterlock) || inst.Is(Op::kEndInterlock)) return {};
  if (inst.arg_count == 0) return call;
  const TypeId type = inst.type;
  const Term x(b, inst.arg(0));
  switch (inst.op) {
    case Op::kBitcast:
      return Bitcast(call, x, type, helpers, fxc);
    case Op::kTexelsResident:
      return x != 0;
    case Op::kFrexp:
      return b.Call(helpers.Get(inst.op, type, [&] { return MakeFrexp(m, x.type(), type, fxc); }),
                    {x});
    case Op::kLdexp:
      return b.Call(helpers.Get(inst.op, type, [&] { return MakeLdexp(m, type); }), inst.args());
    case Op::kQuantizeToF16:
      return Call(Intrinsic::kF16ToF32, Scalar::kF32, Call(Intrinsic::kF32ToF16, Scalar::kU32, x));
    case Op::kPack2x16Float:
      return JoinHalves(Call(Intrinsic::kF32ToF16, Scalar::kU32, x));
    case Op::kUnpack2x16Float:
      return Call(Intrinsic::kF16ToF32, Scalar::kF32, SplitHalves(x));
    case Op::kDot4I8Packed:
      return b.Intrinsic(Intrinsic::kDot4AddI8, type, {x, inst.arg(1), m.Zero(type)});
    case Op::kDot4U8Packed:
      return b.Intrinsic(Intrinsic::kDot4AddU8, type, {x, inst.arg(1), m.Zero(type)});
    case Op::kCountOneBits:
    case Op::kFirstTrailingBit:
    case Op::kReverseBits:
    case Op::kSubgroupAnd:
    case Op::kSubgroupOr:
    case Op::kSubgroupXor:
      return AsUnsigned(call, inst.op, x);
    case Op::kSubgroupShuffleDown:
      return ShuffleRelative(x, Op::kAdd, inst.arg(1));
    case Op::kSubgroupShuffleUp:
      return ShuffleRelative(x, Op::kSubtract, inst.arg(1));
    case Op::kSubgroupShuffleXor:
      return ShuffleRelative(x, Op::kXor, inst.arg(1));
    default:
      return call;
  }
}

}  // namespace woad::hlsl
