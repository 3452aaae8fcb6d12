#include "spirv/reader/layout.h"

#include <algorithm>
#include <bit>

#include "base/sort.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

using Form = Layout::Form;

// That of a vector of four 64-bit numbers, and the most that any other type needs.
constexpr uint32_t kMaxAlignment = 32;
constexpr uint32_t kUsualAlignment = 16;
constexpr uint32_t kMaxWeight = 1U << 28;

// Where in memory a type is stored.
struct Context {
  // The alignment of its address. 0 outside buffers, where types take their natural layout.
  uint32_t alignment = 0;
  // Whether the variable holds atomics at all, and how the scalars here are used.
  bool with_atomics = false;
  Uses uses = 0;
  // Of the nearest enclosing member, which is where matrices are decorated.
  const Decorations* member = nullptr;

  bool is_atomic() const { return with_atomics && (uses & kAtomic) != 0; }
};

uint32_t AlignmentAt(uint32_t alignment, uint32_t offset) {
  return 1U << std::countr_zero(alignment | offset);
}

// An array of `element` that is as long as the array type `like`.
TypeId ArrayLike(ir::Module& m, TypeId like, TypeId element, uint32_t stride) {
  const ir::Type& array = m[like];
  return array.count_override ? m.types.OverrideSizedArray(element, array.count_override, stride)
                              : m.types.Array(element, array.count, stride);
}

std::string_view StructName(const TypeInfo& type) {
  return type.decorations->name.empty() ? "Struct" : type.decorations->name;
}

// Each function returns no type if the layout cannot be kept.
class LayoutFitter {
 public:
  explicit LayoutFitter(Reader& reader) : r(reader), m(reader.m) {}

  Stored Fit(TypeInfo& type, const Context& at) {
    switch (type.op()) {
      case SpvOpTypeStruct:
        return FitStructOnce(type, at);
      case SpvOpTypeArray:
      case SpvOpTypeRuntimeArray:
        return FitArray(type, at);
      case SpvOpTypeMatrix:
        return FitMatrix(type.value, at);
      default:
        return FitVector(type.value, at);
    }
  }

  // A struct has one form for each alignment, with and without atomics.
  static Stored& Cached(Reader& r, TypeInfo& type, const Context& at) {
    if (type.stored.empty()) type.stored = r.arena.Array<Stored>(14);
    return type.stored[std::bit_width(at.alignment) * 2 + (at.with_atomics ? 1 : 0)];
  }

  // The members of a struct with their types and offsets, and how each is reached.
  struct Arrangement {
    std::span<ir::Member> members;
    std::span<Layout::Field> fields;
    bool converts = false;
  };

  bool Arrange(TypeInfo& type, const Context& at, Arrangement& out) {
    out.fields = r.arena.Array<Layout::Field>(type.members.size());
    std::span<uint32_t> order = r.arena.Array<uint32_t>(type.members.size());
    size_t count = 0;
    for (uint32_t i = 0; i < order.size(); ++i) {
      const TypeInfo& member = *type.members[i].type;
      if (at.alignment == 0 || !member.is_empty) {
        order[count++] = i;
      } else {
        out.fields[i].layout = NewLayout(r, Form::kEmpty, member.value);
        out.converts = true;
      }
    }
    order = order.first(count);
    const auto offset = [&](uint32_t i) { return type.members[i].decorations.offset; };
    if (at.alignment != 0) Sort(order, [&](uint32_t i) { return std::pair(offset(i), i); });
    out.members = r.arena.Array<ir::Member>(count);
    for (uint32_t position = 0; position < count; ++position) {
      MemberInfo& member = type.members[order[position]];
      const uint32_t start = member.decorations.offset;
      Context inner{0, at.with_atomics, member.uses, &member.decorations};
      uint32_t room = kAbsent;
      if (at.alignment != 0) {
        if (start == kAbsent) return false;
        inner.alignment = AlignmentAt(at.alignment, start);
        if (position + 1 < count) room = offset(order[position + 1]) - start;
      }
      Stored stored = FitWithin(*member.type, inner, room);
      if (!stored.type && at.alignment != 0) stored = FitInWords(*member.type, inner, room);
      if (!stored.type) return false;
      out.members[position] = {member.decorations.name, stored.type, start};
      out.fields[order[position]] = {stored.layout, position};
      out.converts |= stored.layout != nullptr || order[position] != position;
    }
    return count != 0;
  }

  TypeId MakeStruct(const TypeInfo& type, std::span<const ir::Member> members, bool in_buffer) {
    if (!in_buffer) return m.types.NaturalStruct(StructName(type), members);
    uint32_t align = 1;
    for (const ir::Member& member : members) align = std::max(align, m[member.type].align);
    const uint64_t end = uint64_t{members.back().offset} + m[members.back().type].size;
    const uint64_t size = ir::RoundUp(end, align);
    if (size >= UINT32_MAX) return {};
    return m.types.Struct(StructName(type), members, static_cast<uint32_t>(size), align);
  }

