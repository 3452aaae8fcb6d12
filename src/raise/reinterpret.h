#pragma once

#include "ir/builder.h"

namespace woad::raise {

// The bits of a scalar or vector as `to`, which is as wide. It folds integer constants and undoes
// an earlier bitcast, so that a chain of signed operations reads `asint(asuint(a) * asuint(b) +
// 1u)`.
ir::Value Reinterpret(ir::Builder& b, ir::Value value, ir::Scalar to);

}  // namespace woad::raise
