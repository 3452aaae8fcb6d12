// Builtins that a target lacks, in terms of those that it has:
//
//   saturate(x)       clamp(x, 0.0, 1.0)
//   pack4xI8(v)       a call to a function of that name, added once for each type
//
// polyfills.cc has the formulas, but for those of subgroup_polyfills.h and double_polyfills.h.
// They need no guards, given that their own operands were guarded.
#pragma once

#include <span>

#include "ir/builder.h"
#include "raise/helper_functions.h"
#include "raise/shared_passes.h"

namespace woad::raise {

constexpr OpSet kNanTests = {ir::Op::kIsNan, ir::Op::kIsInf};
constexpr OpSet kBitSearches = {ir::Op::kCountOneBits, ir::Op::kFirstLeadingBit,
                                ir::Op::kFirstTrailingBit, ir::Op::kReverseBits};
constexpr OpSet kExponentFunctions = {ir::Op::kFrexp, ir::Op::kLdexp};
constexpr OpSet kHalfPacking = {ir::Op::kPack2x16Float, ir::Op::kUnpack2x16Float};
constexpr OpSet kNotInWgslOps =
    OpSet::Where([](ir::Op op) { return Has(op, ir::kNotInWgsl) && Has(op, ir::kFolds); });

// Calls a function whose body is `formula(builder, parameters)`, added once for each operation and
// type of first operand.
template <typename Formula>
ir::Value CallPolyfill(ir::Builder& b, HelperCache& helpers, ir::Op op, std::string_view name,
                       ir::TypeId result, std::span<const ir::Value> args, Formula formula) {
  ir::Module& m = b.m;
  const ir::FunctionId helper = helpers.Get(op, m[args[0]].type, [&] {
    constexpr std::string_view kNames[] = {"a", "b", "c", "d"};
    HelperFunction f(m, name, result);
    for (size_t i = 0; i < args.size(); ++i) f.Param(kNames[i], m[args[i]].type);
    f.b.Return(formula(f.b, std::span<const ir::Value>(m[f.id].params)));
    return f.id;
  });
  return b.Call(helper, args);
}

class Polyfills {
 public:
  Polyfills(const TargetNeeds& needs, HelperCache& helpers) : needs_(needs), helpers_(helpers) {}

  // `type` is that of the first operand.
  bool TargetLacks(ir::Op op, ir::TypeId type) const;
  // Builds what stands for `op(args)`, whether or not the target lacks it.
  ir::Value Expand(ir::Builder& b, ir::Op op, ir::TypeId result, std::span<const ir::Value> args);

 private:
  const TargetNeeds& needs_;
  HelperCache& helpers_;
};

// A walk of its own, for a writer that adds no guards.
void ExpandPolyfills(ir::Module& m, OpSet lacking);

}  // namespace woad::raise
