#include <algorithm>

#include "glsl/intrinsics.h"
#include "glsl/printer.h"
#include "glsl/raise/flags.h"
#include "glsl/spellings.h"
#include "ir/resources.h"

namespace woad::glsl {

using namespace ir;
using text::Precedence;

namespace {

// An exchange of floats in an image is part of the language.
Extension ExtensionOfAtomic(const Inst& inst, Scalar scalar, bool is_texel) {
  if (scalar == Scalar::kF16) return Extension::kMoreFloatAtomics;
  if (scalar == Scalar::kF64) return Extension::kDoubleAtomics;
  if (scalar == Scalar::kF32 && !(is_texel && inst.Is(Op::kAtomicFloatExchange))) {
    return Extension::kFloatAtomics;
  }
  if (ByteWidth(scalar) == 8 && !is_texel) return Extension::kInt64Atomics;
  return is_texel ? Extension::kImageAtomics : Extension::kNone;
}

// Whether the ray flags might skip triangles or boxes, which a shader must announce.
bool CullsPrimitives(const Module& m, Value flags) {
  constexpr uint64_t kSkipTrianglesOrBoxes = 0x300;
  return m[flags].Is(Op::kConstant) && (m[flags].constant_bits & kSkipTrianglesOrBoxes) != 0;
}

}  // namespace

void Printer::AtomicCall(std::string_view function, const Inst& inst) {
  const bool is_texel = m.TypeOf(inst.arg(0)).space == AddressSpace::kTexel;
  extensions_.Add(ExtensionOfAtomic(inst, m.PointeeOf(inst.arg(0)).scalar, is_texel));
  if (is_texel) {
    out << "imageA" << function.substr(1);
  } else {
    out << function;
  }
  if (!m.PointeeOf(inst.arg(0)).IsWideAtomic()) return Arguments(inst.args());
  out << '(';
  Expression(inst.arg(0));
  out << ", packUint2x32";
  Arguments(inst.args().last(1));
  out << ')';
}

// GLSL names the payload by its location.
void Printer::ShaderCall(std::string_view function, const Inst& inst) {
  out << function;
  List(inst.args(), [&](Value arg) {
    if (arg != inst.args().back()) return Expression(arg);
    out << payload_locations_.Get(arg);
  });
}

void Printer::BuiltinCall(Value value, const Inst& inst) {
  const Spelling function = FunctionFor(inst.op);
  switch (inst.op) {
    case Op::kEmitVertex:
    case Op::kEndPrimitive:
      if (const auto stream = static_cast<uint32_t>(m[inst.arg(0)].constant_bits)) {
        extensions_.Add(function.extension);
        out << function.text << '(' << stream << ')';
      } else {
        out << std::string_view(inst.Is(Op::kEmitVertex) ? "EmitVertex()" : "EndPrimitive()");
      }
      return;
    case Op::kIsHelperInvocation:
    case Op::kIgnoreIntersection:
    case Op::kTerminateRay:
      out << function.text;
      return;
    case Op::kEmitMeshTasks:
      // The payload is the only one that the shader declares.
      out << function.text;
      return Arguments(inst.args().first(3));
    case Op::kTraceRay:
      if (CullsPrimitives(m, inst.arg(1))) extensions_.Add(Extension::kPrimitiveCulling);
      [[fallthrough]];
    case Op::kExecuteCallable:
      return ShaderCall(function.text, inst);
    case Op::kRayQueryInitialize:
      if (CullsPrimitives(m, inst.arg(2))) extensions_.Add(Extension::kPrimitiveCulling);
      break;
    case Op::kDevicePointer:
      out << reference_types_.Get(value);
      Arguments(inst.args());
      out << ".data";
      return;
    case Op::kAccelerationStructureAt:
      BasicType(inst.type);
      return Arguments(inst.args());
    default:
      break;
  }
  extensions_.Add(function.extension);
  if (Has(inst.op, kIsAtomic)) return AtomicCall(function.text, inst);
  if (Has(inst.op, kIsSubgroup)) {
    extensions_.Add(Extension::kSubgroupBasic);
    extensions_.Add(SpellingOf(m[inst.type].scalar).in_subgroups);
    if (function.extension == Extension::kQuadControl) extensions_.Add(Extension::kSubgroupVote);
  }
  if (function.gives_int) out << "uint(";
  out << function.text;
  Arguments(inst.args());
  if (function.gives_int) out << ')';
}

// Vulkan asks that the combination be marked too, and not only the index.
void Printer::CombineCall(const Inst& inst) {
  const bool is_non_uniform = std::ranges::any_of(inst.args(), [&](Value handle) {
    return m[m[RootOfHandle(m, handle)].global()].Has(kNonUniform);
  });
  if (is_non_uniform) out << "nonuniformEXT(";
  TextureType(m[inst.type], true);
  Arguments(inst.args());
  if (is_non_uniform) out << ')';
}

void Printer::IntrinsicCall(const Inst& inst) {
  const auto intrinsic = static_cast<Intrinsic>(inst.immediate);
  const IntrinsicInfo& info = InfoOf(intrinsic);
  extensions_.Add(info.extension);
  extensions_.Add(SpellingOf(m[inst.type].scalar).extension);
  switch (intrinsic) {
    case Intrinsic::kLength:
      Expression(inst.arg(0), Precedence::kPostfix);
      out << ".length()";
      return;
    case Intrinsic::kCombine:
      return CombineCall(inst);
    case Intrinsic::kAtomicCompSwap:
    case Intrinsic::kAtomicLoad:
      return AtomicCall(info.name, inst);
    case Intrinsic::kTexelAddress:
      for (uint32_t i = 0; i < inst.arg_count; ++i) {
        if (i != 0) out << ", ";
        Expression(inst.arg(i));
      }
      return;
    default:
      break;
  }
  if (inst.HasFlag(kNeedsShadowLod)) extensions_.Add(Extension::kShadowLod);
  if (inst.HasFlag(kNeedsGpuShader5)) extensions_.Add(Extension::kGpuShader5);
  if (version_.is_vulkan && inst.arg_count != 0 && m[inst.arg(0)].Is(Op::kLoad)) {
    const ir::Type& texture = m.TypeOf(inst.arg(0));
    if (texture.Is(TypeKind::kTexture) && !texture.IsStorageTexture() &&
        intrinsic != Intrinsic::kSubpassLoad &&
        !m[RootOfHandle(m, inst.arg(0))].HasFlag(kHasItsSampler)) {
      extensions_.Add(Extension::kSamplerlessTextures);
    }
  }
  out << info.name;
  Arguments(inst.args());
}

}  // namespace woad::glsl
