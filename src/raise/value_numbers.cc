#include "raise/value_numbers.h"

#include "ir/walk.h"

namespace woad::raise {
namespace {

using ir::AddressSpace;
using ir::Op;
using ir::Value;

constexpr int kLongestTrace = 12;

bool HasPlainRoot(const ir::Module& m, Value pointer) {
  const ir::Inst& root = m[ir::RootOf(m, pointer)];
  return root.Is(Op::kGlobal) &&
         !m[root.global()].Has(ir::kCoherent | ir::kVolatile | ir::kAliased);
}

}  // namespace

bool PointsToFixedMemory(const ir::Module& m, Value pointer) {
  constexpr ir::SpaceSet kFixed = {AddressSpace::kUniform, AddressSpace::kImmediate,
                                   AddressSpace::kInput, AddressSpace::kHandle};
  return kFixed.Has(m.TypeOf(pointer).space) && HasPlainRoot(m, pointer);
}

bool PointsToReadOnlyStorage(const ir::Module& m, Value pointer) {
  const ir::Type& type = m.TypeOf(pointer);
  // A device address may lead into any buffer.
  return type.space == AddressSpace::kStorage && type.access == Access::kRead &&
         !m.MayHold(Op::kDevicePointer) && HasPlainRoot(m, pointer);
}

const Outline::Loop* CarryingLoop(const Outline::Loop* loop, const Outline::Write& before,
                                  uint32_t position) {
  const uint32_t next = before.next_position();
  if (next == UINT32_MAX) return nullptr;
  while (loop != nullptr && !(loop->Repeats(position) && loop->Repeats(next))) loop = loop->parent;
  return loop;
}

ValueNumbers::ValueNumbers(ir::Module& m, const Outline& outline)
    : m_(m), outline_(outline), numbers_(m.arena) {}

Value ValueNumbers::Intern(Value value, Op op, ir::TypeId type, uint32_t first, uint32_t second) {
  return numbers_.Add({static_cast<uint32_t>(op) << 16 | type.index, first, second}, value);
}

void ValueNumbers::Define(Value value, const Outline::Loop* loop) {
  if (table_.empty()) [[unlikely]]
    table_ = m_.arena.Array<Entry>(outline_.value_bound());
  const ir::Inst& inst = m_[value];
  Value& number = table_[value.index].number;
  if (inst.Is(Op::kLet)) {
    number = (*this)[inst.arg(0)];
  } else if (inst.Is(Op::kLoad)) {
    number = NumberOfLoad(value, loop);
  } else if (inst.Is(Op::kAccess) || inst.Is(Op::kArrayLength)) {
    const Value index = inst.Is(Op::kAccess) ? (*this)[inst.arg(1)] : Value{};
    number = Intern(value, inst.op, {}, NumberOfPart(inst.arg(0)).index, index.index);
  } else if (Has(inst.op, ir::kFolds) && inst.arg_count <= 2 &&
             IsIntegerType(m_[inst.arg(0)].type)) {
    // A float's conversion is left out: a compiler may round the float anew for each.
    const uint32_t second = inst.arg_count == 2 ? (*this)[inst.arg(1)].index : inst.immediate;
    number = Intern(value, inst.op, inst.type, (*this)[inst.arg(0)].index, second);
  }
}

// Of a pointer, or of a composite that holds integers. These are numbered only on demand.
Value ValueNumbers::NumberOfPart(Value value) {
  const ir::Inst& inst = m_[value];
  if (!inst.Is(Op::kAccess) || IsIntegerType(inst.type)) return (*this)[value];
  return Intern(value, Op::kAccess, {}, NumberOfPart(inst.arg(0)).index,
                (*this)[inst.arg(1)].index);
}

Value ValueNumbers::NumberOfLoad(Value load, const Outline::Loop* loop) {
  const Value pointer = m_[load].arg(0);
  // Loads with the same one have no write between them.
  uint32_t since = 0;
  if (const Outline::Write* write = outline_.WriteBefore(load)) {
    const uint32_t position = outline_.PositionOf(load);
    const Outline::Loop* carrier = CarryingLoop(loop, *write, position);
    since = std::max(write->position, carrier != nullptr ? carrier->body : 0);
    const bool is_last = carrier == nullptr || write->position >= carrier->body;
    const bool is_whole = !m_[pointer].Is(Op::kAccess);
    if (is_last && outline_.Dominates(*write, position) &&
        (is_whole || !m_[m_[pointer].arg(0)].Is(Op::kAccess))) {
      const Value stored = table_[load.index].stored = outline_.WholeValueOf(*write);
      if (stored && is_whole) return (*this)[stored];
      if (stored) {
        return Intern(load, Op::kAccess, {}, NumberOfPart(stored).index,
                      (*this)[m_[pointer].arg(1)].index);
      }
    }
  } else if (!PointsToFixedMemory(m_, pointer)) {
    return load;
  }
  return Intern(load, Op::kLoad, {}, NumberOfPart(pointer).index, since);
}

bool ValueNumbers::IsSteadyIn(const Outline::Loop& loop, Value load) const {
  const Outline::Write* write = outline_.WriteBefore(load);
  if (write == nullptr) return PointsToFixedMemory(m_, m_[load].arg(0));
  const auto is_inside = [&](uint32_t position) {
    return loop.begin <= position && position < loop.end;
  };
  return !is_inside(write->position) && !is_inside(write->next_position());
}

// None if the part is not known.
Lane ValueNumbers::PartOf(Value composite, Value index, uint32_t lane) const {
  if (!m_[index].Is(Op::kConstant)) return {};
  const uint64_t part = m_[index].constant_bits;
  if (part >= m_.TypeOf(composite).count) return {};
  if (IsIntegerType(m_[composite].type)) return {composite, static_cast<uint32_t>(part)};
  if (m_[composite].Is(Op::kLet)) composite = m_[composite].arg(0);
  return m_[composite].Is(Op::kConstruct) ? Lane{m_[composite].arg(part), lane} : Lane{};
}

Lane ValueNumbers::StepBack(Lane lane) const {
  const ir::Inst& inst = m_[lane.value];
  switch (inst.op) {
    case Op::kLet:
      return {inst.arg(0), lane.index};
    case Op::kLoad: {
      const Value stored = StoredBefore(lane.value);
      const ir::Inst& pointer = m_[inst.arg(0)];
      return stored && pointer.Is(Op::kAccess) ? PartOf(stored, pointer.arg(1), lane.index)
                                               : Lane{stored, lane.index};
    }
    case Op::kAccess:
      return PartOf(inst.arg(0), inst.arg(1), lane.index);
    case Op::kSwizzle:
      return {inst.arg(0), inst.swizzle(lane.index)};
    case Op::kComposite:
    case Op::kConstruct:
      for (const Value part : inst.args()) {
        const uint32_t width = m_.TypeOf(part).width;
        if (lane.index < width || inst.arg_count == 1) return {part, lane.index};
        lane.index -= width;
      }
      return {};
    default:
      return {};
  }
}

Lane ValueNumbers::Trace(Lane lane) const {
  for (int i = 0; i < kLongestTrace; ++i) {
    const Lane earlier = StepBack(lane);
    if (!earlier.value) break;
    lane = earlier;
  }
  return lane;
}

}  // namespace woad::raise
