#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// OpAtomicLoad to OpAtomicXor.
void LowerAtomic(Reader& r, Instruction inst);

// After all functions are lowered: makes each discard set `r.discarded_flag`, if there is one.
void FlagDiscards(Reader& r);

}  // namespace woad::spirv::reader
