// Operations on whole scalars, vectors and matrices, over the scalar evaluator. It needs no module.
#pragma once

#include <array>
#include <span>

#include "ir/scalar_math.h"
#include "ir/types.h"

namespace woad::ir {

// A scalar, a vector, or a matrix column by column.
struct Lanes {
  const Type& shape() const { return kFixedTypes[type.index]; }
  uint32_t count() const { return shape().width * shape().columns(); }

  TypeId type;
  std::array<Number, 16> at;
};

// For an operator, a builtin that folds, a `convert` or a `bitcast`. The caller sets the type of
// `results[0]`, and for frexp and modf also of `results[1]`: those of the struct's members.
Fault Evaluate(Op op, std::span<const Lanes> args, std::span<Lanes> results);

}  // namespace woad::ir
