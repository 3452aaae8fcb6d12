#include "raise/level_sizes.h"

#include "ir/formula.h"
#include "ir/walk.h"
#include "raise/parts.h"
#include "raise/scan.h"

namespace woad::raise {

using namespace ir;

void ComputeLevelSizes(Context& context) {
  Module& m = context.m;
  const auto has_run_time_level = [&](const Inst& query) {
    return query.arg_count == 2 && !m.IsConstant(query.arg(1));
  };
  if (!AnyInstruction(m, Op::kTextureDimensions, has_run_time_level)) return;
  const auto shift_size = [&](Builder& b, Value value) -> Value {
    const Inst inst = m[value];
    if (!inst.Is(Op::kTextureDimensions) || !has_run_time_level(inst)) return value;
    const Term size = Term(b, inst.arg(0)).Apply(Op::kTextureDimensions);
    const Term level = Term(b, AsU32(b, inst.arg(1))).Splat(size.width());
    return Max(size >> level, 1);
  };
  Rewrite(m, shift_size, Replacing::kInPlace);
}

}  // namespace woad::raise
