// Barriers, and the memory semantics of atomic operations, which become barriers beside them.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// OpControlBarrier and OpMemoryBarrier. A memory barrier joins a barrier that it stands next to.
void LowerBarrier(Reader& r, Instruction inst);

// The IR's atomics are relaxed, so one that releases needs a memory barrier before it, and one
// that acquires needs one after it. Both operands are ids.
void ReleaseBefore(Reader& r, uint32_t scope, uint32_t semantics);
void AcquireAfter(Reader& r, uint32_t scope, uint32_t semantics);

}  // namespace woad::spirv::reader
