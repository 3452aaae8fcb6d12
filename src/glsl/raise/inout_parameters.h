// Flags the pointer parameters that are written through as kInOut. The others are passed by value:
// copying one back could undo a write that the function made to the same variable by another name.
//
//   fn f(%p: ptr<private, i32>, %q: ptr<private, i32>) {      void f(inout int p, int q)
//     store %p, 1i
//   }
#pragma once

#include "ir/module.h"
#include "ir/usage.h"

namespace woad::glsl {

void FlagInOutParameters(ir::Module& m, const ir::Usage& usage);

}  // namespace woad::glsl
