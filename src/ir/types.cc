#include "ir/types.h"

#include <algorithm>

#include "base/concat.h"

namespace woad::ir {
namespace {

// A composite has these if all of its parts do, and the others if any part does.
constexpr uint16_t kTraitsOfAll = kConstructible | kHostShareable;
constexpr uint32_t kRoomForTypes = 64;

constexpr uint32_t Saturate(uint64_t bytes) {
  return static_cast<uint32_t>(std::min<uint64_t>(bytes, UINT32_MAX));
}

constexpr uint8_t Deeper(uint8_t depth) { return depth == UINT8_MAX ? depth : depth + 1; }

constexpr Type MakeVector(Scalar scalar, uint32_t width) {
  const uint32_t bytes = ByteWidth(scalar);
  Type type{.kind = TypeKind::kScalar, .scalar = scalar, .width = static_cast<uint8_t>(width)};
  type.traits = kConstructible;
  type.scalars = {scalar};
  if (IsAbstract(scalar)) type.traits |= kAbstract;
  if (!IsAbstract(scalar) && scalar != Scalar::kBool) type.traits |= kHostShareable;
  if (scalar == Scalar::kF16) type.traits |= kHasF16;
  type.size = bytes * width;
  type.align = bytes * (width == 3 ? 4 : width);
  if (width > 1) {
    type.kind = TypeKind::kVector;
    type.depth = 1;
    type.element = ScalarOf(scalar);
    type.count = width;
    type.stride = bytes;
  }
  return type;
}

constexpr Type MakeMatrix(Scalar scalar, uint32_t columns, uint32_t rows) {
  Type type = MakeVector(scalar, rows);
  type.kind = TypeKind::kMatrix;
  type.depth = 2;
  type.traits |= kHasMatrix | (rows == 3 ? kHasPadding : 0);
  type.element = VectorOf(scalar, rows);
  type.count = columns;
  type.stride = type.align;
  type.size = type.stride * columns;
  return type;
}

constexpr std::array<Type, kFixedTypeCount> MakeFixedTypes() {
  std::array<Type, kFixedTypeCount> types{};
  for (const Scalar scalar : kEnumerators<Scalar>) {
    for (uint32_t rows = 1; rows <= 4 && scalar != Scalar::kNone; ++rows) {
      types[VectorOf(scalar, rows).index] = MakeVector(scalar, rows);
      for (uint32_t columns = 2; columns <= 4 && rows > 1 && IsFloat(scalar); ++columns) {
        types[MatrixOf(scalar, columns, rows).index] = MakeMatrix(scalar, columns, rows);
      }
    }
  }
  return types;
}

}  // namespace

constexpr std::array<Type, kFixedTypeCount> kFixedTypes = MakeFixedTypes();

Types::Types(Arena& arena)
    : arena_(arena),
      types_(arena),
      pointer_links_(arena),
      structs_(1, arena),
      shapes_(arena),
      builtin_results_(arena),
      table_(arena) {
  types_.reserve(kFixedTypeCount + kRoomForTypes);
  types_.assign(kFixedTypes.begin(), kFixedTypes.end());
  pointer_links_.reserve(kFixedTypeCount + kRoomForTypes);
  pointer_links_.resize(kFixedTypeCount);
}

TypeId Types::Add(const Type& type) {
  types_.push_back(type);
  pointer_links_.emplace_back();
  return {size() - 1};
}

TypeId Types::Intern(const Type& type) {
  uint64_t small = 0;
  for (const auto field : {static_cast<uint8_t>(type.kind), static_cast<uint8_t>(type.scalar),
                           static_cast<uint8_t>(type.dim), static_cast<uint8_t>(type.format)}) {
    small = small << 8 | field;
  }
  uint64_t hash = HashWord(table_.seed(), small << 32 | type.stride);
  hash =
      HashWord(hash, uint64_t{type.element.index} << 32 | (type.count + type.count_override.index));
  return {table_.Intern(
      hash, [&](uint32_t index) { return types_[index] == type; },
      [&] { return Add(type).index; })};
}

TypeId Types::AddPointer(AddressSpace space, TypeId pointee, Access access) {
  Type type{.kind = TypeKind::kPointer, .space = space, .access = access, .element = pointee};
  type.scalars = (*this)[pointee].scalars;
  const TypeId id = Add(type);
  pointer_links_[id.index] = pointer_links_[pointee.index];
  pointer_links_[pointee.index] = id;
  return id;
}

uint32_t Types::NaturalStride(TypeId element) const {
  return Saturate(RoundUp((*this)[element].size, (*this)[element].align));
}

TypeId Types::MakeArray(TypeId element, uint32_t count, Value count_override, uint32_t stride) {
  const Type& part = (*this)[element];
  Type type{.kind = TypeKind::kArray, .depth = Deeper(part.depth), .element = element};
  type.count = count;
  type.count_override = count_override;
  type.scalars = part.scalars;
  type.stride = stride != 0 ? stride : NaturalStride(element);
  type.size = Saturate(uint64_t{type.stride} * std::max(count, 1U));
  type.align = part.align;
  type.traits = part.traits | kHasArray | (type.stride != part.size ? kHasPadding : 0);
  if (count_override) {
    type.traits = (type.traits & ~kTraitsOfAll) | kOverrideSized;
  } else if (count == 0) {
    type.traits = (type.traits & ~kConstructible) | kRuntimeSized;
  }
  return Intern(type);
}

TypeId Types::Array(TypeId element, uint32_t count, uint32_t stride) {
  return MakeArray(element, count, {}, stride);
}

TypeId Types::OverrideSizedArray(TypeId element, Value count, uint32_t stride) {
  return MakeArray(element, 0, count, stride);
}

TypeId Types::Buffer(uint32_t bytes) {
  Type type{.kind = TypeKind::kBuffer, .count = bytes, .stride = 1, .size = bytes, .align = 4};
  type.traits = kHostShareable | (bytes == 0 ? kRuntimeSized : 0);
  return Intern(type);
}

TypeId Types::OverrideSizedBuffer(Value bytes) {
  return Intern({.kind = TypeKind::kBuffer,
                 .traits = kOverrideSized,
                 .count_override = bytes,
                 .stride = 1,
                 .align = 4});
}

TypeId Types::Atomic(TypeId element) {
  const Type& held = (*this)[element];
  Type type{.kind = TypeKind::kAtomic, .scalar = held.scalar, .element = element};
  type.traits = kHostShareable | kHasAtomic | (held.width > 1 ? kHasWideAtomic : 0);
  if (IsFloat(held.scalar)) type.traits |= kHasFloatAtomic;
  if (IsInteger(held.scalar) && ByteWidth(held.scalar) == 8) type.traits |= kHasInt64Atomic;
  type.scalars = held.scalars;
  type.size = type.align = held.size;
  return Intern(type);
}

TypeId Types::Sampler(bool comparison) {
  return Intern({.kind = TypeKind::kSampler, .comparison = comparison});
}

TypeId Types::Texture(TextureKind kind, TextureDim dim, Scalar scalar) {
  Type type{.kind = TypeKind::kTexture, .scalar = scalar, .texture = kind, .dim = dim};
  type.scalars = {scalar};
  return Intern(type);
}

TypeId Types::StorageTexture(TextureKind kind, TextureDim dim, TexelFormat format, Access access,
                             Scalar scalar) {
  return Intern({.kind = TypeKind::kTexture,
                 .scalar = scalar,
                 .access = access,
                 .texture = kind,
                 .dim = dim,
                 .format = format,
                 .scalars = {scalar}});
}

TypeId Types::BindingArray(TypeId element, uint32_t count, Value count_override) {
  Type type{.kind = TypeKind::kBindingArray, .element = element};
  type.count = count;
  type.count_override = count_override;
  type.scalars = (*this)[element].scalars;
  type.traits = (*this)[element].traits & ~kTraitsOfAll;
  return Intern(type);
}

TypeId Types::AccelerationStructure() { return Intern({.kind = TypeKind::kAccelerationStructure}); }

// It has a size so that arrays and structs can hold it, and so that limits count it.
TypeId Types::RayQuery() {
  return Intern({.kind = TypeKind::kRayQuery, .traits = kHasRayQuery, .size = 256, .align = 4});
}

TypeId Types::CooperativeMatrix(Scalar scalar, CooperativeShape shape) {
  Type type{.kind = TypeKind::kCooperativeMatrix, .scalar = scalar, .depth = 1};
  type.traits = kConstructible | kHasCooperativeMatrix;
  type.scalars = {scalar};
  type.element = ScalarOf(scalar);
  // The driver decides how many elements each invocation holds. Eight is usual.
  type.align = ByteWidth(scalar);
  type.size = 8 * type.align;
  const uint64_t hash =
      HashWord(table_.seed(), uint64_t{shape.rows.index} << 32 | shape.columns.index);
  const auto same = [&](uint32_t index) {
    return types_[index].Is(type.kind) && types_[index].scalar == scalar &&
           ShapeOf({index}) == shape;
  };
  return {table_.Intern(hash, same, [&] {
    type.shape_index = static_cast<uint32_t>(shapes_.size());
    shapes_.push_back(shape);
    return Add(type).index;
  })};
}

TypeId Types::Struct(std::string_view name, std::span<const Member> members, uint32_t size,
                     uint32_t align) {
  Type type{.kind = TypeKind::kStruct, .size = size, .align = align};
  type.count = static_cast<uint32_t>(members.size());
  type.struct_index = static_cast<uint32_t>(structs_.size());
  uint16_t all = kTraitsOfAll;
  uint16_t any = 0;
  uint64_t used_bytes = 0;
  for (const Member& member : members) {
    const Type& part = (*this)[member.type];
    all &= part.traits;
    any |= part.traits;
    type.scalars = type.scalars | part.scalars;
    used_bytes += part.size;
    type.depth = std::max(type.depth, Deeper(part.depth));
  }
  type.traits = all | (any & ~kTraitsOfAll) | (used_bytes != size ? kHasPadding : 0);
  structs_.push_back({name, arena_.Copy(members)});
  return Add(type);
}

TypeId Types::NaturalStruct(std::string_view name, std::span<const Member> members) {
  const std::span<Member> placed = arena_.Copy(members);
  uint64_t end = 0;
  uint32_t align = 1;
  for (Member& member : placed) {
    const Type& part = (*this)[member.type];
    const uint32_t part_align = std::max(part.align, 1U);
    member.offset = Saturate(RoundUp(end, part_align));
    end = uint64_t{member.offset} + part.size;
    align = std::max(align, part_align);
  }
  return Struct(name, placed, Saturate(RoundUp(end, align)), align);
}

TypeId Types::BuiltinResult(ResultStruct which, TypeId first) {
  for (const TypeId id : builtin_results_) {
    if (Info(id).result_of == which && Members(id)[0].type == first) return id;
  }
  const Type& part = (*this)[first];
  const bool abstract = IsAbstract(part.scalar);
  std::array<Member, 2> members = {Member{"fract", first}, Member{"whole", first}};
  std::string name = "__modf_result_";
  if (which == ResultStruct::kFrexp) {
    members[1] = {"exp", WithScalar(first, abstract ? Scalar::kAbstractInt : Scalar::kI32)};
    name = "__frexp_result_";
  } else if (which == ResultStruct::kCompareExchange) {
    members = {Member{"old_value", first}, Member{"exchanged", kBool}};
    name = "__atomic_compare_exchange_result_";
  } else if (which == ResultStruct::kSparse) {
    members = {Member{"texel", first}, Member{"residency", kI32}};
    name = "__sparse_result_";
  }
  if (part.width > 1) Append(name, "vec", uint32_t{part.width}, '_');
  name += abstract ? "abstract" : Spelling(part.scalar);
  const TypeId id = NaturalStruct(arena_.CopyText(name), members);
  structs_.back().result_of = which;
  builtin_results_.push_back(id);
  return id;
}

}  // namespace woad::ir
