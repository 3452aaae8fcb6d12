// One row for each shader model that woad writes. Code asks for a feature, not for a model.
#pragma once

#include <optional>

#include "ir/types.h"
#include "woad/options.h"

namespace woad {

// What only some models have, and no ir::Capability tells apart.
enum class ModelFeature : uint8_t {
  kRegisterSpaces,
  kDenormModes,
  // Earlier models keep 16-bit integers in words.
  k16BitTypes,
  kPackedDots,
  // Any model has the capability, for a fragment shader's inputs that are per primitive.
  kMeshShaders,
  kFloatCompareExchange,
  kCompareAtLevel,
  // DXC demands that each member of a ray's payload say which stages use it.
  kPayloadQualifiers,
  kCompareWithBiasOrGradient,
  kDrawBaseSemantics,
};
template <>
inline constexpr size_t kEnumCount<ModelFeature> = 10;

struct ShaderModelInfo {
  std::string_view name;
  // What it has or polyfills. The rest is refused.
  ir::CapabilitySet capabilities;
  EnumSet<ModelFeature> features;
  bool is_for_fxc = false;
  // See FeignAtomicInitializers.
  bool checks_atomics_are_stored = false;

  constexpr bool Has(ModelFeature feature) const { return features.Has(feature); }
  // Direct3D 11 has no register spaces, and few registers.
  constexpr bool has_spaces() const { return Has(ModelFeature::kRegisterSpaces); }
  // The model that adds these to this one.
  constexpr ShaderModelInfo Next(std::string_view next, ir::CapabilitySet more = {},
                                 EnumSet<ModelFeature> more_features = {}) const {
    return {next, capabilities | more, features | more_features, next < "6"};
  }
  constexpr ShaderModelInfo Without(ir::Capability capability) const {
    return {name, capabilities - ir::CapabilitySet{capability}, features, is_for_fxc};
  }
};

constexpr std::optional<ShaderModelInfo> RowOf(ShaderModel model) {
  using enum ir::Capability;
  using enum ModelFeature;
  using Info = ShaderModelInfo;
  // clang-format off
  constexpr Info k50 = {"5.0", ir::kCommonCapabilities | ir::CapabilitySet{
      kExtendedStorageFormats, kClipDistances, kCullDistances, kFloat64, kFloatControls,
      kTexelBuffers, kArray1DTextures, kMultisampledArrays, kFormatlessStorageTextures,
      kTextureAtomics, kExtendedSampling, kMinLevel, kGatherOffsets, kLevelQueries,
      kSparseResidency, kSamplePosition, kInterpolationFunctions, kLayers, kViewports, kDrawBases,
      kDrawIndex, kStencilExport, kFullyCovered, kInterlocks, kTransformFeedback, kGeometryStage,
      kInt8, kInt16, kInt64, kFloat16, kFloatAtomics, kFloatAtomicMinMax, kInputAttachments,
      kCubeStorageTextures, kBindingArrays, kNonUniformIndexing, kMeshStages},
      {}, true, true};
  constexpr Info k51 = k50.Next("5.1", {kUnsizedBindingArrays}, {kRegisterSpaces});
  // Only FXC emulates f16, since DXC has it in a later model.
  constexpr Info k60 = k51.Next("6.0", {kSubgroups, kExtendedSubgroups, kHelperInvocations}).Without(kFloat16);
  constexpr Info k61 = k60.Next("6.1", {kMultiview, kBarycentrics});
  constexpr Info k62 = k61.Next("6.2", {kFloat16}, {kDenormModes, k16BitTypes});
  constexpr Info k64 = k62.Next("6.4", {kShadingRates}, {kPackedDots});
  constexpr Info k65 = k64.Next("6.5", {kRayQueries, kRayStages}, {kMeshShaders});
  constexpr Info k66 = k65.Next("6.6", {kAtomicVec2uMinMax, kInt64Atomics, kSubgroupSizeControl, kComputeDerivatives}, {kFloatCompareExchange});
  constexpr Info k67 = k66.Next("6.7", {kMultisampledStorageTextures, kIntegerSampling, kQuadControl}, {kCompareAtLevel, kPayloadQualifiers});
  switch (model) {
    case ShaderModel::k5_0: return k50;
    case ShaderModel::k5_1: return k51;
    case ShaderModel::k6_0: return k60;
    case ShaderModel::k6_1: return k61;
    case ShaderModel::k6_2: return k62;
    case ShaderModel::k6_3: return k62.Next("6.3");
    case ShaderModel::k6_4: return k64;
    case ShaderModel::k6_5: return k65;
    case ShaderModel::k6_6: return k66;
    case ShaderModel::k6_7: return k67;
    case ShaderModel::k6_8: return k67.Next("6.8", {}, {kCompareWithBiasOrGradient, kDrawBaseSemantics});
  }
  // clang-format on
  return std::nullopt;
}
WOAD_UNORDERED(ShaderModel);

}  // namespace woad

namespace woad::hlsl {

// What some shader model has.
constexpr ir::CapabilitySet kAllCapabilities = [] {
  ir::CapabilitySet all;
  for (const ShaderModelInfo& row : kEnumRows<ShaderModel>) all = all | row.capabilities;
  return all;
}();

constexpr uint32_t kRenderTargets = 8;

// The compiler that will read the output.
struct Target {
  explicit Target(const WriteOptions& options)
      : fxc(options.format == Format::kHlslFxc),
        is_2021(!fxc && options.hlsl.version != HlslVersion::k2018),
        model(ModelOf(options)) {}

  // FXC takes a model of DXC for its own last.
  static const ShaderModelInfo& ModelOf(const WriteOptions& options) {
    const ShaderModel asked = options.hlsl.shader_model;
    const bool is_known = static_cast<size_t>(asked) < kEnumCount<ShaderModel>;
    const bool fits = is_known && (options.format != Format::kHlslFxc || InfoOf(asked).is_for_fxc);
    return InfoOf(fits ? asked : ShaderModel::k5_1);
  }

  bool fxc;
  // Before HLSL 2021, `&&`, `||` and `?:` take vectors and evaluate every operand, and a loop's
  // variable outlives the loop.
  bool is_2021;
  const ShaderModelInfo& model;
};

// Whether a texture's texel is a scalar in HLSL. Direct3D can always load from a writable texture
// of one 32-bit channel, but only if it is declared with one. Atomics need that too.
inline bool HasScalarTexel(const ir::Type& texture) {
  const TexelFormatInfo& format = InfoOf(texture.format);
  return texture.IsDepth() || format.bits == 64 ||
         (format.IsOneWord() && texture.access == Access::kReadWrite);
}

}  // namespace woad::hlsl
