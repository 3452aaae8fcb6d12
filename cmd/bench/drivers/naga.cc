// naga's front end. wgpu parses and validates when it creates a module, and writes no code until it
// creates a pipeline.
#include <wgpu.h>

#include <stdexcept>

#include "bench/drivers/driver.h"

namespace woad::bench {
namespace {

bool refused = false;

template <typename Status, typename Handle>
void Receive(Status, Handle handle, WGPUStringView message, void* destination, void*) {
  if (handle == nullptr) throw std::runtime_error(std::string(message.data, message.length));
  *static_cast<Handle*>(destination) = handle;
}

WGPUDevice CreateDevice() {
  const WGPURequestAdapterOptions options{.featureLevel = WGPUFeatureLevel_Core,
                                          .backendType = WGPUBackendType_Vulkan};
  // wgpu-native answers these two requests before it returns.
  WGPUAdapter adapter = nullptr;
  wgpuInstanceRequestAdapter(wgpuCreateInstance(nullptr), &options,
                             {.mode = WGPUCallbackMode_AllowSpontaneous,
                              .callback = Receive<WGPURequestAdapterStatus, WGPUAdapter>,
                              .userdata1 = &adapter});
  std::vector<WGPUFeatureName> features;
  for (const WGPUFeatureName feature :
       {WGPUFeatureName_ShaderF16, WGPUFeatureName_DualSourceBlending,
        static_cast<WGPUFeatureName>(WGPUNativeFeature_Subgroup)}) {
    if (wgpuAdapterHasFeature(adapter, feature) != 0) features.push_back(feature);
  }
  WGPUDeviceDescriptor descriptor{.requiredFeatureCount = features.size(),
                                  .requiredFeatures = features.data()};
  descriptor.uncapturedErrorCallbackInfo.callback =
      [](const WGPUDevice*, WGPUErrorType, WGPUStringView, void*, void*) { refused = true; };
  WGPUDevice device = nullptr;
  wgpuAdapterRequestDevice(adapter, &descriptor,
                           {.mode = WGPUCallbackMode_AllowSpontaneous,
                            .callback = Receive<WGPURequestDeviceStatus, WGPUDevice>,
                            .userdata1 = &device});
  return device;
}

}  // namespace

bool Compile(const Request& request) {
  static WGPUDevice device = CreateDevice();
  const WGPUShaderSourceWGSL source{{.sType = WGPUSType_ShaderSourceWGSL},
                                    {request.bytes.data(), request.bytes.size()}};
  const WGPUShaderModuleDescriptor descriptor{.nextInChain = &source.chain};
  refused = false;
  wgpuShaderModuleRelease(wgpuDeviceCreateShaderModule(device, &descriptor));
  return !refused;
}

}  // namespace woad::bench
