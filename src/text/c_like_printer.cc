#include "text/c_like_printer.h"

#include <algorithm>

#include "ir/walk.h"

namespace woad::text {

using namespace ir;

CLikePrinter::CLikePrinter(Module& module, const Usage& uses, const WriteOptions& options,
                           const CLikeDialect& dialect)
    : Printer(module, uses, options.limits,
              {.names = dialect.names,
               .rename_all = options.rename_all,
               .inlining = dialect.inlining,
               .non_uniform_function = dialect.non_uniform_function}),
      dialect_(dialect),
      locator_(module.source),
      front_(arena),
      is_required_(arena.Array<bool>(m.types.size())) {
  marks_lines = options.debug_info;
}

void CLikePrinter::MarkLine(SourcePoint source) {
  const DebugLine line = locator_.Line(source);
  if (line.line == 0 || line.line > INT32_MAX) return;
  out << "#line " << line.line;
  LineFile(line.file);
  out << '\n';
}

void CLikePrinter::QuotedFile(std::string_view file) {
  if (file.empty()) return;
  out << " \"";
  for (const char c : file) {
    // Nothing may end the string, or begin an escape or a trigraph.
    out << (c == '\\' ? '/' : c < ' ' || c > '~' || c == '"' || c == '?' ? '_' : c);
  }
  out << '"';
}

void CLikePrinter::Literal(Scalar scalar, Number number, std::string_view suffix,
                           Precedence parent) {
  if (scalar == Scalar::kU32) {
    out << static_cast<uint32_t>(number.bits) << 'u';
  } else if (scalar == Scalar::kBool) {
    out << std::string_view(number.bits != 0 ? "true" : "false");
  } else if (scalar == Scalar::kU64) {
    out.Unsigned(number.bits) << suffix;
  } else {
    // This tests a float's sign bit too.
    const bool is_negative = number.i() < 0;
    const Parentheses parentheses(out, is_negative ? Precedence::kUnary : Precedence::kPostfix,
                                  parent);
    if (scalar == Scalar::kI32) {
      if (is_negative) out << '-';
      out << static_cast<uint32_t>(std::abs(number.i()));
    } else if (!IsFloat(scalar)) {
      out.Integer(number.i()) << suffix;
    } else if (scalar == Scalar::kF64) {
      out.Double(number.f()) << suffix;
    } else {
      out.Float(static_cast<float>(number.f())) << suffix;
    }
  }
}

bool CLikePrinter::IsSplat(const Inst& inst) const {
  if (!inst.Is(Op::kComposite) || !m[inst.type].Is(TypeKind::kVector)) return false;
  return std::ranges::all_of(inst.args(), [&](Value part) { return part == inst.arg(0); });
}

bool CLikePrinter::ContinuingFitsHeader(const Inst& loop) {
  if (loop.HasFlag(dialect_.continuing_in_body_flag)) return false;
  for (Value value = plan.FirstStatement(loop.continuing()); value; value = StatementAfter(value)) {
    if (!IsSimple(value) || IsDeclaration(value)) return false;
  }
  return ValuesUsedByContinuing(loop).empty();
}

void CLikePrinter::Loop(Value value, const Inst& inst) {
  const bool in_header = ContinuingFitsHeader(inst);
  const bool continuing_first = !in_header && plan.HasContinue(value);
  const Value start = plan.FirstStatement(inst.initializer());
  // The caller has started a line for one statement, so more than one need a block.
  const bool wrapped = continuing_first || (start && (!IsSimple(start) || StatementAfter(start)));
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
    const LoopTest test = inst.HasFlag(dialect_.test_in_body_flag)
                              ? LoopTest{.rest = m[inst.body()].first}
                              : FindLoopTest(inst);
    Hint(inst);
    LoopHeader(wrapped ? Value{} : start, test,
               in_header ? plan.FirstStatement(inst.continuing()) : Value{});
    const Namer::Scope scope = OpenBrace();
    Statements(test.rest, FinalContinue(inst));
    if (!in_header && (FinalContinue(inst) || !EndsInTerminator(m, inst.body()))) {
      Statements(m[inst.continuing()].first);
    }
    CloseBrace(scope);
  }
  out << '\n';
  if (!wrapped) {
    if (!dialect_.loop_variables_outlive_loops) names.LeaveScope(outer);
    return;
  }
  CloseBrace(outer);
  out << '\n';
}

void CLikePrinter::LoopWithContinuingFirst(const Inst& loop) {
  for (const Value value : ValuesUsedByContinuing(loop)) {
    out.Line();
    LocalDeclarator(value);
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
      // `default` covers the other selectors of its case.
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
