// The subgroup operations that combine values, by the operation that they combine them with.
#pragma once

#include <cmath>

#include "ir/number.h"
#include "ir/ops.h"

namespace woad::ir {

struct SubgroupFamily {
  Op combiner;
  Op reduce;
  Op inclusive;
  Op exclusive;
  Op clustered;
};

#define WOAD_FAMILY(combiner, name)                                     \
  {                                                                     \
    Op::k##combiner, Op::kSubgroup##name, Op::kSubgroupInclusive##name, \
        Op::kSubgroupExclusive##name, Op::kSubgroupClustered##name      \
  }
inline constexpr SubgroupFamily kSubgroupFamilies[] = {
    WOAD_FAMILY(Add, Add), WOAD_FAMILY(Multiply, Mul), WOAD_FAMILY(Min, Min), WOAD_FAMILY(Max, Max),
    WOAD_FAMILY(And, And), WOAD_FAMILY(Or, Or),        WOAD_FAMILY(Xor, Xor)};
#undef WOAD_FAMILY

// `op` is any of a family's five.
constexpr const SubgroupFamily& SubgroupFamilyOf(Op op) {
  const SubgroupFamily* family = kSubgroupFamilies;
  while (op != family->combiner && op != family->reduce && op != family->inclusive &&
         op != family->exclusive && op != family->clustered) {
    ++family;
  }
  return *family;
}

// What an exclusive scan gives the first invocation.
inline Number IdentityOf(Op combiner, Scalar type) {
  if (IsFloat(type)) {
    if (combiner == Op::kMin || combiner == Op::kMax)
      return Number::Float(combiner == Op::kMin ? HUGE_VAL : -HUGE_VAL);
    return Number::Float(combiner == Op::kMultiply ? 1 : 0);
  }
  const uint64_t least = IsSignedInteger(type) ? uint64_t{1} << (InfoOf(type).bits - 1) : 0;
  if (combiner == Op::kMin || combiner == Op::kMax)
    return FromMemoryBits(type, combiner == Op::kMin ? ~least : least);
  return FromMemoryBits(type, combiner == Op::kAnd        ? UINT64_MAX
                              : combiner == Op::kMultiply ? 1
                                                          : 0);
}

}  // namespace woad::ir
