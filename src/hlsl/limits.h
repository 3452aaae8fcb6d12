// Refuses a workgroup, a uniform buffer, a payload or a stage's output that is larger than Direct3D
// allows, as the compilers would.
#pragma once

#include "ir/usage.h"
#include "raise/context.h"

namespace woad::hlsl {

void CheckLimits(raise::Context& context, const ir::Usage& usage);

}  // namespace woad::hlsl
