// The overloads in ops.def, and the choice among them.
//
// An overload has one scalar variable T, and size variables N, C and K. In a texture overload the
// texture fixes T and the sizes of coordinates.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "ir/ops.h"
#include "ir/types.h"

namespace woad::ir {

// What a parameter means, where that matters to a writer or to a message.
enum class Role : uint8_t {
  kNone,
  kTexture,
  kSampler,
  kCoords,
  kLayer,
  kLevel,
  kBias,
  kDepthRef,
  kDdx,
  kDdy,
  kSampleIndex,
  kValue,
  kOffset,
  kMinLevel,
  kComponent,
  kConstantId,
};

constexpr bool MustBeConstant(Role role) {
  return role == Role::kOffset || role == Role::kComponent || role == Role::kConstantId;
}

constexpr std::string_view kRoleNames[] = {
    "",       "t",         "s",         "coords", "array_index",  "level",
    "bias",   "depth_ref", "ddx",       "ddy",    "sample_index", "value",
    "offset", "min_level", "component", "id"};

constexpr std::string_view RoleName(Role role) { return kRoleNames[static_cast<size_t>(role)]; }

struct Pattern {
  enum class Form : uint8_t {
    kVoid,
    kOfT,       // A scalar, vector or matrix of T.
    kOfScalar,  // ... of `scalar`.
    kOfAnyInt,  // ... of i32 or u32, whatever T is.
    kTexture,
    kSampler,
    kComparisonSampler,
    kAtomicPointer,  // To an atomic<T>, or with two rows to an atomic<vec2u>.
    kRuntimeArrayPointer,
    kWorkgroupPointer,
    kBufferPointer,
    kInputPointer,
    kRayQueryPointer,
    kAccelerationStructure,
    kPayloadPointer,
    // Results only.
    kTexel,
    kPointee,
    kFrexpResult,
    kModfResult,
    kCompareExchangeResult,
  };
  // 1 to 4 stand for themselves.
  enum Size : uint8_t { kN = 5, kC, kK, kNOrScalar, kCoordinates, kTextureSize };
  // A vector or matrix dimension that the arguments decide.
  static constexpr bool IsVariable(uint8_t size) { return size == kN || size == kC || size == kK; }

  Form form = Form::kVoid;
  uint8_t rows = 1;
  uint8_t columns = 1;
  Scalar scalar = Scalar::kNone;
  Role role = Role::kNone;
};

constexpr uint32_t kMaxBuiltinArguments = 11;

// What overloads tell textures apart by. One that is both readable and writable is in two classes.
enum class TextureClass : uint8_t {
  kSampledFloat,
  kSampledInt,
  kMultisampled,
  kDepth,
  kDepthMultisampled,
  kReadableStorage,
  kWritableStorage,
  kExternal,
};

constexpr std::optional<Spelled> RowOf(TextureClass texture_class) {
  // clang-format off
  switch (texture_class) {
    case TextureClass::kSampledFloat:      return Spelled{"f32"};
    case TextureClass::kSampledInt:        return Spelled{"integer"};
    case TextureClass::kMultisampled:      return Spelled{"multisampled"};
    case TextureClass::kDepth:             return Spelled{"depth"};
    case TextureClass::kDepthMultisampled: return Spelled{"multisampled depth"};
    case TextureClass::kReadableStorage:   return Spelled{"readable storage"};
    case TextureClass::kWritableStorage:   return Spelled{"writable storage"};
    case TextureClass::kExternal:          return Spelled{"external"};
  }
  // clang-format on
  return std::nullopt;
}

using TextureClassSet = EnumSet<TextureClass>;
using DimSet = EnumSet<TextureDim>;

struct Overload {
  // What T can be.
  ScalarSet scalars;
  // Empty unless it takes a texture.
  TextureClassSet textures;
  DimSet dims;
  uint8_t parameter_count = 0;
  Pattern result;
  std::array<Pattern, kMaxBuiltinArguments> parameters;
};

std::span<const Overload> Overloads(Op op);

struct Match {
  // With `result_struct`, the type of that struct's first member.
  TypeId result;
  ResultStruct result_struct = ResultStruct::kNone;
  // What each argument must be converted to.
  std::array<TypeId, kMaxBuiltinArguments> parameters;
  std::array<Role, kMaxBuiltinArguments> roles;
  // After a failure: the first argument that does not fit, and whether their number was right.
  uint32_t bad_argument = 0;
  bool count_fits = false;

  TypeId ResultType(Types& types) const {
    return result_struct == ResultStruct::kNone ? result
                                                : types.BuiltinResult(result_struct, result);
  }
};

// `may_stay_abstract` says that all of the arguments are const-expressions.
bool TryOverload(const Types& types, const Overload& overload, std::span<const TypeId> arguments,
                 bool may_stay_abstract, Match& match);
bool Resolve(const Types& types, Op op, std::span<const TypeId> arguments, bool may_stay_abstract,
             Match& match);

// Whether WGSL converts `from` to `to` by itself.
constexpr bool Converts(Scalar from, Scalar to) {
  return from == to || (from == Scalar::kAbstractInt && IsNumber(to)) ||
         (from == Scalar::kAbstractFloat && IsFloat(to));
}

// The scalar that both convert to with the least change, or kNone.
constexpr Scalar CommonScalar(Scalar a, Scalar b) {
  return Converts(a, b) ? b : Converts(b, a) ? a : Scalar::kNone;
}

bool AcceptsTexture(const Overload& overload, const Type& texture);
// Whether a texture overload has this parameter when its texture has the dimensions `dim`.
bool HasParameter(const Pattern& parameter, TextureDim dim);

}  // namespace woad::ir
