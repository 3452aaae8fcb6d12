// Lets a polyfill read like its formula:
//
//   Term x(b, value);
//   return Select(x >> 16, x, (x & 0xFFFF) != 0);
//
// A bare number takes the type of the term beside it. C++ leaves open which operand is evaluated
// first, so give each call or operator at most one operand that adds instructions, and name the
// others: otherwise g++ and clang would build different outputs.
#pragma once

#include <concepts>

#include "ir/builder.h"

namespace woad::ir {

class Term {
 public:
  Term(Builder& builder, Value value) : builder_(&builder), value_(value) {}

  operator Value() const { return value_; }  // NOLINT(google-explicit-constructor)
  Builder& builder() const { return *builder_; }
  TypeId type() const { return builder_->m[value_].type; }
  uint32_t width() const { return builder_->m[type()].width; }

  Term With(Value other) const { return {*builder_, other}; }
  // A constant of this term's type.
  Term Literal(double number) const { return With(builder_->m.Splat(type(), number)); }
  Term operator[](uint32_t index) const { return With(builder_->Access(value_, index)); }
  Term Swizzle(std::initializer_list<uint32_t> components) const {
    return With(builder_->Swizzle(value_, components));
  }
  Term Splat(uint32_t to_width) const { return With(builder_->Splat(value_, to_width)); }
  // By value; and by bits, keeping the width.
  Term To(Scalar scalar) const { return With(builder_->Convert(value_, scalar)); }
  Term As(Scalar scalar) const {
    return With(builder_->Bitcast(value_, WithScalar(type(), scalar)));
  }

  // `op(*this, rest...)`.
  template <typename... Operands>
  Term Apply(Op op, Operands... rest) const {
    return With(builder_->Apply(op, {value_, Operand(rest)...}));
  }

  Value Operand(Value value) const { return value; }
  Value Operand(double number) const { return Literal(number); }

 private:
  Builder* builder_;
  Value value_;
};

template <typename T>
concept TermOperand = std::convertible_to<T, Value> || std::is_arithmetic_v<T>;

#define WOAD_TERM_OPERATOR(symbol, op)           \
  template <TermOperand Right>                   \
  Term operator symbol(Term left, Right right) { \
    return left.Apply(op, right);                \
  }
#define WOAD_TERM_ARITHMETIC(symbol, op)                 \
  WOAD_TERM_OPERATOR(symbol, op)                         \
  inline Term operator symbol(double left, Term right) { \
    return right.Literal(left).Apply(op, right);         \
  }

WOAD_TERM_ARITHMETIC(+, Op::kAdd)
WOAD_TERM_ARITHMETIC(-, Op::kSubtract)
WOAD_TERM_ARITHMETIC(*, Op::kMultiply)
WOAD_TERM_ARITHMETIC(/, Op::kDivide)
WOAD_TERM_OPERATOR(%, Op::kRemainder)
WOAD_TERM_OPERATOR(&, Op::kAnd)
WOAD_TERM_OPERATOR(|, Op::kOr)
WOAD_TERM_OPERATOR(^, Op::kXor)
WOAD_TERM_OPERATOR(==, Op::kEqual)
WOAD_TERM_OPERATOR(!=, Op::kNotEqual)
WOAD_TERM_OPERATOR(<, Op::kLess)
WOAD_TERM_OPERATOR(<=, Op::kLessEqual)
WOAD_TERM_OPERATOR(>, Op::kGreater)
WOAD_TERM_OPERATOR(>=, Op::kGreaterEqual)

#undef WOAD_TERM_ARITHMETIC
#undef WOAD_TERM_OPERATOR

inline Term operator-(Term x) { return x.Apply(Op::kNegate); }
inline Term operator!(Term x) { return x.Apply(Op::kNot); }
inline Term operator~(Term x) { return x.Apply(Op::kComplement); }

inline Term operator<<(Term x, Value count) { return x.Apply(Op::kShiftLeft, count); }
inline Term operator>>(Term x, Value count) { return x.Apply(Op::kShiftRight, count); }
inline Term operator<<(Term x, uint32_t count) {
  return x << x.builder().m.Splat(VectorOf(Scalar::kU32, x.width()), count);
}
inline Term operator>>(Term x, uint32_t count) {
  return x >> x.builder().m.Splat(VectorOf(Scalar::kU32, x.width()), count);
}

Term Min(Term a, TermOperand auto b) { return a.Apply(Op::kMin, b); }
Term Max(Term a, TermOperand auto b) { return a.Apply(Op::kMax, b); }
Term Clamp(Term x, TermOperand auto low, TermOperand auto high) {
  return x.Apply(Op::kClamp, low, high);
}
// In WGSL's order.
Term Select(Term if_false, TermOperand auto if_true, Value condition) {
  return if_false.Apply(Op::kSelect, if_true, condition);
}

}  // namespace woad::ir
