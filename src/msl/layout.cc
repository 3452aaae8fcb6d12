#include "msl/layout.h"

#include <algorithm>

#include "ir/resources.h"

namespace woad::msl {

using namespace ir;

namespace {

// Something else lies where the member's fourth component would.
bool NeedsPacking(const Module& m, TypeId type, uint32_t index) {
  const std::span<const Member> members = m.types.Members(type);
  const Type& member = m[members[index].type];
  const uint32_t next = index + 1 < members.size() ? members[index + 1].offset : m[type].size;
  return IsNumericVec3(member) && next - members[index].offset < member.align;
}

// The struct of which this is a member, or none.
TypeId ParentStruct(const Module& m, const Inst& inst) {
  if (!inst.Is(Op::kAccess)) return {};
  TypeId base = m[inst.arg(0)].type;
  if (m[base].Is(TypeKind::kPointer)) base = m[base].element;
  return m[base].Is(TypeKind::kStruct) ? base : TypeId{};
}

}  // namespace

bool PointsToPackedVector(const Module& m, Value pointer) {
  const Inst& inst = m[pointer];
  if (inst.Is(Op::kGlobal) || PicksResource(m, inst)) {
    // The buffer may end after the third component.
    return IsBufferSpace(m[inst.type].space) &&
           IsNumericVec3(m[ResourceType(m, m[inst.type].element)]);
  }
  const TypeId parent = ParentStruct(m, inst);
  return parent && NeedsPacking(m, parent, static_cast<uint32_t>(m[inst.arg(1)].constant_bits));
}

Layout::Layout(Module& m, const Usage& usage)
    : m_(m), structs_(m.arena.Array<Struct>(m.types.size())) {
  for (const GlobalId id : m.globals()) {
    if (usage[m[id].value] == 0) continue;
    const Type& pointer = m.TypeOf(m[id].value);
    const TypeId type = ResourceType(m, pointer.element);
    if (IsBufferSpace(pointer.space) || pointer.space == AddressSpace::kWorkgroup) Pack(type);
    if (IsBufferSpace(pointer.space)) Pad(type);
  }
}

bool Layout::IsPacked(TypeId type, uint32_t member) const {
  return structs_[type.index].packs && NeedsPacking(m_, type, member);
}

bool Layout::IsPacked(Value value) const {
  const TypeId parent = ParentStruct(m_, m_[value]);
  return (!parent || structs_[parent.index].packs) && PointsToPackedVector(m_, value);
}

void Layout::Pack(TypeId type) {
  while (m_[type].Is(TypeKind::kArray)) type = m_[type].element;
  if (!m_[type].Is(TypeKind::kStruct) || structs_[type.index].packs) return;
  structs_[type.index].packs = true;
  for (const Member& member : m_.types.Members(type)) Pack(member.type);
}

uint32_t Layout::Pad(TypeId type) {
  while (m_[type].Is(TypeKind::kArray)) type = m_[type].element;
  if (!m_[type].Is(TypeKind::kStruct)) return m_[type].align;
  Struct& layout = structs_[type.index];
  if (layout.align != 0) return layout.align;

  const std::span<const Member> members = m_.types.Members(type);
  layout.padding = m_.arena.Array<uint32_t>(members.size() + 1);
  layout.align = 1;
  uint32_t end = 0;
  for (uint32_t i = 0; i < members.size(); ++i) {
    const Type& member = m_[members[i].type];
    const bool is_packed = IsPacked(type, i);
    const uint32_t align = is_packed ? member.stride : Pad(members[i].type);
    if (RoundUp(end, align) < members[i].offset) layout.padding[i] = members[i].offset - end;
    end = members[i].offset + (IsNumericVec3(member) && !is_packed ? member.align : member.size);
    layout.align = std::max(layout.align, align);
  }
  if (!m_[type].Has(kRuntimeSized) && RoundUp(end, layout.align) < m_[type].size) {
    layout.padding.back() = m_[type].size - end;
  }
  return layout.align;
}

}  // namespace woad::msl
