#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// OpGroupNonUniformElect to OpGroupNonUniformQuadSwap.
Value LowerSubgroup(Reader& r, Instruction inst);

}  // namespace woad::spirv::reader
