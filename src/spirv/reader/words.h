// Scalars in memory that is an array of words: see Layout::Form::kWords.
#pragma once

#include "spirv/reader/memory.h"

namespace woad::spirv::reader {

// An index of any integer type as a u32.
Value AsOffset(Reader& r, Value index);
// `offset + index * stride`, of u32. The offset may be none.
Value AddScaled(Reader& r, Value offset, Value index, uint32_t stride);

Value LoadFromWords(Reader& r, const Lvalue& scalar);
void StoreToWords(Reader& r, const Lvalue& scalar, Value value);

}  // namespace woad::spirv::reader
