// Integers of every width.
#pragma once

#include <array>
#include <cmath>

#include "ir/scalars.h"

namespace woad::ir {

// The integer that is as wide as `scalar`.
inline Scalar IntegerLike(Scalar scalar, bool is_signed) {
  static constexpr auto kLike = Tabulate<Scalar>([](Scalar s) {
    return std::array{FindScalar(ScalarKind::kUnsigned, InfoOf(s).bits),
                      FindScalar(ScalarKind::kSigned, InfoOf(s).bits)};
  });
  return kLike[static_cast<size_t>(scalar)][is_signed ? 1 : 0];
}

// Of a signed integer. A double holds it exactly.
inline double SmallestOf(Scalar scalar) { return -std::ldexp(1.0, InfoOf(scalar).bits - 1); }

}  // namespace woad::ir
