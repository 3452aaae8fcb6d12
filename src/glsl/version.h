// One row for each version of GLSL that woad writes. Code asks for a feature, not for a version.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

#include "base/enum_set.h"
#include "glsl/extensions.h"
#include "ir/capabilities.h"
#include "woad/options.h"

namespace woad::glsl {

struct BindingLimits {
  uint32_t uniform_buffers, storage_buffers, images, textures;
};

struct Version {
  // As in `#version`.
  uint32_t number = 0;
  bool is_es = false;
  // It has sets, separate samplers, push constants and specialization constants.
  bool is_vulkan = false;
  // WebGL 2 takes it, and reserves more names.
  bool is_webgl = false;
  // How many bindings its API guarantees.
  BindingLimits bindings = {};
  // What it has, perhaps through an extension, or polyfills. The rest is refused.
  ir::CapabilitySet capabilities;
  // Those that a shader may use, and those of them that need no `#extension`.
  ExtensionSet offered;
  ExtensionSet built_in;

  // `mediump` and `highp` have a meaning, and some builtins give less than `highp`.
  bool has_precision = false;
  bool has_precise = false;
  bool has_arrays_of_arrays = false;
  bool has_fma = false;
  // Otherwise `isnan` and `isinf` may always give false.
  bool has_nans = false;
  // Bit counts and fields, `bitfieldReverse`, `frexp` and `ldexp`.
  bool has_bit_functions = false;
  // `mix` of integers or bools by a vector of bools.
  bool has_integer_mix = false;
  bool has_unorm16_packing = false;
  bool has_snorm16_and_half_packing = false;
  // At full precision. ES has the functions, but only at `mediump`.
  bool has_8_bit_packing = false;
  // Both coarse and fine; and an extension that gives fine ones.
  bool has_derivative_control = false;
  bool may_have_fine_derivatives = false;

  bool has_1d_textures = false;
  bool has_gathers = false;
  bool has_texture_query_levels = false;
  bool has_texture_samples = false;
  // `textureOffset` of a `sampler2DArrayShadow`.
  bool has_shadow_array_offsets = false;
  // In formats other than those of one 32-bit channel.
  bool has_read_write_images = false;
  // `memoryBarrierImage` and its kin, besides `memoryBarrier`.
  bool has_memory_barrier_kinds = false;

