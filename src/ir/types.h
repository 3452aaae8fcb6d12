// Interned types, each with its memory layout. Two types are equal if their ids are.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/arena.h"
#include "base/id_table.h"
#include "ir/enums.h"
#include "ir/ids.h"

namespace woad::ir {

enum class TypeKind : uint8_t {
  kVoid,
  kScalar,
  kVector,
  kMatrix,
  kArray,
  kStruct,
  kAtomic,
  kPointer,
  kTexture,
  kSampler,
  kBuffer,  // Untyped bytes.
  // Resources that share one binding. Only a global has it, and `access` picks one of them.
  kBindingArray,
  kAccelerationStructure,
  kRayQuery,
  kCooperativeMatrix,
};
WOAD_UNORDERED(TypeKind);

// Facts about a type and all that it contains.
enum TypeTrait : uint16_t {
  kConstructible = 1 << 0,
  kHostShareable = 1 << 1,
  kAbstract = 1 << 2,
  kRuntimeSized = 1 << 3,
  kOverrideSized = 1 << 4,
  kHasAtomic = 1 << 5,
  kHasArray = 1 << 6,
  kHasMatrix = 1 << 7,
  kHasF16 = 1 << 8,
  // Some bytes within `size` belong to no scalar.
  kHasPadding = 1 << 9,
  // An atomic<vec2u>, an atomic<i64> or <u64>, and an atomic float.
  kHasWideAtomic = 1 << 10,
  kHasInt64Atomic = 1 << 11,
  kHasFloatAtomic = 1 << 12,
  kHasRayQuery = 1 << 13,
  kHasCooperativeMatrix = 1 << 14,
};

// Which operand of `A * B + C` a cooperative matrix can be.
enum class MatrixUse : uint8_t { kA, kB, kAccumulator };

constexpr std::optional<Spelled> RowOf(MatrixUse use) {
  // clang-format off
  switch (use) {
    case MatrixUse::kA:           return Spelled{"a"};
    case MatrixUse::kB:           return Spelled{"b"};
    case MatrixUse::kAccumulator: return Spelled{"accumulator"};
  }
  // clang-format on
  return std::nullopt;
}

// A subgroup holds it. Each size is an i32 or u32 constant, or an override.
struct CooperativeShape {
  Value rows;
  Value columns;
  MatrixUse use = MatrixUse::kA;

  friend bool operator==(CooperativeShape, CooperativeShape) = default;
};

struct Type {
  TypeKind kind = TypeKind::kVoid;
  // Of a scalar, vector, matrix or atomic, or what a texture gives.
  Scalar scalar = Scalar::kNone;
  // 1 for a scalar, a vector's size, a matrix's rows.
  uint8_t width = 0;
  // How many composites nest here.
  uint8_t depth = 0;
  AddressSpace space = AddressSpace::kNone;  // Pointers.
  Access access = Access::kNone;             // Pointers and storage textures.
  TextureKind texture = TextureKind::kSampled;
  TextureDim dim = TextureDim::k1D;
  TexelFormat format = TexelFormat::kNone;
  bool comparison = false;  // Samplers.
  uint16_t traits = 0;
  // Those that it contains or points to.
  ScalarSet scalars = {};
  // What indexing gives, what a pointer points to, or what an atomic holds.
  TypeId element = {};
  // Components, columns, elements, members, or a buffer's bytes. 0 if runtime- or override-sized.
  uint32_t count = 0;
  // The override that gives the count of an override-sized array or buffer.
  Value count_override = {};
  // Bytes from one component, column or element to the next.
  uint32_t stride = 0;
  // A runtime-sized array counts as one element. Saturates at UINT32_MAX.
  uint32_t size = 0;
  uint32_t align = 0;
  uint32_t struct_index = 0;
  uint32_t shape_index = 0;

  constexpr bool Is(TypeKind k) const { return kind == k; }
  constexpr bool Has(uint16_t any_of_traits) const { return (traits & any_of_traits) != 0; }
  constexpr bool IsScalarOrVector() const { return Is(TypeKind::kScalar) || Is(TypeKind::kVector); }
  constexpr bool IsNumeric() const { return IsScalarOrVector() || Is(TypeKind::kMatrix); }
  // Its parts are alike, and any integer picks one.
  constexpr bool IsIndexable() const {
    return Is(TypeKind::kVector) || Is(TypeKind::kMatrix) || Is(TypeKind::kArray);
  }
  constexpr bool IsComposite() const { return IsIndexable() || Is(TypeKind::kStruct); }
  constexpr bool IsHandle() const {
    return Is(TypeKind::kTexture) || Is(TypeKind::kSampler) || Is(TypeKind::kAccelerationStructure);
  }
  constexpr bool IsStorageTexture() const {
    return Is(TypeKind::kTexture) && access != Access::kNone;
  }
  // An atomic<vec2u>: one 64-bit integer, whose low half comes first.
  constexpr bool IsWideAtomic() const { return Is(TypeKind::kAtomic) && Has(kHasWideAtomic); }
  constexpr uint32_t columns() const { return Is(TypeKind::kMatrix) ? count : 1; }
  constexpr bool IsDepth() const { return InfoOf(texture).is_depth; }
  constexpr bool IsMultisampled() const { return InfoOf(texture).is_multisampled; }

