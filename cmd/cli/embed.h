// Outputs as a header for C and C++.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace woad::cli {

bool IsCIdentifier(std::string_view name);

// Keeps letters, digits and underscores, and writes any other byte as `_XX`.
std::string EscapeName(std::string_view name);

struct EmbeddedArray {
  std::string name;
  std::string_view bytes;
};

// With `words`, arrays of uint32_t; otherwise strings, each with its terminating zero.
std::string CHeader(std::span<const EmbeddedArray> arrays, bool words);

}  // namespace woad::cli
