// Wraps each array element whose stride is wider than its natural one in a struct of that size.
// After that a buffer obeys std430, which is also WGSL's layout. Only SPIR-V input has such arrays.
//
//   $a: array<f32, stride 16>        struct Padded @size(16) { value: f32 }
//                                    $a: array<Padded>
//   store $a[%i], 1                  store $a[%i].value, 1
//
// Loads and stores of whole arrays convert. No parameter may point into these spaces.
#pragma once

#include "raise/interface_needs.h"

namespace woad::raise {

void WrapWideStrides(Context& context, SpaceSet spaces);

}  // namespace woad::raise
