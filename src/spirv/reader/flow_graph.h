#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// Finds the reachable blocks, their successors, and the phi moves on each edge. It checks that only
// loop headers have back edges, and that each edge gives each phi one value.
void BuildFlowGraph(Reader& r, FunctionInfo& function);

// Fails and gives the first block if `id` is no block of this function.
BasicBlock* BlockOf(Reader& r, const FunctionInfo& function, uint32_t id);

}  // namespace woad::spirv::reader
