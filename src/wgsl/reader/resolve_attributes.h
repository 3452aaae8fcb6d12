#pragma once

#include <algorithm>

#include "wgsl/reader/resolve_types.h"

namespace woad::wgsl {

// A declaration's attributes by kind. Null for those that it lacks.
struct AttributeSet {
  const Attribute* operator[](AttributeKind kind) const {
    return kinds.Has(kind) ? &*std::ranges::find(list, kind, &Attribute::kind) : nullptr;
  }

  Attributes list;
  // Those of the list that are allowed.
  EnumSet<AttributeKind> kinds;
};

// Reports those that are repeated, or not allowed on `what`.
AttributeSet CheckAttributes(Context& c, Attributes attributes, EnumSet<AttributeKind> allowed,
                             const char* what);
std::optional<uint32_t> AttributeNumber(Context& c, const Attribute& attribute, uint32_t least);

// Updates `c.filters`. The caller restores them at the end of their range.
void ApplyFilters(Context& c, Attributes attributes, bool are_directives);

constexpr bool IsMeshStage(Stage stage) { return stage == Stage::kTask || stage == Stage::kMesh; }
constexpr bool CanInterpolate(Scalar scalar) {
  return scalar == Scalar::kF32 || scalar == Scalar::kF16;
}

// The result for a builtin value that WGSL does not have.
constexpr BuiltinValue kUnknownBuiltin = BuiltinValue::kPointSize;
ir::IoAttributes ResolveIo(Context& c, const AttributeSet& attributes, TypeId type,
                           SourceRange where);

// The stage and sizes of an entry point.
void ResolveStage(Context& c, const AttributeSet& attributes, const Declaration& declaration,
                  ir::Function& function);

}  // namespace woad::wgsl
