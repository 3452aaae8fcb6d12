#include "ir/operand_rules.h"
#include "ir/walk.h"
#include "spirv/reader/composites.h"
#include "spirv/reader/cooperative_matrices.h"
#include "spirv/reader/instructions.h"
#include "spirv/reader/integers.h"
#include "spirv/reader/names.h"

namespace woad::spirv::reader {
namespace {

using ir::Term;

constexpr bool kSigned = true;
constexpr bool kUnsigned = false;

// Two operands of one type.
struct Pair {
  Term a;
  Term b;
};

class ArithmeticLowerer {
 public:
  ArithmeticLowerer(Reader& reader, Instruction instruction) : r(reader), inst(instruction) {}

  Value Lower() {
    switch (inst.op()) {
      // clang-format off
      case SpvOpFAdd:                   return Binary(Op::kAdd, Floats());
      case SpvOpFSub:                   return Binary(Op::kSubtract, Floats());
      case SpvOpFMul:                   return Binary(Op::kMultiply, Floats());
      case SpvOpFDiv:                   return Binary(Op::kDivide, Floats());
      case SpvOpFRem:                   return Binary(Op::kRemainder, Floats());
      case SpvOpFMod:                   return Binary(Op::kMod, Floats());
      case SpvOpFNegate:                return Unary(Op::kNegate, FloatOperand(r, inst[3]));

      case SpvOpIAdd:                   return Binary(Op::kAdd, Ints(IsResultSigned()));
      case SpvOpISub:                   return Binary(Op::kSubtract, Ints(IsResultSigned()));
      case SpvOpIMul:                   return Binary(Op::kMultiply, Ints(IsResultSigned()));
      case SpvOpUDiv:                   return Binary(Op::kDivide, Ints(kUnsigned));
      case SpvOpSDiv:                   return Binary(Op::kDivide, Ints(kSigned));
      case SpvOpUMod:                   return Binary(Op::kRemainder, Ints(kUnsigned));
      case SpvOpSRem:                   return Binary(Op::kRemainder, Ints(kSigned));
      case SpvOpSMod:                   return FlooredIntModulo(Ints(kSigned));
      case SpvOpSNegate:                return Unary(Op::kNegate, Int(3, kSigned));
      case SpvOpIAddCarry:
      case SpvOpISubBorrow:
      case SpvOpUMulExtended:
      case SpvOpSMulExtended:           return LowerExtendedArithmetic(r, inst);

      case SpvOpBitwiseAnd:             return Binary(Op::kAnd, Ints(IsResultSigned()));
      case SpvOpBitwiseOr:              return Binary(Op::kOr, Ints(IsResultSigned()));
      case SpvOpBitwiseXor:             return Binary(Op::kXor, Ints(IsResultSigned()));
      case SpvOpNot:                    return Unary(Op::kComplement, Int(3, IsResultSigned()));
      case SpvOpBitReverse:             return ApplyToBits(r, Op::kReverseBits, {Int(3, IsResultSigned())});
      case SpvOpBitCount:               return BitCount();
      case SpvOpShiftLeftLogical:       return Shift(Op::kShiftLeft, IsResultSigned());
      case SpvOpShiftRightLogical:      return Shift(Op::kShiftRight, kUnsigned);
      case SpvOpShiftRightArithmetic:   return Shift(Op::kShiftRight, kSigned);
      case SpvOpBitFieldSExtract:       return ExtractBits(kSigned);
      case SpvOpBitFieldUExtract:       return ExtractBits(kUnsigned);
      case SpvOpBitFieldInsert:
        return ApplyToBits(r, Op::kInsertBits,
                           {Int(3, IsResultSigned()), Int(4, IsResultSigned()), Count(5), Count(6)});

      case SpvOpIEqual:                 return Binary(Op::kEqual, IntsOfEitherSign());
      case SpvOpINotEqual:              return Binary(Op::kNotEqual, IntsOfEitherSign());
      case SpvOpULessThan:              return Binary(Op::kLess, Ints(kUnsigned));
      case SpvOpSLessThan:              return Binary(Op::kLess, Ints(kSigned));
      case SpvOpULessThanEqual:         return Binary(Op::kLessEqual, Ints(kUnsigned));
      case SpvOpSLessThanEqual:         return Binary(Op::kLessEqual, Ints(kSigned));
      case SpvOpUGreaterThan:           return Binary(Op::kGreater, Ints(kUnsigned));
      case SpvOpSGreaterThan:           return Binary(Op::kGreater, Ints(kSigned));
      case SpvOpUGreaterThanEqual:      return Binary(Op::kGreaterEqual, Ints(kUnsigned));
      case SpvOpSGreaterThanEqual:      return Binary(Op::kGreaterEqual, Ints(kSigned));

      // An unordered comparison is true where its ordered opposite is false.
      case SpvOpFOrdEqual:              return Binary(Op::kEqual, Floats());
      case SpvOpFOrdLessThan:           return Binary(Op::kLess, Floats());
      case SpvOpFOrdLessThanEqual:      return Binary(Op::kLessEqual, Floats());
      case SpvOpFOrdGreaterThan:        return Binary(Op::kGreater, Floats());
      case SpvOpFOrdGreaterThanEqual:   return Binary(Op::kGreaterEqual, Floats());
      case SpvOpFOrdNotEqual:           return LessOrGreater(Floats());
      case SpvOpFUnordNotEqual:         return Binary(Op::kNotEqual, Floats());
      case SpvOpFUnordEqual:            return Unary(Op::kNot, LessOrGreater(Floats()));
      case SpvOpFUnordLessThan:         return Unary(Op::kNot, Binary(Op::kGreaterEqual, Floats()));
      case SpvOpFUnordLessThanEqual:    return Unary(Op::kNot, Binary(Op::kGreater, Floats()));
      case SpvOpFUnordGreaterThan:      return Unary(Op::kNot, Binary(Op::kLessEqual, Floats()));
      case SpvOpFUnordGreaterThanEqual: return Unary(Op::kNot, Binary(Op::kLess, Floats()));
      case SpvOpIsNan:                  return Builtin(Op::kIsNan);
      case SpvOpIsInf:                  return Builtin(Op::kIsInf);

      case SpvOpLogicalEqual:           return Binary(Op::kEqual, Bools());
      case SpvOpLogicalNotEqual:        return Binary(Op::kNotEqual, Bools());
      case SpvOpLogicalAnd:             return Binary(Op::kAnd, Bools());
      case SpvOpLogicalOr:              return Binary(Op::kOr, Bools());
      case SpvOpLogicalNot:             return Builtin(Op::kNot);
      case SpvOpAny:                    return Builtin(Op::kAny);
      case SpvOpAll:                    return Builtin(Op::kAll);
      case SpvOpSelect:                 return LowerSelect();

      case SpvOpConvertFToU:            return Convert(FloatOperand(r, inst[3]), IntegerLike(ResultScalar(), kUnsigned));
      case SpvOpConvertFToS:            return Convert(FloatOperand(r, inst[3]), IntegerLike(ResultScalar(), kSigned));
      case SpvOpConvertUToF:            return Convert(Int(3, kUnsigned), ResultScalar());
      case SpvOpConvertSToF:            return Convert(Int(3, kSigned), ResultScalar());
      case SpvOpUConvert:               return ResizeInteger(kUnsigned);
      case SpvOpSConvert:               return ResizeInteger(kSigned);
      case SpvOpFConvert:               return ConvertFloat();
      case SpvOpQuantizeToF16:          return Builtin(Op::kQuantizeToF16);
      case SpvOpBitcast:                return Bitcast();

      case SpvOpVectorTimesScalar:      return Scale();
      case SpvOpMatrixTimesScalar:
      case SpvOpVectorTimesMatrix:
      case SpvOpMatrixTimesVector:
      case SpvOpMatrixTimesMatrix:      return MatrixProduct();
      case SpvOpOuterProduct:           return Apply(r, Op::kOuterProduct, {Operand(r, inst[3]), Operand(r, inst[4])});
      case SpvOpTranspose:              return Builtin(Op::kTranspose);
      case SpvOpDot:                    return Dot(Floats());
      case SpvOpSDot:
      case SpvOpUDot:
      case SpvOpSUDot:
      case SpvOpSDotAccSat:
      case SpvOpUDotAccSat:
      case SpvOpSUDotAccSat:            return LowerIntegerDot(r, inst);
      case SpvOpFmaKHR:                      return FusedMultiplyAdd();
      case SpvOpExpectKHR:              return Operand(r, inst[3]);

      case SpvOpDPdx:                   return Builtin(Op::kDpdx);
      case SpvOpDPdy:                   return Builtin(Op::kDpdy);
      case SpvOpFwidth:                 return Builtin(Op::kFwidth);
      case SpvOpDPdxFine:               return Builtin(Op::kDpdxFine);
      case SpvOpDPdyFine:               return Builtin(Op::kDpdyFine);
      case SpvOpFwidthFine:             return Builtin(Op::kFwidthFine);
      case SpvOpDPdxCoarse:             return Builtin(Op::kDpdxCoarse);
      case SpvOpDPdyCoarse:             return Builtin(Op::kDpdyCoarse);
      case SpvOpFwidthCoarse:           return Builtin(Op::kFwidthCoarse);
      // clang-format on
      default:
        RefuseInstruction(r, inst);
        return {};
    }
  }

