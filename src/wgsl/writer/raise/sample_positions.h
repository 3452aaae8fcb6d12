// When each sample is shaded, Vulkan's FragCoord is the sample's position, and WGSL's the pixel's
// centre. This computes x and y where more than the pixel matters, and refuses a use of z or w.
#pragma once

#include "raise/context.h"

namespace woad::wgsl {

void RaiseSamplePositions(raise::Context& context);

}  // namespace woad::wgsl
