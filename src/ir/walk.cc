#include "ir/walk.h"

namespace woad::ir {

void MakePrecise(Module& m, Value value) {
  Inst& inst = m[value];
  const bool computes = Has(inst.op, kFolds) || inst.Is(Op::kIntrinsic) || inst.Is(Op::kCall);
  const bool only_moves = inst.Is(Op::kAccess) || inst.Is(Op::kSwizzle) ||
                          inst.Is(Op::kConstruct) || inst.Is(Op::kBitcast);
  if (computes && !only_moves && m[inst.type].IsNumeric() && IsFloat(m[inst.type].scalar)) {
    inst.flags |= kPrecise;
    m.may_be_precise = true;
  }
}

void ReplaceNext(Builder& b, Value previous, Value result, Replacing how) {
  Module& m = b.m;
  const auto after = [&](Value value) { return value ? m[value].next : m[b.cursor.block].first; };
  const Value value = after(b.cursor.previous);
  if (m[value].HasFlag(kPrecise)) {
    for (Value built = after(previous); built != value; built = m[built].next)
      MakePrecise(m, built);
  }
  if (how == Replacing::kUses || result != b.cursor.previous || result == previous) {
    b.RemoveNext();
    if (result) m.Replace(value, result);
    return;
  }
  b.cursor.previous = previous;
  while (after(b.cursor.previous) != result) b.cursor.previous = after(b.cursor.previous);
  b.RemoveNext();
  m[result].next = m[value].next;
  m[value] = m[result];
  b.cursor.previous = value;
}

}  // namespace woad::ir
