// Makes every index into a descriptor array a constant, with a `switch` around each use. The last
// element is the default.
//
//   %p = access %t, %i; %h = load %p        switch %i { case 0u { %p = access %t, 0u; ... }
//   %r = textureLoad %h, ...                            default { %p = access %t, 1u; ... } }
//
// If neighbouring fragments may take different cases, derivatives are taken before the `switch`.
// Where a call cannot be given those, every element is sampled.
#pragma once

#include "raise/context.h"

namespace woad::raise {

inline bool IsBindingArray(const ir::Module& m, ir::Value value) {
  return m[value].Is(ir::Op::kGlobal) && m.PointeeOf(value).Is(ir::TypeKind::kBindingArray);
}

using ArrayFilter = bool (*)(const Context&, ir::GlobalId);

// For the arrays that `filter` accepts, or with none for all.
void UseConstantBindingIndices(Context& context, ArrayFilter filter = nullptr);

}  // namespace woad::raise
