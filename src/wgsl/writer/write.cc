#include "wgsl/writer/write.h"

#include "ir/usage.h"
#include "raise/bindings.h"
#include "wgsl/writer/interface_rules.h"
#include "wgsl/writer/printer.h"
#include "wgsl/writer/raise/behavior.h"
#include "wgsl/writer/raise/buffer_layouts.h"
#include "wgsl/writer/raise/flat_dimensions.h"
#include "wgsl/writer/raise/immediate_arrays.h"
#include "wgsl/writer/raise/local_variables.h"
#include "wgsl/writer/raise/point_size.h"
#include "wgsl/writer/raise/runtime_expressions.h"
#include "wgsl/writer/raise/static_uses.h"
#include "wgsl/writer/raise/uniform_loads.h"
#include "wgsl/writer/raise/uniformity_filters.h"

namespace woad::wgsl {

namespace {

// Only the text tells, since `for`, `while`, `else if` and `&&` each stand for a block.
void RefuseDeepBraces(raise::Context& context, DeepestStatement deepest) {
  constexpr uint32_t kDeepestBraces = 127;
  constexpr uint32_t kMostBracesOfAStatement = 2;
  if (deepest.depth + kMostBracesOfAStatement <= kDeepestBraces) return;
  uint32_t depth = 0;
  for (const char c : context.output.text) {
    if (c == '}') --depth;
    if (c != '{' || ++depth <= kDeepestBraces) continue;
    return context.diagnostics.Error(deepest.source, "WGSL cannot nest statements more than ",
                                     kDeepestBraces, " deep");
  }
}

}  // namespace

void Write(raise::Context& context) {
  // What was read as WGSL has its author's layouts and variables, and obeys WGSL's rules.
  const bool is_foreign = !context.m.uniformity_checked;
  if (context.options.pipeline.immediate_buffer) raise::MoveImmediateDataToUniform(context);
  raise::AssignBindings(context);
  if (is_foreign) {
    for (const auto pass :
         {FitBufferLayouts, SpreadImmediateArrays, LocalizeVariables, DropPointSize}) {
      if (!context.failed()) pass(context);
    }
  }
  if (context.failed()) return;
  KeepExpressionsAtRunTime(context);
  const DeepestStatement deepest = FitBehaviors(context);
  ir::Usage usage = RemoveDeadCodeButKeepUses(context);
  if (is_foreign) CheckInterfaces(context);
  if (is_foreign && !FilterUniformity(context)) {
    MakeLoadsAfterBarriersUniform(context);
    MakeFlatDimensionsUniform(context);
    KeepExpressionsAtRunTime(context);
    usage = RemoveDeadCodeButKeepUses(context);
    RefuseNonUniformity(context);
  }
  if (!context.failed()) Printer(context, usage).Run();
  RefuseDeepBraces(context, deepest);
}

}  // namespace woad::wgsl
