// GLSL's names for the builtin values.
#pragma once

#include "glsl/spellings.h"
#include "glsl/version.h"

namespace woad::glsl {

// Of an arrayed builtin that is a member of a block, it is the member's name.
Spelling BuiltinVariable(BuiltinValue builtin, Stage stage, bool is_input, const Version& version);

// The block that GLSL declares around a vertex's or a primitive's builtins.
struct BuiltinBlock {
  std::string_view name;
  // Empty if it is no array.
  std::string_view instance;
};

// It has no name if the builtin is in none.
BuiltinBlock BlockOf(const ir::IoAttributes& io, Stage stage, bool is_input);

}  // namespace woad::glsl
