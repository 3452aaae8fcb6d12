// FXC refuses a store by which all invocations of a workgroup would put values of their own in one
// place. WGSL and SPIR-V accept the shader, and the values may well be equal. FXC does not look
// into a loop that it must not unroll:
//
//   store %total, %x    =>    loop @dont_flatten { store %total, %x; break }
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

void RaiseFxcRaces(raise::Context& context);

}  // namespace woad::hlsl
