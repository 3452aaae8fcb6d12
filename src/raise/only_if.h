#pragma once

#include <array>

#include "ir/builder.h"

namespace woad::raise {

// Zero, but a compare-exchange succeeds, so that a retry loop ends.
inline ir::Value ResultOfSkipped(ir::Module& m, const ir::Inst& inst) {
  if (!inst.Is(ir::Op::kAtomicCompareExchangeWeak)) return m.Zero(inst.type);
  const std::array<ir::Value, 2> parts = {m.Zero(m[inst.arg(1)].type), m.Bool(true)};
  return m.Composite(inst.type, parts);
}

// An `if` that stands for the instruction `original`, and runs what `copy()` builds in its place.
template <typename Copy>
ir::Value OnlyIf(ir::Builder& b, ir::Value condition, ir::Inst original, Copy copy) {
  const ir::Value branch = b.If(condition, original.type);
  b.In(b.m[branch].then_block(), [&] {
    const ir::Value result = copy();
    if (original.type != ir::kVoid) b.Yield(result);
  });
  if (original.type == ir::kVoid) return branch;
  b.In(b.m[branch].else_block(), [&] { b.Yield(ResultOfSkipped(b.m, original)); });
  return branch;
}

}  // namespace woad::raise
