#include <spirv/unified1/GLSL.std.450.h>

#include <array>

#include "spirv/reader/composites.h"
#include "spirv/reader/instructions.h"
#include "spirv/reader/integers.h"
#include "spirv/reader/memory.h"
#include "spirv/reader/stage_operations.h"

namespace woad::spirv::reader {
namespace {

constexpr TypeId kF64 = ir::ScalarOf(Scalar::kF64);
constexpr TypeId kTwoWords = ir::VectorOf(Scalar::kU32, 2);

// An instruction that is one builtin function, with its integer operands signed as `as` is.
struct Direct {
  Op op = Op::kConstant;
  Scalar as = Scalar::kNone;
};

constexpr std::array<Direct, GLSLstd450Count> MakeDirectTable() {
  std::array<Direct, GLSLstd450Count> table;
  constexpr Scalar kSigned = Scalar::kI32;
  constexpr Scalar kUnsigned = Scalar::kU32;
#define WOAD_DIRECT(name, op, ...) table[GLSLstd450##name] = { Op::k##op, __VA_ARGS__ }
#define WOAD_FLOAT(name, op) WOAD_DIRECT(name, op, Scalar::kNone)
#define WOAD_SAME(name) WOAD_FLOAT(name, name)
  // clang-format off
  WOAD_SAME(Round); WOAD_SAME(Trunc); WOAD_SAME(Floor); WOAD_SAME(Ceil); WOAD_SAME(Fract);
  WOAD_SAME(Radians); WOAD_SAME(Degrees); WOAD_SAME(Sin); WOAD_SAME(Cos); WOAD_SAME(Tan);
  WOAD_SAME(Asin); WOAD_SAME(Acos); WOAD_SAME(Atan); WOAD_SAME(Atan2); WOAD_SAME(Sinh);
  WOAD_SAME(Cosh); WOAD_SAME(Tanh); WOAD_SAME(Asinh); WOAD_SAME(Acosh); WOAD_SAME(Atanh);
  WOAD_SAME(Pow); WOAD_SAME(Exp); WOAD_SAME(Log); WOAD_SAME(Exp2); WOAD_SAME(Log2);
  WOAD_SAME(Sqrt); WOAD_SAME(InverseSqrt); WOAD_SAME(Determinant); WOAD_SAME(Step); WOAD_SAME(Fma);
  WOAD_SAME(Length); WOAD_SAME(Distance); WOAD_SAME(Cross); WOAD_SAME(Normalize);
  WOAD_SAME(FaceForward); WOAD_SAME(Reflect); WOAD_SAME(Refract);
  WOAD_FLOAT(RoundEven, Round); WOAD_FLOAT(FAbs, Abs); WOAD_FLOAT(FSign, Sign);
  WOAD_FLOAT(FMix, Mix); WOAD_FLOAT(SmoothStep, Smoothstep);
  WOAD_FLOAT(FMin, Min); WOAD_FLOAT(FMax, Max); WOAD_FLOAT(FClamp, Clamp);
  WOAD_FLOAT(NMin, MinNumber); WOAD_FLOAT(NMax, MaxNumber); WOAD_FLOAT(MatrixInverse, Inverse);
  WOAD_FLOAT(PackSnorm4x8, Pack4x8Snorm); WOAD_FLOAT(PackUnorm4x8, Pack4x8Unorm);
  WOAD_FLOAT(PackSnorm2x16, Pack2x16Snorm); WOAD_FLOAT(PackUnorm2x16, Pack2x16Unorm);
  WOAD_FLOAT(PackHalf2x16, Pack2x16Float);

  WOAD_DIRECT(SAbs, Abs, kSigned); WOAD_DIRECT(SSign, Sign, kSigned);
  WOAD_DIRECT(SMin, Min, kSigned); WOAD_DIRECT(UMin, Min, kUnsigned);
  WOAD_DIRECT(SMax, Max, kSigned); WOAD_DIRECT(UMax, Max, kUnsigned);
  WOAD_DIRECT(SClamp, Clamp, kSigned); WOAD_DIRECT(UClamp, Clamp, kUnsigned);
  WOAD_DIRECT(FindSMsb, FirstLeadingBit, kSigned); WOAD_DIRECT(FindUMsb, FirstLeadingBit, kUnsigned);
  WOAD_DIRECT(FindILsb, FirstTrailingBit, kUnsigned); WOAD_DIRECT(Ldexp, Ldexp, kSigned);
  WOAD_DIRECT(UnpackSnorm4x8, Unpack4x8Snorm, kUnsigned);
  WOAD_DIRECT(UnpackUnorm4x8, Unpack4x8Unorm, kUnsigned);
  WOAD_DIRECT(UnpackSnorm2x16, Unpack2x16Snorm, kUnsigned);
  WOAD_DIRECT(UnpackUnorm2x16, Unpack2x16Unorm, kUnsigned);
  WOAD_DIRECT(UnpackHalf2x16, Unpack2x16Float, kUnsigned);
  // clang-format on
#undef WOAD_SAME
#undef WOAD_FLOAT
#undef WOAD_DIRECT
  return table;
}

constexpr std::array<Direct, GLSLstd450Count> kDirect = MakeDirectTable();

// The IR has these only for vectors. A scalar is the first component of one whose other is zero.
Value OnScalars(Reader& r, Op op, std::span<Value> args) {
  if (op == Op::kNormalize) return Apply(r, Op::kSign, args);
  const TypeId scalar = r.TypeOf(args[0]);
  for (size_t i = 0; i < args.size() && !(op == Op::kRefract && i == 2); ++i) {
    args[i] = Construct(r, ir::VectorOf(r.m[scalar].scalar, 2),
                        {Checked(r, args[i], scalar), r.m.Zero(scalar)});
  }
  return Index(r, Apply(r, op, args), 0U);
}

Value LowerDirect(Reader& r, Instruction inst, const Direct& direct) {
  const std::span<const uint32_t> ids = inst.From(5);
  if (!r.errors.Expect(!ids.empty() && ids.size() <= 3)) return {};
  std::array<Value, 3> values;
  const std::span<Value> args = std::span(values).first(ids.size());
  for (size_t i = 0; i < ids.size(); ++i) {
    args[i] = Operand(r, ids[i]);
    if (direct.op == Op::kLdexp) {
      if (i != 0) args[i] = AsInt(r, args[i], direct.as);
    } else if (direct.as != Scalar::kNone) {
      args[i] = WithSign(r, args[i], direct.as == Scalar::kI32);
    }
  }
  const Op op = direct.op;
  if (op == Op::kFirstLeadingBit || op == Op::kFirstTrailingBit) {
    // Where there is no such bit, the result is -1 in any width.
    const Scalar result = r.m[ResultType(r, inst)].scalar;
    const Value position = r.errors.Expect(args.size() == 1) ? ApplyToBits(r, op, args) : Value{};
    return ByteWidth(result) == 4 ? position : AsInt(r, position, IntegerLike(result, true));
  }
  const bool is_transcendental = inst[4] >= GLSLstd450Radians && inst[4] <= GLSLstd450Log2;
  if (is_transcendental) r.errors.Expect(r.m.TypeOf(args[0]).scalar != Scalar::kF64);
  const bool geometric =
      op == Op::kNormalize || op == Op::kFaceForward || op == Op::kReflect || op == Op::kRefract;
  const bool scalar =
      r.m.TypeOf(args[0]).Is(TypeKind::kScalar) && IsFloat(r.m.TypeOf(args[0]).scalar);
  return geometric && scalar ? OnScalars(r, op, args) : Apply(r, op, args);
}

// Modf and Frexp, whose second result is stored through a pointer or is a member.
Value LowerSplit(Reader& r, Instruction inst, Op op, bool through_pointer) {
  const Value both = Apply(r, op, {Operand(r, inst[5])});
  const Value first = Index(r, both, 0U);
  Value second = Index(r, both, 1U);
  if (!through_pointer) return ResultPair(r, inst, first, second);
  const Lvalue lvalue = LvalueOf(r, inst[6]);
  const Scalar stored = r.m.PointeeOf(lvalue.base).scalar;
  if (op == Op::kFrexp && lvalue.layout == nullptr) second = AsInt(r, second, stored);
  StoreTo(r, lvalue, second);
  return first;
}

}  // namespace

Value LowerGlslStd450(Reader& r, Instruction inst) {
  const uint32_t which = inst[4];
  if (which < kDirect.size() && kDirect[which].op != Op::kConstant) {
    return LowerDirect(r, inst, kDirect[which]);
  }
  switch (which) {
    case GLSLstd450Modf:
    case GLSLstd450ModfStruct:
      return LowerSplit(r, inst, Op::kModf, which == GLSLstd450Modf);
    case GLSLstd450Frexp:
    case GLSLstd450FrexpStruct:
      return LowerSplit(r, inst, Op::kFrexp, which == GLSLstd450Frexp);
    case GLSLstd450NClamp: {
      const Value raised = Apply(r, Op::kMaxNumber, {Operand(r, inst[5]), Operand(r, inst[6])});
      return Apply(r, Op::kMinNumber, {raised, Operand(r, inst[7])});
    }
    case GLSLstd450PackDouble2x32:
      return r.b.Bitcast(Coerce(r, Operand(r, inst[5]), kTwoWords), kF64);
    case GLSLstd450UnpackDouble2x32:
      return r.b.Bitcast(Operand(r, inst[5], kF64), kTwoWords);
    case GLSLstd450InterpolateAtCentroid:
    case GLSLstd450InterpolateAtSample:
    case GLSLstd450InterpolateAtOffset:
      return LowerInterpolation(r, inst);
    default:
      return r.errors.Invalid("GLSL.std.450 has no instruction ", which);
  }
}

}  // namespace woad::spirv::reader
