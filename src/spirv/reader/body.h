// Lowers a function: its control flow, by following its steps, and an entry point's interface.
#pragma once

#include "spirv/reader/calls.h"
#include "spirv/reader/execution_modes.h"

namespace woad::spirv::reader {

class StageGlobals;

// Puts the builder at the start of the instance's body, and defines its parameters.
void StartFunction(Reader& r, Instance& instance);

void LowerBody(Reader& r, Instance& instance);

// interface.cc turns an entry point's Input and Output variables into parameters and a result.

// Gives the entry point its parameters and result type, and copies the inputs to their variables at
// the builder's cursor. Builtins that the code does not touch are dropped. What is accessed in
// place is left to `globals`.
void ConnectInterface(Reader& r, const EntryPoint& entry, const Modes& modes, Instance& instance,
                      StageGlobals& globals);

// The value that the entry point returns, at the builder's cursor. None if it has no outputs.
Value GatherOutputs(Reader& r, Instance& instance);

}  // namespace woad::spirv::reader