  friend bool operator==(const Type&, const Type&) = default;
};

// How a stage's input or output is connected.
struct IoAttributes {
  static constexpr uint32_t kNoLocation = UINT32_MAX;

  uint32_t location = kNoLocation;
  int8_t blend_src = -1;
  BuiltinValue builtin = BuiltinValue::kNone;
  Interpolation interpolation = Interpolation::kNone;
  Sampling sampling = Sampling::kNone;
  DepthMode depth_mode = DepthMode::kNone;
  bool invariant = false;
  bool relaxed_precision = false;
  // When each sample is shaded, a fragment's position is the sample's and not the pixel's centre.
  bool follows_sample = false;
  // Of an input or output global: it is an array, with an element for each vertex or primitive.
  bool arrayed = false;
  bool per_patch = false;
  bool per_primitive = false;
  uint8_t stream = 0;
  // Where transform feedback captures it, if the buffer is not negative.
  int8_t xfb_buffer = -1;
  uint16_t xfb_offset = 0;
  uint16_t xfb_stride = 0;

  bool has_location() const { return location != kNoLocation; }
};

struct Member {
  std::string_view name;
  TypeId type;
  uint32_t offset = 0;
  IoAttributes io = {};
};

// The structs that builtins return. Their members are (fract, exp), (fract, whole),
// (old_value, exchanged) and (texel, residency).
enum class ResultStruct : uint8_t { kNone, kFrexp, kModf, kCompareExchange, kSparse };

struct StructInfo {
  std::string_view name;
  std::span<const Member> members;
  ResultStruct result_of = ResultStruct::kNone;
};

// Void, scalars, vectors and matrices have the same ids in every module.
constexpr TypeId kVoid{1};

// A scalar if `width` is 1. Those of each scalar follow void.
constexpr TypeId VectorOf(Scalar scalar, uint32_t width) {
  return {kVoid.index + (static_cast<uint32_t>(scalar) - 1) * 4 + width};
}
constexpr TypeId ScalarOf(Scalar scalar) { return VectorOf(scalar, 1); }

// The nine matrices of each float follow the vectors.
constexpr uint32_t FirstMatrixOf(size_t scalar) {
  uint32_t index = VectorOf(kEnumerators<Scalar>.back(), 4).index + 1;
  for (size_t i = 0; i < scalar; ++i) index += IsFloat(kEnumerators<Scalar>[i]) ? 9 : 0;
  return index;
}
inline constexpr auto kFirstMatrices =
    Tabulate<Scalar>([](Scalar scalar) { return FirstMatrixOf(static_cast<size_t>(scalar)); });
constexpr TypeId MatrixOf(Scalar scalar, uint32_t columns, uint32_t rows) {
  return {kFirstMatrices[static_cast<size_t>(scalar)] + (columns - 2) * 3 + rows - 2};
}
constexpr uint32_t kFixedTypeCount = FirstMatrixOf(kEnumCount<Scalar>);

// None for an array.
constexpr TypeId TypeOfBuiltin(BuiltinValue builtin) {
  const BuiltinValueInfo& info = InfoOf(builtin);
  if (info.columns > 1) return MatrixOf(info.scalar, info.columns, info.width);
  return info.width == 0 ? TypeId{} : VectorOf(info.scalar, info.width);
}

constexpr TypeId kBool = ScalarOf(Scalar::kBool);
constexpr TypeId kI32 = ScalarOf(Scalar::kI32);
constexpr TypeId kU32 = ScalarOf(Scalar::kU32);
constexpr TypeId kF32 = ScalarOf(Scalar::kF32);
constexpr TypeId kF16 = ScalarOf(Scalar::kF16);
constexpr TypeId kAbstractInt = ScalarOf(Scalar::kAbstractInt);
constexpr TypeId kAbstractFloat = ScalarOf(Scalar::kAbstractFloat);

extern const std::array<Type, kFixedTypeCount> kFixedTypes;

// The scalar, vector or matrix with the shape of `type`, made of `scalar`.
inline TypeId WithScalar(TypeId type, Scalar scalar) {
  const Type& t = kFixedTypes[type.index];
  return t.Is(TypeKind::kMatrix) ? MatrixOf(scalar, t.count, t.width) : VectorOf(scalar, t.width);
}

constexpr uint64_t RoundUp(uint64_t value, uint64_t multiple) {
  return (value + multiple - 1) / multiple * multiple;
}

class Types {
 public:
  explicit Types(Arena& arena);

