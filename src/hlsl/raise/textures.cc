#include "hlsl/raise/textures.h"

#include <algorithm>
#include <array>

#include "hlsl/intrinsics.h"
#include "hlsl/refusals.h"
#include "hlsl/target.h"
#include "ir/texture_call.h"
#include "raise/parts.h"
#include "raise/texture_operands.h"

namespace woad::hlsl {

using namespace ir;
using raise::ConvertInteger;
using raise::JoinCoordinates;
using raise::OperandList;

namespace {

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

  const uint32_t count =
      SizeCount(type.dim) + IsArrayed(type.dim) + (level || type.IsMultisampled());
  const Value variable = raise::UninitializedVar(f.b, "info", VectorOf(Scalar::kU32, count));
  OperandList args = {texture, level};
  for (uint32_t i = 0; i < count; ++i) args.Add(count == 1 ? variable : f.b.Access(variable, i));
  f.b.Intrinsic(Intrinsic::kGetDimensions, kVoid, args, kWrites);

  f.b.Return(raise::ExtractQueryResult(f.b, inst.op, type.dim, f.b.Load(variable)));
  return f.id;
}

Value Query(Builder& b, const Inst& inst, raise::HelperCache& helpers) {
  const TypeId type = b.m[inst.arg(0)].type;
  const FunctionId helper =
      helpers.Get(inst.op, type, inst.arg_count, [&] { return MakeQuery(b.m, inst, type); });
  if (inst.arg_count == 1) return b.Call(helper, {inst.arg(0)});
  return b.Call(helper, {inst.arg(0), ConvertInteger(b, inst.arg(1), Scalar::kU32)});
}

bool IsZero(const Module& m, Value value) {
  if (!value || !m.IsConstant(value)) return !value;
  for (uint32_t lane = 0; lane < m.TypeOf(value).width; ++lane) {
    if (m.Lane(value, lane).f() != 0) return false;
  }
  return true;
}

// One call that reads or writes texels.
class TexelAccess {
 public:
  TexelAccess(raise::Context& context, Builder& b, const Inst& inst)
      : context_(context),
        b_(b),
        m_(b.m),
        inst_(inst),
        call_(m_, inst),
        texture_(m_.TypeOf(call_.texture)),
        is_sparse_(m_[inst.type].Is(TypeKind::kStruct)),
        texel_type_(is_sparse_ ? m_.types.Part(inst.type, 0) : inst.type) {}

  Value Raise() {
    if (inst_.Is(Op::kTextureStore) || inst_.Is(Op::kTexelPointer)) return Subscript(texel_type_);
    if (inst_.Is(Op::kTextureQueryLevel)) return QueryLevel();
    const Value texel = inst_.Is(Op::kTextureLoad) ? Load() : Sample();
    return is_sparse_ ? b_.Construct(inst_.type, {texel, b_.Convert(resident_, Scalar::kI32)})
                      : texel;
  }

 private:
  // Operands that are none are left out. A sparse call ends in its status.
  Value Method(Intrinsic method, TypeId type, std::initializer_list<Value> operands) {
    std::array<Value, 10> args = {call_.texture};
    auto* end = std::remove_copy(operands.begin(), operands.end(), args.data() + 1, Value{});
    const uint32_t reads = texture_.IsStorageTexture() ? uint32_t{kReads} : 0;
    const uint32_t effects = (inst_.effects() & kConvergent) | reads;
    if (!is_sparse_) return b_.Intrinsic(method, type, Values(args.data(), end), effects);
    const Value status = *end++ = raise::UninitializedVar(b_, "status", kU32);
    const Value texel = b_.Intrinsic(method, type, Values(args.data(), end), effects | kWrites);
    const Value mapped = b_.Intrinsic(Intrinsic::kIsFullyMapped, kBool, {b_.Load(status)});
    resident_ = resident_ ? b_.Apply(Op::kAnd, {resident_, mapped}) : mapped;
    return texel;
  }

  // It cannot be left out before a later operand.
  Value Offset() const {
    const bool takes_one = !IsCube(texture_.dim) && texture_.dim != TextureDim::kBuffer;
    if (call_.offset || !takes_one || (!is_sparse_ && !call_.min_level)) return call_.offset;
    return m_.Zero(VectorOf(Scalar::kI32, CoordinateCount(texture_.dim)));
  }

  // Loads, stores or points to a texel of a storage texture.
  Value Subscript(TypeId type) {
    using enum Intrinsic;
    const Value coords = JoinCoordinates(b_, Scalar::kU32, {call_.coords, call_.layer});
    const Value sample = ConvertInteger(b_, call_.sample_index, Scalar::kU32);
    if (!call_.value) {
      return b_.Intrinsic(sample ? kGetSample : kGetTexel, type,
                          OperandList{call_.texture, sample, coords}, inst_.effects());
    }
    const Value texel = HasScalarTexel(texture_) ? b_.Access(call_.value, 0U) : call_.value;
    b_.Intrinsic(sample ? kSetSample : kSetTexel, kVoid,
                 OperandList{call_.texture, sample, coords, texel}, kWrites);
    return {};
  }

  Value Load() {
    const bool widens = HasScalarTexel(texture_) && !texture_.IsDepth();
    const TypeId type = widens ? ScalarOf(texture_.scalar) : texel_type_;
    const Value texel = texture_.IsStorageTexture() && !is_sparse_ ? Subscript(type) : Fetch(type);
    if (!widens) return texel;
    const Value zero = m_.Zero(type);
    return b_.Construct(texel_type_, {texel, zero, zero, m_.Splat(type, 1)});
  }

