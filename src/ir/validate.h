#pragma once

#include <string>

#include "ir/module.h"

namespace woad::ir {

// The first rule of docs/ir.md that the module breaks, or nothing. It may be part of the way
// through raise passes, with intrinsics and pending replacements.
std::string Validate(const Module& m);

}  // namespace woad::ir
