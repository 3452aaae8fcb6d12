// Removes jumps to where control would go anyway.
//
//   loop body { A; if %c { B; continue } }    =>    loop body { A; if %c { B } }
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

// Each `jump` that ends the block, or ends an `if` that does.
void RemoveFinalJumps(ir::Module& m, ir::BlockId block, ir::Op jump);

// With -Od, DXC loses the exit of such a loop if it can fold the condition. This changes no value's
// uses, and comes after dead code is gone.
void RemoveFinalContinues(raise::Context& context);

}  // namespace woad::hlsl
