#include "glsl/raise/builtins.h"

#include <algorithm>
#include <array>

#include "glsl/intrinsics.h"
#include "glsl/version.h"
#include "ir/formula.h"
#include "raise/parts.h"

namespace woad::glsl {

using namespace ir;

namespace {

Value HighPrecision(raise::Context& context, Builder& b, Value value) {
  return VersionOf(context.options).has_precision ? b.Let({}, value) : value;
}

Value CountBits(raise::Context& context, Builder& b, const Inst& inst, Intrinsic function) {
  const Value count = b.Intrinsic(function, WithScalar(inst.type, Scalar::kI32), inst.args());
  return b.Convert(HighPrecision(context, b, count), b.m[inst.type].scalar);
}

// In GLSL ES the result has the precision of the value operand, not of the offset and count. An
// expression of literals and bools has no precision, so it gets a `highp` variable.
Value BitField(raise::Context& context, Builder& b, const Inst& inst, Intrinsic function) {
  const Op from = b.m[inst.arg(0)].op;
  if (from != Op::kLet && from != Op::kParam && from != Op::kLoad) {
    inst.arg(0) = HighPrecision(context, b, inst.arg(0));
  }
  for (Value& arg : inst.args().last(2)) arg = raise::ConvertInteger(b, arg, Scalar::kI32);
  return b.Intrinsic(function, inst.type, inst.args());
}

Value Frexp(Builder& b, const Inst& inst) {
  const Value exponent = raise::UninitializedVar(b, "exponent", b.m.types.Part(inst.type, 1));
  const Value fraction = b.Intrinsic(Intrinsic::kFrexp, b.m.types.Part(inst.type, 0),
                                     {inst.arg(0), exponent}, kWrites);
  return b.Construct(inst.type, {fraction, b.Load(exponent)});
}

// Without derivative control it is a macro, which may repeat its operand: see glsl/directives.cc.
Value FineDerivative(raise::Context& context, Builder& b, Value value, Op plain) {
  const Version& version = VersionOf(context.options);
  if (version.has_derivative_control) return value;
  const Inst inst = b.m[value];
  const std::string_view extension =
      version.is_es ? "GL_KHR_shader_subgroup_quad" : "GL_ARB_derivative_control";
  const bool has_macro = version.may_have_fine_derivatives;
  context.diagnostics.Report(
      Severity::kWarning, {}, inst.source, "in ", version.is_es ? "GLSL ES" : LanguageName(version),
      ", '", Info(inst.op).spelling, "' is the driver's default derivative",
      has_macro ? Concat(" unless it has ", extension) : "",
      version.is_es ? "; desktop GLSL (--glsl-desktop)" : "; --glsl-version 450",
      " needs no extension");
  if (has_macro) {
    inst.arg(0) = b.Let({}, inst.arg(0));
  } else {
    b.m.SetOp(value, plain);
  }
  return value;
}

// `mix` chooses by a vector of bools only between floats, in old versions.
Value SelectByComponent(Builder& b, const Inst& inst) {
  std::array<Value, 4> parts;
  const uint32_t width = b.m[inst.type].width;
  for (uint32_t i = 0; i < width; ++i) {
    const auto part = [&](size_t operand) { return raise::AccessOrFold(b, inst.arg(operand), i); };
    parts[i] = b.Apply(Op::kSelect, {part(0), part(1), part(2)});
  }
  return b.Construct(inst.type, std::span(parts).first(width));
}

// Few versions have coarse derivatives, but a fine one is always a valid substitute.
Value UseDefaultDerivative(raise::Context& context, Value value, Op plain) {
  if (!VersionOf(context.options).has_derivative_control) context.m.SetOp(value, plain);
  return value;
}

// GLSL gives this result through a last, or else a first, parameter.
Value ThroughVariable(Builder& b, Intrinsic function, const Inst& inst, std::string_view name,
                      bool is_last, Values args) {
  const Value result = raise::UninitializedVar(b, name, inst.type);
  std::array<Value, 6> all = {result};
  *std::ranges::copy(args, all.begin() + (is_last ? 0 : 1)).out = result;
  b.Intrinsic(function, kVoid, std::span(all).first(args.size() + 1), inst.effects() | kWrites);
  return b.Load(result);
}

Value RaiseCooperative(Builder& b, const Inst& inst) {
  Module& m = b.m;
  if (inst.Is(Op::kCooperativeLength)) {
    return b.Convert(b.Intrinsic(Intrinsic::kLength, kI32, inst.args()), Scalar::kU32);
  }
  const bool flag = m[inst.arg(3)].constant_bits != 0;
  if (inst.Is(Op::kCooperativeMultiplyAdd)) {
    constexpr int32_t kSaturatingAccumulation = 0x10;
    inst.arg(3) = m.I32(kSaturatingAccumulation);
    return b.Intrinsic(Intrinsic::kCoopMatMulAdd, inst.type, inst.args().first(flag ? 4 : 3),
                       inst.effects());
  }
  const Value offset = raise::AsU32(b, inst.arg(1));
  const Value stride = raise::AsU32(b, inst.arg(2));
  // gl_CooperativeMatrixLayoutRowMajor is 0, and ColumnMajor 1.
  const Value layout = m.I32(flag ? 1 : 0);
  if (inst.Is(Op::kCooperativeLoad)) {
    return ThroughVariable(b, Intrinsic::kCoopMatLoad, inst, "matrix", false,
                           {inst.arg(0), offset, stride, layout});
  }
  b.Intrinsic(Intrinsic::kCoopMatStore, kVoid, {inst.arg(4), inst.arg(0), offset, stride, layout},
              inst.effects());
  return {};
}

// In ES, and before 4.40, only a whole vector can be interpolated.
Value InterpolateWholeVector(Builder& b, Value value) {
  const Inst inst = b.m[value];
  const Inst part = b.m[inst.arg(0)];
  if (!part.Is(Op::kAccess) || !b.m.PointeeOf(part.arg(0)).Is(TypeKind::kVector)) return value;
  inst.arg(0) = part.arg(0);
  return b.Access(b.Apply(inst.op, inst.args()), part.arg(1), part.flags);
}

}  // namespace

Value RaiseConstruct(Builder& b, Value value) {
  const Inst inst = b.m[value];
  if (!b.m[inst.type].Has(kHasCooperativeMatrix) || !b.m[inst.type].Is(TypeKind::kArray))
    return value;
  const Value matrices = raise::UninitializedVar(b, "matrices", inst.type);
  for (uint32_t i = 0; i < inst.arg_count; ++i) b.Store(b.Access(matrices, i), inst.arg(i));
  return b.Load(matrices);
}

Value WidenInput(raise::Context& context, Builder& b, Value load) {
  const BuiltinValue builtin = b.m[b.m[b.m[load].arg(0)].global()].io.builtin;
  const bool narrow =
      builtin == BuiltinValue::kSampleIndex || builtin == BuiltinValue::kSamplePosition ||
      builtin == BuiltinValue::kPointCoord || InfoOf(builtin).capability == Capability::kSubgroups;
  return narrow ? HighPrecision(context, b, b.Clone(load)) : load;
}

Value RaiseBuiltin(raise::Context& context, Builder& b, Value value) {
  const Inst inst = b.m[value];
  switch (inst.op) {
    case Op::kAnd:
    case Op::kOr: {
      if (inst.type == kBool || b.m[inst.type].scalar != Scalar::kBool) return value;
      const Term left = Term(b, inst.arg(0)).To(Scalar::kU32);
      return left.Apply(inst.op, b.Convert(inst.arg(1), Scalar::kU32)).To(Scalar::kBool);
    }
    case Op::kAbs: {
      // NVIDIA's compiler assumes that abs is never negative, but abs(MIN) is MIN. It also gets
      // `max(max(x, -x), y)` wrong.
      if (b.m[inst.type].scalar != Scalar::kI32 || inst.HasFlag(kUnguarded)) return value;
      const Term x(b, inst.arg(0));
      return x * x.Apply(Op::kSign);
    }
    case Op::kArrayLength:
      return b.Convert(b.Intrinsic(Intrinsic::kLength, kI32, inst.args()), Scalar::kU32);
    case Op::kCountOneBits:
      return CountBits(context, b, inst, Intrinsic::kBitCount);
    case Op::kFirstLeadingBit:
      return CountBits(context, b, inst, Intrinsic::kFindMsb);
    case Op::kFirstTrailingBit:
      return CountBits(context, b, inst, Intrinsic::kFindLsb);
    case Op::kExtractBits:
      return BitField(context, b, inst, Intrinsic::kBitfieldExtract);
    case Op::kInsertBits:
      return BitField(context, b, inst, Intrinsic::kBitfieldInsert);
    case Op::kUnpack2x16Float:
      return HighPrecision(context, b, b.Clone(value));
    case Op::kFrexp:
      return Frexp(b, inst);
    case Op::kDpdxCoarse:
      return UseDefaultDerivative(context, value, Op::kDpdx);
    case Op::kDpdyCoarse:
      return UseDefaultDerivative(context, value, Op::kDpdy);
    case Op::kFwidthCoarse:
      return UseDefaultDerivative(context, value, Op::kFwidth);
    case Op::kDpdxFine:
      return FineDerivative(context, b, value, Op::kDpdx);
    case Op::kDpdyFine:
      return FineDerivative(context, b, value, Op::kDpdy);
    case Op::kFwidthFine:
      return FineDerivative(context, b, value, Op::kFwidth);
    case Op::kSelect:
      if (b.m[inst.arg(2)].type == kBool || IsFloat(b.m[inst.type].scalar)) return value;
      return VersionOf(context.options).has_integer_mix ? value : SelectByComponent(b, inst);
    case Op::kSubgroupBroadcast:
    case Op::kSubgroupShuffle:
    case Op::kQuadBroadcast:
      inst.arg(1) = raise::AsU32(b, inst.arg(1));
      return value;
    case Op::kInterpolateAtCentroid:
    case Op::kInterpolateAtSample:
    case Op::kInterpolateAtOffset:
      return InterpolateWholeVector(b, value);
    case Op::kDevicePointer:
    case Op::kAccelerationStructureAt:
      inst.arg(0) =
          b.Convert(inst.arg(0), b.m.TypeOf(inst.arg(0)).width == 1 ? Scalar::kU64 : Scalar::kU32);
      return value;
    case Op::kRayQueryVertexPositions:
      return ThroughVariable(b, Intrinsic::kRayQueryVertexPositions, inst, "positions", true,
                             inst.args());
    case Op::kCooperativeLoad:
    case Op::kCooperativeStore:
    case Op::kCooperativeMultiplyAdd:
    case Op::kCooperativeLength:
      return RaiseCooperative(b, inst);
    default:
      return value;
  }
}

}  // namespace woad::glsl
