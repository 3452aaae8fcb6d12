#include "wgsl/writer/raise/discarded_loops.h"

#include "ir/usage.h"
#include "ir/walk.h"
#include "raise/loop_guards.h"
#include "raise/terminate.h"

namespace woad::wgsl {

using namespace ir;

namespace {

// What a function or a loop may do, itself or through calls.
enum Effect : uint8_t { kTerminates = 1, kUsesDerivatives = 2 };

class LoopExits {
 public:
  explicit LoopExits(Module& m)
      : m_(m),
        shapes_(m),
        ranges_(m),
        effects_(m.arena.Array<uint8_t>(m.functions().bound)),
        before_(m.arena.Array<uint8_t>(m.functions().bound)),
        to_leave_(m.arena) {}

  void Run() {
    const std::span<const FunctionId> order = CalleesFirst(m_, m_.arena);
    for (const FunctionId id : order) effects_[id.index] = EffectsOf(m_[id].body);
    for (size_t i = order.size(); i-- > 0;) {
      ranges_.EnterFunction(order[i]);
      Visit(m_[order[i]].body, before_[order[i].index], false);
    }
    if (to_leave_.empty()) return;
    const Value flag =
        m_[m_.AddVariable("killed", m_.types.Pointer(AddressSpace::kPrivate, kBool))].value;
    for (const Value loop : to_leave_) {
      Builder b(m_);
      b.source = m_[loop].source;
      b.cursor = {m_[loop].body(), shapes_[loop].own_condition};
      b.IfThen(b.Load(flag), [&] { b.Break(); });
    }
    Rewrite(m_, [&](Builder& b, Value value) {
      if (m_[value].Is(Op::kTerminate)) b.Store(flag, m_.Bool(true));
      return value;
    });
  }

 private:
  uint8_t EffectsOf(const Inst& inst) const {
    if (inst.Is(Op::kCall)) return effects_[inst.callee().index];
    if (inst.Is(Op::kTerminate)) return kTerminates;
    return Has(inst.op, kIsDerivative) ? kUsesDerivatives : 0;
  }

  uint8_t EffectsOf(BlockId block) const {
    uint8_t effects = 0;
    Walk(m_, block, [&](Value value) { effects |= EffectsOf(m_[value]); });
    return effects;
  }

  // `before` is what may have happened on the way to the block. Returns the same for its end.
  uint8_t Visit(BlockId block, uint8_t before, bool in_loop) {
    for (const Value value : m_.Instructions(block)) {
      const Inst& inst = m_[value];
      if (inst.Is(Op::kLoop)) {
        if (!in_loop) shapes_.ScanLoop(value, block);
        const uint8_t within = EffectsOf(inst.body()) | EffectsOf(inst.continuing());
        before |= within | EffectsOf(inst.initializer());
        if ((before & kTerminates) != 0 && !MayRunOn(shapes_[value], within))
          to_leave_.push_back(value);
      } else if (!in_loop && (inst.Is(Op::kVar) || inst.Is(Op::kStore) || inst.Is(Op::kCall))) {
        shapes_.NoteWrites(value, block);
      }
      if (inst.Is(Op::kCall)) before_[inst.callee().index] |= before;
      uint8_t after = before | EffectsOf(inst);
      for (uint32_t i = 0; i < inst.block_count; ++i)
        after |= Visit(inst.block(i), before, in_loop || inst.Is(Op::kLoop));
      before = after;
    }
    return before;
  }

  bool MayRunOn(const raise::LoopShape& shape, uint8_t within) const {
    if (shape.runs_once) return true;
    if (!shape.counter) return false;
    const bool ends = ProveFinite(m_, shape, ranges_).ends;
    // The discard may be what kept an absurd bound from the loop.
    if ((within & kUsesDerivatives) == 0)
      return ends && shape.start && m_.IsConstant(shape.start) && m_.IsConstant(shape.stays.right);
    // The neighbours need the helper here, and their bound is its bound. `i <= n` is enough.
    const bool steps = (shape.step_op == Op::kAdd || shape.step_op == Op::kSubtract) &&
                       m_.IsConstant(shape.step) && m_[shape.step].constant_bits != 0;
    return ends || (steps && shape.stays.op != Op::kNotEqual && (within & kTerminates) == 0);
  }

  Module& m_;
  raise::LoopShapes shapes_;
  raise::Ranges ranges_;
  // By function.
  std::span<uint8_t> effects_;
  std::span<uint8_t> before_;
  ArenaVector<Value> to_leave_;
};

}  // namespace

bool EndLoopsAfterTerminate(raise::Context& context) {
  Module& m = context.m;
  if (!m.MayHold(Op::kTerminate)) return false;
  const bool needs_helpers = m.MayHoldAny(kIsDerivative) && !m.MayHoldAny(kIsSubgroup);
  if (!needs_helpers) {
    raise::ReturnAfterTerminate(m);
  } else if (m.MayHold(Op::kLoop)) {
    LoopExits(m).Run();
  }
  Rewrite(m, [&](Builder& /*b*/, Value value) {
    if (m[value].Is(Op::kTerminate)) m.SetOp(value, Op::kDiscard);
    return value;
  });
  context.Finished("loops after discard");
  return true;
}

}  // namespace woad::wgsl
