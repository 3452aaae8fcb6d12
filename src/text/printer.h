// Writes the expressions and statements that GLSL, HLSL and WGSL share. A target derives from this
// or from CLikePrinter, names its globals and functions, and writes the declarations around each
// FunctionBody. The module must not change once the printer exists.
#pragma once

#include <span>
#include <string_view>

#include "base/diagnostics.h"
#include "ir/module.h"
#include "ir/usage.h"
#include "text/buffer.h"
#include "text/inlining.h"
#include "text/names.h"
#include "text/precedence.h"
#include "woad/options.h"

namespace woad::text {

struct Dialect {
  NameRules names;
  bool rename_all = false;
  InliningRules inlining;
  // `if (a)` rather than `if a`.
  bool parenthesizes_conditions = true;
  // If not empty, it is called on each run-time index into a binding array that is kNonUniform.
  std::string_view non_uniform_function = {};
};

class Printer {
 public:
  Printer(const Printer&) = delete;
  Printer& operator=(const Printer&) = delete;

 protected:
  Printer(ir::Module& module, const ir::Usage& uses, const Limits& limits, const Dialect& dialect);
  ~Printer() = default;

  // The target's hooks. None starts or ends a line, except that Loop and Switch end theirs.
  // `parent` is the loosest precedence that needs no parentheses where the expression stands.

  // A constant that has no name.
  virtual void Constant(ir::Value value, Precedence parent) = 0;
  virtual void Zero(ir::TypeId type) = 0;
  // An instruction as an expression. It calls CommonOperation for what has no special spelling.
  virtual void Operation(ir::Value value, const ir::Inst& inst, Precedence parent) = 0;
  // Declares a value that is not inlined: its name, type and Initializer. An `if` with a result,
  // unless it is `&&` or `||`, declares a variable that its blocks assign.
  virtual void Declaration(ir::Value value, const ir::Inst& inst) = 0;
  virtual void Loop(ir::Value value, const ir::Inst& inst) = 0;
  virtual void Switch(const ir::Inst& inst) = 0;
  virtual void BreakIf(const ir::Inst& inst) = 0;
  // An instruction that has an effect, and a result that is void or unused.
  virtual void Evaluate(ir::Value value, const ir::Inst& inst);
  // Whether `x = x op y` can be written `x op= y`.
  virtual bool HasCompoundAssignment(const ir::Inst& operation);
  // Called just before an `if`, loop or `switch` that is flagged kFlatten or kDontFlatten. An
  // attribute that it writes ends in a space.
  virtual void ControlHint(const ir::Inst& /*inst*/) {}
  // Called at the start of a line, before each statement, if `marks_lines` is set.
  virtual void MarkLine(SourcePoint /*source*/) {}

  // Names. A value's name can be any text that stands as a postfix expression.

  std::string_view NameOf(ir::Value value) const { return value_names_[value.index]; }
  void SetName(ir::Value value, std::string_view name) { value_names_[value.index] = name; }
  // Chooses the name of a parameter or local value, in the current scope.
  std::string_view NameLocal(ir::Value value) {
    return value_names_[value.index] = names.Local(m.NameOf(value));
  }
  std::string_view& FunctionName(ir::FunctionId id) { return function_names_[id.index]; }
  // Chosen on first use, unless they were set.
  std::string_view StructName(ir::TypeId type);
  std::span<const std::string_view> MemberNames(ir::TypeId type);
  void SetStructName(ir::TypeId type, std::string_view name) { structs_[type.index].name = name; }
  void SetMemberNames(ir::TypeId type, std::span<const std::string_view> members) {
    structs_[type.index].members = members;
  }

  // Expressions.

