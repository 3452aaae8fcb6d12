#include "glsl/raise/textures.h"

#include <array>
#include <utility>

#include "glsl/intrinsics.h"
#include "glsl/raise/flags.h"
#include "glsl/raise/stage_io.h"
#include "glsl/version.h"
#include "ir/texture_call.h"
#include "raise/gather_footprint.h"
#include "raise/parts.h"
#include "raise/texture_operands.h"

namespace woad::glsl {

using namespace ir;

namespace {

class TextureRule {
 public:
  TextureRule(raise::Context& context, FunctionId entry_point, CombinedSamplers& samplers,
              Builder& builder, Value value)
      : context_(context),
        version_(VersionOf(context.options)),
        entry_point_(entry_point),
        samplers_(samplers),
        b_(builder),
        m_(builder.m),
        inst_(m_[value]),
        call_(m_, inst_),
        texture_(m_.TypeOf(call_.texture)) {}

  Value Apply() {
    switch (inst_.op) {
      case Op::kTextureDimensions:
      case Op::kTextureNumLayers:
        return Size();
      case Op::kTextureNumLevels:
        return Count(Intrinsic::kTextureQueryLevels);
      case Op::kTextureNumSamples:
        return Count(is_image_ ? Intrinsic::kImageSamples : Intrinsic::kTextureSamples);
      case Op::kTextureQueryLevel:
        return Call(Intrinsic::kTextureQueryLod, inst_.type, {Combined(), call_.coords});
      case Op::kTextureLoad:
        return texture_.dim == TextureDim::kSubpass ? LoadAttachment() : AccessTexel();
      case Op::kTextureStore:
      case Op::kTexelPointer:
        return AccessTexel();
      case Op::kTextureGather:
      case Op::kTextureGatherCompare:
        return version_.has_gathers ? Gather() : GatherBySampling();
      default:
        return Sample(inst_.Is(Op::kTextureSampleCompareLevel));
    }
  }

 private:
  Value Call(Intrinsic function, TypeId type, const raise::OperandList& args) {
    const Value call = b_.Intrinsic(function, type, args, inst_.effects());
    m_[call].flags |= overload_flags_;
    return call;
  }

  // A sparse function gives its texel through a parameter, which comes just before `optional`.
  Value Read(Intrinsic function, raise::OperandList args, Value optional = {},
             bool is_one_comparison = false) {
    const bool is_sparse = m_[inst_.type].Is(TypeKind::kStruct);
    const TypeId type = VectorOf(texture_.scalar, is_one_comparison ? 1 : 4);
    const Value variable = is_sparse ? raise::UninitializedVar(b_, "texel", type) : Value{};
    args.Add(variable);
    args.Add(optional);
    if (is_sparse) overload_flags_ |= kIntrinsicWrites;
    const Value result =
        is_sparse ? Call(*InfoOf(function).sparse, kI32, args) : Call(function, type, args);
    Value texel = is_sparse ? b_.Load(variable) : result;
    // GLSL gives four components for a depth texture that is not compared.
    if ((is_sparse ? m_.types.Part(inst_.type, 0) : inst_.type) == kF32 && !is_one_comparison) {
      texel = b_.Access(texel, 0);
    }
    return is_sparse ? b_.Construct(inst_.type, {texel, result}) : texel;
  }

  Value Signed(Value value) { return raise::ConvertInteger(b_, value, Scalar::kI32); }
  Value Float(Value value) { return raise::ConvertInteger(b_, value, Scalar::kF32); }

  // Of an offset or a gradient. A constant stays one.
  Value WithRow(Value x) {
    if (!x || !adds_row_) return x;
    const std::array<Value, 2> parts = {x, m_.Zero(m_[x].type)};
    const TypeId type = VectorOf(m_.TypeOf(x).scalar, 2);
    return m_.IsConstant(x) ? m_.Composite(type, parts) : b_.Construct(type, parts);
  }

  Value SampleCoordinates(Value depth_ref = {}) {
    // A 1D shadow sampler ignores the second of its three coordinates.
    const bool has_row = adds_row_ || (depth_ref && dim_ == TextureDim::k1D);
    return raise::JoinCoordinates(
        b_, Scalar::kF32, {call_.coords, has_row ? m_.F32(0.5F) : Value{}, call_.layer, depth_ref});
  }

