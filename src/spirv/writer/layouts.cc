#include "spirv/writer/layouts.h"

namespace woad::spirv::writer {

using ir::TypeKind;

Layouts::Layouts(ir::Module& m) : uses_(m.arena.Array<uint8_t>(m.types.size())) {
  for (const ir::GlobalId id : m.globals()) {
    const ir::Value value = m[id].value;
    if (!m[value].Is(ir::Op::kGlobal) || !IsBufferSpace(m.TypeOf(value).space)) continue;
    const bool is_struct = m.PointeeOf(value).Is(TypeKind::kStruct);
    uses_[m.TypeOf(value).element.index] |= kInBuffer | (is_struct ? kWholeBuffer : 0);
  }
  // A type's parts have smaller ids than it has.
  for (ir::TypeId id{m.types.size() - 1}; id.index >= ir::kFixedTypeCount; --id.index) {
    const ir::Type& type = m[id];
    const uint8_t inherited = (uses_[id.index] & kInBuffer) | kElsewhere;
    if (type.Is(TypeKind::kStruct)) {
      for (const ir::Member& member : m.types.Members(id)) uses_[member.type.index] |= inherited;
      // What ends in a runtime-sized array can only be a block.
      if (type.Has(ir::kRuntimeSized)) uses_[id.index] &= ~kElsewhere;
    } else if (type.Is(TypeKind::kAtomic)) {
      uses_[id.index] = 0;
    } else if (!IsBufferSpace(type.space)) {
      uses_[type.element.index] |= inherited;
    }
  }
}

}  // namespace woad::spirv::writer
