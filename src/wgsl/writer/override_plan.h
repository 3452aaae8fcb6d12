// Decides which parts of override-expressions are written where they are used. WGSL has no `let`
// outside functions, so the rest become overrides of their own: scalars that are large and used
// twice, or that nest too deeply. Shaders written by hand have none.
#pragma once

#include <cstdint>
#include <span>

#include "base/diagnostics.h"
#include "ir/module.h"
#include "ir/usage.h"

namespace woad::wgsl {

class OverridePlan {
 public:
  // Reports what can be written in neither way.
  OverridePlan(ir::Module& m, const ir::Usage& usage, Diagnostics& diagnostics);

  // Of an override with no name, or an instruction in a default.
  bool IsDeclared(ir::Value value) const { return costs_[value.index].declared; }
  // Whether an array or buffer type needs an alias: written twice, its size would make two types.
  bool NeedsAlias(ir::TypeId type) const {
    return !type_uses_.empty() && type_uses_[type.index] > 1;
  }

 private:
  struct Cost {
    uint32_t uses = 0;
    uint32_t size = 0;
    uint16_t depth = 0;
    bool declared = false;
  };

  void CountOtherUses();
  void CountType(ir::TypeId id);
  // Returns the cost of what the block yields.
  Cost PlanBlock(ir::BlockId block);
  void Settle(ir::Value value, Cost cost);

  const ir::Module& m_;
  const ir::Usage& usage_;
  Diagnostics& diagnostics_;
  std::span<Cost> costs_;
  std::span<uint32_t> type_uses_;
};

}  // namespace woad::wgsl