 private:
  // A lower alignment gives a type less padding at its end.
  Stored FitWithin(TypeInfo& type, Context at, uint32_t room) {
    for (;; at.alignment /= 2) {
      const Stored stored = Fit(type, at);
      const ir::Type& fitted = m[stored.type];
      if (!stored.type || room == kAbsent) return stored;
      if (fitted.size <= room && !fitted.Has(ir::kRuntimeSized)) return stored;
      if (at.alignment <= 1) return {};
    }
  }

  Stored FitVector(TypeId value, const Context& at) {
    const ir::Type& type = m[value];
    if (!type.IsScalarOrVector()) return {at.alignment == 0 ? value : TypeId{}};
    if (at.alignment != 0 &&
        (type.scalar == Scalar::kBool || at.alignment < type.size / type.width)) {
      return {};
    }
    if (type.width > 1 && (at.is_atomic() || (at.alignment != 0 && at.alignment < type.align))) {
      const Stored scalar = FitVector(type.element, at);
      if (!scalar.type) return {};
      return {m.types.Array(scalar.type, type.width),
              NewLayout(r, Form::kParts, value, scalar.layout)};
    }
    if (!at.is_atomic()) return {value};
    return {AtomicType(r, value, (at.uses & kFloatAtomic) != 0),
            NewLayout(r, Form::kAtomic, value)};
  }

  Stored FitMatrix(TypeId value, const Context& at) {
    if (at.alignment == 0) return {value};
    if (at.member == nullptr || at.member->stride == kAbsent) return {};
    const ir::Type& type = m[value];
    if (!at.member->Has(Decorations::kRowMajor)) return FitColumns(value, at);
    const Stored rows = FitColumns(ir::MatrixOf(type.scalar, type.width, type.count), at);
    return {rows.type, NewLayout(r, Form::kRowMajor, value, rows.layout)};
  }

  Stored FitColumns(TypeId value, Context at) {
    const ir::Type& type = m[value];
    const uint32_t stride = at.member->stride;
    if (stride == type.stride && at.alignment >= type.align) return {value};
    at.alignment = AlignmentAt(at.alignment, stride);
    const Stored column = FitVector(type.element, at);
    if (!column.type || m[column.type].size > stride) return {};
    return {m.types.Array(column.type, type.count, stride),
            NewLayout(r, Form::kParts, value, column.layout)};
  }

  Stored FitArray(TypeInfo& type, Context at) {
    const uint32_t stride = at.alignment != 0 ? type.decorations->stride : kAbsent;
    if (at.alignment != 0) {
      if (stride == kAbsent) return {};
      at.alignment = AlignmentAt(at.alignment, stride);
    }
    // Nested arrays could otherwise try each alignment at each level.
    if (!r.errors.Spend(1)) return {};
    const Stored element = FitWithin(*type.element, at, stride);
    if (!element.type) return {};
    const TypeId array = ArrayLike(m, type.value, element.type, stride == kAbsent ? 0 : stride);
    if (m[array].size == UINT32_MAX) return {};
    if (array == type.value && element.layout == nullptr) return {array};
    return {array, NewLayout(r, Form::kParts, type.value, element.layout)};
  }

  Stored FitStructOnce(TypeInfo& type, Context at) {
    if (m[type.value].align <= kUsualAlignment)
      at.alignment = std::min(at.alignment, kUsualAlignment);
    if (at.alignment == 0 && (!at.with_atomics || type.members.empty())) return {type.value};
    Stored& stored = Cached(r, type, at);
    if (!stored.type) stored = FitStruct(type, at);
    return stored.type == ir::kVoid ? Stored{} : stored;
  }

  // Void stands for failure, so that failure is cached too.
  Stored FitStruct(TypeInfo& type, const Context& at) {
    Arrangement arrangement;
    if (!Arrange(type, at, arrangement)) return {ir::kVoid};
    const auto same = [&](const ir::Member& a, const ir::Member& b) {
      return a.type == b.type && (at.alignment == 0 || a.offset == b.offset);
    };
    const std::span<const ir::Member> natural = m.types.Members(type.value);
    if (!arrangement.converts &&
        std::equal(natural.begin(), natural.end(), arrangement.members.begin(), same)) {
      return {type.value};
    }
    const TypeId fitted = MakeStruct(type, arrangement.members, at.alignment != 0);
    if (!fitted) return {ir::kVoid};
    return {fitted, NewLayout(r, Form::kParts, type.value, arrangement.fields)};
  }

  // Direct3D's packing and the scalar block layout put a member into the padding that ends another.
  Stored FitInWords(TypeInfo& type, const Context& at, uint32_t room) {
    const ir::Type& value = m[type.value];
    const Scalar word = WordFor(value.scalars);
    if (at.alignment < ByteWidth(word) || at.with_atomics || !value.Has(ir::kHostShareable) ||
        value.Has(ir::kRuntimeSized)) {
      return {};
    }
    const Scattered words = Scatter(r, type, at.member, Form::kWords, ByteWidth(word));
    if (words.layout == nullptr || words.units == 0 || words.units * ByteWidth(word) > room)
      return {};
    return {m.types.Array(ir::ScalarOf(word), static_cast<uint32_t>(words.units)), words.layout};
  }

