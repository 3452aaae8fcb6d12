// Gives each element of a descriptor array that may be used a global and a binding of its own. For
// an index that is no constant, see raise/constant_binding_indices.h.
//
//   var %t: binding_array<T, 3> @binding(0, 1)       var %t_2: T @binding(0, 61)
//   %p = access %t, 2u; %h = load %p                 %h = load %t_2
#pragma once

#include <span>

#include "raise/context.h"

namespace woad::raise {

// It runs before AssignBindings. An unsized array needs constant indices, or one of `sizes`.
void SplitBindingArrays(Context& context, std::span<const BindingArraySize> sizes = {});

}  // namespace woad::raise
