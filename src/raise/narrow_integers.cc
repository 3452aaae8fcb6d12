#include "raise/narrow_integers.h"

#include <array>
#include <utility>

#include "ir/formula.h"
#include "ir/walk.h"
#include "raise/parts.h"
#include "raise/scalar_retyping.h"
#include "raise/word_array.h"
#include "raise/word_buffers.h"

namespace woad::raise {

using namespace ir;

namespace {

// Given extended operands, these give an extended result.
constexpr OpSet kStaysInRange = {Op::kSwizzle, Op::kConstruct, Op::kAnd,        Op::kOr,
                                 Op::kXor,     Op::kRemainder, Op::kShiftRight, Op::kSelect,
                                 Op::kMin,     Op::kMax,       Op::kClamp,      Op::kSign};

Scalar Widened(Scalar narrow) { return IsSignedInteger(narrow) ? Scalar::kI32 : Scalar::kU32; }

uint32_t BitsOf(Scalar scalar) { return InfoOf(scalar).bits; }

// From the low bits of `x`, which has the widened type.
Term Extend(Term x, Scalar narrow) {
  Module& m = x.builder().m;
  if (!IsSignedInteger(narrow)) return x & ((1U << BitsOf(narrow)) - 1);
  return x.Apply(Op::kExtractBits, m.U32(0), m.U32(BitsOf(narrow)));
}

class Widening final : public ScalarRetyping {
 public:
  Widening(Context& context, ScalarSet scalars)
      : ScalarRetyping(context, false), scalars_(scalars) {}

 private:
  TypeId NewLeafType(TypeId type) override {
    const Scalar scalar = m_[type].scalar;
    return scalars_.Has(scalar) ? WithScalar(type, Widened(scalar)) : type;
  }

  Value Compute(Builder& b, Value value, OldTypes old) override {
    const Inst inst = m_[value];
    const Scalar narrow = m_[old.result].scalar;
    if (inst.Is(Op::kBitcast)) return Bitcast({b, inst.arg(0)}, m_[old.operand], m_[old.result]);
    if (inst.Is(Op::kConvert)) return Convert({b, inst.arg(0)}, m_[old.operand].scalar, narrow);
    if (!scalars_.Has(narrow)) return value;
    if (inst.Is(Op::kShiftLeft) || inst.Is(Op::kShiftRight))
      inst.arg(1) = Term(b, inst.arg(1)) & (BitsOf(narrow) - 1);
    if (kStaysInRange.Has(inst.op)) return value;
    const Term result(b, b.Clone(value));
    // Their first invocation gets the limit of the wider type.
    if (inst.Is(Op::kSubgroupExclusiveMin) || inst.Is(Op::kSubgroupExclusiveMax))
      return Saturate(result, Scalar::kF32, narrow);
    return Extend(result, narrow);
  }

  static Term Saturate(Term x, Scalar from, Scalar narrow) {
    const auto [least, most] = SharedRange(from, narrow);
    return Clamp(x, least, most);
  }

  Value Convert(Term x, Scalar from, Scalar to) const {
    if (!scalars_.Has(to)) return x.To(to);
    const Term wide = x.To(Widened(to));
    if (IsFloat(from)) return Saturate(wide, from, to);
    const bool fits = from == Scalar::kBool || (BitsOf(from) < BitsOf(to) &&
                                                (IsSignedInteger(to) || !IsSignedInteger(from)));
    return fits ? wide : Extend(wide, to);
  }

  // Goes through u32 words, with the first component in the low bits.
  Value Bitcast(Term x, Type from, Type to) {
    Builder& b = x.builder();
    if (from.width == to.width && IsInteger(from.scalar) && IsInteger(to.scalar))
      return Convert(x, from.scalar, to.scalar);
    const uint32_t word_count = (from.size + 3) / 4;
    const Term words = x.With(ToWords(x, from, VectorOf(Scalar::kU32, word_count)));
    const uint32_t bits = BitsOf(to.scalar);
    if (bits >= 32) return b.Bitcast(words, VectorOf(to.scalar, to.width));
    std::array<Value, 4> lanes;
    for (uint32_t i = 0; i < to.width; ++i) {
      Term lane = word_count == 1 ? words : words[i * bits / 32];
      if (i * bits % 32 != 0) lane = lane >> i * bits % 32;
      lanes[i] = IsFloat(to.scalar) ? HalfFromBits(lane) : Convert(lane, Scalar::kU32, to.scalar);
    }
    return Join(b, NewLeafType(VectorOf(to.scalar, to.width)), lanes);
  }

  static Value ToWords(Term x, Type from, TypeId words_type) {
    const uint32_t bits = BitsOf(from.scalar);
    if (bits >= 32) return x.builder().Bitcast(x, words_type);
    std::array<Value, 4> words;
    for (uint32_t i = 0; i < from.width; ++i) {
      Term lane = NarrowBits(from.width == 1 ? x : x[i], from.scalar);
      Value& word = words[i * bits / 32];
      if (word) lane = (lane << i * bits % 32) | word;
      word = lane;
    }
    return Join(x.builder(), words_type, words);
  }

  static Value Join(Builder& b, TypeId type, std::span<const Value> lanes) {
    return b.m[type].width == 1 ? lanes[0] : b.Construct(type, lanes.first(b.m[type].width));
  }

  ScalarSet scalars_;
};

// A vertex attribute may have more bits than the input that reads it.
void TruncateAttributes(Module& m, Function& function, ScalarSet scalars) {
  for (Value& param : function.params) {
    const Type type = m.TypeOf(param);
    if (!scalars.Has(type.scalar)) continue;
    const Value wide = m.MakeParam(m.NameOf(param), VectorOf(Widened(type.scalar), type.width));
    Builder b(m);
    b.PrependTo(function.body);
    m.Replace(std::exchange(param, wide), b.Convert(wide, type.scalar));
  }
}

}  // namespace

void WidenNarrowIntegers(Context& context, ScalarSet scalars) {
  Module& m = context.m;
  if (!MayHoldScalars(m, scalars)) return;
  UseWordBuffers(context, scalars);
  if (context.failed()) return;
  for (const FunctionId id : m.functions()) {
    if (m[id].stage == Stage::kVertex) TruncateAttributes(m, m[id], scalars);
  }
  Widening(context, scalars).Run();
}

}  // namespace woad::raise
