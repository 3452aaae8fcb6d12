#include "raise/double_polyfills.h"

#include <algorithm>
#include <array>

#include "ir/overloads.h"
#include "ir/walk.h"
#include "raise/polyfills.h"

namespace woad::raise {
namespace {

using namespace ir;

// The fields of an f64's high word.
constexpr uint32_t kSignBit = 0x80000000;
constexpr uint32_t kExponentBits = 0x7FF00000;
constexpr uint32_t kHighFractionWidth = 20;
constexpr int kFractionWidth = 52;
constexpr int kBias = 1023;

constexpr TypeId kTwoWords = VectorOf(Scalar::kU32, 2);

// Each is a u32 scalar or vector.
struct Words {
  Term low;
  Term high;
};

Value VectorFrom(Builder& b, Scalar scalar, std::span<const Value> lanes) {
  const auto width = static_cast<uint32_t>(lanes.size());
  return width == 1 ? lanes[0] : b.Construct(VectorOf(scalar, width), lanes);
}

Term Component(Term x, uint32_t i) { return x.width() == 1 ? x : x[i]; }

Words Split(Term x) {
  Builder& b = x.builder();
  std::array<Value, 4> low;
  std::array<Value, 4> high;
  for (uint32_t i = 0; i < x.width(); ++i) {
    const Term both = x.With(b.Bitcast(Component(x, i), kTwoWords));
    low[i] = both[0];
    high[i] = both[1];
  }
  return {x.With(VectorFrom(b, Scalar::kU32, std::span(low).first(x.width()))),
          x.With(VectorFrom(b, Scalar::kU32, std::span(high).first(x.width())))};
}

Term Join(const Words& words) {
  Builder& b = words.low.builder();
  std::array<Value, 4> lanes;
  for (uint32_t i = 0; i < words.low.width(); ++i) {
    const Value both = b.Construct(kTwoWords, {Component(words.low, i), Component(words.high, i)});
    lanes[i] = b.Bitcast(both, ScalarOf(Scalar::kF64));
  }
  return words.low.With(VectorFrom(b, Scalar::kF64, std::span(lanes).first(words.low.width())));
}

Term ExponentOf(const Words& words) {
  return ((words.high & kExponentBits) >> kHighFractionWidth).To(Scalar::kI32) - kBias;
}

// The call that a formula stands for.
struct Call {
  Term operator[](size_t index) const { return {b, args[index]}; }
  // Another function of this file.
  Term Use(Op op, Values operands) const {
    std::array<TypeId, 3> types;
    for (size_t i = 0; i < operands.size(); ++i) types[i] = b.m[operands[i]].type;
    Match match;
    Resolve(b.m.types, op, std::span(types).first(operands.size()), false, match);
    return {b, ExpandDoubleFunction(b, op, match.ResultType(b.m.types), operands, helpers)};
  }

