// Types, and what the header declares for them.
#include "hlsl/printer.h"
#include "hlsl/raise/large_zeros.h"

namespace woad::hlsl {

using namespace ir;

namespace {

std::string_view NameOfScalar(Scalar scalar) {
  // clang-format off
  switch (scalar) {
    case Scalar::kBool: return "bool";
    case Scalar::kI32:  return "int";
    case Scalar::kU32:  return "uint";
    case Scalar::kF32:  return "float";
    case Scalar::kF16:  return "float16_t";
    case Scalar::kNone: case Scalar::kAbstractInt: case Scalar::kAbstractFloat: break;
  }
  // clang-format on
  return "void";
}

TypeId InnermostElement(const Module& m, TypeId type) {
  while (m[type].Is(TypeKind::kArray)) type = m[type].element;
  return type;
}

}  // namespace

void Printer::Require(std::string_view construct, ShaderModel least, SourcePoint where) {
  if (!target_.Has(least)) target_.Refuse(context_.diagnostics, where, construct, least);
}

// Reports the first instruction that gives an f16, once.
void Printer::RequireF16() {
  if (target_.Has(ShaderModel::k6_2) || refused_f16_) return;
  refused_f16_ = true;
  Value first{1};
  for (; first.index < m.value_bound() - 1; ++first.index) {
    if (usage[first] != 0 && m.TypeOf(first).Has(kHasF16) && !m.IsConstant(first)) break;
  }
  Require("f16", ShaderModel::k6_2, m.TypeOf(first).Has(kHasF16) ? m[first].source : SourcePoint{});
}

void Printer::Declarator(text::Buffer& to, TypeId type, std::string_view name) {
  Type(to, type);
  to << ' ' << name;
  ArraySizes(to, type);
}

// Leaves out the sizes of an array, which follow the name in a declaration.
void Printer::Type(text::Buffer& to, TypeId id) {
  const ir::Type& type = m[id];
  switch (type.kind) {
    case TypeKind::kArray:
      return Type(to, type.element);
    case TypeKind::kStruct:
      DeclareStruct(id);
      to << StructName(id);
      return;
    case TypeKind::kTexture:
      return TextureType(to, type);
    case TypeKind::kSampler:
      to << std::string_view(type.comparison ? "SamplerComparisonState" : "SamplerState");
      return;
    default:
      if (type.scalar == Scalar::kF16) RequireF16();
      to << NameOfScalar(type.scalar);
      if (type.Is(TypeKind::kMatrix)) to << type.count << 'x';
      if (type.width > 1) to << uint32_t{type.width};
  }
}

void Printer::ArraySizes(text::Buffer& to, TypeId type) const {
  for (; m[type].Is(TypeKind::kArray); type = m[type].element) to << '[' << m[type].count << ']';
}

void Printer::TextureType(text::Buffer& to, const ir::Type& type) const {
  const bool writable = type.texture == TextureKind::kStorage && type.access != woad::Access::kRead;
  if (writable) to << "RW";
  to << "Texture" << InfoOf(type.dim).type_suffix;
  if (type.IsMultisampled()) to << "MS";
  to << '<';
  // Direct3D wants a writable texture's declaration to match its format.
  if (writable && InfoOf(type.format).kind == ChannelKind::kUnorm) to << "unorm ";
  if (writable && InfoOf(type.format).kind == ChannelKind::kSnorm) to << "snorm ";
  to << NameOfScalar(type.scalar);
  if (!HasScalarTexel(type)) to << '4';
  to << '>';
}

void Printer::DeclareStruct(TypeId type) {
  if (!m[type].Is(TypeKind::kStruct) || declared_[type.index].is_struct) return;
  declared_[type.index].is_struct = true;
  const std::span<const Member> members = m.types.Members(type);
  for (const Member& member : members) DeclareStruct(InnermostElement(m, member.type));
  const std::span<const std::string_view> member_names = MemberNames(type);
  header_ << "struct " << StructName(type) << " {\n";
  uint32_t paddings = 0;
  for (uint32_t i = 0; i < members.size(); ++i) {
    // No name that is chosen for a member starts with `_` and a digit.
    const uint32_t padding = layout_.PaddingBefore(type, i);
    for (uint32_t j = 0; j < padding; ++j) {
      header_ << std::string_view(j == 0 ? "  uint _" : ", _") << paddings++ << "_pad";
    }
    if (padding != 0) header_ << ";\n";
    header_ << "  ";
    Declarator(header_, members[i].type, member_names[i]);
    header_ << ";\n";
  }
  header_ << "};\n\n";
}

std::string_view Printer::DeclareInHeader(std::string_view keyword, TypeId type,
                                          std::string_view wanted) {
  DeclareStruct(InnermostElement(m, type));
  const std::string_view name = names.Global(wanted);
  header_ << keyword << ' ';
  Declarator(header_, type, name);
  header_ << ";\n\n";
  return name;
}

// A function can return an array only by such a name.
std::string_view Printer::ArrayAlias(TypeId type) {
  std::string_view& name = declared_[type.index].alias;
  return name.empty() ? name = DeclareInHeader("typedef", type, "Array") : name;
}

// DXC can neither index nor pass `(float[3])0`. A static variable starts at zero, however large.
std::string_view Printer::NamedZero(TypeId type) {
  std::string_view& name = declared_[type.index].zero;
  return name.empty() ? name = DeclareInHeader("static", type, "zero") : name;
}

void Printer::Zero(TypeId type) {
  if (m[type].Is(TypeKind::kScalar)) return Literal(m[type].scalar, {}, Precedence::kAny);
  if (IsLarge(m[type])) {
    out << NamedZero(type);
    return;
  }
  out << '(';
  Type(out, type);
  ArraySizes(out, type);
  out << ")0";
}

}  // namespace woad::hlsl
