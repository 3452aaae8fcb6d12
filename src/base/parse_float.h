#pragma once

#include <optional>
#include <string_view>

namespace woad {

// The float or double nearest to a decimal number, in any locale. Absent unless all of `text` is
// the number, and if it overflows or underflows to zero.
template <typename Float>
std::optional<Float> ParseFloat(std::string_view text);

}  // namespace woad
