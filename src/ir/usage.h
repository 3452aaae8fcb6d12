#pragma once

#include <cstdint>
#include <span>

#include "ir/module.h"

namespace woad::ir {

struct Usage {
  // For each value, how many operands of live instructions it is. The parts of a constant, and
  // values that only types, initializers or attributes name, are not counted.
  std::span<uint32_t> counts;
  // The live functions, each after those that it calls.
  std::span<const FunctionId> functions;

  uint32_t operator[](Value value) const { return counts[value.index]; }
};

enum class Keep : uint8_t { kEntryPoints, kAllFunctions };

// Unlinks instructions that have no effect and no use, and says what is left: the last step before
// printing.
Usage RemoveDeadCode(Module& m, Keep keep = Keep::kEntryPoints);

// Every function, each after those that it calls. Walks the whole module.
std::span<const FunctionId> CalleesFirst(const Module& m, Arena& arena);

}  // namespace woad::ir
