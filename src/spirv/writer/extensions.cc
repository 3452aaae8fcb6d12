#include "spirv/writer/extensions.h"

namespace woad::spirv::writer {

std::string_view ExtensionOf(SpvCapability capability, Version version) {
  const auto before = [&](uint32_t minor, const char* name) {
    return version.minor < minor ? name : "";
  };
  const uint32_t word = capability;
  if (word >= SpvCapabilityShaderNonUniform &&
      word <= SpvCapabilityStorageTexelBufferArrayNonUniformIndexing) {
    return before(5, "EXT_descriptor_indexing");
  }
  // clang-format off
  switch (word) {
    case SpvCapabilityDenormPreserve:
    case SpvCapabilityDenormFlushToZero:
    case SpvCapabilitySignedZeroInfNanPreserve:
    case SpvCapabilityRoundingModeRTE:
    case SpvCapabilityRoundingModeRTZ:                       return before(4, "KHR_float_controls");
    case SpvCapabilityStorageBuffer8BitAccess:
    case SpvCapabilityUniformAndStorageBuffer8BitAccess:
    case SpvCapabilityStoragePushConstant8:                  return before(5, "KHR_8bit_storage");
    case SpvCapabilityPhysicalStorageBufferAddresses:        return before(5, "KHR_physical_storage_buffer");
    case SpvCapabilityVulkanMemoryModel:                     return before(5, "KHR_vulkan_memory_model");
    case SpvCapabilityDemoteToHelperInvocation:              return before(6, "EXT_demote_to_helper_invocation");
    case SpvCapabilityDotProduct:                            return before(6, "KHR_integer_dot_product");
    case SpvCapabilityAtomicFloat16AddEXT:                   return "EXT_shader_atomic_float16_add";
    case SpvCapabilityAtomicFloat32AddEXT:
    case SpvCapabilityAtomicFloat64AddEXT:                   return "EXT_shader_atomic_float_add";
    case SpvCapabilityAtomicFloat16MinMaxEXT:
    case SpvCapabilityAtomicFloat32MinMaxEXT:
    case SpvCapabilityAtomicFloat64MinMaxEXT:                return "EXT_shader_atomic_float_min_max";
    case SpvCapabilityComputeDerivativeGroupLinearKHR:
    case SpvCapabilityComputeDerivativeGroupQuadsKHR:        return "KHR_compute_shader_derivatives";
    case SpvCapabilityCooperativeMatrixKHR:                  return "KHR_cooperative_matrix";
    case SpvCapabilityFragmentBarycentricKHR:                return "KHR_fragment_shader_barycentric";
    case SpvCapabilityFragmentDensityEXT:                    return "EXT_fragment_invocation_density";
    case SpvCapabilityFragmentFullyCoveredEXT:               return "EXT_fragment_fully_covered";
    case SpvCapabilityFragmentShaderPixelInterlockEXT:
    case SpvCapabilityFragmentShaderSampleInterlockEXT:
    case SpvCapabilityFragmentShaderShadingRateInterlockEXT: return "EXT_fragment_shader_interlock";
    case SpvCapabilityFragmentShadingRateKHR:                return "KHR_fragment_shading_rate";
    case SpvCapabilityGroupNonUniformRotateKHR:              return "KHR_subgroup_rotate";
    case SpvCapabilityInt64ImageEXT:                         return "EXT_shader_image_int64";
    case SpvCapabilityMeshShadingEXT:                        return "EXT_mesh_shader";
    case SpvCapabilityQuadControlKHR:                        return "KHR_quad_control";
    case SpvCapabilityRayCullMaskKHR:                        return "KHR_ray_cull_mask";
    case SpvCapabilityRayQueryKHR:                           return "KHR_ray_query";
    case SpvCapabilityRayQueryPositionFetchKHR:
    case SpvCapabilityRayTracingPositionFetchKHR:            return "KHR_ray_tracing_position_fetch";
    case SpvCapabilityRayTracingKHR:                         return "KHR_ray_tracing";
    case SpvCapabilitySampleMaskPostDepthCoverage:           return "KHR_post_depth_coverage";
    case SpvCapabilityShaderClockKHR:                        return "KHR_shader_clock";
    case SpvCapabilityShaderViewportIndexLayerEXT:           return "EXT_shader_viewport_index_layer";
    case SpvCapabilityStencilExportEXT:                      return "EXT_shader_stencil_export";
    default:                                                 return {};
  }
  // clang-format on
}

}  // namespace woad::spirv::writer
