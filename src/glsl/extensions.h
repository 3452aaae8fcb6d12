// What a shader can need beyond the oldest version of GLSL, and how each version provides it.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/enum_set.h"

namespace woad::glsl {

// The first version of GLSL ES that has something, and the first of desktop GLSL.
struct Since {
  uint32_t es;
  uint32_t desktop;
};
constexpr uint32_t kNever = UINT32_MAX;
// GLSL for Vulkan has all that 4.60 has, and so counts as the next desktop version.
constexpr uint32_t kVulkanOnly = 461;

enum class Extension : uint8_t {
  kNone,
  kFloat16,
  kSubgroupBasic,
  kSubgroupVote,
  kSubgroupArithmetic,
  kSubgroupBallot,
  kSubgroupShuffle,
  kSubgroupShuffleRelative,
  kSubgroupQuad,
  kSubgroupClustered,
  kSubgroupRotate,
  kSubgroupFloat16,
  kSubgroupInt8,
  kSubgroupInt16,
  kSubgroupInt64,
  kShadowLod,
  kInt8,
  kInt16,
  kInt64,
  kInt64Atomics,
  kInt64Images,
  kFloatAtomics,
  kDoubleAtomics,
  kMoreFloatAtomics,
  kDoubleAttributes,
  kControlFlowHints,
  kCubeMapArray,
  kFineDerivatives,
  kGpuShader5,
  kSampleVariables,
  kSampleMaskInput,
  kSampleInterpolation,
  kNoPerspective,
  kGeometry,
  kGeometryInvocations,
  kGeometryStreams,
  kGeometryPointSize,
  kBuiltinBlocks,
  kTessellation,
  kTessellationPointSize,
  kDualSourceBlending,
  kClipDistances,
  kCullDistances,
  kImageFormats,
  kImageSize,
  kImageAtomics,
  kEarlyFragmentTests,
  kSamplerlessTextures,
  kLoadWithoutFormat,
  kStoreWithoutFormat,
  kTexelBuffers,
  kMultisampledArrays,
  kSparse,
  kMinLevel,
  kNonUniform,
  kDivergentIndices,
  kFragmentLayer,
  kFragmentViewport,
  kVertexLayer,
  kMultiview,
  kDeviceGroups,
  kBarycentrics,
  kStencilExport,
  kShadingRates,
  kFragmentDensity,
  kFullyCovered,
  kPostDepthCoverage,
  kInterlocks,
  kShadingRateInterlocks,
  kSubgroupClock,
  kDeviceClock,
  kQuadControl,
  kComputeDerivatives,
  kSpirvIntrinsics,
  kMesh,
  kRayTracing,
  kRayQuery,
  kRayCullMask,
  kRayPositionFetch,
  kPrimitiveCulling,
  kBufferReference,
  kBufferReferenceUvec2,
  kMemoryScopes,
  kCooperativeMatrices,
};

struct ExtensionInfo {
  // Completes "GLSL has no ...".
  std::string_view description;
  // Where a shader may use it, and where that takes no `#extension`.
  Since offered;
  Since built_in;
  // Its names. It has none where it is built in or refused, or if a shader can do without it.
  std::string_view es = {};
  std::string_view desktop = {};
  // What compilers to SPIR-V have in place of those.
  std::string_view for_spirv = {};
  // What WebGL 2 has in place of `es`.
  std::string_view webgl = {};
};

constexpr std::optional<ExtensionInfo> RowOf(Extension extension) {
  using enum Extension;
  using Info = ExtensionInfo;
  constexpr Since kAll = {300, 330}, kNowhere = {kNever, kNever};
  const auto both = [&](std::string_view what, Since offered, std::string_view name,
                        std::string_view for_spirv = {}) {
    return Info{what, offered, kNowhere, name, name, for_spirv};
  };
  const auto desktop = [&](std::string_view what, uint32_t since, std::string_view name,
                           std::string_view for_spirv = {}) {
    return Info{what, {kNever, since}, kNowhere, {}, name, for_spirv};
  };
  const auto vulkan = [&](std::string_view what, std::string_view name) {
    return desktop(what, kVulkanOnly, name);
  };
  // clang-format off
  switch (extension) {
    case kNone:                    return Info{"", kAll, kAll};
    case kFloat16:                 return both("16-bit floats", {310, 450}, "GL_AMD_gpu_shader_half_float", "GL_EXT_shader_explicit_arithmetic_types_float16");
    case kSubgroupBasic:           return both("subgroups", {310, 430}, "GL_KHR_shader_subgroup_basic");
    case kSubgroupVote:            return both("subgroups", {310, 430}, "GL_KHR_shader_subgroup_vote");
    case kSubgroupArithmetic:      return both("subgroups", {310, 430}, "GL_KHR_shader_subgroup_arithmetic");
    case kSubgroupBallot:          return both("subgroups", {310, 430}, "GL_KHR_shader_subgroup_ballot");
    case kSubgroupShuffle:         return both("subgroups", {310, 430}, "GL_KHR_shader_subgroup_shuffle");
    case kSubgroupShuffleRelative: return both("subgroups", {310, 430}, "GL_KHR_shader_subgroup_shuffle_relative");
    case kSubgroupQuad:            return both("subgroups", {310, 430}, "GL_KHR_shader_subgroup_quad");
    case kSubgroupClustered:       return both("subgroups", {310, 430}, "GL_KHR_shader_subgroup_clustered");
    case kSubgroupRotate:          return both("subgroups", {310, 430}, "GL_KHR_shader_subgroup_rotate");
    case kSubgroupFloat16:         return both("subgroups", {310, 430}, "GL_EXT_shader_subgroup_extended_types_float16");
    case kSubgroupInt8:            return both("subgroups", {310, 430}, "GL_EXT_shader_subgroup_extended_types_int8");
    case kSubgroupInt16:           return both("subgroups", {310, 430}, "GL_EXT_shader_subgroup_extended_types_int16");
    case kSubgroupInt64:           return both("subgroups", {310, 430}, "GL_EXT_shader_subgroup_extended_types_int64");
    case kShadowLod:               return both("level or bias for a depth cube or array", kAll, "GL_EXT_texture_shadow_lod");
    case kInt8:                    return desktop("8-bit integers", 450, "GL_EXT_shader_explicit_arithmetic_types_int8");
    case kInt16:                   return desktop("16-bit integers", 450, "GL_AMD_gpu_shader_int16", "GL_EXT_shader_explicit_arithmetic_types_int16");
    case kInt64:                   return desktop("64-bit integers", 400, "GL_ARB_gpu_shader_int64");
    case kInt64Atomics:            return desktop("64-bit atomics", 450, "GL_NV_shader_atomic_int64", "GL_EXT_shader_atomic_int64");
    case kInt64Images:             return desktop("64-bit storage textures", 450, "GL_EXT_shader_image_int64");
    case kFloatAtomics:            return desktop("atomics on floats", 450, "GL_NV_shader_atomic_float", "GL_EXT_shader_atomic_float");
    case kDoubleAtomics:           return desktop("atomics on 64-bit floats", 450, "GL_NV_shader_atomic_float64", "GL_EXT_shader_atomic_float");
    case kMoreFloatAtomics:        return vulkan("such atomic on floats", "GL_EXT_shader_atomic_float2");
    case kDoubleAttributes:        return Info{"64-bit vertex inputs", {kNever, 410}, {kNever, 410}};
    case kControlFlowHints:        return Info{"", kAll, kNowhere};
    case kCubeMapArray:            return Info{"cube array textures", {310, 330}, {320, 400}, "GL_EXT_texture_cube_map_array", "GL_ARB_texture_cube_map_array"};
    case kFineDerivatives:         return Info{"", kAll, {kNever, 450}};
    case kGpuShader5:              return Info{"such use of offsets or indices", {310, 400}, {320, 400}, "GL_EXT_gpu_shader5"};
    case kSampleVariables:         return Info{"sample variables", kAll, {320, 400}, "GL_OES_sample_variables", "GL_ARB_sample_shading"};
    case kSampleMaskInput:         return Info{"sample variables", kAll, {320, 400}, "GL_OES_sample_variables", "GL_ARB_gpu_shader5"};
    case kSampleInterpolation:     return Info{"interpolation at a sample", kAll, {320, 400}, "GL_OES_shader_multisample_interpolation", "GL_ARB_gpu_shader5"};
    case kNoPerspective:           return Info{"linear interpolation", kAll, {kNever, 330}, "GL_NV_shader_noperspective_interpolation"};
    case kGeometry:                return Info{"geometry shaders", {310, 330}, {320, 330}, "GL_EXT_geometry_shader"};
    case kGeometryInvocations:     return Info{"invocations of a geometry shader", {310, 330}, {310, 400}, {}, "GL_ARB_gpu_shader5"};
    case kGeometryStreams:         return Info{"geometry streams", {kNever, 400}, {kNever, 400}};
    case kGeometryPointSize:       return Info{"geometry shaders", {310, 330}, {kNever, 330}, "GL_EXT_geometry_point_size"};
    case kBuiltinBlocks:           return Info{"redeclaration of gl_PerVertex", {310, 330}, {310, 410}, {}, "GL_ARB_separate_shader_objects"};
    case kTessellation:            return Info{"tessellation shaders", {310, 400}, {320, 400}, "GL_EXT_tessellation_shader"};
    case kTessellationPointSize:   return Info{"tessellation shaders", {310, 400}, {kNever, 400}, "GL_EXT_tessellation_point_size"};
    case kDualSourceBlending:      return Info{"dual-source blending", kAll, {kNever, 330}, "GL_EXT_blend_func_extended"};
    case kClipDistances:           return Info{"clip distances", kAll, {kNever, 330}, "GL_EXT_clip_cull_distance", {}, {}, "GL_ANGLE_clip_cull_distance"};
    case kCullDistances:           return Info{"cull distances", {300, 450}, {kNever, 450}, "GL_EXT_clip_cull_distance", {}, {}, "GL_ANGLE_clip_cull_distance"};
    case kImageFormats:            return Info{"extended storage texture formats", {310, 420}, {kNever, 420}, "GL_NV_image_formats"};
    case kImageSize:               return Info{"storage textures", {310, 420}, {310, 430}, {}, "GL_ARB_shader_image_size"};
    case kImageAtomics:            return Info{"texture atomics", {310, 420}, {320, 420}, "GL_OES_shader_image_atomic"};
    case kEarlyFragmentTests:      return Info{"early fragment tests", {310, 330}, {310, 420}, {}, "GL_ARB_shader_image_load_store"};
    case kSamplerlessTextures:     return vulkan("separate textures", "GL_EXT_samplerless_texture_functions");
    case kLoadWithoutFormat:       return desktop("loads from a storage texture without a format", 420, "GL_EXT_shader_image_load_formatted");
    case kStoreWithoutFormat:      return Info{"storage textures without a format", {310, 420}, {kNever, 420}, "GL_EXT_shader_image_load_formatted"};
    case kTexelBuffers:            return Info{"texel buffers", {310, 330}, {320, 330}, "GL_EXT_texture_buffer"};
    case kMultisampledArrays:      return Info{"multisampled array textures", {310, 330}, {320, 330}, "GL_OES_texture_storage_multisample_2d_array"};
    case kSparse:                  return desktop("sparse residency", 450, "GL_ARB_sparse_texture2");
    case kMinLevel:                return desktop("clamp on the level that is sampled", 450, "GL_ARB_sparse_texture_clamp");
    case kNonUniform:              return vulkan("unsized descriptor arrays", "GL_EXT_nonuniform_qualifier");
    case kDivergentIndices:        return desktop("non-uniform indexing of descriptor arrays", 400, "GL_NV_gpu_shader5");
    case kFragmentLayer:           return Info{"layer as an input", {310, 430}, {320, 430}, "GL_EXT_geometry_shader"};
    case kFragmentViewport:        return Info{"viewport index as an input", {kNever, 430}, {kNever, 430}};
    case kVertexLayer:             return desktop("layer or viewport index from this stage", 410, "GL_ARB_shader_viewport_layer_array");
    case kMultiview:               return vulkan("multiview", "GL_EXT_multiview");
    case kDeviceGroups:            return vulkan("device groups", "GL_EXT_device_group");
    case kBarycentrics:            return both("barycentrics", {320, 450}, "GL_EXT_fragment_shader_barycentric");
    case kStencilExport:           return desktop("stencil export", 330, "GL_ARB_shader_stencil_export");
    case kShadingRates:            return vulkan("variable shading rates", "GL_EXT_fragment_shading_rate");
    case kFragmentDensity:         return vulkan("fragment density maps", "GL_EXT_fragment_invocation_density");
    case kFullyCovered:            return desktop("test for full coverage", 430, "GL_NV_conservative_raster_underestimation");
    case kPostDepthCoverage:       return Info{"post-depth coverage", {310, 420}, kNowhere, "GL_EXT_post_depth_coverage", "GL_ARB_post_depth_coverage"};
    case kInterlocks:              return desktop("fragment shader interlocks", 450, "GL_ARB_fragment_shader_interlock");
    case kShadingRateInterlocks:   return desktop("interlocks by shading rate", 450, "GL_NV_shading_rate_image");
    case kSubgroupClock:           return desktop("shader clocks", 450, "GL_ARB_shader_clock");
    case kDeviceClock:             return desktop("shader clocks", 450, "GL_EXT_shader_realtime_clock");
    case kQuadControl:             return vulkan("quad control", "GL_EXT_shader_quad_control");
    case kComputeDerivatives:      return both("derivatives in workgroups", {320, 450}, "GL_NV_compute_shader_derivatives");
    case kSpirvIntrinsics:         return vulkan("control of rounding and denormals", "GL_EXT_spirv_intrinsics");
    case kMesh:                    return vulkan("task or mesh shaders", "GL_EXT_mesh_shader");
    case kRayTracing:              return vulkan("ray tracing pipelines", "GL_EXT_ray_tracing");
    case kRayQuery:                return vulkan("ray queries", "GL_EXT_ray_query");
    case kRayCullMask:             return vulkan("ray tracing pipelines", "GL_EXT_ray_cull_mask");
    case kRayPositionFetch:        return vulkan("fetching of hit positions", "GL_EXT_ray_tracing_position_fetch");
    case kPrimitiveCulling:        return vulkan("ray queries", "GL_EXT_ray_flags_primitive_culling");
    case kBufferReference:         return vulkan("buffer device addresses", "GL_EXT_buffer_reference");
    case kBufferReferenceUvec2:    return vulkan("buffer device addresses", "GL_EXT_buffer_reference_uvec2");
    case kMemoryScopes:            return vulkan("memory scopes", "GL_KHR_memory_scope_semantics");
    case kCooperativeMatrices:     return vulkan("cooperative matrices", "GL_KHR_cooperative_matrix");
  }
  // clang-format on
  return std::nullopt;
}

using ExtensionSet = EnumSet<Extension>;

}  // namespace woad::glsl
