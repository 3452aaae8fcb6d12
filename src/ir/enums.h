// The IR's enumerations, and the WGSL spellings of these and of the public ones.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "woad/shader.h"

namespace woad::ir {

// The abstract ones exist only while WGSL is read: no instruction in a block has them.
enum class Scalar : uint8_t { kNone, kBool, kI32, kU32, kF32, kF16, kAbstractInt, kAbstractFloat };

constexpr bool IsFloat(Scalar s) {
  return s == Scalar::kF32 || s == Scalar::kF16 || s == Scalar::kAbstractFloat;
}
constexpr bool IsInteger(Scalar s) {
  return s == Scalar::kI32 || s == Scalar::kU32 || s == Scalar::kAbstractInt;
}
constexpr bool IsAbstract(Scalar s) { return s >= Scalar::kAbstractInt; }
constexpr uint32_t ByteWidth(Scalar s) { return s == Scalar::kF16 ? 2 : 4; }

enum class AddressSpace : uint8_t {
  kNone,
  kFunction,
  kPrivate,
  kWorkgroup,
  kUniform,
  kStorage,
  kImmediate,
  kHandle,
  // Only raise passes make these.
  kInput,
  kOutput,
};

constexpr Access DefaultAccess(AddressSpace space) {
  const bool writable = space <= AddressSpace::kWorkgroup || space == AddressSpace::kOutput;
  return writable ? Access::kReadWrite : Access::kRead;
}

constexpr bool IsArrayed(TextureDim dim) {
  return dim == TextureDim::k2DArray || dim == TextureDim::kCubeArray;
}
constexpr bool IsCube(TextureDim dim) { return dim >= TextureDim::kCube; }
// Neither counts the array index.
constexpr uint32_t CoordinateCount(TextureDim dim) {
  return dim == TextureDim::k1D ? 1 : dim >= TextureDim::k3D ? 3 : 2;
}
constexpr uint32_t SizeCount(TextureDim dim) { return IsCube(dim) ? 2 : CoordinateCount(dim); }

Scalar ChannelType(TexelFormat format);

// Indexed by the enumerator. That of kNone is empty.
using SpellingList = std::span<const std::string_view>;
SpellingList Spellings(Scalar);
SpellingList Spellings(AddressSpace);
SpellingList Spellings(Access);
SpellingList Spellings(Stage);
SpellingList Spellings(TextureDim);
SpellingList Spellings(TexelFormat);
SpellingList Spellings(BuiltinValue);
SpellingList Spellings(Interpolation);
SpellingList Spellings(Sampling);
SpellingList Spellings(DepthMode);
SpellingList Spellings(Feature);

template <typename Enum>
std::string_view Spelling(Enum value) {
  return Spellings(value)[static_cast<size_t>(value)];
}

template <typename Enum>
std::optional<Enum> ParseSpelling(std::string_view text) {
  const SpellingList list = Spellings(Enum{});
  for (size_t i = 0; i < list.size() && !text.empty(); ++i) {
    if (list[i] == text) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

}  // namespace woad::ir
