#include "raise/bindings.h"

#include <algorithm>

#include "base/sort.h"
#include "raise/render_stages.h"

namespace woad::raise {

using namespace ir;

namespace {

uint32_t RowNumber(const Context& context, GlobalId id) {
  const ArenaVector<uint32_t>& numbers = context.binding_state.row_numbers;
  return id.index < numbers.size() ? numbers[id.index] : 0;
}

void AddRow(Context& context, GlobalId id, BindingRole role, BindingPoint source,
            BindingPoint output) {
  Module& m = context.m;
  ArenaVector<uint32_t>& numbers = context.binding_state.row_numbers;
  numbers.resize(m.globals().bound);
  OutputBinding& row = context.output.bindings.emplace_back();
  row.role = role;
  row.source = source;
  row.output = output;
  numbers[id.index] = static_cast<uint32_t>(context.output.bindings.size());
  m[id].has_binding = true;
  m[id].binding = output;
}

// The lowest numbers in group 0 that neither the sources nor the options use: one for immediate
// data, and one for internal values. The second is different in each linked module.
std::array<uint32_t, 2> FindFreeBindings(const Context& context) {
  ArenaVector<uint32_t> taken(context.m.arena);
  const auto take = [&](BindingPoint point) {
    if (point.group == 0) taken.push_back(point.binding);
  };
  const PipelineModules modules(WholeModule(context));
  for (const Module* m : modules) {
    for (const GlobalId id : m->globals()) {
      if ((*m)[id].has_binding) take((*m)[id].binding);
    }
  }
  const PipelineOptions& pipeline = context.options.pipeline;
  for (const BindingMove& move : pipeline.bindings) take(move.to);
  for (const PulledVertexBuffer& buffer : pipeline.vertex_pulling) take(buffer.binding);
  for (const MultiPlanarTexture& texture : pipeline.multi_planar_textures) {
    take(texture.second_plane);
    take(texture.parameters);
  }
  if (pipeline.internal_buffer) take(*pipeline.internal_buffer);
  if (pipeline.immediate_buffer) take(*pipeline.immediate_buffer);
  Sort(taken);
  const auto first_from = [&](uint32_t free) {
    for (const uint32_t binding : taken) free += binding == free ? 1 : 0;
    return free;
  };
  const uint32_t first = first_from(0);
  uint32_t second = first;
  for (const Module* m : modules) {
    second = first_from(second + 1);
    if (m == &WholeModule(context)) break;
  }
  return {first, second};
}

BindingPoint FreeBinding(Context& context, BindingRole role) {
  auto& free = context.facts.free_bindings;
  if (!free) free = FindFreeBindings(context);
  // Linked stages share the immediate data, whichever of them needs internal values.
  if (PipelineModules(WholeModule(context)).is_linked()) {
    return {0, free->at(role == BindingRole::kImmediateData ? 0 : 1)};
  }
  return {0, free->at(context.binding_state.free_bindings_taken++)};
}

}  // namespace

std::string Spell(BindingPoint point) {
  return Concat("@group(", point.group, ") @binding(", point.binding, ')');
}

// Resources that share a binding in the source may go on sharing one: they belong to different
// entry points, or are SPIR-V's aliases.
void RefuseCollisions(Context& context) {
  const Module& m = context.m;
  const auto class_of = context.binding_rules.class_of;
  using Slot = std::pair<uint64_t, char>;
  ArenaVector<std::pair<Slot, uint32_t>> sorted(context.m.arena);
  for (const GlobalId id : m.globals()) {
    if (RowNumber(context, id) == 0) continue;
    const char kind = class_of != nullptr ? class_of(m, m[id].value) : '\0';
    sorted.emplace_back(Slot(KeyOf(m[id].binding), kind), id.index);
  }
  Sort(sorted);
  for (size_t i = 1; i < sorted.size(); ++i) {
    if (sorted[i - 1].first != sorted[i].first) continue;
    const GlobalId first{sorted[i - 1].second};
    const GlobalId second{sorted[i].second};
    const OutputBinding& a = BindingRow(context, first);
    const OutputBinding& b = BindingRow(context, second);
    if (a.role == b.role && a.source == b.source) continue;
    context.diagnostics.Error(m[m[first].value].source, "with these options '", m[first].name,
                              "' and '", m[second].name, "' are both at ", Spell(a.output));
    return;
  }
}

BindingMoves::BindingMoves(const PipelineOptions& pipeline) : sorted_(pipeline.bindings) {
  Sort(sorted_,
       [](const BindingMove& move) { return std::pair(KeyOf(move.from), KeyOf(move.to)); });
}

const BindingMove* BindingMoves::Find(BindingPoint source) const {
  const auto move = std::ranges::lower_bound(
      sorted_, KeyOf(source), {}, [](const BindingMove& each) { return KeyOf(each.from); });
  return move != sorted_.end() && move->from == source ? &*move : nullptr;
}

BindingPoint BindingMoves::Apply(BindingPoint source) const {
  const BindingMove* move = Find(source);
  return move != nullptr ? move->to : source;
}

BindingPoint BindingMoves::ApplyPaired(const Global& resource) const {
  const bool follows = resource.split_from && !Moves(resource.binding);
  return Apply(follows ? *resource.split_from : resource.binding);
}

void BindingMoves::RefuseContradictions(Diagnostics& diagnostics) const {
  for (size_t i = 1; i < sorted_.size(); ++i) {
    const BindingMove& a = sorted_[i - 1];
    const BindingMove& b = sorted_[i];
    if (a.from == b.from && a.to != b.to) {
      diagnostics.Error(SourcePoint{}, "the options move ", Spell(a.from), " both to ", Spell(a.to),
                        " and to ", Spell(b.to));
    }
  }
}

void AssignBindings(Context& context) {
  Module& m = context.m;
  const PipelineOptions& pipeline = context.options.pipeline;
  const bool may_collide = !pipeline.bindings.empty() || !context.output.bindings.empty();
  const BindingMoves moves(pipeline);
  moves.RefuseContradictions(context.diagnostics);
  for (const GlobalId id : m.globals()) {
    if (!m[id].has_binding || RowNumber(context, id) != 0) continue;
    if (context.output.bindings.empty()) context.output.bindings.reserve(m.globals().bound);
    AddRow(context, id, BindingRole::kResource, m[id].binding,
           context.binding_rules.pairs_samplers ? moves.ApplyPaired(m[id])
                                                : moves.Apply(m[id].binding));
  }
  context.binding_state.assigned = true;
  if (may_collide) RefuseCollisions(context);
}

void MoveImmediateDataToUniform(Context& context) {
  Module& m = context.m;
  std::optional<BindingPoint> binding = context.options.pipeline.immediate_buffer;
  bool moved = false;
  for (const GlobalId id : m.globals()) {
    if (m.TypeOf(m[id].value).space != AddressSpace::kImmediate) continue;
    // An entry point uses at most one, so all can share the binding.
    if (!binding) binding = FreeBinding(context, BindingRole::kImmediateData);
    AddRow(context, id, BindingRole::kImmediateData, {}, *binding);
    moved = true;
  }
  if (!moved) return;
  for (const Value value : m.values()) {
    const Type& type = m.TypeOf(value);
    if (type.space != AddressSpace::kImmediate) continue;
    m[value].type = m.types.Pointer(AddressSpace::kUniform, type.element);
  }
}

GlobalId AddResource(Context& context, std::string_view name, TypeId pointer_type, BindingRole role,
                     BindingPoint source, std::optional<BindingPoint> output) {
  const BindingPoint binding = output ? *output : FreeBinding(context, role);
  const GlobalId id = context.m.AddVariable(name, pointer_type);
  AddRow(context, id, role, source, binding);
  if (output && context.binding_state.assigned) RefuseCollisions(context);
  return id;
}

OutputBinding& BindingRow(Context& context, GlobalId resource) {
  return context.output.bindings[RowNumber(context, resource) - 1];
}

BindingPoint SourceBinding(const Context& context, GlobalId resource) {
  const uint32_t number = RowNumber(context, resource);
  return number != 0 ? context.output.bindings[number - 1].source : context.m[resource].binding;
}

bool IsListed(const Context& context, GlobalId id, std::span<const BindingPoint> list) {
  if (list.empty() || !context.m[id].has_binding) return false;
  const uint32_t number = RowNumber(context, id);
  return (number == 0 || context.output.bindings[number - 1].role == BindingRole::kResource) &&
         std::ranges::count(list, SourceBinding(context, id)) != 0;
}

}  // namespace woad::raise
