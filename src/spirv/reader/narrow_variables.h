// SPIR-V declares all of a function's variables at its top. This puts them back where a person
// would have: just before their first use, as a `let` if nothing changes them, and a loop's counter
// in the loop's initializer.
//
//   %i = var; %n = var                    %n = let 8
//   store %n, 8; store %i, 0        =>    loop [ %i = var 0 ] { .. } [ .. store %i .. ]
//   loop [] { .. } [ .. store %i .. ]
#pragma once

#include "ir/module.h"

namespace woad::spirv::reader {

// Looks only at values from `first` on. No block inside `body` comes before `first_block`. It
// leaves replacements to be applied.
void NarrowVariables(ir::Module& m, Arena& arena, ir::BlockId body, ir::Value first,
                     ir::BlockId first_block);

}  // namespace woad::spirv::reader
