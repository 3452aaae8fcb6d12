// Makes each buffer that holds a scalar which the target lacks an array of u32, with the same
// bytes. If less than a word is ever stored, the words are atomic, so that invocations can write
// neighbouring bytes at once.
//
//   var<storage, read_write> %b: array<u8>      var<storage, read_write> %b: array<atomic<u32>>
//   %p = access %b, 5u                          %p = access %b, 1u
//   store %p, 7bu                               atomicAnd %p, 0xffff00ffu; atomicOr %p, 0x700u
#pragma once

#include "ir/formula.h"
#include "raise/context.h"

namespace woad::raise {

// Values keep their types. Atomics in such a buffer must be of i32 or u32.
void UseWordBuffers(Context& context, ir::ScalarSet scalars);

// A u32 with the bits of `x`, which stands for a scalar of fewer than 32, and zeros above them.
ir::Term NarrowBits(ir::Term x, ir::Scalar scalar);

// The f16 in the low half of a u32.
inline ir::Value HalfFromBits(ir::Term bits) {
  ir::Builder& b = bits.builder();
  return b.Access(b.Bitcast(bits, ir::VectorOf(ir::Scalar::kF16, 2)), 0);
}

}  // namespace woad::raise
