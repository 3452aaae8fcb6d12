#include "raise/signed_wrapping.h"

#include "ir/integers.h"
#include "raise/reinterpret.h"

namespace woad::raise {

using namespace ir;

Value WrapSigned(Builder& b, Value value) {
  const Inst inst = b.m[value];
  if (inst.HasFlag(kUnguarded)) return value;
  const Scalar wrapping = IntegerLike(b.m[inst.type].scalar, false);
  const TypeId type = WithScalar(inst.type, wrapping);
  const Value first = Reinterpret(b, inst.arg(0), wrapping);
  if (inst.arg_count == 2) {
    const Value second = Reinterpret(b, inst.arg(1), wrapping);
    return b.Bitcast(b.Emit(inst.op, type, {first, second}), inst.type);
  }
  const Value negated =
      b.Bitcast(b.Emit(Op::kSubtract, type, {b.m.Zero(ScalarOf(wrapping)), first}), inst.type);
  return inst.Is(Op::kNegate) ? negated : b.Emit(Op::kMax, inst.type, {inst.arg(0), negated});
}

}  // namespace woad::raise