  // `layout(binding)`. Otherwise the host finds each resource by its name.
  bool has_bindings = false;
  // An index that is no constant, into an array of samplers or uniform blocks; and into one of
  // images or storage blocks.
  bool indexes_uniforms = false;
  bool indexes_storage = false;
  bool has_varying_locations = false;
  // An `invariant` output links to an input that is not.
  bool has_one_sided_invariance = false;
  bool has_early_fragment_tests = false;
  bool has_depth_layouts = false;
  // `gl_BaseVertex`, `gl_BaseInstance` and `gl_DrawID`.
  bool has_draw_parameters = false;
  // The host can ask that flat inputs come from a primitive's first vertex.
  bool has_provoking_vertex = false;
};

// Each feature has the first version of GLSL ES that has it, and the first of desktop GLSL.
constexpr Version MakeVersion(uint32_t number, BindingLimits bindings, bool is_vulkan = false) {
  const bool is_es = number < 330;
  const auto since = [&](uint32_t es, uint32_t desktop) {
    return (is_vulkan ? kVulkanOnly : number) >= (is_es ? es : desktop);
  };
  const auto extensions = [&](Since ExtensionInfo::*first) {
    return ExtensionSet::Where([&](Extension extension) {
      return since((InfoOf(extension).*first).es, (InfoOf(extension).*first).desktop);
    });
  };
  const auto all_if = [](bool has, auto set) { return has ? set : decltype(set){}; };
  using Capabilities = ir::CapabilitySet;
  using enum ir::Capability;
  // clang-format off
  return {
      .number = number, .is_es = is_es, .is_vulkan = is_vulkan, .is_webgl = number == 300,
      .bindings = bindings,
      .capabilities = Capabilities{kNone, kBufferViews, kPackedIntegers, kClipDistances, kInputAttachments, kArray1DTextures,
                                   kIntegerSampling, kExtendedSampling, kGatherOffsets, kBindingArrays, kPointCoord,
                                   kSamplePosition, kInterpolationFunctions, kDrawBases, kDrawIndex} |
          all_if(since(300, 450),    Capabilities{kCullDistances}) |
          all_if(since(310, 330),    Capabilities{kMultisampledTextures, kCubeArrayTextures, kPrimitiveIndex, kTexelBuffers,
                                                  kMultisampledArrays, kGeometryStage, kLayers}) |
          all_if(since(310, 400),    Capabilities{kTessellationStages}) |
          all_if(since(310, 420),    Capabilities{kStorageTextures, kExtendedStorageFormats, kCubeStorageTextures,
                                                  kFormatlessStorageTextures, kTextureAtomics, kPostDepthCoverage}) |
          all_if(since(310, 430),    Capabilities{kComputeStage, kStorageBuffers, kTextureBarriers, kSubgroups, kExtendedSubgroups}) |
          all_if(since(310, 450),    Capabilities{kFloat16, kHelperInvocations}) |
          all_if(since(320, 450),    Capabilities{kBarycentrics, kComputeDerivatives}) |
          all_if(since(kNever, 330), Capabilities{kStencilExport}) |
          all_if(since(kNever, 400), Capabilities{kInt64, kFloat64, kLevelQueries, kGeometryStreams, kNonUniformIndexing}) |
          all_if(since(kNever, 410), Capabilities{kViewports}) |
          all_if(since(kNever, 420), Capabilities{kMultisampledStorageTextures}) |
          all_if(since(kNever, 430), Capabilities{kFullyCovered}) |
          all_if(since(kNever, 440), Capabilities{kTransformFeedback}) |
          all_if(since(kNever, 450), Capabilities{kAtomicVec2uMinMax, kInt8, kInt16, kInt64Atomics, kFloatAtomics, kMinLevel,
                                                  kSparseResidency, kInterlocks, kClocks}) |
          all_if(is_vulkan,          Capabilities{kFloatAtomicMinMax, kFloatControls, kUnsizedBindingArrays, kDeviceAddresses,
                                                  kCooperativeMatrices, kMultiview, kDeviceGroups, kShadingRates,
                                                  kFragmentDensity, kQuadControl, kMeshStages, kRayQueries, kRayStages,
                                                  kRayPositionFetch}),
      .offered                      = extensions(&ExtensionInfo::offered),
      .built_in                     = extensions(&ExtensionInfo::built_in),
      .has_precision                = since(300, kNever),
      .has_precise                  = since(310, 400),
      .has_arrays_of_arrays         = since(310, 430),
      .has_fma                      = since(320, 400),
      .has_nans                     = since(kNever, 410),
      .has_bit_functions            = since(310, 400),
      .has_integer_mix              = since(310, 450),
      .has_unorm16_packing          = since(300, 400),
      .has_snorm16_and_half_packing = since(300, 420),
      .has_8_bit_packing            = since(kNever, 400),
      .has_derivative_control       = since(kNever, 450),
      .may_have_fine_derivatives    = since(310, 400),
      .has_1d_textures              = since(kNever, 330),
      .has_gathers                  = since(310, 400),
      .has_texture_query_levels     = since(kNever, 430),
      .has_texture_samples          = since(kNever, 450),
      .has_shadow_array_offsets     = since(kNever, 440),
      .has_read_write_images        = since(kNever, 420),
      .has_memory_barrier_kinds     = since(310, 430),
      .has_bindings                 = since(310, 420),
      .indexes_uniforms             = since(320, 400),
      .indexes_storage              = since(kNever, 420),
      .has_varying_locations        = since(310, 410),
      .has_one_sided_invariance     = since(300, 430),
      .has_early_fragment_tests     = since(310, 330),
      .has_depth_layouts            = since(kNever, 420),
      .has_draw_parameters          = since(kNever, 460),
      .has_provoking_vertex         = since(kNever, 330),
  };
  // clang-format on
}

// Those for OpenGL, oldest first in each family.
inline constexpr Version kVersions[] = {
    MakeVersion(300, {24, 0, 0, 32}), MakeVersion(310, {36, 4, 4, 48}),
    MakeVersion(320, {72, 4, 4, 96}), MakeVersion(330, {36, 0, 0, 48}),
    MakeVersion(400, {36, 0, 0, 80}), MakeVersion(410, {36, 0, 0, 80}),
    MakeVersion(420, {36, 0, 8, 80}), MakeVersion(430, {72, 8, 8, 80}),
    MakeVersion(440, {72, 8, 8, 80}), MakeVersion(450, {84, 8, 8, 80}),
    MakeVersion(460, {84, 8, 8, 80}),
};
inline constexpr Version kVulkan = MakeVersion(460, {}, true);

// GL reads an input attachment as a 2D texture, and ES a 1D texture as a 2D one with one row.
constexpr TextureDim DeclaredDim(TextureDim dim, const Version& version) {
  if (dim == TextureDim::kSubpass && !version.is_vulkan) return TextureDim::k2D;
  if (version.has_1d_textures) return dim;
  return dim == TextureDim::k1D        ? TextureDim::k2D
         : dim == TextureDim::k1DArray ? TextureDim::k2DArray
                                       : dim;
}

// Null if there is none.
constexpr const Version* FindVersion(uint32_t number) {
  for (const Version& version : kVersions) {
    if (version.number == number) return &version;
  }
  return nullptr;
}

inline constexpr const Version& kEs310 = *FindVersion(310);
inline constexpr const Version& kDesktop460 = *FindVersion(460);

// A default stands in for options that name no version: see CheckVersionOptions.
constexpr const Version& VersionOf(const WriteOptions& options) {
  if (options.glsl.vulkan) return kVulkan;
  const Version* chosen = options.glsl.version != 0 ? FindVersion(options.glsl.version) : nullptr;
  return chosen != nullptr ? *chosen : options.glsl.desktop ? kDesktop460 : kEs310;
}

// Says what is wrong with the options that choose a version, or is empty.
std::string CheckVersionOptions(const GlslOptions& options);

// The stages that one GL program can hold.
inline constexpr std::initializer_list<Stage> kProgramStages = {Stage::kVertex, Stage::kTessControl,
                                                                Stage::kTessEvaluation,
                                                                Stage::kGeometry, Stage::kFragment};

// For messages: "GLSL ES 3.00", "OpenGL ES 3.0" and "--glsl-version 300es".
std::string LanguageName(const Version& version);
std::string ApiName(const Version& version);
std::string FlagFor(const Version& version);

// The oldest version of the same family for which `has` holds, or null.
template <typename Has>
const Version* OldestLike(const Version& version, Has has) {
  for (const Version& other : kVersions) {
    if (other.is_es == version.is_es && has(other)) return &other;
  }
  return nullptr;
}

// "<language> has no <what>, which <construct> needs; use <flag>", for the nearest version for
// which `has` holds. GLSL for Vulkan must be one.
std::string SuggestVersion(const Version& version, std::string_view what,
                           std::string_view construct,
                           const std::function<bool(const Version&)>& has);

}  // namespace woad::glsl
