// Other spellings for two uses of an index that NVIDIA's GL driver (580) gets wrong, or loses its
// context on. The second goes wrong with a constant `i` too, if `m` is a copy.
//
//   a[int(b)]            a[b ? 1u : 0u]
//   m[i].y = x;          vec4 column = m[i]; column.y = x; m[i] = column;
#pragma once

#include "ir/builder.h"

namespace woad::glsl {

// Changes an `access` in place.
void SelectBoolIndex(ir::Builder& b, ir::Value access);

// Returns `store`, or none if others have taken its place.
ir::Value StoreWholeColumn(ir::Builder& b, ir::Value store);

}  // namespace woad::glsl
