// Fits the inputs and outputs that a reader made globals to the target's conventions. They stay
// where they are, so each load and store converts:
//
//   store %layer, %x               %1 = convert<i32> %x; store %layer, %1
//
// A shader cannot know whether it is the last before the rasterizer. So each stage writes positions
// in the target's coordinates, and turns those that it reads back into Vulkan's.
//
// With the bounds checks of variables, it also clamps a mesh shader's counts and vertex indices.
#pragma once

#include "raise/interface_needs.h"

namespace woad::raise {

// `InterfaceOf` the entry point must list just those globals.
void RaiseInPlaceIo(Context& context, const InterfaceNeeds& needs, ir::FunctionId entry_point);

}  // namespace woad::raise
