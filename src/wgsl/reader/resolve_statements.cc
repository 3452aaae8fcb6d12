// Blocks and simple statements. Each returns the ways in which control can leave it.
#include <algorithm>
#include <utility>

#include "wgsl/reader/resolver.h"

namespace woad::wgsl {

using Kind = Statement::Kind;

ir::BlockId Resolver::AddDeadBlock() {
  dead_blocks_.push_back({entities_[declaration_].function, m_.AddBlocks(1)});
  return dead_blocks_.back().block;
}

Resolver::Behaviors Resolver::ResolveBlockInto(ir::BlockId into, const Statement& block) {
  Behaviors behaviors = 0;
  ++block_depth_;
  b_.In(into, [&] { behaviors = ResolveConstruct(block); });
  --block_depth_;
  return behaviors;
}

Resolver::Behaviors Resolver::ResolveBlock(const Statement& block) {
  Behaviors behaviors = kNext;
  Behaviors latest = kNext;
  for (const Statement* statement = block.parts->body; statement != nullptr;
       statement = statement->next) {
    if ((latest & kNext) == 0) b_.AppendTo(AddDeadBlock());
    latest = ResolveStatement(*statement);
    if ((behaviors & kNext) != 0) behaviors = (behaviors & ~kNext) | latest;
  }
  return behaviors;
}

// A statement that can have attributes.
Resolver::Behaviors Resolver::ResolveConstruct(const Statement& statement) {
  const Filters outer = filters_;
  if (const Attributes attributes = statement.parts->attributes; !attributes.empty()) {
    Collect(attributes, {AttributeKind::kDiagnostic}, "a statement");
    ApplyFilters(attributes, false);
  }
  const Behaviors behaviors = statement.kind == Kind::kBlock    ? ResolveBlock(statement)
                              : statement.kind == Kind::kIf     ? ResolveIf(statement)
                              : statement.kind == Kind::kSwitch ? ResolveSwitch(statement)
                                                                : ResolveLoop(statement);
  last_block_filters_ = std::exchange(filters_, outer);
  return behaviors;
}

Resolver::Behaviors Resolver::ResolveStatement(const Statement& statement) {
  switch (statement.kind) {
    case Kind::kDeclare: {
      const Variable& variable = *statement.parts->variable;
      locals_[variable.local] = variable.kind == Variable::Kind::kLet   ? ResolveLet(variable)
                                : variable.kind == Variable::Kind::kVar ? ResolveLocalVar(variable)
                                                                        : ResolveConst(variable);
      return kNext;
    }
    case Kind::kAssign:
    case Kind::kCompound:
    case Kind::kIncrement:
      ResolveAssignment(statement);
      return kNext;
    case Kind::kCall:
      if (Evaluate(statement.value).Is(Operand::Kind::kValue) && result_must_be_used_) {
        Error(statement.range, "the result of ", Quote(statement.range),
              " must be used; write '_ = ...' to drop it");
      }
      return kNext;
    case Kind::kAssert:
      ResolveAssertion(statement.value);
      return kNext;
    default:
      return statement.parts != nullptr ? ResolveConstruct(statement) : ResolveJump(statement);
  }
}

Resolver::Behaviors Resolver::ResolveJump(const Statement& statement) {
  b_.source = statement.range.point();
  switch (statement.kind) {
    case Kind::kBreak:
      if (targets_.may_break) {
        b_.Break();
        return kBreaks;
      }
      Error(statement.range,
            targets_.in_continuing
                ? "'break' cannot leave a 'continuing' block; end it with 'break if'"
                : "'break' must be in a loop or a switch");
      return targets_.in_continuing ? kBreaks | kNext : kNext;
    case Kind::kBreakIf:
      b_.Emit(ir::Op::kBreakIf, ir::kVoid, {ResolveCondition(statement.value)});
      return kBreaks | kNext;
    case Kind::kContinue:
      if (targets_.first_continue != nullptr) {
        *targets_.first_continue = std::min(*targets_.first_continue, statement.range.begin);
        b_.Continue();
        return kContinues;
      }
      Error(statement.range, targets_.in_continuing
                                 ? "'continue' cannot be in its loop's 'continuing' block"
                                 : "'continue' must be in a loop");
      return kNext;
    case Kind::kReturn:
      ResolveReturn(statement);
      return kReturns;
    default:
      ForbidStages({Stage::kVertex, Stage::kCompute}, statement.range, "");
      b_.Emit(ir::Op::kDiscard, ir::kVoid, {});
      return kNext;
  }
}

void Resolver::ResolveReturn(const Statement& statement) {
  if (targets_.in_continuing) Error(statement.range, "'return' cannot be in a 'continuing' block");
  const Expr written = ast_.declarations[declaration_]->variable.type;
  const TypeId wanted = m_[entities_[declaration_].function].return_type;
  if (!statement.value) {
    if (written && wanted)
      Error(statement.range, "this function must return ", Describe(wanted, written));
    b_.Return();
    return;
  }
  Operand operand = EvaluateValue(statement.value);
  if (!operand.ok() || !wanted) return;
  if (!written) {
    Error(RangeOf(operand), "this function has no return type, so it cannot return a value");
  } else if (!Converts(operand.type, wanted)) {
    ReportMismatch(operand, wanted, written);
  } else if (Convert(operand, wanted)) {
    b_.source = statement.range.point();
    b_.Return(operand.value);
  }
}

bool Resolver::CheckTarget(const Operand& target) {
  const SourceRange range = RangeOf(target);
  if (target.Is(Operand::Kind::kSwizzleView)) return CheckSwizzleTarget(target);
  if (target.Is(Operand::Kind::kReference)) {
    const ir::Type& pointer = m_.TypeOf(target.value);
    if (pointer.access == Access::kRead) {
      Error(range, "cannot assign to ", Quote(range), ", which is read-only");
      if (pointer.space == ir::AddressSpace::kStorage) {
        diagnostics_.AddNote(SourcePoint{}, "declare the buffer as 'var<storage, read_write>'");
      }
      return false;
    }
    if (m_[target.type].Has(ir::kConstructible)) return true;
    Error(range, "cannot assign to ", Quote(range), " of ", Describe(target),
          m_[target.type].Is(ir::TypeKind::kAtomic)
              ? "; use 'atomicStore' or another atomic builtin"
              : " as a whole");
  } else if (target.ok()) {
    ReportNotReference(target, "assign to");
  }
  return false;
}

void Resolver::ResolveAssignment(const Statement& statement) {
  if (!statement.target) {
    EvaluateValue(statement.value);
    return;
  }
  const Operand target = Evaluate(statement.target);
  const bool writable = CheckTarget(target);
  // The old value and the right side.
  std::array<Operand, 2> operands = {target};
  const bool is_view = target.Is(Operand::Kind::kSwizzleView);
  if (writable && statement.kind != Kind::kAssign)
    is_view ? LoadSwizzleView(operands[0]) : Load(operands[0]);
  if (statement.kind != Kind::kIncrement) {
    operands[1] = EvaluateValue(statement.value);
  } else if (writable && target.value == component_of_view_) {
    Error(statement.range, Quote(statement.range),
          " cannot go through a swizzle of several components; write '",
          OperatorSymbol(statement.op), "= 1'");
  } else if (writable && IsIntegerScalar(target.type)) {
    operands[1] = MakeValue(m_.Constant(target.type, ir::Number::Int(1)), Phase::kConst);
  } else if (writable) {
    Error(statement.range, Quote(statement.range), " needs an i32 or u32, not ", Describe(target));
  }
  if (!writable || !operands[1].ok()) return;

  b_.source = statement.range.point();
  Operand value = statement.kind == Kind::kAssign ? operands[1] : Binary(statement.op, operands);
  if (!value.ok()) return;
  if (value.type != target.type && !Converts(value.type, target.type)) {
    if (statement.kind == Kind::kAssign)
      return ReportMismatch(value, target.type, WrittenType(target));
    Error(statement.range, "this gives ", Describe(value.type), ", which cannot be assigned to ",
          Describe(target));
  } else if (Convert(value, target.type)) {
    if (is_view) return StoreSwizzleView(target, value);
    b_.Store(target.value, value.value);
  }
}

}  // namespace woad::wgsl
