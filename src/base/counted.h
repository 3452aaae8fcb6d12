#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/concat.h"

namespace woad {

// "1 byte" or "2 bytes", for a noun whose plural adds an s.
inline std::string Counted(uint64_t count, std::string_view noun) {
  return Concat(count, ' ', noun, count == 1 ? "" : "s");
}

}  // namespace woad
