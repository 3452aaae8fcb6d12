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

#include "glsl/version.h"
#include "ir/builder.h"

namespace woad::glsl {

// A GLSL barrier makes writes visible only through `coherent` variables. Call it before the rules.
void MakeOrderedMemoryCoherent(ir::Module& m);

// For buffers at different bindings that the host may alias. It is the most that GLSL can say.
void MakeAliasedBuffersVolatile(ir::Module& m);

ir::Value RaiseAtomic(ir::Builder& b, ir::Value value, const Version& version);
ir::Value RaiseBarrier(ir::Builder& b, ir::Value value, Stage stage, const Version& version);

// Whether FenceAccess has anything to do.
bool NeedsFencedAccesses(const ir::Module& m);

// Puts a memory barrier, which no access moves across, before a load or store that needs one:
//   - any of volatile workgroup memory, since a `shared` variable cannot be `volatile`;
//   - a store to an aliased buffer, since Mesa 22.3 moves loads from other blocks past it.
void FenceAccess(ir::Builder& b, ir::Value access);

}  // namespace woad::glsl
