// The subgroup operations that WGSL lacks, in terms of ballots, shuffles and quad swaps. They hold
// whichever invocations are active, and need no builtin input.
//
// The exceptions are quadAll and quadAny in a fragment shader. Helper invocations may have no part
// in a ballot, so there they swap values, and need the whole quad to be active.
#pragma once

#include "ir/subgroup_families.h"
#include "raise/helper_functions.h"

namespace woad::raise {

constexpr ir::OpSet kExtendedSubgroupOps =
    ir::OpSet::Where([](ir::Op op) { return Has(op, ir::kIsSubgroup) && Has(op, ir::kNotInWgsl); });

// Every reduction and scan.
constexpr ir::OpSet kCombiningSubgroupOps = [] {
  ir::OpSet ops;
  for (const ir::SubgroupFamily& family : ir::kSubgroupFamilies)
    ops = ops | ir::OpSet{family.reduce, family.inclusive, family.exclusive, family.clustered};
  return ops;
}();

// A call to a helper, for one of those or any other scan or reduction. `helpers` keeps it by `op`.
ir::Value ExpandSubgroupOperation(ir::Builder& b, ir::Op op, std::span<const ir::Value> args,
                                  HelperCache& helpers);

}  // namespace woad::raise
