// Pointers, and the loads and stores through them.
//
// Most pointers are no values here. Each is rebuilt from its access chain at every use, so it can
// be used outside the construct that made it, and can lead into memory of any layout. The others
// are device addresses and variable pointers: see addresses.h and variable_pointers.h.
#pragma once

#include "spirv/reader/handles.h"
#include "spirv/reader/memory_operands.h"

namespace woad::spirv::reader {

struct Pointer {
  // Null for a whole variable.
  const Pointer* parent = nullptr;
  // With a parent, the index, unless `index_id` gives it. Without, the variable or parameter.
  Value value;
  uint32_t index_id = 0;
  uint32_t depth = 0;
  const Layout* layout = nullptr;
  // Set for a builtin input that functions take as a parameter.
  const Variable* builtin = nullptr;
};

// Of a handle's part: whether it is a descriptor array, or an element of one.
inline bool IsInArray(const Pointer& part) {
  return part.parent != nullptr || part.layout != nullptr;
}

// A pointer whose access chain has been emitted.
struct Lvalue {
  // An IR pointer, a device address, or the value itself for a builtin or local that is passed by
  // value.
  Value base;
  const Layout* layout = nullptr;
  // The column of a row-major matrix, the offset in an array of words, a constant offset from an
  // address, or the index so far into a descriptor array.
  Value pending;
  // Of an address: its alignment if that is known, and whether it is coherent or volatile.
  uint16_t alignment = 0;
  uint8_t qualifiers = 0;
};

// Whether the pointer `id` is a device address or a variable pointer.
inline bool IsPointerValue(const Reader& r, uint32_t id) {
  return r.ids[id].kind == Kind::kValue || r.ids[id].kind == Kind::kConstant;
}
// The type of a pointer that is or can be a value. Null after an error.
TypeInfo* TypeOfPointerValue(Reader& r, uint32_t id);

// For any other pointer. It gives a placeholder after an error.
const Pointer& PointerOf(Reader& r, uint32_t id);
void DefinePointer(Reader& r, uint32_t id, const Pointer& pointer);
// With a link for each of the ids.
const Pointer& Extend(Reader& r, const Pointer& base, std::span<const uint32_t> indices);

Value IndexOf(Reader& r, const Pointer& link);
Lvalue Part(Reader& r, const Lvalue& lvalue, Value index);
Lvalue Follow(Reader& r, const Pointer& pointer);
// For any pointer but a variable pointer.
Lvalue LvalueOf(Reader& r, uint32_t id);
Value LoadFrom(Reader& r, const Lvalue& lvalue);
void StoreTo(Reader& r, const Lvalue& lvalue, Value value);

// For a function or private variable, which may hold ray queries too.
bool CheckVariableType(Reader& r, TypeId type, bool has_initializer);

void LowerVariable(Reader& r, Instruction inst);
void LowerAccessChain(Reader& r, Instruction inst);
void LowerPtrAccessChain(Reader& r, Instruction inst);
void LowerLoad(Reader& r, Instruction inst);
void LowerStore(Reader& r, Instruction inst);
void LowerCopyMemory(Reader& r, Instruction inst);
void LowerCopyObject(Reader& r, Instruction inst);
Value LowerArrayLength(Reader& r, Instruction inst);
Value LowerCopyLogical(Reader& r, Instruction inst);
// OpCooperativeMatrixLoadKHR and OpCooperativeMatrixStoreKHR.
void LowerCooperativeAccess(Reader& r, Instruction inst);

}  // namespace woad::spirv::reader
