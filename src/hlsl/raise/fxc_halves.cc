#include "hlsl/raise/fxc_halves.h"

#include <array>

#include "ir/formula.h"
#include "raise/entry_point.h"
#include "raise/parts.h"
#include "raise/scalar_retyping.h"
#include "raise/word_buffers.h"

namespace woad::hlsl {

using namespace ir;

namespace {

// Given values of f16, these give one.
constexpr OpSet kExact = {Op::kSwizzle,  Op::kConstruct, Op::kSelect,    Op::kNegate,    Op::kAbs,
                          Op::kMin,      Op::kMax,       Op::kMinNumber, Op::kMaxNumber, Op::kClamp,
                          Op::kSaturate, Op::kSign,      Op::kStep,      Op::kTranspose, Op::kFloor,
                          Op::kCeil,     Op::kTrunc,     Op::kRound};

constexpr TypeId kTwoFloats = VectorOf(Scalar::kF32, 2);

Value Round(Builder& b, Value value) {
  const TypeId type = b.m[value].type;
  if (!b.m[type].Is(TypeKind::kMatrix)) return b.Apply(Op::kQuantizeToF16, {value});
  return raise::BuildFromParts(b, type, {},
                               [&](Value i, TypeId) { return Round(b, b.Access(value, i)); });
}

// Of each component, `convert(component)`.
template <typename Convert>
Value MapLanes(Term x, TypeId result, Convert convert) {
  if (x.width() == 1) return convert(x);
  std::array<Value, 4> lanes;
  for (uint32_t i = 0; i < x.width(); ++i) lanes[i] = convert(x[i]);
  return x.builder().Construct(result, std::span(lanes).first(x.width()));
}

class Halves final : public raise::ScalarRetyping {
 public:
  explicit Halves(raise::Context& context) : ScalarRetyping(context, false) {}

 private:
  TypeId NewLeafType(TypeId type) override {
    const bool is_half = m_[type].scalar == Scalar::kF16 && m_[type].IsNumeric();
    return is_half ? WithScalar(type, Scalar::kF32) : type;
  }

  Value Compute(Builder& b, Value value, OldTypes old) override {
    const Inst inst = m_[value];
    if (inst.Is(Op::kBitcast)) return Bitcast({b, inst.arg(0)}, old);
    if (m_[inst.type].Is(TypeKind::kStruct)) {
      // frexp or modf, which are exact, but whose result must be their own struct.
      const Term parts(b, b.Apply(inst.op, Values(inst.args())));
      const Value first = parts[0];
      return b.Construct(inst.type, {first, parts[1]});
    }
    const bool is_same = inst.Is(Op::kConvert) && m_[inst.arg(0)].type == inst.type;
    if (m_[old.result].scalar != Scalar::kF16) return is_same ? inst.arg(0) : value;
    return kExact.Has(inst.op) ? value : Round(b, is_same ? inst.arg(0) : b.Clone(value));
  }

  // Goes by way of u16.
  Value Bitcast(Term x, OldTypes old) {
    Builder& b = x.builder();
    if (m_[old.operand].scalar == Scalar::kF16) {
      const Value bits = MapLanes(x, WithScalar(x.type(), Scalar::kU16), [&](Term lane) {
        const Value pair = b.Construct(kTwoFloats, {lane, m_.F32(0)});
        return b.Convert(b.Apply(Op::kPack2x16Float, {pair}), Scalar::kU16);
      });
      return b.Bitcast(bits, old.result);
    }
    const Term bits = x.With(b.Bitcast(x, WithScalar(old.result, Scalar::kU16)));
    return MapLanes(bits, NewType(old.result), [&](Term lane) {
      return b.Access(b.Apply(Op::kUnpack2x16Float, {lane.To(Scalar::kU32)}), 0U);
    });
  }
};

}  // namespace

void WidenHalves(raise::Context& context) {
  const Module& m = context.m;
  raise::UseWordBuffers(context, {Scalar::kF16});
  if (context.failed()) return;
  const Function& function = m[raise::EntryPointOf(m)];
  if (function.modes.Has(ExecutionMode::kRoundToEven16)) {
    return context.diagnostics.Error(function.source, "FXC rounds f16 toward zero, but '",
                                     function.name, "' has the mode round_to_even_16: use ",
                                     "--format hlsl --hlsl-shader-model 6.2");
  }
  Halves(context).Run();
}

}  // namespace woad::hlsl
