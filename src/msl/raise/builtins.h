// Builtin functions that MSL lacks, or has with other operands:
//
//   degrees(x)                   x * 57.29578
//   length(x), of a scalar       abs(x)
//   frexp(x)                     var exponent; {frexp(x, &exponent), exponent}
//   clamp(x, a, b), of floats    min(max(x, a), b)
//   textureStore(t, ...)         textureStore(t, ...); fence(t)       If it is also read.
#pragma once

#include "ir/builder.h"

namespace woad::msl {

// Returns the call, or what replaces it.
ir::Value RaiseBuiltin(ir::Builder& b, ir::Value call);

}  // namespace woad::msl
