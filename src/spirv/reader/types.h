#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// False if `inst` declares no type. A type that the IR lacks is refused only where it is used.
bool DeclareType(Reader& r, Instruction inst);

// An array of `element` that is as long as the array type `like`.
TypeId ArrayLike(ir::Module& m, TypeId like, TypeId element, uint32_t stride = 0);

}  // namespace woad::spirv::reader
