#include "msl/raise/builtins.h"

#include <algorithm>
#include <numbers>

#include "ir/formula.h"
#include "ir/texture_call.h"
#include "msl/intrinsics.h"
#include "msl/raise/inputs.h"
#include "raise/nested_extremes.h"
#include "raise/parts.h"

namespace woad::msl {

using namespace ir;

namespace {

// Metal takes a cube's face and then its layer, where others take a layer and then a level.
void SplitFaces(Builder& b, TextureCall& call, bool is_arrayed) {
  const Term slice(b, raise::AsU32(b, raise::AccessOrFold(b, call.coords, 2)));
  call.layer = is_arrayed ? slice % 6 : slice;
  if (is_arrayed) call.level = slice / 6;
}

// Afterwards the printer can write each operand as it is, or in a conversion.
Value RaiseTextureCall(Builder& b, Value value) {
  Module& m = b.m;
  const Inst inst = m[value];
  TextureCall call(m, inst);
  const Type texture = m.TypeOf(call.texture);
  if (inst.Is(Op::kTextureQueryLevel)) {
    const auto level = [&](Intrinsic how) {
      return b.Intrinsic(how, kF32, inst.args(), kConvergent);
    };
    return b.Construct(inst.type,
                       {level(Intrinsic::kClampedLevel), level(Intrinsic::kUnclampedLevel)});
  }
  const bool is_1d = texture.dim == TextureDim::k1D;
  // Metal would answer 0.
  if (is_1d && inst.Is(Op::kTextureNumLevels)) return m.U32(1);
  const bool has_faces = IsCube(texture.dim) && call.coords && !call.sampler;
  // Metal takes the layer as unsigned, so a negative one would be clamped to the last.
  const bool has_signed_layer = call.sampler && call.layer && m[call.layer].type == kI32;
  // Metal's have one level, so the printer leaves it out.
  if (is_1d && call.level) call.level = m.Zero(m[call.level].type);
  if (has_faces) SplitFaces(b, call, IsArrayed(texture.dim));
  if (has_signed_layer) {
    call.layer = m.IsConstant(call.layer)
                     ? m.I32(static_cast<int32_t>(std::max<int64_t>(m[call.layer].number().i(), 0)))
                     : Value(Max(Term(b, call.layer), 0));
  }
  if (is_1d || has_faces || has_signed_layer) call.Update(m, value);
  if (!call.value || texture.access != Access::kReadWrite) return value;
  // Without a fence, the invocation's own later reads may miss the write.
  b.Clone(value);
  return b.Intrinsic(Intrinsic::kTextureFence, kVoid, {call.texture}, kReads | kWrites);
}

// Metal counts the stride in the matrix's own scalars.
Value TransferMatrix(Builder& b, Intrinsic how, const Inst& inst, Value matrix, Scalar scalar) {
  Module& m = b.m;
  const Type array = m.TypeOf(inst.arg(0));
  const Value first = b.Intrinsic(Intrinsic::kComponent,
                                  m.types.Pointer(array.space, ScalarOf(scalar), array.access),
                                  {b.Access(inst.arg(0), inst.arg(1)), m.U32(0)});
  Term stride(b, raise::AsU32(b, inst.arg(2)));
  const uint32_t bytes = m[array.element].stride;
  if (bytes != ByteWidth(scalar)) stride = stride * bytes / ByteWidth(scalar);
  return b.Intrinsic(how, kVoid, {matrix, first, stride, inst.arg(3)},
                     kReads | kWrites | kConvergent);
}

// Metal gives the result through a reference.
Value RaiseMatrixOperation(Builder& b, Value value) {
  const Inst inst = b.m[value];
  if (inst.Is(Op::kCooperativeStore))
    return TransferMatrix(b, Intrinsic::kSimdgroupStore, inst, inst.arg(4),
                          b.m.TypeOf(inst.arg(4)).scalar);
  const Value result = raise::UninitializedVar(b, "tile", inst.type);
  if (inst.Is(Op::kCooperativeLoad)) {
    TransferMatrix(b, Intrinsic::kSimdgroupLoad, inst, result, b.m[inst.type].scalar);
  } else {
    b.Intrinsic(Intrinsic::kSimdgroupMultiplyAdd, kVoid,
                {result, inst.arg(0), inst.arg(1), inst.arg(2)}, kWrites | kConvergent);
  }
  return b.Load(result);
}

Value Frexp(Builder& b, Term x, TypeId result) {
  const Value exponent = b.Var("exponent", WithScalar(x.type(), Scalar::kI32));
  const Value fraction = b.Intrinsic(Intrinsic::kFrexp, x.type(), {x, exponent}, kWrites);
  return b.Construct(result, {fraction, b.Load(exponent)});
}

// A texture's works on whole texels.
Value CompareExchange(Builder& b, const Inst& call) {
  const bool is_texel = b.m.TypeOf(call.arg(0)).space == AddressSpace::kTexel;
  const Value expected = b.Splat(call.arg(1), is_texel ? 4 : 1);
  const Value old_value = b.Var("old_value", b.m[expected].type, expected);
  const Value exchanged = b.Intrinsic(Intrinsic::kCompareExchange, kBool,
                                      {call.arg(0), old_value, call.arg(2)}, kReads | kWrites);
  return b.Construct(call.type, {b.Load(is_texel ? b.Access(old_value, 0) : old_value), exchanged});
}

// Metal passes no more than 32 bits of a component between invocations.
Value ShuffleHalves(Builder& b, Value shuffle, Value x) {
  const Inst inst = b.m[shuffle];
  const TypeId type = b.m[x].type;
  if (b.m[type].Is(TypeKind::kVector)) {
    return raise::BuildFromParts(b, type, {}, [&](Value index, TypeId /*part*/) {
      return ShuffleHalves(b, shuffle, b.Access(x, index));
    });
  }
  const std::span<Value> args = b.m.arena.Copy<Value>(inst.args());
  args[0] = b.Bitcast(x, VectorOf(Scalar::kU32, 2));
  return b.Bitcast(b.Emit(inst.op, b.m[args[0]].type, std::span<const Value>(args)), type);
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
  if (Has(inst.op, kReadsOneInvocation) && ByteWidth(scalar) == 8) return ShuffleHalves(b, call, x);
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
      return IsInteger(scalar) ? Clamp(x, -1, 1) : call;
    case Op::kClamp:
      return IsFloat(scalar) ? Min(Max(x, inst.arg(1)), inst.arg(2)) : call;
    case Op::kSubgroupBallot:
      return b.Intrinsic(Intrinsic::kBallot, inst.type,
                         {x, b.Load(BuiltinInput(m, BuiltinValue::kSubgroupSize))}, kConvergent);
    case Op::kSubgroupMin:
    case Op::kSubgroupMax:
      return raise::CollapseSubgroupExtremes(m, call);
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
    case Op::kAtomicMin:
    case Op::kAtomicMax:
      if (scalar != Scalar::kU64) return call;
      // CheckLimits has seen that the shader ignores the result.
      b.Intrinsic(inst.Is(Op::kAtomicMin) ? Intrinsic::kAtomicMin : Intrinsic::kAtomicMax, kVoid,
                  inst.args(), kReads | kWrites);
      return m.Zero(inst.type);
    case Op::kCooperativeLoad:
    case Op::kCooperativeStore:
    case Op::kCooperativeMultiplyAdd:
      return RaiseMatrixOperation(b, call);
    default:
      return call;
  }
}

}  // namespace woad::msl
