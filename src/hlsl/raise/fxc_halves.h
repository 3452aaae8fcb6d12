// FXC has no 16-bit float, since min16float may have any precision. So each f16 is kept in an f32,
// and rounded after each operation. Buffers that hold them become words.
//
//   fn f(%a: f16, %b: f16) -> f16 {          fn f(%a: f32, %b: f32) -> f32 {
//     %1 = add %a, %b                  =>      %1 = add %a, %b
//     return %1                                %2 = quantizeToF16 %1; return %2
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

// It runs before narrow integers are widened, while the entry point still has its parameters.
void WidenHalves(raise::Context& context);

}  // namespace woad::hlsl
