// What a Vulkan device has, and whether that is enough for a SPIR-V module.
#pragma once

#include <vulkan/vulkan.h>

#include <deque>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace woad::test {

// Every feature that shaders can use, but robust access, which would hide a missing bounds check.
class VulkanFeatures {
 public:
  explicit VulkanFeatures(VkPhysicalDevice physical);
  VulkanFeatures(const VulkanFeatures&) = delete;

  // The capabilities and extensions that the module declares and the device lacks, or nothing.
  std::string Lacks(std::span<const uint32_t> spirv) const;
  bool Has(uint32_t capability) const;

  // For VkDeviceCreateInfo.
  VkPhysicalDeviceFeatures2 chain = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
  std::vector<const char*> extensions;
  VkSubgroupFeatureFlags subgroup_operations = 0;

 private:
  // Any structure of features.
  struct Flags {
    VkStructureType type;
    void* next = nullptr;
    VkBool32 flags[64] = {};
  };

  Flags& Chain(int type);
  void NoteCoreCapabilities(const VkPhysicalDeviceFloatControlsProperties& floats);
  bool HasExtension(const std::string& spirv_name) const;

  std::deque<Flags> structures_;
  std::map<uint32_t, bool> capabilities_;
};

}  // namespace woad::test
