// SPIR-V lets either tessellation stage give the patch's size and the tessellator's modes. GLSL
// takes the size only from the control stage, and the modes only from the evaluation stage. So each
// takes what it lacks from the other, if that is in its module.
//
// The origin of Vulkan's domain is its upper left corner, and GL's is the lower left. So with
// `flips_y`, which says that the shader has Vulkan's conventions, `cw` and `ccw` change places.
#pragma once

#include "raise/context.h"

namespace woad::glsl {

void RaiseTessellationModes(raise::Context& context, ir::FunctionId entry_point, bool flips_y);

}  // namespace woad::glsl
