#include "spirv/reader/cooperative_matrices.h"

#include "spirv/reader/decode.h"
#include "spirv/reader/names.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

using ir::MatrixUse;

class CooperativeLowerer {
 public:
  CooperativeLowerer(Reader& reader, Instruction instruction)
      : r(reader), inst(instruction), result_(ResultType(r, inst)) {}

  // The result may still have the wrong signedness.
  Value Lower() {
    const bool is_signed = ir::IsSignedInteger(r.m[result_].scalar);
    switch (inst.op()) {
      // clang-format off
      case SpvOpFNegate:
      case SpvOpSNegate:     return Negate();
      case SpvOpFAdd:
      case SpvOpIAdd:        return Binary(Op::kAdd, is_signed);
      case SpvOpFSub:
      case SpvOpISub:        return Binary(Op::kSubtract, is_signed);
      case SpvOpFMul:
      case SpvOpIMul:        return Binary(Op::kMultiply, is_signed);
      case SpvOpFDiv:
      case SpvOpSDiv:        return Binary(Op::kDivide, true);
      case SpvOpUDiv:        return Binary(Op::kDivide, false);
      case SpvOpFConvert:
      case SpvOpSConvert:
      case SpvOpConvertFToS:
      case SpvOpConvertSToF: return Convert(true);
      case SpvOpUConvert:
      case SpvOpConvertFToU:
      case SpvOpConvertUToF: return Convert(false);
      case SpvOpBitcast:     return Bitcast(Matrix(3), result_);
      case SpvOpMatrixTimesScalar:        return Scale();
      case SpvOpCooperativeMatrixMulAddKHR:    return MultiplyAdd();
      // clang-format on
      default:
        return r.errors.Unsupported(OpcodeName(inst.op()), " on cooperative matrices");
    }
  }

  // Integers take the signedness of the result type.
  Value AsResult(Value value) {
    return r.failed() ? Value{} : Checked(r, WithSign(value, IsSigned(result_)), result_);
  }

 private:
  bool IsSigned(TypeId type) const { return ir::IsSignedInteger(r.m[type].scalar); }
  ir::CooperativeShape ShapeOf(Value value) const { return r.m.types.ShapeOf(r.TypeOf(value)); }

  // After an error it is a stand-in, so that it always has a shape.
  Value Matrix(uint32_t at) {
    const Value value = Operand(r, inst[at]);
    return r.errors.Expect(r.m.TypeOf(value).Is(TypeKind::kCooperativeMatrix)) ? value
                                                                               : r.m.Zero(result_);
  }

  // Floats stay as they are.
  TypeId WithSign(TypeId type, bool is_signed) {
    const Scalar scalar = r.m[type].scalar;
    if (!ir::IsInteger(scalar)) return type;
    return r.m.types.CooperativeMatrix(IntegerLike(scalar, is_signed), r.m.types.ShapeOf(type));
  }
  Value WithSign(Value value, bool is_signed) {
    return r.b.Bitcast(value, WithSign(r.TypeOf(value), is_signed));
  }

  // Sizes are equal by their values, and may be so only once they are specialized.
  bool MayBeEqual(Value a, Value b) const {
    return a == b || !r.m.IsConstant(a) || !r.m.IsConstant(b) ||
           r.m[a].constant_bits == r.m[b].constant_bits;
  }
  bool HasShapeOf(Value value, TypeId type) {
    const ir::CooperativeShape from = ShapeOf(value);
    const ir::CooperativeShape to = r.m.types.ShapeOf(type);
    if (from.use != to.use) r.errors.Unsupported("changing the use of a cooperative matrix");
    return r.errors.Expect(MayBeEqual(from.rows, to.rows) && MayBeEqual(from.columns, to.columns));
  }

  Value Bitcast(Value value, TypeId type) {
    r.errors.Expect(ByteWidth(r.m.TypeOf(value).scalar) == ByteWidth(r.m[type].scalar));
    return HasShapeOf(value, type) ? r.b.Bitcast(value, type) : Value{};
  }

  Value Converted(Value value, TypeId type) {
    if (r.TypeOf(value) == type || !HasShapeOf(value, type)) return value;
    return r.b.Emit(Op::kConvert, type, {value});
  }

  Value Convert(bool is_signed) {
    const Value value = WithSign(Matrix(3), is_signed);
    return Converted(value, WithSign(result_, is_signed));
  }

  Value Negate() {
    const Value value = WithSign(Matrix(3), true);
    return r.b.Emit(Op::kNegate, r.TypeOf(value), {value});
  }

  Value Binary(Op op, bool is_signed) {
    const Value a = WithSign(Matrix(3), is_signed);
    const Value b = Checked(r, WithSign(Matrix(4), is_signed), r.TypeOf(a));
    return r.b.Emit(op, r.TypeOf(a), {a, b});
  }

