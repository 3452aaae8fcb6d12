// The minimum binding size of an untyped buffer comes from the types that it is viewed as.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "ir/module.h"

namespace woad::api {

// By the value of a variable or parameter: the bytes of the largest type that it is viewed as.
using ViewSizes = std::unordered_map<uint32_t, uint32_t>;

// Follows buffers through pointer parameters. Each function is walked once.
class ViewSizeFinder {
 public:
  explicit ViewSizeFinder(const ir::Module& m);

  // `functions` is an entry point and all that it calls.
  ViewSizes Find(std::span<const ir::FunctionId> functions) const;

 private:
  // By function. Empty if the module has no view.
  std::vector<ViewSizes> sizes_;
};

}  // namespace woad::api
