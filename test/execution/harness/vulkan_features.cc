#include "execution/harness/vulkan_features.h"

#include <algorithm>
#include <cstring>
#include <set>

#include "base/spirv.h"

namespace woad::test {
namespace {

// Only these hide a name of newer headers, so each needs its namespace.
namespace newer = woad::spirv;

struct Extension {
  const char* name;
  // SPIR-V's, if modules declare one.
  const char* spirv_name = "";
  // Of its structure of features. A number is one that Debian 12's headers lack.
  int type = 0;
  // By feature, the capability that it gives, or 0.
  std::vector<uint32_t> capabilities = {};
};

#define WOAD_FEATURES(name, suffix) VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##name##_FEATURES_##suffix
// clang-format off
const Extension kExtensions[] = {
    {"VK_KHR_deferred_host_operations"},
    {"VK_KHR_acceleration_structure", "", WOAD_FEATURES(ACCELERATION_STRUCTURE, KHR)},
    {"VK_KHR_ray_query", "SPV_KHR_ray_query", WOAD_FEATURES(RAY_QUERY, KHR), {SpvCapabilityRayQueryKHR}},
    {"VK_KHR_ray_tracing_pipeline", "SPV_KHR_ray_tracing", WOAD_FEATURES(RAY_TRACING_PIPELINE, KHR), {SpvCapabilityRayTracingKHR}},
    {"VK_KHR_ray_tracing_maintenance1", "SPV_KHR_ray_cull_mask", WOAD_FEATURES(RAY_TRACING_MAINTENANCE_1, KHR)},
    {"VK_EXT_mesh_shader", "SPV_EXT_mesh_shader", WOAD_FEATURES(MESH_SHADER, EXT), {0, SpvCapabilityMeshShadingEXT}},
    {"VK_KHR_fragment_shading_rate", "SPV_KHR_fragment_shading_rate", WOAD_FEATURES(FRAGMENT_SHADING_RATE, KHR)},
    {"VK_KHR_shader_clock", "SPV_KHR_shader_clock", WOAD_FEATURES(SHADER_CLOCK, KHR), {SpvCapabilityShaderClockKHR}},
    {"VK_KHR_workgroup_memory_explicit_layout", "SPV_KHR_workgroup_memory_explicit_layout", WOAD_FEATURES(WORKGROUP_MEMORY_EXPLICIT_LAYOUT, KHR)},
    {"VK_KHR_shader_subgroup_uniform_control_flow", "SPV_KHR_subgroup_uniform_control_flow", WOAD_FEATURES(SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW, KHR)},
    {"VK_EXT_shader_image_atomic_int64", "SPV_EXT_shader_image_int64", WOAD_FEATURES(SHADER_IMAGE_ATOMIC_INT64, EXT), {SpvCapabilityInt64ImageEXT}},
    {"VK_EXT_shader_atomic_float", "SPV_EXT_shader_atomic_float_add", WOAD_FEATURES(SHADER_ATOMIC_FLOAT, EXT),
     {0, SpvCapabilityAtomicFloat32AddEXT, 0, SpvCapabilityAtomicFloat64AddEXT}},
    {"VK_EXT_shader_atomic_float2", "SPV_EXT_shader_atomic_float_min_max", WOAD_FEATURES(SHADER_ATOMIC_FLOAT_2, EXT),
     {0, SpvCapabilityAtomicFloat16AddEXT, SpvCapabilityAtomicFloat16MinMaxEXT, SpvCapabilityAtomicFloat32MinMaxEXT, SpvCapabilityAtomicFloat64MinMaxEXT}},
    {"VK_EXT_shader_atomic_float2", "SPV_EXT_shader_atomic_float16_add"},
    {"VK_EXT_shader_subgroup_ballot", "SPV_KHR_shader_ballot"},
    {"VK_EXT_shader_subgroup_vote", "SPV_KHR_subgroup_vote"},
    {"VK_KHR_compute_shader_derivatives", "SPV_KHR_compute_shader_derivatives", 1000201000},
    {"VK_NV_compute_shader_derivatives", "SPV_NV_compute_shader_derivatives"},
    {"VK_KHR_cooperative_matrix", "SPV_KHR_cooperative_matrix", 1000506000, {newer::SpvCapabilityCooperativeMatrixKHR}},
    {"VK_KHR_ray_tracing_position_fetch", "SPV_KHR_ray_tracing_position_fetch", 1000481000},
    {"VK_KHR_shader_expect_assume", "SPV_KHR_expect_assume", 1000544000},
    {"VK_KHR_shader_float_controls2", "SPV_KHR_float_controls2", 1000528000},
    {"VK_KHR_shader_fma", "SPV_KHR_fma", 1000579000},
    {"VK_KHR_shader_maximal_reconvergence", "SPV_KHR_maximal_reconvergence", 1000434000},
    {"VK_KHR_shader_quad_control", "SPV_KHR_quad_control", 1000235000},
    {"VK_KHR_shader_relaxed_extended_instruction", "SPV_KHR_relaxed_extended_instruction", 1000558000},
    {"VK_KHR_shader_subgroup_rotate", "SPV_KHR_subgroup_rotate", 1000416000},
    {"VK_EXT_shader_replicated_composites", "SPV_EXT_replicated_composites", 1000564000},
};
// clang-format on
#undef WOAD_FEATURES

// Those that Vulkan 1.3 takes, and those that only annotate.
const std::set<std::string> kCoreExtensions = {"SPV_EXT_demote_to_helper_invocation",
                                               "SPV_EXT_descriptor_indexing",
                                               "SPV_EXT_physical_storage_buffer",
                                               "SPV_EXT_shader_viewport_index_layer",
                                               "SPV_GOOGLE_decorate_string",
                                               "SPV_GOOGLE_hlsl_functionality1",
                                               "SPV_GOOGLE_user_type",
                                               "SPV_KHR_16bit_storage",
                                               "SPV_KHR_8bit_storage",
                                               "SPV_KHR_device_group",
                                               "SPV_KHR_float_controls",
                                               "SPV_KHR_integer_dot_product",
                                               "SPV_KHR_multiview",
                                               "SPV_KHR_no_integer_wrap_decoration",
                                               "SPV_KHR_non_semantic_info",
                                               "SPV_KHR_physical_storage_buffer",
                                               "SPV_KHR_shader_draw_parameters",
                                               "SPV_KHR_storage_buffer_storage_class",
                                               "SPV_KHR_terminate_invocation",
                                               "SPV_KHR_variable_pointers",
                                               "SPV_KHR_vulkan_memory_model"};

std::set<std::string> ExtensionsOf(VkPhysicalDevice physical) {
  uint32_t count = 0;
  vkEnumerateDeviceExtensionProperties(physical, nullptr, &count, nullptr);
  std::vector<VkExtensionProperties> all(count);
  vkEnumerateDeviceExtensionProperties(physical, nullptr, &count, all.data());
  std::set<std::string> names;
  for (const VkExtensionProperties& extension : all) names.insert(extension.extensionName);
  return names;
}

template <typename Features>
Features As(const void* flags) {
  Features features;
  std::memcpy(&features, flags, sizeof(features));
  return features;
}

}  // namespace

VulkanFeatures::VulkanFeatures(VkPhysicalDevice physical) {
  VkPhysicalDeviceFloatControlsProperties floats = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FLOAT_CONTROLS_PROPERTIES};
  VkPhysicalDeviceSubgroupProperties subgroups = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES, &floats};
  VkPhysicalDeviceProperties2 properties = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                            &subgroups};
  vkGetPhysicalDeviceProperties2(physical, &properties);
  subgroup_operations = subgroups.supportedOperations;

  Chain(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES);
  Chain(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES);
  Flags& features13 = Chain(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES);
  const std::set<std::string> available = ExtensionsOf(physical);
  std::vector<std::pair<const Extension*, const Flags*>> chained;
  for (const Extension& extension : kExtensions) {
    if (!available.contains(extension.name)) continue;
    extensions.push_back(extension.name);
    if (extension.type != 0) chained.emplace_back(&extension, &Chain(extension.type));
  }
  vkGetPhysicalDeviceFeatures2(physical, &chain);
  chain.features.robustBufferAccess = VK_FALSE;
  static_assert(offsetof(VkPhysicalDeviceVulkan13Features, robustImageAccess) ==
                offsetof(Flags, flags));
  features13.flags[0] = VK_FALSE;

  for (const auto& [extension, features] : chained) {
    for (size_t i = 0; i < extension->capabilities.size(); ++i) {
      if (extension->capabilities[i] != 0)
        capabilities_[extension->capabilities[i]] = features->flags[i] != 0;
    }
  }
  NoteCoreCapabilities(floats);
}

