#include "hlsl/write.h"

#include "hlsl/intrinsics.h"
#include "hlsl/limits.h"
#include "hlsl/modes.h"
#include "hlsl/printer.h"
#include "hlsl/raise/array_spaces.h"
#include "hlsl/raise/barriers.h"
#include "hlsl/raise/cbuffer_rows.h"
#include "hlsl/raise/clip_distances.h"
#include "hlsl/raise/control_hints.h"
#include "hlsl/raise/dynamic_offsets.h"
#include "hlsl/raise/fxc_atomics.h"
#include "hlsl/raise/fxc_barriers.h"
#include "hlsl/raise/fxc_calls.h"
#include "hlsl/raise/fxc_halves.h"
#include "hlsl/raise/fxc_limits.h"
#include "hlsl/raise/fxc_races.h"
#include "hlsl/raise/fxc_stores.h"
#include "hlsl/raise/fxc_struct_arrays.h"
#include "hlsl/raise/fxc_vector_stores.h"
#include "hlsl/raise/geometry_stage.h"
#include "hlsl/raise/instructions.h"
#include "hlsl/raise/mesh_stages.h"
#include "hlsl/raise/ray_stages.h"
#include "hlsl/raise/registers.h"
#include "hlsl/raise/relaxed_precision.h"
#include "hlsl/raise/shared_registers.h"
#include "hlsl/raise/stage_inputs.h"
#include "hlsl/refusals.h"
#include "hlsl/signature.h"
#include "hlsl/target.h"
#include "ir/usage.h"
#include "raise/constant_binding_indices.h"
#include "raise/double_polyfills.h"
#include "raise/entry_point.h"
#include "raise/final_jumps.h"
#include "raise/flag_returns.h"
#include "raise/float_atomics.h"
#include "raise/inout_parameters.h"
#include "raise/integer_pairs.h"
#include "raise/narrow_integers.h"
#include "raise/passes.h"
#include "raise/polyfills.h"
#include "raise/scalar_retyping.h"
#include "raise/shared_passes.h"
#include "raise/subgroup_polyfills.h"
#include "raise/switches_as_ifs.h"
#include "raise/texture_kinds.h"

