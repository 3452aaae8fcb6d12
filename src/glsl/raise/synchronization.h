// Atomics and barriers. GLSL has no atomic load, store or subtraction, its compare-exchange gives
// only the old value, and its `barrier` orders no memory by itself.
//
//   %a = atomicLoad %p                          %a = atomicOr %p, 0u
//   atomicStore %p, %x                          atomicExchange %p, %x
//   %r = atomicCompareExchangeWeak %p, %c, %x   %1 = intrinsic<u32> atomicCompSwap %p, %c, %x
//                                               %2 = equal %1, %c
//                                               %r = construct %1, %2
//   storageBarrier                              intrinsic memoryBarrierBuffer
//                                               intrinsic barrier
#pragma once

#include "ir/builder.h"

namespace woad::glsl {

ir::Value LowerSynchronization(ir::Builder& b, ir::Value value);

}  // namespace woad::glsl
