#pragma once

#include <string>

#include "ir/module.h"

namespace woad::ir {

// The module in the text form of docs/ir.md. It need not be valid.
std::string Print(const Module& m);

}  // namespace woad::ir
