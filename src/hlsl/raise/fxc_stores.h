// FXC's optimizer joins stores to neighbouring addresses. Where some of them overwrite others, it
// can then swap them, or take one out of its `if`. It joins nothing across a memory barrier, so a
// store that may overwrite an earlier one gets that, if its variable has stores that can be joined:
//
//   store %points[%i], %a                   store %points[%i], %a
//   if %c { store %points[%i].y, %b }  =>   if %c { memory_barrier; store %points[%i].y, %b }
//
// Any two run-time indices count as equal, and a call as storing to all of each variable. In a
// loop, which FXC may unroll, a store to a place that stays the same overwrites itself.
//
// In a loop, FXC also drops all of a store to workgroup memory if another overwrites its start. So
// such a variable is stored one scalar at a time.
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

void RaiseFxcStores(raise::Context& context);

}  // namespace woad::hlsl