 private:
  Scalar ResultScalar() { return r.m[ResultType(r, inst)].scalar; }
  bool IsResultSigned() { return ir::IsSignedInteger(ResultScalar()); }
  Value Int(uint32_t at, bool is_signed) { return WithSign(r, Operand(r, inst[at]), is_signed); }
  // A number of bits, which may be given in any width.
  Value Count(uint32_t at) { return IntOperand(r, inst[at], Scalar::kU32); }

  Pair OfOneType(Value a, Value b) { return {{r.b, a}, {r.b, Checked(r, b, r.TypeOf(a))}}; }
  Pair Floats() {
    const Value a = FloatOperand(r, inst[3]);
    return OfOneType(a, Operand(r, inst[4]));
  }
  Pair Ints(Value a, Value b, bool is_signed) {
    a = WithSign(r, a, is_signed);
    return OfOneType(a, WithSign(r, b, is_signed));
  }
  Pair Ints(bool is_signed) {
    const Value a = Operand(r, inst[3]);
    return Ints(a, Operand(r, inst[4]), is_signed);
  }
  // As whichever operand is not a constant.
  Pair IntsOfEitherSign() {
    const Value a = Operand(r, inst[3]);
    const Value b = Operand(r, inst[4]);
    return Ints(a, b, ir::IsSignedInteger(r.m.TypeOf(r.m.IsConstant(a) ? b : a).scalar));
  }
  Pair Bools() {
    const Value a = Operand(r, inst[3]);
    r.errors.Expect(r.m.TypeOf(a).scalar == Scalar::kBool);
    return OfOneType(a, Operand(r, inst[4]));
  }

