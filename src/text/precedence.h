// When an expression needs brackets. The rules are WGSL's, which are the strictest of the targets'
// and ask for brackets wherever a reader of C would want them.
#pragma once

#include <cstdint>

#include "ir/ops.h"
#include "text/buffer.h"

namespace woad::text {

// Of an expression, or the loosest that a place takes without brackets.
enum class Precedence : uint8_t {
  kPostfix,
  kUnary,
  kMultiplicative,
  kAdditive,
  kShift,
  kRelational,
  kAnd,
  kXor,
  kOr,
  kLogicalAnd,
  kLogicalOr,
  kConditional,
  kAny,
};

constexpr bool Fits(Precedence expression, Precedence place) {
  using enum Precedence;
  if (place <= kRelational || place >= kConditional) return expression <= place;
  return expression == place || expression <= (place <= kOr ? kUnary : kRelational);
}

// Of a binary operator.
constexpr Precedence PrecedenceOf(ir::Op op) {
  using enum Precedence;
  // clang-format off
  switch (op) {
    case ir::Op::kAdd: case ir::Op::kSubtract:                              return kAdditive;
    case ir::Op::kMultiply: case ir::Op::kDivide: case ir::Op::kRemainder:  return kMultiplicative;
    case ir::Op::kShiftLeft: case ir::Op::kShiftRight:                      return kShift;
    case ir::Op::kAnd:                                                      return kAnd;
    case ir::Op::kOr:                                                       return kOr;
    case ir::Op::kXor:                                                      return kXor;
    default:                                                                return kRelational;
  }
  // clang-format on
}

// The places on either side of a binary operator.
constexpr Precedence RightOf(Precedence op) {
  using enum Precedence;
  if (op >= kLogicalAnd) return kRelational;
  return op == kRelational ? kShift : op == kAdditive ? kMultiplicative : kUnary;
}
constexpr Precedence LeftOf(Precedence op) {
  return op == Precedence::kShift || op == Precedence::kRelational ? RightOf(op) : op;
}

// Brackets what is written during its life, if that is needed.
class Brackets {
 public:
  Brackets(Buffer& out, Precedence expression, Precedence place)
      : out_(out), needed_(!Fits(expression, place)) {
    if (needed_) out_.OpenBracket();
  }
  Brackets(const Brackets&) = delete;
  Brackets& operator=(const Brackets&) = delete;
  ~Brackets() {
    if (needed_) out_.CloseBracket();
  }

 private:
  Buffer& out_;
  bool needed_;
};

}  // namespace woad::text
