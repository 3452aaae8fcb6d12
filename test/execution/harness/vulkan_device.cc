#include "execution/harness/vulkan_device.h"

#include <stdexcept>

#include "base/spirv.h"

namespace woad::test {
namespace {

// In the order of PixelFormat.
constexpr VkFormat kFormats[] = {
    VK_FORMAT_R8G8B8A8_UNORM,    VK_FORMAT_R32G32B32A32_SFLOAT, VK_FORMAT_R32G32B32A32_UINT,
    VK_FORMAT_R32G32B32A32_SINT, VK_FORMAT_R32_SFLOAT,          VK_FORMAT_R32_UINT,
    VK_FORMAT_D32_SFLOAT,        VK_FORMAT_D16_UNORM,           VK_FORMAT_R8G8B8A8_SNORM,
    VK_FORMAT_R8G8B8A8_UINT,     VK_FORMAT_R8G8B8A8_SINT,       VK_FORMAT_R16G16B16A16_SFLOAT,
    VK_FORMAT_R16G16B16A16_UINT, VK_FORMAT_R16G16B16A16_SINT,   VK_FORMAT_R32_SINT,
    VK_FORMAT_R32G32_SFLOAT,     VK_FORMAT_R32G32_UINT,         VK_FORMAT_R32G32_SINT};
// In the order of TextureDim.
constexpr VkImageViewType kViewTypes[] = {
    VK_IMAGE_VIEW_TYPE_1D,      VK_IMAGE_VIEW_TYPE_2D,   VK_IMAGE_VIEW_TYPE_2D_ARRAY,
    VK_IMAGE_VIEW_TYPE_3D,      VK_IMAGE_VIEW_TYPE_CUBE, VK_IMAGE_VIEW_TYPE_CUBE_ARRAY,
    VK_IMAGE_VIEW_TYPE_1D_ARRAY};

VkImageAspectFlags AspectOf(const Texture& texture) {
  return IsDepth(texture.format) ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
}

VkBufferImageCopy WholeLevel(const Texture& texture, uint32_t level) {
  const auto [width, height, third] = texture.SizeOf(level);
  const bool volume = texture.dim == TextureDim::k3D;
  return {.imageSubresource = {AspectOf(texture), level, 0, volume ? 1 : third},
          .imageExtent = {width, height, volume ? third : 1}};
}

VkPhysicalDevice ChooseDevice(VkInstance instance, bool real_gpu) {
  std::array<VkPhysicalDevice, 16> devices = {};
  uint32_t count = devices.size();
  vkEnumeratePhysicalDevices(instance, &count, devices.data());
  for (uint32_t i = 0; i < count && devices[i] != nullptr; ++i) {
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(devices[i], &properties);
    if ((properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU) == real_gpu) return devices[i];
  }
  throw std::runtime_error(real_gpu ? "Vulkan finds no GPU"
                                    : "Vulkan finds no lavapipe; install mesa-vulkan-drivers");
}

uint32_t ChooseQueueFamily(VkPhysicalDevice physical) {
  constexpr VkQueueFlags kNeeded = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
  std::array<VkQueueFamilyProperties, 16> families = {};
  uint32_t count = families.size();
  vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families.data());
  for (uint32_t i = 0; i < count; ++i) {
    if ((families[i].queueFlags & kNeeded) == kNeeded) return i;
  }
  throw std::runtime_error("the Vulkan device cannot both draw and compute");
}

}  // namespace

void Check(VkResult result) {
  if (result != VK_SUCCESS) throw std::runtime_error("Vulkan error " + std::to_string(result));
}

VulkanDevice::VulkanDevice(bool real_gpu) {
  const VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                         .apiVersion = VK_API_VERSION_1_3};
  const VkInstanceCreateInfo instance_info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                              .pApplicationInfo = &application};
  Check(vkCreateInstance(&instance_info, nullptr, &instance));
  physical = ChooseDevice(instance, real_gpu);
  queue_family = ChooseQueueFamily(physical);

  VkPhysicalDeviceProperties properties;
  vkGetPhysicalDeviceProperties(physical, &properties);
  name = std::string("Vulkan on ") + properties.deviceName;
  features.emplace(physical);

  const float priority = 1;
  const VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                         .queueFamilyIndex = queue_family,
                                         .queueCount = 1,
                                         .pQueuePriorities = &priority};
  const VkDeviceCreateInfo device_info = {
      .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
      .pNext = &features->chain,
      .queueCreateInfoCount = 1,
      .pQueueCreateInfos = &queue,
      .enabledExtensionCount = static_cast<uint32_t>(features->extensions.size()),
      .ppEnabledExtensionNames = features->extensions.data()};
  Check(vkCreateDevice(physical, &device_info, nullptr, &device));
}

