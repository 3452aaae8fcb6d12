#include "ir/scalar_math.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace woad::ir {
namespace {

int64_t Wrap(Scalar type, uint64_t bits) {
  const uint32_t spare = 64 - InfoOf(type).bits;
  if (IsSignedInteger(type)) return static_cast<int64_t>(bits << spare) >> spare;
  return static_cast<int64_t>(bits << spare >> spare);
}

// Of a signed type.
int64_t Smallest(Scalar type) { return INT64_MIN >> (64 - InfoOf(type).bits); }

template <typename T>
bool Compare(Op op, T a, T b) {
  switch (op) {
    case Op::kEqual:
      return a == b;
    case Op::kNotEqual:
      return a != b;
    case Op::kLess:
      return a < b;
    case Op::kLessEqual:
      return a <= b;
    case Op::kGreater:
      return a > b;
    default:
      return a >= b;
  }
}

// Only a u64 can be too large for Number::i.
bool IsLess(Scalar type, int64_t a, int64_t b) {
  return type == Scalar::kU64 ? static_cast<uint64_t>(a) < static_cast<uint64_t>(b) : a < b;
}

int64_t ShiftedRight(Scalar type, int64_t a, int64_t count) {
  return type == Scalar::kU64 ? static_cast<int64_t>(static_cast<uint64_t>(a) >> count)
                              : a >> count;
}

template <typename T>
int64_t Divide(Op op, int64_t a, int64_t b) {
  const auto x = static_cast<T>(a);
  const auto y = static_cast<T>(b);
  return static_cast<int64_t>(op == Op::kDivide ? x / y : x % y);
}

template <typename Float>
Float IntegerToFloat(Scalar type, Number number) {
  return type == Scalar::kU64 ? static_cast<Float>(number.bits) : static_cast<Float>(number.i());
}

uint32_t Reversed(uint32_t bits) {
  uint32_t result = 0;
  for (int i = 0; i < 32; ++i) result |= (bits >> i & 1) << (31 - i);
  return result;
}

struct BitField {
  BitField(int64_t wanted_offset, int64_t wanted_count)
      : offset(std::min<int64_t>(wanted_offset, 32)), count(std::min(wanted_count, 32 - offset)) {}

  uint64_t mask() const { return ((uint64_t{1} << count) - 1) << offset; }

  int64_t offset;
  int64_t count;
};

uint64_t ApplyBits(Op op, Scalar type, int64_t a, int64_t b, int64_t c, int64_t d) {
  const auto bits = static_cast<uint32_t>(a);
  switch (op) {
    case Op::kCountLeadingZeros:
      return std::countl_zero(bits);
    case Op::kCountTrailingZeros:
      return std::countr_zero(bits);
    case Op::kCountOneBits:
      return std::popcount(bits);
    case Op::kFirstLeadingBit:
      return 31 - std::countl_zero(a < 0 ? ~bits : bits);
    case Op::kFirstTrailingBit:
      return bits == 0 ? -1 : std::countr_zero(bits);
    case Op::kReverseBits:
      return Reversed(bits);
    case Op::kExtractBits: {
      const BitField field(b, c);
      const uint64_t value = (bits & field.mask()) >> field.offset;
      const uint64_t sign = IsSignedInteger(type) ? (uint64_t{1} << field.count) >> 1 : 0;
      return (value ^ sign) - sign;
    }
    case Op::kInsertBits: {
      const BitField field(c, d);
      return (bits & ~field.mask()) | (static_cast<uint64_t>(b) << field.offset & field.mask());
    }
    default:
      NotEvaluated();
  }
}

Number SaturatedToInteger(Scalar from, Scalar to, double value) {
  const auto [low, high] = SharedRange(from, to);
  value = std::isnan(value) ? 0 : std::clamp(value, low, high);
  return value < 0 ? Number::Int(static_cast<int64_t>(value))
                   : Number{static_cast<uint64_t>(value)};
}

}  // namespace

