#pragma once

#include "hlsl/intrinsics.h"
#include "ir/ops.h"

namespace woad::hlsl {

// Of a builtin function that the raise passes leave in the module.
Spelling SpellingOf(ir::Op op);

// The call that gives an input which has no semantic. Empty for the others.
std::string_view WaveQuery(BuiltinValue builtin);

}  // namespace woad::hlsl
