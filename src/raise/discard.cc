#include "raise/discard.h"

#include "ir/formula.h"
#include "ir/usage.h"
#include "ir/walk.h"

namespace woad::raise {
namespace {

using ir::Op;
using ir::Term;
using ir::Value;

// What running a block or a function can do.
struct Behaviour {
  void Then(const Behaviour& next) {
    needs_helpers |= discards && next.converges;
    Or(next);
  }
  void Or(const Behaviour& other) {
    discards |= other.discards;
    converges |= other.converges;
    needs_helpers |= other.needs_helpers;
  }

  bool discards = false;
  bool converges = false;
  // One of its discards cannot simply end the invocation.
  bool needs_helpers = false;
};

Behaviour BehaviourOf(const ir::Module& m, ir::BlockId block, bool in_plain_if,
                      std::span<const Behaviour> functions) {
  Behaviour total;
  for (const Value value : m.Instructions(block)) {
    const ir::Inst& inst = m[value];
    if (inst.Is(Op::kCall)) {
      total.Then(functions[inst.callee().index]);
    } else if (inst.Is(Op::kDiscard)) {
      total.Then({.discards = true, .needs_helpers = !in_plain_if || bool{inst.next}});
    } else if (inst.block_count != 0) {
      const bool plain_if = inst.Is(Op::kIf) && inst.type == ir::kVoid;
      Behaviour nested;
      for (uint32_t i = 0; i < inst.block_count; ++i) {
        nested.Or(BehaviourOf(m, inst.block(i), plain_if, functions));
      }
      total.Then(nested);
      if (inst.Is(Op::kLoop)) total.Then(nested);
    } else if (ir::Has(inst.op, ir::kConvergent)) {
      total.Then({.converges = true});
    }
  }
  return total;
}

bool IsVisibleWrite(const ir::Module& m, const ir::Inst& inst) {
  if (inst.Is(Op::kTextureStore)) return true;
  const bool writes = inst.Is(Op::kStore) || (ir::Has(inst.op, ir::kIsAtomic) && !inst.Is(Op::kAtomicLoad));
  return writes && m.TypeOf(inst.arg(0)).space == ir::AddressSpace::kStorage;
}

// What a helper gets from an atomic. An exchange succeeds, so that a retry loop ends.
Value HelperResult(ir::Module& m, const ir::Inst& atomic) {
  if (!atomic.Is(Op::kAtomicCompareExchangeWeak)) return m.Zero(atomic.type);
  const std::array<Value, 2> parts = {m.Zero(m[atomic.arg(1)].type), m.Bool(true)};
  return m.Composite(atomic.type, parts);
}

Value UnlessDiscarded(ir::Builder& b, Value write, Value flag) {
  const ir::Inst inst = b.m[write];
  const Value branch = b.If(!Term(b, b.Load(flag)), inst.type);
  b.In(b.m[branch].then_block(), [&] {
    const Value result = b.Clone(write);
    if (inst.type != ir::kVoid) b.Yield(result);
  });
  if (inst.type == ir::kVoid) return {};
  b.In(b.m[branch].else_block(), [&] { b.Yield(HelperResult(b.m, inst)); });
  return branch;
}

void EndIfDiscarded(ir::Builder& b, Value flag) {
  b.IfThen(b.Load(flag), [&] { b.Emit(Op::kDiscard, ir::kVoid, {}); });
}

}  // namespace

bool DemoteDiscards(ir::Module& m) {
  if (!m.MayHold(Op::kDiscard)) return false;
  const std::span<const ir::FunctionId> order = ir::CalleesFirst(m, m.arena);
  const std::span<Behaviour> behaviours = m.arena.Array<Behaviour>(m.functions().bound);
  bool needs_helpers = false;
  for (const ir::FunctionId id : order) {
    behaviours[id.index] = BehaviourOf(m, m[id].body, false, behaviours);
    needs_helpers |= behaviours[id.index].needs_helpers;
  }
  if (!needs_helpers) return false;

  const ir::TypeId flag_type = m.types.Pointer(ir::AddressSpace::kPrivate, ir::kBool);
  const Value flag = m[m.AddVariable("discarded", flag_type)].value;
  // Callers go first, to pass on that a helper may call. For other stages the flag stays false.
  const std::span<bool> may_be_helper = m.arena.Array<bool>(m.functions().bound);
  for (size_t i = order.size(); i-- > 0;) {
    const ir::Function& function = m[order[i]];
    if (!may_be_helper[order[i].index] && !behaviours[order[i].index].discards) continue;
    ir::Rewrite(m, function.body, [&](ir::Builder& b, Value value) -> Value {
      const ir::Inst inst = m[value];
      if (inst.Is(Op::kCall)) may_be_helper[inst.callee().index] = true;
      if (inst.Is(Op::kReturn) && function.is_entry_point()) EndIfDiscarded(b, flag);
      if (!inst.Is(Op::kDiscard)) return IsVisibleWrite(m, inst) ? UnlessDiscarded(b, value, flag) : value;
      b.Store(flag, m.Bool(true));
      return {};
    });
    if (function.is_entry_point() && !ir::EndsInTerminator(m, function.body)) {
      ir::Builder b(m, function.body);
      EndIfDiscarded(b, flag);
    }
  }
  return true;
}

}  // namespace woad::raise
