// A uniform buffer whose layout HLSL cannot declare becomes an array of 16-byte rows, from which
// each load picks its words.
//
//   var<uniform> %m: mat2x2f          var<uniform> %m: array<vec4u, 1>
//   %p = access %m, 1u          =>    %r = load (access %m, 0u)
//   %c = load %p                      %c = bitcast<vec2f> (swizzle zw %r)
#pragma once

#include <span>

#include "raise/context.h"

namespace woad::hlsl {

// So do those that share a register, as `shared` tells: see FindSharedRegisters.
void RaiseCbufferRows(raise::Context& context, std::span<const ir::GlobalId> shared);

}  // namespace woad::hlsl
