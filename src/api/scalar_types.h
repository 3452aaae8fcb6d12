// Between the IR's scalars and those that reflection names.
#pragma once

#include "ir/scalars.h"
#include "woad/reflection.h"

namespace woad::api {

constexpr ScalarType PublicScalar(ir::Scalar scalar) {
  using enum ir::Scalar;
  // clang-format off
  switch (scalar) {
    case kBool: return ScalarType::kBool;
    case kI32:  return ScalarType::kI32;
    case kU32:  return ScalarType::kU32;
    case kF32:  return ScalarType::kF32;
    case kF16:  return ScalarType::kF16;
    case kNone: case kAbstractInt: case kAbstractFloat: break;
  }
  // clang-format on
  return ScalarType::kNone;
}

constexpr ir::Scalar ToIr(ScalarType type) {
  for (const ir::Scalar scalar : kEnumerators<ir::Scalar>) {
    if (PublicScalar(scalar) == type) return scalar;
  }
  return ir::Scalar::kNone;
}

}  // namespace woad::api
