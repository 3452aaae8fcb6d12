#pragma once

#include <cstdint>

#include "ir/module.h"

namespace woad::ir {

// In instructions, leaving out those in its blocks. A constructor or a switch may have thousands of
// parts, and so counts for many.
inline uint32_t CostOfCopying(const Module& m, const Inst& inst) {
  constexpr uint32_t kOperandsPerInstruction = 4;
  uint32_t cost = 1 + inst.arg_count / kOperandsPerInstruction;
  for (uint32_t i = 0; inst.Is(Op::kSwitch) && i < inst.block_count; ++i) {
    cost += static_cast<uint32_t>(m[inst.block(i)].selectors.size());
  }
  return cost;
}

}  // namespace woad::ir
