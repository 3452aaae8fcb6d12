#include "ir/barrier.h"
#include "spirv/reader/instructions.h"

namespace woad::spirv::reader {
namespace {

using ir::Barrier;
using ir::Scope;

// The outputs that invocations share count as workgroup memory.
constexpr uint32_t kWorkgroupSemantics =
    SpvMemorySemanticsWorkgroupMemoryMask | SpvMemorySemanticsOutputMemoryMask;
constexpr uint32_t kStorageSemantics = SpvMemorySemanticsUniformMemoryMask |
                                       SpvMemorySemanticsCrossWorkgroupMemoryMask |
                                       SpvMemorySemanticsAtomicCounterMemoryMask;
constexpr uint32_t kBothOrders =
    SpvMemorySemanticsAcquireReleaseMask | SpvMemorySemanticsSequentiallyConsistentMask;

uint32_t ConstantOperand(Reader& r, uint32_t id) {
  const uint32_t bits = ConstantBits(r, id);
  return r.errors.Expect(bits != kAbsent) ? bits : 0;
}

Scope ScopeOf(Reader& r, uint32_t id) {
  switch (ConstantOperand(r, id)) {
    case SpvScopeInvocation:
      return Scope::kNone;
    case SpvScopeSubgroup:
      return Scope::kSubgroup;
    case SpvScopeWorkgroup:
      return Scope::kWorkgroup;
    default:
      return Scope::kDevice;
  }
}

Barrier MemoryBarrier(Reader& r, uint32_t scope, uint32_t semantics) {
  Barrier barrier{.visibility = ScopeOf(r, scope)};
  if ((semantics & kWorkgroupSemantics) != 0) barrier.memory |= ir::kWorkgroupMemory;
  if ((semantics & kStorageSemantics) != 0) barrier.memory |= ir::kStorageMemory;
  if ((semantics & SpvMemorySemanticsImageMemoryMask) != 0 && r.facts.has_storage_images) {
    barrier.memory |= ir::kTextureMemory;
  }
  if (barrier.visibility == Scope::kNone || barrier.memory == 0) return {};
  // No other workgroup can see workgroup memory.
  if (barrier.memory == ir::kWorkgroupMemory) {
    barrier.visibility = ir::Narrower(barrier.visibility, Scope::kWorkgroup);
  }
  return barrier;
}

void Emit(Reader& r, Barrier barrier) {
  if (barrier == Barrier{}) return;
  Value value = r.b.cursor.previous;
  const bool joins =
      ir::Has(r.m[value].op, ir::kOrdersMemory) &&
      (barrier.execution == Scope::kNone || ir::BarrierOf(r.m[value]).execution == Scope::kNone);
  if (joins) {
    barrier = ir::Union(barrier, ir::BarrierOf(r.m[value]));
  } else {
    value = r.b.Emit(Op::kMemoryBarrier, ir::kVoid, {});
  }
  // Targets have no barrier that only waits.
  if (barrier.memory == 0) barrier = {barrier.execution, barrier.execution, ir::kWorkgroupMemory};
  ir::SetBarrier(r.m, value, barrier);
  r.function.AddTraits(ir::TraitsOf(r.m[value].op));
}

void OrderAtomic(Reader& r, uint32_t scope, uint32_t semantics, uint32_t order) {
  const uint32_t bits = ConstantOperand(r, semantics);
  if ((bits & (order | kBothOrders)) != 0) Emit(r, MemoryBarrier(r, scope, bits));
}

}  // namespace

void LowerBarrier(Reader& r, Instruction inst) {
  const uint32_t at = inst.op() == SpvOpControlBarrier ? 2 : 1;
  Barrier barrier = MemoryBarrier(r, inst[at], ConstantOperand(r, inst[at + 1]));
  if (inst.op() == SpvOpControlBarrier) barrier.execution = ScopeOf(r, inst[1]);
  if (barrier.execution == Scope::kDevice) {
    r.errors.Unsupported("a barrier whose execution scope is wider than the workgroup");
  }
  if (!r.failed()) Emit(r, barrier);
}

void ReleaseBefore(Reader& r, uint32_t scope, uint32_t semantics) {
  OrderAtomic(r, scope, semantics, SpvMemorySemanticsReleaseMask);
}

void AcquireAfter(Reader& r, uint32_t scope, uint32_t semantics) {
  OrderAtomic(r, scope, semantics, SpvMemorySemanticsAcquireMask);
}

}  // namespace woad::spirv::reader
