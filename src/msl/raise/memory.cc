#include "msl/raise/memory.h"

#include "ir/barrier.h"
#include "ir/walk.h"
#include "msl/intrinsics.h"
#include "msl/layout.h"
#include "raise/parts.h"

namespace woad::msl {

using namespace ir;

namespace {

bool IsVolatileVariable(const Module& m, const Global& global) {
  const Type& pointer = m.TypeOf(global.value);
  const bool is_shared =
      pointer.space == AddressSpace::kStorage || pointer.space == AddressSpace::kWorkgroup;
  return is_shared &&
         (global.Has(kVolatile) || (global.Has(kAliased) && IsWritable(pointer.access)));
}

bool IsComponent(const Module& m, Value pointer) {
  return m[pointer].Is(Op::kAccess) && m.PointeeOf(m[pointer].arg(0)).Is(TypeKind::kVector);
}

// The same scalar, reached through a pointer to scalars.
Value ScalarPointer(Builder& b, Intrinsic how, Value pointer) {
  const Inst inst = b.m[pointer];
  if (IsComponent(b.m, pointer)) return b.Intrinsic(how, inst.type, inst.args());
  return b.Intrinsic(how, inst.type, {pointer, b.m.U32(0)});
}

}  // namespace

void OrderResources(raise::Context& context) {
  Module& m = context.m;
  const bool has_interlock = m.MayHold(Op::kBeginInterlock) || m.MayHold(Op::kEndInterlock);
  uint8_t qualifiers = 0;
  for (const GlobalId id : m.globals()) qualifiers |= m[id].qualifiers;
  if (!has_interlock && (qualifiers & kCoherent) == 0) return;
  const bool may_signal = (qualifiers & kVolatile) != 0 || m.MayHoldAny(kIsAtomic | kOrdersMemory);
  for (const GlobalId id : m.globals()) {
    if (has_interlock || !may_signal) m[id].qualifiers &= ~kCoherent;
    if (!has_interlock) continue;
    const Type& pointer = m.TypeOf(m[id].value);
    if (pointer.space == AddressSpace::kStorage ||
        m[ResourceType(m, pointer.element)].IsStorageTexture())
      m[m[id].value].flags |= kRasterOrdered;
  }
}

MemoryRules::MemoryRules(raise::Context& context) : context_(context), m_(context.m) {
  for (const GlobalId id : m_.globals()) {
    if (m_[id].qualifiers == 0) continue;
    has_volatile_ |= IsVolatileVariable(m_, m_[id]);
    has_coherent_ |= IsCoherent(m_, m_[id]);
  }
  if (!m_.MayHold(Op::kDevicePointer)) return;
  for (const Value value : m_.values()) {
    if (!m_[value].Is(Op::kDevicePointer)) continue;
    has_volatile_ |= (DeviceAccess::Of(m_[value]).qualifiers & kVolatile) != 0;
    has_coherent_ |= (DeviceAccess::Of(m_[value]).qualifiers & kCoherent) != 0;
  }
}

bool MemoryRules::IsVolatile(Value pointer) const {
  if (!has_volatile_) return false;
  const Inst& root = m_[RootOf(m_, pointer)];
  if (root.Is(Op::kDevicePointer)) return (DeviceAccess::Of(root).qualifiers & kVolatile) != 0;
  return root.Is(Op::kGlobal) && IsVolatileVariable(m_, m_[root.global()]);
}

// Structs can double in size at every level.
bool MemoryRules::IsOverLimit(const Builder& b) {
  if (m_.value_bound() <= context_.instruction_limit) return false;
  if (!context_.failed()) {
    context_.diagnostics.Error(b.source,
                               "copying volatile memory would pass the limit output_instructions");
  }
  return true;
}

// C++ cannot copy a volatile struct.
Value MemoryRules::LoadVolatile(Builder& b, Value pointer) {
  const TypeId type = m_.TypeOf(pointer).element;
  if (m_[type].Is(TypeKind::kScalar)) {
    return b.Load(ScalarPointer(b, Intrinsic::kVolatileComponent, pointer));
  }
  if (IsOverLimit(b)) return m_.Zero(type);
  return raise::BuildFromParts(b, type, "elements", [&](Value index, TypeId /*part*/) {
    return LoadVolatile(b, b.Access(pointer, index));
  });
}

void MemoryRules::StoreVolatile(Builder& b, Value pointer, Value value) {
  if (m_.TypeOf(value).Is(TypeKind::kScalar)) {
    b.Store(ScalarPointer(b, Intrinsic::kVolatileComponent, pointer), value);
  } else if (!IsOverLimit(b)) {
    raise::ForEachPart(b, m_.TypeOf(value), [&](Value index) {
      const Value part = b.Access(pointer, index);
      StoreVolatile(b, part, b.Access(value, index));
    });
  }
}

Value MemoryRules::RaiseLoad(Builder& b, Value load) {
  const Value pointer = m_[load].arg(0);
  return IsVolatile(pointer) ? LoadVolatile(b, pointer) : load;
}

Value MemoryRules::RaiseStore(Builder& b, Value store) {
  const std::span<Value> args = m_[store].args();
  const Value pointer = args[0];
  const AddressSpace space = m_.TypeOf(pointer).space;
  if (IsInvocationMemory(space)) return store;
  if (IsVolatile(pointer)) {
    StoreVolatile(b, pointer, args[1]);
    return {};
  }
  if (space == AddressSpace::kOutput) {
    const Type type = m_.TypeOf(args[1]);
    if (!type.Is(TypeKind::kArray)) return store;
    // Clip distances are an array of C, which cannot be assigned.
    for (uint32_t i = 0; i < type.count; ++i) {
      const Value element = b.Access(pointer, i);
      b.Store(element, raise::PartOf(b, args[1], i));
    }
    return {};
  }
  if (IsComponent(m_, pointer)) {
    args[0] = ScalarPointer(b, Intrinsic::kComponent, pointer);
  } else if (space == AddressSpace::kStorage && IsNumericVec3(m_.TypeOf(args[1])) &&
             !PointsToPackedVector(m_, pointer)) {
    args[0] = b.Intrinsic(Intrinsic::kAsPacked, m_[pointer].type, {pointer});
  }
  return store;
}

// A barrier that waits also orders memory within the workgroup, and needs no MSL 3.2 as a fence
// does. So a fence joins a barrier that is next to it.
Value MemoryRules::RaiseBarrier(Builder& b, Value barrier) {
  const Barrier own = BarrierOf(m_[barrier]);
  const bool reaches_other_workgroups = own.visibility == Scope::kDevice && has_coherent_;
  if (own.execution == Scope::kNone) {
    if (own.memory == 0) return {};
    if (reaches_other_workgroups) return barrier;
    for (const Value neighbor : {m_[barrier].next, b.cursor.previous}) {
      if (!neighbor || !Has(m_[neighbor].op, kOrdersMemory)) continue;
      SetBarrier(m_, neighbor, Union(own, BarrierOf(m_[neighbor])));
      return {};
    }
    return barrier;
  }
  if (!reaches_other_workgroups) return barrier;
  const uint32_t fence = BarrierImmediate(own.visibility, own.memory);
  b.Emit(Op::kMemoryBarrier, kVoid, {}, fence);
  b.Clone(barrier);
  return b.Emit(Op::kMemoryBarrier, kVoid, {}, fence);
}

}  // namespace woad::msl
