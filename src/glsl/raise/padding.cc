#include "glsl/raise/padding.h"

#include <algorithm>
#include <vector>

#include "raise/helper_functions.h"
#include "raise/parts.h"
#include "raise/retyping.h"
#include "raise/stem.h"

namespace woad::glsl {

using namespace ir;

namespace {

constexpr uint32_t kStd140Alignment = 16;
// Longer runs of padding are arrays.
constexpr uint64_t kMostScalarPads = 4;

// A type that GLSL lays out as the IR does, with the size and alignment that GLSL gives it.
struct Padded {
  TypeId type;
  uint32_t align = 0;
  uint64_t size = 0;
};

class Padder final : public raise::Retyping {
 public:
  explicit Padder(raise::Context& context) : Retyping(context, SpaceSet::Where(IsBufferSpace)) {}

 private:
  TypeId NewType(GlobalId variable, TypeId original) override {
    buffer_ = variable;
    std140_ = m_.TypeOf(m_[variable].value).space == AddressSpace::kUniform;
    if (known_.empty())
      known_ = m_.arena.Array<Padded>(2 * (m_.types.size() - kFixedTypeCount + 1));
    return Pad(original).type;
  }

  uint32_t AggregateAlignment(uint32_t align) const {
    return std140_ ? std::max(align, kStd140Alignment) : align;
  }

  void Refuse(TypeId type) {
    if (context_.failed()) return;
    context_.diagnostics.Error(m_[m_[buffer_].value].source, "GLSL's ",
                               std140_ ? "std140" : "std430", " cannot give '", m_.types.Name(type),
                               "' the layout that it has in '", m_[buffer_].name, "'");
  }

  Padded Pad(TypeId id) {
    const Type& type = m_[id];
    if (type.Is(TypeKind::kAtomic)) return {id, type.size, type.size};
    if (type.IsNumeric()) {
      const uint32_t scalar = ByteWidth(type.scalar);
      const uint32_t align = scalar * (type.width == 3 ? 4 : type.width);
      if (!type.Is(TypeKind::kMatrix)) return {id, align, uint64_t{scalar} * type.width};
      if (AggregateAlignment(align) != type.stride) Refuse(id);
      return {id, type.stride, uint64_t{type.stride} * type.count};
    }
    Padded& known = known_[2 * (id.index - kFixedTypeCount) + (std140_ ? 1 : 0)];
    if (!known.type) known = type.Is(TypeKind::kArray) ? PadArray(id) : PadStruct(id);
    return known;
  }

  Padded PadArray(TypeId id) {
    const Type type = m_[id];
    const Padded element = Pad(type.element);
    const uint32_t align = AggregateAlignment(element.align);
    if (RoundUp(element.size, align) != type.stride) Refuse(id);
    if (element.type != type.element) id = m_.types.Array(element.type, type.count, type.stride);
    return {id, align, uint64_t{type.stride} * std::max(type.count, 1U)};
  }

  Padded PadStruct(TypeId id) {
    const Type type = m_[id];
    const std::span<const Member> members = m_.types.Members(id);
    uint32_t align = AggregateAlignment(1);
    uint64_t end = 0;
    bool changed = false;
    for (const Member& member : members) {
      const Padded part = Pad(member.type);
      const uint64_t natural = RoundUp(end, part.align);
      if (natural > member.offset || member.offset % part.align != 0) Refuse(id);
      changed |= part.type != member.type || natural != member.offset;
      align = std::max(align, part.align);
      end = member.offset + part.size;
    }
    const uint64_t size =
        RoundUp(type.Has(kRuntimeSized) ? end : std::max<uint64_t>(end, type.size), align);
    if (context_.failed() || (!changed && RoundUp(end, align) == size)) return {id, align, size};
    return {MakePaddedStruct(id, align, size), align, size};
  }

