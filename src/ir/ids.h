#pragma once

#include "base/id.h"

namespace woad::ir {

// An instruction, and the value that it gives. Constants, parameters and globals are values too.
using Value = Id<struct ValueTag>;
using TypeId = Id<struct TypeTag>;
using BlockId = Id<struct BlockTag>;
using FunctionId = Id<struct FunctionTag>;
using GlobalId = Id<struct GlobalTag>;

}  // namespace woad::ir
