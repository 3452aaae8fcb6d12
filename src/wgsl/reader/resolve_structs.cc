// Struct declarations.
#include <algorithm>
#include <bit>

#include "base/sort.h"
#include "wgsl/reader/resolve_declarations.h"

namespace woad::wgsl {
namespace {

using enum AttributeKind;

void CheckMemberIo(Context& c, const Declaration& declaration,
                   std::span<const ir::Member> members) {
  // Sorted by location, then blend source, then member.
  ArenaVector<uint64_t> keys(c.scratch);
  keys.reserve(members.size());
  uint32_t sources = 0;
  for (uint32_t i = 0; i < members.size(); ++i) {
    const ir::IoAttributes& io = members[i].io;
    if (io.has_location())
      keys.push_back(uint64_t{io.location} << 32 | (io.blend_src + 1U) << 24 | i);
    if (io.blend_src >= 0) ++sources;
  }
  Sort(keys);
  const auto member_of = [](uint64_t key) { return key & 0xFFFFFF; };
  for (size_t i = 1; i < keys.size(); ++i) {
    if (keys[i] >> 24 != keys[i - 1] >> 24) continue;
    c.Error(declaration.members[member_of(keys[i])].name, "location ", keys[i] >> 32,
            " is used twice");
    return c.NoteAt(declaration.members[member_of(keys[i - 1])].name, "the first use is here");
  }
  if (sources == 0) return;
  if (sources != 2 || keys.size() != 2) {
    c.Error(declaration.variable.name,
            "with '@blend_src', a struct's only locations must be one '@blend_src(0)' and one "
            "'@blend_src(1)'");
  } else if (members[member_of(keys[0])].type != members[member_of(keys[1])].type) {
    c.Error(declaration.members[member_of(keys[1])].name,
            "both '@blend_src' members must have the same type");
  }
}

}  // namespace

TypeId ResolveStruct(Context& c, const Declaration& declaration) {
  const uint32_t errors = c.diagnostics.error_count();
  const std::span<ir::Member> members = c.scratch.Array<ir::Member>(declaration.members.size());
  uint64_t end = 0;
  uint32_t struct_align = 1;
  bool has_io = false;
  bool typed = true;
  for (size_t i = 0; i < members.size(); ++i) {
    const Variable& variable = declaration.members[i];
    ir::Member& member = members[i];
    member.name = c.TextOf(variable.name);
    member.type = ResolveType(c, variable.type);
    if (!member.type ||
        !CheckElement(c, member.type, c.RangeOf(variable.type), "a struct's member")) {
      typed = false;
      continue;
    }
    const ir::Type& type = c.m[member.type];
    if (type.Has(ir::kRuntimeSized) && (i + 1 != members.size() || !type.Is(TypeKind::kArray))) {
      c.Error(variable.name,
              "a runtime-sized array must be the last member of a struct that is in no other");
    }
    uint32_t align = type.align;
    uint32_t size = type.size;
    if (!variable.attributes.empty()) {
      constexpr EnumSet<AttributeKind> kAllowed = {
          kLocation, kBuiltin, kAlign, kSize, kInterpolate, kInvariant, kBlendSrc, kPerPrimitive};
      const AttributeSet attributes =
          CheckAttributes(c, variable.attributes, kAllowed, "a struct's member");
      member.io = ResolveIo(c, attributes, member.type, variable.name.range);
      has_io |= member.io.has_location();
      const auto note_layout = [&] {
        member.offset = static_cast<uint32_t>(ir::RoundUp(end, align));
        if (typed) NoteLayout(c, declaration, members.first(i + 1));
      };
      if (const Attribute* attribute = attributes[kAlign]) {
        align = AttributeNumber(c, *attribute, 1).value_or(align);
        if (!std::has_single_bit(align)) {
          c.Error(attribute->name, "'@align' must be a power of two, not ", align);
        } else if (align < type.align) {
          c.Error(attribute->name, "'@align(", align, ")' is less than the alignment of ",
                  Describe(c, member.type, variable.type), "; use '@align(", type.align, ")'");
          note_layout();
        }
      }
      if (const Attribute* attribute = attributes[kSize]) {
        size = AttributeNumber(c, *attribute, 1).value_or(size);
        if (size < type.size) {
          c.Error(attribute->name, "'@size(", size, ")' is less than the size of ",
                  Describe(c, member.type, variable.type), "; use '@size(", type.size, ")'");
          note_layout();
        }
        if (type.Has(ir::kRuntimeSized))
          c.Error(attribute->name, "a runtime-sized array cannot have '@size'");
      }
    }
    const uint64_t offset = ir::RoundUp(end, align);
    member.offset = static_cast<uint32_t>(offset);
    end = offset + size;
    struct_align = std::max(struct_align, align);
  }
  const uint64_t size = ir::RoundUp(end, struct_align);
  if (size >= UINT32_MAX)
    c.Error(declaration.variable.name, "this struct would take 4 GiB or more");
  if (!typed || size >= UINT32_MAX) return {};
  if (has_io && errors == c.diagnostics.error_count()) CheckMemberIo(c, declaration, members);

  const TypeId id = c.m.types.Struct(c.TextOf(declaration.variable.name), members,
                                     static_cast<uint32_t>(size), struct_align);
  c.structs.Add(id, declaration);
  for (uint32_t i = 0; i < members.size(); ++i) {
    const Name& name = declaration.members[i].name;
    const uint32_t first = c.structs.AddMember(id, name.symbol, i);
    if (first == i) continue;
    c.Error(name, c.Quote(name), " is already a member of this struct");
    c.NoteAt(declaration.members[first].name, "the first one is here");
  }
  return id;
}

}  // namespace woad::wgsl