  // The operands of these two are known to fit.
  Value Unary(Op op, Value value) { return r.b.Emit(op, r.TypeOf(value), {value}); }
  Value Binary(Op op, const Pair& pair) {
    if (r.failed()) return {};
    const bool has_rules = ir::HasOperandRules(op) && ir::IsInteger(r.m.TypeOf(pair.a).scalar);
    return has_rules ? Apply(r, op, {pair.a, pair.b}) : r.b.Apply(op, {pair.a, pair.b});
  }

  Value Builtin(Op op) { return Apply(r, op, {Operand(r, inst[3])}); }
  Value Shift(Op op, bool is_signed) { return Apply(r, op, {Int(3, is_signed), Count(4)}); }
  Value ExtractBits(bool is_signed) {
    return ApplyToBits(r, Op::kExtractBits, {Int(3, is_signed), Count(4), Count(5)});
  }
  Value BitCount() {
    const Value count = ApplyToBits(r, Op::kCountOneBits, {Int(3, IsResultSigned())});
    return AsInt(r, count, ResultScalar());
  }

  // The result has the sign of the divisor. No target defines that for negative operands.
  Value FlooredIntModulo(const Pair& pair) {
    const Term rest = pair.a.With(Binary(Op::kRemainder, pair));
    if (r.failed()) return {};
    const Term moved = rest + pair.b;
    if (pair.b.width() == 1 && r.m.IsConstant(pair.b) && r.m[pair.b].number().i() > 0) {
      return Select(rest, moved, rest < 0);
    }
    const Term signs_differ = (rest ^ pair.b) < 0;
    return Select(rest, moved, signs_differ & (rest != 0));
  }

  Value LessOrGreater(const Pair& pair) {
    if (r.failed()) return {};
    const Term less = pair.a < pair.b;
    return less | (pair.a > pair.b);
  }