  void Expression(ir::Value value, Precedence parent = Precedence::kAny) {
    if (const std::string_view name = NameOf(value); !name.empty()) {
      out << name;
    } else if (const ir::Inst& inst = m[value]; ir::IsConstant(inst.op)) {
      Constant(value, parent);
    } else {
      Operation(value, inst, parent);
    }
  }
  // Operators, `&&`, `||`, `load`, `access`, `swizzle` and `call`.
  void CommonOperation(const ir::Inst& inst, Precedence parent) {
    if (inst.Is(ir::Op::kLoad) || inst.Is(ir::Op::kLet)) return Expression(inst.arg(0), parent);
    if (inst.Is(ir::Op::kAccess)) return Access(inst);
    if (inst.Is(ir::Op::kSwizzle)) return Swizzle(inst);
    OperatorOrCall(inst, parent);
  }
  void Access(const ir::Inst& inst);
  void Unary(std::string_view symbol, ir::Value operand, Precedence parent);
  void Binary(ir::Value left, std::string_view symbol, ir::Value right, Precedence precedence,
              Precedence parent);
  void Logical(bool is_and, ir::Value left, ir::Value right, Precedence parent);
  void Negation(ir::Value condition);
  // `(a, b)`, with `write(value)` for each.
  template <typename Write>
  void List(std::span<const ir::Value> values, Write write) {
    out << '(';
    for (size_t i = 0; i < values.size(); ++i) {
      if (i != 0) out << ", ";
      write(values[i]);
    }
    out << ')';
  }
  void Arguments(std::span<const ir::Value> values);
  // What follows the `=` of a Declaration. For a `var` with no initializer, Zero.
  void Initializer(ir::Value value, const ir::Inst& inst);

  // Statements.

  // Writes from ` {` to `}` and a newline. Name the parameters first, in their own scope.
  void FunctionBody(const ir::Function& function);
  // Writes the statements from `first` up to `end` or the end of the block, in the current scope.
  void Statements(ir::Value first, ir::Value end = {});
  // The caller starts the line.
  void Statement(ir::Value value, const ir::Inst& inst);
  // ` {`, the statements in a new scope, and `}` without the end of its line.
  void Braces(ir::Value first, ir::Value end = {});
  Namer::Scope OpenBrace();
  void CloseBrace(Namer::Scope scope);
  ir::Value StatementAfter(ir::Value statement) const {
    return plan.NextStatement(m[statement].next);
  }
  // Whether it is a declaration, assignment or call, and so could be in the header of a `for`.
  bool IsSimple(ir::Value statement) const;
  bool IsDeclaration(ir::Value statement) const;
  // A statement for which IsSimple holds, without its `;`.
  void SimpleStatement(ir::Value value, const ir::Inst& inst);
  void Hint(const ir::Inst& inst) {
    if (inst.HasFlag(ir::kFlatten | ir::kDontFlatten)) ControlHint(inst);
  }
  // In parentheses, if the dialect has them.
  void Condition(ir::Value condition, bool negated = false);

  // The `if` and `break` that start a loop's body, which can become the condition of a `while`.
  struct LoopTest {
    ir::Value condition;
    // The loop ends when the condition is true.
    bool negated = false;
    // The first instruction of the body that is not a part of the test.
    ir::Value rest;
  };
  LoopTest FindLoopTest(const ir::Inst& loop) const;
  // A `for` with the statement `start` and those from `step` on, or a `while` if both are none.
  void LoopHeader(ir::Value start, const LoopTest& test, ir::Value step);
  // The `continue` that ends the body and need not be written, or none.
  ir::Value FinalContinue(const ir::Inst& loop) const;
  // The values that a loop's body declares and its continuing block uses.
  ArenaVector<ir::Value> ValuesUsedByContinuing(const ir::Inst& loop);

  // Sets `text` to `header` and then `out`, or reports that they exceed the limit. The part of
  // `out` from the offset `front` on moves to the offset `to`.
  void Finish(std::string_view header, std::string& text, Diagnostics& diagnostics,
              size_t front = 0, size_t to = 0) const;

  const ir::Module& m;
  Arena& arena;
  const ir::Usage usage;
  const Inlining plan;
  Namer names;
  Buffer out;
  bool marks_lines = false;
  // If set, the operand of a bare `return`, such as the struct of an entry point's outputs.
  std::string_view implied_result;

 private:
  struct StructNames {
    std::string_view name;
    std::span<const std::string_view> members;
  };

  void Swizzle(const ir::Inst& inst);
  void OperatorOrCall(const ir::Inst& inst, Precedence parent);
  void Assignment(const ir::Inst& store);
  void If(ir::Value value);
  void AddIfFromBody(ir::Value value, const ir::Block& body, ArenaVector<ir::Value>& used);

  const uint32_t output_limit_;
  const bool parenthesizes_conditions_;
  const std::string_view non_uniform_function_;
  std::span<std::string_view> value_names_;
  std::span<std::string_view> function_names_;
  std::span<StructNames> structs_;
  // The `if` whose result a `yield` assigns.
  ir::Value yield_target_;
};

}  // namespace woad::text
