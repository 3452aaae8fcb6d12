#include "wgsl/writer/raise/varying_shuffles.h"

#include "ir/walk.h"
#include "raise/builtin_variables.h"

namespace woad::wgsl {

using namespace ir;

void RaiseVaryingShuffles(raise::Context& context) {
  Module& m = context.m;
  if (!m.MayHoldAny(kUniformLastArgument)) return;
  raise::BuiltinVariables builtins(m);
  Rewrite(m, [&](Builder& b, Value value) {
    const Inst inst = m[value];
    if (!Has(inst.op, kUniformLastArgument) || m.IsConstant(inst.arg(1)) ||
        m[inst.arg(1)].Is(Op::kOverride)) {
      return value;
    }
    const Op combine = inst.Is(Op::kSubgroupShuffleXor)  ? Op::kXor
                       : inst.Is(Op::kSubgroupShuffleUp) ? Op::kSubtract
                                                         : Op::kAdd;
    inst.arg(1) = builtins.Load(b, BuiltinValue::kSubgroupInvocationId).Apply(combine, inst.arg(1));
    m.SetOp(value, Op::kSubgroupShuffle);
    return value;
  });
  builtins.Finish();
}

}  // namespace woad::wgsl
