#include "raise/guards.h"

#include "ir/walk.h"
#include "raise/arithmetic_guards.h"
#include "raise/bounds_checks.h"
#include "raise/integer_workarounds.h"
#include "raise/late_exits.h"
#include "raise/loop_guards.h"
#include "raise/polyfills.h"
#include "raise/unread_stores.h"

namespace woad::raise {
namespace {

using ir::Op;
using ir::Value;

// clang-format off
constexpr OpSet kOpsWithRules = {
    Op::kIf, Op::kSwitch, Op::kLoop, Op::kBreakIf,
    Op::kConvert, Op::kDivide, Op::kRemainder, Op::kShiftLeft, Op::kShiftRight,
    Op::kAll, Op::kAny, Op::kAbs, Op::kClamp, Op::kSmoothstep, Op::kExtractBits, Op::kInsertBits,
    Op::kTextureDimensions, Op::kTextureLoad, Op::kTextureStore, Op::kTextureSampleBias,
    Op::kTextureSampleBaseClampToEdge, Op::kWorkgroupUniformLoad,
    Op::kSubgroupShuffle, Op::kSubgroupShuffleDown, Op::kSubgroupShuffleUp, Op::kSubgroupShuffleXor};
// clang-format on
constexpr OpSet kComplements = {Op::kComplement, Op::kXor};

Value LoadBetweenBarriers(ir::Builder& b, Value pointer) {
  b.Emit(Op::kWorkgroupBarrier, ir::kVoid, {});
  const bool atomic = b.m.PointeeOf(pointer).Is(ir::TypeKind::kAtomic);
  const Value loaded = atomic ? b.Apply(Op::kAtomicLoad, {pointer}) : b.Load(pointer);
  b.Emit(Op::kWorkgroupBarrier, ir::kVoid, {});
  return loaded;
}

bool IsSignedArithmetic(const ir::Inst& inst) {
  constexpr OpSet kMayWrap = {Op::kAdd, Op::kSubtract, Op::kMultiply, Op::kNegate, Op::kAbs};
  return kMayWrap.Has(inst.op) && ir::IsSignedInteger(ir::kFixedTypes[inst.type.index].scalar);
}

// Not `unreachable`: a hostile module can lie about that.
bool JumpsAway(const ir::Module& m, ir::BlockId block) {
  const Op last = m[m[block].last].op;
  return last == Op::kBreak || last == Op::kContinue || last == Op::kReturn;
}

bool HasLocalInvocationId(const ir::Module& m) {
  for (const ir::GlobalId id : m.globals()) {
    const BuiltinValue builtin = m[id].io.builtin;
    if (builtin == BuiltinValue::kLocalInvocationId ||
        builtin == BuiltinValue::kLocalInvocationIndex)
      return true;
  }
  return false;
}

class GuardWalk {
 public:
  GuardWalk(ir::Module& m, const TargetNeeds& needs, const BoundsChecks& checks)
      : m_(m),
        needs_(needs),
        visited_ops_(kOpsWithRules | needs.polyfills | needs.integer_polyfills |
                     (needs.runs_on_gl ? kComplements : OpSet{})),
        runs_on_driver_(needs.runs_on_vulkan || needs.runs_on_gl),
        may_shift_id_(runs_on_driver_ && m.MayHold(Op::kShiftRight) && HasLocalInvocationId(m)),
        loops_(m),
        ranges_(m),
        helpers_(m),
        polyfills_(needs, helpers_),
        bounds_(m, checks, ranges_),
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
      default:
        return VisitOperation(b, value);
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
    const bool exits_late = runs_on_driver_ && late_exits_.ExitsLate(value);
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

  Value VisitOperation(ir::Builder& b, Value value) {
    const ir::Inst inst = m_[value];
    const ir::TypeId operand_type = m_[inst.arg(0)].type;
    bool expand = false;
    switch (inst.op) {
      case Op::kConvert:
        if (IsIntegerType(inst.type)) GuardConversion(b, value);
        break;
      case Op::kDivide:
      case Op::kRemainder:
        if (IsIntegerType(inst.type)) {
          return GuardDivision(b, value, ranges_, helpers_, needs_.runs_on_vulkan);
        }
        break;
      case Op::kShiftLeft:
      case Op::kShiftRight:
        if (!needs_.shifts_wrap) MaskLastOperand(b, value, ranges_, 31);
        if (may_shift_id_ && inst.Is(Op::kShiftRight)) KeepMaskOutOfShift(b, value);
        break;
      case Op::kComplement:
      case Op::kXor:
        return ComplementBySubtraction(b, value);
      case Op::kSubgroupShuffle:
      case Op::kSubgroupShuffleDown:
      case Op::kSubgroupShuffleUp:
      case Op::kSubgroupShuffleXor:
        MaskLastOperand(b, value, ranges_, 127);
        break;
      case Op::kAll:
      case Op::kAny:
        return operand_type == ir::kBool ? inst.arg(0) : value;
      case Op::kAbs:
        if (m_[inst.type].scalar == ir::Scalar::kU32) return inst.arg(0);
        break;
      case Op::kClamp:
        expand = !AreOrdered(m_, inst.arg(1), inst.arg(2), true, ranges_);
        break;
      case Op::kSmoothstep:
        expand = !AreOrdered(m_, inst.arg(0), inst.arg(1), false, ranges_);
        break;
      case Op::kExtractBits:
      case Op::kInsertBits:
        GuardBitField(b, value, ranges_);
        if (runs_on_driver_ && inst.Is(Op::kExtractBits)) {
          ShiftBeforeExtracting(b, value, ranges_.Of(inst.arg(1)).high < 32);
        }
        break;
      case Op::kTextureDimensions:
      case Op::kTextureLoad:
        if (inst.arg_count > 1) bounds_.CheckTexel(b, value);
        break;
      case Op::kTextureStore:
        return needs_.skips_stray_texel_stores ? value : bounds_.CheckTexelStore(b, value);
      case Op::kTextureSampleBias:
        GuardBias(b, value);
        break;
      case Op::kTextureSampleBaseClampToEdge:
        expand = true;
        break;
      case Op::kWorkgroupUniformLoad:
        return LoadBetweenBarriers(b, inst.arg(0));
      default:
        break;
    }
    if (!expand && !polyfills_.TargetLacks(inst.op, operand_type)) return value;
    return polyfills_.Expand(b, inst.op, inst.type, inst.args());
  }

  ir::Module& m_;
  const TargetNeeds& needs_;
  const OpSet visited_ops_;
  const bool runs_on_driver_;
  const bool may_shift_id_;
  // Whether this function does so at run time.
  bool indexes_variable_ = false;
  LoopShapes loops_;
  uint32_t loop_depth_ = 0;
  Ranges ranges_;
  HelperCache helpers_;
  Polyfills polyfills_;
  BoundsChecker bounds_;
  LateExits late_exits_;
  UnreadStores unread_stores_;
};

}  // namespace

void AddGuardsAndPolyfills(ir::Module& m, const TargetNeeds& needs, const BoundsChecks& checks) {
  GuardWalk(m, needs, checks).Run();
}

}  // namespace woad::raise
