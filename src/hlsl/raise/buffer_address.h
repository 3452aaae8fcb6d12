// A pointer into a storage buffer, as the buffer and a byte offset.
#pragma once

#include <cstdint>

#include "ir/builder.h"

namespace woad::hlsl {

struct BufferAddress {
  // Builds the arithmetic for a chain of accesses.
  static BufferAddress Of(ir::Builder& b, ir::Value pointer);

  // The address of part `index` of the `type` at this address.
  BufferAddress Part(ir::Builder& b, ir::TypeId type, ir::Value index) const;
  // `variable + constant`, as a u32.
  ir::Value Offset(ir::Builder& b) const;

  // A global, or an element of a binding array.
  ir::Value buffer;
  // None stands for zero.
  ir::Value variable;
  uint32_t constant = 0;
};

}  // namespace woad::hlsl
