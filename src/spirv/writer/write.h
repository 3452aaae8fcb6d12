#pragma once

#include "raise/context.h"

namespace woad::spirv {

// Writes every entry point of the module into `context.output.spirv`, as one module for Vulkan.
void Write(raise::Context& context);

}  // namespace woad::spirv
