#include "text/printer.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/sort.h"
#include "ir/walk.h"

namespace woad::text {

using namespace ir;

namespace {

constexpr size_t kExpectedBytesPerValue = 12;
constexpr uint32_t kValuesPerName = 8;
constexpr std::string_view kComponents = "xyzw";

bool IsSoleBreak(const Module& m, BlockId block) {
  return !m[block].empty() && m[m[block].first].Is(Op::kBreak);
}

}  // namespace

Printer::Printer(Module& module, const Usage& uses, const Limits& limits, const Dialect& dialect)
    : m(module),
      arena(module.arena),
      usage(uses),
      plan(module, uses, dialect.inlining),
      names(arena, dialect.names, dialect.rename_all, module.value_bound() / kValuesPerName + 24),
      out(module.value_bound() * kExpectedBytesPerValue + 512, limits.output_bytes),
      output_limit_(limits.output_bytes),
      parenthesizes_conditions_(dialect.parenthesizes_conditions),
      non_uniform_function_(dialect.non_uniform_function),
      value_names_(arena.Array<std::string_view>(module.value_bound())),
      function_names_(arena.Array<std::string_view>(module.functions().bound)),
      structs_(arena.Array<StructNames>(module.types.size())) {}

void Printer::Finish(std::string_view header, std::string& text, Diagnostics& diagnostics,
                     size_t front, size_t to) const {
  if (out.overflowed() || header.size() + out.size() > output_limit_) {
    return diagnostics.Error(SourcePoint{}, "the output would pass the limit of ", output_limit_,
                             " bytes");
  }
  text.reserve(header.size() + out.size());
  const std::string_view all = out.view();
  text.append(header)
      .append(all.substr(0, to))
      .append(all.substr(front))
      .append(all.substr(to, front - to));
}

std::string_view Printer::StructName(TypeId type) {
  std::string_view& name = structs_[type.index].name;
  if (name.empty()) name = names.Type(m.types.Info(type).name);
  return name;
}

std::span<const std::string_view> Printer::MemberNames(TypeId type) {
  std::span<const std::string_view>& members = structs_[type.index].members;
  if (members.empty()) members = names.Members(m.types.Members(type));
  return members;
}

void Printer::Swizzle(const Inst& inst) {
  Expression(inst.arg(0), Precedence::kPostfix);
  const char text[] = {'.', kComponents[inst.swizzle(0)], kComponents[inst.swizzle(1)],
                       kComponents[inst.swizzle(2)], kComponents[inst.swizzle(3)]};
  out << std::string_view(text, 1 + m[inst.type].width);
}

void Printer::OperatorOrCall(const Inst& inst, Precedence parent) {
  if (IsBinaryOperator(inst.op))
    return Binary(inst.arg(0), OperatorSymbol(inst.op), inst.arg(1), PrecedenceOf(inst.op), parent);
  if (IsUnaryOperator(inst.op)) return Unary(OperatorSymbol(inst.op), inst.arg(0), parent);
  if (inst.Is(Op::kCall)) {
    out << FunctionName(inst.callee());
    return Arguments(inst.args());
  }
  assert(inst.Is(Op::kIf));
  const LogicalOperator logical(m, inst);
  Logical(logical.is_and, inst.arg(0), logical.right, parent);
}

void Printer::Access(const Inst& inst) {
  Expression(inst.arg(0), Precedence::kPostfix);
  TypeId base = m[inst.arg(0)].type;
  if (m[base].Is(TypeKind::kPointer)) base = m[base].element;
  const Inst& index = m[inst.arg(1)];
  if (m[base].Is(TypeKind::kStruct)) {
    out << '.' << MemberNames(base)[index.constant_bits];
  } else if (!index.Is(Op::kConstant) || index.constant_bits > INT32_MAX) {
    out << '[';
    if (m[base].Is(TypeKind::kBindingArray) && !non_uniform_function_.empty() &&
        m[m[inst.arg(0)].global()].Has(kNonUniform)) {
      out << non_uniform_function_;
      Arguments(inst.args().last(1));
    } else {
      Expression(inst.arg(1));
    }
    out << ']';
  } else if (m[base].Is(TypeKind::kVector)) {
    out << '.' << kComponents[std::min<size_t>(index.constant_bits, m[base].width - 1)];
  } else {
    out << '[' << static_cast<uint32_t>(index.constant_bits) << ']';
  }
}

void Printer::Unary(std::string_view symbol, Value operand, Precedence parent) {
  const Parentheses parentheses(out, Precedence::kUnary, parent);
  out << symbol;
  Expression(operand, Precedence::kPostfix);
}

void Printer::Binary(Value left, std::string_view symbol, Value right, Precedence precedence,
                     Precedence parent) {
  const Parentheses parentheses(out, precedence, parent);
  Expression(left, LeftOf(precedence));
  out << ' ' << symbol[0];
  if (symbol.size() > 1) out << symbol[1];
  out << ' ';
  Expression(right, RightOf(precedence));
}

void Printer::Logical(bool is_and, Value left, Value right, Precedence parent) {
  Binary(left, is_and ? "&&" : "||", right,
         is_and ? Precedence::kLogicalAnd : Precedence::kLogicalOr, parent);
}

void Printer::Negation(Value condition) {
  if (m[condition].Is(Op::kNot) && plan.IsInlined(condition)) {
    return Expression(m[condition].arg(0));
  }
  Unary("!", condition, Precedence::kAny);
}

void Printer::Arguments(std::span<const Value> values) {
  List(values, [&](Value value) { Expression(value); });
}

void Printer::Initializer(Value value, const Inst& inst) {
  if (!inst.Is(Op::kVar) && !inst.Is(Op::kLet)) return Operation(value, inst, Precedence::kAny);
  if (inst.arg_count != 0) return Expression(inst.arg(0));
  Zero(m[inst.type].element);
}

void Printer::Evaluate(Value value, const Inst& inst) { Operation(value, inst, Precedence::kAny); }

bool Printer::HasCompoundAssignment(const Inst& operation) {
  return m[operation.type].scalar != Scalar::kBool;
}

void Printer::FunctionBody(const Function& function) {
  const Block& body = m[function.body];
  const Inst& last = m[body.last];
  const bool bare_return = last.Is(Op::kReturn) && last.arg_count == 0;

  const Namer::Scope scope = OpenBrace();
  Statements(body.first, bare_return ? body.last : Value{});
  if (last.Is(Op::kUnreachable) && function.return_type != kVoid) {
    out.Line() << "return ";
    Zero(function.return_type);
    out << ";\n";
  }
  CloseBrace(scope);
  out << '\n';
  names.RestartTemporaries();
}

Namer::Scope Printer::OpenBrace() {
  out << " {\n";
  out.Indent();
  return names.EnterScope();
}

void Printer::CloseBrace(Namer::Scope scope) {
  names.LeaveScope(scope);
  out.Outdent();
  out.Line() << '}';
}

void Printer::Braces(Value first, Value end) {
  const Namer::Scope scope = OpenBrace();
  Statements(first, end);
  CloseBrace(scope);
}

void Printer::Statements(Value first, Value end) {
  for (Value value = plan.NextStatement(first); value && value != end && !out.overflowed();) {
    const Inst& inst = m[value];
    if (!inst.Is(Op::kUnreachable)) {
      if (marks_lines) MarkLine(inst.source);
      out.Line();
      Statement(value, inst);
    }
    value = plan.NextStatement(inst.next);
  }
}

void Printer::Statement(Value value, const Inst& inst) {
  switch (inst.op) {
    case Op::kIf:
      if (!plan.IsLogicalOperator(value)) return If(value);
      SimpleStatement(value, inst);
      break;
    case Op::kLoop:
      return Loop(value, inst);
    case Op::kSwitch:
      return Switch(inst);
    case Op::kBreakIf:
      return BreakIf(inst);
    case Op::kYield:
      out << NameOf(yield_target_) << " = ";
      Expression(inst.arg(0));
      break;
    case Op::kReturn:
      out << "return";
      if (inst.arg_count != 0) {
        out << ' ';
        Expression(inst.arg(0));
      } else if (!implied_result.empty()) {
        out << ' ' << implied_result;
      }
      break;
    case Op::kDiscard:
    case Op::kBreak:
    case Op::kContinue:
      out << Info(inst.op).spelling;
      break;
    default:
      SimpleStatement(value, inst);
  }
  out << ";\n";
}

bool Printer::IsSimple(Value statement) const {
  const Inst& inst = m[statement];
  if (inst.block_count != 0) return plan.IsLogicalOperator(statement);
  constexpr OpSet kJumps = {Op::kDiscard, Op::kIgnoreIntersection, Op::kTerminateRay,
                            Op::kEmitMeshTasks};
  return !Has(inst.op, kTerminator) && !kJumps.Has(inst.op);
}

bool Printer::IsDeclaration(Value statement) const { return usage[statement] != 0; }

void Printer::SimpleStatement(Value value, const Inst& inst) {
  if (inst.Is(Op::kStore)) return Assignment(inst);
  if (IsDeclaration(value)) return Declaration(value, inst);
  Evaluate(value, inst);
}

void Printer::Assignment(const Inst& store) {
  Expression(store.arg(0));
  const Inst& result = m[store.arg(1)];
  if (!plan.IsCompoundAssignment(store) || !HasCompoundAssignment(result)) {
    out << " = ";
    return Expression(store.arg(1));
  }
  const Inst& right = m[result.arg(1)];
  if ((result.type == kI32 || result.type == kU32) && right.Is(Op::kConstant) &&
      right.constant_bits == 1 && (result.Is(Op::kAdd) || result.Is(Op::kSubtract))) {
    out << (result.Is(Op::kAdd) ? "++" : "--");
    return;
  }
  out << ' ' << OperatorSymbol(result.op) << "= ";
  Expression(result.arg(1));
}

void Printer::Condition(Value condition, bool negated) {
  if (parenthesizes_conditions_) out << '(';
  if (negated) {
    Negation(condition);
  } else {
    Expression(condition);
  }
  if (parenthesizes_conditions_) out << ')';
}

void Printer::If(Value value) {
  const Value outer_target = yield_target_;
  if (m[value].type != kVoid) {
    Declaration(value, m[value]);
    out << ";\n";
    out.Line();
    yield_target_ = value;
  }
  for (;;) {
    const Inst& inst = m[value];
    const Value then_first = m[inst.then_block()].first;
    const Value else_first = plan.FirstStatement(inst.else_block());
    const bool negated = !then_first && else_first;
    Hint(inst);
    out << "if ";
    Condition(inst.arg(0), negated);
    Braces(negated ? else_first : then_first);
    if (negated || !else_first) break;
    const Inst& next = m[else_first];
    if (!next.Is(Op::kIf) || next.type != kVoid || next.next) {
      out << " else";
      Braces(else_first);
      break;
    }
    out << " else ";
    value = else_first;
  }
  out << '\n';
  yield_target_ = outer_target;
}

Printer::LoopTest Printer::FindLoopTest(const Inst& loop) const {
  const Value first = plan.FirstStatement(loop.body());
  if (const Inst& test = m[first]; test.Is(Op::kIf)) {
    const bool negated = m[test.else_block()].empty();
    if (negated ? IsSoleBreak(m, test.then_block())
                : m[test.then_block()].empty() && IsSoleBreak(m, test.else_block())) {
      return {test.arg(0), negated, test.next};
    }
  }
  return {{}, false, first};
}

void Printer::LoopHeader(Value start, const LoopTest& test, Value step) {
  if (!start && !step) {
    out << "while ";
    if (test.condition) return Condition(test.condition, test.negated);
    out << "(true)";
    return;
  }
  out << "for (";
  if (start) SimpleStatement(start, m[start]);
  out << ';';
  if (test.condition) {
    out << ' ';
    test.negated ? Negation(test.condition) : Expression(test.condition);
  }
  out << ';';
  while (step) {
    out << ' ';
    SimpleStatement(step, m[step]);
    step = StatementAfter(step);
    if (step) out << ',';
  }
  out << ')';
}

Value Printer::FinalContinue(const Inst& loop) const {
  const Value last = m[loop.body()].last;
  return m[last].Is(Op::kContinue) ? last : Value{};
}

void Printer::AddIfFromBody(Value value, const Block& body, ArenaVector<Value>& used) {
  const uint32_t position = plan.Position(value);
  if (position < plan.Position(body.first) || position > plan.Position(body.last)) return;
  if (!plan.IsInlined(value)) return used.push_back(value);
  for (const Value arg : m[value].args()) AddIfFromBody(arg, body, used);
}

ArenaVector<Value> Printer::ValuesUsedByContinuing(const Inst& loop) {
  ArenaVector<Value> used(arena);
  const Block& body = m[loop.body()];
  if (body.empty()) return used;
  Walk(m, loop.continuing(), [&](Value value) {
    for (const Value arg : m[value].args()) AddIfFromBody(arg, body, used);
  });
  Sort(used, [&](Value value) { return plan.Position(value); });
  used.erase(std::unique(used.begin(), used.end()), used.end());
  return used;
}

}  // namespace woad::text