Submission::Submission(const VulkanDevice& gpu) : device(gpu.device), gpu_(gpu) {
  const VkCommandBufferAllocateInfo info = {
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
      .commandPool = Make(vkCreateCommandPool, vkDestroyCommandPool,
                          {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                           .queueFamilyIndex = gpu.queue_family}),
      .commandBufferCount = 1};
  Check(vkAllocateCommandBuffers(device, &info, &commands));
  const VkCommandBufferBeginInfo begin = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  Check(vkBeginCommandBuffer(commands, &begin));
}

Submission::~Submission() {
  for (size_t i = cleanups_.size(); i-- > 0;) cleanups_[i]();
}

VkDeviceMemory Submission::Allocate(const VkMemoryRequirements& needs,
                                    VkMemoryPropertyFlags flags) {
  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(gpu_.physical, &memory);
  for (uint32_t i = 0; i < memory.memoryTypeCount; ++i) {
    if ((needs.memoryTypeBits >> i & 1) == 0) continue;
    if ((memory.memoryTypes[i].propertyFlags & flags) != flags) continue;
    const VkMemoryAllocateFlagsInfo addressable = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                                   nullptr, VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    return Make(vkAllocateMemory, vkFreeMemory,
                {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, &addressable, needs.size, i});
  }
  throw std::runtime_error("the Vulkan device has no suitable memory");
}

Submission::HostBuffer Submission::MakeBuffer(const Bytes& bytes) {
  VkBufferUsageFlags usage =
      VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
      VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
      VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT |
      VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
  const bool has_ray_stages = gpu_.features->Has(SpvCapabilityRayTracingKHR);
  if (has_ray_stages) usage |= VK_BUFFER_USAGE_SHADER_BINDING_TABLE_BIT_KHR;
  if (has_ray_stages || gpu_.features->Has(SpvCapabilityRayQueryKHR)) {
    usage |= VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR |
             VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR;
  }
  HostBuffer result;
  result.buffer =
      Make(vkCreateBuffer, vkDestroyBuffer,
           {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = bytes.size(), .usage = usage});
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(device, result.buffer, &needs);
  VkDeviceMemory memory =
      Allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
  Check(vkBindBufferMemory(device, result.buffer, memory, 0));
  Check(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, &result.memory));
  std::memcpy(result.memory, bytes.data(), bytes.size());
  return result;
}

VkDeviceAddress Submission::AddressOf(HostBuffer buffer) const {
  const VkBufferDeviceAddressInfo info = {VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, nullptr,
                                          buffer.buffer};
  return vkGetBufferDeviceAddress(device, &info);
}

VkFormat Submission::VulkanFormatOf(const Texture& texture) const {
  if (texture.vulkan_format == 0) return kFormats[static_cast<size_t>(texture.format)];
  const auto format = static_cast<VkFormat>(texture.vulkan_format);
  VkFormatProperties has;
  vkGetPhysicalDeviceFormatProperties(gpu_.physical, format, &has);
  if (!texture.storage || (has.optimalTilingFeatures & VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT) != 0)
    return format;
  throw Unsupported("storage-format-" + std::to_string(format));
}

VkBufferView Submission::MakeTexelView(HostBuffer buffer, const Texture& texture) {
  return Make(vkCreateBufferView, vkDestroyBufferView,
              {VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO, nullptr, 0, buffer.buffer,
               VulkanFormatOf(texture), 0, VK_WHOLE_SIZE});
}