  Value Combined(Access access = Access::kRead) {
    return samplers_.Load(b_, call_.texture, call_.sampler, access);
  }

  Value Size() {
    const Value texture = samplers_.LoadAny(b_, call_.texture);
    const bool has_levels = !is_image_ && !texture_.IsMultisampled() && dim_ != TextureDim::kBuffer;
    const Value level = call_.level ? Signed(call_.level) : has_levels ? m_.I32(0) : Value{};
    const Value size =
        Call(is_image_ ? Intrinsic::kImageSize : Intrinsic::kTextureSize,
             VectorOf(Scalar::kI32, SizeCount(dim_) + (IsArrayed(dim_) ? 1 : 0)), {texture, level});
    const TextureDim dim = inst_.Is(Op::kTextureNumLayers) ? dim_ : texture_.dim;
    return b_.Convert(raise::ExtractQueryResult(b_, inst_.op, dim, size), Scalar::kU32);
  }

  Value Count(Intrinsic function) {
    return b_.Convert(Call(function, kI32, {samplers_.LoadAny(b_, call_.texture)}), Scalar::kU32);
  }

  Value LoadAttachment() {
    const Value texture = Combined();
    const Value sample = Signed(call_.sample_index);
    if (version_.is_vulkan) return Read(Intrinsic::kSubpassLoad, {texture, sample});
    const Term position(b_, LoadBuiltin(b_, entry_point_, BuiltinValue::kPosition));
    const Value pixel = position.Swizzle({0, 1}).To(Scalar::kI32);
    return Read(Intrinsic::kTexelFetch, {texture, pixel, sample ? sample : m_.I32(0)});
  }

  Value AccessTexel() {
    const bool is_load = inst_.Is(Op::kTextureLoad);
    const Value texture = Combined(is_load       ? Access::kRead
                                   : call_.value ? Access::kWrite
                                                 : Access::kReadWrite);
    const Value coords = raise::JoinCoordinates(
        b_, Scalar::kI32, {call_.coords, adds_row_ ? m_.I32(0) : Value{}, call_.layer});
    const raise::OperandList args = {
        texture, coords, Signed(call_.level ? call_.level : call_.sample_index), call_.value};
    if (is_load) return Read(is_image_ ? Intrinsic::kImageLoad : Intrinsic::kTexelFetch, args);
    if (!call_.value) return Call(Intrinsic::kTexelAddress, inst_.type, args);
    Call(Intrinsic::kImageStore, kVoid, args);
    return {};
  }

  Value Gather() {
    Intrinsic function = call_.offset ? Intrinsic::kTextureGatherOffset : Intrinsic::kTextureGather;
    if (m_.TypeOf(call_.offset).Is(TypeKind::kArray)) function = Intrinsic::kTextureGatherOffsets;
    const raise::OperandList args = {Combined(), SampleCoordinates(), call_.depth_ref,
                                     call_.offset};
    const Value component = Signed(call_.component);
    if (function == Intrinsic::kTextureGatherOffsets ||
        (call_.offset && !m_.IsConstant(call_.offset))) {
      overload_flags_ = kNeedsGpuShader5;
    }
    return Read(function, args, component);
  }

  Value GatherBySampling() {
    Term size(b_, Call(Intrinsic::kTextureSize, VectorOf(Scalar::kI32, call_.layer ? 3 : 2),
                       {Combined(), m_.I32(0)}));
    if (call_.layer) size = size.Swizzle({0, 1});
    std::array<Value, 4> texels = raise::GatherFootprint(
        Term(b_, call_.coords), size.To(Scalar::kF32), std::exchange(call_.offset, {}));
    const auto component =
        static_cast<uint32_t>(call_.component ? m_[call_.component].constant_bits : 0);
    call_.level = m_.F32(0);
    for (Value& texel : texels) {
      call_.coords = texel;
      texel = Sample(true);
      if (!call_.depth_ref) texel = b_.Access(texel, component);
    }
    return b_.Construct(inst_.type, texels);
  }

