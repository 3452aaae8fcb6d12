#include "raise/subnormal_factors.h"

#include <cmath>
#include <limits>

#include "ir/formula.h"
#include "ir/walk.h"
#include "raise/origins.h"
#include "raise/parts.h"

namespace woad::raise {
namespace {

using namespace ir;

constexpr double kLeastNormal = std::numeric_limits<float>::min();

bool IsSubnormal(Number number) { return number.f() != 0 && std::abs(number.f()) < kLeastNormal; }

bool MayBeSubnormalConstant(const Module& m, Value value) {
  if (m.TypeOf(value).scalar != Scalar::kF32 || !m.TypeOf(value).IsNumeric()) return false;
  const Inst& origin = m[OriginOf(m, value)];
  if (origin.Is(Op::kConstant)) return origin.type == kF32 && IsSubnormal(origin.number());
  return origin.Is(Op::kComposite) || ForwardsAnotherValue(m, origin);
}

Value FlushComponents(Term x) { return Select(x, 0, x.Apply(Op::kAbs) < kLeastNormal); }

Value Flush(Builder& b, Value value) {
  if (!b.m.TypeOf(value).Is(TypeKind::kMatrix)) return FlushComponents({b, value});
  return BuildFromParts(b, b.m[value].type, {}, [&](Value column, TypeId) {
    return FlushComponents({b, b.Access(value, column)});
  });
}

}  // namespace

void FlushSubnormalFactors(Context& context) {
  Module& m = context.m;
  if (!m.may_hold_subnormal_f32) return;
  constexpr OpSet kProducts = {Op::kMultiply, Op::kDivide, Op::kFma,        Op::kDot,
                               Op::kCross,    Op::kMix,    Op::kDeterminant};
  Rewrite(m, [&](Builder& b, Value value) {
    const Inst inst = m[value];
    if (!kProducts.Has(inst.op)) return value;
    // A divisor is no factor.
    for (Value& factor : inst.args().first(inst.Is(Op::kDivide) ? 1 : inst.arg_count)) {
      if (MayBeSubnormalConstant(m, factor)) factor = Flush(b, factor);
    }
    return value;
  });
}

}  // namespace woad::raise
