#include "raise/float_atomics.h"

#include "ir/formula.h"
#include "raise/scalar_retyping.h"

namespace woad::raise {

using namespace ir;

namespace {

// A helper invocation's exchange may never succeed, so a fragment shader gives up after this many.
constexpr uint32_t kMostTries = 1U << 20;

bool HasFragmentStage(const Module& m) {
  bool found = false;
  for (const FunctionId id : m.functions()) found |= m[id].stage == Stage::kFragment;
  return found;
}

class FloatAtomics final : public ScalarRetyping {
 public:
  explicit FloatAtomics(Context& context) : ScalarRetyping(context, true) {}

 private:
  TypeId NewLeafType(TypeId type) override {
    return m_[type].Has(kHasFloatAtomic) && m_[type].element == kF32 ? m_.types.Atomic(kU32) : type;
  }

  Value Compute(Builder& b, Value value, OldTypes /*old*/) override {
    const Inst inst = m_[value];
    const Value pointer = inst.arg(0);
    switch (inst.op) {
      case Op::kAtomicFloatLoad:
        return b.Bitcast(b.Apply(Op::kAtomicLoad, {pointer}), kF32);
      case Op::kAtomicFloatStore:
        b.Apply(Op::kAtomicStore, {pointer, b.Bitcast(inst.arg(1), kU32)});
        return {};
      case Op::kAtomicFloatExchange:
        return b.Bitcast(b.Apply(Op::kAtomicExchange, {pointer, b.Bitcast(inst.arg(1), kU32)}),
                         kF32);
      case Op::kAtomicFloatAdd:
        return UpdateWord(b, Op::kAdd, pointer, inst.arg(1));
      default:
        return UpdateWord(b, inst.Is(Op::kAtomicFloatMin) ? Op::kMinNumber : Op::kMaxNumber,
                          pointer, inst.arg(1));
    }
  }
};

}  // namespace

Value UpdateWord(Builder& b, Op op, Value pointer, Value operand) {
  Module& m = b.m;
  const TypeId type = m[operand].type;
  const Value seen = b.Var("seen", kU32, b.Apply(Op::kAtomicLoad, {pointer}));
  const auto attempt = [&] {
    const Value old = b.Load(seen);
    const Value bits = b.Bitcast(b.Apply(op, {b.Bitcast(old, type), operand}), kU32);
    const Term result(b, b.Apply(Op::kAtomicCompareExchangeWeak, {pointer, old, bits}));
    b.IfThen(result[1], [&] { b.Break(); });
    b.Store(seen, result[0]);
  };
  if (HasFragmentStage(m)) {
    const Value first = m.U32(0);
    const Value step = m.U32(1);
    b.CountedLoop("tries", first, m.U32(kMostTries), step, [&](Value /*tries*/) { attempt(); });
  } else {
    const Value loop = b.Loop();
    // It goes round again only if another invocation has made progress.
    m[loop].flags |= kUnguarded;
    b.In(m[loop].body(), attempt);
  }
  return b.Bitcast(b.Load(seen), type);
}

void RaiseFloatAtomics(Context& context) {
  const Module& m = context.m;
  bool any = false;
  for (const GlobalId id : m.globals()) any |= m.PointeeOf(m[id].value).Has(kHasFloatAtomic);
  if (!any) return;
  FloatAtomics(context).Run();
  for (const GlobalId id : m.globals()) {
    if (!m.PointeeOf(m[id].value).Has(kHasFloatAtomic)) continue;
    context.diagnostics.Error(m[m[id].value].source, "'", m[id].name,
                              "' holds atomic floats of 16 or 64 bits, and this target has atomics "
                              "only of 32; use f32");
  }
}

}  // namespace woad::raise
