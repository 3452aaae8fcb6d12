#include "ir/reach.h"

#include <utility>

namespace woad::ir {
namespace {

uint64_t Steps(const Mentions& mentions) {
  return 1 + mentions.functions.size() + mentions.globals.size();
}

uint64_t StepsIfAllIsShared(const Module& m) {
  uint64_t entry_points = 0;
  uint64_t steps = 0;
  for (const FunctionId id : m.functions()) {
    entry_points += m[id].is_entry_point() ? 1 : 0;
    steps += Steps(m[id].mentions);
  }
  if (entry_points < 2) return 0;
  for (const GlobalId id : m.globals()) steps += Steps(m[id].mentions);
  return entry_points * steps;
}

}  // namespace

bool CheckReachOfEntryPoints(const Module& m, uint32_t step_limit, Diagnostics& diagnostics) {
  if (StepsIfAllIsShared(m) <= step_limit) return true;
  Arena arena;
  const std::span<FunctionId> function_reached_by = arena.Array<FunctionId>(m.functions().bound);
  const std::span<FunctionId> global_reached_by = arena.Array<FunctionId>(m.globals().bound);
  ArenaVector<const Mentions*> pending(arena);
  uint64_t steps = 0;
  for (const FunctionId entry : m.functions()) {
    if (!m[entry].is_entry_point()) continue;
    const auto follow = [&](auto ids, std::span<FunctionId> reached_by) {
      for (const auto id : ids) {
        if (std::exchange(reached_by[id.index], entry) != entry) pending.push_back(&m[id].mentions);
      }
    };
    pending.push_back(&m[entry].mentions);
    while (!pending.empty()) {
      const Mentions& mentions = *pending.back();
      pending.pop_back();
      steps += Steps(mentions);
      follow(mentions.functions, function_reached_by);
      follow(mentions.globals, global_reached_by);
    }
    if (steps > step_limit) {
      diagnostics.Error(m[entry].source, "finding what each entry point uses passes the limit of ",
                        step_limit, " steps");
      return false;
    }
  }
  return true;
}

}  // namespace woad::ir
