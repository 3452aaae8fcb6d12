#include "raise/guards.h"

#include <algorithm>
#include <array>

#include "ir/walk.h"
#include "raise/bounds_checks.h"
#include "raise/late_exits.h"
#include "raise/loop_guards.h"
#include "raise/loop_versioning.h"
#include "raise/operation_rules.h"
#include "raise/unread_stores.h"

namespace woad::raise {
namespace {

using ir::Op;
using ir::Value;

bool IsSignedArithmetic(const ir::Inst& inst) {
  constexpr OpSet kMayWrap = {Op::kAdd, Op::kSubtract, Op::kMultiply, Op::kNegate, Op::kAbs};
  return kMayWrap.Has(inst.op) && ir::IsSignedInteger(ir::kFixedTypes[inst.type.index].scalar);
}

// Not `unreachable`: a hostile module can lie about that.
bool JumpsAway(const ir::Module& m, ir::BlockId block) {
  const Op last = m[m[block].last].op;
  return last == Op::kBreak || last == Op::kContinue || last == Op::kReturn;
}

class GuardWalk {
 public:
  GuardWalk(ir::Module& m, const TargetNeeds& needs, const BoundsChecks& checks)
      : m_(m),
        needs_(needs),
        outline_(m),
        numbers_(m, outline_),
        ranges_(m, outline_, numbers_),
        relations_(m, numbers_),
        bounds_(m, checks, numbers_, ranges_, relations_),
        operations_(m, needs, ranges_, bounds_),
        visited_ops_(operations_.ops() | OpSet{Op::kIf, Op::kSwitch, Op::kLoop, Op::kCall}),
        loops_(m.arena.Array<GuardedLoop>(outline_.loops().size())),
        late_exits_(m),
        unread_stores_(m) {}

  void Run() {
    const auto clamps = m_.arena.Array<ClampRange>(m_.functions().bound);
    for (const ir::FunctionId function : outline_.CallersFirst()) {
      ranges_.EnterFunction(function);
      has_replaced_ = false;
      clamps[function.index].first = ClampCount();
      VisitBlock(m_[function].body);
      clamps[function.index].end = ClampCount();
      bounds_.FinishFunction(function);
      if (outline_[function].writes_by_index && needs_.runs_on_vulkan)
        unread_stores_.RemoveFrom(function);
    }
    VersionLoops(m_, {outline_, numbers_, ranges_, relations_, loops_, bounds_.clamps(), clamps},
                 needs_);
  }

 private:
  uint32_t ClampCount() const { return static_cast<uint32_t>(bounds_.clamps().size()); }

  void VisitBlock(ir::BlockId block) {
    const size_t mark = ranges_.Mark();
    Value previous;
    for (Value value = m_[block].first; value;) {
      const ir::Inst& inst = m_[value];
      const Value next = inst.next;
      if (has_replaced_) m_.ApplyReplacements(inst);
      if (IsIntegerType(inst.type)) {
        numbers_.Define(value, loop_);
        if (ranges_.Define(value, loop_) && IsSignedArithmetic(inst))
          m_[value].flags |= ir::kUnguarded;
        if (loop_ != nullptr && value == loops_[loop_->index].shape.counter) AssumeMonotone();
      }
      if (inst.Is(Op::kAccess) ? !IsPlainlyInBounds(m_, inst) : visited_ops_.Has(inst.op)) {
        value = ApplyRule({block, previous}, value);
      }
      previous = value;
      value = next;
    }
    if (GuardedLoop* loop = LoopTestedBy(previous); loop && m_[previous].Is(Op::kBreakIf))
      Prove(*loop);
    ranges_.Forget(mark);
  }

  // Returns the instruction that now comes last in the place of `value`.
  Value ApplyRule(ir::Builder::Cursor before, Value value) {
    ir::Builder b(m_);
    b.cursor = before;
    b.source = m_[value].source;
    const Value result = Visit(b, value);
    if (result == value) return value;
    // In place it keeps its range.
    ir::ReplaceNext(b, before.previous, result, ir::Replacing::kInPlace);
    has_replaced_ |= m_[value].Is(Op::kReplaced);
    return b.cursor.previous;
  }

