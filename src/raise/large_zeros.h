// Zeroes large variables with loops, since a zero value is expanded scalar by scalar, either in the
// output or by the target's compiler.
//
//   %a = var<array<f32, 4000>>    =>    %a = var<array<f32, 4000>> @uninitialized
//                                       loop { store %a[%i], 0f }
#pragma once

#include "ir/builder.h"
#include "raise/helper_functions.h"

namespace woad::raise {

struct LargeZeroRules {
  // glslang has no constructor for an array of cooperative matrices, and a ray query has no zero.
  constexpr bool IsLarge(const ir::Type& type) const {
    if (type.Has(ir::kHasCooperativeMatrix | ir::kHasRayQuery)) [[unlikely]] {
      return type.IsComposite() && !type.Has(ir::kHasRayQuery);
    }
    return type.size > max_bytes;
  }

  // The size of the largest type whose zero value is left as it is.
  uint32_t max_bytes;
  // Whether a large struct is zeroed through a pointer. Otherwise a function returns its zero.
  bool fills_structs_in_place;
};

class LargeZeros {
 public:
  LargeZeros(ir::Module& m, LargeZeroRules rules) : m_(m), rules_(rules), helpers_(m) {}

  // These two rules return the instruction, or what replaces it.
  ir::Value RaiseVariable(ir::Builder& b, ir::Value variable) {
    return rules_.IsLarge(m_.PointeeOf(variable)) ? RaiseLargeVariable(b, variable) : variable;
  }
  ir::Value RaiseStore(ir::Builder& b, ir::Value store) {
    const ir::Value stored = m_[store].arg(1);
    if (!m_[stored].Is(ir::Op::kZero) || !rules_.IsLarge(m_.TypeOf(stored))) return store;
    Fill(b, m_[store].arg(0));
    return {};
  }

  // Stores zero.
  void Fill(ir::Builder& b, ir::Value pointer);
  // The zero value, or for a large type a call that returns it.
  ir::Value Zero(ir::Builder& b, ir::TypeId type);

 private:
  ir::Value RaiseLargeVariable(ir::Builder& b, ir::Value variable);
  void FillParts(ir::Builder& b, ir::Value pointer);

  ir::Module& m_;
  const LargeZeroRules rules_;
  HelperCache helpers_;
};

}  // namespace woad::raise
