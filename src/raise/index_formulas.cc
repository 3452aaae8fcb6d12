#include "raise/index_formulas.h"

#include <algorithm>
#include <bit>

namespace woad::raise {
namespace {

using ir::Op;

constexpr uint32_t kLargestFormula = 64;

inline uint32_t Compute(Op op, int64_t a, int64_t b) {
  int64_t result = -1;
  // clang-format off
  switch (op) {
    case Op::kAdd:        result = a + b; break;
    case Op::kSubtract:   result = a - b; break;
    case Op::kMultiply:   result = a * b; break;
    case Op::kDivide:     if (b != 0) result = a / b; break;
    case Op::kRemainder:  if (b != 0) result = a % b; break;
    case Op::kAnd:        result = a & b; break;
    case Op::kOr:         result = a | b; break;
    case Op::kXor:        result = a ^ b; break;
    case Op::kShiftLeft:  result = a << (b & 31); break;
    case Op::kShiftRight: result = a >> (b & 31); break;
    case Op::kMin:        result = std::min(a, b); break;
    case Op::kMax:        result = std::max(a, b); break;
    case Op::kLess:       result = a < b ? 1 : 0; break;
    case Op::kAccess:     if (a < b) result = a; break;
    default:              break;
  }
  // clang-format on
  return result < 0 || result > INT32_MAX ? IndexFormulas::kUndefined
                                          : static_cast<uint32_t>(result);
}

}  // namespace

Formula IndexFormulas::Add(const Node& node) {
  const Formula next{static_cast<uint32_t>(nodes_.size())};
  const Formula id = ids_.Add(
      {static_cast<uint32_t>(node.op), node.a.index, node.b.index, node.value | node.variables},
      next);
  if (id == next) nodes_.push_back(node);
  return id;
}

Formula IndexFormulas::Constant(int64_t number) {
  if (number < 0 || number > INT32_MAX) return {};
  return Add({Op::kConstant, {}, {}, static_cast<uint32_t>(number)});
}

Formula IndexFormulas::Variable(uint32_t count) {
  if (count == 1) return Constant(0);
  if (count == 0 || variable_count_ == counts_.size()) return {};
  const uint32_t index = variable_count_++;
  counts_[index] = count;
  return variables_[index] = Add({Op::kParam, {}, {}, 0, 1U << index});
}

Formula IndexFormulas::Apply(Op op, Formula a, Formula b) {
  if (!a || !b) return {};
  const Node& left = nodes_[a.index];
  const Node& right = nodes_[b.index];
  const uint32_t variables = left.variables | right.variables;
  if (variables == 0) return Constant(Compute(op, left.value, right.value));
  if (right.variables == 0 && right.value == (op == Op::kAdd ? 0 : 1) &&
      (op == Op::kAdd || op == Op::kMultiply))
    return a;
  const uint32_t size = left.size + right.size + 1;
  return size > kLargestFormula ? Formula{} : Add({op, a, b, 0, variables, size});
}

uint32_t IndexFormulas::CountSettings(std::span<const Formula> formulas) const {
  uint32_t variables = 0;
  for (const Formula formula : formulas) variables |= nodes_[formula.index].variables;
  uint64_t count = 1;
  for (; variables != 0; variables &= variables - 1) {
    count = std::min<uint64_t>(count * counts_[std::countr_zero(variables)], UINT32_MAX);
  }
  return static_cast<uint32_t>(count);
}

void IndexFormulas::List(Formula formula) {
  Node& node = nodes_[formula.index];
  if (node.op == Op::kParam) node.value = 0;
  if (!node.a || std::ranges::find(steps_, formula) != steps_.end()) return;
  List(node.a);
  List(node.b);
  steps_.push_back(formula);
}

bool IndexFormulas::Begin(std::span<const Formula> formulas) {
  varied_ = 0;
  steps_.clear();
  for (const Formula formula : formulas) {
    if (!formula) return false;
    varied_ |= nodes_[formula.index].variables;
    List(formula);
  }
  const uint64_t work = uint64_t{CountSettings(formulas)} * (steps_.size() + 1);
  if (work > work_left_) return false;
  work_left_ -= work;
  changed_ = varied_;
  return true;
}

void IndexFormulas::ComputeChanged() {
  for (const Formula step : steps_) {
    Node& node = nodes_[step.index];
    if ((node.variables & changed_) == 0) continue;
    const uint32_t a = Evaluate(node.a);
    const uint32_t b = Evaluate(node.b);
    node.value = a == kUndefined || b == kUndefined ? kUndefined : Compute(node.op, a, b);
  }
}

bool IndexFormulas::Advance() {
  changed_ = 0;
  for (uint32_t rest = varied_; rest != 0; rest &= rest - 1) {
    const int index = std::countr_zero(rest);
    uint32_t& value = nodes_[variables_[index].index].value;
    changed_ |= 1U << index;
    if (++value < counts_[index]) return true;
    value = 0;
  }
  return false;
}

}  // namespace woad::raise
