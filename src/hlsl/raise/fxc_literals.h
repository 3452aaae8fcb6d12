// FXC does not wrap arithmetic on integer literals: `0u - 4294967294u` gives 2147483648.
#pragma once

#include "ir/module.h"

namespace woad::hlsl {

// The result of an operation on constants that gives integers or bools. Otherwise `value` itself.
ir::Value FoldLiterals(ir::Module& m, ir::Value value);

}  // namespace woad::hlsl
