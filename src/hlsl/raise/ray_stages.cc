#include "hlsl/raise/ray_stages.h"

#include "hlsl/intrinsics.h"
#include "hlsl/raise/stage_edits.h"
#include "ir/walk.h"
#include "raise/entry_point.h"
#include "raise/parts.h"
#include "raise/terminate.h"

namespace woad::hlsl {

using namespace ir;

namespace {

void EndInEntryPoint(Module& m) {
  if (!m.MayHold(Op::kIgnoreIntersection) && !m.MayHold(Op::kTerminateRay)) return;
  raise::ReturnFromCallersAfter(m, {Op::kIgnoreIntersection, Op::kTerminateRay});
  Builder end = WrapEntryPoint(m);
  for (const Op op : {Op::kIgnoreIntersection, Op::kTerminateRay}) {
    raise::LazyPrivate flag{op == Op::kTerminateRay ? "ends_search" : "ignores_hit", kBool};
    Rewrite(m, [&](Builder& b, Value value) -> Value {
      if (!m[value].Is(op)) return value;
      b.Store(flag.Get(m), m.Bool(true));
      return {};
    });
    if (flag.pointer) end.IfThen(end.Load(flag.pointer), [&] { end.Apply(op, {}); });
  }
}

// Without a declaration, they are those of a triangle.
Value HitAttributes(Module& m) {
  return FindOrAddPayload(m, AddressSpace::kHitAttribute, "attributes", VectorOf(Scalar::kF32, 2));
}

void ReportWithAttributes(Module& m) {
  const Value attributes = HitAttributes(m);
  MoveToSpace(m, attributes, AddressSpace::kPrivate);
  UpdatePointers(m);
  Rewrite(m, [&](Builder& b, Value value) {
    const Inst inst = m[value];
    if (!inst.Is(Op::kReportIntersection)) return value;
    return b.Intrinsic(Intrinsic::kReportHit, kBool, {inst.arg(0), inst.arg(1), attributes},
                       kReads | kWrites);
  });
}

}  // namespace

void RaiseRayStage(raise::Context& context) {
  Module& m = context.m;
  const Stage stage = raise::StageOf(m);
  WrapPayloadsInStructs(m);
  EndInEntryPoint(m);
  if (stage == Stage::kIntersection) return ReportWithAttributes(m);
  if (stage == Stage::kRayGeneration) return;
  const AddressSpace incoming = stage == Stage::kCallable ? AddressSpace::kIncomingCallableData
                                                          : AddressSpace::kIncomingRayPayload;
  PassAsParameter(m, FindOrAddPayload(m, incoming, "no_payload", kU32));
  if (stage_sets::kOfHit.Has(stage)) PassAsParameter(m, HitAttributes(m));
}

}  // namespace woad::hlsl