  Value Visit(ir::Builder& b, Value value) {
    const ir::Inst inst = m_[value];
    switch (inst.op) {
      case Op::kAccess:
        bounds_.CheckAccess(b, value, outline_.PositionOf(value), loop_);
        return value;
      case Op::kCall:
        ranges_.NoteCall(value);
        return value;
      case Op::kIf:
        VisitIf(value, b.cursor.block);
        return value;
      case Op::kSwitch:
        for (uint32_t i = 0; i < inst.block_count; ++i) VisitBlock(inst.block(i));
        return value;
      case Op::kLoop:
        VisitLoop(b, value);
        return value;
      default:
        return operations_.Apply(b, value);
    }
  }

  GuardedLoop* LoopTestedBy(Value value) const {
    const bool is_test = loop_ != nullptr && value && loops_[loop_->index].shape.test == value;
    return is_test ? &loops_[loop_->index] : nullptr;
  }

  void Assume(Value branch, bool truth, uint32_t begin, uint32_t end) {
    ForEachComparison(m_, m_[branch].arg(0), truth, [&](const Comparison& comparison) {
      if (!IsIntegerType(m_[comparison.left].type)) return;
      ranges_.Assume(comparison);
      relations_.Add(comparison, {outline_.PositionOf(branch), begin, end});
    });
  }

  // The rest of a test such as `i > 0 && a[i - 1] > x` may count on `i` never passing its start.
  void AssumeMonotone() {
    GuardedLoop& loop = loops_[loop_->index];
    const LoopShape& shape = loop.shape;
    if (ir::IsComparison(m_[m_[shape.test].arg(0)].op) || shape.offset) return;
    // A bound that the walk has not reached has no range yet, which makes for a weaker proof.
    Prove(loop);
    if (!loop.proof.counter) return;
    const bool rises = BoundsAbove(*loop.proof.test);
    ranges_.Narrow(shape.counter, rises ? Range{loop.proof.counter->low, UINT32_MAX}
                                        : Range{INT32_MIN, loop.proof.counter->high});
  }

  void AssumePassed(const GuardedLoop& loop, uint32_t begin, uint32_t end) {
    if (!loop.shape.tests_first) return;
    if (loop.proof.counter) ranges_.Narrow(loop.shape.counter, *loop.proof.counter);
    relations_.Add(loop.shape.counter, {.begin = begin, .end = end, .loop = &loop});
  }

  void VisitIf(Value value, ir::BlockId parent) {
    const ir::Inst inst = m_[value];
    GuardedLoop* tested = LoopTestedBy(value);
    if (tested != nullptr) Prove(*tested);
    uint32_t begin = outline_.PositionOf(value) + 1;
    for (const bool truth : {true, false}) {
      const ir::BlockId block = inst.block(truth ? 0 : 1);
      const uint32_t end = outline_.EndOf(block);
      const Value first = m_[block].first;
      if (first && !m_[first].Is(Op::kBreak) && !m_[first].Is(Op::kContinue)) {
        const size_t mark = ranges_.Mark();
        Assume(value, truth, begin, end);
        if (tested != nullptr && truth == tested->shape.stays_if) AssumePassed(*tested, begin, end);
        VisitBlock(block);
        ranges_.Forget(mark);
      }
      begin = end;
    }
    if (inst.type != ir::kVoid) return;
    // If one side never comes back, what follows is as good as the other side.
    if (JumpsAway(m_, inst.then_block())) {
      Assume(value, false, begin, outline_.EndOf(parent));
    } else if (JumpsAway(m_, inst.else_block())) {
      Assume(value, true, begin, outline_.EndOf(parent));
    }
    if (tested == nullptr) return;
    tested->passed = begin;
    AssumePassed(*tested, begin, loop_->end);
  }

  void Prove(GuardedLoop& loop) {
    LoopShape& shape = loop.shape;
    for (Value* value : {&shape.stays.right, &shape.offset, &shape.step.amount, &shape.step.start})
      m_.ApplyReplacement(*value);
    loop.proof = ProveFinite(m_, shape, outline_, numbers_, ranges_);
  }

  bool IsKnown(Value value) const {
    if (!IsIntegerType(m_[value].type)) return false;
    const Range range = ranges_.Defined(value);
    return range.low == range.high;
  }

