#include "hlsl/write.h"

#include "hlsl/printer.h"
#include "hlsl/raise/barriers.h"
#include "hlsl/raise/cbuffer_rows.h"
#include "hlsl/raise/clip_distances.h"
#include "hlsl/raise/control_hints.h"
#include "hlsl/raise/final_jumps.h"
#include "hlsl/raise/fxc_atomics.h"
#include "hlsl/raise/fxc_barriers.h"
#include "hlsl/raise/fxc_calls.h"
#include "hlsl/raise/fxc_races.h"
#include "hlsl/raise/fxc_refusals.h"
#include "hlsl/raise/fxc_stores.h"
#include "hlsl/raise/fxc_struct_arrays.h"
#include "hlsl/raise/fxc_switches.h"
#include "hlsl/raise/fxc_vector_stores.h"
#include "hlsl/raise/instructions.h"
#include "hlsl/raise/relaxed_precision.h"
#include "hlsl/raise/shared_registers.h"
#include "hlsl/signature.h"
#include "hlsl/target.h"
#include "hlsl/workgroup_limits.h"
#include "ir/usage.h"
#include "raise/flagged_returns.h"
#include "raise/inout_parameters.h"
#include "raise/shared_passes.h"

namespace woad::hlsl {
namespace {

using ir::Op;

// `%` on floats is less exact in HLSL than WGSL allows.
constexpr raise::OpSet kLacking =
    raise::kZeroCounts | raise::kBitFields | raise::kIntegerPacking | raise::kNormalizedPacking |
    raise::kInverseHyperbolics |
    raise::OpSet{Op::kRemainder, Op::kModf, Op::kFwidthCoarse, Op::kFwidthFine};
constexpr raise::OpSet kInclusiveScans = {Op::kSubgroupInclusiveAdd, Op::kSubgroupInclusiveMul};

raise::TargetNeeds NeedsOf(const Target& target) {
  raise::TargetNeeds needs;
  needs.polyfills = target.Has(ShaderModel::k6_4) ? kLacking : kLacking | raise::kPackedDots;
  // FXC has no subgroups, and its refusal should name what the source has.
  if (!target.fxc) needs.polyfills = needs.polyfills | kInclusiveScans;
  needs.interface_needs.lacks_subgroup_id = !target.fxc;
  needs.shifts_wrap = !target.fxc;
  needs.skips_stray_texel_stores = true;
  needs.discard_terminates = target.fxc;
  needs.interface_needs.invert_fragment_w = true;
  needs.interface_needs.lacks_point_size = true;
  needs.interface_needs.lacks_num_workgroups = true;
  needs.interface_needs.lacks_immediate_data = true;
  return needs;
}

}  // namespace

void Write(raise::Context& context) {
  const Target target(context.options);
  if (target.fxc) CheckFxcBarriers(context);
  const std::span<const ir::GlobalId> mixed_views = FindMixedTextureViews(context.m);
  raise::TargetNeeds needs = NeedsOf(target);
  if (!mixed_views.empty()) needs.interface_needs.named_spaces.Add(ir::AddressSpace::kHandle);
  if (!context.failed()) raise::RunSharedPasses(context, needs);
  if (!context.failed()) MakeReadWrite(context, mixed_views);
  if (!context.failed()) SplitClipDistances(context);
  if (!context.failed()) CheckSignatures(context);
  if (!context.failed() && target.fxc) RefuseFxcDerivatives(context);
  if (context.failed()) return;
  FenceVolatileAccesses(context);
  if (target.fxc) RaiseFxcStores(context);
  if (context.failed()) return;
  if (target.fxc) RaiseFxcSwitches(context);
  RaiseControlHints(context);
  if (target.fxc) RaiseFxcRaces(context);

  const std::span<const ir::GlobalId> shared_registers = FindSharedRegisters(context.m);
  RaiseCbufferRows(context, shared_registers);
  if (!context.failed()) RaiseInstructions(context);
  if (!context.failed()) MergeSharedRegisters(context, shared_registers);
  if (context.failed()) return;
  raise::UseInOutParameters(context.m);
  if (target.fxc) {
    raise::FlagReturns(context, raise::UnsafeReturns::kFromTwoConstructs);
    RaiseFxcAtomics(context);
    RaiseFxcVectorStores(context);
    RaiseFxcStructArrays(context);
    RaiseFxcCalls(context);
  }
  RaiseRelaxedPrecision(context);
  const ir::Usage usage = ir::RemoveDeadCode(context.m);
  RemoveFinalContinues(context);
  CheckWorkgroupLimits(context, usage);
  if (target.fxc) RefuseFxcTables(context, usage);
  Printer(context, usage).Print();
}

}  // namespace woad::hlsl