  bool HasDerivatives() const {
    const Function& entry_point = m_[entry_point_];
    return entry_point.stage == Stage::kFragment ||
           entry_point.modes.Has(ExecutionMode::kDerivativeGroupQuads) ||
           entry_point.modes.Has(ExecutionMode::kDerivativeGroupLinear);
  }

  // Shadow samplers of cubes and 2D arrays lack overloads. This changes `call` to one that exists.
  void FitShadowOverloads(TextureCall& call, bool is_explicit) {
    const bool is_base_level = is_explicit && !call.ddx && (!call.level || call.level == m_.F32(0));
    const bool is_cube_array = dim_ == TextureDim::kCubeArray;
    const bool is_array = is_cube_array || dim_ == TextureDim::k2DArray;
    if (is_base_level) call.level = m_.F32(0);
    if (!is_array && dim_ != TextureDim::kCube) return;
    if (is_base_level && !is_cube_array) {
      call.level = {};
      call.ddx = call.ddy = m_.Zero(m_[call.coords].type);
    } else if (is_base_level && !HasDerivatives()) {
      // There `texture` samples the base level.
      call.level = {};
    } else if (!is_explicit && !call.bias && call.offset && !version_.has_shadow_array_offsets) {
      call.ddx = b_.Apply(Op::kDpdx, {call.coords});
      call.ddy = b_.Apply(Op::kDpdy, {call.coords});
    }
    if (call.level || (call.bias && is_array)) overload_flags_ = kNeedsShadowLod;
    const bool is_plain = !call.min_level && inst_.type == kF32;
    if ((call.ddx && is_cube_array) || (overload_flags_ != 0 && !is_plain)) {
      context_.diagnostics.Error(inst_.source, "GLSL has no function that compares a depth ",
                                 Spelling(texture_.dim), " texture with the operands of this '",
                                 Info(inst_.op).spelling, "'; write SPIR-V");
    }
  }

  static Intrinsic SamplingFunction(const TextureCall& call) {
    using enum Intrinsic;
    if (call.level) return call.offset ? kTextureLodOffset : kTextureLod;
    if (call.ddx && call.min_level)
      return call.offset ? kTextureGradOffsetClamp : kTextureGradClamp;
    if (call.ddx) return call.offset ? kTextureGradOffset : kTextureGrad;
    if (call.min_level) return call.offset ? kTextureOffsetClamp : kTextureClamp;
    return call.offset ? kTextureOffset : kTexture;
  }

  Value Sample(bool compares_at_a_level) {
    const Value texture = Combined();
    // Four coordinates leave no room for the reference.
    const bool is_apart = dim_ == TextureDim::kCubeArray;
    const Value coords = SampleCoordinates(is_apart ? Value{} : call_.depth_ref);
    TextureCall call = call_;
    if (call.depth_ref) FitShadowOverloads(call, compares_at_a_level);
    return Read(SamplingFunction(call),
                {texture, coords, is_apart ? call.depth_ref : Value{}, Float(call.level),
                 WithRow(call.ddx), WithRow(call.ddy), WithRow(call.offset), call.min_level},
                call.bias, static_cast<bool>(call.depth_ref));
  }

  raise::Context& context_;
  const Version& version_;
  const FunctionId entry_point_;
  CombinedSamplers& samplers_;
  Builder& b_;
  Module& m_;
  const Inst inst_;
  TextureCall call_;
  const Type texture_;
  const bool is_image_ = texture_.IsStorageTexture();
  const TextureDim dim_ = DeclaredDim(texture_.dim, version_);
  // The texture is 1D, and is declared as a 2D one with one row.
  const bool adds_row_ = CoordinateCount(dim_) != CoordinateCount(texture_.dim);
  // For the next call.
  uint16_t overload_flags_ = 0;
};

}  // namespace

Value RaiseTextureBuiltin(raise::Context& context, FunctionId entry_point,
                          CombinedSamplers& samplers, Builder& b, Value value) {
  return TextureRule(context, entry_point, samplers, b, value).Apply();
}

}  // namespace woad::glsl
