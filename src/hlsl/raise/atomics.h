// Atomics become Interlocked operations, which give the old value through a variable. A load is an
// `or` with zero and a store is an exchange, so that both stay atomic.
//
//   %r = atomicAdd %p, 1u          %old = var u32
//                            =>    intrinsic InterlockedAdd %p, 1u, %old
//                                  %r = load %old
//
// In a storage buffer, the buffer and a byte offset replace the pointer. The atomic load that
// workgroupUniformLoad became is a plain read, since FXC treats every Interlocked result as
// non-uniform.
#pragma once

#include "ir/builder.h"
#include "raise/context.h"

namespace woad::hlsl {

ir::Value RaiseAtomic(ir::Builder& b, ir::Value call);

// Other float atomics are of integers by now. All but an exchange need a loop that compares.
ir::Value RaiseFloatTexelAtomic(raise::Context& context, ir::Builder& b, ir::Value call);

// For the 64-bit atomicStoreMax and atomicStoreMin, which are in storage and have no result.
ir::Value RaiseWideAtomic(ir::Builder& b, ir::Value call);

}  // namespace woad::hlsl
