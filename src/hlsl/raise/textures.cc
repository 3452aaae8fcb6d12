#include "hlsl/raise/textures.h"

#include "hlsl/intrinsics.h"
#include "hlsl/target.h"
#include "ir/texture_call.h"
#include "raise/parts.h"

namespace woad::hlsl {

using namespace ir;
using raise::ConvertInteger;

namespace {

// Operands, of which those that are none are left out.
class Present {
 public:
  Present(std::initializer_list<Value> values) {
    for (const Value value : values) {
      if (value) Add(value);
    }
  }

  void Add(Value value) { values_[count_++] = value; }
  std::span<Value> list() { return std::span(values_).first(count_); }

 private:
  std::array<Value, 8> values_;
  size_t count_ = 0;
};

// One vector of `scalar` from all the parts.
Value Join(Builder& b, Scalar scalar, Present parts) {
  uint32_t width = 0;
  for (Value& part : parts.list()) {
    part = ConvertInteger(b, part, scalar);
    width += b.m.TypeOf(part).width;
  }
  if (parts.list().size() == 1) return parts.list()[0];
  return b.Construct(VectorOf(scalar, width), parts.list());
}

// GetDimensions gives the size, then the layers if arrayed, then the levels or samples. It counts
// the levels only if it is given one.
FunctionId MakeQuery(Module& m, const Inst& inst, TypeId texture_type) {
  const Type type = m[texture_type];
  const std::string_view name = inst.Is(Op::kTextureDimensions)  ? "texture_size"
                                : inst.Is(Op::kTextureNumLayers) ? "texture_layers"
                                : inst.Is(Op::kTextureNumLevels) ? "texture_levels"
                                                                 : "texture_samples";
  raise::HelperFunction f(m, name, inst.type);
  const Value texture = f.Param("image", texture_type);
  Value level;
  if (inst.arg_count == 2) level = f.Param("level", kU32);
  if (inst.Is(Op::kTextureNumLevels)) level = m.U32(0);

  const uint32_t sizes = SizeCount(type.dim);
  const uint32_t count = sizes + IsArrayed(type.dim) + (level || type.IsMultisampled());
  const Value variable = raise::UninitializedVar(f.b, "info", VectorOf(Scalar::kU32, count));
  Present args = {texture, level};
  for (uint32_t i = 0; i < count; ++i) args.Add(count == 1 ? variable : f.b.Access(variable, i));
  f.b.Intrinsic(Intrinsic::kGetDimensions, kVoid, args.list(), kWrites);

  Value result = f.b.Load(variable);
  if (!inst.Is(Op::kTextureDimensions)) {
    result = f.b.Access(result, inst.Is(Op::kTextureNumLayers) ? sizes : count - 1);
  } else if (count != sizes) {
    result = sizes == 1   ? f.b.Access(result, 0U)
             : sizes == 2 ? f.b.Swizzle(result, {0, 1})
                          : f.b.Swizzle(result, {0, 1, 2});
  }
  f.b.Return(result);
  return f.id;
}

Value Query(Builder& b, const Inst& inst, raise::HelperCache& helpers) {
  const TypeId type = b.m[inst.arg(0)].type;
  const FunctionId helper =
      helpers.Get(inst.op, type, inst.arg_count, [&] { return MakeQuery(b.m, inst, type); });
  if (inst.arg_count == 1) return b.Call(helper, {inst.arg(0)});
  return b.Call(helper, {inst.arg(0), ConvertInteger(b, inst.arg(1), Scalar::kU32)});
}

Value Load(Builder& b, const Inst& inst, const TextureCall& call) {
  const Type type = b.m.TypeOf(call.texture);
  if (type.texture != TextureKind::kStorage) {
    const Value place = Join(b, Scalar::kI32, {call.coords, call.layer, call.level});
    Present args = {call.texture, place, ConvertInteger(b, call.sample_index, Scalar::kI32)};
    return b.Intrinsic(Intrinsic::kLoad, inst.type, args.list());
  }
  const Value place = Join(b, Scalar::kU32, {call.coords, call.layer});
  if (!HasScalarTexel(type)) {
    return b.Intrinsic(Intrinsic::kGetTexel, inst.type, {call.texture, place}, kReads);
  }
  const TypeId channel = ScalarOf(type.scalar);
  const Value red = b.Intrinsic(Intrinsic::kGetTexel, channel, {call.texture, place}, kReads);
  const Value zero = b.m.Zero(channel);
  return b.Construct(inst.type, {red, zero, zero, b.m.Splat(channel, 1)});
}

void Store(Builder& b, const TextureCall& call) {
  const Value place = Join(b, Scalar::kU32, {call.coords, call.layer});
  const bool scalar = HasScalarTexel(b.m.TypeOf(call.texture));
  const Value texel = scalar ? b.Access(call.value, 0U) : call.value;
  b.Intrinsic(Intrinsic::kSetTexel, kVoid, {call.texture, place, texel}, kWrites);
}

Intrinsic SamplingMethod(const Module& m, Op op, Value component) {
  // clang-format off
  switch (op) {
    case Op::kTextureSample:             return Intrinsic::kSample;
    case Op::kTextureSampleBias:         return Intrinsic::kSampleBias;
    case Op::kTextureSampleCompare:      return Intrinsic::kSampleCmp;
    case Op::kTextureSampleCompareLevel: return Intrinsic::kSampleCmpLevelZero;
    case Op::kTextureSampleGrad:         return Intrinsic::kSampleGrad;
    case Op::kTextureSampleLevel:        return Intrinsic::kSampleLevel;
    case Op::kTextureGatherCompare:      return Intrinsic::kGatherCmp;
    default: return After(Intrinsic::kGather, component ? m[component].constant_bits & 3 : 0);
  }
  // clang-format on
}

Value Sample(Builder& b, const Inst& inst, const TextureCall& call) {
  const Value coords = Join(b, Scalar::kF32, {call.coords, call.layer});
  const Value level = ConvertInteger(b, call.level, Scalar::kF32);
  Present args = {call.texture,   call.sampler, coords,   level,      call.bias,
                  call.depth_ref, call.ddx,     call.ddy, call.offset};
  return b.Intrinsic(SamplingMethod(b.m, inst.op, call.component), inst.type, args.list(),
                     inst.effects());
}

}  // namespace

Value RaiseTextureCall(Builder& b, Value value, raise::HelperCache& helpers) {
  const Inst inst = b.m[value];
  if (Has(inst.op, kIsQuery)) return Query(b, inst, helpers);
  const TextureCall call(b.m, inst);
  if (inst.Is(Op::kTextureLoad)) return Load(b, inst, call);
  if (!inst.Is(Op::kTextureStore)) return Sample(b, inst, call);
  Store(b, call);
  return {};
}

}  // namespace woad::hlsl
