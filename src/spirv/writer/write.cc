#include "spirv/writer/write.h"

#include "ir/usage.h"
#include "ir/walk.h"
#include "raise/bindings.h"
#include "raise/merge_returns.h"
#include "raise/open_overrides.h"
#include "raise/passes.h"
#include "raise/sampled_images.h"
#include "raise/shared_passes.h"
#include "spirv/writer/entry_points.h"
#include "spirv/writer/function_printer.h"
#include "spirv/writer/raise/index_through_memory.h"
#include "spirv/writer/raise/native_operations.h"
#include "spirv/writer/raise/plain_workgroup_types.h"
#include "spirv/writer/specialization_constants.h"

namespace woad::spirv {
namespace writer {
namespace {

using ir::AddressSpace;

constexpr raise::TargetNeeds kCoreNeeds = {
    .polyfills = raise::kZeroCounts | raise::kPackedDots | raise::kIntegerPacking |
                 raise::OpSet{ir::Op::kSaturate},
    .integer_polyfills = {ir::Op::kDot},
    .runs_on_vulkan = true,
    .interface_needs = {
        .sample_mask_is_array = true,
        .direct_access_spaces =
            ir::SpaceSet::All() - ir::SpaceSet{AddressSpace::kNone, AddressSpace::kHandle},
        .standard_layouts = true}};

// A parameter could be neither a sampled image, nor decorated as its argument is, nor pointed to.
bool NeedsDirectHandles(const ir::Module& m) {
  bool needs = m.MayHold(ir::Op::kTexelPointer);
  for (const ir::GlobalId id : m.globals())
    needs |= m[id].Has(ir::kCombinedSampler | ir::kNonUniform);
  return needs;
}

raise::TargetNeeds NeedsOf(const SpirvOptions& options, const ir::Module& m) {
  raise::TargetNeeds needs = kCoreNeeds;
  if (NeedsDirectHandles(m)) needs.interface_needs.direct_access_spaces.Add(AddressSpace::kHandle);
  if (options.integer_dot_product) needs.polyfills = needs.polyfills - raise::kPackedDots;
  // A true helper's exchange may fail for ever, and so keep a retry loop running.
  needs.discard_terminates =
      !options.demote_to_helper_invocation || m.MayHold(ir::Op::kAtomicCompareExchangeWeak);
  needs.interface_needs.widen_f16_io = !options.storage_input_output_16;
  needs.interface_needs.zeroes_workgroup_memory = options.zero_initialize_workgroup_memory;
  return needs;
}

bool Raise(raise::Context& context, const raise::TargetNeeds& needs) {
  using enum raise::Guarantee;
  context.m.intrinsic_name = IntrinsicName;
  bool indexes_values = false;
  const auto native = [&](raise::Context& c) {
    indexes_values = UseNativeOperations(c).indexes_values;
  };
  // clang-format off
  return RunPasses(context, {
      {"open overrides", raise::RaiseOpenOverrides, {.precedes = {kFlatIo}}},
  }) && RunSharedPasses(context, needs) && RunPasses(context, {
      {"merge returns",         raise::MergeReturns,    {.needs = {kGuarded}}},
      {"plain workgroup types", UsePlainWorkgroupTypes, {.needs = {kDirectVariableAccess}}},
      {"native operations",     native,                 {.needs = {kGuarded}, .gives = {kTargetInstructions}}},
  }) && RunPasses(context, {
      {"index through memory", IndexThroughMemory, {.needs = {kGuarded}, .when = indexes_values}},
  });
  // clang-format on
}

// By function. Only barriers ask, and only these two stages differ, so the rest are left out.
std::span<const StageSet> FindCallingStages(ir::Module& m, const ir::Usage& usage) {
  constexpr StageSet kWithSharedOutputs = {Stage::kTessControl, Stage::kMesh};
  const std::span<StageSet> stages = m.arena.Array<StageSet>(m.functions().bound);
  for (size_t i = usage.functions.size(); i-- > 0;) {
    const ir::FunctionId id = usage.functions[i];
    StageSet& own = stages[id.index];
    if (kWithSharedOutputs.Has(m[id].stage)) own.Add(m[id].stage);
    if (own.empty()) continue;
    ir::Walk(m, m[id].body, [&](ir::Value value) {
      if (!m[value].Is(ir::Op::kCall)) return;
      StageSet& callee = stages[m[value].callee().index];
      callee = callee | own;
    });
  }
  return stages;
}

// A combined texture's row says that its sampler is at the same place.
void ReportCombinedSamplers(raise::Context& context) {
  for (const ir::GlobalId id : context.m.globals()) {
    if (!context.m[id].has_binding || !context.m[id].Has(ir::kCombinedSampler)) continue;
    OutputBinding& row = raise::BindingRow(context, id);
    row.source_sampler = row.source;
  }
}

void Print(raise::Context& context, bool discard_terminates) {
  ir::Module& m = context.m;
  const ir::Usage usage = ir::RemoveDeadCode(m);
  Sections sections(context);
  DebugInfo debug(context, sections);
  Declarations declared(context, usage, sections, debug);
  DeclareSpecializationConstants(context, sections, declared, debug);

  FunctionPrinter functions(context, usage, sections, declared, debug, discard_terminates);
  EntryPointPrinter entry_points(context, sections, declared);
  const std::span<const StageSet> stages = FindCallingStages(m, usage);
  for (const ir::FunctionId id : usage.functions) {
    const std::span<const ir::GlobalId> inputs_and_outputs = raise::InterfaceOf(m, id);
    m[id].static_uses = functions.Print(id, stages[id.index]);
    // What it calls has been printed before it.
    if (m[id].is_entry_point()) entry_points.Print(id, functions.IdOf(id), inputs_and_outputs);
  }
  sections.Finish();
}

}  // namespace
}  // namespace writer

raise::TargetSupport Support(const WriteOptions& options) {
  return writer::SupportOf(options.spirv.version);
}

void Write(raise::Context& context) {
  const bool has_combined = raise::KeepSamplersCombined(context);
  const raise::TargetNeeds needs = writer::NeedsOf(context.options.spirv, context.m);
  if (!writer::Raise(context, needs)) return;
  if (has_combined) writer::ReportCombinedSamplers(context);
  writer::Print(context, needs.discard_terminates);
  const std::string& new_name = context.options.rename_entry_point;
  for (OutputEntryPoint& entry_point : context.output.entry_points) {
    entry_point.output_name = new_name.empty() ? entry_point.source_name : new_name;
  }
}

}  // namespace woad::spirv
