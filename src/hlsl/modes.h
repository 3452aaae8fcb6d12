// What an entry point's execution modes ask of Direct3D.
#pragma once

#include "raise/context.h"

namespace woad::hlsl {

// Refuses the modes that Direct3D lacks, and lists the compiler's flags for the rest.
void CheckModes(raise::Context& context);

// Whether writable resources are to be rasterizer-ordered views.
bool HasInterlock(const ir::Function& entry_point);

}  // namespace woad::hlsl