  Value LowerSelect() {
    const TypeId type = ResultType(r, inst);
    const Value condition = Operand(r, inst[3]);
    const Value if_true = Operand(r, inst[4], type);
    const Value if_false = Operand(r, inst[5], type);
    if (r.m[type].IsScalarOrVector()) return Apply(r, Op::kSelect, {if_false, if_true, condition});
    const Value branch = r.b.If(Checked(r, condition, ir::kBool), type);
    r.b.In(r.m[branch].then_block(), [&] { r.b.Yield(if_true); });
    r.b.In(r.m[branch].else_block(), [&] { r.b.Yield(if_false); });
    return branch;
  }

  Value Convert(Value value, Scalar to) {
    return r.errors.Expect(to != Scalar::kNone && to != Scalar::kBool) ? r.b.Convert(value, to)
                                                                       : Value{};
  }

  Value ConvertFloat() {
    const Value value = FloatOperand(r, inst[3]);
    const uint32_t mode = r.ids.DecorationsOf(inst.result_id()).rounding_mode;
    const bool rounds = mode != kAbsent && ResultScalar() == Scalar::kF16 &&
                        r.m.TypeOf(value).scalar != Scalar::kF16;
    if (!rounds || !r.errors.Expect(mode <= SpvFPRoundingModeRTN))
      return Convert(value, ResultScalar());
    return Convert(RoundToHalf({r.b, value}, mode), Scalar::kF16);
  }

  Value ResizeInteger(bool is_signed) {
    if (!r.errors.Expect(ir::IsInteger(ResultScalar()))) return {};
    const Value value = Operand(r, inst[3]);
    // What is cut off has no sign, so one conversion gives the result's type.
    const bool truncates = ByteWidth(ResultScalar()) < ByteWidth(r.m.TypeOf(value).scalar);
    return AsInt(r, value, truncates ? ResultScalar() : IntegerLike(ResultScalar(), is_signed));
  }

  Value Bitcast() {
    const TypeId id = ResultType(r, inst);
    const Value value = Operand(r, inst[3]);
    const ir::Type& from = r.m.TypeOf(value);
    const ir::Type& to = r.m[id];
    if (ir::IsInteger(from.scalar) && ir::IsInteger(to.scalar) && from.width == to.width)
      return Coerce(r, value, id);
    const bool fits = from.IsScalarOrVector() && to.IsScalarOrVector() && from.size == to.size &&
                      from.Has(ir::kHostShareable) && to.Has(ir::kHostShareable);
    return r.errors.Expect(fits) ? r.b.Bitcast(value, id) : Value{};
  }

  Value Scale() {
    const Value vector = FloatOperand(r, inst[3]);
    const Value scalar = Operand(r, inst[4], r.m.TypeOf(vector).element);
    return r.b.Emit(Op::kMultiply, r.TypeOf(vector), {vector, scalar});
  }

  // A row-major matrix is read as a transpose, which a product with a vector can do without.
  Value MatrixProduct() {
    const Value left = Operand(r, inst[3]);
    const Value right = Operand(r, inst[4]);
    if (inst.op() == SpvOpMatrixTimesVector && r.m[left].Is(Op::kTranspose)) {
      return Apply(r, Op::kMultiply, {right, r.m[left].arg(0)});
    }
    if (inst.op() == SpvOpVectorTimesMatrix && r.m[right].Is(Op::kTranspose)) {
      return Apply(r, Op::kMultiply, {r.m[right].arg(0), left});
    }
    return Apply(r, Op::kMultiply, {left, right});
  }

  Value Dot(const Pair& pair) { return Apply(r, Op::kDot, {pair.a, pair.b}); }

  // No target fuses an `fma` for sure unless it is precise.
  Value FusedMultiplyAdd() {
    const Value fused =
        Apply(r, Op::kFma, {Operand(r, inst[3]), Operand(r, inst[4]), Operand(r, inst[5])});
    if (fused) ir::MakePrecise(r.m, fused);
    return fused;
  }

  Reader& r;
  Instruction inst;
};

}  // namespace

Value LowerArithmetic(Reader& r, Instruction inst) {
  if (r.facts.has_cooperative_matrices && IsCooperativeArithmetic(r, inst))
    return LowerCooperativeArithmetic(r, inst);
  return ArithmeticLowerer(r, inst).Lower();
}

}  // namespace woad::spirv::reader