namespace woad::hlsl {
namespace {

using ir::Op;

// `%` on floats is less exact in HLSL than WGSL allows, and `fmod` truncates where `mod` floors.
constexpr raise::OpSet kLacking = raise::kZeroCounts | raise::kBitFields | raise::kIntegerPacking |
                                  raise::kNormalizedPacking | raise::kInverseHyperbolics |
                                  raise::OpSet{Op::kRemainder,
                                               Op::kModf,
                                               Op::kFwidthCoarse,
                                               Op::kFwidthFine,
                                               Op::kMod,
                                               Op::kInverse,
                                               Op::kOuterProduct,
                                               Op::kSubgroupInclusiveAdd,
                                               Op::kSubgroupInclusiveMul};

raise::TargetNeeds NeedsOf(const Target& target) {
  raise::TargetNeeds needs;
  needs.polyfills =
      target.model.Has(ModelFeature::kPackedDots) ? kLacking : kLacking | raise::kPackedDots;
  needs.polyfills =
      needs.polyfills | (raise::kExtendedSubgroupOps - raise::OpSet{Op::kQuadAll, Op::kQuadAny});
  // FXC may fold `isnan` and `isinf` to false.
  if (target.fxc) needs.polyfills = needs.polyfills | raise::kNanTests;
  needs.interface_needs.lacks_subgroup_id = !target.fxc;
  needs.shifts_wrap = !target.fxc;
  needs.skips_stray_texel_stores = true;
  needs.refuses_constant_overruns = true;
  needs.discard_terminates = target.fxc;
  needs.interface_needs.invert_fragment_w = true;
  needs.interface_needs.lacks_point_size = true;
  needs.interface_needs.lacks_num_workgroups = true;
  needs.interface_needs.lacks_immediate_data = true;
  return needs;
}

// While the entry point still has its parameters.
bool ReplaceMissingTypes(raise::Context& context, const Target& target) {
  using enum raise::Guarantee;
  const bool widens_halves = target.fxc && raise::MayHoldScalars(context.m, {ir::Scalar::kF16});
  const bool is_task_or_mesh =
      (stage_sets::kTask | stage_sets::kMesh).Has(raise::StageOf(context.m));
  const auto indices = [](raise::Context& c) { UseConstantBindingIndices(c); };
  const auto textures = [](raise::Context& c) {
    RaiseTextureKinds(c, {Capability::kInputAttachments, Capability::kCubeStorageTextures});
  };
  const auto narrow = [&](raise::Context& c) {
    WidenNarrowIntegers(
        c, target.model.Has(ModelFeature::k16BitTypes) ? raise::kBytes : raise::kNarrowIntegers);
  };
  // clang-format off
  return RunPasses(context, {
      {"modes",           CheckModes},
      {"counts",          TakeCountsAsParameters,   {.precedes = {kFlatIo}, .when = is_task_or_mesh}},
      {"binding indices", indices,                  {.precedes = {kGuarded}, .when = !target.model.has_spaces()}},
      {"texture kinds",   textures,                 {.precedes = {kFlatIo}}},
      {"float atomics",   raise::RaiseFloatAtomics, {.precedes = {kGuarded}}},
      {"fxc halves",      WidenHalves,              {.precedes = {kFlatIo}, .when = widens_halves}},
      {"integer pairs",   raise::UseIntegerPairs,   {.precedes = {kFlatIo}, .when = target.fxc}},
      {"narrow integers", narrow,                   {.precedes = {kFlatIo}}},
      {"fxc barriers",    RaiseFxcBarriers,         {.precedes = {kFlatIo}, .when = target.fxc}},
  });
  // clang-format on
}

// Up to where the IR is still that of any target.
bool RaiseControlAndInterface(raise::Context& context, const Target& target) {
  using enum raise::Guarantee;
  const bool fxc = target.fxc;
  const Stage stage = raise::StageOf(context.m);
  const bool copies_inputs = !stage_sets::kWgslStages.Has(stage) || HasSharedIo(context.m);
  if (!ReplaceMissingTypes(context, target)) return false;
  const ArenaVector<ir::GlobalId> mixed_views = FindMixedTextureViews(context.m);
  raise::TargetNeeds needs = NeedsOf(target);
  needs.interface_needs.unsized_buffers = context.options.hlsl.dynamic_offsets;
  if (!mixed_views.empty())
    needs.interface_needs.direct_access_spaces.Add(ir::AddressSpace::kHandle);
  const auto views = [&](raise::Context& c) { UseReadWriteViews(c, mixed_views); };
  // clang-format off
  return RunSharedPasses(context, needs) && RunPasses(context, {
      {"double functions",  raise::ExpandDoubleFunctions, {.needs = {kGuarded}}},
      {"read write views",  views,                 {.needs = {kDirectVariableAccess}}},
      {"missing inputs",    ComputeMissingInputs,  {.needs = {kFlatIo}, .when = stage != Stage::kCompute}},
      {"geometry stage",    RaiseGeometryStage,    {.needs = {kGuarded}, .when = stage == Stage::kGeometry}},
      {"task stage",        RaiseTaskStage,        {.needs = {kGuarded}, .when = stage == Stage::kTask}},
      {"mesh stage",        RaiseMeshStage,        {.needs = {kGuarded}, .when = stage == Stage::kMesh}},
      {"ray stage",         RaiseRayStage,         {.needs = {kGuarded}, .when = stage_sets::kRayStages.Has(stage)}},
      {"copy inputs",       CopyInputs,            {.needs = {kFlatIo}, .when = copies_inputs}},
      {"clip distances",    SplitClipDistances,    {.needs = {kFlatIo}}},
      {"position input",    AddPositionInput,      {.needs = {kFlatIo}, .when = stage != Stage::kCompute}},
      {"signatures",        CheckSignatures,       {.needs = {kFlatIo}}},
      {"fxc derivatives",   CheckFxcDerivatives,   {.precedes = {kTargetInstructions}, .when = fxc}},
      {"volatile accesses", FenceVolatileAccesses, {.precedes = {kTargetInstructions}}},
      {"fxc stores",        RaiseFxcStores,        {.precedes = {kTargetInstructions}, .when = fxc}},
      {"switches as ifs",   raise::UseIfsForSwitches, {.precedes = {kTargetInstructions}, .when = fxc}},
      {"control hints",     RaiseControlHints,     {.precedes = {kTargetInstructions}}},
      {"fxc races",         RaiseFxcRaces,         {.precedes = {kTargetInstructions}, .when = fxc}},
  });
  // clang-format on
}

bool RaiseToHlsl(raise::Context& context, const Target& target, bool renumbers, ir::Usage& usage) {
  using enum raise::Guarantee;
  const bool fxc = target.fxc;
  const auto arrays = [&](raise::Context& c) { MoveOverlappingArrays(c, renumbers); };
  std::span<const ir::GlobalId> shared_registers;
  const auto rows = [&](raise::Context& c) {
    shared_registers = FindSharedRegisters(c.m);
    RaiseCbufferRows(c, shared_registers);
  };
  const auto merge = [&](raise::Context& c) { MergeSharedRegisters(c, shared_registers); };
  const auto returns = [](raise::Context& c) {
    FlagReturns(c, raise::UnsafeReturns::kFromTwoConstructs);
  };
  const bool has_offsets = !context.options.hlsl.dynamic_offsets.empty();
  std::span<const ir::Value> offsets;
  const auto load_offsets = [&](raise::Context& c) { offsets = LoadDynamicOffsets(c); };
  const auto add_offsets = [&](raise::Context& c) { AddDynamicOffsets(c, offsets); };
  const auto sweep = [&](raise::Context& c) { usage = ir::RemoveDeadCode(c.m); };
  // clang-format off
  return RunPasses(context, {
      {"load offsets",      load_offsets,              {.precedes = {kTargetInstructions}, .when = has_offsets}},
      {"array spaces",      arrays,                    {.needs = {kOutputBindings}}},
      {"cbuffer rows",      rows,                      {.needs = {kGuarded, kDirectVariableAccess}, .precedes = {kTargetInstructions}}},
      {"instructions",      RaiseInstructions,         {.needs = {kGuarded}, .gives = {kTargetInstructions}}},
      {"dynamic offsets",   add_offsets,               {.needs = {kTargetInstructions}, .when = has_offsets}},
      {"shared registers",  merge,                     {.needs = {kOutputBindings, kTargetInstructions}}},
      {"inout parameters",  raise::UseInOutParameters, {.gives = {kInOutParameters}}},
      {"flag returns",      returns,                   {.when = fxc}},
      {"fxc atomics",       RaiseFxcAtomics,           {.needs = {kTargetInstructions}, .when = fxc}},
      {"fxc initializers",  FeignAtomicInitializers,   {.needs = {kTargetInstructions}, .when = target.model.checks_atomics_are_stored}},
      {"fxc vector stores", RaiseFxcVectorStores,      {.needs = {kInOutParameters}, .when = fxc}},
      {"fxc struct arrays", RaiseFxcStructArrays,      {.needs = {kInOutParameters}, .when = fxc}},
      {"fxc calls",         RaiseFxcCalls,             {.needs = {kInOutParameters}, .when = fxc}},
      {"relaxed precision", RaiseRelaxedPrecision,     {.needs = {kTargetInstructions}}},
      {"dead code",         sweep,                     {.gives = {kNoDeadCode}}},
      {"final continues",   raise::RemoveFinalContinues, {.needs = {kNoDeadCode}}},
  });
  // clang-format on
}

}  // namespace

raise::TargetSupport Support(const WriteOptions& options) {
  const Target target(options);
  // Write refuses a model of the other compiler, which says more than a missing feature would.
  const ir::CapabilitySet own =
      target.fxc == target.model.is_for_fxc ? target.model.capabilities : kAllCapabilities;
  return {own, kAllCapabilities - own, SuggestModel, /*omits_unused=*/true, {}, WayOut};
}

void Write(raise::Context& context) {
  const Target target(context.options);
  if (target.fxc != target.model.is_for_fxc) {
    return context.diagnostics.Error(SourcePoint{}, "DXC has no shader model ", target.model.name,
                                     ": use --format hlsl-fxc");
  }
  const HlslOptions& options = context.options.hlsl;
  const bool renumbers = options.pack_bindings || !target.model.has_spaces();
  context.binding_rules = {RegisterClass, options.pair_samplers || renumbers};
  context.m.intrinsic_name = IntrinsicName;
  ir::Usage usage;
  if (!RaiseControlAndInterface(context, target) || !RaiseToHlsl(context, target, renumbers, usage))
    return;
  CheckLimits(context, usage);
  if (target.fxc) CheckFxcTables(context, usage);
  if (renumbers) AssignRegisters(context, usage);
  Printer(context, usage).Print();
  if (renumbers) RemoveRowsWithoutRegister(context.output);
}

}  // namespace woad::hlsl
