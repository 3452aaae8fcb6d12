// Evaluates const- and override-expressions over a module's constants.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "base/arena_map.h"
#include "ir/evaluate.h"
#include "ir/module.h"

namespace woad::ir {

Lanes LanesOf(const Module& m, Value constant);
Value ConstantOf(Module& m, const Lanes& lanes);
// For messages, in WGSL's notation.
[[gnu::cold]] std::string DescribeNumber(Scalar type, Number number);
[[gnu::cold]] std::string DescribeConstant(const Module& m, Value constant);

class Folder {
 public:
  Folder(Module& m, uint32_t step_limit) : m_(m), step_limit_(step_limit), conversions_(m.arena) {}

  // An operation that has kFolds, on constants. The value is always the one that it would have at
  // run time; `error` is set if WGSL would refuse to compute it early, and cleared otherwise.
  Value Fold(Op op, TypeId type, std::span<const Value> args, uint32_t immediate = 0);
  // Of any constant: this is how an abstract array or struct becomes concrete.
  Value Convert(Value constant, TypeId type) {
    error_.clear();
    return ConvertParts(constant, type);
  }

  const std::string& error() const { return error_; }

 private:
  Value Compute(Op op, TypeId type, std::span<const Value> args);
  Value Construct(TypeId type, std::span<const Value> args);
  Value ConvertParts(Value constant, TypeId type);
  Value ConvertComposite(Value constant, TypeId type);
  [[gnu::cold]] void Explain(Fault fault, Op op, TypeId type, std::span<const Value> args);

  Module& m_;
  uint32_t step_limit_;
  uint64_t steps_ = 0;
  std::string error_;
  // An array may be converted at each of many uses, or hold the same part many times.
  ArenaMap<std::array<uint32_t, 2>, Value> conversions_;
};

}  // namespace woad::ir
