#include "glsl/raise/synchronization.h"

#include "glsl/intrinsics.h"
#include "ir/formula.h"

namespace woad::glsl {

using namespace ir;

namespace {

Value Barrier(Builder& b, Intrinsic memory_barrier) {
  b.Intrinsic(memory_barrier, kVoid, {}, kReads | kWrites);
  b.Intrinsic(Intrinsic::kBarrier, kVoid, {}, kReads | kWrites | kConvergent);
  return {};
}

}  // namespace

Value LowerSynchronization(Builder& b, Value value) {
  const Inst inst = b.m[value];
  switch (inst.op) {
    case Op::kAtomicLoad:
      return b.Emit(Op::kAtomicOr, inst.type, {inst.arg(0), b.m.Zero(inst.type)});
    case Op::kAtomicStore:
      b.Emit(Op::kAtomicExchange, b.m[inst.arg(1)].type, inst.args());
      return {};
    case Op::kAtomicSub:
      return b.Emit(Op::kAtomicAdd, inst.type, {inst.arg(0), 0 - Term(b, inst.arg(1))});
    case Op::kAtomicCompareExchangeWeak: {
      const TypeId scalar = b.m[inst.arg(1)].type;
      const Term old(
          b, b.Intrinsic(Intrinsic::kAtomicCompSwap, scalar, inst.args(), kReads | kWrites));
      return b.Construct(inst.type, {old, old == inst.arg(1)});
    }
    case Op::kWorkgroupBarrier:
      return Barrier(b, Intrinsic::kMemoryBarrierShared);
    case Op::kStorageBarrier:
      return Barrier(b, Intrinsic::kMemoryBarrierBuffer);
    case Op::kTextureBarrier:
      return Barrier(b, Intrinsic::kMemoryBarrierImage);
    default:
      return value;
  }
}

}  // namespace woad::glsl
