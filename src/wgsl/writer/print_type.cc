// Types, and the attributes and extra structs that give them their exact layout.
#include <algorithm>

#include "wgsl/writer/printer.h"
#include "wgsl/writer/suffix.h"

namespace woad::wgsl {

using namespace ir;

bool Printer::CanBeNamed(TypeId id) const {
  while (m[id].Is(TypeKind::kArray)) id = m[id].element;
  return m.types.Info(id).result_of == ResultStruct::kNone;
}

bool Printer::HasWrappedElements(const Type& type) const {
  return type.Is(TypeKind::kArray) && type.stride != m.types.NaturalStride(type.element);
}

bool Printer::HasLeadingGap(TypeId id) const {
  return m[id].Is(TypeKind::kStruct) && m.types.Members(id)[0].offset != 0;
}

std::string_view Printer::DeclaredName(TypeId id) {
  std::string_view& name = declared_types_[id.index];
  if (!name.empty()) return name;
  const Type& type = m[id];
  if (type.Is(TypeKind::kStruct)) {
    if (!CanBeNamed(id)) Refuse({}, "WGSL cannot name the type '", m.types.Name(id), '\'');
    const std::string_view wanted = m.types.Info(id).name;
    return name = names.Global(wanted.empty() ? "Struct" : wanted);
  }
  return name = names.Global(arena.CopyText(Concat("Stride", type.stride)));
}

void Printer::TypeName(TypeId id) {
  const Type& type = m[id];
  if (type.scalar == Scalar::kF16) needed_.Add(Feature::kF16);
  switch (type.kind) {
    case TypeKind::kScalar:
      out << Spelling(type.scalar);
      return;
    case TypeKind::kVector:
    case TypeKind::kMatrix:
      if (type.Is(TypeKind::kMatrix)) {
        out << "mat" << type.count << 'x' << uint32_t{type.width};
      } else {
        out << "vec" << type.count;
      }
      if (type.scalar == Scalar::kBool) {
        out << "<bool>";
      } else {
        out << (type.scalar == Scalar::kF16 ? 'h' : Spelling(type.scalar)[0]);
      }
      return;
    case TypeKind::kAtomic:
      if (type.IsWideAtomic()) needed_.Add(Feature::kAtomicVec2uMinMax);
      out << "atomic<";
      TypeName(type.element);
      out << '>';
      return;
    case TypeKind::kStruct:
      out << DeclaredName(id);
      return;
    case TypeKind::kArray:
    case TypeKind::kBuffer:
      if (!overrides_.NeedsAlias(id)) return SizedType(id);
      if (aliases_.empty()) aliases_ = arena.Array<std::string_view>(m.types.size());
      if (aliases_[id.index].empty()) aliases_[id.index] = names.Global("Sized");
      out << aliases_[id.index];
      return;
    case TypeKind::kPointer:
      out << "ptr<" << Spelling(type.space) << ", ";
      TypeName(type.element);
      if (type.access != DefaultAccess(type.space)) out << ", read_write";
      out << '>';
      return;
    default:
      out << std::string_view(m.types.Name(id));
  }
}

void Printer::SizedType(TypeId id) {
  const Type& type = m[id];
  const bool sized = type.count != 0 || type.count_override;
  if (type.Is(TypeKind::kBuffer)) {
    // Only f16 allows a size that is no multiple of 4.
    if (type.count % 4 != 0 || (type.count_override && m.enabled.Has(Feature::kF16)))
      needed_.Add(Feature::kF16);
    out << "buffer";
    if (!sized) return;
    out << '<';
  } else {
    out << "array<";
    if (HasWrappedElements(type)) {
      out << DeclaredName(id);
    } else {
      TypeName(type.element);
    }
    if (sized) out << ", ";
  }
  if (type.count_override) {
    Expression(type.count_override, Precedence::kAdditive);
  } else if (sized) {
    out << type.count << SuffixFor(type.count);
  }
  out << '>';
}

void Printer::TypeDeclarations() {
  // A type's parts have smaller ids, and declaring it shows that they are needed.
  const size_t start = out.size();
  ArenaVector<size_t> ends(arena);
  for (TypeId id{m.types.size() - 1}; id.index >= kFixedTypeCount; --id.index) {
    if (!aliases_.empty() && !aliases_[id.index].empty()) {
      out << "alias " << aliases_[id.index] << " = ";
      SizedType(id);
      out << ";\n\n";
      ends.push_back(out.size());
    }
    if (declared_types_[id.index].empty()) continue;
    out << "struct " << declared_types_[id.index] << " {\n";
    m[id].Is(TypeKind::kStruct) ? StructMembers(id) : WrapperMember(m[id]);
    out << "}\n\n";
    ends.push_back(out.size());
  }
  if (out.overflowed()) return;
  for (size_t i = ends.size(); i-- > 0;) {
    const size_t begin = i == 0 ? start : ends[i - 1];
    type_text_.append(out.view().substr(begin, ends[i] - begin));
  }
}

void Printer::WrapperMember(const Type& array) {
  const Type& element = m[array.element];
  if (array.stride < element.size || array.stride % element.align != 0) {
    Refuse({}, "WGSL cannot place elements of type '", m.types.Name(array.element), "' ",
           array.stride, " bytes apart");
  }
  out << "  @size(" << array.stride << SuffixFor(array.stride) << ") " << ElementName() << ": ";
  TypeName(array.element);
  out << ",\n";
}

void Printer::StructMembers(TypeId id) {
  const Type& type = m[id];
  const std::span<const Member> members = m.types.Members(id);
  const std::span<const std::string_view> member_names = MemberNames(id);
  const auto refuse = [&](size_t i) {
    Refuse({}, "WGSL cannot place member '", members[i].name, "' of '", m.types.Info(id).name,
           "' at offset ", members[i].offset);
  };
  // The alignment that takes member `i` from `end` to its offset and keeps the struct's, or 0.
  const auto alignment = [&](size_t i, uint64_t end) -> uint32_t {
    const Type& part = m[members[i].type];
    if (RoundUp(end, part.align) == members[i].offset) return part.align;
    // In a uniform buffer, an array or struct may not be given less than 16.
    for (uint64_t align = part.IsNumeric() ? part.align : std::max(part.align, 16U);
         align <= type.align; align *= 2) {
      if (RoundUp(end, align) == members[i].offset) return static_cast<uint32_t>(align);
    }
    return 0;
  };
  const auto end_of = [&](size_t i) {
    return uint64_t{members[i].offset} + m[members[i].type].size;
  };

  if (HasLeadingGap(id)) {
    std::string name = "padding";
    while (std::find(member_names.begin(), member_names.end(), name) != member_names.end())
      name += '_';
    out << "  @size(" << members[0].offset << SuffixFor(members[0].offset) << ") "
        << std::string_view(name) << ": ";
    TypeName(members[0].offset < 4 || type.align < 4 ? kF16 : kU32);
    out << ",\n";
  }
  const std::span<uint32_t> aligns = arena.Array<uint32_t>(members.size());
  for (size_t i = 0; i < members.size(); ++i)
    aligns[i] = alignment(i, i == 0 ? members[0].offset : end_of(i - 1));
  if (std::none_of(members.begin(), members.end(),
                   [&](const Member& member) { return m[member.type].align == type.align; }) &&
      std::find(aligns.begin(), aligns.end(), type.align) == aligns.end()) {
    if (members[0].offset % type.align != 0) refuse(0);
    aligns[0] = type.align;
  }
  for (size_t i = 0; i < members.size(); ++i) {
    const Member& member = members[i];
    const Type& part = m[member.type];
    const bool last = i + 1 == members.size();
    if (member.offset % part.align != 0 || part.align > type.align ||
        (i != 0 && member.offset < end_of(i - 1)))
      refuse(i);
    out << "  ";
    if (aligns[i] > part.align) out << "@align(" << aligns[i] << SuffixFor(aligns[i]) << ") ";
    if (last ? !part.Has(kRuntimeSized) && RoundUp(end_of(i), type.align) < type.size
             : aligns[i + 1] == 0) {
      const uint32_t size = (last ? type.size : members[i + 1].offset) - member.offset;
      out << "@size(" << size << SuffixFor(size) << ") ";
    }
    Io(member.io);
    out << member_names[i] << ": ";
    TypeName(member.type);
    out << ",\n";
  }
}

}  // namespace woad::wgsl
