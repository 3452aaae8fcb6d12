#pragma once

#include <span>

#include "ir/builder.h"

namespace woad::raise {

// Copies functions within their module. It knows the values that exist when it is made.
class FunctionCloner {
 public:
  explicit FunctionCloner(ir::Module& m)
      : m_(m), copies_(m.arena.Array<ir::Value>(m.value_bound())) {}

  // Not for entry points. No replacement may be pending in the function.
  ir::FunctionId Clone(ir::FunctionId id);

 private:
  void CloneBlock(ir::BlockId from, ir::BlockId to);

  ir::Module& m_;
  std::span<ir::Value> copies_;
};

}  // namespace woad::raise
