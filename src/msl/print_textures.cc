// Texture types, and the texture builtins as their methods.
#include "msl/printer.h"
#include "msl/spellings.h"

namespace woad::msl {

using namespace ir;

void Printer::TextureType(const ir::Type& type, bool is_coherent) {
  out << std::string_view(type.IsDepth() ? "depth" : "texture");
  if (type.IsMultisampled()) {
    out << std::string_view(IsArrayed(type.dim) ? "2d_ms_array" : "2d_ms");
  } else {
    out << (type.dim == TextureDim::kBuffer ? "_buffer" : InfoOf(type.dim).spelling);
  }
  out << '<' << ScalarName(type.scalar);
  if (type.texture == TextureKind::kStorage) out << ", access::" << InfoOf(type.access).spelling;
  if (is_coherent) {
    Require(MslVersion::k3_2, "a coherent or volatile texture");
    out << ", memory_coherence_device";
  }
  out << '>';
}

void Printer::Converted(Value value, Scalar to) {
  const Inst& inst = m[value];
  if (m[inst.type].scalar == to) return Expression(value);
  if (inst.Is(Op::kConstant) && to == Scalar::kU32) {
    out << static_cast<uint32_t>(inst.constant_bits) << 'u';
    return;
  }
  Construct(WithScalar(inst.type, to), {&value, 1});
}

void Printer::TextureOperation(const Inst& inst) {
  const TextureCall call(m, inst);
  if (inst.Is(Op::kTextureDimensions)) return TextureSize(inst, call);
  const bool is_sparse = m[inst.type].Is(TypeKind::kStruct);
  if (is_sparse) {
    out << helpers_.Use("woad_sparse<");
    Type(inst.type);
    out << ">(";
  }
  Expression(call.texture, Precedence::kPostfix);
  out << std::string_view(is_sparse ? ".sparse_" : ".");
  if (call.sampler) {
    TextureSampling(inst.op, call);
  } else if (call.coords) {
    out << std::string_view(call.value ? "write(" : "read(");
    if (call.value) {
      Expression(call.value);
      out << ", ";
    }
    TexelCoordinates(call);
  } else {
    out << std::string_view(inst.Is(Op::kTextureNumLayers)   ? "get_array_size("
                            : inst.Is(Op::kTextureNumLevels) ? "get_num_mip_levels("
                                                             : "get_num_samples(");
  }
  out << std::string_view(is_sparse ? "))" : ")");
}

// The level can be repeated, since the shared passes leave only constant ones.
void Printer::TextureSize(const Inst& inst, const TextureCall& call) {
  constexpr std::string_view kQueries[] = {".get_width(", ".get_height(", ".get_depth("};
  const uint32_t axes = m[inst.type].width;
  if (axes > 1) out << "uint" << axes << '(';
  for (uint32_t i = 0; i < axes; ++i) {
    if (i != 0) out << ", ";
    Expression(call.texture, Precedence::kPostfix);
    out << kQueries[i];
    if (call.level && axes > 1) Converted(call.level, Scalar::kU32);
    out << ')';
  }
  if (axes > 1) out << ')';
}

void Printer::TexelCoordinates(const TextureCall& call) {
  const TextureDim dim = m.TypeOf(call.texture).dim;
  if (IsCube(dim)) {
    Construct(VectorOf(Scalar::kU32, 3), {&call.coords, 1});
    out << ".xy";
  } else {
    Converted(call.coords, Scalar::kU32);
  }
  const bool has_levels = dim != TextureDim::k1D;
  for (const Value index : {call.layer, has_levels ? call.level : Value{}, call.sample_index}) {
    if (!index) continue;
    out << ", ";
    Converted(index, Scalar::kU32);
  }
}

// The method has the name of the function for buffers, less "_explicit", and takes whole texels.
void Printer::TexelAtomic(std::string_view spelling, const Inst& inst) {
  Require(MslVersion::k3_1, "a texture atomic", inst.source);
  const TextureCall call(m, m[inst.arg(0)]);
  Expression(call.texture, Precedence::kPostfix);
  out << '.' << spelling.substr(0, spelling.find("_explicit")) << '(';
  TexelCoordinates(call);
  for (const Value& arg : inst.args().subspan(1)) {
    const bool is_pointer = m.TypeOf(arg).Is(TypeKind::kPointer);
    out << std::string_view(is_pointer ? ", &" : ", ");
    is_pointer ? Expression(arg) : Construct(VectorOf(m.TypeOf(arg).scalar, 4), {&arg, 1});
  }
  out << std::string_view(IsInteger(m[inst.type].scalar) ? ").x" : ")");
}

void Printer::TextureSampling(Op op, const TextureCall& call) {
  const TextureDim dim = m.TypeOf(call.texture).dim;
  const auto operand = [&](Value value, Scalar scalar, std::string_view before = ", ",
                           std::string_view after = {}) {
    if (!value) return;
    out << before;
    Converted(value, scalar);
    out << after;
  };
  const bool gathers = op == Op::kTextureGather || op == Op::kTextureGatherCompare;
  out << std::string_view(gathers ? "gather" : "sample")
      << std::string_view(call.depth_ref ? "_compare(" : "(");
  Expression(call.sampler);
  operand(call.coords, Scalar::kF32);
  operand(call.layer, Scalar::kU32);
  operand(call.depth_ref, Scalar::kF32);
  if (dim == TextureDim::k1D) return;
  operand(call.bias, Scalar::kF32, ", bias(", ")");
  operand(call.level, Scalar::kF32, ", level(", ")");
  if (op == Op::kTextureSampleCompareLevel && !call.level && !call.ddx) out << ", level(0)";
  operand(call.ddx, Scalar::kF32,
          IsCube(dim)              ? ", gradientcube("
          : dim == TextureDim::k3D ? ", gradient3d("
                                   : ", gradient2d(");
  operand(call.ddy, Scalar::kF32, ", ", ")");
  operand(call.min_level, Scalar::kF32, ", min_lod_clamp(", ")");
  operand(call.offset, Scalar::kI32);
  if (call.component) {
    if (!call.offset && !IsCube(dim)) out << ", int2(0)";
    out << ", component::"
        << "xyzw"[m[call.component].constant_bits & 3];
  }
}

}  // namespace woad::msl
