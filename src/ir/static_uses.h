#pragma once

#include <cstdint>
#include <span>

#include "ir/module.h"

namespace woad::ir {

// Fills in every declaration's `static_uses` from its instructions, for readers that have no names
// to go by. An entry point keeps the inputs and outputs that it lists. It applies replacements on
// its way.
void DeriveStaticUses(Module& m);

// Finds the globals that functions statically use, directly or through other declarations.
class StaticUseFinder {
 public:
  StaticUseFinder(const Module& m, Arena& arena);

  // In the order of their ids. The answer lasts until the next call, and takes time in proportion
  // to what is reached.
  std::span<const GlobalId> Find(std::span<const FunctionId> functions);
  // Those that the last call reached, with those that it was given.
  std::span<const FunctionId> functions() const { return functions_; }

 private:
  void Add(const StaticUses& static_uses);

  const Module& m_;
  uint32_t round_ = 0;
  std::span<uint32_t> function_rounds_;
  std::span<uint32_t> global_rounds_;
  ArenaVector<FunctionId> functions_;
  ArenaVector<GlobalId> globals_;
};

}  // namespace woad::ir
