// A descriptor array is one binding array in the IR, however many dimensions it has.
#pragma once

#include "spirv/reader/memory.h"

namespace woad::spirv::reader {

// Makes `resource` the element of a binding array, if `type` is an array.
Stored InArrays(Reader& r, const TypeInfo& type, Stored resource);

// Indexes one dimension. Only the last gives an `access`.
Lvalue PickResource(Reader& r, const Lvalue& lvalue, Value index);

}  // namespace woad::spirv::reader