  const Type& operator[](TypeId id) const { return types_[id.index]; }
  // One more than the largest id. A type's parts have smaller ids than it has.
  uint32_t size() const { return static_cast<uint32_t>(types_.size()); }

  TypeId Pointer(AddressSpace space, TypeId pointee, Access access) {
    for (TypeId id = pointer_links_[pointee.index]; id; id = pointer_links_[id.index]) {
      if (types_[id.index].space == space && types_[id.index].access == access) return id;
    }
    return AddPointer(space, pointee, access);
  }
  TypeId Pointer(AddressSpace space, TypeId pointee) {
    return Pointer(space, pointee, DefaultAccess(space));
  }

  // A count of 0 makes it runtime-sized, and a stride of 0 is WGSL's.
  TypeId Array(TypeId element, uint32_t count, uint32_t stride = 0);
  TypeId OverrideSizedArray(TypeId element, Value count, uint32_t stride = 0);
  TypeId Buffer(uint32_t bytes);
  TypeId OverrideSizedBuffer(Value bytes);
  // Of a float, of an integer of 32 or 64 bits, or of vec2u.
  TypeId Atomic(TypeId element);
  TypeId Atomic(Scalar scalar) { return Atomic(ScalarOf(scalar)); }
  TypeId Sampler(bool comparison);
  TypeId Texture(TextureKind kind, TextureDim dim, Scalar scalar = Scalar::kF32);
  TypeId StorageTexture(TextureDim dim, TexelFormat format, Access access) {
    return StorageTexture(TextureKind::kStorage, dim, format, access, ChannelType(format));
  }
  // The format may be none.
  TypeId StorageTexture(TextureKind kind, TextureDim dim, TexelFormat format, Access access,
                        Scalar scalar);
  // With neither a count nor an override, it is unsized.
  TypeId BindingArray(TypeId element, uint32_t count, Value count_override = {});
  TypeId AccelerationStructure();
  TypeId RayQuery();
  TypeId CooperativeMatrix(Scalar scalar, CooperativeShape shape);

  // Each call makes a new type. The members are copied; the names must outlive the module.
  TypeId Struct(std::string_view name, std::span<const Member> members, uint32_t size,
                uint32_t align);
  // Ignores the members' offsets, and lays them out as WGSL would.
  TypeId NaturalStruct(std::string_view name, std::span<const Member> members);
  // `first` is the type of the first member.
  TypeId BuiltinResult(ResultStruct which, TypeId first);

  const StructInfo& Info(TypeId id) const { return structs_[types_[id.index].struct_index]; }
  const CooperativeShape& ShapeOf(TypeId id) const { return shapes_[types_[id.index].shape_index]; }
  std::span<const Member> Members(TypeId id) const { return Info(id).members; }
  // The type of part `index` of a composite. The index matters only for a struct.
  TypeId Part(TypeId id, uint32_t index) const {
    const Type& type = types_[id.index];
    return type.Is(TypeKind::kStruct) ? Members(id)[index].type : type.element;
  }
  // The byte offset of that part.
  uint32_t OffsetOf(TypeId id, uint32_t index) const {
    const Type& type = (*this)[id];
    return type.Is(TypeKind::kStruct) ? Members(id)[index].offset : index * type.stride;
  }
  uint32_t NaturalStride(TypeId element) const;

  // As WGSL spells it, with no aliases.
  std::string Name(TypeId id) const;

 private:
  TypeId Add(const Type& type);
  TypeId Intern(const Type& type);
  TypeId AddPointer(AddressSpace space, TypeId pointee, Access access);
  TypeId MakeArray(TypeId element, uint32_t count, Value count_override, uint32_t stride);

  Arena& arena_;
  ArenaVector<Type> types_;
  // From a type to the first pointer to it, and from each such pointer to the next.
  ArenaVector<TypeId> pointer_links_;
  ArenaVector<StructInfo> structs_;
  ArenaVector<CooperativeShape> shapes_;
  ArenaVector<TypeId> builtin_results_;
  IdTable table_;
};

}  // namespace woad::ir
