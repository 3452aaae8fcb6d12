#include "text/inlining.h"

#include <algorithm>
#include <utility>

namespace woad::text {

using namespace ir;

namespace {

// The constant bool that is all there is to `block`, or none.
Value SoleConstant(const Module& m, BlockId block) {
  const Inst& first = m[m[block].first];
  return first.Is(Op::kYield) && m[first.arg(0)].Is(Op::kConstant) ? first.arg(0) : Value{};
}

bool IsStageInput(const Module& m, const Inst& inst) {
  return inst.Is(Op::kLoad) && m.TypeOf(inst.arg(0)).space == AddressSpace::kInput;
}

// Which operands a target may write as a part of `?:`, `&&` or `||` that does not always run.
bool IsConditionalOperand(const Inst& inst, uint32_t index) {
  if (inst.Is(Op::kSelect)) return index < 2;
  return (inst.Is(Op::kAnd) || inst.Is(Op::kOr)) && inst.type == kBool && index == 1;
}

}  // namespace

LogicalOperator::LogicalOperator(const Module& m, const Inst& branch) {
  if (branch.type != kBool) return;
  const Value if_true = SoleConstant(m, branch.then_block());
  const Value if_false = SoleConstant(m, branch.else_block());
  is_and = if_false && m[if_false].constant_bits == 0;
  if (!is_and && !(if_true && m[if_true].constant_bits != 0)) return;
  right_block = is_and ? branch.then_block() : branch.else_block();
  const Inst& last = m[m[right_block].last];
  if (last.Is(Op::kYield)) right = last.arg(0);
}

Inlining::Inlining(Module& m, const Usage& usage, InliningRules rules)
    : m_(m),
      usage_(usage),
      rules_(rules),
      facts_(m.arena.Array<Facts>(m.value_bound())),
      function_effects_(m.arena.Array<uint8_t>(m.functions().bound)),
      shared_constants_(m.arena) {
  for (const GlobalId id : m.globals()) {
    const Global& global = m[id];
    if (global.default_value) PlanBlock(global.default_value);
    if (global.initializer && usage[global.value] != 0) UseConstant(global.initializer);
  }
  for (const FunctionId id : usage.functions) {
    outward_effects_ = 0;
    PlanBlock(m[id].body);
    function_effects_[id.index] = static_cast<uint8_t>(outward_effects_);
  }
  std::sort(shared_constants_.begin(), shared_constants_.end(),
            [](Value a, Value b) { return a.index < b.index; });
}

void Inlining::PlanBlock(BlockId block) {
  const uint32_t outer_start = std::exchange(block_start_, ++position_);
  for (Value value = m_[block].first; value;) {
    const Inst& inst = m_[value];
    Facts& facts = facts_[value.index];
    if (inst.block_count != 0) {
      PlanControl(value, inst, facts);
    } else {
      PlanInstruction(value, inst, facts);
    }
    value = inst.next;
  }
  block_start_ = outer_start;
}

void Inlining::PlanInstruction(Value value, const Inst& inst, Facts& facts) {
  const uint32_t effects = OwnEffects(inst);
  if (inst.Is(Op::kStore)) {
    // The value first, which shows whether this is a compound assignment.
    Use(inst.arg(1), inst, facts, 0);
    Use(inst.arg(0), inst, facts, 0);
  } else if (inst.Is(Op::kVar)) {
    if (inst.arg_count != 0) Use(inst.arg(0), inst, facts, 0);
    facts.is_local = true;
  } else if (inst.Is(Op::kContinue)) {
    if (value != m_[m_[loop_].body()].last) facts_[loop_.index].has_continue = true;
  } else {
    const Type& type = m_[inst.type];
    facts.inlined = facts.is_reference =
        type.Is(TypeKind::kPointer) || type.IsHandle() || IsStageInput(m_, inst);
    // A target may read through a reference, as for `inout`, before it evaluates other operands.
    uint32_t barred = facts.is_reference ? uint32_t{kWrites} : 0;
    if (inst.Is(Op::kAccess)) {
      facts.is_local = facts.is_reference && facts_[inst.arg(0).index].is_local;
      UseConstant(inst.arg(0));
    } else if (effects != 0 && inst.arg_count > 1) {
      for (const Value arg : inst.args()) {
        if (m_.TypeOf(arg).Is(TypeKind::kPointer)) barred = kWrites;
      }
    }
    for (uint32_t i = 0; i < inst.arg_count; ++i) {
      Use(inst.arg(i), inst, facts, IsConditionalOperand(inst, i) ? kWrites | kConvergent : barred);
    }
    if (!facts.is_reference) ++facts.depth;
  }
  facts.effects |= effects;
  facts.position = ++position_;
  if (effects != 0) last_read_or_write_ = position_;
  if ((effects & kWrites) != 0) last_write_ = position_;
}

void Inlining::PlanControl(Value value, const Inst& inst, Facts& facts) {
  if (inst.arg_count != 0) Use(inst.arg(0), inst, facts, 0);
  // A loop that the source would skip might not end, so no call of it goes where both sides run.
  if (inst.Is(Op::kLoop) && !rules_.short_circuits) outward_effects_ |= kConvergent;
  const Value outer_loop = std::exchange(loop_, inst.Is(Op::kLoop) ? value : loop_);
  for (uint32_t i = 0; i < inst.block_count; ++i) PlanBlock(inst.block(i));
  loop_ = outer_loop;
  facts.position = ++position_;

  if (const LogicalOperator logical(m_, inst); logical && usage_[value] != 0) {
    const Value yield = m_[logical.right_block].last;
    const Facts& right = facts_[yield.index];
    if (FirstStatement(logical.right_block) == yield &&
        (rules_.short_circuits || (right.effects & (kWrites | kConvergent)) == 0)) {
      facts.is_operator = true;
      facts.effects |= right.effects;
      facts.depth = std::max<uint8_t>(facts.depth + 1, right.depth);
      return;
    }
  }
  last_write_ = last_read_or_write_ = position_;
}

// Also adds them to those of the function, unless only its own variables are concerned.
uint32_t Inlining::OwnEffects(const Inst& inst) {
  uint32_t effects = inst.effects();
  if (effects == 0 || Has(inst.op, kTerminator)) return 0;
  if (inst.Is(Op::kLoad) || inst.Is(Op::kStore)) {
    if (facts_[inst.arg(0).index].is_local) return effects;
    if (inst.Is(Op::kLoad) && m_.TypeOf(inst.arg(0)).access == Access::kRead) return 0;
  } else if (inst.Is(Op::kCall)) {
    effects = function_effects_[inst.callee().index];
  }
  outward_effects_ |= effects;
  return effects;
}

bool Inlining::CanMoveHere(const Facts& facts) const {
  if (facts.position < block_start_ || facts.depth >= kMaxDepth) return false;
  if (facts.effects == 0) return true;
  return ((facts.effects & kWrites) != 0 ? last_read_or_write_ : last_write_) <= facts.position;
}

void Inlining::Use(Value operand, const Inst& user, Facts& user_facts, uint32_t barred_effects) {
  Facts& facts = facts_[operand.index];
  if (facts.position == 0) return UseConstant(operand);
  if (facts.is_reference) {
    if (facts.depth == 0) return;
    // `a[i] += 1` uses its pointer twice, but writes it once.
    const bool written_once =
        usage_[operand] == 1 ||
        (usage_[operand] == 2 &&
         (user.Is(Op::kLoad) ? std::exchange(facts.uses, 1) == 0
                             : user.Is(Op::kStore) && IsCompoundAssignment(user)));
    if (!written_once || !CanMoveHere(facts)) return PinIndices(operand);
  } else {
    const Inst& inst = m_[operand];
    if (usage_[operand] != 1 || inst.Is(Op::kLet) || inst.Is(Op::kVar) ||
        (inst.block_count != 0 && !facts.is_operator) || (facts.effects & barred_effects) != 0 ||
        !CanMoveHere(facts)) {
      return;
    }
    if (inst.Is(Op::kConstruct) && !rules_.has_aggregate_constructors &&
        !m_[inst.type].IsNumeric() && !user.Is(Op::kLet) && !user.Is(Op::kVar)) {
      return;
    }
    facts.inlined = true;
  }
  user_facts.effects |= facts.effects;
  user_facts.depth = std::max(user_facts.depth, facts.depth);
}

// Leaving a value where it was defined is always right, however late that is decided.
void Inlining::PinIndices(Value reference) {
  facts_[reference.index].depth = 0;
  facts_[reference.index].effects = 0;
  for (const Value arg : m_[reference].args()) {
    Facts& facts = facts_[arg.index];
    if (!facts.is_reference) {
      facts.inlined = false;
    } else if (facts.depth != 0) {
      PinIndices(arg);
    }
  }
}

bool Inlining::IsCompoundAssignment(const Inst& store) const {
  const Inst& result = m_[store.arg(1)];
  if (!IsBinaryOperator(result.op) || IsComparison(result.op) || !IsInlined(store.arg(1))) {
    return false;
  }
  const Inst& left = m_[result.arg(0)];
  return left.Is(Op::kLoad) && left.arg(0) == store.arg(0) && IsInlined(result.arg(0));
}

void Inlining::UseConstant(Value constant) {
  const Inst& inst = m_[constant];
  if (!inst.Is(Op::kComposite) || m_[inst.type].IsNumeric()) return;
  uint8_t& uses = facts_[constant.index].uses;
  if (uses == 2) return;
  if (++uses == (rules_.has_aggregate_constructors ? 2 : 1)) shared_constants_.push_back(constant);
  if (uses == 2) return;
  for (const Value part : inst.args()) UseConstant(part);
}

}  // namespace woad::text
