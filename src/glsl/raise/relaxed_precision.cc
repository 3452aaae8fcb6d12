#include "glsl/raise/relaxed_precision.h"

#include <algorithm>

#include "glsl/version.h"
#include "ir/walk.h"

namespace woad::glsl {

using namespace ir;

namespace {

class Widener {
 public:
  explicit Widener(Module& m) : m_(m), may_be_mediump_(m.arena.Array<bool>(m.value_bound())) {
    for (const Value value : m.values())
      may_be_mediump_[value.index] = m[value].HasFlag(kRelaxedPrecision);
    for (const GlobalId id : m.globals())
      may_be_mediump_[m[id].value.index] |= m[id].io.relaxed_precision;
  }

  void Visit(Builder& b, Value value) {
    const Inst& inst = m_[value];
    bool& inherits = may_be_mediump_[value.index];
    // A relaxed result asks nothing of its operands.
    if (inherits) return;
    if (inst.Is(Op::kCall)) {
      inherits = (m_[inst.callee()].flags & kRelaxedPrecision) != 0;
    } else if (inst.Is(Op::kLoad) || inst.Is(Op::kAccess) || inst.Is(Op::kSwizzle)) {
      inherits = MayBeMediump(inst.arg(0));
    } else if (inst.arg_count != 0 && m_.TypeOf(inst.arg(0)).IsHandle()) {
      // A texel has its texture's precision.
      inherits = MayBeMediump(inst.arg(0)) && m_[inst.type].scalar == Scalar::kF32;
    } else if (Computes(inst) && !HasHighpOperand(inst)) {
      for (Value& arg : inst.args()) {
        if (MayBeMediump(arg) && !m_.TypeOf(arg).Is(TypeKind::kPointer)) arg = b.Let({}, arg);
      }
    }
  }

 private:
  // Other instructions assign their operand to a declaration, which has its own precision.
  static bool Computes(const Inst& inst) {
    return inst.type != kVoid && !inst.Is(Op::kLet) && !inst.Is(Op::kVar);
  }

  bool MayBeMediump(Value value) const { return may_be_mediump_[value.index]; }

  // One `highp` operand makes an operator `highp`. A function may ignore the precision of some
  // operands.
  bool HasHighpOperand(const Inst& inst) const {
    return IsBinaryOperator(inst.op) && std::ranges::any_of(inst.args(), [&](Value arg) {
             const Op op = m_[arg].op;
             return (op == Op::kLoad || op == Op::kLet || op == Op::kParam) && !MayBeMediump(arg);
           });
  }

  Module& m_;
  // By value: it is relaxed, or inherits a precision that may be `mediump`.
  std::span<bool> may_be_mediump_;
};

}  // namespace

void RaiseRelaxedPrecision(raise::Context& context) {
  if (!context.m.may_be_relaxed || !VersionOf(context.options).has_precision) return;
  Widener widener(context.m);
  Rewrite(context.m, [&](Builder& b, Value value) {
    widener.Visit(b, value);
    return value;
  });
}

}  // namespace woad::glsl
