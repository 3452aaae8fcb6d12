#include "base/utf8.h"

namespace woad {

CodePoint DecodeUtf8(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text[0]);
  if (lead < 0x80) return {lead, 1};
  if (lead < 0xC2 || lead > 0xF4) return {};
  const uint32_t bytes = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (text.size() < bytes) return {};
  char32_t value = lead & (0x7FU >> bytes);
  for (uint32_t i = 1; i < bytes; ++i) {
    const auto next = static_cast<uint8_t>(text[i]);
    if ((next & 0xC0) != 0x80) return {};
    value = value << 6 | (next & 0x3FU);
  }
  constexpr char32_t kSmallest[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = value >= 0xD800 && value <= 0xDFFF;
  if (value < kSmallest[bytes] || value > 0x10FFFF || surrogate) return {};
  return {value, bytes};
}

uint32_t LineBreakBytes(std::string_view text) {
  if (text.empty()) return 0;
  if (text[0] >= '\n' && text[0] <= '\r') return text.starts_with("\r\n") ? 2 : 1;
  if (static_cast<uint8_t>(text[0]) < 0x80) return 0;
  const CodePoint point = DecodeUtf8(text);
  return point.value == 0x85 || point.value == 0x2028 || point.value == 0x2029 ? point.bytes : 0;
}

}  // namespace woad
