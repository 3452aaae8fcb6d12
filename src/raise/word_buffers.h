// Makes each buffer that holds a scalar which the target lacks an array of u32, with the same
// bytes. If less than a word is ever stored, the words are atomic, so that invocations can write
// neighbouring bytes at once.
//
//   var<storage, read_write> %b: array<u8>      var<storage, read_write> %b: array<atomic<u32>>
//   %p = access %b, 5u                          %p = access %b, 1u
//   store %p, 7bu                               atomicAnd %p, 0xffff00ffu; atomicOr %p, 0x700u
#pragma once

#include "raise/context.h"

namespace woad::raise {

// Values keep their types. Atomics in such a buffer must be of i32 or u32.
void UseWordBuffers(Context& context, ir::ScalarSet scalars);

// Counting whole words would round the length of an array of these scalars. This takes it from an
// internal value instead. UseWordBuffers includes it.
void UseExactLengths(Context& context, ir::ScalarSet scalars);

}  // namespace woad::raise
