// Which stages can have which operations and variables.
#pragma once

#include "ir/address_spaces.h"
#include "ir/ops.h"
#include "ir/stage_interface.h"

namespace woad::ir {

// The OpTrait bits of what a stage cannot do, by WGSL's rules.
constexpr uint32_t ForbiddenTraits(Stage stage) {
  return (stage == Stage::kFragment ? 0U : kFragmentOnly) |
         (HasWorkgroups(stage) ? 0U : kComputeOnly) | (stage == Stage::kVertex ? kNotInVertex : 0U);
}

namespace stage_rules {
using namespace stage_sets;
constexpr StageSet kTracers = {Stage::kRayGeneration, Stage::kClosestHit, Stage::kMiss};
constexpr StageSet kCallers = kTracers | StageSet{Stage::kCallable};

// By Vulkan's rules. A stage with workgroups has derivatives only with a mode that groups them.
constexpr StageSet StagesOf(Op op) {
  if (Has(op, kIsDerivative)) return kFragment | kWorkgroups;
  if (Has(op, kFragmentOnly)) return kFragment;
  if (Has(op, kComputeOnly)) return kWorkgroups | kControl;
  if (op == Op::kEmitVertex || op == Op::kEndPrimitive) return kGeometry;
  if (op == Op::kSetMeshOutputs) return kMesh;
  if (op == Op::kEmitMeshTasks) return kTask;
  if (op == Op::kTraceRay) return kTracers;
  if (op == Op::kExecuteCallable) return kCallers;
  if (op == Op::kReportIntersection) return {Stage::kIntersection};
  if (op == Op::kIgnoreIntersection || op == Op::kTerminateRay) return {Stage::kAnyHit};
  return kAll;
}

constexpr StageSet StagesOf(AddressSpace space) {
  if (space == AddressSpace::kWorkgroup) return kWorkgroups;
  if (space == AddressSpace::kTaskPayload) return kTask | kMesh;
  if (space == AddressSpace::kRayPayload) return kTracers;
  if (space == AddressSpace::kIncomingRayPayload) return kOfHit | StageSet{Stage::kMiss};
  if (space == AddressSpace::kCallableData) return kCallers;
  if (space == AddressSpace::kIncomingCallableData) return {Stage::kCallable};
  if (space == AddressSpace::kHitAttribute) return kOfObject;
  return space == AddressSpace::kShaderRecord ? kRayStages : kAll;
}
}  // namespace stage_rules

using stage_rules::StagesOf;

}  // namespace woad::ir