  TypeId MakePaddedStruct(TypeId id, uint32_t align, uint64_t size) {
    const Type type = m_[id];
    const StructInfo info = m_.types.Info(id);
    const std::span<uint32_t> indices = m_.arena.Array<uint32_t>(info.members.size());
    std::vector<Member> members;
    uint64_t end = 0;
    for (size_t i = 0; i < indices.size(); ++i) {
      const Member& member = info.members[i];
      const Padded part = Pad(member.type);
      if (RoundUp(end, part.align) != member.offset) AddPadding(members, end, member.offset, align);
      indices[i] = static_cast<uint32_t>(members.size());
      members.push_back({member.name, part.type, member.offset});
      end = member.offset + part.size;
    }
    if (RoundUp(end, align) != size) AddPadding(members, end, type.size, align);
    const TypeId padded =
        m_.types.Struct(m_.arena.CopyText(Concat(raise::Stem(info.name), "_padded")), members,
                        type.size, type.align);
    member_indices_.resize(m_.types.size());
    member_indices_[padded.index] = indices;
    return padded;
  }

  // A small pad needs an extension, so it is of a type that the shader has already.
  TypeId PadOfBytes(uint32_t bytes) const {
    if (bytes == 4) return kU32;
    const CapabilitySet used = m_.CapabilitiesOfInstructions();
    const bool has_integers = used.Has(Capability::kInt16) || used.Has(Capability::kInt8);
    return bytes == 1 || (has_integers && !used.Has(Capability::kInt16)) ? ScalarOf(Scalar::kU8)
           : has_integers                                                ? ScalarOf(Scalar::kU16)
                                                                         : kF16;
  }

  // No member that this adds raises the struct's alignment.
  void AddPadding(std::vector<Member>& members, uint64_t at, uint64_t end, uint32_t struct_align) {
    const TypeId word = PadOfBytes(std::min(struct_align, 4U));
    const TypeId element = std140_ ? VectorOf(Scalar::kU32, 4) : word;
    const uint32_t stride = m_[element].size;
    while (at < end) {
      uint32_t bytes = m_[word].size;
      while (at % bytes != 0 || end - at < bytes) bytes /= 2;
      TypeId pad = PadOfBytes(bytes);
      if (at % stride == 0 && end - at > kMostScalarPads * m_[word].size) {
        pad = m_.types.Array(element, static_cast<uint32_t>((end - at) / stride));
      }
      members.push_back({kPaddingName, pad, static_cast<uint32_t>(at)});
      at += m_[pad].size;
    }
  }

  uint32_t MemberIndex(TypeId padded, uint32_t original) const override {
    if (padded.index >= member_indices_.size()) return original;
    const std::span<const uint32_t> indices = member_indices_[padded.index];
    return indices.empty() ? original : indices[original];
  }

  // Only loads come here, since stores that would touch padding have been split.
  Value ConvertUnlike(Builder& b, Value value, TypeId original, Direction /*direction*/) override {
    const TypeId padded = m_[value].type;
    return b.Call(helpers_.Get(0, padded, [&] { return MakeUnpad(padded, original); }), {value});
  }

  FunctionId MakeUnpad(TypeId padded, TypeId original) {
    raise::HelperFunction f(m_, "unpad", original);
    const Value from = f.Param("padded", padded);
    const bool is_struct = m_[original].Is(TypeKind::kStruct);
    f.b.Return(raise::BuildFromParts(f.b, original, "result", [&](Value i, TypeId part) {
      if (is_struct) i = m_.U32(MemberIndex(padded, static_cast<uint32_t>(m_[i].constant_bits)));
      return Convert(f.b, f.b.Access(from, i), part, Direction::kLoad);
    }));
    return f.id;
  }

  GlobalId buffer_;
  bool std140_ = false;
  // Cache for arrays and structs: two entries for each type, for std430 and std140.
  std::span<Padded> known_;
  // By padded struct: the new index of each original member.
  ArenaVector<std::span<const uint32_t>> member_indices_{m_.arena};
  raise::HelperCache helpers_{m_};
};

}  // namespace

void AddPadding(raise::Context& context) { Padder(context).Run(); }

}  // namespace woad::glsl
