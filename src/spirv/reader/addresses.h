// Buffer device addresses. A pointer into the PhysicalStorageBuffer class is a plain integer, and
// an access chain is arithmetic on it. Only a scalar or an aligned vector is ever loaded or stored,
// so no writer has to lay out device memory.
//
//   %q = OpAccessChain %p 1 %i        %q = add (add %p, (multiply i64(%i), 4)), 16
//   %v = OpLoad %q Aligned 4          %v = load (devicePointer<f32> %q)
#pragma once

#include "spirv/reader/layout.h"
#include "spirv/reader/memory.h"

namespace woad::spirv::reader {

inline bool IsAddressType(const TypeInfo& pointer) {
  return pointer.declaration[2] == SpvStorageClassPhysicalStorageBuffer;
}

inline bool IsAddress(const Lvalue& lvalue) {
  return lvalue.layout != nullptr && lvalue.layout->form == Layout::Form::kAddress;
}

// The memory at the address `id`, which has the type `pointer`.
Lvalue MemoryAt(Reader& r, uint32_t id, TypeInfo& pointer);
// Adds what an access says of its address.
Lvalue WithOperands(const Reader& r, Lvalue lvalue, MemoryOperands operands);

// The memory that is `index` times `stride` bytes further on. The index is signed.
Lvalue Advance(Reader& r, Lvalue lvalue, Value index, uint32_t stride);
// Whether one instruction can load or store it.
bool IsAccessedWhole(const Reader& r, const Lvalue& lvalue);
Value DevicePointer(Reader& r, const Lvalue& lvalue, TypeId pointee);

// An access chain, with or without OpPtrAccessChain's element.
void LowerAddressChain(Reader& r, Instruction inst, TypeInfo& base_type, bool has_element);
// OpConvertPtrToU and OpConvertUToPtr.
Value ConvertAddress(Reader& r, Instruction inst);

}  // namespace woad::spirv::reader
