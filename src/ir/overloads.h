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
  // These must be const-expressions.
  kOffset,
  kComponent,
  kConstantId,
};

std::string_view RoleName(Role role);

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
    // Results only.
    kTexel,
    kPointee,
    kFrexpResult,
    kModfResult,
    kCompareExchangeResult,
  };
  // 1 to 4 stand for themselves.
  enum Size : uint8_t { kN = 5, kC, kK, kNOrScalar, kCoordinates, kTextureSize };

  Form form = Form::kVoid;
  uint8_t rows = 1;
  uint8_t columns = 1;
  Scalar scalar = Scalar::kNone;
  Role role = Role::kNone;
};

constexpr uint32_t kMaxBuiltinArguments = 7;

struct Overload {
  // Bit sets: of Scalar for T; of TextureClass; of TextureDim.
  uint8_t scalars = 0;
  uint8_t textures = 0;
  uint8_t dims = 0;
  uint8_t parameter_count = 0;
  Pattern result;
  std::array<Pattern, kMaxBuiltinArguments> parameters;
};

enum TextureClass : uint8_t {
  kSampledFloat = 1 << 0,
  kSampledInt = 1 << 1,
  kMultisampled = 1 << 2,
  kDepth = 1 << 3,
  kDepthMultisampled = 1 << 4,
  kReadableStorage = 1 << 5,
  kWritableStorage = 1 << 6,
  kExternal = 1 << 7,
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
  return from == to || (from == Scalar::kAbstractInt && to > Scalar::kBool) ||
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
