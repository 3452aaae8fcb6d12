// Constants and specialization constants.
//
// A scalar specialization constant or operation is an override. A composite that holds one, and an
// infinity or NaN, is deferred: each function or override that uses it builds it in its prologue.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// False if `inst` declares no constant.
bool DeclareConstant(Reader& r, Instruction inst);

Value DeferredConstant(Reader& r, uint32_t id);

// One component of an integer vector at module scope, as a constant or an override.
Value ConstantComponent(Reader& r, uint32_t id, uint32_t component);

}  // namespace woad::spirv::reader
