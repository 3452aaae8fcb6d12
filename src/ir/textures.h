// The rows of what a texture's type is made of.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/enum_set.h"
#include "ir/scalars.h"
#include "woad/shader.h"

namespace woad {

WOAD_UNORDERED(Access);
WOAD_UNORDERED(TextureKind);
WOAD_UNORDERED(TextureDim);
WOAD_UNORDERED(TexelFormat);

struct AccessInfo {
  std::string_view spelling;
  bool writes = false;
};

// clang-format off
constexpr std::optional<AccessInfo> RowOf(Access access) {
  switch (access) {
    case Access::kNone:      return AccessInfo{};
    case Access::kRead:      return AccessInfo{"read",       false};
    case Access::kWrite:     return AccessInfo{"write",      true};
    case Access::kReadWrite: return AccessInfo{"read_write", true};
  }
  return std::nullopt;
}

struct TextureKindInfo {
  // What stands between "texture_" and the dimensions in WGSL.
  std::string_view prefix;
  bool is_depth = false;
  bool is_multisampled = false;
  // WGSL's name for it takes a template list.
  bool is_generic = false;
  ir::Capability capability = ir::Capability::kNone;
};

constexpr std::optional<TextureKindInfo> RowOf(TextureKind kind) {
  using Info = TextureKindInfo;
  switch (kind) {
    case TextureKind::kSampled:           return Info{"",                    false, false, true};
    case TextureKind::kMultisampled:      return Info{"multisampled_",       false, true,  true,  ir::Capability::kMultisampledTextures};
    case TextureKind::kDepth:             return Info{"depth_",              true,  false, false};
    case TextureKind::kDepthMultisampled: return Info{"depth_multisampled_", true,  true,  false, ir::Capability::kMultisampledTextures};
    case TextureKind::kStorage:           return Info{"storage_",            false, false, true,  ir::Capability::kStorageTextures};
    case TextureKind::kExternal:          return Info{"external",            false, false, false};
    case TextureKind::kStorageMultisampled: return Info{"storage_multisampled_", false, true, true, ir::Capability::kMultisampledStorageTextures};
  }
  return std::nullopt;
}

struct TextureDimInfo {
  std::string_view spelling;
  // How it ends the name of a type in GLSL and HLSL.
  std::string_view type_suffix;
  // The array index aside.
  uint8_t coordinates = 0;
  bool is_arrayed = false;
  bool is_cube = false;
  ir::Capability capability = ir::Capability::kNone;
};

constexpr std::optional<TextureDimInfo> RowOf(TextureDim dim) {
  using Info = TextureDimInfo;
  switch (dim) {
    case TextureDim::k1D:        return Info{"1d",         "1D",        1, false, false};
    case TextureDim::k2D:        return Info{"2d",         "2D",        2, false, false};
    case TextureDim::k2DArray:   return Info{"2d_array",   "2DArray",   2, true,  false};
    case TextureDim::k3D:        return Info{"3d",         "3D",        3, false, false};
    case TextureDim::kCube:      return Info{"cube",       "Cube",      3, false, true};
    case TextureDim::kCubeArray: return Info{"cube_array", "CubeArray", 3, true,  true, ir::Capability::kCubeArrayTextures};
    case TextureDim::k1DArray:   return Info{"1d_array",   "1DArray",   1, true,  false, ir::Capability::kArray1DTextures};
    case TextureDim::kBuffer:    return Info{"buffer",     "Buffer",    1, false, false, ir::Capability::kTexelBuffers};
    case TextureDim::kSubpass:   return Info{"subpass",    "",          2, false, false, ir::Capability::kInputAttachments};
  }
  return std::nullopt;
}
// clang-format on

enum class ChannelKind : uint8_t { kFloat, kUnorm, kSnorm, kUint, kSint };

enum class FormatSupport : uint8_t {
  kEverywhere,
  // In WGSL, but an extended format in Vulkan, and not in GLSL ES.
  kCore,
  // The same, and WGSL needs texture_formats_tier1.
  kTier1,
  // Not in WGSL. It is for atomics.
  kInt64,
};

struct TexelFormatInfo {
  std::string_view spelling;
  // Its layout qualifier in GLSL, if it has one.
  std::string_view qualifier;
  uint8_t channels = 0;
  // Of each channel, or 0 if they differ.
  uint8_t bits = 0;
  ChannelKind kind = ChannelKind::kFloat;
  FormatSupport support = FormatSupport::kEverywhere;

