// Struct declarations and the rules of memory layout.
#include <algorithm>
#include <bit>
#include <utility>

#include "wgsl/reader/resolver.h"

namespace woad::wgsl {

using enum AttributeKind;
using ir::TypeId;
using ir::TypeKind;

namespace {

constexpr uint32_t kUniformAlignment = 16;
constexpr size_t kMostLayoutRows = 24;

uint64_t MemberHash(const IdTable& table, TypeId structure, Symbol name) {
  return HashWord(table.seed(), uint64_t{structure.index} << 32 | name.index);
}

}  // namespace

TypeId Resolver::ResolveStruct(const Declaration& declaration) {
  const uint32_t errors = diagnostics_.error_count();
  const std::span<ir::Member> members = scratch_.Array<ir::Member>(declaration.members.size());
  uint64_t end = 0;
  uint32_t struct_align = 1;
  bool has_io = false;
  bool typed = true;
  for (size_t i = 0; i < members.size(); ++i) {
    const Variable& variable = declaration.members[i];
    ir::Member& member = members[i];
    member.name = TextOf(variable.name);
    member.type = ResolveType(variable.type);
    if (!member.type ||
        !CheckElement(member.type, ast_.RangeOf(variable.type), "a struct's member")) {
      typed = false;
      continue;
    }
    const ir::Type type = m_[member.type];
    if (type.Has(ir::kRuntimeSized) && (i + 1 != members.size() || !type.Is(TypeKind::kArray))) {
      Error(variable.name.range,
            "a runtime-sized array must be the last member of a struct that is in no other");
    }
    uint32_t align = type.align;
    uint32_t size = type.size;
    if (!variable.attributes.empty()) {
      const AttributeSet attributes =
          Collect(variable.attributes,
                  {kLocation, kBuiltin, kAlign, kSize, kInterpolate, kInvariant, kBlendSrc},
                  "a struct's member");
      member.io = ResolveIo(attributes, member.type, variable.name.range);
      has_io |= member.io.has_location();
      if (const Attribute* attribute = attributes[kAlign]) {
        align = AttributeNumber(*attribute, 1).value_or(align);
        if (!std::has_single_bit(align)) {
          Error(attribute->name.range, "'@align' must be a power of two, not ", align);
        } else if (align < type.align) {
          Error(attribute->name.range, "'@align(", align, ")' is less than the alignment of ",
                Describe(member.type, variable.type), "; use '@align(", type.align, ")'");
          member.offset = static_cast<uint32_t>(ir::RoundUp(end, align));
          if (typed) NoteLayout(declaration, members.first(i + 1));
        }
      }
      if (const Attribute* attribute = attributes[kSize]) {
        size = AttributeNumber(*attribute, 1).value_or(size);
        if (size < type.size) {
          Error(attribute->name.range, "'@size(", size, ")' is less than the size of ",
                Describe(member.type, variable.type), "; use '@size(", type.size, ")'");
          member.offset = static_cast<uint32_t>(ir::RoundUp(end, align));
          if (typed) NoteLayout(declaration, members.first(i + 1));
        }
        if (type.Has(ir::kRuntimeSized))
          Error(attribute->name.range, "a runtime-sized array cannot have '@size'");
      }
    }
    const uint64_t offset = ir::RoundUp(end, align);
    member.offset = static_cast<uint32_t>(offset);
    end = offset + size;
    struct_align = std::max(struct_align, align);
  }
  const uint64_t size = ir::RoundUp(end, struct_align);
  if (size >= UINT32_MAX)
    Error(declaration.variable.name.range, "this struct would take 4 GiB or more");
  if (!typed || size >= UINT32_MAX) return {};
  if (has_io && errors == diagnostics_.error_count()) CheckMemberIo(declaration, members);

  const TypeId id = m_.types.Struct(TextOf(declaration.variable.name), members,
                                    static_cast<uint32_t>(size), struct_align);
  structs_.resize(m_[id].struct_index + 1);
  structs_.back().declaration = &declaration;
  for (uint32_t i = 0; i < members.size(); ++i) {
    const Name& name = declaration.members[i].name;
    const auto same = [&](uint32_t key) {
      return member_keys_[key - 1].structure == id && member_keys_[key - 1].name == name.symbol;
    };
    const auto add = [&] {
      member_keys_.push_back({id, name.symbol, i});
      return static_cast<uint32_t>(member_keys_.size());
    };
    const uint32_t first =
        member_keys_[member_table_.Intern(MemberHash(member_table_, id, name.symbol), same, add) -
                     1]
            .index;
    if (first == i) continue;
    Error(name.range, Quote(name.range), " is already a member of this struct");
    diagnostics_.AddNote(declaration.members[first].name.range, "the first one is here");
  }
  return id;
}

uint32_t Resolver::FindMember(TypeId structure, Symbol name) {
  const uint32_t found =
      member_table_.Find(MemberHash(member_table_, structure, name), [&](uint32_t key) {
        return member_keys_[key - 1].structure == structure && member_keys_[key - 1].name == name;
      });
  if (found != 0) return member_keys_[found - 1].index;
  // The structs that builtins return are not in the table.
  const ir::StructInfo& info = m_.types.Info(structure);
  for (uint32_t i = 0; info.result_of != ir::ResultStruct::kNone && i < info.members.size(); ++i) {
    if (info.members[i].name == symbols_[name].text) return i;
  }
  return UINT32_MAX;
}

const Declaration* Resolver::DeclarationOf(TypeId structure) const {
  const uint32_t index = m_[structure].struct_index;
  return index < structs_.size() ? structs_[index].declaration : nullptr;
}

void Resolver::CheckMemberIo(const Declaration& declaration, std::span<const ir::Member> members) {
  // Location, blend source and member, in that order of weight.
  ArenaVector<uint64_t> keys(scratch_);
  keys.reserve(members.size());
  uint32_t sources = 0;
  for (uint32_t i = 0; i < members.size(); ++i) {
    const ir::IoAttributes& io = members[i].io;
    if (io.has_location())
      keys.push_back(uint64_t{io.location} << 32 | (io.blend_src + 1U) << 24 | i);
    if (io.blend_src >= 0) ++sources;
  }
  std::sort(keys.begin(), keys.end());
  const auto member_of = [](uint64_t key) { return key & 0xFFFFFF; };
  for (size_t i = 1; i < keys.size(); ++i) {
    if (keys[i] >> 24 != keys[i - 1] >> 24) continue;
    Error(declaration.members[member_of(keys[i])].name.range, "location ", keys[i] >> 32,
          " is used twice");
    return diagnostics_.AddNote(declaration.members[member_of(keys[i - 1])].name.range,
                                "the first use is here");
  }
  if (sources == 0) return;
  if (sources != 2 || keys.size() != 2) {
    Error(declaration.variable.name.range,
          "with '@blend_src', a struct's only locations must be one '@blend_src(0)' and one "
          "'@blend_src(1)'");
  } else if (members[member_of(keys[0])].type != members[member_of(keys[1])].type) {
    Error(declaration.members[member_of(keys[1])].name.range,
          "both '@blend_src' members must have the same type");
  }
}

void Resolver::NoteLayout(const Declaration& declaration, std::span<const ir::Member> members) {
  std::string text =
      Concat("the layout of ", Quote(declaration.variable.name.range), " so far is:");
  const size_t first = members.size() - std::min(members.size(), kMostLayoutRows);
  for (size_t i = first; i < members.size(); ++i) {
    const ir::Type& type = m_[members[i].type];
    Append(text, "\n    offset ", members[i].offset, ", size ", type.size, ", align ", type.align,
           ": ", Quote(declaration.members[i].name.range), " of ",
           Describe(members[i].type, declaration.members[i].type));
  }
  diagnostics_.AddNote(SourcePoint{}, text);
}

// The extra rules for uniform buffers, where uniform_buffer_standard_layout is not allowed.
void Resolver::CheckUniformLayout(TypeId id, SourceRange use) {
  const ir::Type& type = m_[id];
  if (type.Is(TypeKind::kArray)) {
    if (type.stride % kUniformAlignment == 0) return CheckUniformLayout(type.element, use);
    Error(use,
          "in a uniform buffer array elements must be a multiple of 16 bytes apart, but those of ",
          Describe(id), " are ", type.stride);
    return diagnostics_.AddNote(SourcePoint{},
                                "use a vec4 as the element, or a struct whose member has '@size(",
                                ir::RoundUp(type.stride, kUniformAlignment), ")'");
  }
  const Declaration* declaration = DeclarationOf(id);
  if (declaration == nullptr || std::exchange(structs_[type.struct_index].layout_checked, true))
    return;
  const std::span<const ir::Member> members = m_.types.Members(id);
  uint64_t earliest = 0;
  for (size_t i = 0; i < members.size(); ++i) {
    const ir::Type& part = m_[members[i].type];
    const Variable& variable = declaration->members[i];
    const bool composite = part.Is(TypeKind::kStruct) || part.Is(TypeKind::kArray);
    if (members[i].offset < earliest || (composite && members[i].offset % kUniformAlignment != 0)) {
      Error(variable.name.range, "in a uniform buffer ", Quote(variable.name.range),
            " must start at a multiple of 16 bytes, not at offset ", members[i].offset,
            "; give it '@align(16)'");
      NoteLayout(*declaration, members.first(i + 1));
      return diagnostics_.AddNote(use, "it is put in a uniform buffer here");
    }
    CheckUniformLayout(members[i].type, ast_.RangeOf(variable.type));
    if (part.Is(TypeKind::kStruct))
      earliest = members[i].offset + ir::RoundUp(part.size, kUniformAlignment);
  }
}

}  // namespace woad::wgsl
