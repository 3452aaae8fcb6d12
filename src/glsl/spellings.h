// GLSL's words for the IR's operations and types.
#pragma once

#include <string_view>

#include "glsl/extensions.h"
#include "ir/ops.h"
#include "ir/types.h"

namespace woad::glsl {

struct Spelling {
  std::string_view text;
  Extension extension = Extension::kNone;
  // The function gives an `int` where the operation gives a u32.
  bool gives_int = false;
};

struct ScalarSpelling {
  std::string_view name;
  // What starts the names of its vectors, matrices and images, and what ends its literals.
  std::string_view prefix;
  std::string_view suffix = {};
  // What it needs, and what a subgroup operation on it needs too.
  Extension extension = Extension::kNone;
  Extension in_subgroups = Extension::kNone;
};

const ScalarSpelling& SpellingOf(ir::Scalar scalar);

// The function that takes the operands of `op` as they are. For `not` and the comparisons, the one
// for vectors.
Spelling FunctionFor(ir::Op op);

// Of void, a scalar, a vector or a matrix.
std::string_view NumericTypeName(ir::TypeId type);

bool IsImageFormatName(std::string_view name);

}  // namespace woad::glsl
