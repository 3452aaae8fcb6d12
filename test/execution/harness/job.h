// The inputs and results of a dispatch or draw, in WebGPU's terms.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "woad/output.h"

namespace woad::test {

using Bytes = std::vector<uint8_t>;
using Color = std::array<float, 4>;

// The device lacks what a job needs.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <typename T>
Bytes Pack(const std::vector<T>& items) {
  const auto* first = reinterpret_cast<const uint8_t*>(items.data());
  return {first, first + items.size() * sizeof(T)};
}

template <typename T>
std::vector<T> Unpack(const Bytes& bytes) {
  std::vector<T> items(bytes.size() / sizeof(T));
  if (!items.empty()) std::memcpy(items.data(), bytes.data(), items.size() * sizeof(T));
  return items;
}

// A resource is named by its binding in the source and its role, as in `Output::bindings`.
struct Buffer {
  BindingPoint binding;
  Bytes bytes;
  bool uniform = false;
  BindingRole role = BindingRole::kResource;
};

enum class PixelFormat : uint8_t {
  kRgba8Unorm,
  kRgba32Float,
  kRgba32Uint,
  kRgba32Sint,
  kR32Float,
  kR32Uint,
  kDepth32Float,
  kDepth16Unorm,
  kRgba8Snorm,
  kRgba8Uint,
  kRgba8Sint,
  kRgba16Float,
  kRgba16Uint,
  kRgba16Sint,
  kR32Sint,
  kRg32Float,
  kRg32Uint,
  kRg32Sint,
};

inline bool IsDepth(PixelFormat format) {
  return format == PixelFormat::kDepth32Float || format == PixelFormat::kDepth16Unorm;
}

struct Texture {
  BindingPoint binding;
  TextureDim dim = TextureDim::k2D;
  PixelFormat format = PixelFormat::kRgba32Float;
  // Width, height, and depth or layers. A cube has six layers.
  std::array<uint32_t, 3> size = {1, 1, 1};
  // Each level holds its layers in order. A multisampled texture is filled with its one texel.
  std::vector<Bytes> levels;
  bool storage = false;
  uint32_t samples = 1;
  BindingRole role = BindingRole::kResource;
  // In place of `levels`: WGSL whose one triangle fills a multisampled texture, sample by sample.
  std::string painter;
  // In place of `format`: any VkFormat of colors.
  uint32_t vulkan_format = 0;

  std::array<uint32_t, 3> SizeOf(uint32_t level) const {
    const auto halved = [&](uint32_t n) { return n >> level != 0 ? n >> level : 1; };
    return {halved(size[0]), halved(size[1]), dim == TextureDim::k3D ? halved(size[2]) : size[2]};
  }
};

// In precompiled code, a sampler with a texture's binding is combined with it.
struct Sampler {
  BindingPoint binding;
  bool linear = false;
  // Passes where the reference is less than the texel.
  bool comparison = false;
  bool repeat = false;
  // Vulkan only.
  bool mirror = false;
  bool blends_levels = false;
};

// Eight bytes of a buffer, of immediate data or of `Resources::device_memory` that hold this plus
// an offset are the address of that offset in device memory.
constexpr uint64_t kDeviceMemoryStart = 0x7ADD'0000'0000'0000;

// A run updates the buffers and storage textures. The harness supplies internal values.
struct Resources {
  std::vector<Buffer> buffers;
  std::vector<Texture> textures;
  std::vector<Sampler> samplers;
  Bytes immediate_data;
  // SPIR-V: the bits of specialization constants, by id.
  std::map<uint32_t, uint32_t> specialization;
  // Vulkan: what device addresses point into.
  Bytes device_memory;
};

struct Attribute {
  enum class Type : uint8_t { kF32, kU32, kI32, kUnorm8 };

  uint32_t location = 0;
  Type type = Type::kF32;
  uint32_t components = 4;
  uint32_t offset = 0;
};

struct VertexBuffer {
  Bytes bytes;
  uint32_t stride = 0;
  std::vector<Attribute> attributes;
  bool per_instance = false;
};

// Draws into color targets and a depth buffer that starts at 1. Counter-clockwise is
// front, nothing is culled, and every fragment passes the depth test.
struct DrawCall {
  uint32_t width = 4;
  uint32_t height = 4;
  uint32_t vertex_count = 3;
  uint32_t instance_count = 1;
  // If the code adds one of these itself, the driver is not told of it, as in Direct3D.
  uint32_t first_vertex = 0;
  uint32_t first_instance = 0;
  std::vector<VertexBuffer> vertex_buffers;
  bool points = false;
  Color clear = {};
  float min_depth = 0;
  float max_depth = 1;
  // 1 or 4. With 4 the picture is the samples' mean, and has no depths.
  uint32_t samples = 1;
  // Writes source0 + destination * source1.
  bool dual_source_blending = false;
  // By location. Each is rgba16float, or has four channels of 32 bits.
  std::vector<PixelFormat> targets = {PixelFormat::kRgba32Float};
  // Vulkan: keeps a written depth within the range, as Direct3D always does.
  bool clamps_depth = false;
};

// Row by row from the top left.
struct Picture {
  const Color& At(uint32_t x, uint32_t y) const { return colors.at(y * width + x); }
  float DepthAt(uint32_t x, uint32_t y) const { return depths.at(y * width + x); }

  uint32_t width = 0;
  // Of the first target, if it is rgba32float.
  std::vector<Color> colors;
  std::vector<float> depths;
  std::vector<Bytes> targets;
};

}  // namespace woad::test