Number ScalarMath::Apply(Op op, Scalar type, Number a, Number b, Number c, Number d) {
  if (op == Op::kSelect) return c.i() != 0 ? b : a;
  if (IsComparison(op)) {
    const bool holds = IsFloat(type)          ? Compare(op, a.f(), b.f())
                       : type == Scalar::kU64 ? Compare(op, a.bits, b.bits)
                                              : Compare(op, a.i(), b.i());
    return Number::Int(holds ? 1 : 0);
  }
  if (!IsFloat(type)) return Number::Int(ApplyInteger(op, type, a.i(), b.i(), c.i(), d.i()));
  if (op == Op::kIsNan) return Number::Int(std::isnan(a.f()) ? 1 : 0);
  if (op == Op::kIsInf) return Number::Int(std::isinf(a.f()) ? 1 : 0);
  if (op == Op::kLdexp) {
    const auto exponent = static_cast<int>(std::clamp<int64_t>(b.i(), -4096, 4096));
    return Number::Float(Round(type, std::ldexp(a.f(), exponent)));
  }
  if (op == Op::kQuantizeToF16) return Convert(type, Scalar::kF16, a);
  return Number::Float(Round(type, ApplyFloat(op, type, a.f(), b.f(), c.f())));
}

Number ScalarMath::Convert(Scalar from, Scalar to, Number number) {
  if (to == Scalar::kBool)
    return Number::Int((IsFloat(from) ? number.f() != 0 : number.i() != 0) ? 1 : 0);
  if (IsFloat(to)) {
    // By way of a double, a 64-bit integer would be rounded twice.
    const double value = IsFloat(from)        ? number.f()
                         : to == Scalar::kF32 ? IntegerToFloat<float>(from, number)
                                              : IntegerToFloat<double>(from, number);
    // Unlike arithmetic, a conversion may not round down to the largest finite value.
    if (std::abs(value) > LargestOf(to)) Raise(Fault::kOverflow);
    return Number::Float(Round(to, value));
  }
  if (IsFloat(from)) return SaturatedToInteger(from, to, number.f());
  const int64_t wrapped = Wrap(to, number.bits);
  const bool fits = wrapped == number.i() && (to != Scalar::kU64 || wrapped >= 0);
  if (from == Scalar::kAbstractInt && !fits) Raise(Fault::kOverflow);
  return Number::Int(wrapped);
}

double ScalarMath::Round(Scalar type, double value) {
  const double rounded = RoundTo(type, value);
  if (!std::isfinite(rounded)) Raise(std::isnan(rounded) ? Fault::kDomain : Fault::kOverflow);
  return rounded;
}

int64_t ScalarMath::Arithmetic(Op op, Scalar type, int64_t a, int64_t b) {
  const auto x = static_cast<uint64_t>(a);
  const auto y = static_cast<uint64_t>(b);
  int64_t result = 0;
  bool overflows = false;
  if (op == Op::kAdd) {
    result = Wrap(type, x + y);
    overflows = ((a ^ result) & (b ^ result)) < 0;
  } else if (op == Op::kSubtract) {
    result = Wrap(type, x - y);
    overflows = ((a ^ b) & (a ^ result)) < 0;
  } else {
    result = Wrap(type, x * y);
    overflows = a == -1 ? b == INT64_MIN : a != 0 && result / a != b;
  }
  // Concrete integers wrap.
  if (overflows && type == Scalar::kAbstractInt) Raise(Fault::kOverflow);
  return result;
}

int64_t ScalarMath::Shift(Op op, Scalar type, int64_t a, int64_t count) {
  if (!IsAbstract(type)) count &= InfoOf(type).bits - 1;
  if (op == Op::kShiftRight) return ShiftedRight(type, a, std::min<int64_t>(count, 63));
  const int64_t result = count > 63 ? 0 : Wrap(type, static_cast<uint64_t>(a) << count);
  if (ShiftedRight(type, result, std::min<int64_t>(count, 63)) != a) Raise(Fault::kOverflow);
  return result;
}

int64_t ScalarMath::ApplyInteger(Op op, Scalar type, int64_t a, int64_t b, int64_t c, int64_t d) {
  switch (op) {
    case Op::kAdd:
    case Op::kSubtract:
    case Op::kMultiply:
      return Arithmetic(op, type, a, b);
    case Op::kNegate:
      return Wrap(type, 0 - static_cast<uint64_t>(a));
    case Op::kDivide:
    case Op::kRemainder:
      if (b == 0 || (b == -1 && a == Smallest(type) && IsSignedInteger(type))) {
        Raise(b == 0 ? Fault::kDivisionByZero : Fault::kOverflow);
        b = 1;
      }
      return type == Scalar::kU64 ? Divide<uint64_t>(op, a, b) : Divide<int64_t>(op, a, b);
    case Op::kNot:
      return a ^ 1;
    case Op::kComplement:
      return Wrap(type, ~static_cast<uint64_t>(a));
    case Op::kAnd:
      return a & b;
    case Op::kOr:
      return a | b;
    case Op::kXor:
      return a ^ b;
    case Op::kShiftLeft:
    case Op::kShiftRight:
      return Shift(op, type, a, b);
    case Op::kAbs:
      return IsLess(type, a, 0) ? Wrap(type, 0 - static_cast<uint64_t>(a)) : a;
    case Op::kSign:
      return std::clamp<int64_t>(a, -1, 1);
    case Op::kMin:
      return IsLess(type, b, a) ? b : a;
    case Op::kMax:
      return IsLess(type, a, b) ? b : a;
    case Op::kClamp:
      return ApplyInteger(Op::kMin, type, ApplyInteger(Op::kMax, type, a, b, 0, 0), c, 0, 0);
    default:
      return Wrap(type, ApplyBits(op, type, a, b, c, d));
  }
}