  Builder& b;
  HelperCache& helpers;
  TypeId result;
  std::span<const Value> args;
};

// By bits.

template <Op kComparison>
Term CompareWithInfinity(const Call& c) {
  const Words words = Split(c[0]);
  const Term magnitude = words.high & INT32_MAX;
  return (magnitude | Min(words.low, 1)).Apply(kComparison, kExponentBits);
}

Term Trunc(const Call& c) {
  const Words words = Split(c[0]);
  const Term exponent = ExponentOf(words);
  const Term dropped = (kFractionWidth - Clamp(exponent, 0, kFractionWidth)).To(Scalar::kU32);
  const Term mask = dropped.Literal(UINT32_MAX) << (dropped & 31);
  const Term reaches_high = dropped >= 32;
  const Term low = Select(words.low & mask, 0, reaches_high);
  const Term high = Select(words.high, words.high & mask, reaches_high);
  const Term sign = words.high & kSignBit;
  return Join({low, Select(high, sign, exponent < 0)});
}

Term Frexp(const Call& c) {
  constexpr int kSubnormalShift = 64;
  const Term is_small = c[0].Apply(Op::kAbs) < 1;
  const Words words = Split(Select(c[0], c[0] * 0x1p64, is_small));
  const Term shifted = ExponentOf(words) + 1;
  const Term exponent = Select(shifted, shifted - kSubnormalShift, is_small);
  const Term fraction =
      Join({words.low, (words.high & ~kExponentBits) | (kBias - 1) << kHighFractionWidth});
  const Term is_zero = c[0] == 0;
  return fraction.With(
      c.b.Construct(c.result, {Select(fraction, c[0], is_zero), Select(exponent, 0, is_zero)}));
}

// In three steps, since no one power of two spans every result. Only the last can round.
Term Ldexp(const Call& c) {
  constexpr int kLongestStep = kBias - 1;
  const auto power = [](Term exponent) {
    const Term high = (exponent + kBias).To(Scalar::kU32) << kHighFractionWidth;
    return Join({high.Literal(0), high});
  };
  const Term last = Clamp(c[1], -kLongestStep, kLongestStep);
  const Term rest = c[1] - last;
  const Term middle = Clamp(rest, -kLongestStep, kLongestStep);
  const Term once = c[0] * power(Clamp(rest - middle, -kLongestStep, kLongestStep));
  const Term twice = once * power(middle);
  return twice * power(last);
}

// By arithmetic.

Term Sign(const Call& c) {
  const Term unless_negative = Select(c[0].Literal(0), 1, c[0] > 0);
  return Select(unless_negative, -1, c[0] < 0);
}

Term Floor(const Call& c) {
  const Term whole = c.Use(Op::kTrunc, {c[0]});
  const Term lower = whole - 1;
  return Select(whole, lower, c[0] < whole);
}

Term Ceil(const Call& c) { return -c.Use(Op::kFloor, {-c[0]}); }
Term Fract(const Call& c) { return c[0] - c.Use(Op::kFloor, {c[0]}); }
Term Mod(const Call& c) { return c[0] - c[1] * c.Use(Op::kFloor, {c[0] / c[1]}); }
Term Remainder(const Call& c) { return c[0] - c[1] * c.Use(Op::kTrunc, {c[0] / c[1]}); }

Term Modf(const Call& c) {
  const Term whole = c.Use(Op::kTrunc, {c[0]});
  return whole.With(c.b.Construct(c.result, {c[0] - whole, whole}));
}

// Ties go to the even neighbour.
Term Round(const Call& c) {
  const Term whole = c.Use(Op::kTrunc, {c[0]});
  const Term distance = (c[0] - whole).Apply(Op::kAbs);
  const Term is_odd = c.Use(Op::kTrunc, {whole * 0.5}) * 2 != whole;
  const Term breaks_tie = (distance == 0.5) & is_odd;
  const Term further = whole + Sign(c);
  return Select(whole, further, (distance > 0.5) | breaks_tie);
}

// Newton's method on the fraction, from the f32 root. Each step doubles the bits that are right.
Term Sqrt(const Call& c) {
  const Term parts = c.Use(Op::kFrexp, {c[0]});
  const Term exponent = parts[1];
  const Term odd = (exponent & 1).To(Scalar::kF64) + 1;
  const Term fraction = parts[0] * odd;
  Term root = fraction.To(Scalar::kF32).Apply(Op::kSqrt).To(Scalar::kF64);
  for (int step = 0; step < 2; ++step) root = (root + fraction / root) * 0.5;
  const Term scaled = c.Use(Op::kLdexp, {root, exponent >> 1U});
  const Term is_positive = c[0] > 0;
  const Term is_ordinary = is_positive & (c[0] <= LargestOf(Scalar::kF64));
  return Select(c[0].To(Scalar::kF32).Apply(Op::kSqrt).To(Scalar::kF64), scaled, is_ordinary);
}

Term InverseSqrt(const Call& c) { return 1 / c.Use(Op::kSqrt, {c[0]}); }
Term Step(const Call& c) { return Select(c[0].Literal(0), 1, c[0] <= c[1]); }

Term Mix(const Call& c) {
  const Term second = c[1] * c[2];
  return c[0] * (1 - c[2]) + second;
}

// Geometry.

Term Length(const Call& c) {
  return c[0].width() == 1 ? c[0].Apply(Op::kAbs)
                           : c.Use(Op::kSqrt, {c.Use(Op::kDot, {c[0], c[0]})});
}
Term Distance(const Call& c) { return c.Use(Op::kLength, {c[0] - c[1]}); }
Term Normalize(const Call& c) { return c[0] / c.Use(Op::kLength, {c[0]}); }
Term Reflect(const Call& c) { return c[0] - c[1] * (2 * c.Use(Op::kDot, {c[1], c[0]})); }

Term Cross(const Call& c) {
  const auto product = [](Term a, Term b) {
    const Term turned = a.Swizzle({1, 2, 0});
    return turned * b.Swizzle({2, 0, 1});
  };
  const Term first = product(c[0], c[1]);
  return first - product(c[1], c[0]);
}

Term FaceForward(const Call& c) {
  const Term faces = c.Use(Op::kDot, {c[1], c[2]}) < 0;
  return Select(-c[0], c[0], faces);
}

Term Refract(const Call& c) {
  const Term cosine = c.Use(Op::kDot, {c[1], c[0]});
  const Term sine_squared = 1 - cosine * cosine;
  const Term k = 1 - c[2] * c[2] * sine_squared;
  const Term root = c.Use(Op::kSqrt, {k});
  const Term along = c[0] * c[2];
  const Term refracted = along - c[1] * (c[2] * cosine + root);
  return Select(refracted, 0, k < 0);
}

// Of the columns from `column` on, in the rows that the bit set `rows` selects.
Term Minor(Term matrix, uint32_t column, uint32_t rows) {
  Value sum;
  for (uint32_t row = 0, terms = 0; row < matrix.width(); ++row) {
    if ((rows >> row & 1) == 0) continue;
    const Term entry = matrix[column][row];
    if (column + 1 == matrix.width()) return entry;
    const Term term = entry * Minor(matrix, column + 1, rows & ~(1U << row));
    sum = !sum ? term : matrix.With(sum).Apply(terms % 2 == 0 ? Op::kAdd : Op::kSubtract, term);
    ++terms;
  }
  return matrix.With(sum);
}

Term Determinant(const Call& c) { return Minor(c[0], 0, (1U << c[0].width()) - 1); }

struct Polyfill {
  Op op;
  // Null if the formula of raise/polyfills.h serves.
  Term (*formula)(const Call&) = nullptr;
  // Long formulas go in a function of this name, and the rest inline.
  std::string_view helper = {};
};

constexpr Polyfill kPolyfills[] = {
    {Op::kIsNan, CompareWithInfinity<Op::kGreater>},
    {Op::kIsInf, CompareWithInfinity<Op::kEqual>},
    {Op::kTrunc, Trunc, "trunc_double"},
    {Op::kFrexp, Frexp, "split_exponent"},
    {Op::kLdexp, Ldexp, "scale_by_exponent"},
    {Op::kSign, Sign},
    {Op::kFloor, Floor, "floor_double"},
    {Op::kCeil, Ceil},
    {Op::kFract, Fract},
    {Op::kMod, Mod},
    {Op::kRemainder, Remainder},
    {Op::kModf, Modf},
    {Op::kRound, Round, "round_double"},
    {Op::kSqrt, Sqrt, "sqrt_double"},
    {Op::kInverseSqrt, InverseSqrt},
    {Op::kStep, Step},
    {Op::kMix, Mix},
    {Op::kLength, Length},
    {Op::kDistance, Distance},
    {Op::kNormalize, Normalize},
    {Op::kReflect, Reflect},
    {Op::kCross, Cross},
    {Op::kFaceForward, FaceForward},
    {Op::kRefract, Refract, "refract_double"},
    {Op::kDeterminant, Determinant, "determinant_double"},
    {Op::kDot},
    {Op::kSaturate},
    {Op::kSmoothstep},
    {Op::kMinNumber},
    {Op::kMaxNumber},
};

constexpr OpSet kDoubleFunctions =
    OpSet::Where([](Op op) { return std::ranges::count(kPolyfills, op, &Polyfill::op) != 0; });

}  // namespace

Value ExpandDoubleFunction(Builder& b, Op op, TypeId result, std::span<const Value> args,
                           HelperCache& helpers) {
  const Polyfill& polyfill = *std::ranges::find(kPolyfills, op, &Polyfill::op);
  if (polyfill.formula == nullptr) {
    const TargetNeeds needs{.polyfills = kDoubleFunctions};
    return Polyfills(needs, helpers).Expand(b, op, result, args);
  }
  if (polyfill.helper.empty()) return polyfill.formula({b, helpers, result, args});
  return CallPolyfill(b, helpers, op, polyfill.helper, result, args,
                      [&](Builder& inside, Values params) {
                        return polyfill.formula({inside, helpers, result, params});
                      });
}

void ExpandDoubleFunctions(Context& context) {
  Module& m = context.m;
  if (!m.CapabilitiesOfInstructions().Has(Capability::kFloat64)) return;
  HelperCache helpers(m);
  Rewrite(m, [&](Builder& b, Value value) {
    const Inst inst = m[value];
    if (!kDoubleFunctions.Has(inst.op) || m.TypeOf(inst.arg(0)).scalar != Scalar::kF64)
      return value;
    return ExpandDoubleFunction(b, inst.op, inst.type, inst.args(), helpers);
  });
}

}  // namespace woad::raise
