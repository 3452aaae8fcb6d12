#pragma once

#include <cstdint>
#include <string_view>

namespace woad::wgsl {

// For a number in an attribute or a type, where one without a suffix is an i32.
inline std::string_view SuffixFor(uint64_t number) { return number > INT32_MAX ? "u" : ""; }

}  // namespace woad::wgsl