VulkanFeatures::Flags& VulkanFeatures::Chain(int type) {
  Flags& added = structures_.emplace_back(Flags{static_cast<VkStructureType>(type), chain.pNext});
  chain.pNext = &added;
  return added;
}

void VulkanFeatures::NoteCoreCapabilities(const VkPhysicalDeviceFloatControlsProperties& floats) {
  const VkPhysicalDeviceFeatures& v10 = chain.features;
  const auto v11 = As<VkPhysicalDeviceVulkan11Features>(&structures_[0]);
  const auto v12 = As<VkPhysicalDeviceVulkan12Features>(&structures_[1]);
  // clang-format off
  const std::pair<SpvCapability, uint32_t> rows[] = {
      {SpvCapabilityGeometry,                             v10.geometryShader},
      {SpvCapabilityTessellation,                         v10.tessellationShader},
      {SpvCapabilityFloat64,                              v10.shaderFloat64},
      {SpvCapabilityInt64,                                v10.shaderInt64},
      {SpvCapabilityInt16,                                v10.shaderInt16},
      {SpvCapabilityMinLod,                               v10.shaderResourceMinLod},
      {SpvCapabilitySparseResidency,                      v10.shaderResourceResidency},
      {SpvCapabilityStorageImageMultisample,              v10.shaderStorageImageMultisample},
      {SpvCapabilityStorageImageReadWithoutFormat,        v10.shaderStorageImageReadWithoutFormat},
      {SpvCapabilitySampledImageArrayDynamicIndexing,     v10.shaderSampledImageArrayDynamicIndexing},
      {SpvCapabilityStorageBuffer16BitAccess,             v11.storageBuffer16BitAccess},
      {SpvCapabilityUniformAndStorageBuffer16BitAccess,   v11.uniformAndStorageBuffer16BitAccess},
      {SpvCapabilityStoragePushConstant16,                v11.storagePushConstant16},
      {SpvCapabilityVariablePointersStorageBuffer,        v11.variablePointersStorageBuffer},
      {SpvCapabilityVariablePointers,                     v11.variablePointers},
      {SpvCapabilityFloat16,                              v12.shaderFloat16},
      {SpvCapabilityInt8,                                 v12.shaderInt8},
      {SpvCapabilityInt64Atomics,                         v12.shaderBufferInt64Atomics},
      {SpvCapabilityStorageBuffer8BitAccess,              v12.storageBuffer8BitAccess},
      {SpvCapabilityShaderNonUniform,                     v12.descriptorIndexing},
      {SpvCapabilityRuntimeDescriptorArray,               v12.runtimeDescriptorArray},
      {SpvCapabilityPhysicalStorageBufferAddresses,       v12.bufferDeviceAddress},
      {SpvCapabilityVulkanMemoryModel,                    v12.vulkanMemoryModel},
      {SpvCapabilityDenormPreserve,                       floats.shaderDenormPreserveFloat32},
      {SpvCapabilityDenormFlushToZero,                    floats.shaderDenormFlushToZeroFloat32},
      {SpvCapabilityRoundingModeRTZ,                      floats.shaderRoundingModeRTZFloat32},
      {SpvCapabilityGroupNonUniformShuffle,               subgroup_operations & VK_SUBGROUP_FEATURE_SHUFFLE_BIT},
      {SpvCapabilityGroupNonUniformShuffleRelative,       subgroup_operations & VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT},
      {SpvCapabilityGroupNonUniformClustered,             subgroup_operations & VK_SUBGROUP_FEATURE_CLUSTERED_BIT},
      {SpvCapabilityGroupNonUniformQuad,                  subgroup_operations & VK_SUBGROUP_FEATURE_QUAD_BIT}};
  // clang-format on
  for (const auto& [capability, has] : rows) capabilities_[capability] = has != 0;
}

