// After an atomic operation, NVIDIA's GL driver (580) overlooks a store at a run-time index into
// an array that is part of a private variable, and reuses what it loaded before. It does not if the
// store is in a block of its own.
//
//   a[0][i] = x;    =>    if (i < 5u) { a[0][i] = x; }
#pragma once

#include "raise/context.h"

namespace woad::glsl {

void IsolateNestedStores(raise::Context& context);

}  // namespace woad::glsl