  Reader& r;
  ir::Module& m;
};

}  // namespace

Layout* NewLayout(Reader& r, Form form, TypeId value, const Layout* element) {
  const uint32_t count = r.m[value].count;
  const uint32_t copies = count != 0 && count <= kMaxUnrolledLength ? count : 1;
  const uint32_t weight = std::min((element != nullptr ? element->weight : 1) * copies, kMaxWeight);
  return r.arena.New<Layout>({.form = form, .value = value, .element = element, .weight = weight});
}

Layout* NewLayout(Reader& r, Form form, TypeId value, std::span<const Layout::Field> fields) {
  Layout* layout = r.arena.New<Layout>({.form = form, .value = value, .fields = fields});
  for (const Layout::Field& field : fields) {
    const uint32_t weight = field.layout != nullptr ? field.layout->weight : 1;
    layout->weight = std::min(layout->weight + weight, kMaxWeight);
  }
  return layout;
}

TypeId AtomicType(Reader& r, TypeId value, bool has_float_arithmetic) {
  const ir::Type& type = r.m[value];
  if (!type.Is(TypeKind::kScalar) ||
      !(ir::IsFloat(type.scalar) || (ir::IsInteger(type.scalar) && type.size >= 4)))
    return {};
  // Every target can load, store and exchange the bits of an f32.
  return r.m.types.Atomic(value == ir::kF32 && !has_float_arithmetic ? ir::kU32 : value);
}

TypeId StructValueType(Reader& r, TypeInfo& type) {
  LayoutFitter fitter(r);
  const Context in_buffer{.alignment = kMaxAlignment};
  LayoutFitter::Arrangement arrangement;
  const bool has_offsets = !type.members.empty() && type.members[0].decorations.offset != kAbsent;
  if (has_offsets && fitter.Arrange(type, in_buffer, arrangement) && !arrangement.converts) {
    if (const TypeId fitted = fitter.MakeStruct(type, arrangement.members, true)) {
      const Context aligned{.alignment = std::max(r.m[fitted].align, kUsualAlignment)};
      return (LayoutFitter::Cached(r, type, aligned) = {fitted}).type;
    }
  }
  // The IR has no empty struct.
  const std::span<ir::Member> members =
      r.arena.Array<ir::Member>(std::max<size_t>(type.members.size(), 1));
  members[0] = {"unused", ir::kU32};
  for (size_t i = 0; i < type.members.size(); ++i) {
    members[i] = {type.members[i].decorations.name, type.members[i].type->value};
  }
  return fitter.MakeStruct(type, members, false);
}

Stored StoredType(Reader& r, TypeInfo& type, bool in_buffer, Uses uses) {
  if (!ValueType(r, type) || !r.errors.Expect(type.value != ir::kVoid)) return {};
  if (in_buffer && type.is_empty) {
    const ir::Member unused{"unused", ir::kU32};
    return {r.m.types.NaturalStruct(StructName(type), {&unused, 1}),
            NewLayout(r, Form::kEmpty, type.value)};
  }
  const Context at{in_buffer ? kMaxAlignment : 0, (uses & kHoldsAtomics) != 0, uses};
  const Stored stored = LayoutFitter(r).Fit(type, at);
  if (!stored.type) {
    r.errors.Fail(
        "the type '", r.m.types.Name(type.value),
        "' cannot be laid out: it lacks an offset or stride, has members that overlap or are "
        "misaligned, holds a bool in a buffer, or has an atomic integer of "
        "under 32 bits");
  }
  return stored;
}

const Layout* LogicalLayout(Reader& r, TypeId from, TypeId to) {
  if (from == to) return nullptr;
  // Types can double at each level, so each pair is visited once.
  if (const Layout* known = r.cache.logical_layouts.Get({from, to})) return known;
  const ir::Type& source = r.m[from];
  const ir::Type& target = r.m[to];
  if (!r.errors.Spend(8) ||
      !r.errors.Expect(source.kind == target.kind && source.count == target.count &&
                       source.count_override == target.count_override &&
                       (source.Is(TypeKind::kArray) || source.Is(TypeKind::kStruct)))) {
    return nullptr;
  }
  if (source.Is(TypeKind::kArray)) {
    const Layout* element = LogicalLayout(r, source.element, target.element);
    return r.cache.logical_layouts.Add({from, to}, NewLayout(r, Form::kParts, to, element));
  }
  const std::span<Layout::Field> fields = r.arena.Array<Layout::Field>(source.count);
  for (uint32_t i = 0; i < source.count; ++i) {
    fields[i] = {LogicalLayout(r, r.m.types.Part(from, i), r.m.types.Part(to, i)), i};
  }
  return r.cache.logical_layouts.Add({from, to}, NewLayout(r, Form::kParts, to, fields));
}

}  // namespace woad::spirv::reader
