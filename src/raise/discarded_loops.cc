#include "raise/discarded_loops.h"

#include "ir/formula.h"
#include "ir/usage.h"
#include "ir/walk.h"
#include "raise/loop_guards.h"
#include "raise/parts.h"

namespace woad::raise {

using namespace ir;

namespace {

// What a function or a loop may do, itself or through calls.
enum Effect : uint8_t { kTerminates = 1, kUsesDerivatives = 2 };

// More than a real loop of samples has, so that the neighbours keep their derivatives.
constexpr uint32_t kMostIterationsAsHelper = 65536;

class LoopExits {
 public:
  LoopExits(Module& m, bool derivatives_are_uniform)
      : m_(m),
        derivatives_are_uniform_(derivatives_are_uniform),
        shapes_(m),
        ranges_(m),
        effects_(m.arena.Array<uint8_t>(m.functions().bound)),
        before_(m.arena.Array<uint8_t>(m.functions().bound)),
        to_leave_(m.arena) {}

  bool Run() {
    const std::span<const FunctionId> order = CalleesFirst(m_, m_.arena);
    for (const FunctionId id : order) {
      if (!m_[id].is_entry_point()) effects_[id.index] = EffectsOf(m_[id].body);
    }
    for (size_t i = order.size(); i-- > 0;) {
      ranges_.EnterFunction(order[i]);
      Visit(m_[order[i]].body, before_[order[i].index], false);
    }
    if (to_leave_.empty()) return false;
    const Value flag = AddPrivate(m_, "killed", kBool);
    for (const Termination& termination : terminations_) {
      Builder b(m_);
      b.cursor = termination.before;
      b.source = termination.source;
      b.Store(flag, m_.Bool(true));
    }
    for (const Loop& loop : to_leave_) AddExit(loop, flag);
    return true;
  }

 private:
  struct Loop {
    Value value;
    bool has_derivatives;
  };
  struct Termination {
    Builder::Cursor before;
    SourcePoint source;
  };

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
    Value previous;
    for (const Value value : m_.Instructions(block)) {
      const Inst& inst = m_[value];
      if (inst.Is(Op::kTerminate)) terminations_.push_back({{block, previous}, inst.source});
      previous = value;
      if (inst.Is(Op::kLoop)) {
        if (!in_loop) shapes_.ScanLoop(value, block);
        const uint8_t within = EffectsOf(inst.body()) | EffectsOf(inst.continuing());
        before |= within | EffectsOf(inst.initializer());
        const bool has_derivatives = (within & kUsesDerivatives) != 0;
        if ((before & kTerminates) != 0 && !MayRunOn(shapes_[value], has_derivatives))
          to_leave_.push_back({value, has_derivatives});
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

  bool MayRunOn(const LoopShape& shape, bool has_derivatives) const {
    if (shape.runs_once) return true;
    if (!shape.counter) return false;
    if (!ProveFinite(m_, shape, ranges_).ends) return false;
    // WGSL has made sure that the neighbours have the same bound.
    if (has_derivatives && derivatives_are_uniform_) return true;
    // The discard may be what kept an absurd bound from the loop.
    return shape.start && m_.IsConstant(shape.start) && m_.IsConstant(shape.stays.right);
  }

  void AddExit(const Loop& loop, Value flag) {
    Builder b(m_);
    b.source = m_[loop.value].source;
    b.cursor = {m_[loop.value].body(), shapes_[loop.value].own_condition};
    b.IfThen(b.Load(flag), [&] {
      if (!loop.has_derivatives) {
        b.Break();
        return;
      }
      if (!helped_) helped_ = AddPrivate(m_, "iterations_as_helper", kU32);
      const Term count(b, b.Load(helped_));
      b.IfThen(count == kMostIterationsAsHelper, [&] { b.Break(); });
      b.Store(helped_, count + 1);
    });
  }

  Module& m_;
  bool derivatives_are_uniform_;
  LoopShapes shapes_;
  Ranges ranges_;
  // By function.
  std::span<uint8_t> effects_;
  std::span<uint8_t> before_;
  ArenaVector<Loop> to_leave_;
  ArenaVector<Termination> terminations_{m_.arena};
  Value helped_;
};

}  // namespace

bool LeaveLoopsAfterTerminate(Module& m, bool derivatives_are_uniform) {
  return m.MayHold(Op::kLoop) && LoopExits(m, derivatives_are_uniform).Run();
}

}  // namespace woad::raise
