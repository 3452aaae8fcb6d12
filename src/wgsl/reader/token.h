#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/id.h"
#include "base/source.h"
#include "ir/ops.h"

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
  kPlus, kMinus, kStar, kSlash, kPercent, kAnd, kOr, kXor, kShiftLeft, kShiftRight,
  kEqualEqual, kBangEqual, kLess, kLessEqual, kGreater, kGreaterEqual,
  kAndAnd, kOrOr, kMinusMinus,
  // In the order of their operators above.
  kPlusEqual, kMinusEqual, kStarEqual, kSlashEqual, kPercentEqual, kAndEqual, kOrEqual, kXorEqual,
  kShiftLeftEqual, kShiftRightEqual,
  kPlusPlus, kEqual, kBang, kTilde, kArrow, kAt, kComma, kColon, kColonColon, kSemicolon,
  kPeriod, kOpenBracket, kOpenParen, kOpenTemplate,
  kCloseBracket, kCloseParen, kCloseTemplate, kOpenBrace, kCloseBrace,
  // Not in WGSL, but lexed so that the parser can say what to write instead.
  kQuestion,
};

// Of a binary operator, or of its compound assignment.
constexpr ir::Op OperationOf(TokenKind kind) {
  using enum TokenKind;
  switch (kind) {
    case kPlus: case kPlusEqual:             return ir::Op::kAdd;
    case kMinus: case kMinusEqual:           return ir::Op::kSubtract;
    case kStar: case kStarEqual:             return ir::Op::kMultiply;
    case kSlash: case kSlashEqual:           return ir::Op::kDivide;
    case kPercent: case kPercentEqual:       return ir::Op::kRemainder;
    case kAnd: case kAndEqual:               return ir::Op::kAnd;
    case kOr: case kOrEqual:                 return ir::Op::kOr;
    case kXor: case kXorEqual:               return ir::Op::kXor;
    case kShiftLeft: case kShiftLeftEqual:   return ir::Op::kShiftLeft;
    case kShiftRight: case kShiftRightEqual: return ir::Op::kShiftRight;
    case kEqualEqual:                        return ir::Op::kEqual;
    case kBangEqual:                         return ir::Op::kNotEqual;
    case kLess:                              return ir::Op::kLess;
    case kLessEqual:                         return ir::Op::kLessEqual;
    case kGreater:                           return ir::Op::kGreater;
    default:                                 return ir::Op::kGreaterEqual;
  }
}
// clang-format on

constexpr bool IsBetween(TokenKind kind, TokenKind first, TokenKind last) {
  return kind >= first && kind <= last;
}
// Between operands, `--` is a minus and then a negation.
constexpr bool IsBinaryOperator(TokenKind kind) {
  return IsBetween(kind, TokenKind::kPlus, TokenKind::kMinusMinus);
}
constexpr bool IsMultiplicative(TokenKind kind) {
  return IsBetween(kind, TokenKind::kStar, TokenKind::kPercent);
}
constexpr bool IsBitwise(TokenKind kind) {
  return IsBetween(kind, TokenKind::kAnd, TokenKind::kXor);
}
constexpr bool IsRelational(TokenKind kind) {
  return IsBetween(kind, TokenKind::kEqualEqual, TokenKind::kGreaterEqual);
}
constexpr bool IsCompoundAssignment(TokenKind kind) {
  return IsBetween(kind, TokenKind::kPlusEqual, TokenKind::kShiftRightEqual);
}
constexpr bool StartsAccessor(TokenKind kind) {
  return IsBetween(kind, TokenKind::kPeriod, TokenKind::kOpenBracket);
}
// An accessor, or a list of arguments.
constexpr bool StartsSuffix(TokenKind kind) {
  return IsBetween(kind, TokenKind::kPeriod, TokenKind::kOpenTemplate);
}
constexpr TokenKind CompoundAssignmentOf(TokenKind binary_operator) {
  return static_cast<TokenKind>(static_cast<int>(binary_operator) -
                                static_cast<int>(TokenKind::kPlus) +
                                static_cast<int>(TokenKind::kPlusEqual));
}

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
  // How many template lists and doubled operators there are. Each can make three nodes, and any
  // other token at most one.
  size_t three_node_count = 0;
  // How many are `::`.
  size_t separator_count = 0;
};

}  // namespace woad::wgsl
