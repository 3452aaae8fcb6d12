// Textures as PNG files. No color space is converted. Layers lie one below another.
#pragma once

#include <string>
#include <string_view>

#include "woad/run.h"

namespace woad::cli {

inline bool IsPng(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

// Returns what is wrong, or nothing.
std::string TextureFromPng(const Resource& resource, std::string_view png, BoundTexture& texture);
// The first level, in 8 bits. Throws FileError.
std::string TextureToPng(const Resource& resource, const BoundTexture& texture);

}  // namespace woad::cli
