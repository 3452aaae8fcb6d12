#include "raise/interface_needs.h"

#include "raise/bindings.h"
#include "raise/buffer_views.h"
#include "raise/entry_point_io.h"
#include "raise/pointer_parameters.h"
#include "raise/preserve_padding.h"
#include "raise/queries_from_uniform.h"
#include "raise/reconvergence_modes.h"
#include "raise/std140.h"
#include "raise/terminate.h"
#include "raise/wide_strides.h"
#include "raise/zero_workgroup_memory.h"

namespace woad::raise {

using namespace ir;

namespace {

ResourceQueries QueriesOf(const PipelineOptions& pipeline, const InterfaceNeeds& needs) {
  return {.array_lengths = pipeline.array_lengths_from_uniform,
          .texture_levels = pipeline.texture_levels_from_uniform || needs.lacks_texture_num_levels,
          .texture_samples = needs.lacks_texture_num_samples};
}

// Later passes retype these variables or ask which one is meant, so they must see the root.
SpaceSet SpacesToName(const Context& context, const InterfaceNeeds& needs) {
  SpaceSet spaces = needs.named_spaces;
  spaces.Add(AddressSpace::kStorage);
  spaces.Add(AddressSpace::kUniform);
  spaces.Add(AddressSpace::kImmediate);
  if (context.m.MayHold(Op::kBufferView) || context.m.MayHold(Op::kBufferArrayView)) {
    spaces.Add(AddressSpace::kWorkgroup);
  }
  const ResourceQueries queries = QueriesOf(context.options.pipeline, needs);
  if (queries.texture_levels || queries.texture_samples) spaces.Add(AddressSpace::kHandle);
  return spaces;
}

}  // namespace

void RunEarlyInterfacePasses(Context& context, const InterfaceNeeds& needs) {
  WarnOfReconvergenceModes(context);
  if (LowerTerminate(context.m, false)) context.Finished("terminate");
  PreservePadding(context);
  NamePointerRoots(context, SpacesToName(context, needs));
  if (context.failed()) return;
  if (LowerBufferViews(context)) context.Finished("buffer views");
  if (context.failed()) return;
  ZeroWorkgroupMemory(context);
  LowerEntryPointIo(context, needs);
}

void RunLateInterfacePasses(Context& context, const InterfaceNeeds& needs) {
  const PipelineOptions& pipeline = context.options.pipeline;
  AnswerQueriesFromUniform(context, QueriesOf(pipeline, needs));
  if (needs.lacks_immediate_data || pipeline.immediate_buffer) MoveImmediateDataToUniform(context);
  AssignBindings(context);
  if (!needs.standard_layouts || context.failed()) return;
  FitToStd140(context);
  if (context.failed()) return;
  WrapWideStrides(context, {AddressSpace::kStorage, AddressSpace::kImmediate});
}

}  // namespace woad::raise
