#include "hlsl/raise/bitcasts.h"

#include <array>

#include "hlsl/intrinsics.h"
#include "raise/parts.h"
#include "raise/reinterpret.h"

namespace woad::hlsl {

using namespace ir;

namespace {

constexpr TypeId kWordPair = VectorOf(Scalar::kU32, 2);

// `x` has components of 16 or 32 bits.
Term ToWords(Term x) {
  Builder& b = x.builder();
  const Scalar scalar = b.m[x.type()].scalar;
  if (ByteWidth(scalar) == 4) return x.With(raise::Reinterpret(b, x, Scalar::kU32));
  if (scalar != Scalar::kF16) return JoinHalves(x.To(Scalar::kU16).To(Scalar::kU32));
  const TypeId halves = WithScalar(x.type(), Scalar::kU32);
  return JoinHalves(x.With(b.Intrinsic(Intrinsic::kAsUint16, halves, {x})));
}

Value FromWords(Term words, TypeId to) {
  Builder& b = words.builder();
  const Scalar scalar = b.m[to].scalar;
  if (ByteWidth(scalar) == 4) return b.Bitcast(words, to);
  const Term halves = SplitHalves(words);
  return scalar == Scalar::kF16 ? b.Intrinsic(Intrinsic::kAsFloat16, to, {halves})
                                : static_cast<Value>(halves.To(scalar));
}

FunctionId MakeSplitDouble(Module& m) {
  raise::HelperFunction f(m, "words_of_double", kWordPair);
  const Term x = f.Param("x", ScalarOf(Scalar::kF64));
  const Value low = raise::UninitializedVar(f.b, "low", kU32);
  const Value high = raise::UninitializedVar(f.b, "high", kU32);
  f.b.Intrinsic(Intrinsic::kSplitDouble, kVoid, {x, low, high}, kWrites);
  f.b.Return(f.b.Construct(kWordPair, {f.b.Load(low), f.b.Load(high)}));
  return f.id;
}

// The low and the high word of a 64-bit scalar.
std::array<Value, 2> Split(Term x, raise::HelperCache& helpers) {
  Builder& b = x.builder();
  if (!IsFloat(b.m[x.type()].scalar)) return {x.To(Scalar::kU32), (x >> 32).To(Scalar::kU32)};
  const auto make = [&] { return MakeSplitDouble(b.m); };
  const Term pair = x.With(b.Call(helpers.Get(Op::kBitcast, x.type(), make), {x}));
  return {pair[0], pair[1]};
}

Value Join(Term low, Term high, Scalar scalar) {
  Builder& b = low.builder();
  if (IsFloat(scalar)) return b.Intrinsic(Intrinsic::kAsDouble, ScalarOf(scalar), {low, high});
  const Term wide_low = low.To(Scalar::kU64);
  return (wide_low | high.To(Scalar::kU64) << 32).To(scalar);
}

}  // namespace

Term JoinHalves(Term halves) {
  const bool one_word = halves.width() == 2;
  const Term low = one_word ? halves[0] : halves.Swizzle({0, 2});
  const Term high = one_word ? halves[1] : halves.Swizzle({1, 3});
  return low | high << 16;
}

Term SplitHalves(Term words) {
  Module& m = words.builder().m;
  const std::array<Value, 4> counts = {m.U32(0), m.U32(16), m.U32(0), m.U32(16)};
  const Term twice = words.width() == 1 ? words.Splat(2) : words.Swizzle({0, 0, 1, 1});
  return twice >> m.Composite(twice.type(), std::span(counts).first(twice.width()));
}

bool IsPlainBitcast(const Type& from, const Type& to) {
  return from.width == to.width && from.scalar != Scalar::kF64 && to.scalar != Scalar::kF64;
}

Value BitcastThroughWords(Term x, TypeId to, raise::HelperCache& helpers) {
  Builder& b = x.builder();
  const Type from = b.m[x.type()];
  const Type result = b.m[to];
  const bool from_wide = ByteWidth(from.scalar) == 8;
  const bool to_wide = ByteWidth(result.scalar) == 8;
  if (!from_wide && !to_wide) return FromWords(ToWords(x), to);

  const Term whole = from_wide ? x : ToWords(x);
  const uint32_t pairs = from.size / 8;
  std::array<Value, 4> parts;
  for (uint32_t i = 0; i < pairs; ++i) {
    const auto [low, high] = from_wide ? Split(pairs == 1 ? whole : whole[i], helpers)
                                       : std::array<Value, 2>{whole[2 * i], whole[2 * i + 1]};
    parts[i] = to_wide ? Join(x.With(low), x.With(high), result.scalar)
                       : b.Construct(kWordPair, {low, high});
  }
  const TypeId joined = to_wide ? to : VectorOf(Scalar::kU32, 2 * pairs);
  const Value all = pairs == 1 ? parts[0] : b.Construct(joined, std::span(parts).first(pairs));
  return to_wide ? all : FromWords(x.With(all), to);
}

}  // namespace woad::hlsl
