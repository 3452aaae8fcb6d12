#pragma once

#include "spirv/reader/structurize.h"

namespace woad::spirv::reader {

// Decides how the steps become IR: which jumps need no instruction, which selections are && or ||,
// and which are flattened so that the IR does not nest too deeply.
void SimplifySteps(Reader& r, std::span<Step> steps);

}  // namespace woad::spirv::reader
