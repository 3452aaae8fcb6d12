// Type specifiers, and what each address space may hold. After an error a type is none.
#pragma once

#include <optional>

#include "wgsl/reader/resolve_expressions.h"

namespace woad::wgsl {

TypeId ResolveWrittenType(Context& c, Expr expr);
// None for an empty `expr`.
inline TypeId ResolveType(Context& c, Expr expr) {
  return expr ? ResolveWrittenType(c, expr) : TypeId{};
}
// Applies a template list to a type generator or a builtin function.
Operand Instantiate(Context& c, const Operand& name, Operands args);
// Whether an array or struct can hold the type.
bool CheckElement(Context& c, TypeId id, SourceRange range, const char* what);
TypeId MakeArray(Context& c, TypeId element, uint32_t count, SourceRange range);

// The type itself, or for a binding array that of its elements.
inline TypeId ResourceOf(const ir::Module& m, TypeId type) {
  return m[type].Is(TypeKind::kBindingArray) ? m[type].element : type;
}
constexpr bool HasAtomics(TexelFormat format) {
  return IsInteger(ir::ChannelType(format)) && InfoOf(format).channels == 1 &&
         InfoOf(format).bits >= 32;
}

struct SpaceAndAccess {
  ir::AddressSpace space;
  Access access;
};
// `access` is null if none is written.
std::optional<SpaceAndAccess> ResolveSpace(Context& c, const Operand& space, const Operand* access);

// resolve_store_types.cc
bool CheckStoreType(Context& c, SpaceAndAccess memory, TypeId type, SourceRange range,
                    bool of_pointer);
bool CheckValueSize(Context& c, TypeId type, SourceRange range);

}  // namespace woad::wgsl
