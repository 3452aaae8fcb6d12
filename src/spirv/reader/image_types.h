#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// The texture that an image or sampled-image variable is, given how it is used. None if refused.
TypeId TextureType(Reader& r, const Variable& variable);

}  // namespace woad::spirv::reader
