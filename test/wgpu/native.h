// Runs a compute shader on wgpu-native, with layouts built from woad's reflection alone.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "woad/reflection.h"

namespace woad::test {

using Bytes = std::vector<std::byte>;

// Textures are RGBA with 8 bits a channel, and this many texels across.
constexpr uint32_t kTextureSize = 4;

// Dispatches one workgroup, and returns the writable buffers in the order of their bindings.
// `contents` fills each buffer and texture. Samplers repeat, and do not filter.
std::vector<Bytes> RunOnWgpu(const std::string& wgsl, const EntryPoint& entry,
                             const std::function<Bytes(BindingPoint)>& contents);

}  // namespace woad::test
