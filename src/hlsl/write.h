#pragma once

#include "raise/context.h"

namespace woad::hlsl {

// Writes the module's one entry point, for DXC or for FXC as the options' format says.
void Write(raise::Context& context);

}  // namespace woad::hlsl
