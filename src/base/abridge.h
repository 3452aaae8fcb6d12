#pragma once

#include <string>
#include <string_view>

namespace woad {

// `text`, or if that is very long, its start and "...". A name can be megabytes long, and messages
// and the names of types repeat it.
inline std::string Abridged(std::string_view text, size_t most_bytes = 1000) {
  if (text.size() <= most_bytes) return std::string(text);
  while (most_bytes > 0 && (text[most_bytes] & 0xC0) == 0x80) --most_bytes;
  return std::string(text.substr(0, most_bytes)).append("...");
}

}  // namespace woad
