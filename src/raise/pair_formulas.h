// Arithmetic on a 64-bit integer that a vec2u holds, low word first. It means what docs/ir.md says.
#pragma once

#include "raise/helper_functions.h"

namespace woad::raise {

constexpr ir::TypeId kPair = ir::VectorOf(ir::Scalar::kU32, 2);

class PairFormulas {
 public:
  explicit PairFormulas(ir::Module& m) : m_(m), helpers_(m) {}

  // An operator, `abs`, `sign`, `min`, `max` or `clamp` on scalars of the type `wide`.
  ir::Term Apply(ir::Builder& b, ir::Op op, ir::Scalar wide, ir::Values args);
  // Between `wide` and any other scalar.
  ir::Value ConvertFrom(ir::Term x, ir::Scalar wide, ir::Scalar to);
  ir::Value ConvertTo(ir::Term x, ir::Scalar wide);

  // Without calls there is no division.
  bool may_call = true;

 private:
  template <typename Make>
  ir::Term Call(ir::Builder& b, ir::Op op, ir::Scalar wide, ir::TypeId result, ir::Values args,
                Make formula);
  ir::Value Formula(ir::Op op, ir::Scalar wide, ir::Term x, ir::Term y);
  ir::Value Divide(ir::Op op, ir::Scalar wide, ir::Term x, ir::Term y);
  ir::Value LongDivision(ir::Op op, ir::Term x, ir::Term y);
  ir::Value ToFloat(ir::Term x, ir::Scalar wide, ir::Scalar to);
  ir::Value FromFloat(ir::Term x, ir::Scalar wide);
  ir::Term NegateIf(ir::Term x, ir::Value condition);

  ir::Module& m_;
  HelperCache helpers_;
};

}  // namespace woad::raise
