#include "cli/run_png.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#define STBI_WRITE_NO_STDIO
#include <stb_image.h>
#include <stb_image_write.h>

#include "cli/files.h"

namespace woad::cli {
namespace {

constexpr int kChannels = 4;
// They take 1 GiB.
constexpr uint64_t kMostTexels = uint64_t{1} << 26;

uint8_t ToByte(ScalarType type, uint32_t bits) {
  if (type == ScalarType::kF32) {
    const float value = std::bit_cast<float>(bits);
    return value > 0 ? static_cast<uint8_t>(std::lround(std::min(value, 1.0F) * 255.0)) : 0;
  }
  const bool is_negative = type == ScalarType::kI32 && static_cast<int32_t>(bits) < 0;
  return is_negative ? 0 : static_cast<uint8_t>(std::min(bits, 255U));
}

}  // namespace

std::string TextureFromPng(const Resource& resource, std::string_view png, BoundTexture& texture) {
  const auto* const bytes = reinterpret_cast<const stbi_uc*>(png.data());
  const auto length = static_cast<int>(png.size());
  int width = 0;
  int height = 0;
  int channels = 0;
  if (stbi_info_from_memory(bytes, length, &width, &height, &channels) == 0)
    return "the file is no PNG, or is damaged or too large";
  const auto count = static_cast<uint64_t>(width) * height;
  if (count > kMostTexels) return "the texture would take more than 1 GiB";
  const std::unique_ptr<stbi_us, void (*)(void*)> pixels(
      stbi_load_16_from_memory(bytes, length, &width, &height, &channels, kChannels),
      stbi_image_free);
  if (!pixels) return std::string("the PNG cannot be read: ") + stbi_failure_reason();

  texture = {resource.binding, {static_cast<uint32_t>(width), static_cast<uint32_t>(height), 1}};
  if (resource.dimension == TextureDim::kCube || resource.dimension == TextureDim::kCubeArray) {
    if (height % (6 * width) != 0)
      return "a cube's picture has six square faces, one below another";
    texture.size = {texture.size[0], texture.size[0], static_cast<uint32_t>(height / width)};
  }
  // Widening to 16 bits multiplies a byte by 257.
  const uint32_t widening = stbi_is_16_bit_from_memory(bytes, length) != 0 ? 1 : 257;
  texture.texels.resize(count);
  for (size_t i = 0; i < count * kChannels; ++i) {
    const stbi_us value = pixels.get()[i];
    texture.texels[i / kChannels][i % kChannels] =
        resource.sample_type == ScalarType::kF32
            ? std::bit_cast<uint32_t>(static_cast<float>(value) / 65535)
            : value / widening;
  }
  return {};
}

std::string TextureToPng(const Resource& resource, const BoundTexture& texture) {
  const uint64_t rows = uint64_t{texture.size[1]} * texture.size[2];
  if (rows * texture.size[0] > kMostTexels)
    throw FileError("'" + resource.name + "' is too large for a PNG");
  std::vector<uint8_t> pixels(rows * texture.size[0] * kChannels);
  for (size_t i = 0; i < pixels.size(); ++i)
    pixels[i] = ToByte(resource.sample_type, texture.texels[i / kChannels][i % kChannels]);
  std::string png;
  const auto append = [](void* to, void* bytes, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), count);
  };
  if (stbi_write_png_to_func(append, &png, static_cast<int>(texture.size[0]),
                             static_cast<int>(rows), kChannels, pixels.data(), 0) == 0)
    throw std::bad_alloc();
  return png;
}

}  // namespace woad::cli
