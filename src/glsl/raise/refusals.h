// Reports what is left in the module that the chosen GLSL cannot express, and warns of what some
// drivers or hosts will not provide.
#pragma once

#include "ir/usage.h"
#include "raise/context.h"

namespace woad::glsl {

void RefuseInexpressible(raise::Context& context, ir::FunctionId entry_point,
                         const ir::Usage& usage);

}  // namespace woad::glsl
