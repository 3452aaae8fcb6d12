// Picks, for one operation, its rule from arithmetic_guards.h, bounds_checks.h, polyfills.h and
// integer_workarounds.h. It also simplifies what some target cannot spell:
//
//   abs(u), all(b), any(b)      u, b, b
//   workgroupUniformLoad(p)     workgroupBarrier(); let v = *p; workgroupBarrier();
#pragma once

#include "raise/bounds_checks.h"
#include "raise/polyfills.h"

namespace woad::raise {

class OperationRules {
 public:
  OperationRules(ir::Module& m, const TargetNeeds& needs, Ranges& ranges, BoundsChecker& bounds);

  // Those that Apply takes.
  OpSet ops() const;
  // Returns `value`, or what replaces it.
  ir::Value Apply(ir::Builder& b, ir::Value value);

 private:
  ir::Module& m_;
  const TargetNeeds& needs_;
  const bool may_shift_id_;
  Ranges& ranges_;
  BoundsChecker& bounds_;
  HelperCache helpers_;
  Polyfills polyfills_;
};

}  // namespace woad::raise
