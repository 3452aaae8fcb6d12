// Turns a pointer into a buffer into a place that is counted in bytes.
#pragma once

#include <cstdint>

#include "ir/builder.h"

namespace woad::hlsl {

// The place is 16 * rows + bytes + offset. Either of the first two may be none.
struct BufferAddress {
  // Builds the arithmetic for a chain of accesses.
  static BufferAddress Of(ir::Builder& b, ir::Value pointer);

  BufferAddress Plus(uint32_t more_bytes) const {
    return {buffer, rows, bytes, offset + more_bytes};
  }
  BufferAddress Indexed(ir::Builder& b, ir::Value index, uint32_t stride) const;
  // The whole sum, as a u32.
  ir::Value InBytes(ir::Builder& b) const;

  ir::Value buffer;
  // Only for a cbuffer. Whole rows are kept apart, so that the place within a row stays known.
  ir::Value rows;
  ir::Value bytes;
  uint32_t offset = 0;
};

// `value + constant`, in u32, where none stands for zero.
ir::Value AddConstant(ir::Builder& b, ir::Value value, uint32_t constant);

}  // namespace woad::hlsl
