// Inputs and outputs whose GLSL form differs from the IR's.
//
//   - An array with an element for each vertex or primitive has a size of GLSL's choosing, or is a
//     member of an array of blocks, so it is loaded and stored element by element.
//   - A tessellation control shader stores only to the vertex `gl_InvocationID`, by that very name.
//   - Before 4.60 the bases and the index of a draw are internal values.
//   - GL's point coordinates start at the top, which a flip of y makes the last row.
#pragma once

#include "ir/builder.h"
#include "raise/context.h"

namespace woad::glsl {

void RaiseStageIo(raise::Context& context, ir::FunctionId entry_point, bool flips_y);

// Loads a builtin input, which joins the interface if it is not there. `type` is GLSL's, if that
// differs from the IR's.
ir::Value LoadBuiltin(ir::Builder& b, ir::FunctionId entry_point, BuiltinValue builtin,
                      ir::TypeId type = {});

}  // namespace woad::glsl
