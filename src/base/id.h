#pragma once

#include <cstdint>

namespace woad {

// An index into one kind of table. Index 0 is "none" in every table.
template <typename Tag>
struct Id {
  uint32_t index = 0;

  constexpr explicit operator bool() const { return index != 0; }
  friend constexpr bool operator==(Id, Id) = default;
};

}  // namespace woad