double ScalarMath::Within(bool in_domain, double value) {
  if (!in_domain) Raise(Fault::kDomain);
  return value;
}

double ScalarMath::ApplyFloat(Op op, Scalar type, double a, double b, double c) {
  // A compound builtin rounds each step, as the formula that defines its accuracy does.
  const auto step = [&](double value) { return Round(type, value); };
  if ((op == Op::kDivide || op == Op::kRemainder) && b == 0) Raise(Fault::kDivisionByZero);
  // clang-format off
  switch (op) {
    case Op::kNegate:      return -a;
    case Op::kAdd:         return a + b;
    case Op::kSubtract:    return a - b;
    case Op::kMultiply:    return a * b;
    case Op::kDivide:      return a / b;
    case Op::kRemainder:   return std::fmod(a, b);
    case Op::kAbs:         return std::abs(a);
    case Op::kAcos:        return std::acos(a);
    case Op::kAcosh:       return std::acosh(a);
    case Op::kAsin:        return std::asin(a);
    case Op::kAsinh:       return std::asinh(a);
    case Op::kAtan:        return std::atan(a);
    case Op::kAtanh:       return Within(std::abs(a) < 1, std::atanh(a));
    case Op::kAtan2:       return std::atan2(a, b);
    case Op::kCeil:        return std::ceil(a);
    case Op::kClamp:       return std::fmin(std::fmax(a, b), c);
    case Op::kCos:         return std::cos(a);
    case Op::kCosh:        return std::cosh(a);
    case Op::kDegrees:     return a * (180 / std::numbers::pi);
    case Op::kExp:         return std::exp(a);
    case Op::kExp2:        return std::exp2(a);
    case Op::kFloor:       return std::floor(a);
    case Op::kFma:         return step(a * b) + c;
    case Op::kFract:       return a - std::floor(a);
    case Op::kInverseSqrt: return Within(a > 0, 1 / std::sqrt(a));
    case Op::kLog:         return Within(a > 0, std::log(a));
    case Op::kLog2:        return Within(a > 0, std::log2(a));
    case Op::kMax:         return std::fmax(a, b);
    case Op::kMaxNumber:   return std::isnan(a) ? b : std::isnan(b) ? a : std::fmax(a, b);
    case Op::kMin:         return std::fmin(a, b);
    case Op::kMinNumber:   return std::isnan(a) ? b : std::isnan(b) ? a : std::fmin(a, b);
    case Op::kMix:         return step(a * step(1 - c)) + step(b * c);
    case Op::kMod:         return a - step(b * std::floor(step(a / b)));
    case Op::kPow:         return Within(a > 0 || (a == 0 && b > 0), std::pow(a, b));
    case Op::kRadians:     return a * (std::numbers::pi / 180);
    case Op::kRound:       return std::nearbyint(a);
    case Op::kSaturate:    return std::fmin(std::fmax(a, 0), 1);
    case Op::kSign:        return a > 0 ? 1 : a < 0 ? -1 : 0;
    case Op::kSin:         return std::sin(a);
    case Op::kSinh:        return std::sinh(a);
    case Op::kSqrt:        return std::sqrt(a);
    case Op::kStep:        return a <= b ? 1 : 0;
    case Op::kTan:         return std::tan(a);
    case Op::kTanh:        return std::tanh(a);
    case Op::kTrunc:       return std::trunc(a);
    case Op::kSmoothstep:  break;
    default:               NotEvaluated();
  }
  // clang-format on
  const double t = std::fmin(std::fmax(step(step(c - a) / step(b - a)), 0), 1);
  return step(t * t) * step(3 - 2 * t);
}

}  // namespace woad::ir
