// Pointers, stores and atomics, with the checks for bounds and races.
#include <algorithm>
#include <bit>

#include "base/counted.h"
#include "interpreter/machine.h"
#include "ir/operand_rules.h"
#include "ir/walk.h"

namespace woad::interpreter {

using ir::AddressSpace;
using ir::Op;
using ir::TypeKind;

namespace {

constexpr ir::OpSet kReplacing = {Op::kAtomicStore, Op::kAtomicExchange, Op::kAtomicFloatStore,
                                  Op::kAtomicFloatExchange};

Op CombinationOf(Op atomic) {
  // clang-format off
  switch (atomic) {
    case Op::kAtomicFloatAdd:
    case Op::kAtomicAdd: return Op::kAdd;
    case Op::kAtomicSub: return Op::kSubtract;
    case Op::kAtomicFloatMax:
    case Op::kAtomicMax: return Op::kMax;
    case Op::kAtomicFloatMin:
    case Op::kAtomicMin: return Op::kMin;
    case Op::kAtomicAnd: return Op::kAnd;
    case Op::kAtomicOr:  return Op::kOr;
    default:             return Op::kXor;
  }
  // clang-format on
}

std::string_view Verb(AccessKind kind) {
  constexpr std::string_view kVerbs[] = {"writes", "reads", "atomically changes",
                                         "atomically reads"};
  return kVerbs[static_cast<size_t>(kind)];
}

}  // namespace

void Machine::Access(Value value, const ir::Inst& inst, uint32_t invocation) {
  const bool of_pointer = m_[inst.type].Is(TypeKind::kPointer);
  const ir::TypeId base_type = of_pointer ? m_.TypeOf(inst.arg(0)).element : m_[inst.arg(0)].type;
  const ir::Type& base = m_[base_type];
  Pointer pointer = of_pointer ? Get<Pointer>(inst.arg(0), invocation)
                               : Pointer{At(inst.arg(0), invocation), base.size, {}};
  const uint32_t count = base.count != 0 ? base.count : pointer.bytes / base.stride;
  // As a u32, so that the element chosen is the one that translated code chooses.
  auto index = Get<uint32_t>(inst.arg(1), invocation);
  if (index >= count && !HasReported(inst)) {
    const std::string_view name =
        pointer.global ? m_[pointer.global].name : m_.NameOf(RootOf(m_, inst.arg(0)));
    Report(inst, invocation, "the index ", Integer(inst.arg(1), invocation), " is out of bounds",
           name.empty() ? "" : Concat(" in '", name, '\''), ", where there ",
           count == 1 ? "is " : "are ", Counted(count, "element"));
  }
  index = std::min(index, count - 1);
  const uint32_t offset = m_.types.OffsetOf(base_type, index);
  pointer.data += offset;
  pointer.bytes -= offset;
  if (of_pointer) return Set(value, invocation, pointer);
  std::memcpy(At(value, invocation), pointer.data, m_[inst.type].size);
}

void Machine::Store(const ir::Inst& inst, uint32_t invocation) {
  // WGSL lets a write of one component touch the whole vector.
  const ir::Inst& target = m_[inst.arg(0)];
  const bool component =
      target.Is(Op::kAccess) && m_.PointeeOf(target.arg(0)).Is(TypeKind::kVector);
  const Value touched = component ? target.arg(0) : inst.arg(0);
  RecordAccess(Get<Pointer>(touched, invocation), m_.PointeeOf(touched).size, AccessKind::kWrite,
               inst, invocation);
  StoreParts(Get<Pointer>(inst.arg(0), invocation).data, At(inst.arg(1), invocation),
             m_[inst.arg(1)].type);
}

void Machine::StoreParts(uint8_t* to, const uint8_t* from, ir::TypeId id) {
  const ir::Type& type = m_[id];
  work_ += kItemWork;
  if (!type.Has(ir::kHasPadding)) {
    work_ += type.size;
    std::memcpy(to, from, type.size);
    return;
  }
  for (uint32_t i = 0; i < type.count; ++i) {
    const uint32_t offset = m_.types.OffsetOf(id, i);
    StoreParts(to + offset, from + offset, m_.types.Part(id, i));
  }
}

void Machine::Atomic(Value value, const ir::Inst& inst, uint32_t invocation) {
  const auto pointer = Get<Pointer>(inst.arg(0), invocation);
  const ir::Type& type = m_.PointeeOf(inst.arg(0));
  const bool only_loads = inst.arg_count == 1;
  RecordAccess(pointer, type.size, only_loads ? AccessKind::kAtomicRead : AccessKind::kAtomicWrite,
               inst, invocation);
  if (type.IsWideAtomic()) return AtomicStoreMinMax(inst, pointer.data, invocation);
  ir::Lanes held = Read(type.element, pointer.data);
  if (inst.type != ir::kVoid) Write(At(value, invocation), held);
  if (only_loads) return;
  const ir::Number operand = Read(type.element, At(inst.args().back(), invocation)).at[0];
  if (inst.Is(Op::kAtomicCompareExchangeWeak)) {
    const bool equal = held.at[0].i() == Integer(inst.arg(1), invocation);
    Write(At(value, invocation) + m_.types.Members(inst.type)[1].offset,
          {ir::kBool, {ir::Number::Int(equal ? 1 : 0)}});
    if (equal) held.at[0] = operand;
  } else if (kReplacing.Has(inst.op)) {
    held.at[0] = operand;
  } else {
    held.at[0] = ir::ScalarMath().Apply(CombinationOf(inst.op), type.scalar, held.at[0], operand);
  }
  Write(pointer.data, held);
}

// A vec2u stands for a u64, with the low half first.
void Machine::AtomicStoreMinMax(const ir::Inst& inst, uint8_t* to, uint32_t invocation) {
  std::array<uint32_t, 2> held;
  std::memcpy(held.data(), to, sizeof held);
  const auto operand = Get<std::array<uint32_t, 2>>(inst.arg(1), invocation);
  const bool is_larger = std::pair(operand[1], operand[0]) > std::pair(held[1], held[0]);
  if (is_larger == inst.Is(Op::kAtomicStoreMax)) std::memcpy(to, operand.data(), sizeof operand);
}

// A buffer view, or the conversion of a pointer to a buffer.
void Machine::View(Value value, const ir::Inst& inst, uint32_t invocation) {
  auto pointer = Get<Pointer>(inst.arg(0), invocation);
  const ir::TypeId viewed = m_[inst.type].element;
  if (inst.Is(Op::kConvert)) {
    if (m_[viewed].count != 0) pointer.bytes = m_[viewed].count;
    return Set(value, invocation, pointer);
  }
  const uint32_t offset = Get<uint32_t>(inst.arg(1), invocation) & ~(m_[viewed].align - 1);
  const uint32_t rest = pointer.bytes - std::min(offset, pointer.bytes);
  const uint32_t size =
      inst.Is(Op::kBufferArrayView) ? Get<uint32_t>(inst.arg(2), invocation) : rest;
  if (size <= rest && size >= SmallestSize(m_.types, viewed)) {
    return Set(value, invocation, Pointer{pointer.data + offset, size, pointer.global});
  }
  if (!HasReported(inst)) {
    Report(inst, invocation, "a view of '", m_.types.Name(viewed), "' at offset ", offset,
           " is out of bounds in a buffer of ", Counted(pointer.bytes, "byte"));
  }
  Set(value, invocation, Pointer{variables_[value.index].data, m_[viewed].size, {}});
}

void Machine::RecordAccess(const Pointer& pointer, uint32_t bytes, AccessKind kind,
                           const ir::Inst& inst, uint32_t invocation) {
  if (!pointer.global) return;
  const ir::Type& type = m_.TypeOf(m_[pointer.global].value);
  if (type.access == woad::Access::kRead ||
      (type.space != AddressSpace::kStorage && type.space != AddressSpace::kWorkgroup))
    return;
  const auto offset = static_cast<size_t>(pointer.data - regions_[pointer.global.index].data);
  RecordCells(pointer.global, offset / cell_bytes_, (offset + bytes) / cell_bytes_, kind, inst,
              invocation);
}

void Machine::RecordCells(ir::GlobalId global, size_t first, size_t end, AccessKind kind,
                          const ir::Inst& inst, uint32_t invocation) {
  if (!options_.find_races) return;
  work_ += (end - first) * kItemWork;
  const AddressSpace space = m_.TypeOf(m_[global].value).space;
  const ir::MemoryClass memory = space == AddressSpace::kWorkgroup ? ir::kWorkgroupMemory
                                 : space == AddressSpace::kStorage ? ir::kStorageMemory
                                                                   : ir::kTextureMemory;
  const Ordering& ordering = orderings_[std::countr_zero(uint8_t{memory})];
  const std::optional<Race> race = regions_[global.index].history.Record(
      first, end, kind, {workgroup_number_, invocation, ordering.epoch(), inst.source}, ordering);
  if (!race) return;
  const MemoryAccess& other = race->earlier;
  const auto [low, high] = std::minmax(inst.source.index, other.source.index);
  if (!reported_.Add({low, high})) return;
  diagnostics_.Error(inst.source, "data race: ", Describe(workgroup_number_, invocation), ' ',
                     Verb(kind), " '", m_[global].name,
                     space == AddressSpace::kHandle
                         ? Concat("' at texel ", race->cell)
                         : Concat("' at byte ", race->cell * cell_bytes_));
  diagnostics_.AddNote(other.source, Describe(other.workgroup, other.invocation), ' ',
                       Verb(race->kind), " it here");
  if (other.workgroup != workgroup_number_)
    return diagnostics_.AddNote(SourcePoint{}, "nothing can order two workgroups; use atomics");
  diagnostics_.AddNote(SourcePoint{}, "no '",
                       space == AddressSpace::kHandle ? "texture" : Spelling(space),
                       "Barrier()' lies between the two");
}

}  // namespace woad::interpreter
