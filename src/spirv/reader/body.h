// Lowers a function's control flow, by following its steps.
#pragma once

#include "spirv/reader/calls.h"
#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// Puts the builder at the start of the instance's body, and defines its parameters.
void StartFunction(Reader& r, Instance& instance);

void LowerBody(Reader& r, Instance& instance);

}  // namespace woad::spirv::reader
