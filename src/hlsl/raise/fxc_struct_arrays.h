// FXC can write an array's element at a run-time index only if the whole variable is an array. A
// struct variable that is so written becomes an array of one.
//
//   %s = var S                     %s = var array<S, 1>
//   %a = access %s, 0u       =>    %only = access %s, 0u
//   %p = access %a, %i             %a = access %only, 0u
//   store %p, %x                   ...
//
// A pointer parameter is copied into such a variable, and back when the function returns.
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

void RaiseFxcStructArrays(raise::Context& context);

}  // namespace woad::hlsl
