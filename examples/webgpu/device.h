// Just enough Vulkan to run a pipeline. Nothing here knows of woad. Failures throw.
#pragma once

#include <vulkan/vulkan.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace gpu {

struct Buffer {
  VkBuffer handle = {};
  // Always mapped.
  std::span<std::byte> bytes;
};

struct LayoutEntry {
  uint32_t group = 0;
  uint32_t binding = 0;
  VkDescriptorType type = {};
  VkShaderStageFlags stages = 0;
  uint32_t min_binding_size = 0;
};

struct BindGroupEntry {
  uint32_t group = 0;
  uint32_t binding = 0;
  Buffer buffer;
  VkImageView texture = {};
  VkSampler sampler = {};
};

struct Code {
  std::vector<uint32_t> spirv;
  std::string entry_point;
};

struct Pipeline {
  std::vector<LayoutEntry> entries;
  std::vector<VkDescriptorSetLayout> groups;
  VkPipelineLayout layout = {};
  VkPipeline handle = {};
};

// Owns all that it creates. Images are square, and RGBA with 8 bits a channel.
class Device {
 public:
  Device();

  const VkPhysicalDeviceLimits& limits() const { return properties_.limits; }

  Buffer CreateBuffer(std::span<const std::byte> contents);
  VkImageView CreateTexture(uint32_t size, const Buffer& texels);
  // It repeats, and does not filter.
  VkSampler CreateSampler();

  Pipeline CreateComputePipeline(std::vector<LayoutEntry> entries, const Code& code);
  // It draws triangle strips, with WebGPU's coordinates, into an image of this size.
  Pipeline CreateRenderPipeline(std::vector<LayoutEntry> entries, const Code& vertex,
                                const Code& fragment, uint32_t size);

  // Both wait for the work to end.
  void Dispatch(const Pipeline& pipeline, std::span<const BindGroupEntry> resources, uint32_t x,
                uint32_t y);
  Buffer Draw(const Pipeline& pipeline, std::span<const BindGroupEntry> resources,
              uint32_t vertices, uint32_t size);

 private:
  struct Image {
    VkImage handle = {};
    VkImageView view = {};
  };

  struct Cleanup : std::vector<std::function<void()>> {
    ~Cleanup() {
      for (; !empty(); pop_back()) back()();
    }
  };

  template <typename Info, typename Handle>
  Handle Create(VkResult (*create)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*),
                const std::type_identity_t<Info>& info);
  VkDeviceMemory Allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags properties);
  Image CreateImage(uint32_t size, VkImageUsageFlags usage);
  Pipeline CreateLayout(std::vector<LayoutEntry> entries);
  VkPipelineShaderStageCreateInfo CreateStage(VkShaderStageFlagBits stage, const Code& code);
  void Bind(VkCommandBuffer commands, VkPipelineBindPoint point, const Pipeline& pipeline,
            std::span<const BindGroupEntry> resources);
  void Submit(const std::function<void(VkCommandBuffer)>& record);

  VkPhysicalDeviceProperties properties_ = {};
  VkPhysicalDeviceMemoryProperties memory_ = {};
  VkDevice device_ = {};
  VkQueue queue_ = {};
  VkCommandPool command_pool_ = {};
  Cleanup cleanup_;
};

}  // namespace gpu
