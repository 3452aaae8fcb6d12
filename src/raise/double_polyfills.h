// Builtin functions of f64, for a target that has only their arithmetic, as Direct3D has.
#pragma once

#include "raise/context.h"
#include "raise/helper_functions.h"

namespace woad::raise {

// Builds what stands for `op(args)`. `helpers` keeps any function by `op`.
ir::Value ExpandDoubleFunction(ir::Builder& b, ir::Op op, ir::TypeId result,
                               std::span<const ir::Value> args, HelperCache& helpers);

// After the guards. It leaves of f64 only operators other than `%`, abs, min, max, clamp, fma,
// select, transpose, conversions, bitcasts and the operations on subgroups and memory.
void ExpandDoubleFunctions(Context& context);

}  // namespace woad::raise
