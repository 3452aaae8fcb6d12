#include "base/parse_float.h"

#include <fast_float/fast_float.h>

#include <cmath>

namespace woad {

template <typename Float>
std::optional<Float> ParseFloat(std::string_view text) {
  const char* const end = text.data() + text.size();
  Float value = 0;
  const auto result = fast_float::from_chars(text.data(), end, value);
  // fast_float 3 reports no error for a number that is out of range.
  const bool underflows = value == 0 && text.find_first_of("123456789") < text.find_first_of("eE");
  if (result.ec != std::errc() || result.ptr != end || !std::isfinite(value) || underflows)
    return {};
  return value;
}

template std::optional<float> ParseFloat(std::string_view text);
template std::optional<double> ParseFloat(std::string_view text);

}  // namespace woad
