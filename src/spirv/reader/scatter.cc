#include <algorithm>

#include "spirv/reader/layout.h"

namespace woad::spirv::reader {
namespace {

class Scatterer {
 public:
  Scatterer(Reader& reader, Layout::Form form, uint32_t unit)
      : r(reader), form_(form), unit_(unit) {}

  Scattered Any(TypeInfo& type, const Decorations* member) {
    if (!r.errors.Spend(8)) return {};
    if (type.is_empty) return {NewLayout(r, Layout::Form::kEmpty, type.value)};
    switch (type.op()) {
      case SpvOpTypeArray:
      case SpvOpTypeRuntimeArray:
        return Repeat(type.value, Any(*type.element, member), type.decorations->stride);
      case SpvOpTypeMatrix:
        return member != nullptr ? Matrix(type.value, *member) : Scattered{};
      case SpvOpTypeStruct:
        return StructOnce(type);
      default:
        return Vector(type.value, ByteWidth(r.m[type.value].scalar));
    }
  }

 private:
  bool IsWhole(uint32_t bytes) const { return bytes != kAbsent && bytes % unit_ == 0; }

  Scattered Repeat(TypeId value, Scattered element, uint32_t stride) {
    if (element.layout == nullptr || !IsWhole(stride) || element.units > UINT32_MAX) return {};
    Layout* layout = NewLayout(r, form_, value, element.layout);
    layout->stride = stride / unit_;
    const uint32_t count = std::max(r.m[value].count, 1U);
    return {layout, element.units + uint64_t{layout->stride} * (count - 1)};
  }

  Scattered Vector(TypeId value, uint32_t stride) {
    const ir::Type& type = r.m[value];
    if (!type.IsScalarOrVector() || !type.Has(ir::kHostShareable)) return {};
    const Scattered scalar{NewLayout(r, form_, ir::ScalarOf(type.scalar)),
                           ByteWidth(type.scalar) / unit_};
    return type.width == 1 ? scalar : Repeat(value, scalar, stride);
  }

  Scattered Matrix(TypeId value, const Decorations& member) {
    const bool row_major = member.Has(Decorations::kRowMajor);
    const uint32_t bytes = ByteWidth(r.m[value].scalar);
    const Scattered column = Vector(r.m[value].element, row_major ? member.stride : bytes);
    return Repeat(value, column, row_major ? bytes : member.stride);
  }

  // Structs can double at each level.
  Scattered StructOnce(TypeInfo& type) {
    const std::array key = {type.declaration[1], static_cast<uint32_t>(form_), unit_};
    const Scattered known = r.cache.scattered_structs.Get(key);
    return known.layout != nullptr ? known : r.cache.scattered_structs[key] = Struct(type);
  }

  Scattered Struct(TypeInfo& type) {
    const std::span<Layout::Field> fields = r.arena.Array<Layout::Field>(type.members.size());
    uint64_t units = 0;
    for (size_t i = 0; i < fields.size(); ++i) {
      const Decorations& decorations = type.members[i].decorations;
      const Scattered part = Any(*type.members[i].type, &decorations);
      if (part.layout == nullptr || !IsWhole(decorations.offset)) return {};
      fields[i] = {part.layout, decorations.offset / unit_};
      units = std::max(units, fields[i].position + part.units);
    }
    return {NewLayout(r, form_, type.value, fields), units};
  }

  Reader& r;
  Layout::Form form_;
  uint32_t unit_;
};

}  // namespace

Scattered Scatter(Reader& r, TypeInfo& type, const Decorations* member, Layout::Form form,
                  uint32_t unit) {
  return Scatterer(r, form, unit).Any(type, member);
}

Scalar WordFor(ir::ScalarSet scalars) {
  for (const Scalar word : {Scalar::kU8, Scalar::kU16}) {
    if (scalars.Any([&](Scalar s) { return ByteWidth(s) == ByteWidth(word); })) return word;
  }
  return Scalar::kU32;
}

}  // namespace woad::spirv::reader