bool VulkanFeatures::Has(uint32_t capability) const {
  const auto found = capabilities_.find(capability);
  return found != capabilities_.end() && found->second;
}

bool VulkanFeatures::HasExtension(const std::string& spirv_name) const {
  return kCoreExtensions.contains(spirv_name) ||
         std::ranges::any_of(kExtensions, [&](const Extension& extension) {
           return extension.spirv_name == spirv_name &&
                  std::ranges::count(extensions, extension.name) != 0;
         });
}

std::string VulkanFeatures::Lacks(std::span<const uint32_t> spirv) const {
  std::string lacks;
  constexpr size_t kHeaderWords = 5;
  for (size_t at = kHeaderWords; at + 1 < spirv.size(); at += spirv[at] >> SpvWordCountShift) {
    const uint32_t op = spirv[at] & SpvOpCodeMask;
    if (op == SpvOpCapability) {
      const uint32_t capability = spirv[at + 1];
      if (capabilities_.contains(capability) && !Has(capability))
        lacks += " capability-" + std::to_string(capability);
    } else if (op == SpvOpExtension) {
      const std::string name = reinterpret_cast<const char*>(&spirv[at + 1]);
      if (!HasExtension(name)) lacks += ' ' + name;
    } else {
      break;
    }
  }
  return lacks.empty() ? lacks : lacks.substr(1);
}

}  // namespace woad::test
