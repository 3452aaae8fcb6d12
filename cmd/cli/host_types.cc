#include "cli/host_types.h"

#include <algorithm>

namespace woad::cli {
namespace {

using Kind = TypeLayout::Kind;

std::string Dimension(uint32_t count) { return '[' + std::to_string(count) + ']'; }

bool IsOpenArray(const TypeLayout& type) { return type.kind == Kind::kArray && type.count == 0; }

}  // namespace

std::string CTypeOf(ScalarType scalar) {
  // clang-format off
  switch (scalar) {
    case ScalarType::kI8:  return "int8_t";
    case ScalarType::kU8:  return "uint8_t";
    case ScalarType::kI16: return "int16_t";
    case ScalarType::kF16:
    case ScalarType::kU16: return "uint16_t";
    case ScalarType::kI32: return "int32_t";
    case ScalarType::kI64: return "int64_t";
    case ScalarType::kU64: return "uint64_t";
    case ScalarType::kF32: return "float";
    case ScalarType::kF64: return "double";
    case ScalarType::kNone:
    case ScalarType::kBool:
    case ScalarType::kU32: break;
  }
  // clang-format on
  return "uint32_t";
}

void HostTypes::AddBuffer(const std::string& variable, TypeIndex type) {
  const std::string name = prefix_ + '_' + variable;
  if (IsOpenArray(types_[type])) return DeclareOpenArray(name, types_[type]);
  const CType c = Declare(type);
  if (types_[type].kind == Kind::kStruct || c.base.empty()) return;
  const std::string alias = names_.Add(name + "_type");
  out_ += "typedef " + c.base + ' ' + alias + c.dimensions + ";\n";
  Assert("sizeof(" + alias + ')', types_[type].size);
}

HostTypes::CType HostTypes::Declare(TypeIndex index) {
  if (const auto found = declared_.find(index); found != declared_.end()) return found->second;
  const TypeLayout& type = types_[index];
  CType c;
  switch (type.kind) {
    case Kind::kScalar:
    case Kind::kAtomic:
      c = {type.scalar == ScalarType::kU32 && type.size == 8 ? "uint64_t" : CTypeOf(type.scalar),
           "", type.size};
      break;
    case Kind::kVector:
    case Kind::kMatrix:
    case Kind::kArray:
      if (type.count == 0) break;
      c = DeclareElement(type);
      c.dimensions.insert(0, Dimension(type.count));
      break;
    case Kind::kStruct:
      c = DeclareStruct(type);
      break;
    case Kind::kBuffer:
      if (type.size != 0) c = {"uint8_t", Dimension(type.size)};
      break;
  }
  return declared_[index] = c;
}

HostTypes::CType HostTypes::DeclareElement(const TypeLayout& array) {
  const TypeLayout& element = types_[array.element];
  CType c = Declare(array.element);
  if (array.stride == element.size || c.base.empty()) return c;
  if (element.kind == Kind::kScalar || element.kind == Kind::kVector) {
    c.dimensions = Dimension(array.stride / c.align);
    return c;
  }
  const std::string name =
      names_.Add((element.kind == Kind::kStruct ? c.base : prefix_) + "_padded");
  out_ += "typedef struct " + name + " {\n  " + c.base + " value" + c.dimensions +
          ";\n  uint8_t padding" + Dimension(array.stride - element.size) + ";\n} " + name + ";\n";
  return {name, "", c.align};
}

HostTypes::CType HostTypes::DeclareStruct(const TypeLayout& type) {
  CType c{names_.Add(prefix_ + '_' + type.name)};
  CNames fields;
  std::vector<std::string> field_names;
  for (const MemberLayout& member : type.members) field_names.push_back(fields.Add(member.name));
  std::string body;
  uint32_t end = 0;
  const auto pad_to = [&](uint32_t offset) {
    if (offset > end)
      body += "  uint8_t " + fields.Add("padding") + Dimension(offset - end) + ";\n";
    end = offset;
  };
  // C++ has no flexible array member, so the struct stops before one.
  size_t count = 0;
  for (; count < type.members.size(); ++count) {
    const MemberLayout& member = type.members[count];
    const CType field = Declare(member.type);
    pad_to(member.offset);
    if (field.base.empty()) break;
    body += "  " + field.base + ' ' + field_names[count] + field.dimensions + ';' +
            (types_[member.type].scalar == ScalarType::kF16 ? " /* f16 */\n" : "\n");
    end += types_[member.type].size;
    c.align = std::max(c.align, field.align);
  }
  const bool is_whole = count == type.members.size();
  if (is_whole) pad_to(type.size);
  if (count != 0) {
    out_ += "\ntypedef struct " + c.base + " {\n" + body + "} " + c.base + ";\n";
    for (size_t i = 0; i < count; ++i)
      Assert("offsetof(" + c.base + ", " + field_names[i] + ')', type.members[i].offset);
    if (end % c.align == 0) Assert("sizeof(" + c.base + ')', end);
  }
  if (is_whole) return c;
  const MemberLayout& rest = type.members[count];
  const std::string name = c.base + '_' + rest.name;
  out_ += "#define " + names_.Add(name + "_offset") + ' ' + std::to_string(rest.offset) + "u\n";
  if (IsOpenArray(types_[rest.type])) DeclareOpenArray(name, types_[rest.type]);
  return {};
}

void HostTypes::DeclareOpenArray(const std::string& name, const TypeLayout& array) {
  const CType element = DeclareElement(array);
  if (element.base.empty()) return;
  const std::string alias = names_.Add(name + "_element");
  out_ += "typedef " + element.base + ' ' + alias + element.dimensions + ";\n";
  Assert("sizeof(" + alias + ')', array.stride);
}

void HostTypes::Assert(const std::string& expression, uint32_t value) {
  out_ += "static_assert(" + expression + " == " + std::to_string(value) +
          "u, \"as in the shader\");\n";
}

}  // namespace woad::cli
