#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/id.h"
#include "base/source.h"

namespace woad::wgsl {

using Symbol = Id<struct SymbolTag>;

// clang-format off
enum class TokenKind : uint8_t {
  kEnd,
  kIdentifier,
  // Words that may not be names, though they may be context-dependent names.
  kReserved, kAlias, kBreak, kCase, kConst, kConstAssert, kContinue, kContinuing, kDefault,
  kDiagnostic, kDiscard, kElse, kEnable, kFalse, kFn, kFor, kIf, kLet, kLoop, kOverride, kRequires,
  kReturn, kStruct, kSwitch, kTrue, kVar, kWhile,
  kUnderscore,
  kNumber,
  // In the order of ir::Op's binary operators.
  kPlus, kMinus, kStar, kSlash, kPercent, kAnd, kOr, kXor, kShiftLeft, kShiftRight,
  kEqualEqual, kBangEqual, kLess, kLessEqual, kGreater, kGreaterEqual,
  kAndAnd, kOrOr, kMinusMinus,
  // Likewise.
  kPlusEqual, kMinusEqual, kStarEqual, kSlashEqual, kPercentEqual, kAndEqual, kOrEqual, kXorEqual,
  kShiftLeftEqual, kShiftRightEqual,
  kPlusPlus, kEqual, kBang, kTilde, kArrow, kAt, kComma, kColon, kSemicolon, kPeriod,
  kOpenParen, kCloseParen, kOpenBracket, kCloseBracket, kOpenBrace, kCloseBrace,
  kOpenTemplate, kCloseTemplate,
  // Not in WGSL, but lexed so that the parser can say what to write instead.
  kQuestion,
};
// clang-format on

struct Token {
  // The kind is in the low byte, and a word's symbol above it.
  uint32_t packed;
  SourceRange range;

  TokenKind kind() const { return static_cast<TokenKind>(packed & 0xFF); }
  Symbol symbol() const { return {packed >> 8}; }
  bool IsWord() const { return kind() >= TokenKind::kIdentifier && kind() <= TokenKind::kWhile; }
};

struct Tokens {
  std::span<Token> list;
  // How many are template lists or doubled operators, which can make three nodes where others
  // make one.
  size_t busy = 0;
};

}  // namespace woad::wgsl
