#include "hlsl/raise/control_hints.h"

#include <cstdlib>

#include "hlsl/target.h"
#include "ir/usage.h"
#include "raise/loop_shapes.h"
#include "raise/scan.h"

namespace woad::hlsl {

using namespace ir;

namespace {

constexpr int64_t kMostUnrolledIterations = 256;

// What a block holds, with the functions that it calls.
enum Contents : uint8_t {
  kDerivative = 1 << 0,
  kLoop = 1 << 1,
  // Something that must not run on the side of an `if` that is not taken.
  kEffect = 1 << 2,
};

bool HasEffect(const Module& m, const Inst& inst) {
  if (inst.Is(Op::kStore)) {
    const AddressSpace space = m.TypeOf(inst.arg(0)).space;
    return space != AddressSpace::kFunction && space != AddressSpace::kPrivate;
  }
  if (inst.Is(Op::kIf)) return inst.HasFlag(kDontFlatten);
  return Has(inst.op, kWrites) && !inst.Is(Op::kYield);
}

class HintChecker {
 public:
  HintChecker(Module& m, bool fxc)
      : m_(m), fxc_(fxc), shapes_(m), contents_(m.arena.Array<uint8_t>(m.functions().bound)) {}

  void Run() {
    for (const FunctionId id : CalleesFirst(m_, m_.arena)) {
      contents_[id.index] = Visit(m_[id].body, false);
    }
  }

 private:
  uint8_t Visit(BlockId block, bool in_loop) {
    uint8_t contents = 0;
    for (const Value value : m_.Instructions(block)) {
      Inst& inst = m_[value];
      const bool is_loop = inst.Is(Op::kLoop);
      if (!in_loop && is_loop) shapes_.ScanLoop(value, block);
      if (!in_loop && (inst.Is(Op::kVar) || inst.Is(Op::kStore) || inst.Is(Op::kCall))) {
        shapes_.NoteWrites(value, block);
      }
      uint8_t inner = inst.Is(Op::kCall) ? contents_[inst.callee().index] : 0;
      for (uint32_t i = 0; i < inst.block_count; ++i) {
        inner |= Visit(inst.block(i), in_loop || is_loop);
      }
      if (is_loop) CheckLoop(value, inner);
      if (inst.Is(Op::kIf) && fxc_) CheckBranch(inst, inner);
      contents |= inner | (is_loop ? kLoop : 0) | (HasEffect(m_, inst) ? kEffect : 0) |
                  (Has(inst.op, kIsDerivative) ? kDerivative : 0);
    }
    return contents;
  }

  void CheckLoop(Value loop, uint8_t contents) {
    Inst& inst = m_[loop];
    if (inst.HasFlag(kFlatten) && (contents & kLoop) == 0 && RunsFewTimes(loop)) return;
    inst.flags &= ~kFlatten;
    if (fxc_ && (contents & kDerivative) != 0) inst.flags |= kDontFlatten;
  }

  static void CheckBranch(Inst& inst, uint8_t contents) {
    if ((contents & kEffect) != 0) inst.flags &= ~kFlatten;
    if ((contents & kDerivative) != 0) inst.flags &= ~kDontFlatten;
  }

  bool RunsFewTimes(Value loop) const {
    const raise::LoopShape& shape = shapes_[loop];
    if (!m_[loop].HasFlag(kUnguarded) || !shape.counter || !shape.start) return false;
    if (shape.step_op != Op::kAdd && shape.step_op != Op::kSubtract) return false;
    for (const Value value : {shape.start, shape.stays.right, shape.step}) {
      if (!m_[value].Is(Op::kConstant) || IsFloat(m_.TypeOf(value).scalar)) return false;
    }
    const int64_t distance = m_[shape.stays.right].number().i() - m_[shape.start].number().i();
    return std::abs(distance) < kMostUnrolledIterations * std::abs(m_[shape.step].number().i());
  }

  Module& m_;
  const bool fxc_;
  raise::LoopShapes shapes_;
  // By function.
  std::span<uint8_t> contents_;
};

}  // namespace

void RaiseControlHints(raise::Context& context) {
  Module& m = context.m;
  const bool fxc = Target(context.options).fxc;
  const auto holds = [&](Op op, uint16_t flags) {
    return raise::AnyInstruction(m, op, [&](const Inst& inst) { return inst.HasFlag(flags); });
  };
  const bool fxc_may_refuse = fxc && ((m.MayHold(Op::kLoop) && m.MayHoldAny(kIsDerivative)) ||
                                      holds(Op::kIf, kFlatten | kDontFlatten));
  if (!fxc_may_refuse && !holds(Op::kLoop, kFlatten)) return;
  HintChecker(m, fxc).Run();
  context.Finished("control hints");
}

}  // namespace woad::hlsl
