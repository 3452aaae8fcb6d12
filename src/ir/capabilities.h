// What a target may lack. The row of each scalar, stage, execution mode, builtin value, address
// space, kind of texture, texel format and operation names the capability that it needs, and each
// version of a target lists those that it has or polyfills. api/refusals.h refuses the rest.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/enum_set.h"
#include "woad/capability.h"
#include "woad/shader.h"

namespace woad {

WOAD_UNORDERED(Capability);

struct CapabilityInfo {
  std::string_view spelling;
  // Completes "GLSL has no ...".
  std::string_view description;
  // What WGSL asks for before a builtin function or value that needs it.
  Feature feature = Feature::kNone;
  // It reaches memory whose bounds the shader cannot know.
  bool is_unchecked = false;
};

constexpr std::optional<CapabilityInfo> RowOf(Capability capability) {
  using enum Capability;
  using Info = CapabilityInfo;
  // clang-format off
  switch (capability) {
    case kNone:                         return Info{};
    case kComputeStage:                 return Info{"compute_stage",                 "compute shaders"};
    case kFloat16:                      return Info{"float16",                       "16-bit floats", Feature::kF16};
    case kStorageBuffers:               return Info{"storage_buffers",               "storage buffers"};
    case kBufferViews:                  return Info{"buffer_views",                  "buffer views", Feature::kBufferView};
    case kStorageTextures:              return Info{"storage_textures",              "storage textures"};
    case kTextureBarriers:              return Info{"texture_barriers",              "texture barriers", Feature::kReadonlyAndReadwriteStorageTextures};
    case kExtendedStorageFormats:       return Info{"extended_storage_formats",      "extended storage texture formats"};
    case kMultisampledTextures:         return Info{"multisampled_textures",         "multisampled textures"};
    case kCubeArrayTextures:            return Info{"cube_array_textures",           "cube array textures"};
    case kPackedIntegers:               return Info{"packed_integers",               "packed 8-bit integers", Feature::kPacked4x8IntegerDotProduct};
    case kAtomicVec2uMinMax:            return Info{"atomic_vec2u_min_max",          "64-bit atomics", Feature::kAtomicVec2uMinMax};
    case kClipDistances:                return Info{"clip_distances",                "clip distances", Feature::kClipDistances};
    case kPrimitiveIndex:               return Info{"primitive_index",               "primitive index", Feature::kPrimitiveIndex};
    case kSubgroups:                    return Info{"subgroups",                     "subgroups", Feature::kSubgroups};
    case kSubgroupSizeControl:          return Info{"subgroup_size_control",         "subgroup size control", Feature::kSubgroupSizeControl};
    case kInt8:                         return Info{"int8",                          "8-bit integers"};
    case kInt16:                        return Info{"int16",                         "16-bit integers"};
    case kInt64:                        return Info{"int64",                         "64-bit integers"};
    case kFloat64:                      return Info{"float64",                       "64-bit floats"};
    case kInt64Atomics:                 return Info{"int64_atomics",                 "atomics on 64-bit integers"};
    case kFloatAtomics:                 return Info{"float_atomics",                 "atomics on floats"};
    case kFloatAtomicMinMax:            return Info{"float_atomic_min_max",          "atomic minima and maxima of floats"};
    case kFloatControls:                return Info{"float_controls",                "control of rounding and denormals"};
    case kTexelBuffers:                 return Info{"texel_buffers",                 "texel buffers"};
    case kInputAttachments:             return Info{"input_attachments",             "input attachments"};
    case kArray1DTextures:              return Info{"array_1d_textures",             "arrays of 1D textures"};
    case kMultisampledArrays:           return Info{"multisampled_arrays",           "multisampled array textures"};
    case kMultisampledStorageTextures:  return Info{"multisampled_storage_textures", "multisampled storage textures"};
    case kCubeStorageTextures:          return Info{"cube_storage_textures",         "cube storage textures"};
    case kFormatlessStorageTextures:    return Info{"formatless_storage_textures",   "storage textures without a format"};
    case kTextureAtomics:               return Info{"texture_atomics",               "texture atomics"};
    case kIntegerSampling:              return Info{"integer_sampling",              "sampling of integer textures"};
    case kExtendedSampling:             return Info{"extended_sampling",             "such combination of texture and sampling operands"};
    case kMinLevel:                     return Info{"min_level",                     "clamp on the level that is sampled"};
    case kGatherOffsets:                return Info{"gather_offsets",                "gather offsets that vary"};
    case kLevelQueries:                 return Info{"level_queries",                 "query of the level that would be sampled"};
    case kSparseResidency:              return Info{"sparse_residency",              "sparse residency"};
    case kBindingArrays:                return Info{"binding_arrays",                "descriptor arrays"};
    case kUnsizedBindingArrays:         return Info{"unsized_binding_arrays",        "unsized descriptor arrays", {}, true};
    case kNonUniformIndexing:           return Info{"non_uniform_indexing",          "non-uniform indexing of descriptor arrays"};
    case kDeviceAddresses:              return Info{"device_addresses",              "buffer device addresses", {}, true};
    case kCooperativeMatrices:          return Info{"cooperative_matrices",          "cooperative matrices"};
    case kCullDistances:                return Info{"cull_distances",                "cull distances"};
    case kPointCoord:                   return Info{"point_coord",                   "point coordinates"};
    case kSamplePosition:               return Info{"sample_position",               "sample positions"};
    case kHelperInvocations:            return Info{"helper_invocations",            "test for helper invocations"};
    case kInterpolationFunctions:       return Info{"interpolation_functions",       "interpolation at a chosen place"};
    case kLayers:                       return Info{"layers",                        "layered rendering"};
    case kViewports:                    return Info{"viewports",                     "viewport index"};
    case kMultiview:                    return Info{"multiview",                     "multiview"};
    case kDeviceGroups:                 return Info{"device_groups",                 "device groups"};
    case kDrawBases:                    return Info{"draw_bases",                    "base vertex or base instance"};
    case kDrawIndex:                    return Info{"draw_index",                    "draw index"};
    case kBarycentrics:                 return Info{"barycentrics",                  "barycentrics or per-vertex inputs"};
    case kStencilExport:                return Info{"stencil_export",                "stencil export"};
    case kShadingRates:                 return Info{"shading_rates",                 "variable shading rates"};
    case kFragmentDensity:              return Info{"fragment_density",              "fragment density maps"};
    case kFullyCovered:                 return Info{"fully_covered",                 "test for full coverage"};
    case kPostDepthCoverage:            return Info{"post_depth_coverage",           "post-depth coverage"};
    case kInterlocks:                   return Info{"interlocks",                    "fragment shader interlocks"};
    case kTransformFeedback:            return Info{"transform_feedback",            "transform feedback"};
    case kClocks:                       return Info{"clocks",                        "shader clocks"};
    case kExtendedSubgroups:            return Info{"extended_subgroups",            "such subgroup operation"};
    case kQuadControl:                  return Info{"quad_control",                  "quad control"};
    case kComputeDerivatives:           return Info{"compute_derivatives",           "derivatives in workgroups"};
    case kGeometryStage:                return Info{"geometry_stage",                "geometry shaders"};
    case kGeometryStreams:              return Info{"geometry_streams",              "geometry streams"};
    case kTessellationStages:           return Info{"tessellation_stages",           "tessellation shaders"};
    case kMeshStages:                   return Info{"mesh_stages",                   "task or mesh shaders"};
    case kRayQueries:                   return Info{"ray_queries",                   "ray queries"};
    case kRayStages:                    return Info{"ray_stages",                    "ray tracing pipelines"};
    case kRayPositionFetch:             return Info{"ray_position_fetch",            "fetching of hit positions"};
  }
  // clang-format on
  return std::nullopt;
}

namespace ir {

using woad::Capability;
using CapabilitySet = EnumSet<Capability>;

// What every target has today. A new capability goes in the lists of the targets that have it.
constexpr CapabilitySet kCommonCapabilities = {Capability::kNone,
                                               Capability::kComputeStage,
                                               Capability::kStorageBuffers,
                                               Capability::kBufferViews,
                                               Capability::kStorageTextures,
                                               Capability::kTextureBarriers,
                                               Capability::kMultisampledTextures,
                                               Capability::kCubeArrayTextures,
                                               Capability::kPackedIntegers,
                                               Capability::kPrimitiveIndex};

// What WGSL has with every extension enabled.
constexpr CapabilitySet kWgslCapabilities =
    kCommonCapabilities |
    CapabilitySet{Capability::kFloat16,           Capability::kExtendedStorageFormats,
                  Capability::kAtomicVec2uMinMax, Capability::kClipDistances,
                  Capability::kSubgroups,         Capability::kSubgroupSizeControl};

}  // namespace ir
}  // namespace woad
