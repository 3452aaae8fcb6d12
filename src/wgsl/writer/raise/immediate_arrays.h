// WGSL's immediate data cannot hold arrays, so each becomes a struct with the same layout. Code
// that needs the array itself, as for an index that is no constant, gets a copy from a helper
// function.
//
//   var<immediate> %d: array<f32, 2>      struct $Elements { e0: f32, e1: f32 }
//                                         var<immediate> %d: $Elements
//   %p = access %d, %i                    %e = load %d; %a = call to_array %e
//   %x = load %p                          %x = access %a, %i
#pragma once

#include "raise/context.h"

namespace woad::wgsl {

void SpreadImmediateArrays(raise::Context& context);

}  // namespace woad::wgsl
