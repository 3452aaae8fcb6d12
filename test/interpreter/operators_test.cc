#include <gtest/gtest.h>

#include <cmath>

#include "interpreter/machine.h"

namespace woad::interpreter {
namespace {

using ir::Scalar;

// Edges as integers, and as floats: zeros, subnormals, ties, the largest, infinities and NaNs.
constexpr uint32_t kBits[] = {0,          1,          2,          3,          0x10000,
                              0x7FFFFF,   0x800000,   0x33800000, 0x3EAAAAAB, 0x3F000000,
                              0x3F800000, 0x3F800001, 0x40400000, 0x4B800000, 0x7F7FFFFF,
                              0x7F800000, 0x7F800001, 0x7FFFFFFF};

TEST(NativeOperators, GiveTheEvaluatorsValues) {
  std::vector<uint32_t> operands(std::begin(kBits), std::end(kBits));
  for (const uint32_t bits : kBits) operands.push_back(bits | 0x80000000);
  const auto slot = [](uint32_t& bits) { return Slot{reinterpret_cast<uint8_t*>(&bits)}; };
  const std::array<uint32_t, 1> one = {0};
  uint32_t checked = 0;
  for (const Scalar scalar : {Scalar::kI32, Scalar::kU32, Scalar::kF32}) {
    for (const ir::Op op : kEnumerators<ir::Op>) {
      const Operator native = NativeOperator(op, scalar);
      const bool is_on_bits = op == ir::Op::kAnd || op == ir::Op::kOr || op == ir::Op::kXor;
      if (native == nullptr || (is_on_bits && IsFloat(scalar))) continue;
      ++checked;
      const Scalar result = IsComparison(op) ? Scalar::kBool : scalar;
      for (uint32_t a : operands) {
        for (uint32_t b : operands) {
          uint32_t got = 0;
          native(slot(got), slot(a), slot(b), one);
          const ir::Number wanted = ir::ScalarMath().Apply(op, scalar, FromMemoryBits(scalar, a),
                                                           FromMemoryBits(scalar, b));
          if (IsFloat(result) && std::isnan(wanted.f()) &&
              std::isnan(FromMemoryBits(result, got).f()))
            continue;
          ASSERT_EQ(got, ToMemoryBits(result, wanted))
              << Info(op).spelling << ' ' << Spelling(scalar) << ' ' << a << ' ' << b;
        }
      }
    }
  }
  EXPECT_GT(checked, 0U);
}

}  // namespace
}  // namespace woad::interpreter
