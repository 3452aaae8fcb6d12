#include "glsl/raise/synchronization.h"

#include <bit>

#include "glsl/intrinsics.h"
#include "ir/barrier.h"
#include "ir/formula.h"
#include "ir/resources.h"
#include "ir/walk.h"

namespace woad::glsl {

using namespace ir;

namespace {

void Fence(Builder& b, Intrinsic memory_barrier) {
  b.Intrinsic(memory_barrier, kVoid, {}, kReads | kWrites);
}

bool IsWritableBuffer(const Type& pointer) {
  return pointer.space == AddressSpace::kStorage && pointer.access != Access::kRead;
}

void OrderMemory(Builder& b, Barrier barrier, Stage stage, const Version& version) {
  // With no compute shaders, images are the only memory that needs a fence.
  if (!version.has_memory_barrier_kinds) {
    if (version.capabilities.Has(Capability::kStorageTextures) &&
        (barrier.memory & ~kWorkgroupMemory) != 0) {
      Fence(b, Intrinsic::kMemoryBarrier);
    }
    return;
  }
  const bool is_compute = HasWorkgroups(stage);
  if (is_compute && barrier.visibility != Scope::kDevice && !std::has_single_bit(barrier.memory)) {
    return Fence(b, Intrinsic::kGroupMemoryBarrier);
  }
  // `barrier` orders shared variables by itself, and NVIDIA's driver does not drop a second fence.
  if (is_compute && (barrier.memory & kWorkgroupMemory) != 0 &&
      barrier.execution != Scope::kWorkgroup) {
    Fence(b, Intrinsic::kMemoryBarrierShared);
  }
  if ((barrier.memory & kStorageMemory) != 0) Fence(b, Intrinsic::kMemoryBarrierBuffer);
  if ((barrier.memory & kTextureMemory) != 0) Fence(b, Intrinsic::kMemoryBarrierImage);
}

}  // namespace

void MakeOrderedMemoryCoherent(Module& m) {
  const uint8_t ordered = OrderedResources(m);
  if (ordered == 0) return;
  for (const GlobalId id : m.globals()) {
    const Type& pointer = m.TypeOf(m[id].value);
    const bool is_image = m[ResourceType(m, pointer.element)].IsStorageTexture();
    if ((IsWritableBuffer(pointer) && (ordered & kStorageMemory) != 0) ||
        (is_image && (ordered & kTextureMemory) != 0)) {
      m[id].qualifiers |= kCoherent;
    }
  }
}

void MakeAliasedBuffersVolatile(Module& m) {
  for (const GlobalId id : m.globals()) {
    if (m[id].Has(kAliased) && IsWritableBuffer(m.TypeOf(m[id].value))) {
      m[id].qualifiers |= kCoherent | kVolatile;
    }
  }
}

Value RaiseBarrier(Builder& b, Value value, Stage stage, const Version& version) {
  const Barrier barrier = BarrierOf(b.m[value]);
  // `subgroupBarrier` orders all memory within the subgroup.
  if (barrier.execution != Scope::kSubgroup || barrier.visibility != Scope::kSubgroup) {
    OrderMemory(b, barrier, stage, version);
  }
  if (barrier.execution == Scope::kNone) return {};
  b.Intrinsic(
      barrier.execution == Scope::kSubgroup ? Intrinsic::kSubgroupBarrier : Intrinsic::kBarrier,
      kVoid, {}, kReads | kWrites | kConvergent);
  return {};
}

bool NeedsFencedAccesses(const Module& m) {
  for (const GlobalId id : m.globals()) {
    if (m[id].Has(kVolatile | kAliased)) return true;
  }
  return false;
}

void FenceAccess(Builder& b, Value access) {
  const Module& m = b.m;
  const Inst& root = m[RootOf(m, m[access].arg(0))];
  if (!root.Is(Op::kGlobal)) return;
  const Global& global = m[root.global()];
  if (m[root.type].space == AddressSpace::kWorkgroup && global.Has(kVolatile)) {
    Fence(b, Intrinsic::kMemoryBarrierShared);
  } else if (m[access].Is(Op::kStore) && global.Has(kAliased)) {
    Fence(b, Intrinsic::kMemoryBarrierBuffer);
  }
}

Value RaiseAtomic(Builder& b, Value value, const Version& version) {
  const Inst inst = b.m[value];
  switch (inst.op) {
    case Op::kAtomicLoad:
      return b.Emit(Op::kAtomicOr, inst.type, {inst.arg(0), b.m.Zero(inst.type)});
    case Op::kAtomicStore:
      b.Emit(Op::kAtomicExchange, b.m[inst.arg(1)].type, inst.args());
      return {};
    case Op::kAtomicFloatLoad: {
      // Adding -0 changes no float, not even +0.
      if (!version.is_vulkan) {
        return b.Emit(Op::kAtomicFloatAdd, inst.type, {inst.arg(0), b.m.Splat(inst.type, -0.0)});
      }
      // Relaxed, at gl_ScopeDevice or gl_ScopeWorkgroup.
      const Value scope =
          b.m.I32(b.m.TypeOf(inst.arg(0)).space == AddressSpace::kWorkgroup ? 2 : 1);
      const Value none = b.m.I32(0);
      return b.Intrinsic(Intrinsic::kAtomicLoad, inst.type, {inst.arg(0), scope, none, none},
                         kReads | kWrites);
    }
    case Op::kAtomicFloatStore:
      b.Emit(Op::kAtomicFloatExchange, b.m[inst.arg(1)].type, inst.args());
      return {};
    case Op::kAtomicSub:
      return b.Emit(Op::kAtomicAdd, inst.type, {inst.arg(0), 0 - Term(b, inst.arg(1))});
    case Op::kAtomicCompareExchangeWeak: {
      const TypeId scalar = b.m[inst.arg(1)].type;
      const Term old(
          b, b.Intrinsic(Intrinsic::kAtomicCompSwap, scalar, inst.args(), kReads | kWrites));
      return b.Construct(inst.type, {old, old == inst.arg(1)});
    }
    default:
      return value;
  }
}

}  // namespace woad::glsl
