#include "glsl/printer.h"
#include "glsl/spellings.h"

namespace woad::glsl {

using namespace ir;
using text::Precedence;

void Printer::BasicType(TypeId id) {
  // An unused 64-bit atomic is a uvec2, which has the same layout and needs no extension.
  if (m[id].IsWideAtomic() && (m.MayHold(Op::kAtomicStoreMax) || m.MayHold(Op::kAtomicStoreMin))) {
    extensions_ = extensions_ | ExtensionSet{Extension::kInt64, Extension::kInt64Atomics};
    out << "uint64_t";
    return;
  }
  if (m[id].Is(TypeKind::kAtomic)) id = m[id].element;
  if (id.index < kFixedTypeCount) [[likely]] {
    extensions_.Add(SpellingOf(m[id].scalar).extension);
    out << NumericTypeName(id);
  } else if (m[id].Is(TypeKind::kCooperativeMatrix)) {
    CooperativeMatrixType(id);
  } else {
    const bool is_query = m[id].Is(TypeKind::kRayQuery);
    if (is_query || !stage_sets::kRayStages.Has(stage_)) extensions_.Add(Extension::kRayQuery);
    out << std::string_view(is_query ? "rayQueryEXT" : "accelerationStructureEXT");
  }
}

void Printer::CooperativeMatrixType(TypeId type) {
  extensions_ =
      extensions_ | ExtensionSet{Extension::kCooperativeMatrices, Extension::kMemoryScopes};
  const CooperativeShape& shape = m.types.ShapeOf(type);
  out << "coopmat<";
  BasicType(m[type].element);
  out << ", gl_ScopeSubgroup, ";
  Expression(shape.rows);
  out << ", ";
  Expression(shape.columns);
  out << ", gl_MatrixUse"
      << std::string_view(shape.use == MatrixUse::kA   ? "A>"
                          : shape.use == MatrixUse::kB ? "B>"
                                                       : "Accumulator>");
}

void Printer::TextureType(const ir::Type& type, bool is_combined) {
  const TextureDim dim = DeclaredDim(type.dim, version_);
  out << SpellingOf(type.scalar).prefix;
  if (dim == TextureDim::kSubpass) {
    out << "subpassInput";
  } else {
    out << std::string_view(type.IsStorageTexture() ? "image"
                            : is_combined           ? "sampler"
                                                    : "texture");
  }
  if (type.IsMultisampled()) {
    out << std::string_view(dim == TextureDim::kSubpass ? "MS"
                            : IsArrayed(dim)            ? "2DMSArray"
                                                        : "2DMS");
    if (IsArrayed(dim)) extensions_.Add(Extension::kMultisampledArrays);
  } else {
    out << InfoOf(dim).type_suffix;
  }
  if (type.IsDepth() && is_combined) out << "Shadow";
  if (dim == TextureDim::kCubeArray) extensions_.Add(Extension::kCubeMapArray);
  if (dim == TextureDim::kBuffer) extensions_.Add(Extension::kTexelBuffers);
  if (ByteWidth(type.scalar) == 8) {
    extensions_ = extensions_ | ExtensionSet{Extension::kInt64, Extension::kInt64Images};
  }
}

void Printer::RelaxedPrecision(bool is_relaxed, TypeId type) {
  if (!is_relaxed || !version_.has_precision) return;
  while (m[type].Is(TypeKind::kPointer) || m[type].Is(TypeKind::kArray)) type = m[type].element;
  if (m[type].scalar == Scalar::kF32) out << "mediump ";
}

void Printer::PrecisionQualifiers(const Inst& inst) {
  if (inst.HasFlag(kPrecise) && version_.has_precise) {
    extensions_.Add(Extension::kGpuShader5);
    out << "precise ";
  }
  RelaxedPrecision(inst.HasFlag(kRelaxedPrecision), inst.type);
}

void Printer::ControlHint(const Inst& inst) {
  extensions_.Add(Extension::kControlFlowHints);
  out << std::string_view(inst.HasFlag(kDontFlatten) ? "HINT_DONT_" : "HINT_")
      << std::string_view(inst.Is(Op::kLoop) ? "UNROLL " : "FLATTEN ");
}

void Printer::ScalarConstant(Scalar scalar, Number number, Precedence parent) {
  const ScalarSpelling& spelling = SpellingOf(scalar);
  extensions_.Add(spelling.extension);
  if (IsInteger(scalar) && ByteWidth(scalar) < 4) {
    out << spelling.name << '(';
    out.Integer(number.i()) << ')';
  } else if (HasLiteral(scalar, number)) {
    Literal(scalar, number, spelling.suffix, parent);
  } else if (IsInteger(scalar)) {
    out << std::string_view(scalar == Scalar::kI32 ? "(-2147483647 - 1)"
                                                   : "(-9223372036854775807l - 1l)");
  } else if (scalar == Scalar::kF64) {
    out << "packDouble2x32(uvec2(" << static_cast<uint32_t>(number.bits) << "u, "
        << static_cast<uint32_t>(number.bits >> 32) << "u))";
  } else {
    const bool is_f16 = scalar == Scalar::kF16;
    out << std::string_view(is_f16 ? "float16_t(uintBitsToFloat(" : "uintBitsToFloat(")
        << static_cast<uint32_t>(ToMemoryBits(Scalar::kF32, number))
        << std::string_view(is_f16 ? "u))" : "u)");
  }
}

void Printer::Constant(Value value, Precedence parent) {
  const Inst& inst = m[value];
  if (inst.Is(Op::kConstant)) return ScalarConstant(m[inst.type].scalar, inst.number(), parent);
  if (inst.Is(Op::kZero)) return Zero(inst.type);
  Type(inst.type);
  Arguments(IsSplat(inst) ? inst.args().first(1) : inst.args());
}

void Printer::Zero(TypeId id) {
  const ir::Type& type = m[id];
  if (type.Is(TypeKind::kScalar)) return ScalarConstant(type.scalar, {}, Precedence::kAny);
  Type(id);
  out << '(';
  if (type.IsNumeric() || type.Is(TypeKind::kCooperativeMatrix)) {
    ScalarConstant(type.scalar, {}, Precedence::kAny);
  } else {
    for (uint32_t i = 0; i < type.count; ++i) {
      if (i != 0) out << ", ";
      Zero(m.types.Part(id, i));
    }
  }
  out << ')';
}

void Printer::PartOf(const Inst& inst, Precedence parent) {
  // No input or output is a struct, but for the wrapper of raise/nested_arrays.h.
  if (IsStageIo(m[inst.type].space) && m.PointeeOf(inst.arg(0)).Is(TypeKind::kStruct)) {
    return Expression(inst.arg(0), parent);
  }
  Access(inst);
  if (const std::string_view* member = element_members_.Find(inst.arg(0))) out << '.' << *member;
}

void Printer::Operation(Value value, const Inst& inst, Precedence parent) {
  switch (inst.op) {
    case Op::kAccess:
      return element_members_.empty() ? Access(inst) : PartOf(inst, parent);
    case Op::kLoad:
    case Op::kSwizzle:
      break;
    case Op::kConstruct:
    case Op::kConvert:
    // Only between integers, in a specialization constant.
    case Op::kBitcast:
      Type(inst.type);
      return Arguments(inst.args());
    case Op::kIntrinsic:
      return IntrinsicCall(inst);
    case Op::kSelect:
      if (m[inst.arg(2)].type != kBool) return BuiltinCall(value, inst);
      return Conditional(inst, parent, [&](Value arg, Precedence side) { Expression(arg, side); });
    case Op::kAnd:
    case Op::kOr:
      if (inst.type != kBool) break;
      return Logical(inst.Is(Op::kAnd), inst.arg(0), inst.arg(1), parent);
    default:
      if (IsBuiltinFunction(inst.op) ||
          ((IsComparison(inst.op) || inst.Is(Op::kNot)) && inst.type != kBool)) {
        return BuiltinCall(value, inst);
      }
  }
  CommonOperation(inst, parent);
}

}  // namespace woad::glsl
