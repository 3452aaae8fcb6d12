#include "msl/global_uses.h"

#include <algorithm>

#include "base/sort.h"
#include "ir/walk.h"

namespace woad::msl {

using namespace ir;

std::span<const std::span<const GlobalId>> FindGlobalUses(raise::Context& context,
                                                          const Usage& usage) {
  Module& m = context.m;
  const auto uses = m.arena.Array<std::span<const GlobalId>>(m.functions().bound);
  const std::span<FunctionId> last_user = m.arena.Array<FunctionId>(m.globals().bound);
  ArenaVector<GlobalId> found(m.arena);
  uint64_t arguments = 0;
  GlobalId inputs;
  for (const FunctionId id : usage.functions) {
    if (m[id].is_entry_point()) continue;
    const auto add = [&](GlobalId global) {
      if (IsInInputStruct(m, m[global])) global = inputs = inputs ? inputs : global;
      if (std::exchange(last_user[global.index], id) != id) found.push_back(global);
    };
    found.clear();
    Walk(m, m[id].body, [&](Value value) {
      const Inst& inst = m[value];
      for (const Value arg : inst.args()) {
        if (m[arg].Is(Op::kGlobal)) add(m[arg].global());
      }
      if (!inst.Is(Op::kCall)) return;
      const std::span<const GlobalId> passed = uses[inst.callee().index];
      arguments += passed.size();
      if (arguments <= context.instruction_limit) std::ranges::for_each(passed, add);
    });
    if (arguments > context.instruction_limit) {
      context.diagnostics.Error(m[id].source,
                                "passing module-scope variables to the functions that use them "
                                "would pass the limit output_instructions");
      break;
    }
    Sort(found, [](GlobalId global) { return global.index; });
    uses[id.index] = m.arena.Copy(std::span<const GlobalId>(found));
  }
  return uses;
}

}  // namespace woad::msl
