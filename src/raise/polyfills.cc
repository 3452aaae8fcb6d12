#include "raise/polyfills.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "ir/formula.h"
#include "ir/walk.h"
#include "raise/double_polyfills.h"
#include "raise/subgroup_polyfills.h"

namespace woad::raise {
namespace {

using ir::Op;
using ir::Scalar;
using ir::Term;
using ir::Value;

// The call that a formula stands for.
struct Call {
  Term operator[](size_t index) const { return {b, args[index]}; }
  // `op(operands)`, or its own polyfill if the target lacks that too.
  Term Use(Op op, ir::TypeId type, ir::Values operands) const {
    const bool lacks = polyfills.TargetLacks(op, b.m[operands[0]].type);
    return {b, lacks ? polyfills.Expand(b, op, type, operands) : b.Emit(op, type, operands)};
  }

  Polyfills& polyfills;
  ir::Builder& b;
  ir::TypeId result;
  std::span<const Value> args;
};

// Combines the components of `v` from left to right.
Term Reduce(Op op, Term v) {
  Term total = v[0];
  for (uint32_t i = 1; i < v.width(); ++i) total = total.Apply(op, v[i]);
  return total;
}

// The fields of an f32.
constexpr uint32_t kSignBit = 0x80000000;
constexpr uint32_t kInfinityBits = 0x7F800000;
constexpr uint32_t kFractionWidth = 23;

Term BitsOf(Term x) { return x.To(Scalar::kF32).As(Scalar::kU32); }
Term BiasedExponent(Term bits) {
  return ((bits & kInfinityBits) >> kFractionWidth).To(Scalar::kI32);
}

// Numbers.

Term MinOfMax(const Call& c) { return Min(Max(c[0], c[1]), c[2]); }
Term Saturate(const Call& c) { return Clamp(c[0], 0, 1); }
Term Dot(const Call& c) { return Reduce(Op::kAdd, c[0] * c[1]); }
Term Fma(const Call& c) { return c[0] * c[1] + c[2]; }
Term FloatRemainder(const Call& c) { return c[0] - c[1] * (c[0] / c[1]).Apply(Op::kTrunc); }
Term Mod(const Call& c) { return c[0] - c[1] * (c[0] / c[1]).Apply(Op::kFloor); }

// By its bits, since a target may assume that no float is infinite or NaN.
template <Op kComparison>
Term CompareWithInfinity(const Call& c) {
  return (BitsOf(c[0]) & INT32_MAX).Apply(kComparison, kInfinityBits);
}

template <Op kMinOrMax>
Term IgnoringNan(const Call& c) {
  const ir::TypeId bools = WithScalar(c.result, Scalar::kBool);
  const Term plain = c[0].Apply(kMinOrMax, c[1]);
  const Term unless_first = Select(plain, c[1], c.Use(Op::kIsNan, bools, {c[0]}));
  return Select(unless_first, c[0], c.Use(Op::kIsNan, bools, {c[1]}));
}

Term Modf(const Call& c) {
  const Term whole = c[0].Apply(Op::kTrunc);
  return whole.With(c.b.Construct(c.result, {c[0] - whole, whole}));
}

// This and Ldexp take a subnormal f32 as zero, as WGSL and GLSL allow.
Term Frexp(const Call& c) {
  constexpr uint32_t kExponentOfHalf = 126;
  const Term bits = BitsOf(c[0]);
  const Term biased = BiasedExponent(bits);
  const Term is_zero = biased == 0;
  const Term scaled = (bits & ~kInfinityBits) | (kExponentOfHalf << kFractionWidth);
  const Term fraction = Select(scaled, bits & kSignBit, is_zero).As(Scalar::kF32);
  return bits.With(c.b.Construct(c.result, {fraction.To(c.b.m[c[0].type()].scalar),
                                            Select(biased - kExponentOfHalf, 0, is_zero)}));
}

// On the bits, since a power of two can overflow where the result does not.
Term Ldexp(const Call& c) {
  constexpr int kLargestExponent = 255;
  const Term bits = BitsOf(c[0]);
  const Term biased = BiasedExponent(bits);
  const Term shift = Clamp(c[1], -kLargestExponent, kLargestExponent);
  const Term sum = Clamp(Select(biased + shift, 0, biased == 0), 0, kLargestExponent);
  const Term exponent = sum.To(Scalar::kU32) << kFractionWidth;
  const Term with_fraction = bits & ~kInfinityBits;
  const Term sign = bits & kSignBit;
  const Term rest = Select(sign, with_fraction, sum == Clamp(sum, 1, kLargestExponent - 1));
  const Term result = rest | exponent;
  const Term kept = Select(result, bits, biased == kLargestExponent);
  return kept.As(Scalar::kF32).To(c.b.m[c.result].scalar);
}

Term Smoothstep(const Call& c) {
  const Term distance = c[2] - c[0];
  const Term t = Clamp(distance / (c[1] - c[0]), 0, 1);
  const Term square = t * t;
  return square * (3 - 2 * t);
}

Term Acosh(const Call& c) { return (c[0] + (c[0] * c[0] - 1).Apply(Op::kSqrt)).Apply(Op::kLog); }

// By symmetry, since for a negative x the sum would cancel.
Term Asinh(const Call& c) {
  const Term x = c[0].Apply(Op::kAbs);
  const Term magnitude = (x + (x * x + 1).Apply(Op::kSqrt)).Apply(Op::kLog);
  const Term negated = -magnitude;
  return Select(magnitude, negated, c[0] < 0);
}

Term Atanh(const Call& c) {
  const Term above = 1 + c[0];
  return (above / (1 - c[0])).Apply(Op::kLog) * 0.5;
}

Term QuantizeToF16(const Call& c) {
  const auto round = [&](Term pair) {
    return c.Use(Op::kUnpack2x16Float, pair.type(), {c.Use(Op::kPack2x16Float, ir::kU32, {pair})});
  };
  const Term x = c[0];
  if (x.width() == 1) return round(x.Splat(2))[0];
  if (x.width() == 2) return round(x);
  const Term front = round(x.Swizzle({0, 1}));
  const Term back = x.width() == 3 ? round(x.Swizzle({2, 2}))[0] : round(x.Swizzle({2, 3}));
  return x.With(c.b.Construct(c.result, {front, back}));
}

// Matrices.

using Vectors = std::array<Value, 4>;

Term MatrixOf(const Call& c, const Vectors& columns) {
  return {c.b, c.b.Construct(c.result, std::span(columns).first(c.b.m[c.result].count))};
}

Term OuterProduct(const Call& c) {
  Vectors columns;
  for (uint32_t i = 0; i < c[1].width(); ++i) columns[i] = c[0] * c[1][i];
  return MatrixOf(c, columns);
}

Term Cross(Term a, Term b) { return a.Apply(Op::kCross, b); }

// These two give the rows of the adjugate.
Vectors Adjugate2(Term a, Term b) {
  const auto row = [&](Term first, Term second) {
    return a.builder().Construct(a.type(), {first, second});
  };
  const Term a_x = a[0];
  const Term a_y = a[1];
  const Term b_x = b[0];
  const Term b_y = b[1];
  return {row(b_y, -b_x), row(-a_y, a_x)};
}

// Treats the matrix as four 3D columns above a row of scalars.
Vectors Adjugate4(ir::Builder& b, const Vectors& columns) {
  const auto upper = [&](uint32_t i) { return Term(b, columns[i]).Swizzle({0, 1, 2}); };
  const auto lower = [&](uint32_t i) { return Term(b, columns[i])[3]; };
  const std::array<Term, 4> top = {upper(0), upper(1), upper(2), upper(3)};
  const std::array<Term, 4> bottom = {lower(0), lower(1), lower(2), lower(3)};
  const auto wedge = [&](uint32_t i) {
    const Term second = top[i + 1] * bottom[i];
    return top[i] * bottom[i + 1] - second;
  };
  const std::array<Term, 2> crosses = {Cross(top[0], top[1]), Cross(top[2], top[3])};
  const std::array<Term, 2> wedges = {wedge(0), wedge(2)};
  Vectors rows;
  for (uint32_t i = 0; i < 4; ++i) {
    const uint32_t partner = i ^ 1;
    const uint32_t other_pair = 1 - i / 2;
    const Term scaled = crosses[other_pair] * bottom[partner];
    const Term xyz = Cross(top[partner], wedges[other_pair]) + scaled;
    const Term w = -top[partner].Apply(Op::kDot, crosses[other_pair]);
    const Term row = xyz.With(b.Construct(b.m[columns[0]].type, {xyz, w}));
    rows[i] = i % 2 == 0 ? row : -row;
  }
  return rows;
}

Term Inverse(const Call& c) {
  const uint32_t size = c[0].width();
  Vectors columns;
  for (uint32_t i = 0; i < size; ++i) columns[i] = c[0][i];
  const auto column = [&](uint32_t i) { return Term(c.b, columns[i % size]); };
  Vectors rows;
  if (size == 2) rows = Adjugate2(column(0), column(1));
  if (size == 4) rows = Adjugate4(c.b, columns);
  for (uint32_t i = 0; i < 3 && size == 3; ++i) rows[i] = Cross(column(i + 1), column(i + 2));
  const Term scale = 1 / column(0).Apply(Op::kDot, rows[0]);
  return MatrixOf(c, rows).Apply(Op::kTranspose) * scale;
}

// Bits.

// `op` of the operand's bits, as unsigned.
Term OfUnsigned(const Call& c, Op op, Term x) {
  const Term bits = x.To(Scalar::kU32);
  return c.Use(op, bits.type(), {bits});
}

Term CountLeadingZeros(const Call& c) {
  return (31 - OfUnsigned(c, Op::kFirstLeadingBit, c[0])).To(c.b.m[c.result].scalar);
}

Term CountTrailingZeros(const Call& c) {
  return Min(OfUnsigned(c, Op::kFirstTrailingBit, c[0]), 32).To(c.b.m[c.result].scalar);
}

// By the width of a field, from 1 to 16 bits: the mask of every other field.
constexpr std::array<std::pair<uint32_t, uint32_t>, 5> kAlternateFields = {
    {{1, 0x55555555}, {2, 0x33333333}, {4, 0x0F0F0F0F}, {8, 0x00FF00FF}, {16, 0x0000FFFF}}};

// Adds neighbouring fields until one is left.
Term CountOneBits(const Call& c) {
  Term x = c[0].To(Scalar::kU32);
  for (const auto& [width, mask] : kAlternateFields) {
    const Term low = x & mask;
    x = low + ((x >> width) & mask);
  }
  return x.To(c.b.m[c.result].scalar);
}

// Swaps neighbouring fields.
Term ReverseBits(const Call& c) {
  Term x = c[0].To(Scalar::kU32);
  for (const auto& [width, mask] : kAlternateFields) {
    const Term raised = (x & mask) << width;
    x = raised | ((x >> width) & mask);
  }
  return x.To(c.b.m[c.result].scalar);
}

// Sets every bit below the first, and counts them. No bit at all gives -1.
Term FirstLeadingBit(const Call& c) {
  const Scalar scalar = c.b.m[c.result].scalar;
  Term x = (scalar == Scalar::kI32 ? c[0] ^ (c[0] >> 31) : c[0]).To(Scalar::kU32);
  for (uint32_t distance = 1; distance < 32; distance *= 2) x = x | (x >> distance);
  return (OfUnsigned(c, Op::kCountOneBits, x) - 1).To(scalar);
}

Term FirstTrailingBit(const Call& c) {
  const Term x = c[0].To(Scalar::kU32);
  return OfUnsigned(c, Op::kFirstLeadingBit, x & (0 - x)).To(c.b.m[c.result].scalar);
}

// Only a field of no bits can ask for a shift by 32, and its result is chosen apart.
Term FieldShift(Term count, uint32_t width) { return (count & 31).Splat(width); }

Term ExtractBits(const Call& c) {
  const Term e = c[0];
  if (c.b.m.IsConstant(c[1]) && c.b.m.IsConstant(c[2])) {
    const auto offset = static_cast<uint32_t>(c.b.m[c[1]].constant_bits);
    const auto count = static_cast<uint32_t>(c.b.m[c[2]].constant_bits);
    return count == 0 ? e.Literal(0) : (e << ((32 - offset - count) & 31)) >> ((32 - count) & 31);
  }
  const Term unused = 32 - c[2];
  const Term at_top = e << FieldShift(unused - c[1], e.width());
  const Term field = at_top >> FieldShift(unused, e.width());
  return Select(field, 0, c[2] == 0);
}

Term InsertBits(const Call& c) {
  const Term e = c[0];
  const Term offset = c[2] & 31;
  const Term ones = c[3].Literal(UINT32_MAX) >> FieldShift(32 - c[3], 1);
  const Term placed = ones << offset;
  const Term mask = Select(placed, 0, c[3] == 0).To(c.b.m[c.result].scalar).Splat(e.width());
  const Term kept = e & ~mask;
  return kept | ((c[1] << offset.Splat(e.width())) & mask);
}

// Packing.

// Where each of `count` equal fields starts in a word, from the bottom or from the top.
Value FieldOffsets(ir::Module& m, uint32_t count, bool from_top) {
  std::array<Value, 4> offsets;
  for (uint32_t i = 0; i < count; ++i)
    offsets[i] = m.U32(32 / count * (from_top ? count - 1 - i : i));
  return m.Composite(ir::VectorOf(Scalar::kU32, count), std::span(offsets).first(count));
}

Term PackFields(Term v) {
  const Term fields = v.To(Scalar::kU32) & ((1U << (32 / v.width())) - 1);
  return Reduce(Op::kOr, fields << FieldOffsets(v.builder().m, v.width(), false));
}

// Signed fields are extended with their sign.
Term UnpackFields(Term word, uint32_t count, Scalar scalar) {
  const Value to_top = FieldOffsets(word.builder().m, count, true);
  return (word.Splat(count) << to_top).To(scalar) >> (32 - 32 / count);
}

Term PackIntegers(const Call& c) { return PackFields(c[0]); }
Term PackI8Clamp(const Call& c) { return PackFields(Clamp(c[0], -128, 127)); }
Term PackU8Clamp(const Call& c) { return PackFields(Min(c[0], 255)); }
Term UnpackIntegers(const Call& c) { return UnpackFields(c[0], 4, c.b.m[c.result].scalar); }

// The integer that stands for 1.0 in each of `count` fields.
double Unit(uint32_t count, Scalar scalar) {
  return (1U << (32 / count - (scalar == Scalar::kI32 ? 1 : 0))) - 1;
}

template <Scalar kField>
Term PackNormalized(const Call& c) {
  const Term scaled = Clamp(c[0], kField == Scalar::kI32 ? -1 : 0, 1) * Unit(c[0].width(), kField);
  return PackFields((scaled + 0.5).Apply(Op::kFloor).To(kField));
}

template <Scalar kField>
Term UnpackNormalized(const Call& c) {
  const uint32_t count = c.b.m[c.result].width;
  const Term scaled = UnpackFields(c[0], count, kField).To(Scalar::kF32) / Unit(count, kField);
  return kField == Scalar::kI32 ? Max(scaled, -1) : scaled;
}

// The fields of an f16, and what turns its magnitude into that of an f32.
constexpr uint32_t kHalfSignBit = 0x8000;
constexpr uint32_t kHalfInfinityBits = 0x7C00;
constexpr uint32_t kHalfSmallestNormalBits = 0x0400;
constexpr uint32_t kHalfNanBits = 0x7E00;
constexpr uint32_t kExtraFractionWidth = 13;
constexpr uint32_t kExtraBias = (127 - 15) << kFractionWidth;

// Rounds to nearest, and ties to even.
Term PackHalves(const Call& c) {
  constexpr uint32_t kUnderHalf = (1U << (kExtraFractionWidth - 1)) - 1;
  const Term bits = BitsOf(c[0]);
  const Term magnitude = bits & INT32_MAX;
  const Term is_odd = (magnitude >> kExtraFractionWidth) & 1;
  const Term rounded = (magnitude - (kExtraBias - kUnderHalf) + is_odd) >> kExtraFractionWidth;
  const Term normal = Min(rounded, kHalfInfinityBits);
  const Term small = Min(magnitude, kExtraBias + (kHalfSmallestNormalBits << kExtraFractionWidth));
  const Term subnormal = (small.As(Scalar::kF32) * 0x1p24).Apply(Op::kRound).To(Scalar::kU32);
  const Term number = Select(normal, subnormal, small == magnitude);
  const Term half = Select(number, kHalfNanBits, magnitude > kInfinityBits);
  return PackFields(half | ((bits >> 16) & kHalfSignBit));
}

Term UnpackHalves(const Call& c) {
  const Term halves = UnpackFields(c[0], 2, Scalar::kU32);
  const Term magnitude = halves & (kHalfSignBit - 1);
  const Term widened = magnitude << kExtraFractionWidth;
  const Term normal = widened + kExtraBias;
  const Term subnormal = BitsOf(magnitude.To(Scalar::kF32) * 0x1p-24);
  const Term finite = Select(normal, subnormal, magnitude < kHalfSmallestNormalBits);
  const Term infinite = widened | kInfinityBits;
  const Term bits = Select(finite, infinite, magnitude >= kHalfInfinityBits);
  return (bits | ((halves & kHalfSignBit) << 16)).As(Scalar::kF32);
}

Term PackedDot(const Call& c) {
  const Scalar scalar = c.b.m[c.result].scalar;
  const Term left = UnpackFields(c[0], 4, scalar);
  const Term right = UnpackFields(c[1], 4, scalar);
  return c.Use(Op::kDot, c.result, {left, right});
}

// Other invocations and textures.

template <Op kAcross, Op kDown>
Term Fwidth(const Call& c) {
  const Term across = c[0].Apply(kAcross).Apply(Op::kAbs);
  return across + c[0].Apply(kDown).Apply(Op::kAbs);
}

Term InclusiveAdd(const Call& c) { return c[0].Apply(Op::kSubgroupExclusiveAdd) + c[0]; }
Term InclusiveMul(const Call& c) { return c[0].Apply(Op::kSubgroupExclusiveMul) * c[0]; }

Term SampleClampedToEdge(const Call& c) {
  const Term half_texel = 0.5 / c[0].Apply(Op::kTextureDimensions).To(Scalar::kF32);
  const Term coords = Clamp(c[2], half_texel, 1 - half_texel);
  return c[0].Apply(Op::kTextureSampleLevel, c[1], coords, c.b.m.F32(0));
}

struct Polyfill {
  Op op;
  Term (*formula)(const Call&);
  // Long formulas go in a function of this name, and the rest inline.
  std::string_view helper = {};
};

constexpr Polyfill kPolyfills[] = {
    {Op::kClamp, MinOfMax},
    {Op::kSaturate, Saturate},
    {Op::kDot, Dot, "integer_dot"},
    {Op::kFma, Fma},
    {Op::kRemainder, FloatRemainder},
    {Op::kMod, Mod},
    {Op::kIsNan, CompareWithInfinity<Op::kGreater>},
    {Op::kIsInf, CompareWithInfinity<Op::kEqual>},
    {Op::kMinNumber, IgnoringNan<Op::kMin>, "min_number"},
    {Op::kMaxNumber, IgnoringNan<Op::kMax>, "max_number"},
    {Op::kInverse, Inverse, "inverse"},
    {Op::kOuterProduct, OuterProduct},
    {Op::kModf, Modf},
    {Op::kFrexp, Frexp, "split_exponent"},
    {Op::kLdexp, Ldexp, "scale_by_exponent"},
    {Op::kSmoothstep, Smoothstep, "smooth_step"},
    {Op::kAcosh, Acosh, "inverse_cosh"},
    {Op::kAsinh, Asinh, "inverse_sinh"},
    {Op::kAtanh, Atanh, "inverse_tanh"},
    {Op::kQuantizeToF16, QuantizeToF16},
    {Op::kCountLeadingZeros, CountLeadingZeros},
    {Op::kCountTrailingZeros, CountTrailingZeros},
    {Op::kCountOneBits, CountOneBits, "count_one_bits"},
    {Op::kReverseBits, ReverseBits, "reverse_bits"},
    {Op::kFirstLeadingBit, FirstLeadingBit, "first_leading_bit"},
    {Op::kFirstTrailingBit, FirstTrailingBit, "first_trailing_bit"},
    {Op::kExtractBits, ExtractBits, "extract_bits"},
    {Op::kInsertBits, InsertBits, "insert_bits"},
    {Op::kPack4xI8, PackIntegers, "pack_4xi8"},
    {Op::kPack4xU8, PackIntegers, "pack_4xu8"},
    {Op::kPack4xI8Clamp, PackI8Clamp, "pack_4xi8_clamp"},
    {Op::kPack4xU8Clamp, PackU8Clamp, "pack_4xu8_clamp"},
    {Op::kUnpack4xI8, UnpackIntegers},
    {Op::kUnpack4xU8, UnpackIntegers},
    {Op::kPack4x8Snorm, PackNormalized<Scalar::kI32>, "pack_4x8_snorm"},
    {Op::kPack4x8Unorm, PackNormalized<Scalar::kU32>, "pack_4x8_unorm"},
    {Op::kPack2x16Snorm, PackNormalized<Scalar::kI32>, "pack_2x16_snorm"},
    {Op::kPack2x16Unorm, PackNormalized<Scalar::kU32>, "pack_2x16_unorm"},
    {Op::kUnpack4x8Snorm, UnpackNormalized<Scalar::kI32>, "unpack_4x8_snorm"},
    {Op::kUnpack4x8Unorm, UnpackNormalized<Scalar::kU32>, "unpack_4x8_unorm"},
    {Op::kUnpack2x16Snorm, UnpackNormalized<Scalar::kI32>, "unpack_2x16_snorm"},
    {Op::kUnpack2x16Unorm, UnpackNormalized<Scalar::kU32>, "unpack_2x16_unorm"},
    {Op::kPack2x16Float, PackHalves, "pack_2x16_float"},
    {Op::kUnpack2x16Float, UnpackHalves, "unpack_2x16_float"},
    {Op::kDot4I8Packed, PackedDot, "dot_4xi8"},
    {Op::kDot4U8Packed, PackedDot, "dot_4xu8"},
    {Op::kFwidthFine, Fwidth<Op::kDpdxFine, Op::kDpdyFine>},
    {Op::kFwidthCoarse, Fwidth<Op::kDpdxCoarse, Op::kDpdyCoarse>},
    {Op::kSubgroupInclusiveAdd, InclusiveAdd},
    {Op::kSubgroupInclusiveMul, InclusiveMul},
    {Op::kTextureSampleBaseClampToEdge, SampleClampedToEdge},
};

static_assert(!kNotInWgslOps.Any([](Op op) {
  return std::ranges::count(kPolyfills, op, &Polyfill::op) == 0;
}),
              "an operation that WGSL lacks needs a polyfill");

}  // namespace

bool Polyfills::TargetLacks(Op op, ir::TypeId type) const {
  if (type.index >= ir::kFixedTypeCount || !ir::IsInteger(ir::kFixedTypes[type.index].scalar))
    return needs_.polyfills.Has(op);
  if (needs_.int64_polyfills.Has(op) && ir::ByteWidth(ir::kFixedTypes[type.index].scalar) == 8)
    return true;
  return op != Op::kRemainder && (needs_.polyfills.Has(op) || needs_.integer_polyfills.Has(op));
}

Value Polyfills::Expand(ir::Builder& b, Op op, ir::TypeId result, std::span<const Value> args) {
  if (kExtendedSubgroupOps.Has(op) || needs_.int64_polyfills.Has(op))
    return ExpandSubgroupOperation(b, op, args, helpers_);
  if (b.m.TypeOf(args[0]).scalar == Scalar::kF64 && (kNanTests | kExponentFunctions).Has(op))
    return ExpandDoubleFunction(b, op, result, args, helpers_);
  const Polyfill* polyfill = std::ranges::find(kPolyfills, op, &Polyfill::op);
  assert(polyfill != std::end(kPolyfills));
  ir::Module& m = b.m;
  const bool known_field = op == Op::kExtractBits && m.IsConstant(args[1]) && m.IsConstant(args[2]);
  if (polyfill->helper.empty() || known_field) return polyfill->formula({*this, b, result, args});

  const bool is_float_dot = op == Op::kDot && ir::IsFloat(m[result].scalar);
  return CallPolyfill(b, helpers_, op, is_float_dot ? "dot_double" : polyfill->helper, result, args,
                      [&](ir::Builder& inside, ir::Values params) {
                        return polyfill->formula({*this, inside, result, params});
                      });
}

void ExpandPolyfills(ir::Module& m, OpSet lacking) {
  const TargetNeeds needs{.polyfills = lacking};
  HelperCache helpers(m);
  Polyfills polyfills(needs, helpers);
  ir::Rewrite(m, [&](ir::Builder& b, Value value) {
    const ir::Inst inst = m[value];
    return lacking.Has(inst.op) ? polyfills.Expand(b, inst.op, inst.type, inst.args()) : value;
  });
}

}  // namespace woad::raise
