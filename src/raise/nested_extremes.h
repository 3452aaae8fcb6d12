// AMD's drivers crash on a subgroupMin or subgroupMax of the result of either, as Dawn reports.
#pragma once

#include "ir/module.h"

namespace woad::raise {

// The inner operation, which gives the same value, or else `extreme` itself.
inline ir::Value CollapseSubgroupExtremes(const ir::Module& m, ir::Value extreme) {
  ir::Value inner = m[extreme].arg(0);
  while (m[inner].Is(ir::Op::kLet)) inner = m[inner].arg(0);
  return m[inner].Is(ir::Op::kSubgroupMin) || m[inner].Is(ir::Op::kSubgroupMax) ? inner : extreme;
}

}  // namespace woad::raise
