#include "hlsl/raise/barriers.h"

#include "hlsl/intrinsics.h"
#include "ir/barrier.h"
#include "ir/resources.h"
#include "ir/walk.h"

namespace woad::hlsl {

using namespace ir;

namespace {

// The qualifiers of the variables that need fences, or 0 if there is no such variable.
uint8_t FencedQualifiers(const Module& m) {
  uint8_t fenced = 0;
  const Global* aliased = nullptr;
  for (const GlobalId id : m.globals()) {
    const Global& global = m[id];
    fenced |= global.qualifiers & kVolatile;
    if (!global.Has(kAliased)) continue;
    if (aliased != nullptr && aliased->binding != global.binding) fenced |= kAliased;
    aliased = &global;
  }
  return fenced;
}

// The writable variable that `inst` reads or writes, other than atomically, or none.
Value AccessedVariable(const Module& m, const Inst& inst) {
  if (inst.Is(Op::kTextureLoad) || inst.Is(Op::kTextureStore)) {
    return IsWritable(m.TypeOf(inst.arg(0)).access) ? RootOfHandle(m, inst.arg(0)) : Value{};
  }
  if (!inst.Is(Op::kLoad) && !inst.Is(Op::kStore)) return {};
  const Type& pointer = m.TypeOf(inst.arg(0));
  const bool is_shared =
      pointer.space == AddressSpace::kStorage || pointer.space == AddressSpace::kWorkgroup;
  return is_shared && pointer.access != Access::kRead ? RootOf(m, inst.arg(0)) : Value{};
}

}  // namespace

Value RaiseBarrier(Builder& b, Value value, Stage stage) {
  const Barrier barrier = BarrierOf(b.m[value]);
  const bool waits = barrier.execution == Scope::kWorkgroup;
  const bool group = (barrier.memory & kWorkgroupMemory) != 0 && HasWorkgroups(stage);
  const bool device = (barrier.memory & (kStorageMemory | kTextureMemory)) != 0;
  if (!waits && !group && !device) return {};
  using enum Intrinsic;
  const Intrinsic call = !device ? (waits ? kGroupMemoryBarrierWithGroupSync : kGroupMemoryBarrier)
                         : !group
                             ? (waits ? kDeviceMemoryBarrierWithGroupSync : kDeviceMemoryBarrier)
                             : (waits ? kAllMemoryBarrierWithGroupSync : kAllMemoryBarrier);
  if (Calls(b.m[b.cursor.previous], call)) return {};
  return b.Intrinsic(call, kVoid, {}, kReads | kWrites | (waits ? uint32_t{kConvergent} : 0));
}

void AddFence(Builder& b, AddressSpace space) {
  b.Emit(Op::kMemoryBarrier, kVoid, {},
         space == AddressSpace::kWorkgroup
             ? BarrierImmediate(Scope::kWorkgroup, kWorkgroupMemory)
             : BarrierImmediate(Scope::kDevice, kStorageMemory | kTextureMemory));
}

void FenceVolatileAccesses(raise::Context& context) {
  Module& m = context.m;
  const uint8_t fenced = FencedQualifiers(m);
  if (fenced == 0) return;
  Rewrite(m, [&](Builder& b, Value value) {
    const Value variable = AccessedVariable(m, m[value]);
    if (!m[variable].Is(Op::kGlobal) || !m[m[variable].global()].Has(fenced)) return value;
    AddFence(b, m.TypeOf(variable).space);
    return value;
  });
}

}  // namespace woad::hlsl
