// The part of a printer that languages with C's syntax share: declarators, structs, module-scope
// variables and constants, functions, literals, loops, `switch` and `#line`.
//
// A loop's continuing block is written once, in the first of these forms that applies:
//
//   for (...; ...; continuing) { body }      It only assigns and calls.
//   while (...) { body continuing }          No `continue` would skip it.
//   for (bool again = false;; again = true) { if (again) { continuing } body }
#pragma once

#include <cmath>

#include "text/printer.h"

namespace woad::text {

struct CLikeDialect {
  NameRules names;
  InliningRules inlining;
  // A larger private variable that starts at zero gets no initializer.
  uint32_t max_zero_bytes = UINT32_MAX;
  // Structs are declared, and their members named, in the order of their ids rather than of use.
  bool sorts_structs = false;
  // What a `for` declares belongs to the scope around it, as in FXC.
  bool loop_variables_outlive_loops = false;
  // The flags by which a pass keeps a loop's condition, or its continuing block, out of its header.
  uint16_t test_in_body_flag = 0;
  uint16_t continuing_in_body_flag = 0;
  // `array<float, 4> name`, as in C++. A runtime-sized array is `float name[1]`. Ray queries
  // cannot be in a struct, so theirs are arrays of C.
  bool has_array_template = false;
  // As in Dialect.
  std::string_view non_uniform_function = {};
};

class CLikePrinter : public Printer {
 protected:
  CLikePrinter(ir::Module& module, const ir::Usage& uses, const WriteOptions& options,
               const CLikeDialect& dialect);
  ~CLikePrinter() = default;

  // The target's hooks, besides those of Printer.

  // Writes a type that is neither an array, a binding array nor a struct.
  virtual void BasicType(ir::TypeId type) = 0;
  // Writes the qualifiers and then the Declarator.
  virtual void Parameter(ir::Value param) = 0;
  // Writes the body of a struct, by calling Member for each.
  virtual void Members(ir::TypeId type);
  // What goes before the Declarator of a local value that is flagged kPrecise or
  // kRelaxedPrecision. Each word is followed by a space.
  virtual void PrecisionQualifiers(const ir::Inst& /*inst*/) {}
  // What follows `#line N`, which may be nothing. `file` is any bytes.
  virtual void LineFile(std::string_view /*file*/) {}

  // Types and declarations: c_like_declarations.cc.

  // The value's type, or for a pointer its store type.
  ir::TypeId DeclaredType(ir::Value value) const {
    return m.TypeOf(value).Is(ir::TypeKind::kPointer) ? m.TypeOf(value).element : m[value].type;
  }
  // Such as `float[4]`.
  void Type(ir::TypeId type) { m[type].IsNumeric() ? BasicType(type) : Declarator(type, {}); }
  // Such as `float name[4]`.
  void Declarator(ir::TypeId type, std::string_view name);
  // The `[4]` of that, for the outermost array or binding array.
  void Dimension(const ir::Type& array);
  void Member(ir::TypeId type, uint32_t index);
  // Has FrontDeclarations write `keyword` and a Declarator, such as a `typedef`. Returns its name.
  std::string_view DeclareInFront(std::string_view keyword, ir::TypeId type,
                                  std::string_view wanted);
  // Writes those declarations and the structs that the text has named, each after its dependencies.
  // Call it last, and have Finish move its text to the front.
  void FrontDeclarations();
  void SharedConstants(std::string_view qualifiers);
  // A private or workgroup variable, after its qualifiers.
  void GlobalVariable(const ir::Global& global);
  // Writes the name, parameters and body. The caller writes the return type.
  void FunctionDefinition(ir::FunctionId id);
  void Declaration(ir::Value value, const ir::Inst& inst) override;

  // Expressions and statements: c_like_printer.cc.

  // C has no literal for the lowest i32 or i64, an infinity or a NaN.
  static bool HasLiteral(ir::Scalar scalar, ir::Number number) {
    if (ir::IsFloat(scalar)) return std::isfinite(number.f());
    if (scalar == ir::Scalar::kI64) return number.i() != INT64_MIN;
    return scalar != ir::Scalar::kI32 || number.i() != INT32_MIN;
  }
  // `suffix` follows any number but an i32 or a u32.
  void Literal(ir::Scalar scalar, ir::Number number, std::string_view suffix, Precedence parent);
  // For LineFile: the name as a string, if there is one.
  void QuotedFile(std::string_view file);
  // A vector constant whose components are all equal.
  bool IsSplat(const ir::Inst& inst) const;
  // A `select` as `?:`. `write_if_true(value, parent)` writes the middle operand.
  template <typename Write>
  void Conditional(const ir::Inst& select, Precedence parent, Write write_if_true) {
    const Parentheses parentheses(out, Precedence::kConditional, parent);
    Expression(select.arg(2), Precedence::kRelational);
    out << " ? ";
    write_if_true(select.arg(1), Precedence::kAdditive);
    out << " : ";
    Expression(select.arg(0), Precedence::kAdditive);
  }
  void Loop(ir::Value value, const ir::Inst& inst) override;
  void Switch(const ir::Inst& inst) override;
  void BreakIf(const ir::Inst& inst) override;
  void MarkLine(SourcePoint source) override;

 private:
  // A struct's definition, if it has no keyword.
  struct FrontDeclaration {
    ir::TypeId type;
    std::string_view keyword;
    std::string_view name;
  };

  ir::TypeId InnermostElement(ir::TypeId type) const;
  void ArrayTemplate(ir::TypeId type, std::string_view name);
  void RequireStruct(ir::TypeId type);
  void LocalDeclarator(ir::Value value);
  bool ContinuingFitsHeader(const ir::Inst& loop);
  void LoopWithContinuingFirst(const ir::Inst& loop);

  const CLikeDialect dialect_;
  Locator locator_;
  ArenaVector<FrontDeclaration> front_;
  // By type: whether `front_` has this struct.
  std::span<bool> is_required_;
};

}  // namespace woad::text
