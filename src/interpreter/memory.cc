// Variables, pointers and atomics, with the checks for bounds and races.
#include <algorithm>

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
// Any number of one of these leave the same value in any order.
constexpr ir::OpSet kCommuting = {Op::kAtomicAdd, Op::kAtomicSub,      Op::kAtomicMax,
                                  Op::kAtomicMin, Op::kAtomicAnd,      Op::kAtomicOr,
                                  Op::kAtomicXor, Op::kAtomicStoreMax, Op::kAtomicStoreMin};

// The memory that each invocation's pointer points to.
struct Pointees {
  uint8_t* At(uint32_t invocation) const {
    return Take<Pointer>(pointers.At(invocation)).data + size_t{pointers.spread} * invocation;
  }

  Slot pointers;
};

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

void Machine::Declare(Value value, const ir::Inst& inst, Active active) {
  const Slot memory = {Get<Pointer>(value, 0).data, SlotOf(value).spread};
  if (inst.arg_count != 0) return CopyEach(memory, SlotOf(inst.arg(0)), memory.stride, active);
  const int fill = target_semantics_ && inst.HasFlag(ir::kUninitialized) ? kGarbage : 0;
  for (const uint32_t invocation : active) std::memset(memory.At(invocation), fill, memory.stride);
}

void Machine::Access(Value value, const ir::Inst& inst, Active active) {
  const bool of_pointer = m_[inst.type].Is(TypeKind::kPointer);
  const ir::TypeId base_type = of_pointer ? m_.TypeOf(inst.arg(0)).element : m_[inst.arg(0)].type;
  const ir::Type& type = m_[base_type];
  const Slot base = SlotOf(inst.arg(0));
  const Slot indices = SlotOf(inst.arg(1));
  const uint32_t stride = type.stride;
  // Only a buffer's last array has no count, so `bytes` bounds it.
  const uint64_t extent = uint64_t{type.count} * stride;
  const auto offset_in = [&, is_struct = type.Is(TypeKind::kStruct)](uint32_t bytes, uint32_t i) {
    // As a u32, so that the element chosen is the one that translated code chooses.
    const auto index = Take<uint32_t>(indices.At(i));
    if (is_struct) return m_.types.OffsetOf(base_type, index);
    if ((uint64_t{index} + 1) * stride <= (extent != 0 ? extent : bytes)) return index * stride;
    return stride * LastElement(inst, type.count != 0 ? type.count : bytes / stride, i);
  };
  if (!of_pointer && indices.stride == 0) {
    slots_[value.index] = base.From(offset_in(0, Representative(active)[0]));
    return;
  }
  const Slot out = StartResult(value, active);
  if (!of_pointer) {
    for (const uint32_t i : active) CopyBytes(out.At(i), base.At(i) + offset_in(0, i), out.stride);
    return;
  }
  for (const uint32_t i : active) {
    const auto pointer = Take<Pointer>(base.At(i));
    const uint32_t offset = offset_in(pointer.bytes, i);
    Put(out.At(i), Pointer{pointer.data + offset, pointer.bytes - offset, pointer.is_stray});
  }
}

uint32_t Machine::LastElement(const ir::Inst& inst, uint32_t count, uint32_t invocation) {
  if (HasReported(inst) || IsHelper(invocation)) return count - 1;
  const ir::GlobalId global = SlotOf(inst.arg(0)).global;
  const std::string_view name = global ? m_[global].name : m_.NameOf(RootOf(m_, inst.arg(0)));
  Report(inst, invocation, "the index ", Integer(inst.arg(1), invocation), " is out of bounds",
         name.empty() ? "" : Concat(" in '", name, '\''), ", where there ",
         count == 1 ? "is " : "are ", Counted(count, "element"));
  return count - 1;
}

void Machine::Measure(Value value, const ir::Inst& inst, Active active) {
  StartResult(value, active);
  for (const uint32_t i : active)
    Set(value, i, Get<Pointer>(inst.arg(0), i).bytes / m_.PointeeOf(inst.arg(0)).stride);
}

