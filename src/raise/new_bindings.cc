#include "raise/new_bindings.h"

#include "raise/render_stages.h"

namespace woad::raise {

namespace {

// Sixteen of them, which is what a stage may have by default, end before the split samplers start.
constexpr uint32_t kDistance = 30;
constexpr uint32_t kSpreadOut = 16;

}  // namespace

NewBindings::NewBindings(Context& context)
    : context_(context), taken_(context.m.arena), given_(context.m.arena) {
  const PipelineModules modules(WholeModule(context));
  for (const ir::Module* m : modules) {
    for (const ir::GlobalId id : m->globals()) {
      if ((*m)[id].has_binding) taken_.Add((*m)[id].binding);
    }
  }
  for (const OutputBinding& row : context.output.bindings) {
    taken_.Add(row.output);
    if (row.role == BindingRole::kResource) taken_.Add(row.source);
  }
  // The lowest free ones are for immediate data, and for each module's internal values.
  Take(0, 0);
  for ([[maybe_unused]] const ir::Module* m : modules) Take(0, 0);
}

BindingPoint NewBindings::For(BindingPoint shared, uint32_t index) {
  if (index == 0) return shared;
  return given_.GetOrAdd({shared.group, shared.binding, index}, [&] {
    const BindingPoint point =
        Take(shared.group, shared.binding + index % kSpreadOut * kDistance + index / kSpreadOut);
    if (point.binding == kPerGroup && !context_.failed()) {
      context_.diagnostics.Error(SourcePoint{}, "group ", shared.group, " would need more than ",
                                 kPerGroup, " bindings; use an array texture or one buffer");
    }
    return point;
  });
}

// Gives kPerGroup if the group is full.
BindingPoint NewBindings::Take(uint32_t group, uint32_t from) {
  for (uint32_t i = 0; i < kPerGroup && !context_.failed(); ++i) {
    const BindingPoint point{group, (from % kPerGroup + i) % kPerGroup};
    if (taken_.Add(point)) return point;
  }
  return {group, kPerGroup};
}

}  // namespace woad::raise
