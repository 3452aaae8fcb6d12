// Keeps atomic f32 in buffers and workgroup memory as atomic u32. Arithmetic becomes a loop that
// tries to exchange the old bits for the new.
//
//   %x = atomicFloatLoad %p          %1 = atomicLoad %p; %x = bitcast<f32> %1
#pragma once

#include "ir/builder.h"
#include "raise/context.h"

namespace woad::raise {

// It refuses atomics of other floats, and adds `minNumber` and `maxNumber`.
void RaiseFloatAtomics(Context& context);

// Atomically makes the atomic u32 at `pointer` hold the bits of `op(old, operand)`, where `old` is
// its bits as the type of `operand`. Returns `old`.
ir::Value UpdateWord(ir::Builder& b, ir::Op op, ir::Value pointer, ir::Value operand);

}  // namespace woad::raise
