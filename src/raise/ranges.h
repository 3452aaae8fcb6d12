// What is known of the integers of a function, as a walk goes through it in order. A range holds on
// every run, whatever the inputs: anything that might wrap, or that comes from memory, is unknown.
#pragma once

#include <cstdint>
#include <span>

#include "ir/module.h"

namespace woad::raise {

// Both ends are included. That of a vector covers all of its components.
struct Range {
  static constexpr Range Full(ir::Scalar scalar) {
    return scalar == ir::Scalar::kI32 ? Range{INT32_MIN, INT32_MAX} : Range{0, UINT32_MAX};
  }

  bool Holds(int64_t number) const { return low <= number && number <= high; }
  bool Within(int64_t least, int64_t most) const { return least <= low && high <= most; }

  int64_t low = 0;
  int64_t high = 0;
};

// Of integers and their vectors.
inline bool IsIntegerType(ir::TypeId type) {
  return type.index < ir::kFixedTypeCount && ir::IsInteger(ir::kFixedTypes[type.index].scalar);
}

class Ranges {
 public:
  explicit Ranges(ir::Module& m);

  void EnterFunction(ir::FunctionId function) { function_ = &m_[function]; }
  // Works out the range of an instruction of integer type from those of its operands. Returns
  // false if it might wrap, or is of a kind that has no rule.
  bool Define(ir::Value value);
  // Of a value of integer type.
  Range Of(ir::Value value) const;

  // `condition` is known to be `truth` until Forget is given an earlier mark.
  void Assume(ir::Value condition, bool truth);
  size_t Mark() const { return assumptions_.size(); }
  void Forget(size_t mark) {
    for (; assumptions_.size() > mark; assumptions_.pop_back()) {
      table_[assumptions_.back().value.index] = assumptions_.back().before;
    }
  }

  // Loads of an integer `var` give this range until ForgetContents.
  void SetContents(ir::Value var, Range range);
  void ForgetContents(ir::Value var) {
    if (var.index < table_.size()) table_[var.index] = {};
  }
  // Like Assume, for one value.
  void Narrow(ir::Value value, Range range);

 private:
  // How far each end is from that of the type, so that zeros mean unknown.
  struct Margins {
    uint32_t below = 0;
    uint32_t above = 0;
  };
  struct Assumption {
    ir::Value value;
    Margins before;
  };

  Range Stored(ir::Value value, ir::Scalar scalar) const;
  bool Store(ir::Value value, ir::Scalar scalar, Range range);
  Range Compute(const ir::Inst& inst) const;
  Range OfLoad(const ir::Inst& load) const;
  Range OfComponent(const ir::Inst& access) const;
  Range OfBuiltin(BuiltinValue builtin) const;
  Range OfWorkgroupAxis(size_t axis) const;

  const ir::Module& m_;
  const ir::Function* function_ = nullptr;
  std::span<Margins> table_;
  ArenaVector<Assumption> assumptions_;
};

}  // namespace woad::raise
