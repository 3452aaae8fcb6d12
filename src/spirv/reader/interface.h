// Turns the Input and Output variables of an entry point into parameters and a result.
#pragma once

#include "spirv/reader/calls.h"
#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// Gives the entry point its parameters and result type, and copies the inputs to their variables at
// the builder's cursor. Arrays, matrices and blocks are spread over locations, variables that share
// a location are packed into one vector, and builtins that the code does not touch are dropped.
void ConnectInterface(Reader& r, const EntryPoint& entry, DepthMode depth_mode, Instance& instance);

// The value that the entry point returns, at the builder's cursor. None if it has no outputs.
Value GatherOutputs(Reader& r, Instance& instance);

}  // namespace woad::spirv::reader
