#include "raise/guards.h"

#include "ir/walk.h"
#include "raise/bounds_checks.h"
#include "raise/late_exits.h"
#include "raise/loop_guards.h"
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
        loops_(m),
        ranges_(m),
        bounds_(m, checks, ranges_),
        operations_(m, needs, ranges_, bounds_),
        visited_ops_(operations_.ops() | OpSet{Op::kIf, Op::kSwitch, Op::kLoop, Op::kBreakIf}),
        late_exits_(m),
        unread_stores_(m) {}

  void Run() {
    for (const ir::FunctionId function : m_.functions()) {
      ranges_.EnterFunction(function);
      indexes_variable_ = false;
      VisitBlock(m_[function].body);
      bounds_.FinishFunction(function);
      if (indexes_variable_ && needs_.runs_on_vulkan) unread_stores_.RemoveFrom(function);
    }
  }

 private:
  struct Loop {
    const LoopShape& shape;
    LoopProof proof;
  };

  void VisitBlock(ir::BlockId block, Loop* loop = nullptr) {
    const size_t mark = ranges_.Mark();
    const bool notes_writes = loop_depth_ == 0 && m_.MayHold(Op::kLoop);
    Value previous;
    for (Value value = m_[block].first; value;) {
      ir::Inst& inst = m_[value];
      const Value next = inst.next;
      if (m_.has_replacements()) m_.ApplyReplacements(inst);
      if (IsIntegerType(inst.type) && ranges_.Define(value) && IsSignedArithmetic(inst)) {
        inst.flags |= ir::kUnguarded;
      }
      if (inst.Is(Op::kStore) || inst.Is(Op::kVar) || inst.Is(Op::kCall)) {
        if (notes_writes) loops_.NoteWrites(value, block);
        if (loop != nullptr && inst.Is(Op::kStore)) ranges_.ForgetContents(inst.arg(0));
      } else if (inst.Is(Op::kAccess) ? !IsPlainlyInBounds(m_, inst) : visited_ops_.Has(inst.op)) {
        value = ApplyRule({block, previous}, value, loop);
      }
      previous = value;
      value = next;
    }
    ranges_.Forget(mark);
  }

  // Returns the instruction that now comes last in the place of `value`.
  Value ApplyRule(ir::Builder::Cursor before, Value value, Loop* loop) {
    ir::Builder b(m_);
    b.cursor = before;
    b.source = m_[value].source;
    const Value result = Visit(b, value);
    if (loop != nullptr && value == loop->shape.test) PassTest(*loop);
    if (result == value) return value;
    // In place it keeps its range.
    ir::ReplaceNext(b, before.previous, result, ir::Replacing::kInPlace);
    return b.cursor.previous;
  }

  Value Visit(ir::Builder& b, Value value) {
    const ir::Inst& inst = m_[value];
    switch (inst.op) {
      case Op::kAccess:
        indexes_variable_ |= m_[inst.type].space == ir::AddressSpace::kFunction;
        bounds_.CheckAccess(b, value);
        return value;

      case Op::kIf:
        VisitIf(inst);
        return value;
      case Op::kSwitch:
        for (uint32_t i = 0; i < inst.block_count; ++i) VisitBlock(inst.block(i));
        return value;
      case Op::kLoop:
        VisitLoop(b, value);
        return value;
      case Op::kBreakIf:
        return value;
      default:
        return operations_.Apply(b, value);
    }
  }

  void VisitIf(const ir::Inst inst) {
    for (const bool truth : {true, false}) {
      const ir::BlockId block = inst.block(truth ? 0 : 1);
      const Value first = m_[block].first;
      if (!first || m_[first].Is(Op::kBreak) || m_[first].Is(Op::kContinue)) continue;
      const size_t mark = ranges_.Mark();
      ranges_.Assume(inst.arg(0), truth);
      VisitBlock(block);
      ranges_.Forget(mark);
    }
    if (inst.type != ir::kVoid) return;
    // If one side never comes back, what follows is as good as the other side.
    if (JumpsAway(m_, inst.then_block())) {
      ranges_.Assume(inst.arg(0), false);
    } else if (JumpsAway(m_, inst.else_block())) {
      ranges_.Assume(inst.arg(0), true);
    }
  }

  void VisitLoop(ir::Builder& b, Value value) {
    const ir::Inst inst = m_[value];
    if (loop_depth_++ == 0) loops_.ScanLoop(value, b.cursor.block);
    Loop loop{loops_[value]};
    VisitBlock(inst.initializer());
    VisitBlock(inst.body(), &loop);
    const size_t mark = ranges_.Mark();
    if (loop.proof.counter) ranges_.Narrow(loop.shape.stays.left, *loop.proof.counter);
    VisitBlock(inst.continuing(), &loop);
    ranges_.Forget(mark);
    --loop_depth_;
    if (loop.shape.runs_once || inst.HasFlag(ir::kUnguarded)) return;
    const bool exits_late = needs_.runs_on_driver() && late_exits_.ExitsLate(value);
    // A guard that comes first is an early exit too.
    if (!loop.proof.ends || (exits_late && !MoveExitToStart(b, value))) {
      GuardLoop(b, value, exits_late ? Value{} : loop.shape.own_condition);
    }
  }

  void PassTest(Loop& loop) {
    loop.proof = ProveFinite(m_, loop.shape, ranges_);
    if (!loop.proof.counter) return;
    ranges_.SetContents(loop.shape.counter, *loop.proof.counter);
    ranges_.Narrow(loop.shape.stays.left, *loop.proof.counter);
  }

  ir::Module& m_;
  const TargetNeeds& needs_;
  // Whether this function does so at run time.
  bool indexes_variable_ = false;
  LoopShapes loops_;
  uint32_t loop_depth_ = 0;
  Ranges ranges_;
  BoundsChecker bounds_;
  OperationRules operations_;
  const OpSet visited_ops_;
  LateExits late_exits_;
  UnreadStores unread_stores_;
};

}  // namespace

void AddGuardsAndPolyfills(ir::Module& m, const TargetNeeds& needs, const BoundsChecks& checks) {
  GuardWalk(m, needs, checks).Run();
}

}  // namespace woad::raise
