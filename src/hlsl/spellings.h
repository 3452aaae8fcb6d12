#pragma once

#include "hlsl/intrinsics.h"
#include "ir/ops.h"
#include "ir/scalars.h"

namespace woad::hlsl {

// Of a builtin function that the raise passes leave in the module.
Spelling SpellingOf(ir::Op op);

std::string_view NameOfScalar(ir::Scalar scalar);

// At most one of these is set.
struct BuiltinSpelling {
  std::string_view semantic;
  std::string_view call = {};
};
BuiltinSpelling SpellingOf(BuiltinValue builtin, Stage stage);

}  // namespace woad::hlsl
