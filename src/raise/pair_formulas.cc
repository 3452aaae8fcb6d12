#include "raise/pair_formulas.h"

#include "raise/parts.h"

namespace woad::raise {

using namespace ir;

namespace {

constexpr double kWordRange = 0x1p32;
constexpr Scalar kUnsigned = Scalar::kU64;

Term Pair(Term low, Value high) { return low.With(low.builder().Construct(kPair, {low, high})); }

Term IsNegative(Term x) { return x[1].As(Scalar::kI32) < 0; }

// All ones if the word's top bit is set.
Term SignWord(Term word) { return (word.As(Scalar::kI32) >> 31).As(Scalar::kU32); }

// The upper word of a product of words, from their halves.
Term HighProduct(Term x, Term y) {
  const Term x_low = x & 0xFFFF;
  const Term x_high = x >> 16;
  const Term y_low = y & 0xFFFF;
  const Term y_high = y >> 16;
  const Term lowest = (x_low * y_low) >> 16;
  const Term first = x_high * y_low + lowest;
  const Term carried = first & 0xFFFF;
  const Term second = (x_low * y_high + carried) >> 16;
  const Term top = x_high * y_high + second;
  return (first >> 16) + top;
}

Term Multiply(Term x, Term y) {
  const Term x_low = x[0];
  const Term y_low = y[0];
  const Term carry = HighProduct(x_low, y_low);
  const Term partial = x[1] * y_low + carry;
  const Term high = y[1] * x_low + partial;
  return Pair(x_low * y_low, high);
}

Term Less(Term x, Term y, Scalar wide) {
  const Scalar word = IsSignedInteger(wide) ? Scalar::kI32 : Scalar::kU32;
  const Term x_high = x[1].As(word);
  const Term y_high = y[1].As(word);
  const Term by_low = (x < y)[0];
  const Term ties = x_high == y_high;
  return Select(x_high < y_high, by_low, ties);
}

// The bits that cross between words move in two steps, since a shift by 32 is one by 0.
Term Shift(Op op, Term x, Term count, Scalar wide) {
  const Term low = x[0];
  const Term high = x[1];
  const Term within = count & 31;
  const Term rest = 31 - within;
  const Term crosses = (count & 32) != 0;
  if (op == Op::kShiftLeft) {
    const Term moved = low << within;
    const Term crossing = (low >> 1) >> rest;
    const Term near = Pair(moved, (high << within) | crossing);
    return Select(near, Pair(low.Literal(0), moved), crosses);
  }
  const bool is_signed = IsSignedInteger(wide);
  const Term moved =
      is_signed ? (high.As(Scalar::kI32) >> within).As(Scalar::kU32) : high >> within;
  const Term crossing = (high << 1) << rest;
  const Term near = Pair((low >> within) | crossing, moved);
  return Select(near, Pair(moved, is_signed ? SignWord(high) : low.Literal(0)), crosses);
}

}  // namespace

// Calls a function that holds `formula(x, y)`. With one operand, `y` is `x`.
template <typename Make>
Term PairFormulas::Call(Builder& b, Op op, Scalar wide, TypeId result, Values args, Make formula) {
  if (!may_call) return {b, formula(Term(b, args.front()), Term(b, args.back()))};
  const uint32_t detail = m_[args[0]].type.index * kEnumCount<Scalar> + static_cast<uint32_t>(wide);
  const FunctionId helper = helpers_.Get(op, result, detail, [&] {
    HelperFunction f(m_, JoinName(m_.arena, {Info(op).spelling, "_", Spelling(wide)}), result);
    const Term x = f.Param("x", m_[args[0]].type);
    f.b.Return(formula(x, args.size() == 1 ? x : f.Param("y", m_[args[1]].type)));
    return f.id;
  });
  return {b, b.Call(helper, args)};
}

Term PairFormulas::Apply(Builder& b, Op op, Scalar wide, Values args) {
  const Term x(b, args.front());
  const Term y(b, args.back());
  switch (op) {
    case Op::kEqual:
      return (x == y).Apply(Op::kAll);
    case Op::kNotEqual:
      return (x != y).Apply(Op::kAny);
    case Op::kGreater:
      return Apply(b, Op::kLess, wide, {y, x});
    case Op::kLessEqual:
      return !Apply(b, Op::kLess, wide, {y, x});
    case Op::kGreaterEqual:
      return !Apply(b, Op::kLess, wide, {x, y});
    case Op::kMin:
      return Select(x, y, Apply(b, Op::kLess, wide, {y, x}));
    case Op::kMax:
      return Select(x, y, Apply(b, Op::kLess, wide, {x, y}));
    case Op::kClamp:
      return Apply(b, Op::kMin, wide, {Apply(b, Op::kMax, wide, {x, args[1]}), y});
    case Op::kNegate:
      return Apply(b, Op::kSubtract, wide, {x.Literal(0), x});
    case Op::kAbs:
      return IsSignedInteger(wide) ? NegateIf(x, IsNegative(x)) : x;
    case Op::kSign: {
      const Term sign = SignWord(x[1]);
      return Pair((x != 0).Apply(Op::kAny).To(Scalar::kU32) | sign, sign);
    }
    case Op::kAdd:
    case Op::kSubtract:
    case Op::kMultiply:
    case Op::kShiftLeft:
      wide = kUnsigned;
      [[fallthrough]];
    default:
      return Call(b, op, wide, op == Op::kLess ? kBool : kPair, args,
                  [&](Term first, Term second) { return Formula(op, wide, first, second); });
  }
}

Value PairFormulas::Formula(Op op, Scalar wide, Term x, Term y) {
  switch (op) {
    case Op::kAdd:
    case Op::kSubtract: {
      const Term words = x.Apply(op, y);
      const Term carry = (op == Op::kAdd ? words < x : x < y)[0].To(Scalar::kU32);
      return words.Apply(op, Pair(carry.Literal(0), carry));
    }
    case Op::kMultiply:
      return Multiply(x, y);
    case Op::kLess:
      return Less(x, y, wide);
    case Op::kShiftLeft:
    case Op::kShiftRight:
      return Shift(op, x, y, wide);
    default:
      return Divide(op, wide, x, y);
  }
}

Term PairFormulas::NegateIf(Term x, Value condition) {
  return Select(x, Apply(x.builder(), Op::kNegate, kUnsigned, {x}), condition);
}

Value PairFormulas::Divide(Op op, Scalar wide, Term x, Term y) {
  if (!IsSignedInteger(wide)) return LongDivision(op, x, y);
  const Term x_negative = IsNegative(x);
  const Term y_negative = IsNegative(y);
  const Term magnitude =
      Apply(x.builder(), op, kUnsigned, {NegateIf(x, x_negative), NegateIf(y, y_negative)});
  return NegateIf(magnitude, op == Op::kDivide ? x_negative != y_negative : x_negative);
}

// The dividend's bits move into `rest` from the top, and the quotient's take their place.
Value PairFormulas::LongDivision(Op op, Term x, Term y) {
  Builder& b = x.builder();
  b.IfThen((y == 0).Apply(Op::kAll), [&] { b.Return(op == Op::kDivide ? x : x.Literal(0)); });
  b.IfThen((x | y)[1] == 0, [&] {
    const Term low = x[0];
    const Term result = low.Apply(op, y[0]);
    b.Return(Pair(result, m_.U32(0)));
  });
  const Value bits = b.Var("bits", kPair, x);
  const Value rest = b.Var("rest", kPair);
  const auto doubled = [&](Term pair, Value new_bit) {
    const Term carry = pair[0] >> 31;
    const Term low_bits = Pair(pair.With(new_bit), carry);
    return (pair << 1) | low_bits;
  };
  ForEachIndex(b, 64, [&](Value /*step*/) {
    const Term pending(b, b.Load(bits));
    const Term top = pending[1] >> 31;
    const Term trial = doubled({b, b.Load(rest)}, top);
    const Term fits = Apply(b, Op::kGreaterEqual, kUnsigned, {trial, y});
    b.Store(rest, Select(trial, Apply(b, Op::kSubtract, kUnsigned, {trial, y}), fits));
    b.Store(bits, doubled(pending, fits.To(Scalar::kU32)));
  });
  return b.Load(op == Op::kDivide ? bits : rest);
}

Value PairFormulas::ConvertFrom(Term x, Scalar wide, Scalar to) {
  if (to == Scalar::kBool) return (x != 0).Apply(Op::kAny);
  if (IsInteger(to)) return x[0].To(to);
  return Call(x.builder(), Op::kConvert, wide, ScalarOf(to), {x},
              [&](Term pair, Term /*same*/) { return ToFloat(pair, wide, to); });
}

Value PairFormulas::ToFloat(Term x, Scalar wide, Scalar to) {
  Builder& b = x.builder();
  if (IsSignedInteger(wide)) {
    const Term negative = IsNegative(x);
    const Term magnitude(b, ConvertFrom(NegateIf(x, negative), kUnsigned, to));
    return Select(magnitude, -magnitude, negative);
  }
  if (to == Scalar::kF64) {
    const Term high = x[1].To(to) * kWordRange;
    return x[0].To(to) + high;
  }
  // One rounding of the top 32 bits, whose last says whether any was lost below them.
  const Term lost = 32 - x[1].Apply(Op::kCountLeadingZeros);
  const Term top = Apply(b, Op::kShiftRight, kUnsigned, {x, lost});
  const Term inexact = (Apply(b, Op::kShiftLeft, kUnsigned, {top, lost}) != x).Apply(Op::kAny);
  const Term sticky = inexact.To(Scalar::kU32);
  const Term rounded = (top[0] | sticky).To(Scalar::kF32);
  return rounded.Apply(Op::kLdexp, lost.To(Scalar::kI32)).To(to);
}

Value PairFormulas::ConvertTo(Term x, Scalar wide) {
  const Scalar from = m_[x.type()].scalar;
  if (IsFloat(from)) {
    return Call(x.builder(), Op::kConvert, wide, kPair, {x},
                [&](Term number, Term /*same*/) { return FromFloat(number, wide); });
  }
  const Term low = x.To(Scalar::kU32);
  return Pair(low, IsSignedInteger(from) ? SignWord(low) : low.Literal(0));
}

// Each step is exact.
Value PairFormulas::FromFloat(Term x, Scalar wide) {
  const Scalar from = m_[x.type()].scalar;
  const auto [least, most] = SharedRange(from, wide);
  const Term clamped = Clamp(from == Scalar::kF16 ? x.To(Scalar::kF32) : x, least, most);
  const Term magnitude = clamped.Apply(Op::kAbs);
  const Term high = (magnitude * (1 / kWordRange)).Apply(Op::kFloor);
  const Term low = (magnitude - high * kWordRange).To(Scalar::kU32);
  const Term pair = Pair(low, high.To(Scalar::kU32));
  return IsSignedInteger(wide) ? NegateIf(pair, clamped < 0) : pair;
}

}  // namespace woad::raise
