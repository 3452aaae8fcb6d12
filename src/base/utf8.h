#pragma once

#include <cstdint>
#include <string_view>

namespace woad {

struct CodePoint {
  char32_t value = 0;
  // 0 where the bytes are not UTF-8.
  uint32_t bytes = 0;
};

// The first code point of `text`, which must not be empty.
CodePoint DecodeUtf8(std::string_view text);

// The length of the line break that starts `text`, by WGSL's list of them, or 0.
uint32_t LineBreakBytes(std::string_view text);

}  // namespace woad
