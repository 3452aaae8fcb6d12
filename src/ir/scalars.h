// The scalar types. Sizes, spellings and the ids of vectors and matrices derive from their rows.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/enum_set.h"
#include "ir/capabilities.h"
#include "woad/shader.h"

namespace woad::ir {

enum class Scalar : uint8_t {
  kNone,
  kBool,
  kI32,
  kU32,
  kF32,
  kF16,
  kI8,
  kU8,
  kI16,
  kU16,
  kI64,
  kU64,
  kF64,
  kAbstractInt,
  kAbstractFloat
};
WOAD_UNORDERED(Scalar);

enum class ScalarKind : uint8_t { kNone, kBool, kSigned, kUnsigned, kFloat };

struct ScalarInfo {
  std::string_view spelling;
  // What ends a literal, or a short type name such as `vec3f`.
  std::string_view suffix;
  // What a value of it needs, and what a buffer that only holds it needs.
  Capability capability = Capability::kNone;
  Capability buffer_capability = Capability::kNone;
  ScalarKind kind = ScalarKind::kNone;
  uint8_t bits = 32;
  // What reflection calls it.
  ScalarType reflected = ScalarType::kNone;
  // It exists only while WGSL is read: no instruction in a block has it.
  bool is_abstract = false;
};

constexpr std::optional<ScalarInfo> RowOf(Scalar scalar) {
  using enum Capability;
  using Info = ScalarInfo;
  using Kind = ScalarKind;
  // clang-format off
  switch (scalar) {
    case Scalar::kNone:          return Info{};
    case Scalar::kBool:          return Info{"bool", "",  kNone,    kNone, Kind::kBool,     32, ScalarType::kBool};
    case Scalar::kI32:           return Info{"i32",  "i", kNone,    kNone, Kind::kSigned,   32, ScalarType::kI32};
    case Scalar::kU32:           return Info{"u32",  "u", kNone,    kNone, Kind::kUnsigned, 32, ScalarType::kU32};
    case Scalar::kF32:           return Info{"f32",  "f", kNone,    kNone, Kind::kFloat,    32, ScalarType::kF32};
    case Scalar::kF16:           return Info{"f16",  "h", kFloat16, kNone, Kind::kFloat,    16, ScalarType::kF16};
    case Scalar::kI8:            return Info{"i8",   "bi", kInt8, kInt8, Kind::kSigned, 8, ScalarType::kI8};
    case Scalar::kU8:            return Info{"u8",   "bu", kInt8, kInt8, Kind::kUnsigned, 8, ScalarType::kU8};
    case Scalar::kI16:           return Info{"i16",  "si", kInt16, kInt16, Kind::kSigned, 16, ScalarType::kI16};
    case Scalar::kU16:           return Info{"u16",  "su", kInt16, kInt16, Kind::kUnsigned, 16, ScalarType::kU16};
    case Scalar::kI64:           return Info{"i64",  "li", kInt64, kInt64, Kind::kSigned, 64, ScalarType::kI64};
    case Scalar::kU64:           return Info{"u64",  "lu", kInt64, kInt64, Kind::kUnsigned, 64, ScalarType::kU64};
    case Scalar::kF64:           return Info{"f64",  "lf", kFloat64, kFloat64, Kind::kFloat, 64, ScalarType::kF64};
    case Scalar::kAbstractInt:   return Info{"abstract-int",   "", kNone, kNone, Kind::kSigned, 64, ScalarType::kNone, true};
    case Scalar::kAbstractFloat: return Info{"abstract-float", "", kNone, kNone, Kind::kFloat,  64, ScalarType::kNone, true};
  }
  // clang-format on
  return std::nullopt;
}

using ScalarSet = EnumSet<Scalar>;

constexpr ScalarSet ScalarsOf(ScalarKind kind) {
  return ScalarSet::Where([kind](Scalar scalar) { return InfoOf(scalar).kind == kind; });
}

constexpr ScalarSet kFloatScalars = ScalarsOf(ScalarKind::kFloat);
constexpr ScalarSet kSignedScalars = ScalarsOf(ScalarKind::kSigned);
constexpr ScalarSet kIntegerScalars = kSignedScalars | ScalarsOf(ScalarKind::kUnsigned);
constexpr ScalarSet kNumberScalars = kIntegerScalars | kFloatScalars;
constexpr ScalarSet kAbstractScalars =
    ScalarSet::Where([](Scalar scalar) { return InfoOf(scalar).is_abstract; });

constexpr ScalarSet kWgslScalars =
    kAbstractScalars |
    ScalarSet{Scalar::kBool, Scalar::kI32, Scalar::kU32, Scalar::kF32, Scalar::kF16};

// The concrete scalar of that kind and width, or kNone.
constexpr Scalar FindScalar(ScalarKind kind, uint32_t bits) {
  for (const Scalar scalar : kEnumerators<Scalar>) {
    const ScalarInfo& info = InfoOf(scalar);
    if (info.kind == kind && info.bits == bits && !info.is_abstract) return scalar;
  }
  return Scalar::kNone;
}

constexpr bool IsFloat(Scalar s) { return kFloatScalars.Has(s); }
constexpr bool IsInteger(Scalar s) { return kIntegerScalars.Has(s); }
constexpr bool IsSignedInteger(Scalar s) { return kSignedScalars.Has(s); }
constexpr bool IsNumber(Scalar s) { return kNumberScalars.Has(s); }
constexpr bool IsAbstract(Scalar s) { return kAbstractScalars.Has(s); }

// The concrete scalars that a target with these capabilities must be able to spell.
constexpr ScalarSet ScalarsWithin(CapabilitySet capabilities) {
  return ScalarSet::Where([capabilities](Scalar s) {
    return s != Scalar::kNone && !IsAbstract(s) && capabilities.Has(InfoOf(s).capability);
  });
}

// An abstract number counts as the one that it becomes by default.
constexpr uint32_t ByteWidth(Scalar s) { return IsAbstract(s) ? 4 : InfoOf(s).bits / 8U; }

}  // namespace woad::ir
