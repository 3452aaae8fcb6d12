#include "wgsl/reader/resolve_statements.h"

#include <algorithm>
#include <utility>

#include "wgsl/reader/resolve_declarations.h"

namespace woad::wgsl {

using Kind = Statement::Kind;

ir::BlockId BodyResolver::AddDeadBlock() {
  return c.alias_input.dead_blocks.emplace_back(DeadBlock{function_, c.m.AddBlocks(1)}).block;
}

Behaviors BodyResolver::ResolveBlockInto(ir::BlockId into, const Statement& block) {
  Behaviors behaviors = 0;
  ++block_depth_;
  c.b.In(into, [&] { behaviors = ResolveConstruct(block); });
  --block_depth_;
  return behaviors;
}

Behaviors BodyResolver::ResolveBlock(const Statement& block) {
  Behaviors behaviors = kNext;
  Behaviors latest = kNext;
  for (const Statement* statement = block.parts->body; statement != nullptr;
       statement = statement->next) {
    if ((latest & kNext) == 0) c.b.AppendTo(AddDeadBlock());
    latest = ResolveStatement(*statement);
    if ((behaviors & kNext) != 0) behaviors = (behaviors & ~kNext) | latest;
  }
  return behaviors;
}

// A statement that can have attributes.
Behaviors BodyResolver::ResolveConstruct(const Statement& statement) {
  const DiagnosticFilters outer = c.filters;
  if (const Attributes attributes = statement.parts->attributes; !attributes.empty()) {
    CheckAttributes(c, attributes, {AttributeKind::kDiagnostic}, "a statement");
    ApplyFilters(c, attributes, false);
  }
  const Behaviors behaviors = statement.kind == Kind::kBlock    ? ResolveBlock(statement)
                              : statement.kind == Kind::kIf     ? ResolveIf(statement)
                              : statement.kind == Kind::kSwitch ? ResolveSwitch(statement)
                                                                : ResolveLoop(statement);
  last_block_filters_ = std::exchange(c.filters, outer);
  return behaviors;
}

Behaviors BodyResolver::ResolveStatement(const Statement& statement) {
  switch (statement.kind) {
    case Kind::kDeclare: {
      const Variable& variable = *statement.variable;
      c.locals[variable.local] = variable.kind == Variable::Kind::kLet ? ResolveLet(c, variable)
                                 : variable.kind == Variable::Kind::kVar
                                     ? ResolveLocalVar(c, variable)
                                     : ResolveConst(c, variable);
      return kNext;
    }
    case Kind::kAssign:
    case Kind::kCompound:
    case Kind::kIncrement:
      ResolveAssignment(c, statement);
      return kNext;
    case Kind::kCall:
      if (Evaluate(c, statement.value).Is(Operand::Kind::kValue) &&
          IsMustUse(c, c.ast.nodes[statement.value.begin])) {
        c.Error(statement, "the result of ", c.Quote(statement),
                " must be used; write '_ = ...' to drop it");
      }
      return kNext;
    case Kind::kAssert:
      ResolveAssertion(c, statement.value);
      return kNext;
    default:
      return statement.parts != nullptr ? ResolveConstruct(statement) : ResolveJump(statement);
  }
}

Behaviors BodyResolver::ResolveJump(const Statement& statement) {
  c.b.source = statement.range.point();
  switch (statement.kind) {
    case Kind::kBreak:
      if (targets_.may_break) {
        c.b.Break();
        return kBreaks;
      }
      c.Error(statement, targets_.in_continuing
                             ? "'break' cannot leave a 'continuing' block; end it with 'break if'"
                             : "'break' must be in a loop or a switch");
      return targets_.in_continuing ? kBreaks | kNext : kNext;
    case Kind::kBreakIf:
      c.b.Emit(Op::kBreakIf, ir::kVoid, {ResolveCondition(statement.value)});
      return kBreaks | kNext;
    case Kind::kContinue:
      if (targets_.first_continue != nullptr) {
        *targets_.first_continue = std::min(*targets_.first_continue, statement.range.begin);
        c.b.Continue();
        return kContinues;
      }
      c.Error(statement, targets_.in_continuing
                             ? "'continue' cannot be in its loop's 'continuing' block"
                             : "'continue' must be in a loop");
      return kNext;
    case Kind::kReturn:
      ResolveReturn(statement);
      return kReturns;
    default:
      c.module_scope.RestrictStages(ir::kFragmentOnly, statement.range);
      c.b.Emit(Op::kDiscard, ir::kVoid, {});
      return kNext;
  }
}

void BodyResolver::ResolveReturn(const Statement& statement) {
  if (targets_.in_continuing) c.Error(statement, "'return' cannot be in a 'continuing' block");
  const TypeId wanted = c.m[function_].return_type;
  if (!statement.value) {
    if (return_type_ && wanted)
      c.Error(statement, "this function must return ", Describe(c, wanted, return_type_));
    c.b.Return();
    return;
  }
  Operand operand = EvaluateValue(c, statement.value);
  if (!operand.ok() || !wanted) return;
  if (!return_type_) {
    c.Error(operand, "this function has no return type, so it cannot return a value");
  } else if (ExpectConversion(c, operand, wanted, return_type_)) {
    c.b.source = statement.range.point();
    c.b.Return(operand.value);
  }
}

}  // namespace woad::wgsl
