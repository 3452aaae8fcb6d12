#include "ir/number.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace woad::ir {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr int kF16FractionBits = 10;
constexpr int kF16SmallestExponent = -14;
constexpr int kF32FractionBits = 23;
constexpr int kF64FractionBits = 52;

// A NaN keeps its bits, since shaders store integers in floats. A cast would set the quiet bit.
double NanWith(uint32_t fraction, int width) {
  return std::bit_cast<double>(std::bit_cast<uint64_t>(kInfinity) |
                               uint64_t{fraction} << (kF64FractionBits - width));
}

uint32_t FractionOfNan(double nan, int width) {
  const uint64_t bits = std::bit_cast<uint64_t>(nan) >> (kF64FractionBits - width);
  const uint32_t fraction = static_cast<uint32_t>(bits) & ((1U << width) - 1);
  return fraction != 0 ? fraction : 1U << (width - 1);
}

uint32_t F32Bits(double value) {
  if (!std::isnan(value)) return std::bit_cast<uint32_t>(static_cast<float>(value));
  return (std::signbit(value) ? 0xFF800000 : 0x7F800000) | FractionOfNan(value, kF32FractionBits);
}

double F32FromBits(uint32_t bits) {
  const auto value = std::bit_cast<float>(bits);
  if (!std::isnan(value)) return value;
  const double nan = NanWith(bits & 0x7FFFFF, kF32FractionBits);
  return std::signbit(value) ? -nan : nan;
}

// The power of two of the last bit of the f16 nearest to `value`.
int F16UnitExponent(double value) {
  return std::max(value == 0 ? kF16SmallestExponent : std::ilogb(value), kF16SmallestExponent) -
         kF16FractionBits;
}

uint32_t F16Bits(double value) {
  const uint32_t sign = std::signbit(value) ? 0x8000 : 0;
  if (std::isnan(value)) return sign | 0x7C00 | FractionOfNan(value, kF16FractionBits);
  if (std::isinf(value)) return sign | 0x7C00;
  // The implicit leading bit of a normal number carries into the exponent field.
  const int unit = F16UnitExponent(value);
  const auto units = static_cast<uint32_t>(std::ldexp(std::abs(value), -unit));
  const auto field = static_cast<uint32_t>(unit + kF16FractionBits - kF16SmallestExponent);
  return sign | ((field << kF16FractionBits) + units);
}

double F16FromBits(uint32_t bits) {
  const int field = static_cast<int>(bits >> kF16FractionBits & 0x1F);
  const uint32_t fraction = bits & 0x3FF;
  double magnitude = std::ldexp(field == 0 ? fraction : fraction + 0x400, std::max(field, 1) - 25);
  if (field == 0x1F) magnitude = fraction == 0 ? kInfinity : NanWith(fraction, kF16FractionBits);
  return (bits & 0x8000) != 0 ? -magnitude : magnitude;
}

}  // namespace

double RoundToF16(double value) {
  if (!std::isfinite(value)) return value;
  const int unit = F16UnitExponent(value);
  const double rounded = std::ldexp(std::nearbyint(std::ldexp(value, -unit)), unit);
  return std::abs(rounded) > kLargestF16 ? std::copysign(kInfinity, value) : rounded;
}

std::pair<double, double> SharedRange(Scalar float_type, Scalar integer_type) {
  const int fraction_bits = float_type == Scalar::kF16   ? kF16FractionBits
                            : float_type == Scalar::kF32 ? kF32FractionBits
                                                         : kF64FractionBits;
  const bool is_signed = IsSignedInteger(integer_type);
  const int bits = InfoOf(integer_type).bits - (is_signed ? 1 : 0);
  const double end = std::ldexp(1.0, bits);
  const double last_step = std::ldexp(1.0, std::max(bits - 1 - fraction_bits, 0));
  const double largest = LargestOf(float_type);
  return {is_signed ? std::max(-end, -largest) : 0, std::min(end - last_step, largest)};
}

uint64_t ToMemoryBits(Scalar type, Number number) {
  if (type == Scalar::kF32) return F32Bits(number.f());
  if (type == Scalar::kF16) return F16Bits(number.f());
  return number.bits & UINT64_MAX >> (64 - InfoOf(type).bits);
}

Number FromMemoryBits(Scalar type, uint64_t bits) {
  if (type == Scalar::kF32) return Number::Float(F32FromBits(static_cast<uint32_t>(bits)));
  if (type == Scalar::kF16) return Number::Float(F16FromBits(static_cast<uint16_t>(bits)));
  const uint32_t spare = 64 - InfoOf(type).bits;
  const Number top = {bits << spare};
  if (type == Scalar::kBool) return Number::Int(top.bits != 0 ? 1 : 0);
  return IsSignedInteger(type) ? Number::Int(top.i() >> spare) : Number{top.bits >> spare};
}

}  // namespace woad::ir
