// A Vulkan device, and the buffers, images and commands of one submission to it.
#pragma once

#include <vulkan/vulkan.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "execution/harness/job.h"
#include "execution/harness/vulkan_features.h"

// An extension's function.
#define WOAD_VK(submission, name) \
  reinterpret_cast<PFN_##name>(vkGetDeviceProcAddr((submission).device, #name))

namespace woad::test {

void Check(VkResult result);

struct VulkanDevice {
  explicit VulkanDevice(bool real_gpu);

  VkInstance instance = {};
  VkPhysicalDevice physical = {};
  VkDevice device = {};
  uint32_t queue_family = 0;
  std::string name;
  std::optional<VulkanFeatures> features;
};

// Owns all that it makes. Images stay in the general layout.
class Submission {
 public:
  struct HostBuffer {
    VkBuffer buffer = {};
    void* memory = nullptr;
  };
  struct Image {
    VkImage image = {};
    VkImageView view = {};
    VkFormat format = {};
  };

  explicit Submission(const VulkanDevice& gpu);
  Submission(const Submission&) = delete;
  ~Submission();

  // For example, Make<VkSampler>(vkCreateSampler, vkDestroySampler, info).
  template <typename Handle, typename Info>
  Handle Make(VkResult (*create)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
              void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*), const Info& info) {
    Handle handle = {};
    Check(create(device, &info, nullptr, &handle));
    return Own(handle, destroy);
  }
  template <typename Handle>
  Handle Own(Handle handle, void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*)) {
    cleanups_.emplace_back([=, this] { destroy(device, handle, nullptr); });
    return handle;
  }

  HostBuffer MakeBuffer(const Bytes& bytes);
  VkDeviceAddress AddressOf(HostBuffer buffer) const;
  VkBufferView MakeTexelView(HostBuffer buffer, const Texture& texture);
  Image MakeImage(const Texture& texture, VkImageUsageFlags usage);
  VkSampler MakeSampler(const Sampler& sampler);

  // Each of these fills `to` when the commands have run.
  void ReadBack(HostBuffer from, void* to, size_t bytes);
  void ReadBack(Image from, const Texture& texture, void* to, size_t bytes);

  void Barrier() const;
  void SubmitAndWait();

  VkDevice device;
  VkCommandBuffer commands = {};

 private:
  VkFormat VulkanFormatOf(const Texture& texture) const;
  VkDeviceMemory Allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags flags);
  void Fill(VkImage image, const Texture& texture, const VkImageSubresourceRange& range);

  const VulkanDevice& gpu_;
  std::vector<std::function<void()>> cleanups_;
  std::vector<std::function<void()>> readbacks_;
};

}  // namespace woad::test
