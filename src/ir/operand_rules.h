// WGSL's rules for operands that are const- or override-expressions. They hold whether or not the
// other operands are: `x / 0` is an error for any integer `x`.
#pragma once

#include <span>
#include <string>

#include "ir/module.h"

namespace woad::ir {

struct OperandError {
  // Empty if there is no error.
  std::string message;
  uint32_t operand = 0;

  explicit operator bool() const { return !message.empty(); }
};

// Whether CheckConstantOperands has any rule for `op`.
constexpr bool HasOperandRules(Op op) { return Has(op, kHasOperandRules); }

// Looks only at the operands that are constants.
OperandError CheckConstantOperands(const Module& m, Op op, TypeId result,
                                   std::span<const Value> args);

// For buffer views: where the runtime-sized array of `type` starts, and the fewest bytes that hold
// a value of it.
uint32_t RuntimeArrayOffset(const Types& types, TypeId type);
uint64_t SmallestSize(const Types& types, TypeId type);

}  // namespace woad::ir
