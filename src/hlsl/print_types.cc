// Types and their zero values.
#include "hlsl/printer.h"
#include "hlsl/raise/large_zeros.h"
#include "hlsl/spellings.h"

namespace woad::hlsl {

using namespace ir;

void Printer::BasicType(TypeId id) {
  const ir::Type& type = m[id];
  switch (type.kind) {
    case TypeKind::kTexture:
      return TextureType(type);
    case TypeKind::kSampler:
      out << std::string_view(type.comparison ? "SamplerComparisonState" : "SamplerState");
      return;
    case TypeKind::kAccelerationStructure:
      out << "RaytracingAccelerationStructure";
      return;
    case TypeKind::kRayQuery:
      out << "RayQuery<RAY_FLAG_NONE>";
      return;
    default:
      out << NameOfScalar(type.scalar);
      if (type.Is(TypeKind::kMatrix)) out << type.count << 'x';
      if (type.width > 1) out << uint32_t{type.width};
  }
}

void Printer::TextureType(const ir::Type& type) {
  const bool writable = IsWritable(type.access);
  if (writable) out << writable_prefix_;
  if (type.IsMultisampled()) {
    out << std::string_view(IsArrayed(type.dim) ? "Texture2DMSArray" : "Texture2DMS");
  } else {
    if (type.dim != TextureDim::kBuffer) out << "Texture";
    out << InfoOf(type.dim).type_suffix;
  }
  out << '<';
  // Direct3D wants a writable texture's declaration to match its format.
  if (writable && InfoOf(type.format).kind == ChannelKind::kUnorm) out << "unorm ";
  if (writable && InfoOf(type.format).kind == ChannelKind::kSnorm) out << "snorm ";
  out << NameOfScalar(type.scalar);
  if (!HasScalarTexel(type)) out << '4';
  out << '>';
}

void Printer::Members(TypeId type) {
  uint32_t paddings = 0;
  for (uint32_t i = 0; i < m[type].count; ++i) {
    // The Namer never gives a member a name that starts with `_` and a digit.
    const uint32_t padding = layout_.PaddingBefore(type, i);
    for (uint32_t j = 0; j < padding; ++j) {
      out << std::string_view(j == 0 ? "  uint _" : ", _") << paddings++ << "_pad";
    }
    if (padding != 0) out << ";\n";
    Member(type, i);
  }
}

// A function can return an array only through a typedef.
std::string_view Printer::ArrayAlias(TypeId type) {
  std::string_view& name = type_names_[type.index].alias;
  return name.empty() ? name = DeclareInFront("typedef", type, "Array") : name;
}

// DXC can neither index nor pass `(float[3])0`. A static variable starts at zero, however large.
std::string_view Printer::NamedZero(TypeId type) {
  std::string_view& name = type_names_[type.index].zero;
  return name.empty() ? name = DeclareInFront("static", type, "zero") : name;
}

void Printer::Zero(TypeId type) {
  if (m[type].Is(TypeKind::kScalar)) return ScalarConstant(m[type].scalar, {}, Precedence::kAny);
  if (kLargeZeros.IsLarge(m[type])) {
    out << NamedZero(type);
    return;
  }
  out << '(';
  Type(type);
  out << ")0";
}

}  // namespace woad::hlsl
