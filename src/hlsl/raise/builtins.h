// The builtins that HLSL has in another shape: with other operands, for fewer types, or through
// an output parameter. Those that differ only in name are left to the printer's table.
//
//   %r = subgroupShuffleXor %x, 1u          %l = intrinsic WaveGetLaneIndex
//                                     =>    %o = xor %l, 1u
//                                           %r = subgroupShuffle %x, %o
#pragma once

#include "ir/builder.h"
#include "raise/helper_functions.h"

namespace woad::hlsl {

// Returns `call` if it needs no change.
ir::Value RaiseBuiltin(ir::Builder& b, ir::Value call, raise::HelperCache& helpers, bool fxc);

}  // namespace woad::hlsl
