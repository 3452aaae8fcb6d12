#include "spirv/reader/integers.h"

#include "ir/formula.h"
#include "spirv/reader/composites.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

using ir::Term;

Scalar ScalarIn(Term x) { return x.builder().m[x.type()].scalar; }
uint32_t BitsIn(Term x) { return InfoOf(ScalarIn(x)).bits; }

// Of unsigned operands.
Term HighProduct(Term a, Term b) {
  const uint32_t half = BitsIn(a) / 2;
  const uint32_t mask = UINT32_MAX >> (32 - half);
  const Term a_low = a & mask;
  const Term b_low = b & mask;
  const Term a_high = a >> half;
  const Term b_high = b >> half;
  const Term lowest = (a_low * b_low) >> half;
  const Term first = a_high * b_low + lowest;
  const Term first_low = first & mask;
  const Term second = a_low * b_high + first_low;
  const Term first_high = first >> half;
  const Term carried = (second >> half) + first_high;
  return a_high * b_high + carried;
}

Term SaturatingSum(Term a, Term b) {
  const Term sum = a + b;
  if (!ir::IsSignedInteger(ScalarIn(a))) return Select(sum, -1, sum < a);
  const Term a_differs = a ^ sum;
  const Term overflows = (a_differs & (b ^ sum)) < 0;
  // A sum that overflowed has the wrong sign.
  const Term limit = (sum >> (BitsIn(a) - 1)) ^ SmallestOf(ScalarIn(a));
  return Select(sum, limit, overflows);
}

// The dot product in `sum`, whose signedness is that of `a`.
Value DotProduct(Reader& r, Value a, Value b, bool is_b_signed, Scalar sum) {
  const bool is_signed = ir::IsSignedInteger(sum);
  const ir::Type& type = r.m.TypeOf(a);
  if (!r.errors.Expect(type.IsScalarOrVector() && type.size == r.m.TypeOf(b).size)) return {};
  const bool is_packed = type.width == 1;
  if (is_signed == is_b_signed && (is_packed || (type.width == 4 && type.size == 4))) {
    const auto word = [&](Value bytes) {
      return is_packed ? Coerce(r, bytes, ir::kU32)
                       : r.b.Bitcast(WithSign(r, bytes, is_signed), ir::kU32);
    };
    return AsInt(r, Apply(r, is_signed ? Op::kDot4I8Packed : Op::kDot4U8Packed, {word(a), word(b)}),
                 sum);
  }
  if (is_packed) {
    a = Apply(r, Op::kUnpack4xI8, {Coerce(r, a, ir::kU32)});
    b = Apply(r, Op::kUnpack4xU8, {Coerce(r, b, ir::kU32)});
  }
  a = AsInt(r, a, sum);
  return Apply(r, Op::kDot, {a, AsInt(r, AsInt(r, b, IntegerLike(sum, is_b_signed)), sum)});
}

// The field is moved to the top and back. Shifts are modulo the width, so no bits need a case.
Term ExtractField(Term whole, Term offset, Term count) {
  const Term unused = BitsIn(whole) - count;
  const Term at_top = whole << (unused - offset).Splat(whole.width());
  const Term field = at_top >> unused.Splat(whole.width());
  return Select(field, 0, count == 0);
}

// Of unsigned operands.
Term InsertField(Term whole, Term field, Term offset, Term count) {
  const Term offsets = offset.Splat(whole.width());
  const Term mask = ExtractField(whole.Literal(-1), count.Literal(0), count) << offsets;
  const Term kept = whole & ~mask;
  return kept | ((field << offsets) & mask);
}

// These two take unsigned operands, and give u32 or the operand's type.
Term OfNarrowBits(Op op, Term x) {
  const Term result = x.To(Scalar::kU32).Apply(op);
  return op == Op::kReverseBits ? (result >> (32 - BitsIn(x))).To(ScalarIn(x)) : result;
}

Term OfWideBits(Op op, Term x) {
  const Term low = x.To(Scalar::kU32).Apply(op);
  const Term high = (x >> 32U).To(Scalar::kU32).Apply(op);
  if (op == Op::kCountOneBits) return low + high;
  if (op == Op::kReverseBits) {
    const Term upper = low.To(Scalar::kU64) << 32U;
    return upper | high.To(Scalar::kU64);
  }
  // All ones stand for no bit, and stay so.
  const Term in_high = high | 32;
  if (op == Op::kFirstTrailingBit) return Min(low, in_high);
  return Select(in_high, low, high == UINT32_MAX);
}

}  // namespace

Value LowerExtendedArithmetic(Reader& r, Instruction inst) {
  const Term a(r.b, WithSign(r, Operand(r, inst[3]), false));
  const Term b(r.b, Coerce(r, Operand(r, inst[4]), a.type()));
  if (r.failed()) return {};
  if (inst.op() == SpvOpIAddCarry) {
    const Term sum = a + b;
    return ResultPair(r, inst, sum, (sum < a).To(ScalarIn(a)));
  }
  if (inst.op() == SpvOpISubBorrow) {
    const Term difference = a - b;
    return ResultPair(r, inst, difference, (a < b).To(ScalarIn(a)));
  }
  Term high = HighProduct(a, b);
  if (inst.op() == SpvOpSMulExtended) {
    high = high - (a >> (BitsIn(a) - 1)) * b;
    high = high - (b >> (BitsIn(a) - 1)) * a;
  }
  return ResultPair(r, inst, a * b, high);
}

Value LowerIntegerDot(Reader& r, Instruction inst) {
  const bool accumulates = inst.op() >= SpvOpSDotAccSat;
  const uint32_t plain = accumulates ? inst.op() - SpvOpSDotAccSat + SpvOpSDot : inst.op();
  const Scalar sum = IntegerLike(r.m[ResultType(r, inst)].scalar, plain != SpvOpUDot);
  const Value a = Operand(r, inst[3]);
  const Value dot = DotProduct(r, a, Operand(r, inst[4]), plain == SpvOpSDot, sum);
  if (!accumulates) return dot;
  const Value accumulator = Coerce(r, Operand(r, inst[5]), ir::ScalarOf(sum));
  return r.failed() ? Value{} : SaturatingSum({r.b, dot}, {r.b, accumulator});
}

Value ApplyToBits(Reader& r, Op op, ir::Values args) {
  if (r.failed()) return {};
  Term x(r.b, args[0]);
  if (BitsIn(x) == 32) return Apply(r, op, args);
  const auto count = [&](size_t index) { return x.With(Checked(r, args[index], ir::kU32)); };
  const bool is_signed = ir::IsSignedInteger(ScalarIn(x));
  if (op == Op::kExtractBits || op == Op::kInsertBits) {
    const Term offset = count(args.size() - 2);
    const Term length = count(args.size() - 1);
    if (op == Op::kInsertBits) Checked(r, args[1], x.type());
    if (r.failed()) return {};
    if (op == Op::kExtractBits) return ExtractField(x, offset, length);
    x = x.With(WithSign(r, x, false));
    return InsertField(x, x.With(WithSign(r, args[1], false)), offset, length);
  }
  if (op == Op::kFirstLeadingBit && is_signed) x = x ^ (x >> (BitsIn(x) - 1));
  x = x.With(WithSign(r, x, false));
  return WithSign(r, BitsIn(x) == 64 ? OfWideBits(op, x) : OfNarrowBits(op, x), is_signed);
}

}  // namespace woad::spirv::reader
