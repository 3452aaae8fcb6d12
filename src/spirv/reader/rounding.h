#pragma once

#include <cstdint>

#include "ir/formula.h"

namespace woad::spirv::reader {

// The f32 that an f16 holds exactly, rounded from `x` in an SpvFPRoundingMode. A conversion then
// has nothing to round, so each target gives the same.
ir::Term RoundToHalf(ir::Term x, uint32_t mode);

}  // namespace woad::spirv::reader
