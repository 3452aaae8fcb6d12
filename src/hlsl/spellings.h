#pragma once

#include "hlsl/intrinsics.h"
#include "ir/ops.h"

namespace woad::hlsl {

// Of a builtin function that the raise passes leave in the module.
Spelling SpellingOf(ir::Op op);

// These inputs have no semantic.
bool IsAboutSubgroups(BuiltinValue builtin);

}  // namespace woad::hlsl
