#include "wgsl/writer/raise/aliased_resources.h"

#include <algorithm>
#include <utility>

#include "base/sort.h"
#include "ir/static_uses.h"
#include "raise/bindings.h"
#include "raise/buffer_views.h"
#include "raise/direct_variable_access.h"
#include "raise/float_atomics.h"
#include "raise/narrow_integers.h"
#include "raise/new_bindings.h"
#include "raise/word_buffers.h"

namespace woad::wgsl {

using namespace ir;

namespace {

// Keys of bindings, each with the index of its global, in order.
using Slots = ArenaVector<std::pair<uint64_t, uint32_t>>;

template <typename Globals>
Slots SortByBinding(Module& m, const Globals& globals) {
  Slots slots(m.arena);
  for (const GlobalId id : globals) {
    if (m[id].has_binding) slots.emplace_back(raise::KeyOf(m[id].binding), id.index);
  }
  Sort(slots);
  return slots;
}

// WebGPU refuses to bind what is written twice. The reader has moved every sampler that the caller
// did not place.
bool MustStay(const Module& m, const Global& resource) {
  return raise::IsWritableResource(m, resource.value) ||
         m.PointeeOf(resource.value).Is(TypeKind::kSampler);
}

// Whether some entry point uses two written buffers at one binding.
bool UsesWrittenAliases(Module& m) {
  uint32_t aliased = 0;
  for (const GlobalId id : m.globals()) aliased += m[id].Has(kAliased) ? 1 : 0;
  if (aliased < 2) return false;
  DeriveStaticUses(m);
  StaticUseFinder finder(m, m.arena);
  for (const FunctionId function : m.functions()) {
    if (!m[function].is_entry_point()) continue;
    ArenaSet<BindingPoint> seen(m.arena);
    for (const GlobalId id : finder.Find({&function, 1})) {
      if (m[id].Has(kAliased) && !seen.Add(m[id].binding)) return true;
    }
  }
  return false;
}

}  // namespace

void MergeWrittenAliases(raise::Context& context) {
  Module& m = context.m;
  if (!UsesWrittenAliases(m)) return;
  raise::UseDirectVariableAccess(context, {AddressSpace::kStorage});
  if (!context.failed()) raise::RaiseFloatAtomics(context);
  if (context.failed()) return;
  raise::UseExactLengths(context, raise::kNarrowIntegers);
  ArenaVector<GlobalId> aliases(m.arena);
  for (const GlobalId id : m.globals()) {
    if (m[id].Has(kAliased)) aliases.push_back(id);
  }
  raise::MergeAliasedBuffers(context);
  for (const GlobalId id : aliases) {
    if (!m[id].Has(kAliased)) raise::RetireResource(m, id);
  }
}

void SeparateAliasedResources(raise::Context& context) {
  Module& m = context.m;
  const Slots all = SortByBinding(m, m.globals());
  if (std::ranges::adjacent_find(all, {}, &Slots::value_type::first) == all.end()) return;
  DeriveStaticUses(m);
  StaticUseFinder finder(m, m.arena);
  raise::NewBindings bindings(context);
  const raise::BindingMoves moves(context.options.pipeline);
  // By binding: how many have left it.
  ArenaMap<BindingPoint, uint32_t> moved(m.arena);
  for (const FunctionId function : m.functions()) {
    if (!m[function].is_entry_point()) continue;
    const Slots slots = SortByBinding(m, finder.Find({&function, 1}));
    for (size_t i = 1; i < slots.size() && !context.failed(); ++i) {
      const GlobalId id{slots[i].second};
      if (slots[i - 1].first != slots[i].first || MustStay(m, m[id]) ||
          MustStay(m, m[GlobalId{slots[i - 1].second}])) {
        continue;
      }
      OutputBinding& row = BindingRow(context, id);
      if (!row.split_from) row.split_from = row.source;
      row.source = bindings.For(row.source, ++moved[row.source]);
      m[id].binding = row.output = moves.Apply(row.source);
      context.diagnostics.Report(Severity::kWarning, {}, m[m[id].value].source, '\'', m[id].name,
                                 "' shares its binding, which WGSL does not allow, so it moves to ",
                                 raise::Spell(row.output));
    }
  }
}

}  // namespace woad::wgsl