  Value Scale() {
    const Value matrix = Matrix(3);
    const Value scalar = Coerce(r, Operand(r, inst[4]), r.m.TypeOf(matrix).element);
    return r.b.Emit(Op::kMultiply, r.TypeOf(matrix), {matrix, scalar});
  }

  Value MultiplyAdd() {
    const auto has = [&](uint32_t operand) { return (inst[6] & operand) != 0; };
    const Value a =
        WithSign(Matrix(3), has(SpvCooperativeMatrixOperandsMatrixASignedComponentsKHRMask));
    const Value b =
        WithSign(Matrix(4), has(SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHRMask));
    const Value c =
        WithSign(Matrix(5), has(SpvCooperativeMatrixOperandsMatrixCSignedComponentsKHRMask));
    const TypeId type =
        WithSign(result_, has(SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask));
    const bool saturates = has(SpvCooperativeMatrixOperandsSaturatingAccumulationKHRMask);
    const Scalar given = r.m.TypeOf(c).scalar;
    const Scalar sum = r.m[type].scalar;
    r.errors.Expect(ShapeOf(a).use == MatrixUse::kA && ShapeOf(b).use == MatrixUse::kB &&
                    ShapeOf(c).use == MatrixUse::kAccumulator &&
                    MayBeEqual(ShapeOf(a).columns, ShapeOf(b).rows) &&
                    MayBeEqual(ShapeOf(a).rows, ShapeOf(c).rows) &&
                    MayBeEqual(ShapeOf(b).columns, ShapeOf(c).columns));
    // The IR's accumulator has the result's type, and only a wrapping sum survives any conversion.
    const bool wraps = ir::IsInteger(given) && ir::IsInteger(sum) && !saturates;
    const bool widens =
        InfoOf(given).kind == InfoOf(sum).kind && ByteWidth(given) <= ByteWidth(sum);
    if (!wraps && !widens)
      return r.errors.Unsupported(
          "a cooperative multiply-add whose result cannot hold its accumulator");
    r.function.AddTraits(ir::TraitsOf(Op::kCooperativeMultiplyAdd));
    return r.b.Emit(Op::kCooperativeMultiplyAdd, type,
                    {a, b, Converted(c, type), r.m.Bool(saturates)});
  }

  Reader& r;
  Instruction inst;
  TypeId result_;
};

}  // namespace

void DeclareCooperativeMatrix(Reader& r, TypeInfo& type) {
  const Instruction inst = type.declaration;
  type.element = &r.ids.Type(inst[2]);
  type.unsupported = type.element->unsupported;
  const uint32_t use = ConstantBits(r, inst[6]);
  if (ConstantBits(r, inst[3]) != SpvScopeSubgroup) {
    type.unsupported = "cooperative matrices whose scope is not always the subgroup";
  } else if (use >= kEnumCount<MatrixUse>) {
    type.unsupported = "cooperative matrices whose use is not a constant";
  }
  if (!type.unsupported.empty()) return;
  const ir::Type& component = r.m[type.element->value];
  const Value rows = SizeOperand(r, inst[4]);
  const Value columns = SizeOperand(r, inst[5]);
  if (!r.errors.Expect(component.Is(TypeKind::kScalar) && ir::IsNumber(component.scalar))) return;
  type.value =
      r.m.types.CooperativeMatrix(component.scalar, {rows, columns, kEnumerators<MatrixUse>[use]});
  r.facts.has_cooperative_matrices = true;
}

bool MayUseCooperativeMatrix(Reader& r) {
  if (r.function.instance() == nullptr)
    r.errors.Unsupported("a size or specialization constant that depends on a cooperative matrix");
  return !r.failed();
}

bool IsCooperativeArithmetic(const Reader& r, Instruction inst) {
  const Definition& type = r.ids[inst.type_id()];
  return inst.op() == SpvOpCooperativeMatrixLengthKHR ||
         (type.kind == Kind::kType && r.m[type.type->value].Is(TypeKind::kCooperativeMatrix) &&
          inst.op() != SpvOpSelect);
}

Value LowerCooperativeArithmetic(Reader& r, Instruction inst) {
  if (!MayUseCooperativeMatrix(r)) return {};
  if (inst.op() != SpvOpCooperativeMatrixLengthKHR) {
    CooperativeLowerer lowerer(r, inst);
    return lowerer.AsResult(lowerer.Lower());
  }
  const TypeId type = ValueType(r, r.ids.Type(inst[3]));
  if (!r.errors.Expect(r.m[type].Is(TypeKind::kCooperativeMatrix))) return {};
  return r.b.Emit(Op::kCooperativeLength, ir::kU32, {r.m.Zero(type)});
}

}  // namespace woad::spirv::reader
