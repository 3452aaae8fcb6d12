#include "ir/reach.h"

#include <utility>

#include "ir/static_uses.h"
#include "ir/walk.h"

namespace woad::ir {
namespace {

uint64_t Steps(const StaticUses& static_uses) {
  return 1 + static_uses.functions.size() + static_uses.globals.size();
}

// Reflection describes a resource or immediate data anew for each entry point that uses it.
uint64_t StepsToRepeat(const Module& m, GlobalId id) {
  const bool described =
      m[id].has_binding || m.TypeOf(m[id].value).space == AddressSpace::kImmediate;
  return described ? StepsToDescribe(m[id].name) : 0;
}

uint64_t StepsIfAllIsShared(const Module& m) {
  uint64_t entry_points = 0;
  uint64_t steps = 0;
  for (const FunctionId id : m.functions()) {
    entry_points += m[id].is_entry_point() ? 1 : 0;
    steps += Steps(m[id].static_uses);
  }
  if (entry_points < 2) return 0;
  for (const GlobalId id : m.globals()) steps += Steps(m[id].static_uses) + StepsToRepeat(m, id);
  return entry_points * steps;
}

}  // namespace

bool CheckReachOfEntryPoints(const Module& m, uint32_t step_limit, Diagnostics& diagnostics) {
  if (StepsIfAllIsShared(m) <= step_limit) return true;
  Arena arena;
  const std::span<FunctionId> function_reached_by = arena.Array<FunctionId>(m.functions().bound);
  const std::span<FunctionId> global_reached_by = arena.Array<FunctionId>(m.globals().bound);
  ArenaVector<const StaticUses*> pending(arena);
  uint64_t steps = 0;
  for (const FunctionId entry : m.functions()) {
    if (!m[entry].is_entry_point()) continue;
    const auto follow = [&](auto ids, std::span<FunctionId> reached_by) {
      for (const auto id : ids) {
        if (std::exchange(reached_by[id.index], entry) != entry)
          pending.push_back(&m[id].static_uses);
      }
    };
    pending.push_back(&m[entry].static_uses);
    while (!pending.empty()) {
      const StaticUses& static_uses = *pending.back();
      pending.pop_back();
      steps += Steps(static_uses);
      follow(static_uses.functions, function_reached_by);
      for (const GlobalId id : static_uses.globals) {
        const FunctionId earlier = global_reached_by[id.index];
        if (earlier && earlier != entry) steps += StepsToRepeat(m, id);
      }
      follow(static_uses.globals, global_reached_by);
    }
    if (steps > step_limit) {
      diagnostics.Error(m[entry].source, "finding what each entry point uses passes the limit of ",
                        step_limit, " steps");
      return false;
    }
  }
  return true;
}

uint64_t InstructionsReachedByEach(const Module& m, std::span<const FunctionId> entry_points) {
  Arena arena;
  const std::span<uint32_t> sizes = arena.Array<uint32_t>(m.functions().bound);
  for (const FunctionId id : m.functions()) Walk(m, m[id].body, [&](Value) { ++sizes[id.index]; });
  StaticUseFinder finder(m, arena);
  uint64_t sum = 0;
  for (const FunctionId& entry_point : entry_points) {
    finder.Find({&entry_point, 1});
    for (const FunctionId id : finder.functions()) sum += sizes[id.index];
  }
  return sum;
}

}  // namespace woad::ir
