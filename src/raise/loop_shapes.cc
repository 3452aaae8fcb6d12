#include "raise/loop_shapes.h"

namespace woad::raise {
namespace {

using ir::Op;
using ir::Value;

bool Leaves(const ir::Module& m, ir::BlockId block) {
  const ir::Inst& last = m[m[block].last];
  return last.Is(Op::kBreak) || last.Is(Op::kReturn);
}

Value WithoutLet(const ir::Module& m, Value value) {
  return m[value].Is(Op::kLet) ? m[value].arg(0) : value;
}

// The `var` that `value` is read from anew in each iteration, or none.
Value VariableReadBy(const ir::Module& m, const Outline& outline, const Outline::Loop& loop,
                     Value value) {
  value = WithoutLet(m, value);
  const ir::Inst& inst = m[value];
  const bool fresh =
      inst.Is(Op::kLoad) && m[inst.arg(0)].Is(Op::kVar) && loop.Repeats(outline.PositionOf(value));
  return fresh ? inst.arg(0) : Value{};
}

class ShapeFinder {
 public:
  ShapeFinder(ir::Module& m, const Outline& outline, const Outline::Loop& loop)
      : m_(m), outline_(outline), loop_(loop) {}

  LoopShape Find() {
    const ir::Inst& inst = m_[loop_.value];
    shape_.runs_once = loop_.first_continue == UINT32_MAX && Leaves(m_, inst.body());
    bool first_branch = true;
    for (const Value test : m_.Instructions(inst.body())) {
      const ir::Inst& branch = m_[test];
      if (!branch.Is(Op::kIf) || branch.type != ir::kVoid) continue;
      // A `continue` would skip this test.
      if (outline_.PositionOf(test) > loop_.first_continue || shape_.counter) break;
      const ir::Block& stay = m_[branch.then_block()];
      if (first_branch && stay.empty() && m_[m_[branch.else_block()].first].Is(Op::kBreak)) {
        shape_.own_condition = shape_.header_test = test;
      } else if (first_branch && m_[branch.else_block()].empty() && m_[stay.first].Is(Op::kBreak)) {
        shape_.header_test = test;
      }
      first_branch = false;
      for (uint32_t exit = 0; exit < 2; ++exit) {
        if (!outline_.Continues(test, exit) && Leaves(m_, branch.block(exit)))
          FindCounter(test, exit == 1);
      }
    }
    const Value last = m_[inst.continuing()].last;
    if (m_[last].Is(Op::kBreakIf)) FindCounter(last, false);
    return shape_;
  }

 private:
  void FindCounter(Value test, bool stays_if) {
    ForEachComparison(m_, m_[test].arg(0), stays_if, [&](const Comparison& stays) {
      if (shape_.counter || !(TryCounter(test, stays) || TryCounter(test, stays.Mirrored())))
        return;
      shape_.stays_if = stays_if;
    });
  }

  bool TryCounter(Value test, const Comparison& stays) {
    const Value tested = WithoutLet(m_, stays.left);
    if (!ir::IsBinaryOperator(m_[tested].op)) return TryCounter(test, stays, tested, {});
    const Value left = WithoutLet(m_, m_[tested].arg(0));
    const Value right = WithoutLet(m_, m_[tested].arg(1));
    return TryCounter(test, stays, left, m_[tested].arg(1)) ||
           TryCounter(test, stays, right, m_[tested].arg(0));
  }

  // `other` is the other operand, if what is tested is not the counter itself.
  bool TryCounter(Value test, const Comparison& stays, Value counter, Value other) {
    const std::optional<Step> step = FindStep(m_, outline_, loop_, counter);
    if (!step || !step->always) return false;
    const Value tested = WithoutLet(m_, stays.left);
    const Value stepped = m_[step->write->writer].arg(1);
    const bool tests_stepped = tested == WithoutLet(m_, stepped);
    if (other && !tests_stepped) {
      const bool is_offset = m_[tested].Is(Op::kAdd) && IsInteger(m_.TypeOf(tested).scalar) &&
                             (step->op == Op::kAdd || step->op == Op::kSubtract) &&
                             outline_.PositionOf(other) < loop_.begin;
      if (!is_offset) return false;
      shape_.offset = other;
    }

    // With fewer bits, a step could be rounded away.
    const ir::Inst& operation = m_[WithoutLet(m_, stepped)];
    for (const Value value :
         {m_[counter].arg(0), stays.left, stepped, operation.arg(0), operation.arg(1)}) {
      if (value == step->amount) continue;
      m_[value].flags &= ~ir::kRelaxedPrecision;
      m_[WithoutLet(m_, value)].flags &= ~ir::kRelaxedPrecision;
    }
    shape_.counter = counter;
    shape_.test = test;
    shape_.stays = stays;
    shape_.step = *step;
    shape_.tests_first =
        !tests_stepped && m_[test].Is(Op::kIf) && outline_.PositionOf(test) < step->write->position;
    return true;
  }

  ir::Module& m_;
  const Outline& outline_;
  const Outline::Loop& loop_;
  LoopShape shape_{&loop_};
};

}  // namespace

std::optional<Step> FindStep(const ir::Module& m, const Outline& outline, const Outline::Loop& loop,
                             Value load) {
  const Value variable = VariableReadBy(m, outline, loop, load);
  const Outline::Write* write = variable ? outline.WriteBefore(load) : nullptr;
  if (write != nullptr && write->position < loop.body) write = write->next;
  if (write == nullptr || !m[write->writer].Is(Op::kStore) || write->position >= loop.end ||
      write->previous->position >= loop.body || write->next_position() < loop.end) {
    return std::nullopt;
  }

  const ir::Inst& operation = m[WithoutLet(m, m[write->writer].arg(1))];
  if (!ir::IsBinaryOperator(operation.op)) return std::nullopt;
  const auto reads = [&](size_t side) {
    return VariableReadBy(m, outline, loop, operation.arg(side)) == variable;
  };
  const bool commutes = operation.Is(Op::kAdd) || operation.Is(Op::kMultiply);
  const size_t side = commutes && reads(1) ? 1 : 0;
  if (!reads(side)) return std::nullopt;

  const ir::Inst& blocks = m[loop.value];
  Step step{write, operation.op, operation.arg(1 - side)};
  step.always = write->block == blocks.continuing() ||
                (write->block == blocks.body() && write->position < loop.first_continue);
  // A write outside an enclosing loop does not come again before this loop does.
  const Outline::Write& earlier = *write->previous;
  if (outline.Dominates(earlier, loop.body) &&
      (loop.parent == nullptr || earlier.position >= loop.parent->body)) {
    step.start = outline.WholeValueOf(earlier);
  }
  return step;
}

LoopShape FindShape(ir::Module& m, const Outline& outline, const Outline::Loop& loop) {
  return ShapeFinder(m, outline, loop).Find();
}

}  // namespace woad::raise
