#pragma once

#include "raise/context.h"

namespace woad::glsl {

// Writes the module's one entry point as GLSL ES 3.10 or GLSL 4.60.
void Write(raise::Context& context);

}  // namespace woad::glsl
