#include "spirv/reader/instructions.h"

namespace woad::spirv::reader {

using ir::Term;

namespace {

// Truncates, and sets the last bit if that loses anything. A later rounding to fewer bits then
// gives what it would have given of `x`.
Term RoundToOddF32(Term x) {
  const Term nearest = x.To(Scalar::kF32);
  const Term again = nearest.To(Scalar::kF64);
  const Term magnitude = x.Apply(Op::kAbs);
  const Term grew = (again.Apply(Op::kAbs) > magnitude).To(Scalar::kU32);
  const Term truncated = nearest.As(Scalar::kU32) - grew;
  return (truncated | (again != x).To(Scalar::kU32)).As(Scalar::kF32);
}

}  // namespace

Term RoundToHalf(Term x, uint32_t mode) {
  constexpr Op kRoundings[] = {Op::kRound, Op::kTrunc, Op::kCeil, Op::kFloor};
  constexpr uint32_t kExponentBits = 0x7F800000;
  constexpr uint32_t kExponentOne = 1 << 23;
  constexpr uint32_t kLeastNormalHalf = (127 - 14) * kExponentOne;
  constexpr double kLargestHalf = 65504;

  if (x.builder().m[x.type()].scalar == Scalar::kF64) x = RoundToOddF32(x);
  // Halves near x lie a power of two apart, so scaling by it is exact.
  const Term exponent = x.As(Scalar::kU32) & kExponentBits;
  const Term spacing = Max(exponent, kLeastNormalHalf) - 10 * kExponentOne;
  const Term steps = x * (254.0 * kExponentOne - spacing).As(Scalar::kF32);
  const Term whole_steps = steps.Apply(kRoundings[mode]);
  Term rounded = whole_steps * spacing.As(Scalar::kF32);
  if (mode == SpvFPRoundingModeRTE) return rounded;
  if (mode != SpvFPRoundingModeRTP) rounded = Min(rounded, kLargestHalf);
  if (mode != SpvFPRoundingModeRTN) rounded = Max(rounded, -kLargestHalf);
  return Select(rounded, x, exponent == kExponentBits);
}

}  // namespace woad::spirv::reader
