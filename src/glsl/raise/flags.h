// What the passes leave on instructions for the printer.
#pragma once

#include <cstdint>

#include "ir/module.h"

namespace woad::glsl {

// A global that is loaded or stored whole, so that its members cannot be those of its block.
constexpr uint16_t kUsedWhole = ir::kFirstTargetFlag;

}  // namespace woad::glsl
