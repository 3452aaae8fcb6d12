#include "text/c_like_printer.h"

#include "ir/walk.h"

namespace woad::text {

using namespace ir;

CLikePrinter::CLikePrinter(Module& module, const Usage& uses, const WriteOptions& options,
                           const Dialect& dialect)
    : Printer(module, uses, options.limits, dialect), locator_(module.source) {
  marks_lines = options.debug_info;
}

void CLikePrinter::MarkLine(SourcePoint source) {
  const DebugLine line = locator_.Line(source);
  if (line.line == 0 || line.line > INT32_MAX) return;
  out << "#line " << line.line;
  LineFile(line.file);
  out << '\n';
}

void CLikePrinter::Conditional(Value condition, Value if_true, Value if_false, Precedence place) {
  const Brackets brackets(out, Precedence::kConditional, place);
  Expression(condition, Precedence::kRelational);
  out << " ? ";
  Expression(if_true, Precedence::kAdditive);
  out << " : ";
  Expression(if_false, Precedence::kAdditive);
}

TypeId CLikePrinter::DeclaredType(const Inst& inst) const {
  return inst.Is(Op::kVar) ? m[inst.type].element : inst.type;
}

void CLikePrinter::Qualifiers(const Inst& inst) {
  if (inst.HasFlag(kPrecise | kRelaxedPrecision)) PrecisionQualifiers(inst);
}

void CLikePrinter::Declaration(Value value, const Inst& inst) {
  const TypeId type = DeclaredType(inst);
  const bool has_value = inst.Is(Op::kVar) ? inst.arg_count != 0 || !inst.HasFlag(kUninitialized)
                                           : !inst.Is(Op::kIf) || plan.IsLogicalOperator(value);
  const std::string_view ahead = NameOf(value);
  if (ahead.empty()) {
    Qualifiers(inst);
    Declarator(type, NameLocal(value));
    if (!has_value) return;
    out << " = ";
    return Initializer(value, inst);
  }
  // It was declared ahead of its loop. Some initializers of arrays and structs are no expressions.
  if (!has_value) return;
  const std::string_view copy = m[type].IsNumeric() ? ahead : names.Local({});
  if (copy == ahead) {
    out << ahead;
  } else {
    Declarator(type, copy);
  }
  out << " = ";
  Initializer(value, inst);
  if (copy != ahead) out << "; " << ahead << " = " << copy;
}

bool CLikePrinter::FitsForHeader(const Inst& loop) {
  for (Value value = plan.FirstStatement(loop.continuing()); value;
       value = plan.NextStatement(m[value].next)) {
    if (!IsSimple(value) || IsDeclaration(value) || !SuitsLoopHeader(value, true)) return false;
  }
  return CarriedValues(loop).empty();
}

void CLikePrinter::LoopHeader(const Inst& loop, const LoopTest& test, bool with_continuing) {
  Value start = plan.FirstStatement(loop.initializer());
  if (start && (!IsSimple(start) || plan.NextStatement(m[start].next))) start = {};
  Value step = with_continuing ? plan.FirstStatement(loop.continuing()) : Value{};
  Hint(loop);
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
    step = plan.NextStatement(m[step].next);
    if (step) out << ',';
  }
  out << ')';
}

void CLikePrinter::Loop(Value value, const Inst& inst) {
  const bool in_header = FitsForHeader(inst);
  const bool continuing_first = !in_header && plan.HasContinue(value);
  const Value start = plan.FirstStatement(inst.initializer());
  // The line is begun, so statements that go before the loop need braces.
  const bool wrapped =
      continuing_first || (start && (!IsSimple(start) || plan.NextStatement(m[start].next)));
  const Namer::Scope outer = names.EnterScope();
  if (wrapped) {
    out << "{\n";
    out.Indent();
    Statements(start);
  }
  if (continuing_first) {
    LoopWithContinuingFirst(inst);
  } else {
    if (wrapped) out.Line();
    LoopTest test = FindLoopTest(inst);
    if (test.condition && !SuitsLoopHeader(test.condition, false)) {
      test = {{}, false, m[inst.body()].first};
    }
    LoopHeader(inst, test, in_header);
    const Namer::Scope scope = OpenBrace();
    Statements(test.rest, FinalContinue(inst));
    if (!in_header && (FinalContinue(inst) || !EndsInTerminator(m, inst.body()))) {
      Statements(m[inst.continuing()].first);
    }
    CloseBrace(scope);
  }
  out << '\n';
  if (!wrapped) {
    if (!loop_variables_outlive_loops) names.LeaveScope(outer);
    return;
  }
  CloseBrace(outer);
  out << '\n';
}

void CLikePrinter::LoopWithContinuingFirst(const Inst& loop) {
  for (const Value value : CarriedValues(loop)) {
    out.Line();
    Qualifiers(m[value]);
    Declarator(DeclaredType(m[value]), NameLocal(value));
    out << ";\n";
  }
  const std::string_view again = names.Local("again");
  out.Line();
  Hint(loop);
  out << "for (bool " << again << " = false;; " << again << " = true)";
  const Namer::Scope scope = OpenBrace();
  out.Line() << "if (" << again << ')';
  Braces(m[loop.continuing()].first);
  out << '\n';
  Statements(m[loop.body()].first, FinalContinue(loop));
  CloseBrace(scope);
}

void CLikePrinter::BreakIf(const Inst& inst) {
  out << "if ";
  Condition(inst.arg(0));
  const Namer::Scope scope = OpenBrace();
  out.Line() << "break;\n";
  CloseBrace(scope);
  out << '\n';
}

void CLikePrinter::Switch(const Inst& inst) {
  Hint(inst);
  out << "switch ";
  Condition(inst.arg(0));
  const Namer::Scope outer = OpenBrace();
  for (uint32_t i = 0; i < inst.block_count; ++i) {
    const Block& block = m[inst.block(i)];
    if (block.is_default) {
      // It takes in the other selectors of its block.
      out.Line() << "default:";
    } else {
      for (size_t j = 0; j < block.selectors.size(); ++j) {
        if (j != 0) out << '\n';
        out.Line() << "case ";
        Expression(block.selectors[j]);
        out << ':';
      }
    }
    const Namer::Scope scope = OpenBrace();
    Statements(block.first);
    if (!EndsInTerminator(m, inst.block(i)) || m[block.last].Is(Op::kUnreachable)) {
      out.Line() << "break;\n";
    }
    CloseBrace(scope);
    out << '\n';
  }
  CloseBrace(outer);
  out << '\n';
}

}  // namespace woad::text
