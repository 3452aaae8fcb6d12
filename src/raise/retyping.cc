#include "raise/retyping.h"

#include "ir/walk.h"

namespace woad::raise {

using namespace ir;

void Retyping::Run() {
  const auto new_type = [&](GlobalId id, TypeId original) { return NewType(id, original); };
  if (!RetypeVariables(context_, spaces_, new_type)) return;
  Rewrite(m_, [&](Builder& b, Value value) { return Update(b, value); });
}

// The pointer that an instruction uses has its new type already, and the instruction its old.
Value Retyping::Update(Builder& b, Value value) {
  const Inst inst = m_[value];
  if (!inst.Is(Op::kAccess) && !inst.Is(Op::kLoad) && !inst.Is(Op::kStore)) return value;
  const Type pointer = m_.TypeOf(inst.arg(0));
  if (!spaces_.Has(pointer.space)) return value;
  if (inst.Is(Op::kStore)) {
    inst.arg(1) = Convert(b, inst.arg(1), pointer.element, Direction::kStore);
    return value;
  }
  if (inst.Is(Op::kLoad)) {
    if (pointer.element == inst.type) return value;
    return Convert(b, b.Load(inst.arg(0)), inst.type, Direction::kLoad);
  }
  uint32_t member = 0;
  if (m_[pointer.element].Is(TypeKind::kStruct)) {
    const auto original = static_cast<uint32_t>(m_[inst.arg(1)].constant_bits);
    member = MemberIndex(pointer.element, original);
    if (member != original) inst.arg(1) = m_.U32(member);
  }
  const TypeId part = m_.types.Part(pointer.element, member);
  const TypeId original = m_[inst.type].element;
  if (part == original) return value;
  if (!PicksResource(m_, inst) && IsWrapper(part, original))
    return b.Access(b.Access(inst.arg(0), inst.arg(1), inst.flags), 0);
  m_[value].type = m_.types.Pointer(pointer.space, part, pointer.access);
  return value;
}

}  // namespace woad::raise
