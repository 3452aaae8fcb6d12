#include "wgsl/writer/raise/sampling.h"

#include <array>

#include "raise/direct_variable_access.h"
#include "raise/internal_values.h"
#include "raise/texture_kinds.h"
#include "wgsl/writer/raise/level_of_detail.h"

namespace woad::wgsl {

using namespace ir;

namespace {

using Kind = InternalValue::Kind;

enum AddressMode : uint8_t { kClampToEdge, kRepeat, kMirrorRepeat };

Value EmitWgslCall(Builder& b, Op op, const TextureCall& call, const Inst& original) {
  return b.Emit(op, original.type, TextureCall::Arguments(call).list(), 0, original.flags);
}

// Texel coordinates within `size`, under the AddressMode of each component.
Term Wrap(Term texel, Term size, Term modes) {
  const Term period = size * 2;
  const Term phase = (texel % period + period) % period;
  const Term clamped = Clamp(texel, 0, size - 1);
  const Term repeated = phase % size;
  const Term mirrored = Min(phase, period - 1 - phase);
  const Term unmirrored = Select(clamped, repeated, modes == int{kRepeat});
  return Select(unmirrored, mirrored, modes == int{kMirrorRepeat});
}

class Sampling {
 public:
  explicit Sampling(raise::Context& context) : context_(context), m_(context.m) {}

  Value Visit(Builder& b, Value value) {
    const Inst inst = m_[value];
    if (!ListsRoles(inst) && !inst.Is(Op::kTextureQueryLevel)) return value;
    TextureCall call(m_, inst);
    const Type texture = m_.TypeOf(call.texture);
    if (inst.Is(Op::kTextureQueryLevel)) return QueryLevel(b, call);
    if (inst.Is(Op::kTextureGather)) return EmitWgslCall(b, inst.op, call, inst);
    if (call.sampler && IsInteger(texture.scalar)) {
      if (!IsCube(texture.dim)) return SampleIntegers(b, call, inst);
      return Refuse(inst, "sample a cube of integers; use textureGather, or a 2D array");
    }
    if (call.offset && !IsImmediateOffset(m_, call.offset))
      return Refuse(inst, "sample with an offset outside -8 to 7; add it to the coordinates");
    if (call.depth_ref && call.level == m_.F32(0)) call.level = {};
    const bool chooses_level = call.level || call.bias || call.ddx;
    if (call.depth_ref && chooses_level) {
      return Refuse(inst,
                    "compare with a bias, a gradient or a level other than 0; bind a view "
                    "whose first level is the one to compare with");
    }
    if (!call.sampler || !texture.IsDepth() || !chooses_level)
      return EmitWgslCall(b, inst.op, call, inst);
    call.level = Max(NearestLevel(LevelOfDetail(b, call)), 0).To(Scalar::kI32);
    call.bias = call.ddx = call.ddy = {};
    return EmitWgslCall(b, Op::kTextureSampleLevel, call, inst);
  }

 private:
  Value Refuse(const Inst& inst, std::string_view what) {
    context_.diagnostics.Error(inst.source, "WGSL cannot ", what);
    return m_.Zero(inst.type);
  }

  Term OfSampler(Builder& b, const TextureCall& call, Kind kind) {
    return {b, LoadInternalValue(context_, b, kind, raise::ResourceOf(m_, call.sampler))};
  }

  // Within the sampler's range, and then within the texture's.
  Term ClampLevel(Term level, const TextureCall& call) {
    Builder& b = level.builder();
    const Term least = OfSampler(b, call, Kind::kMinLevel);
    const Term allowed = Clamp(level, least, OfSampler(b, call, Kind::kMaxLevel));
    const Term count(b, b.Apply(Op::kTextureNumLevels, {call.texture}));
    return Min(allowed, (count - 1).To(Scalar::kF32));
  }

  Value QueryLevel(Builder& b, const TextureCall& call) {
    const Term anisotropy = OfSampler(b, call, Kind::kSamplerModes) >> 24;
    const Term level = LevelOfDetail(b, call, Max(anisotropy, 1).To(Scalar::kF32));
    const Term clamped = ClampLevel(level, call);
    const Term nearest = NearestLevel(clamped);
    return b.Construct(VectorOf(Scalar::kF32, 2),
                       {Select(clamped, nearest, anisotropy == 0), level});
  }

  // Vulkan filters no integers.
  Value SampleIntegers(Builder& b, const TextureCall& call, const Inst& inst) {
    TextureCall load;
    load.texture = call.texture;
    load.level = NearestLevel(ClampLevel(LevelOfDetail(b, call), call)).To(Scalar::kI32);
    const Term size(b, b.Apply(Op::kTextureDimensions, {call.texture, load.level}));
    Term texel = (Term(b, call.coords) * size.To(Scalar::kF32)).Apply(Op::kFloor).To(Scalar::kI32);
    if (call.offset) texel = texel + call.offset;
    const std::array<Value, 3> shifts = {m_.U32(0), m_.U32(8), m_.U32(16)};
    const Value to_bytes = m_.Composite(size.type(), std::span(shifts).first(size.width()));
    const Term modes = OfSampler(b, call, Kind::kSamplerModes).Splat(size.width());
    const Term each_mode = (modes >> to_bytes) & 0xFF;
    load.coords = Wrap(texel, size.To(Scalar::kI32), each_mode);
    if (call.layer) {
      const Term count(b, b.Apply(Op::kTextureNumLayers, {call.texture}));
      const Term last = (count - 1).To(m_.TypeOf(call.layer).scalar);
      load.layer = Clamp(Term(b, call.layer), 0, last);
    }
    return EmitWgslCall(b, Op::kTextureLoad, load, inst);
  }

  raise::Context& context_;
  Module& m_;
};

}  // namespace

void RaiseSampling(raise::Context& context) {
  Module& m = context.m;
  if (!m.may_list_roles && !m.MayHold(Op::kTextureQueryLevel)) return;
  raise::UseDirectVariableAccess(context, {AddressSpace::kHandle});
  if (context.failed()) return;
  Sampling sampling(context);
  Rewrite(m, [&](Builder& b, Value value) {
    Value built{m.value_bound()};
    const Value result = sampling.Visit(b, value);
    // A call's derivatives are as exempt from the uniformity rules as it was.
    for (; built.index < m.value_bound(); ++built.index) {
      if (Has(m[built].op, kIsDerivative)) m[built].flags |= m[value].flags & kUniformityOff;
    }
    return result;
  });
}

}  // namespace woad::wgsl
