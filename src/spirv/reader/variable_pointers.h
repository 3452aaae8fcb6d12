// Variable pointers: those into a buffer or workgroup memory that are chosen, stored, returned,
// compared or stepped. Such a pointer is a vec3u of a node, an index, and the element of a
// descriptor array.
//
// The parts of each variable that one may lead into are numbered in preorder, with one node for all
// elements of an array. Null is node 0. The index counts through all arrays around that node, as if
// they were one. An access is a switch over the nodes that have the pointee's type, and in each
// case an ordinary access chain, which is bounds-checked like any other.
//
//   struct S { a: f32, b: array<f32, 8> }    S is node 1, a is 2, b is 3 and b[i] is 4
//   &s.b[i]                                  vec3u(4, i, 0)
//   *p                                       switch p.x { case 2: s.a; case 4: s.b[p.y] }
#pragma once

#include <functional>

#include "spirv/reader/addresses.h"

namespace woad::spirv::reader {

// Where the scan gathers what is done through variable pointers of this type.
Uses& UsesThrough(Reader& r, TypeInfo& pointer);
// After the scan: numbers the nodes, and gives those uses to all that the pointers may lead to.
void FindPointerTargets(Reader& r, const Declarations& module);

// A variable, or an access chain into one, as a variable pointer.
Value AsVariablePointer(Reader& r, uint32_t id);
// An access chain, with or without OpPtrAccessChain's element.
Value StepVariablePointer(Reader& r, Instruction inst, TypeInfo& base_type, bool has_element);
// OpPtrEqual, OpPtrNotEqual and OpPtrDiff.
Value ComparePointers(Reader& r, Instruction inst);

// Calls `access` with each pointer that `id` may be, in a case of its own, and gives the result of
// the case that runs. Those that do not allow `uses` are left out.
Value ForEachTarget(Reader& r, uint32_t id, Uses uses, TypeId result,
                    const std::function<Value(const Pointer&)>& access);

inline bool IsVariablePointer(Reader& r, uint32_t id) {
  const TypeInfo* type = IsPointerValue(r, id) ? TypeOfPointerValue(r, id) : nullptr;
  return type != nullptr && !IsAddressType(*type);
}

// Calls `access` with the memory that any kind of pointer leads to. `result` may be void.
template <typename Accessor>
Value AccessThrough(Reader& r, uint32_t id, Uses uses, TypeId result, Accessor access) {
  if (!IsVariablePointer(r, id)) [[likely]] {
    return access(LvalueOf(r, id));
  }
  return ForEachTarget(r, id, uses, result,
                       [&](const Pointer& target) { return access(Follow(r, target)); });
}

}  // namespace woad::spirv::reader
