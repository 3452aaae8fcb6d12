// For passes that give a scalar another type wherever it is: in values, variables, constants and
// signatures, and in all the types that hold it.
#pragma once

#include "ir/builder.h"
#include "raise/context.h"

namespace woad::raise {

class ScalarRetyping {
 public:
  ScalarRetyping(const ScalarRetyping&) = delete;
  ScalarRetyping& operator=(const ScalarRetyping&) = delete;

  void Run();

 protected:
  // An instruction's type and that of its first operand, as they were.
  struct OldTypes {
    ir::TypeId result;
    ir::TypeId operand;
  };

  // With `keeps_layout`, new types must be no larger than the old, nor more strictly aligned.
  ScalarRetyping(Context& context, bool keeps_layout)
      : context_(context), m_(context.m), keeps_layout_(keeps_layout) {}
  ~ScalarRetyping() = default;

  // Of a scalar, vector, matrix or atomic. It may be the same.
  virtual ir::TypeId NewLeafType(ir::TypeId type) = 0;
  virtual ir::Value NewScalarConstant(ir::TypeId type, ir::Number number) {
    return m_.Constant(type, number);
  }
  // A rule for ir::Rewrite, for each instruction that does more than move such values. It and its
  // operands have their new types already.
  virtual ir::Value Compute(ir::Builder& b, ir::Value value, OldTypes old) = 0;

  ir::TypeId NewType(ir::TypeId id) const {
    return id.index < types_.size() ? types_[id.index] : id;
  }

  Context& context_;
  ir::Module& m_;
  // An override's default can call no function.
  bool in_default_ = false;

 private:
  ir::TypeId MakeType(ir::TypeId id);
  ir::Value NewConstant(ir::Value value);
  void RecordOperandTypes(ir::BlockId block);
  void Update(ir::BlockId block);

  bool keeps_layout_;
  std::span<ir::TypeId> types_;
  // By value.
  std::span<ir::TypeId> operand_types_;
  ArenaMap<ir::Value, ir::Value> constants_{m_.arena};
};

// Whether any instruction that was ever added has one of these.
bool MayHoldScalars(const ir::Module& m, ir::ScalarSet scalars);

}  // namespace woad::raise
