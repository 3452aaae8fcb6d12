#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// OpSampledImage to OpImageQuerySamples.
void LowerImage(Reader& r, Instruction inst);

}  // namespace woad::spirv::reader
