// Atomic operations and barriers.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// OpAtomicLoad to OpAtomicXor.
void LowerAtomic(Reader& r, Instruction inst);

// OpControlBarrier and OpMemoryBarrier.
void LowerBarrier(Reader& r, Instruction inst);

}  // namespace woad::spirv::reader
