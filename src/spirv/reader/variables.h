#pragma once

#include <vector>

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// Declares the module-scope variables that the code uses, with the types that their uses call for.
// Inputs and outputs become private variables, which each entry point copies in and out.
void DeclareVariables(Reader& r, const Declarations& module,
                      std::vector<BindingMove>& split_samplers);

// For an input or output that only an interface names.
void DeclarePrivate(Reader& r, Variable& variable);

// The texture that an image or sampled-image variable is, given how it is used. None if refused.
TypeId TextureType(Reader& r, const Variable& variable);

}  // namespace woad::spirv::reader