void Machine::Load(Value value, const ir::Inst& inst, Active active) {
  const Slot pointers = SlotOf(inst.arg(0));
  Slot& out = slots_[value.index];
  if (m_[inst.type].IsHandle()) {
    out = pointers;
    return;
  }
  if (!RecordAccesses(inst, inst.arg(0), AccessKind::kRead, active)) return;
  const uint32_t bytes = m_[inst.type].size;
  out = {plans_[value.index].storage, bytes};
  if (pointers.stride != 0) return CopyEach(out, Pointees{pointers}, bytes, active);
  const Slot memory = {Take<Pointer>(pointers.data).data, pointers.spread};
  // Each invocation has its own loop counter, but most often they all agree.
  if (memory.stride == 0 || (bytes == 4 && IsSame(memory, active))) {
    out.stride = 0;
    active = active.first(1);
  }
  CopyEach(out, memory, bytes, active);
}

void Machine::Store(const ir::Inst& inst, Active active) {
  // WGSL lets a write of one component touch the whole vector.
  const ir::Inst& target = m_[inst.arg(0)];
  const bool component =
      target.Is(Op::kAccess) && m_.PointeeOf(target.arg(0)).Is(TypeKind::kVector);
  if (!RecordAccesses(inst, component ? target.arg(0) : inst.arg(0), AccessKind::kWrite, active))
    return;
  const Pointees memory = {SlotOf(inst.arg(0))};
  const ir::TypeId type = m_[inst.arg(1)].type;
  const bool skips_helpers = options_.size && memory.pointers.spread == 0;
  if (!m_[type].Has(ir::kHasPadding) && !skips_helpers) {
    work_ += active.size() * (kItemWork + m_[type].size);
    return CopyEach(memory, SlotOf(inst.arg(1)), m_[type].size, active);
  }
  for (const uint32_t i : active) {
    if (CheckSteps(inst.source) && !(skips_helpers && IsHelper(i)))
      StoreParts(memory.At(i), At(inst.arg(1), i), type);
  }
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

void Machine::RunAtomic(Value value, const ir::Inst& inst, Active active) {
  const ir::Scalar scalar = m_.PointeeOf(inst.arg(0)).scalar;
  const bool commutes = !plans_[value.index].is_used && kCommuting.Has(inst.op);
  const AccessKind kind = inst.arg_count == 1 ? AccessKind::kAtomicRead : AccessKind::kAtomicWrite;
  if (!RecordAccesses(inst, inst.arg(0), kind, active,
                      commutes ? Claims::Combining(inst.op, IsSignedInteger(scalar)) : 0))
    return;
  std::unique_lock lock(team_.mutex, std::defer_lock);
  if (commutes && m_.TypeOf(inst.arg(0)).space == AddressSpace::kStorage) lock.lock();
  for (const uint32_t invocation : active) Atomic(value, inst, invocation);
}

void Machine::Atomic(Value value, const ir::Inst& inst, uint32_t invocation) {
  const auto pointer = Get<Pointer>(inst.arg(0), invocation);
  const ir::Type& type = m_.PointeeOf(inst.arg(0));
  if (type.IsWideAtomic()) return AtomicStoreMinMax(inst, pointer.data, invocation);
  ir::Lanes held = Read(type.element, pointer.data);
  if (inst.type != ir::kVoid) Write(At(value, invocation), held);
  if (inst.arg_count == 1) return;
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
  if (!IsHelper(invocation)) Write(pointer.data, held);
}

// A vec2u stands for a u64, with the low half first.
void Machine::AtomicStoreMinMax(const ir::Inst& inst, uint8_t* to, uint32_t invocation) {
  std::array<uint32_t, 2> held;
  std::memcpy(held.data(), to, sizeof held);
  const auto operand = Get<std::array<uint32_t, 2>>(inst.arg(1), invocation);
  const bool is_larger = std::pair(operand[1], operand[0]) > std::pair(held[1], held[0]);
  if (is_larger == inst.Is(Op::kAtomicStoreMax) && !IsHelper(invocation))
    std::memcpy(to, operand.data(), sizeof operand);
}

// A buffer view, or the conversion of a pointer to a buffer.
void Machine::View(Value value, const ir::Inst& inst, Active active) {
  StartResult(value, active);
  const ir::TypeId viewed = m_[inst.type].element;
  for (const uint32_t i : active) {
    auto pointer = Get<Pointer>(inst.arg(0), i);
    if (inst.Is(Op::kConvert)) {
      if (m_[viewed].count != 0) pointer.bytes = m_[viewed].count;
      Set(value, i, pointer);
      continue;
    }
    const uint32_t offset = Get<uint32_t>(inst.arg(1), i) & ~(m_[viewed].align - 1);
    const uint32_t rest = pointer.bytes - std::min(offset, pointer.bytes);
    const uint32_t size = inst.Is(Op::kBufferArrayView) ? Get<uint32_t>(inst.arg(2), i) : rest;
    const bool fits = size <= rest && size >= SmallestSize(m_.types, viewed);
    if (!fits && !HasReported(inst)) {
      Report(inst, i, "a view of '", m_.types.Name(viewed), "' at offset ", offset,
             " is out of bounds in a buffer of ", Counted(pointer.bytes, "byte"));
    }
    Set(value, i,
        fits ? Pointer{pointer.data + offset, size, false}
             : Pointer{plans_[value.index].stray_memory, m_[viewed].size, true});
  }
}

// Returns whether the accesses may be made.
bool Machine::RecordAccesses(const ir::Inst& inst, Value pointer, AccessKind kind, Active active,
                             uint32_t combining) {
  const Slot pointers = SlotOf(pointer);
  const Region& region = regions_[pointers.global.index];
  if (region.watch == nullptr) return true;
  const size_t cells = m_.PointeeOf(pointer).size >> cell_shift_;
  if (options_.find_races) work_ += active.size() * cells * kItemWork;
  if (!CheckSteps(inst.source)) return false;
  for (const uint32_t i : active) {
    const auto to = Take<Pointer>(pointers.At(i));
    if (to.is_stray) continue;
    const size_t first = static_cast<size_t>(to.data - region.data) >> cell_shift_;
    for (size_t cell = first; cell < first + cells; ++cell)
      RecordCell(inst, region, cell, kind, i, combining);
  }
  return !stopped_;
}

void Machine::ReportRace(const ir::Inst& inst, const Region& region, size_t cell, AccessKind kind,
                         uint32_t invocation, const Race& race) {
  const MemoryAccess& other = race.earlier;
  const auto [low, high] = std::minmax(inst.source.index, other.source.index);
  if (!reported_.Add({low, high})) return;
  const AddressSpace space = m_.TypeOf(region.global->value).space;
  diagnostics_.Error(inst.source, "data race: ", Describe(workgroup_number_, invocation), ' ',
                     Verb(kind), " '", region.global->name,
                     space == AddressSpace::kHandle ? Concat("' at texel ", cell)
                                                    : Concat("' at byte ", cell << cell_shift_));
  diagnostics_.AddNote(other.source, Describe(other.workgroup, other.invocation), ' ',
                       Verb(race.kind), " it here");
  if (options_.size || other.workgroup != workgroup_number_) {
    return diagnostics_.AddNote(SourcePoint{}, "nothing can order two ",
                                options_.size ? "pixels" : "workgroups", "; use atomics");
  }
  diagnostics_.AddNote(SourcePoint{}, "no '",
                       space == AddressSpace::kHandle ? "texture" : Spelling(space),
                       "Barrier()' lies between the two");
}

}  // namespace woad::interpreter
