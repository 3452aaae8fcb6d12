// Other spellings for two uses of an index that NVIDIA's GL driver (580) gets wrong, or loses its
// context on. If `m` is a copy and has under four rows, the second goes wrong with a constant `i`
// too, and even with a store of the column.
//
//   a[int(b)]            a[b ? 1u : 0u]
//   m[i].y = x;          vec4 column = m[i]; column.y = x; m[i] = column;
//                        vec2 column = m[1]; column.y = x; m = mat2(m[0], column);
#pragma once

#include "ir/builder.h"

namespace woad::glsl {

// Changes an `access` in place.
void SelectBoolIndex(ir::Builder& b, ir::Value access);

// Returns `store`, or none if others have taken its place.
ir::Value WidenMatrixStore(ir::Builder& b, ir::Value store);

}  // namespace woad::glsl
