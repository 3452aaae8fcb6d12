// A uniform buffer whose layout HLSL cannot declare becomes an array of 16-byte rows, from which
// each scalar or vector is picked. For the second column of a mat2x2<f32>:
//
//   %p = access %m, 1u          %p = access %rows, 0u
//   %c = load %p          =>    %r = load %p
//                               %w = swizzle %r, zw
//                               %c = bitcast vec2<f32> %w
#pragma once

#include "hlsl/raise/buffer_address.h"

namespace woad::hlsl {

// The type of the rows that cover `type`.
ir::TypeId RowsFor(ir::Types& types, ir::TypeId type);

// Loads a scalar or vector. The caller gives the buffer the type above, now or later.
ir::Value LoadFromRows(ir::Builder& b, const BufferAddress& address, ir::TypeId type);

}  // namespace woad::hlsl
