// `if`, `switch` and the loops.
#include <algorithm>
#include <utility>

#include "wgsl/reader/resolver.h"

namespace woad::wgsl {

using Kind = Statement::Kind;

namespace {

// An `else if` nests in the IR, until blocks are this deep. Then the rest of the chain starts
// afresh beside it, under `if (unmatched)`, so that passes and other compilers see bounded nesting.
constexpr uint32_t kChainDepth = 48;
constexpr uint32_t kFewestArmsInPiece = 2;

}  // namespace

ir::Value Resolver::ResolveCondition(Expr expr) {
  Operand condition = EvaluateValue(expr);
  b_.source = ast_.RangeOf(expr).point();
  return ExpectBool(condition, "a condition") ? condition.value : m_.Bool(false);
}

Resolver::Behaviors Resolver::ResolveIf(const Statement& first) {
  const uint32_t outer_depth = block_depth_;
  const uint32_t arms_in_piece =
      std::max(kChainDepth - std::min(outer_depth, kChainDepth), kFewestArmsInPiece);
  uint32_t arm_count = 0;
  for (const Statement* arm = &first; arm != nullptr && arm->kind == Kind::kIf;
       arm = arm->parts->other)
    ++arm_count;
  const Value unmatched = arm_count > arms_in_piece ? b_.Var("unmatched", ir::kBool) : Value{};
  const ir::BlockId outer = b_.cursor.block;

  Behaviors behaviors = 0;
  const Statement* arm = &first;
  for (uint32_t i = 0; i < arm_count; ++i, arm = arm->parts->other) {
    if (i != 0 && i % arms_in_piece == 0) {
      b_.Store(unmatched, m_.Bool(true));
      b_.AppendTo(outer);
      const Value rest = b_.If(b_.Load(unmatched));
      b_.AppendTo(m_[rest].then_block());
      b_.Store(unmatched, m_.Bool(false));
      block_depth_ = outer_depth + 1;
    }
    const Value branch = b_.If(ResolveCondition(arm->value));
    behaviors |= ResolveBlockInto(m_[branch].then_block(), *arm->parts->body);
    b_.AppendTo(m_[branch].else_block());
    ++block_depth_;
  }
  behaviors |= arm != nullptr ? ResolveConstruct(*arm) : Behaviors{kNext};
  b_.AppendTo(outer);
  block_depth_ = outer_depth;
  return behaviors;
}

// The values of all cases in order, with none for `default`, in the type that `selector` is given.
std::span<ir::Value> Resolver::ResolveSelectors(const Statement& statement, Operand& selector) {
  ArenaVector<Operand> operands(scratch_);
  TypeId common = selector.ok() ? selector.type : ir::kAbstractInt;
  uint32_t defaults = 0;
  for (const Statement* clause = statement.parts->body->parts->body; clause != nullptr;
       clause = clause->next) {
    for (const Expr expr : clause->parts->selectors) {
      Operand& operand = operands.emplace_back(expr ? EvaluateValue(expr) : Operand{});
      if (!expr && ++defaults == 2) Error(clause->range, "a switch can have only one 'default'");
      if (!operand.ok()) continue;
      if (!ExpectPhase(operand, Phase::kConst, "a case")) {
        operand = {};
      } else if (!IsIntegerScalar(operand.type) ||
                 (operand.type != ir::kAbstractInt && !Converts(common, operand.type))) {
        operand = Error(RangeOf(operand), "this case is ", Describe(operand),
                        ", but the switch is on ", Describe(Concrete(common)));
      } else if (operand.type != ir::kAbstractInt) {
        common = operand.type;
      }
    }
  }
  if (defaults == 0) Error(statement.range, "a switch needs a 'default'");
  common = Concrete(common);
  if (selector.ok()) Convert(selector, common);

  const std::span<Value> values = m_.arena.Array<Value>(operands.size());
  IdTable seen(scratch_, static_cast<uint32_t>(operands.size()));
  for (uint32_t i = 0; i < operands.size(); ++i) {
    if (!operands[i].ok() || !Convert(operands[i], common)) continue;
    values[i] = operands[i].value;
    const uint32_t first = seen.Intern(
        HashWord(seen.seed(), values[i].index),
        [&](uint32_t other) { return values[other - 1] == values[i]; }, [&] { return i + 1; });
    if (first == i + 1) continue;
    Error(RangeOf(operands[i]), "the case ", IntegerOf(operands[i]), " is given twice");
    diagnostics_.AddNote(RangeOf(operands[first - 1]), "the first one is here");
  }
  return values;
}

Resolver::Behaviors Resolver::ResolveSwitch(const Statement& statement) {
  Operand selector = EvaluateValue(statement.value);
  if (selector.ok() && !IsIntegerScalar(selector.type)) {
    selector = Error(RangeOf(selector), "a switch needs an i32 or u32, not ", Describe(selector));
  }
  const Statement& body = *statement.parts->body;
  Collect(body.parts->attributes, {AttributeKind::kDiagnostic}, "a switch's body");
  ApplyFilters(body.parts->attributes, false);
  std::span<Value> values = ResolveSelectors(statement, selector);
  uint32_t count = 0;
  for (const Statement* clause = body.parts->body; clause != nullptr; clause = clause->next)
    ++count;
  b_.source = ast_.RangeOf(statement.value).point();
  const Value branch = b_.Switch(selector.value, count);

  const bool outer_may_break = std::exchange(targets_.may_break, true);
  Behaviors behaviors = 0;
  uint32_t index = 0;
  for (const Statement* clause = body.parts->body; clause != nullptr; clause = clause->next) {
    const std::span<Value> own = values.first(clause->parts->selectors.size());
    values = values.subspan(own.size());
    const ir::BlockId block = m_[branch].block(index++);
    const auto end = std::remove(own.begin(), own.end(), Value{});
    m_[block].selectors = {own.begin(), end};
    m_[block].is_default = end != own.end();
    behaviors |= ResolveBlockInto(block, *clause->parts->body);
  }
  targets_.may_break = outer_may_break;
  return (behaviors & kBreaks) != 0 ? (behaviors & ~kBreaks) | kNext : behaviors;
}

Resolver::Behaviors Resolver::ResolveLoop(const Statement& statement) {
  const Statement::Parts& parts = *statement.parts;
  b_.source = statement.range.point();
  const Value loop = b_.Loop();
  if (parts.first != nullptr)
    b_.In(m_[loop].initializer(), [&] { ResolveStatement(*parts.first); });
  if (statement.value)
    b_.In(m_[loop].body(), [&] { b_.BreakUnless(ResolveCondition(statement.value)); });

  const Targets outer = targets_;
  uint32_t first_continue = UINT32_MAX;
  targets_ = {true, outer.in_continuing, &first_continue};
  Behaviors behaviors = ResolveBlockInto(m_[loop].body(), *parts.body);
  if (statement.value) behaviors |= kBreaks;

  if (parts.other != nullptr) {
    targets_ = {false, true, nullptr};
    const bool reachable = (behaviors & (kNext | kContinues)) != 0;
    const ir::BlockId block = reachable ? m_[loop].continuing() : AddDeadBlock();
    if (statement.kind == Kind::kFor) {
      b_.In(block, [&] { ResolveStatement(*parts.other); });
    } else {
      for (const Statement* inner = parts.body->parts->body; inner != nullptr;
           inner = inner->next) {
        if (inner->kind == Kind::kDeclare && inner->range.begin > first_continue) {
          locals_[inner->parts->variable->local].kind = Operand::Kind::kBypassed;
        }
      }
      // The body's filters reach to its closing brace, which comes after this block.
      filters_ = last_block_filters_;
      const Behaviors of_continuing = ResolveBlockInto(block, *parts.other);
      if (behaviors != kReturns) behaviors |= of_continuing;
    }
  }
  targets_ = outer;
  behaviors = (behaviors & kReturns) | ((behaviors & kBreaks) != 0 ? kNext : 0);
  if (behaviors != 0) return behaviors;
  Error(statement.range, "this loop never ends: it has no 'break' or 'return' that can be reached");
  return kReturns;
}

}  // namespace woad::wgsl
