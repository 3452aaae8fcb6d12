#include "wgpu/native.h"

#include <gtest/gtest.h>
#include <wgpu.h>

#include <memory>
#include <stdexcept>

namespace woad::test {
namespace {

WGPUStringView View(const std::string& text) { return {text.data(), text.size()}; }

WGPUBindGroupLayoutEntry LayoutOf(const Resource& resource) {
  WGPUBindGroupLayoutEntry entry{.binding = resource.binding.binding,
                                 .visibility = WGPUShaderStage_Compute};
  if (resource.is_buffer()) {
    entry.buffer.minBindingSize = resource.min_binding_size;
    entry.buffer.type = resource.kind == ResourceKind::kUniformBuffer
                            ? WGPUBufferBindingType_Uniform
                        : resource.access == Access::kRead ? WGPUBufferBindingType_ReadOnlyStorage
                                                           : WGPUBufferBindingType_Storage;
  } else if (resource.kind == ResourceKind::kSampler) {
    entry.sampler.type = WGPUSamplerBindingType_Filtering;
  } else if (resource.texture == TextureKind::kSampled && resource.dimension == TextureDim::k2D &&
             resource.sample_type == ScalarType::kF32) {
    entry.texture.sampleType = WGPUTextureSampleType_Float;
    entry.texture.viewDimension = WGPUTextureViewDimension_2D;
  } else {
    throw std::runtime_error("this test cannot bind " + resource.name);
  }
  return entry;
}

class Session {
 public:
  Session() {
    WGPUInstance instance = Own(wgpuCreateInstance(nullptr), wgpuInstanceRelease);
    const WGPURequestAdapterOptions options{.featureLevel = WGPUFeatureLevel_Core,
                                            .backendType = WGPUBackendType_Vulkan};
    // wgpu-native answers these two requests before it returns.
    WGPUAdapter adapter = nullptr;
    wgpuInstanceRequestAdapter(instance, &options,
                               {.mode = WGPUCallbackMode_AllowSpontaneous,
                                .callback = Receive<WGPURequestAdapterStatus, WGPUAdapter>,
                                .userdata1 = &adapter});
    WGPUDeviceDescriptor descriptor{};
    descriptor.uncapturedErrorCallbackInfo.callback = [](const WGPUDevice*, WGPUErrorType,
                                                         WGPUStringView message, void*, void*) {
      ADD_FAILURE() << std::string_view(message.data, message.length);
    };
    wgpuAdapterRequestDevice(Own(adapter, wgpuAdapterRelease), &descriptor,
                             {.mode = WGPUCallbackMode_AllowSpontaneous,
                              .callback = Receive<WGPURequestDeviceStatus, WGPUDevice>,
                              .userdata1 = &device_});
    queue_ = Own(wgpuDeviceGetQueue(Own(device_, wgpuDeviceRelease)), wgpuQueueRelease);
  }

  std::vector<Bytes> Run(const std::string& wgsl, const EntryPoint& entry,
                         const std::function<Bytes(BindingPoint)>& contents) {
    std::vector<Group> groups(entry.resources.back().binding.group + 1);
    std::vector<WGPUBuffer> writable;
    for (const Resource& resource : entry.resources) {
      Group& group = groups[resource.binding.group];
      group.layout.push_back(LayoutOf(resource));
      group.entries.push_back(Bind(resource, contents));
      if (resource.access != Access::kRead) writable.push_back(group.entries.back().buffer);
    }
    std::vector<WGPUBindGroupLayout> layouts;
    for (const Group& group : groups) {
      const WGPUBindGroupLayoutDescriptor descriptor{.entryCount = group.layout.size(),
                                                     .entries = group.layout.data()};
      layouts.push_back(
          Own(wgpuDeviceCreateBindGroupLayout(device_, &descriptor), wgpuBindGroupLayoutRelease));
    }
    WGPUComputePipeline pipeline = CreatePipeline(wgsl, entry.name, layouts);
    if (testing::Test::HasFailure()) throw std::runtime_error("wgpu refuses:\n" + wgsl);

    Submit([&](WGPUCommandEncoder encoder) {
      WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(encoder, nullptr);
      wgpuComputePassEncoderSetPipeline(pass, pipeline);
      for (uint32_t i = 0; i < groups.size(); ++i) {
        const WGPUBindGroupDescriptor descriptor{.layout = layouts[i],
                                                 .entryCount = groups[i].entries.size(),
                                                 .entries = groups[i].entries.data()};
        wgpuComputePassEncoderSetBindGroup(
            pass, i, Own(wgpuDeviceCreateBindGroup(device_, &descriptor), wgpuBindGroupRelease), 0,
            nullptr);
      }
      wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
      wgpuComputePassEncoderEnd(pass);
      wgpuComputePassEncoderRelease(pass);
    });
    std::vector<Bytes> results;
    results.reserve(writable.size());
    for (WGPUBuffer buffer : writable) results.push_back(ReadBack(buffer));
    return results;
  }

 private:
  struct Group {
    std::vector<WGPUBindGroupLayoutEntry> layout;
    std::vector<WGPUBindGroupEntry> entries;
  };

  template <typename Status, typename Handle>
  static void Receive(Status, Handle handle, WGPUStringView, void* destination, void*) {
    *static_cast<Handle*>(destination) = handle;
  }

  template <typename T>
  T* Own(T* handle, void (*release)(T*)) {
    if (handle == nullptr) throw std::runtime_error("wgpu returned no object");
    owned_.insert(owned_.begin(), std::shared_ptr<T>(handle, release));
    return handle;
  }

