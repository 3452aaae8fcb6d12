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
#include "raise/context.h"

namespace woad::glsl {

// A GLSL barrier makes writes visible only through `coherent` variables. Call it before the rules.
void MakeOrderedMemoryCoherent(ir::Module& m);

ir::Value LowerAtomic(raise::Context& context, ir::Builder& b, ir::Value value);
ir::Value LowerBarrier(ir::Builder& b, ir::Value value, Stage stage);

bool HasVolatileWorkgroupMemory(const ir::Module& m);
// For a load or store of workgroup memory. A `shared` variable cannot be `volatile`, but no access
// is merged with another across a memory barrier.
void FenceVolatileAccess(ir::Builder& b, ir::Value access);

}  // namespace woad::glsl
