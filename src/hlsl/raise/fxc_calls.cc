#include "hlsl/raise/fxc_calls.h"

#include <algorithm>

#include "hlsl/intrinsics.h"
#include "ir/usage.h"
#include "ir/walk.h"

namespace woad::hlsl {

using namespace ir;

namespace {

bool TakesArray(const Module& m, FunctionId id) {
  return std::ranges::any_of(m[id].params, [&](Value param) {
    return (m.TypeOf(param).Is(TypeKind::kPointer) ? m.PointeeOf(param) : m.TypeOf(param))
        .Has(kHasArray);
  });
}

// Whether the next instruction is a statement that takes just this value.
bool EndsStatement(const Module& m, Value value) {
  const Inst& next = m[m[value].next];
  return (next.Is(Op::kLet) || next.Is(Op::kVar) || next.Is(Op::kReturn)) && next.arg_count != 0 &&
         next.arg(0) == value;
}

}  // namespace

void RaiseFxcCalls(raise::Context& context) {
  Module& m = context.m;
  if (!m.MayHold(Op::kCall)) return;
  // By function: it, or one that it calls, takes an array.
  const std::span<bool> passes_arrays = m.arena.Array<bool>(m.functions().bound);
  bool any = m.MayHold(Op::kDiscard);
  for (const FunctionId id : m.functions()) any |= passes_arrays[id.index] = TakesArray(m, id);
  if (!any) return;

  for (const FunctionId id : CalleesFirst(m, m.arena)) {
    Rewrite(m, m[id].body, [&](Builder& b, Value value) {
      if (m[value].Is(Op::kDiscard) && !m[id].is_entry_point()) {
        return b.Intrinsic(Intrinsic::kClip, kVoid, {m.F32(-1)}, kReads | kWrites);
      }
      if (!m[value].Is(Op::kCall) || !passes_arrays[m[value].callee().index]) return value;
      passes_arrays[id.index] = true;
      return m[value].type == kVoid || EndsStatement(m, value) ? value : b.Let({}, b.Clone(value));
    });
  }
}

}  // namespace woad::hlsl