Submission::Image Submission::MakeImage(const Texture& texture, VkImageUsageFlags usage) {
  const VkBufferImageCopy top = WholeLevel(texture, 0);
  const VkImageSubresourceRange range = {AspectOf(texture), 0,
                                         std::max(static_cast<uint32_t>(texture.levels.size()), 1U),
                                         0, top.imageSubresource.layerCount};
  const bool is_cube = texture.dim == TextureDim::kCube || texture.dim == TextureDim::kCubeArray;
  const bool is_1d = texture.dim == TextureDim::k1D || texture.dim == TextureDim::k1DArray;
  Image result = {.format = VulkanFormatOf(texture)};
  result.image =
      Make(vkCreateImage, vkDestroyImage,
           {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
            .flags = is_cube ? uint32_t{VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT} : 0,
            .imageType = is_1d                            ? VK_IMAGE_TYPE_1D
                         : texture.dim == TextureDim::k3D ? VK_IMAGE_TYPE_3D
                                                          : VK_IMAGE_TYPE_2D,
            .format = result.format,
            .extent = top.imageExtent,
            .mipLevels = range.levelCount,
            .arrayLayers = range.layerCount,
            .samples = static_cast<VkSampleCountFlagBits>(texture.samples),
            .usage = usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT});
  VkMemoryRequirements needs;
  vkGetImageMemoryRequirements(device, result.image, &needs);
  Check(vkBindImageMemory(device, result.image,
                          Allocate(needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT), 0));
  result.view = Make(vkCreateImageView, vkDestroyImageView,
                     {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                      .image = result.image,
                      .viewType = kViewTypes[static_cast<size_t>(texture.dim)],
                      .format = result.format,
                      .subresourceRange = range});
  const VkImageMemoryBarrier to_general = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                           .dstAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                           .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                           .image = result.image,
                                           .subresourceRange = range};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, nullptr, 0, nullptr, 1,
                       &to_general);
  Fill(result.image, texture, range);
  return result;
}

void Submission::Fill(VkImage image, const Texture& texture, const VkImageSubresourceRange& range) {
  for (uint32_t level = 0; level < texture.levels.size(); ++level) {
    const Bytes& bytes = texture.levels[level];
    if (texture.samples == 1) {
      const VkBufferImageCopy copy = WholeLevel(texture, level);
      vkCmdCopyBufferToImage(commands, MakeBuffer(bytes).buffer, image, VK_IMAGE_LAYOUT_GENERAL, 1,
                             &copy);
    } else if (texture.format == PixelFormat::kDepth32Float) {
      const VkClearDepthStencilValue depth = {Unpack<float>(bytes).at(0)};
      vkCmdClearDepthStencilImage(commands, image, VK_IMAGE_LAYOUT_GENERAL, &depth, 1, &range);
    } else {
      const VkClearColorValue color = Unpack<VkClearColorValue>(bytes).at(0);
      vkCmdClearColorImage(commands, image, VK_IMAGE_LAYOUT_GENERAL, &color, 1, &range);
    }
  }
}

VkSampler Submission::MakeSampler(const Sampler& sampler) {
  const VkFilter filter = sampler.linear ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
  const VkSamplerAddressMode edge = sampler.mirror   ? VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT
                                    : sampler.repeat ? VK_SAMPLER_ADDRESS_MODE_REPEAT
                                                     : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
  return Make(vkCreateSampler, vkDestroySampler,
              {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
               .magFilter = filter,
               .minFilter = filter,
               .mipmapMode = sampler.blends_levels ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                                   : VK_SAMPLER_MIPMAP_MODE_NEAREST,
               .addressModeU = edge,
               .addressModeV = edge,
               .addressModeW = edge,
               .compareEnable = sampler.comparison ? VK_TRUE : VK_FALSE,
               .compareOp = VK_COMPARE_OP_LESS,
               .maxLod = VK_LOD_CLAMP_NONE});
}

void Submission::ReadBack(HostBuffer from, void* to, size_t bytes) {
  readbacks_.emplace_back([=] { std::memcpy(to, from.memory, bytes); });
}

void Submission::ReadBack(Image from, const Texture& texture, void* to, size_t bytes) {
  const HostBuffer staging = MakeBuffer(Bytes(bytes));
  const VkBufferImageCopy copy = WholeLevel(texture, 0);
  Barrier();
  vkCmdCopyImageToBuffer(commands, from.image, VK_IMAGE_LAYOUT_GENERAL, staging.buffer, 1, &copy);
  ReadBack(staging, to, bytes);
}

void Submission::Barrier() const {
  const VkMemoryBarrier all = {
      VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
      VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &all,
                       0, nullptr, 0, nullptr);
}

void Submission::SubmitAndWait() {
  Barrier();
  Check(vkEndCommandBuffer(commands));
  VkQueue queue = {};
  vkGetDeviceQueue(device, gpu_.queue_family, 0, &queue);
  const VkSubmitInfo submit = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                               .commandBufferCount = 1,
                               .pCommandBuffers = &commands};
  Check(vkQueueSubmit(queue, 1, &submit, VK_NULL_HANDLE));
  Check(vkQueueWaitIdle(queue));
  for (const auto& readback : readbacks_) readback();
}

}  // namespace woad::test
