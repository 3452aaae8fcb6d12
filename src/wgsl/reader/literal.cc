#include "wgsl/reader/literal.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <iterator>

#include "base/parse_float.h"

namespace woad::wgsl {
namespace {

using ir::Number;
using ir::Scalar;

constexpr Literal kMalformed{.problem = "is not a valid number"};
constexpr int64_t kHugeExponent = 1 << 30;

uint32_t DigitValue(char c) {
  if (c >= '0' && c <= '9') return c - '0';
  const int lower = c | 0x20;
  return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : 16;
}

const char* TooLargeFor(Scalar type) {
  switch (type) {
    case Scalar::kI32:
      return "cannot be represented as 'i32'";
    case Scalar::kU32:
      return "cannot be represented as 'u32'";
    case Scalar::kF32:
      return "cannot be represented as 'f32'";
    case Scalar::kF16:
      return "cannot be represented as 'f16'";
    case Scalar::kI64:
      return "cannot be represented as 'i64'";
    default:
      return "is too large for any type";
  }
}

// The digits of a number, as significand * base^scale, with its exponent and suffix.
struct Parts {
  uint64_t significand = 0;
  int64_t scale = 0;
  // Digits that did not fit, and that were not all zero.
  bool truncated = false;
  bool has_point = false;
  bool has_exponent = false;
  int64_t exponent = 0;
  std::string_view suffix;
};

template <uint32_t kBase>
bool Split(std::string_view text, Parts& parts) {
  size_t at = 0;
  uint64_t significand = 0;
  // Returns how many digits did not fit.
  const auto digits = [&] {
    int64_t dropped = 0;
    for (uint32_t digit = 0;
         at < text.size() && (digit = kBase == 10 ? text[at] - '0' : DigitValue(text[at])) < kBase;
         ++at) {
      if (significand <= (UINT64_MAX - (kBase - 1)) / kBase ||
          significand <= (UINT64_MAX - digit) / kBase) [[likely]] {
        significand = significand * kBase + digit;
      } else {
        parts.truncated |= digit != 0;
        ++dropped;
      }
    }
    return dropped;
  };
  parts.scale = digits();
  if (at < text.size() && text[at] == '.') {
    parts.has_point = true;
    const size_t first = ++at;
    const int64_t dropped = digits();
    parts.scale += dropped - static_cast<int64_t>(at - first);
  }
  parts.significand = significand;
  if (at == (parts.has_point ? 1 : 0)) return false;
  if (at < text.size() && (text[at] | 0x20) == (kBase == 16 ? 'p' : 'e')) {
    parts.has_exponent = true;
    const bool negative = ++at < text.size() && text[at] == '-';
    if (negative || (at < text.size() && text[at] == '+')) ++at;
    const size_t first = at;
    for (; at < text.size() && DigitValue(text[at]) < 10; ++at) {
      parts.exponent = std::min(parts.exponent * 10 + DigitValue(text[at]), kHugeExponent);
    }
    if (at == first) return false;
    if (negative) parts.exponent = -parts.exponent;
  }
  text.remove_prefix(at);
  parts.suffix = text;
  return parts.suffix.size() <= 1 || (parts.suffix.size() == 2 && parts.suffix[0] == 'l');
}

// With one of wgpu's suffixes `li` and `lu`.
Literal LongInteger(const Parts& parts, char suffix) {
  if (suffix != 'i' && suffix != 'u') return kMalformed;
  const Scalar type = suffix == 'i' ? Scalar::kI64 : Scalar::kU64;
  const bool fits = parts.scale == 0 && (suffix == 'u' || parts.significand <= INT64_MAX);
  return {type, {parts.significand}, fits ? nullptr : TooLargeFor(type)};
}

Literal Integer(const Parts& parts, char suffix) {
  if (suffix != 0 && suffix != 'i' && suffix != 'u') return kMalformed;
  const Scalar type = suffix == 'i'   ? Scalar::kI32
                      : suffix == 'u' ? Scalar::kU32
                                      : Scalar::kAbstractInt;
  const uint64_t largest = suffix == 'i' ? INT32_MAX : suffix == 'u' ? UINT32_MAX : INT64_MAX;
  const bool fits = parts.scale == 0 && parts.significand <= largest;
  return {type, {parts.significand}, fits ? nullptr : TooLargeFor(type)};
}

double HexValue(const Parts& parts) {
  const int64_t power = std::clamp<int64_t>(parts.scale * 4 + parts.exponent, -9999, 9999);
  return std::ldexp(static_cast<double>(parts.significand), static_cast<int>(power));
}

double DecimalValue(std::string_view text, const Parts& parts) {
  // Both operands are exact here, so that one rounding gives the nearest double.
  static constexpr double kPowersOfTen[] = {1,    1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                            1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                            1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  const int64_t power = parts.scale + parts.exponent;
  if (parts.significand < uint64_t{1} << 53 && power <= 0 && -power < std::ssize(kPowersOfTen))
    return static_cast<double>(static_cast<int64_t>(parts.significand)) / kPowersOfTen[-power];
  text.remove_suffix(parts.suffix.size());
  return ParseFloat<double>(text).value_or(power > 0 ? HUGE_VAL : 0);
}

template <uint32_t kBase>
[[gnu::noinline]] Literal ParseInBase(std::string_view text) {
  constexpr bool kHex = kBase == 16;
  Parts parts;
  if (!Split<kBase>(text, parts)) return kMalformed;
  const char suffix = parts.suffix.empty() ? '\0' : parts.suffix.back();
  const bool is_long = parts.suffix.size() == 2;
  const bool float_suffix =
      (suffix == 'f' || (suffix == 'h' && !is_long)) && (!kHex || parts.has_exponent);
  if (!parts.has_point && !parts.has_exponent) {
    if (!kHex && text[0] == '0' && text.size() - parts.suffix.size() > 1) {
      return {.problem =
                  "starts with a zero, which WGSL forbids so that it is not taken for octal"};
    }
    if (!float_suffix) return is_long ? LongInteger(parts, suffix) : Integer(parts, suffix);
  }
  if (suffix != 0 && !float_suffix) return kMalformed;

  const Scalar type = is_long         ? Scalar::kF64
                      : suffix == 'f' ? Scalar::kF32
                      : suffix == 'h' ? Scalar::kF16
                                      : Scalar::kAbstractFloat;
  const double value = kHex ? HexValue(parts) : DecimalValue(text, parts);
  const double rounded = ir::RoundTo(type, value);
  if (std::isinf(rounded)) return {.problem = TooLargeFor(type)};
  if (kHex && float_suffix && parts.significand != 0) {
    const int bits = 64 - std::countl_zero(parts.significand) - std::countr_zero(parts.significand);
    if (parts.truncated || bits > (is_long ? 53 : 24) || rounded != value || value == 0) {
      return {.problem = "cannot be represented exactly in its type"};
    }
  }
  return {type, Number::Float(rounded)};
}

}  // namespace

Literal ParseNumber(std::string_view text) {
  if (text.size() == 1) return {Scalar::kAbstractInt, Number::Int(text[0] - '0')};
  const bool hex = text[0] == '0' && (text[1] | 0x20) == 'x';
  return hex ? ParseInBase<16>(text.substr(2)) : ParseInBase<10>(text);
}

}  // namespace woad::wgsl
