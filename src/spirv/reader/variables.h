#pragma once

#include <vector>

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// Declares the module-scope variables that the code names, with the types that their uses call for.
// Inputs and outputs become private variables, which each entry point fills and drains.
void DeclareVariables(Reader& r, std::vector<BindingMove>& split_samplers);

// For an input or output that only an interface names.
void DeclarePrivate(Reader& r, Variable& variable);

}  // namespace woad::spirv::reader
