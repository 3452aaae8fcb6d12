#pragma once

#include <span>

#include "ir/resources.h"

namespace woad::raise {

// Changes the type of every texture, and of every pointer to one, for which `replacement(type)`
// gives another. It gives none for a type that is to stay.
template <typename Replacement>
void ReplaceTextureTypes(ir::Module& m, Replacement replacement) {
  const std::span<ir::TypeId> new_types = m.arena.Array<ir::TypeId>(m.types.size());
  for (uint32_t index = ir::kFixedTypeCount; index < new_types.size(); ++index) {
    const ir::Type type = m[ir::TypeId{index}];
    if (type.Is(ir::TypeKind::kTexture)) {
      new_types[index] = replacement(type);
    } else if (type.Is(ir::TypeKind::kBindingArray) && new_types[type.element.index]) {
      new_types[index] = WithElement(m, {index}, new_types[type.element.index]);
    } else if (type.Is(ir::TypeKind::kPointer) && new_types[type.element.index]) {
      new_types[index] = m.types.Pointer(type.space, new_types[type.element.index], type.access);
    }
  }
  for (const ir::Value value : m.values()) {
    if (const ir::TypeId type = new_types[m[value].type.index]) m[value].type = type;
  }
}

// Whether some variable holds a type that `matches`.
template <typename Predicate>
bool HasVariableOf(const ir::Module& m, Predicate matches) {
  for (const ir::GlobalId id : m.globals()) {
    const ir::Inst& inst = m[m[id].value];
    if (inst.Is(ir::Op::kGlobal) && matches(m[ResourceType(m, m[inst.type].element)])) return true;
  }
  return false;
}

}  // namespace woad::raise
