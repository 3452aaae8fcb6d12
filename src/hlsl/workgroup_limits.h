// Refuses a workgroup with more invocations or memory than Direct3D has, as both compilers would.
#pragma once

#include "ir/usage.h"
#include "raise/context.h"

namespace woad::hlsl {

void CheckWorkgroupLimits(raise::Context& context, const ir::Usage& usage);

}  // namespace woad::hlsl
