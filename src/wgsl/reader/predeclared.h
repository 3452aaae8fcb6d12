// WGSL's keywords, reserved words and predeclared names.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "ir/ops.h"
#include "wgsl/reader/token.h"

namespace woad::wgsl {

// A word's first bytes, and zeros after them. For most words it is all that is hashed and compared.
using WordHead = std::array<uint64_t, 2>;

// The reserved words that mean something in WESL.
enum class WeslKeyword : uint8_t { kNone, kAs, kImport, kPackage, kSelf, kSuper };

struct Predeclared {
  enum class Kind : uint8_t {
    kNone,
    kKeyword,          // `a` is the WeslKeyword.
    kType,             // `a` is a fixed TypeId, and `b` says whether it needs f16.
    kBuiltinFunction,  // See `op`.
    kAddressSpace,     // `a` is the enumerator, for this and the next two.
    kAccess,
    kTexelFormat,
    kWgpuFunction,  // `op` is the nearest operation.
    kRayFlag,
    kSampler,  // `a` says whether it compares.
    kTexture,  // `a` is the TextureKind and `b` the TextureDim.
    kVector,   // `a` is the size.
    kMatrix,   // `a` is the columns and `b` the rows.
    kArray,
    kAtomic,
    kPointer,
    kBuffer,
    kBindingArray,
    kRayType,  // `a` says whether it is a query, or an acceleration structure.
  };

  // It needs a template list to name a type.
  bool IsTypeGenerator() const { return kind >= Kind::kTexture; }
  // As a constructor, it can take its template arguments from its operands.
  bool IsInferred() const { return kind >= Kind::kVector && kind <= Kind::kArray; }
  ir::Op op() const { return static_cast<ir::Op>(b << 8 | a); }
  WeslKeyword wesl_keyword() const {
    return kind == Kind::kKeyword ? static_cast<WeslKeyword>(a) : WeslKeyword::kNone;
  }
  bool IsName() const { return kind != Kind::kNone && kind != Kind::kKeyword; }

  Kind kind = Kind::kNone;
  uint8_t a = 0;
  uint8_t b = 0;
  TokenKind token = TokenKind::kIdentifier;
};

struct PredeclaredWord {
  std::string_view text;
  Predeclared meaning;
};

// Texel formats are not in the table: ir::ParseSpelling knows them.
Predeclared FindPredeclared(std::string_view text, uint64_t first_of_head);
std::span<const PredeclaredWord> PredeclaredWords();

}  // namespace woad::wgsl
