#include "spirv/writer/layouts.h"

#include "ir/resources.h"

namespace woad::spirv::writer {

using ir::TypeKind;

Layouts::Layouts(ir::Module& m) : uses_(m.arena.Array<uint8_t>(m.types.size())) {
  for (const ir::GlobalId id : m.globals()) {
    const ir::Value value = m[id].value;
    if (!m[value].Is(ir::Op::kGlobal) || !IsBufferSpace(m.TypeOf(value).space)) continue;
    const ir::TypeId contents = ResourceType(m, m.TypeOf(value).element);
    uses_[contents.index] |= kInBuffer | (m[contents].Is(TypeKind::kStruct) ? kWholeBuffer : 0);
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
    } else if (type.space == ir::AddressSpace::kDevice) {
      uses_[type.element.index] |= kInBuffer;
    } else if (!IsBufferSpace(type.space) && !type.Is(TypeKind::kBindingArray)) {
      uses_[type.element.index] |= inherited;
    }
  }
}

}  // namespace woad::spirv::writer
