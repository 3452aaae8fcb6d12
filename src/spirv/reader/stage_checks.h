#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// After lowering: refuses an operation or variable that an entry point reaches, and that its stage
// cannot have. `entry_points` are the functions of those of `module`.
void CheckStages(Reader& r, const Declarations& module,
                 std::span<const ir::FunctionId> entry_points);

}  // namespace woad::spirv::reader
