#include "raise/interface_needs.h"

#include "raise/bindings.h"
#include "raise/buffer_views.h"
#include "raise/direct_variable_access.h"
#include "raise/entry_point_io.h"
#include "raise/internal_values.h"
#include "raise/named_workarounds.h"
#include "raise/passes.h"
#include "raise/preserve_padding.h"
#include "raise/queries_from_uniform.h"
#include "raise/reconvergence_modes.h"
#include "raise/std140.h"
#include "raise/terminate.h"
#include "raise/unchecked_resources.h"
#include "raise/wide_strides.h"
#include "raise/zero_workgroup_memory.h"

namespace woad::raise {

using namespace ir;

namespace {

ResourceQueries QueriesOf(const PipelineOptions& pipeline, const InterfaceNeeds& needs) {
  return {.array_lengths = pipeline.array_lengths_from_uniform || needs.lacks_array_length,
          .texture_levels = pipeline.texture_levels_from_uniform || needs.lacks_texture_num_levels,
          .texture_samples = needs.lacks_texture_num_samples,
          .listed_buffers = {pipeline.array_length_buffers, needs.unsized_buffers}};
}

// Later passes retype these variables or ask which one is meant, so they must see the root.
SpaceSet DirectAccessSpaces(const Context& context, const InterfaceNeeds& needs) {
  constexpr SpaceSet kBuffers = SpaceSet::Where(IsBufferSpace);
  SpaceSet spaces = needs.direct_access_spaces | kBuffers;
  if (context.m.MayHold(Op::kBufferView) || context.m.MayHold(Op::kBufferArrayView)) {
    spaces.Add(AddressSpace::kWorkgroup);
  }
  const ResourceQueries queries = QueriesOf(context.options.pipeline, needs);
  if (queries.texture_levels || queries.texture_samples ||
      !context.options.pipeline.unchecked_resources.empty() ||
      Wants(context.options, Workaround::kDirectHandles)) {
    spaces.Add(AddressSpace::kHandle);
  }
  return spaces;
}

}  // namespace

bool RunEarlyInterfacePasses(Context& context, const InterfaceNeeds& needs) {
  using enum Guarantee;
  const PipelineOptions& pipeline = context.options.pipeline;
  const auto terminate = [](Context& c) { RaiseTerminate(c.m, false); };
  const auto access = [&](Context& c) { UseDirectVariableAccess(c, DirectAccessSpaces(c, needs)); };
  const auto io = [&](Context& c) { RaiseEntryPointIo(c, needs); };
  // clang-format off
  return RunPasses(context, {
      {"reconvergence modes",    CheckReconvergenceModes},
      {"terminate",              terminate,           {.precedes = {kFlatIo}, .gives = {kNoTerminate}}},
      {"preserve padding",       PreservePadding,     {.precedes = {kDirectVariableAccess}}},
      {"direct variable access", access,              {.gives = {kDirectVariableAccess}}},
      {"buffer views",           RaiseBufferViews,    {.needs = {kDirectVariableAccess}, .gives = {kNoBufferViews}}},
      {"aliased buffers",        MergeAliasedBuffers, {.needs = {kNoBufferViews}, .precedes = {kGuarded}, .when = needs.merges_aliased_buffers}},
      {"zero workgroup memory",  ZeroWorkgroupMemory, {.needs = {kNoBufferViews}, .precedes = {kFlatIo}, .when = !needs.zeroes_workgroup_memory || context.m.MayHold(ir::Op::kEmitMeshTasks)}},
      {"unchecked resources",    MarkUncheckedResources, {.needs = {kNoBufferViews}, .precedes = {kGuarded}, .when = !pipeline.unchecked_resources.empty()}},
      {"immediate values",       AddImmediateValues,  {.needs = {kDirectVariableAccess}, .precedes = {kFlatIo}, .when = !pipeline.immediate_values.empty()}},
      {"entry point io",         io,                  {.precedes = {kGuarded}, .gives = {kFlatIo}}},
  });
  // clang-format on
}

bool RunLateInterfacePasses(Context& context, const InterfaceNeeds& needs) {
  using enum Guarantee;
  const PipelineOptions& pipeline = context.options.pipeline;
  const auto queries = [&](Context& c) { AnswerQueriesFromUniform(c, QueriesOf(pipeline, needs)); };
  const auto strides = [](Context& c) {
    WrapWideStrides(
        c, {AddressSpace::kStorage, AddressSpace::kImmediate, AddressSpace::kShaderRecord});
  };
  const bool moves_immediate = needs.lacks_immediate_data || pipeline.immediate_buffer;
  // clang-format off
  return RunPasses(context, {
      {"queries from uniform", queries,                    {.needs = {kDirectVariableAccess}}},
      {"immediate data",       MoveImmediateDataToUniform, {.needs = {kDirectVariableAccess}, .when = moves_immediate}},
      {"bindings",             AssignBindings,             {.gives = {kOutputBindings}}},
      {"std140",               UseStd140,                  {.needs = {kDirectVariableAccess}, .when = needs.standard_layouts}},
      {"wide strides",         strides,                    {.needs = {kDirectVariableAccess}, .when = needs.standard_layouts}},
  });
  // clang-format on
}

}  // namespace woad::raise
