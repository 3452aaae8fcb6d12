// FXC keeps function and private variables in registers, and cannot write a vector's component or
// a matrix's column at an index that is known only at run time. Every one is written instead.
//
//   %p = access %v, %i          %old = load %v
//   store %p, %x          =>    %hit = equal (splat %i), (0, 1, 2)
//                               store %v, (select %old, (splat %x), %hit)
//
// A pointer to such a column is passed to an `inout` parameter as a copy, which is stored back.
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

void RaiseFxcVectorStores(raise::Context& context);

}  // namespace woad::hlsl
