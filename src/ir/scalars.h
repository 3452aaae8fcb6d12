// The scalar types. Sizes, spellings and the ids of vectors and matrices derive from their rows.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/enum_set.h"

namespace woad::ir {

enum class Scalar : uint8_t { kNone, kBool, kI32, kU32, kF32, kF16, kAbstractInt, kAbstractFloat };
WOAD_UNORDERED(Scalar);

enum class ScalarKind : uint8_t { kNone, kBool, kSigned, kUnsigned, kFloat };

struct ScalarInfo {
  std::string_view spelling;
  // What ends a literal, or a short type name such as `vec3f`.
  std::string_view suffix;
  ScalarKind kind = ScalarKind::kNone;
  uint8_t bits = 32;
  // It exists only while WGSL is read: no instruction in a block has it.
  bool is_abstract = false;
};

constexpr std::optional<ScalarInfo> RowOf(Scalar scalar) {
  // clang-format off
  switch (scalar) {
    case Scalar::kNone:          return ScalarInfo{};
    case Scalar::kBool:          return ScalarInfo{"bool", "",  ScalarKind::kBool,     32};
    case Scalar::kI32:           return ScalarInfo{"i32",  "i", ScalarKind::kSigned,   32};
    case Scalar::kU32:           return ScalarInfo{"u32",  "u", ScalarKind::kUnsigned, 32};
    case Scalar::kF32:           return ScalarInfo{"f32",  "f", ScalarKind::kFloat,    32};
    case Scalar::kF16:           return ScalarInfo{"f16",  "h", ScalarKind::kFloat,    16};
    case Scalar::kAbstractInt:   return ScalarInfo{"abstract-int",   "", ScalarKind::kSigned, 64, true};
    case Scalar::kAbstractFloat: return ScalarInfo{"abstract-float", "", ScalarKind::kFloat,  64, true};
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

constexpr bool IsFloat(Scalar s) { return kFloatScalars.Has(s); }
constexpr bool IsInteger(Scalar s) { return kIntegerScalars.Has(s); }
constexpr bool IsSignedInteger(Scalar s) { return kSignedScalars.Has(s); }
constexpr bool IsNumber(Scalar s) { return kNumberScalars.Has(s); }
constexpr bool IsAbstract(Scalar s) { return kAbstractScalars.Has(s); }

// An abstract number counts as the one that it becomes by default.
constexpr uint32_t ByteWidth(Scalar s) { return IsAbstract(s) ? 4 : InfoOf(s).bits / 8U; }

}  // namespace woad::ir