  constexpr bool IsOneWord() const { return channels == 1 && bits == 32; }
  constexpr bool in_wgsl() const { return support != FormatSupport::kInt64; }
  constexpr ir::Capability capability() const {
    if (!in_wgsl()) return ir::Capability::kInt64Atomics;
    return support == FormatSupport::kEverywhere ? ir::Capability::kNone
                                                 : ir::Capability::kExtendedStorageFormats;
  }
};

constexpr std::optional<TexelFormatInfo> RowOf(TexelFormat format) {
  using enum TexelFormat;
  using enum ChannelKind;
  using enum FormatSupport;
  using Info = TexelFormatInfo;
  // clang-format off
  switch (format) {
    case kNone:          return Info{};
    case kRgba8Unorm:    return Info{"rgba8unorm",    "rgba8",          4, 8,  kUnorm, kEverywhere};
    case kRgba8Snorm:    return Info{"rgba8snorm",    "rgba8_snorm",    4, 8,  kSnorm, kEverywhere};
    case kRgba8Uint:     return Info{"rgba8uint",     "rgba8ui",        4, 8,  kUint,  kEverywhere};
    case kRgba8Sint:     return Info{"rgba8sint",     "rgba8i",         4, 8,  kSint,  kEverywhere};
    case kRgba16Uint:    return Info{"rgba16uint",    "rgba16ui",       4, 16, kUint,  kEverywhere};
    case kRgba16Sint:    return Info{"rgba16sint",    "rgba16i",        4, 16, kSint,  kEverywhere};
    case kRgba16Float:   return Info{"rgba16float",   "rgba16f",        4, 16, kFloat, kEverywhere};
    case kR32Uint:       return Info{"r32uint",       "r32ui",          1, 32, kUint,  kEverywhere};
    case kR32Sint:       return Info{"r32sint",       "r32i",           1, 32, kSint,  kEverywhere};
    case kR32Float:      return Info{"r32float",      "r32f",           1, 32, kFloat, kEverywhere};
    case kRg32Uint:      return Info{"rg32uint",      "rg32ui",         2, 32, kUint,  kCore};
    case kRg32Sint:      return Info{"rg32sint",      "rg32i",          2, 32, kSint,  kCore};
    case kRg32Float:     return Info{"rg32float",     "rg32f",          2, 32, kFloat, kCore};
    case kRgba32Uint:    return Info{"rgba32uint",    "rgba32ui",       4, 32, kUint,  kEverywhere};
    case kRgba32Sint:    return Info{"rgba32sint",    "rgba32i",        4, 32, kSint,  kEverywhere};
    case kRgba32Float:   return Info{"rgba32float",   "rgba32f",        4, 32, kFloat, kEverywhere};
    case kBgra8Unorm:    return Info{"bgra8unorm",    "",               4, 8,  kUnorm, kEverywhere};
    case kRgba16Unorm:   return Info{"rgba16unorm",   "rgba16",         4, 16, kUnorm, kTier1};
    case kRgba16Snorm:   return Info{"rgba16snorm",   "rgba16_snorm",   4, 16, kSnorm, kTier1};
    case kRg8Unorm:      return Info{"rg8unorm",      "rg8",            2, 8,  kUnorm, kTier1};
    case kRg8Snorm:      return Info{"rg8snorm",      "rg8_snorm",      2, 8,  kSnorm, kTier1};
    case kRg8Uint:       return Info{"rg8uint",       "rg8ui",          2, 8,  kUint,  kTier1};
    case kRg8Sint:       return Info{"rg8sint",       "rg8i",           2, 8,  kSint,  kTier1};
    case kRg16Unorm:     return Info{"rg16unorm",     "rg16",           2, 16, kUnorm, kTier1};
    case kRg16Snorm:     return Info{"rg16snorm",     "rg16_snorm",     2, 16, kSnorm, kTier1};
    case kRg16Uint:      return Info{"rg16uint",      "rg16ui",         2, 16, kUint,  kTier1};
    case kRg16Sint:      return Info{"rg16sint",      "rg16i",          2, 16, kSint,  kTier1};
    case kRg16Float:     return Info{"rg16float",     "rg16f",          2, 16, kFloat, kTier1};
    case kR8Unorm:       return Info{"r8unorm",       "r8",             1, 8,  kUnorm, kTier1};
    case kR8Snorm:       return Info{"r8snorm",       "r8_snorm",       1, 8,  kSnorm, kTier1};
    case kR8Uint:        return Info{"r8uint",        "r8ui",           1, 8,  kUint,  kTier1};
    case kR8Sint:        return Info{"r8sint",        "r8i",            1, 8,  kSint,  kTier1};
    case kR16Unorm:      return Info{"r16unorm",      "r16",            1, 16, kUnorm, kTier1};
    case kR16Snorm:      return Info{"r16snorm",      "r16_snorm",      1, 16, kSnorm, kTier1};
    case kR16Uint:       return Info{"r16uint",       "r16ui",          1, 16, kUint,  kTier1};
    case kR16Sint:       return Info{"r16sint",       "r16i",           1, 16, kSint,  kTier1};
    case kR16Float:      return Info{"r16float",      "r16f",           1, 16, kFloat, kTier1};
    case kRgb10A2Unorm:  return Info{"rgb10a2unorm",  "rgb10_a2",       4, 0,  kUnorm, kTier1};
    case kRgb10A2Uint:   return Info{"rgb10a2uint",   "rgb10_a2ui",     4, 0,  kUint,  kTier1};
    case kRg11B10Ufloat: return Info{"rg11b10ufloat", "r11f_g11f_b10f", 3, 0,  kFloat, kTier1};
    case kR64Uint:       return Info{"r64uint",       "r64ui",          1, 64, kUint,  kInt64};
    case kR64Sint:       return Info{"r64sint",       "r64i",           1, 64, kSint,  kInt64};
  }
  // clang-format on
  return std::nullopt;
}

namespace ir {

constexpr bool IsWritable(Access access) { return InfoOf(access).writes; }

constexpr bool IsArrayed(TextureDim dim) { return InfoOf(dim).is_arrayed; }
constexpr bool IsCube(TextureDim dim) { return InfoOf(dim).is_cube; }
// Neither counts the array index.
constexpr uint32_t CoordinateCount(TextureDim dim) { return InfoOf(dim).coordinates; }
constexpr uint32_t SizeCount(TextureDim dim) { return IsCube(dim) ? 2 : CoordinateCount(dim); }

constexpr Scalar ChannelType(TexelFormat format) {
  const ChannelKind kind = InfoOf(format).kind;
  if (InfoOf(format).bits == 64) return kind == ChannelKind::kUint ? Scalar::kU64 : Scalar::kI64;
  if (kind == ChannelKind::kUint) return Scalar::kU32;
  return kind == ChannelKind::kSint ? Scalar::kI32 : Scalar::kF32;
}

}  // namespace ir
}  // namespace woad