  // A read-only storage texture is declared as a sampled one, and so has levels and offsets.
  Value Fetch(TypeId type) {
    const bool writable = IsWritable(texture_.access);
    const bool has_levels =
        !writable && !texture_.IsMultisampled() && texture_.dim != TextureDim::kBuffer;
    const Value level = call_.level || !has_levels ? call_.level : m_.I32(0);
    const Value coords = JoinCoordinates(b_, Scalar::kI32, {call_.coords, call_.layer, level});
    const Value sample = ConvertInteger(b_, call_.sample_index, Scalar::kI32);
    return Method(Intrinsic::kLoad, type, {coords, sample, writable ? Value{} : Offset()});
  }

  Value QueryLevel() {
    if (m_.TypeOf(call_.sampler).comparison) {
      Require(ModelFeature::kCompareWithBiasOrGradient, "a level query with a comparison sampler");
    }
    const Value clamped = Method(Intrinsic::kClampedLevel, kF32, {call_.sampler, call_.coords});
    const Value raw = Method(Intrinsic::kUnclampedLevel, kF32, {call_.sampler, call_.coords});
    return b_.Construct(inst_.type, {clamped, raw});
  }

  Value Sample() {
    const Value coords = JoinCoordinates(b_, Scalar::kF32, {call_.coords, call_.layer});
    if (inst_.Is(Op::kTextureGather) || inst_.Is(Op::kTextureGatherCompare)) return Gather(coords);
    const Intrinsic method = call_.depth_ref ? ComparingMethod() : SamplingMethod();
    const bool chooses_level = method != Intrinsic::kSampleCmpLevelZero && !call_.level;
    const Value clamp =
        !call_.min_level && is_sparse_ && chooses_level ? m_.F32(0) : call_.min_level;
    const Value level =
        m_[call_.level].type == kF32 ? call_.level : ConvertInteger(b_, call_.level, Scalar::kF32);
    return Method(method, texel_type_,
                  {call_.sampler, coords, call_.depth_ref, level, call_.bias, call_.ddx, call_.ddy,
                   Offset(), clamp});
  }

  Intrinsic SamplingMethod() const {
    using enum Intrinsic;
    return call_.bias    ? kSampleBias
           : call_.ddx   ? kSampleGrad
           : call_.level ? kSampleLevel
                         : kSample;
  }

  // Drops the operands that make no difference, since older models cannot take them.
  Intrinsic ComparingMethod() {
    using enum Intrinsic;
    if (inst_.Is(Op::kTextureSampleCompare)) {
      if (IsZero(m_, call_.bias)) call_.bias = {};
      if (!call_.bias) return kSampleCmp;
      Require(ModelFeature::kCompareWithBiasOrGradient, "a depth comparison with a bias");
      return kSampleCmpBias;
    }
    if (IsZero(m_, call_.level) && IsZero(m_, call_.ddx) && IsZero(m_, call_.ddy) &&
        !call_.min_level) {
      call_.level = call_.ddx = call_.ddy = {};
      return kSampleCmpLevelZero;
    }
    if (call_.level) {
      Require(ModelFeature::kCompareAtLevel, "a depth comparison at a level other than 0");
      return kSampleCmpLevel;
    }
    Require(ModelFeature::kCompareWithBiasOrGradient, "a depth comparison with gradients");
    return kSampleCmpGrad;
  }

  // With four offsets Vulkan takes the same corner of each footprint, where Direct3D's own form
  // takes a different one from each.
  Value Gather(Value coords) {
    const Value offset = Offset();
    if (!m_.TypeOf(offset).Is(TypeKind::kArray)) return GatherAt(coords, offset);
    constexpr uint32_t kUpperLeft = 3;
    std::array<Value, 4> texels;
    for (uint32_t i = 0; i < 4; ++i)
      texels[i] = b_.Access(GatherAt(coords, raise::AccessOrFold(b_, offset, i)), kUpperLeft);
    return b_.Construct(texel_type_, texels);
  }

  // Only the methods that name a channel take any offset.
  Value GatherAt(Value coords, Value offset) {
    using enum Intrinsic;
    constexpr Intrinsic kByChannel[] = {kGatherRed, kGatherGreen, kGatherBlue, kGatherAlpha};
    Intrinsic method = kByChannel[call_.component ? m_[call_.component].constant_bits & 3 : 0];
    if (call_.depth_ref) {
      method = ListsRoles(inst_) ? kGatherCmpRed : kGatherCmp;
    } else if (method == kGatherRed && !ListsRoles(inst_)) {
      method = kGather;
    }
    return Method(method, texel_type_, {call_.sampler, coords, call_.depth_ref, offset});
  }

  void Require(ModelFeature feature, std::string_view construct) {
    RequireFeature(context_, feature, inst_.source, construct);
  }

  raise::Context& context_;
  Builder& b_;
  Module& m_;
  const Inst& inst_;
  TextureCall call_;
  const Type texture_;
  const bool is_sparse_;
  const TypeId texel_type_;
  // Whether all the texels that have been read are.
  Value resident_;
};

}  // namespace

Value RaiseTextureCall(raise::Context& context, Builder& b, Value call,
                       raise::HelperCache& helpers) {
  const Inst inst = b.m[call];
  return Has(inst.op, kIsQuery) ? Query(b, inst, helpers) : TexelAccess(context, b, inst).Raise();
}

}  // namespace woad::hlsl