  // A driver inlines calls, and follows what is stored in a private variable.
  bool DriverMayKnow(Value value) const {
    const ir::Inst& inst = m_[value];
    return IsKnown(value) || inst.Is(Op::kParam) ||
           (inst.Is(Op::kLoad) && m_.TypeOf(inst.arg(0)).space == ir::AddressSpace::kPrivate);
  }

  bool CountsByConstants(const LoopShape& shape) const {
    return shape.counter && shape.step.start && IsIntegerType(m_[shape.counter].type) &&
           std::ranges::all_of(std::array{shape.step.start, shape.step.amount, shape.stays.right},
                               [&](Value value) { return DriverMayKnow(value); });
  }

  // The driver works out a count from a constant start or bound, as if the step were one that never
  // wraps, and as if an outer loop started the counter anew.
  bool MayBeMiscounted(const GuardedLoop& loop) const {
    const LoopShape& shape = loop.shape;
    if (!shape.header_test) return false;
    const bool is_plain =
        shape.test == shape.header_test && loop.proof.test && IsKnown(shape.step.amount);
    if (is_plain && (shape.step.start || shape.loop->parent == nullptr)) return false;
    bool has_known_side = shape.step.start && (!loop.proof.ends || !IsKnown(shape.step.amount)) &&
                          DriverMayKnow(shape.step.start);
    const bool stays_if = shape.header_test == shape.own_condition;
    ForEachComparison(m_, m_[shape.header_test].arg(0), stays_if, [&](const Comparison& test) {
      for (const Value side : {test.left, test.right})
        has_known_side |= IsKnown(side) || m_[side].Is(Op::kParam);
    });
    return has_known_side && !(loop.proof.ends && !IsIntegerType(m_[shape.counter].type));
  }

  void VisitLoop(ir::Builder& b, Value value) {
    const ir::Inst inst = m_[value];
    loop_ = &outline_.LoopOf(value);
    GuardedLoop& loop = loops_[loop_->index];
    loop.first_clamp = ClampCount();
    loop.shape = FindShape(m_, outline_, *loop_);
    VisitBlock(inst.initializer());
    VisitBlock(inst.body());
    const size_t mark = ranges_.Mark();
    if (loop.proof.counter) ranges_.Narrow(loop.shape.counter, *loop.proof.counter);
    VisitBlock(inst.continuing());
    ranges_.Forget(mark);
    m_.ApplyReplacement(loop.shape.step.amount);
    loop.end_clamp = ClampCount();
    loop_ = loop_->parent;

    if (needs_.miscounted_loop_flag != 0 && MayBeMiscounted(loop))
      m_[value].flags |= needs_.miscounted_loop_flag;
    if (loop.proof.limit) TightenBound(b, loop, outline_, numbers_);
    if (loop.shape.runs_once || inst.HasFlag(ir::kUnguarded)) return;
    const bool exits_late = needs_.runs_on_driver() && late_exits_.ExitsLate(value);
    LoopBudget budget;
    if (exits_late && (!loop.proof.ends || !MoveExitToStart(b, value))) {
      // A count-down that comes first is an early exit too.
      budget = AddBudget(b, value, {});
    } else if (!loop.proof.ends) {
      budget = loop.budget = AddBudget(b, value, loop.shape.own_condition);
    }
    // NVIDIA counts the iterations as if the counter could not wrap.
    if (!loop.proof.ends && needs_.runs_on_driver() && CountsByConstants(loop.shape))
      HideStep(m_, loop.shape, budget);
  }

  ir::Module& m_;
  const TargetNeeds& needs_;
  Outline outline_;
  ValueNumbers numbers_;
  Ranges ranges_;
  Relations relations_;
  BoundsChecker bounds_;
  OperationRules operations_;
  const OpSet visited_ops_;
  // As Outline::loops.
  std::span<GuardedLoop> loops_;
  LateExits late_exits_;
  UnreadStores unread_stores_;
  // The innermost one that the walk is in.
  const Outline::Loop* loop_ = nullptr;
  // Whether a rule has left a replacement in this function. The outline has applied earlier ones.
  bool has_replaced_ = false;
};

}  // namespace

void AddGuardsAndPolyfills(ir::Module& m, const TargetNeeds& needs, const BoundsChecks& checks) {
  GuardWalk(m, needs, checks).Run();
}

}  // namespace woad::raise
