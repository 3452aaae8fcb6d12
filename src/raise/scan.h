#pragma once

#include "ir/module.h"

namespace woad::raise {

// Whether `test(inst)` holds for any `op` that was ever added, in a block or not. It takes a few
// machine instructions for each one, far fewer than a Rewrite that finds nothing to do.
template <typename Test>
bool AnyInstruction(const ir::Module& m, ir::Op op, Test test) {
  if (!m.MayHold(op)) return false;
  const ir::Inst* first = &m[ir::Value{}];
  for (const ir::Inst& inst : std::span(first, m.value_bound())) {
    if (inst.Is(op) && test(inst)) return true;
  }
  return false;
}

}  // namespace woad::raise