  WGPUBuffer CreateBuffer(WGPUBufferUsage usage, uint64_t size) {
    const WGPUBufferDescriptor descriptor{.usage = usage | WGPUBufferUsage_CopyDst, .size = size};
    return Own(wgpuDeviceCreateBuffer(device_, &descriptor), wgpuBufferRelease);
  }

  WGPUTextureView CreateTexture(const Bytes& texels) {
    const WGPUTextureDescriptor descriptor{
        .usage = WGPUTextureUsage_TextureBinding | WGPUTextureUsage_CopyDst,
        .dimension = WGPUTextureDimension_2D,
        .size = {kTextureSize, kTextureSize, 1},
        .format = WGPUTextureFormat_RGBA8Unorm,
        .mipLevelCount = 1,
        .sampleCount = 1};
    WGPUTexture texture = Own(wgpuDeviceCreateTexture(device_, &descriptor), wgpuTextureRelease);
    const WGPUTexelCopyTextureInfo destination{.texture = texture, .aspect = WGPUTextureAspect_All};
    const WGPUTexelCopyBufferLayout layout{0, 4 * kTextureSize, kTextureSize};
    wgpuQueueWriteTexture(queue_, &destination, texels.data(), texels.size(), &layout,
                          &descriptor.size);
    return Own(wgpuTextureCreateView(texture, nullptr), wgpuTextureViewRelease);
  }

  WGPUBindGroupEntry Bind(const Resource& resource,
                          const std::function<Bytes(BindingPoint)>& contents) {
    WGPUBindGroupEntry entry{.binding = resource.binding.binding};
    if (resource.is_buffer()) {
      const Bytes bytes = contents(resource.binding);
      entry.size = bytes.size();
      entry.buffer = CreateBuffer(
          WGPUBufferUsage_Uniform | WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc, entry.size);
      wgpuQueueWriteBuffer(queue_, entry.buffer, 0, bytes.data(), bytes.size());
    } else if (resource.kind == ResourceKind::kTexture) {
      entry.textureView = CreateTexture(contents(resource.binding));
    } else {
      const WGPUSamplerDescriptor descriptor{.addressModeU = WGPUAddressMode_Repeat,
                                             .addressModeV = WGPUAddressMode_Repeat,
                                             .addressModeW = WGPUAddressMode_Repeat,
                                             .magFilter = WGPUFilterMode_Nearest,
                                             .minFilter = WGPUFilterMode_Nearest,
                                             .mipmapFilter = WGPUMipmapFilterMode_Nearest,
                                             .maxAnisotropy = 1};
      entry.sampler = Own(wgpuDeviceCreateSampler(device_, &descriptor), wgpuSamplerRelease);
    }
    return entry;
  }

  WGPUComputePipeline CreatePipeline(const std::string& wgsl, const std::string& entry_point,
                                     const std::vector<WGPUBindGroupLayout>& groups) {
    const WGPUShaderSourceWGSL source{{.sType = WGPUSType_ShaderSourceWGSL}, View(wgsl)};
    const WGPUShaderModuleDescriptor module{.nextInChain = &source.chain};
    const WGPUPipelineLayoutDescriptor layout{.bindGroupLayoutCount = groups.size(),
                                              .bindGroupLayouts = groups.data()};
    const WGPUComputePipelineDescriptor descriptor{
        .layout = Own(wgpuDeviceCreatePipelineLayout(device_, &layout), wgpuPipelineLayoutRelease),
        .compute = {
            .module = Own(wgpuDeviceCreateShaderModule(device_, &module), wgpuShaderModuleRelease),
            .entryPoint = View(entry_point)}};
    return Own(wgpuDeviceCreateComputePipeline(device_, &descriptor), wgpuComputePipelineRelease);
  }

  void Submit(const std::function<void(WGPUCommandEncoder)>& record) {
    WGPUCommandEncoder encoder =
        Own(wgpuDeviceCreateCommandEncoder(device_, nullptr), wgpuCommandEncoderRelease);
    record(encoder);
    WGPUCommandBuffer commands =
        Own(wgpuCommandEncoderFinish(encoder, nullptr), wgpuCommandBufferRelease);
    wgpuQueueSubmit(queue_, 1, &commands);
  }

  Bytes ReadBack(WGPUBuffer buffer) {
    const uint64_t size = wgpuBufferGetSize(buffer);
    WGPUBuffer copy = CreateBuffer(WGPUBufferUsage_MapRead, size);
    Submit([&](WGPUCommandEncoder encoder) {
      wgpuCommandEncoderCopyBufferToBuffer(encoder, buffer, 0, copy, 0, size);
    });
    wgpuBufferMapAsync(copy, WGPUMapMode_Read, 0, size,
                       {.mode = WGPUCallbackMode_AllowSpontaneous,
                        .callback = [](WGPUMapAsyncStatus status, WGPUStringView, void*, void*) {
                          EXPECT_EQ(status, WGPUMapAsyncStatus_Success);
                        }});
    wgpuDevicePoll(device_, true, nullptr);
    const auto* bytes = static_cast<const std::byte*>(wgpuBufferGetConstMappedRange(copy, 0, size));
    return {bytes, bytes + size};
  }

  // The newest first.
  std::vector<std::shared_ptr<void>> owned_;
  WGPUDevice device_ = nullptr;
  WGPUQueue queue_ = nullptr;
};

}  // namespace

std::vector<Bytes> RunOnWgpu(const std::string& wgsl, const EntryPoint& entry,
                             const std::function<Bytes(BindingPoint)>& contents) {
  return Session().Run(wgsl, entry, contents);
}

}  // namespace woad::test
