// `if`, `switch` and the loops.
#include <algorithm>
#include <utility>

#include "wgsl/reader/resolve_statements.h"

namespace woad::wgsl {
namespace {

using Kind = Statement::Kind;

// An `else if` nests in the IR, until blocks are this deep. Then the rest of the chain is
// emitted after it, under `if (unmatched)`, so that passes and other compilers see bounded nesting.
constexpr uint32_t kMaxChainDepth = 48;
constexpr uint32_t kMinArmsInPiece = 2;

}  // namespace

Value BodyResolver::ResolveCondition(Expr expr) {
  Operand condition = EvaluateValue(c, expr);
  c.b.source = c.RangeOf(expr).point();
  return ExpectBool(c, condition, "a condition") ? condition.value : c.m.Bool(false);
}

Behaviors BodyResolver::ResolveIf(const Statement& first) {
  const uint32_t outer_depth = block_depth_;
  const uint32_t arms_in_piece =
      std::max(kMaxChainDepth - std::min(outer_depth, kMaxChainDepth), kMinArmsInPiece);
  uint32_t arm_count = 0;
  for (const Statement* arm = &first; arm != nullptr && arm->kind == Kind::kIf;
       arm = arm->parts->other)
    ++arm_count;
  const Value unmatched = arm_count > arms_in_piece ? c.b.Var("unmatched", ir::kBool) : Value{};
  const ir::BlockId outer = c.b.cursor.block;

  Behaviors behaviors = 0;
  const Statement* arm = &first;
  for (uint32_t i = 0; i < arm_count; ++i, arm = arm->parts->other) {
    if (i != 0 && i % arms_in_piece == 0) {
      c.b.Store(unmatched, c.m.Bool(true));
      c.b.AppendTo(outer);
      const Value rest = c.b.If(c.b.Load(unmatched));
      c.b.AppendTo(c.m[rest].then_block());
      c.b.Store(unmatched, c.m.Bool(false));
      block_depth_ = outer_depth + 1;
    }
    const Value branch = c.b.If(ResolveCondition(arm->value));
    behaviors |= ResolveBlockInto(c.m[branch].then_block(), *arm->parts->body);
    c.b.AppendTo(c.m[branch].else_block());
    ++block_depth_;
  }
  behaviors |= arm != nullptr ? ResolveConstruct(*arm) : Behaviors{kNext};
  c.b.AppendTo(outer);
  block_depth_ = outer_depth;
  return behaviors;
}

// The values of all cases in order, with none for `default`, in the type that `selector` is given.
std::span<Value> BodyResolver::ResolveSelectors(const Statement& statement, Operand& selector) {
  ArenaVector<Operand> operands(c.scratch);
  TypeId common = selector.ok() ? selector.type : ir::kAbstractInt;
  uint32_t defaults = 0;
  for (const Statement* clause = statement.parts->body->parts->body; clause != nullptr;
       clause = clause->next) {
    for (const Expr expr : clause->parts->selectors) {
      Operand& operand = operands.emplace_back(expr ? EvaluateValue(c, expr) : Operand{});
      if (!expr && ++defaults == 2) c.Error(clause->range, "a switch can have only one 'default'");
      if (!operand.ok()) continue;
      if (!ExpectPhase(c, operand, Phase::kConst, "a case")) {
        operand = {};
      } else if (!c.IsIntegerScalar(operand.type) ||
                 (operand.type != ir::kAbstractInt && !Converts(c, common, operand.type))) {
        operand = c.Error(operand, "this case is ", Describe(c, operand), ", but the switch is on ",
                          Describe(c, Concrete(c, common)));
      } else if (operand.type != ir::kAbstractInt) {
        common = operand.type;
      }
    }
  }
  if (defaults == 0) c.Error(statement, "a switch needs a 'default'");
  common = Concrete(c, common);
  if (selector.ok()) Convert(c, selector, common);

  const std::span<Value> values = c.m.arena.Array<Value>(operands.size());
  ArenaMap<Value, uint32_t> first_with(c.scratch);
  for (uint32_t i = 0; i < operands.size(); ++i) {
    if (!operands[i].ok() || !Convert(c, operands[i], common)) continue;
    values[i] = operands[i].value;
    const uint32_t first = first_with.Add(values[i], i);
    if (first == i) continue;
    c.Error(operands[i], "the case ", c.IntegerOf(operands[i]), " is given twice");
    c.NoteAt(operands[first], "the first one is here");
  }
  return values;
}

Behaviors BodyResolver::ResolveSwitch(const Statement& statement) {
  Operand selector = EvaluateValue(c, statement.value);
  if (selector.ok() && !c.IsIntegerScalar(selector.type)) {
    selector = c.Error(selector, "a switch needs an i32 or u32, not ", Describe(c, selector));
  }
  const Statement& body = *statement.parts->body;
  CheckAttributes(c, body.parts->attributes, {AttributeKind::kDiagnostic}, "a switch's body");
  ApplyFilters(c, body.parts->attributes, false);
  std::span<Value> values = ResolveSelectors(statement, selector);
  uint32_t count = 0;
  for (const Statement* clause = body.parts->body; clause != nullptr; clause = clause->next)
    ++count;
  c.b.source = c.RangeOf(statement.value).point();
  const Value branch = c.b.Switch(selector.value, count);

  const bool outer_may_break = std::exchange(targets_.may_break, true);
  Behaviors behaviors = 0;
  uint32_t index = 0;
  for (const Statement* clause = body.parts->body; clause != nullptr; clause = clause->next) {
    const std::span<Value> own = values.first(clause->parts->selectors.size());
    values = values.subspan(own.size());
    const ir::BlockId block = c.m[branch].block(index++);
    const auto end = std::remove(own.begin(), own.end(), Value{});
    c.m[block].selectors = {own.begin(), end};
    c.m[block].is_default = end != own.end();
    behaviors |= ResolveBlockInto(block, *clause->parts->body);
  }
  targets_.may_break = outer_may_break;
  return (behaviors & kBreaks) != 0 ? (behaviors & ~kBreaks) | kNext : behaviors;
}

Behaviors BodyResolver::ResolveLoop(const Statement& statement) {
  const Statement::Parts& parts = *statement.parts;
  c.b.source = statement.range.point();
  const Value loop = c.b.Loop();
  if (parts.first != nullptr)
    c.b.In(c.m[loop].initializer(), [&] { ResolveStatement(*parts.first); });
  if (statement.value)
    c.b.In(c.m[loop].body(), [&] { c.b.BreakUnless(ResolveCondition(statement.value)); });

  const JumpTargets outer = targets_;
  uint32_t first_continue = UINT32_MAX;
  targets_ = {true, outer.in_continuing, &first_continue};
  Behaviors behaviors = ResolveBlockInto(c.m[loop].body(), *parts.body);
  if (statement.value) behaviors |= kBreaks;

  if (parts.other != nullptr) {
    targets_ = {false, true, nullptr};
    const bool reachable = (behaviors & (kNext | kContinues)) != 0;
    const ir::BlockId block = reachable ? c.m[loop].continuing() : AddDeadBlock();
    if (statement.kind == Kind::kFor) {
      c.b.In(block, [&] { ResolveStatement(*parts.other); });
    } else {
      for (const Statement* inner = parts.body->parts->body; inner != nullptr;
           inner = inner->next) {
        if (inner->kind == Kind::kDeclare && inner->range.begin > first_continue) {
          c.locals[inner->variable->local].kind = Operand::Kind::kBypassed;
        }
      }
      // The body's filters reach to its closing brace, which comes after this block.
      c.filters = last_block_filters_;
      const Behaviors of_continuing = ResolveBlockInto(block, *parts.other);
      if (behaviors != kReturns) behaviors |= of_continuing;
    }
  }
  targets_ = outer;
  behaviors = (behaviors & kReturns) | ((behaviors & kBreaks) != 0 ? kNext : 0);
  if (behaviors != 0) return behaviors;
  c.Error(statement, "this loop never ends: it has no 'break' or 'return' that can be reached");
  return kReturns;
}

}  // namespace woad::wgsl
