#include "wgsl/writer/write.h"

#include "ir/usage.h"
#include "raise/bindings.h"
#include "wgsl/writer/printer.h"
#include "wgsl/writer/raise/behavior.h"
#include "wgsl/writer/raise/buffer_layouts.h"
#include "wgsl/writer/raise/immediate_arrays.h"
#include "wgsl/writer/raise/point_size.h"
#include "wgsl/writer/raise/runtime_expressions.h"
#include "wgsl/writer/raise/static_uses.h"
#include "wgsl/writer/raise/uniformity_filters.h"

namespace woad::wgsl {

void Write(raise::Context& context) {
  if (context.options.pipeline.immediate_buffer) raise::MoveImmediateDataToUniform(context);
  raise::AssignBindings(context);
  // WGSL source has its author's layouts.
  if (!context.m.uniformity_checked) FitBufferLayouts(context);
  if (context.failed()) return;
  SpreadImmediateArrays(context);
  if (context.failed()) return;
  DropPointSize(context);
  KeepExpressionsAtRunTime(context);
  FitBehaviors(context);
  if (context.failed()) return;
  const ir::Usage usage = RemoveDeadCodeButKeepUses(context);
  if (!context.m.uniformity_checked) FilterUniformity(context);
  if (!context.failed()) Printer(context, usage).Run();
}

}  // namespace woad::wgsl
