#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "ir/module.h"

namespace woad::ir {

// A writer's intrinsics, 0 to `count` - 1. Without these, text gives an intrinsic by its number.
struct IntrinsicNames {
  std::string_view (*name)(uint32_t intrinsic) = nullptr;
  uint32_t count = 0;
};

// Reads the text form of docs/ir.md. On failure it returns null and sets `error`. The module has
// yet to be validated, and does not borrow from `text`.
std::unique_ptr<Module> Parse(std::string_view text, std::string& error,
                              IntrinsicNames intrinsics = {});

}  // namespace woad::ir
