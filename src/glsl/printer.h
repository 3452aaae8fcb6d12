// Writes a raised module as GLSL. print_declarations.cc has the module scope, and
// print_expressions.cc types, constants and operations.
#pragma once

#include <span>

#include "glsl/linked_names.h"
#include "glsl/version.h"
#include "raise/context.h"
#include "text/c_like_printer.h"

namespace woad::glsl {

class Printer final : text::CLikePrinter {
 public:
  Printer(raise::Context& context, ir::FunctionId entry_point, const ir::Usage& uses,
          SourceBounds source);

  // `resources` are the globals of the rows in `output.bindings`.
  void Print(std::span<const ir::GlobalId> resources);

 private:
  void NameModuleScope();
  void Structs();
  void Members(ir::TypeId type);
  void InputOrOutput(const ir::Global& global);
  void BuiltinInputOrOutput(const ir::Global& global, bool is_input);
  std::string_view Block(ir::GlobalId id);
  std::string_view Texture(ir::GlobalId id);
  void Variable(const ir::Global& global);
  void Function(ir::FunctionId id);

  void MemoryQualifiers(const ir::Global& global);
  void RelaxedPrecision(bool is_relaxed, ir::TypeId type);
  void ElementType(ir::TypeId type);
  void ArraySizes(ir::TypeId type);
  void Type(ir::TypeId type);
  void Scalar(ir::Scalar scalar, ir::Number number, text::Precedence place);
  void BuiltinCall(const ir::Inst& inst);
  void IntrinsicCall(const ir::Inst& inst);

  void Declarator(ir::TypeId type, std::string_view name) override;
  void PrecisionQualifiers(const ir::Inst& inst) override;
  void ControlHint(const ir::Inst& inst) override;
  bool SuitsLoopHeader(ir::Value value, bool is_step) const override;
  void Constant(ir::Value value, text::Precedence place) override;
  void Zero(ir::TypeId type) override;
  void Operation(ir::Value value, const ir::Inst& inst, text::Precedence place) override;

  raise::Context& context_;
  const ir::FunctionId entry_point_;
  const Stage stage_;
  const Version& version_;
  ExtensionSet extensions_;
  LinkedNames linked_names_;
  // By type.
  std::span<std::string_view> struct_names_;
  // By type: whether the text names this struct.
  std::span<bool> needs_declaration_;
};

}  // namespace woad::glsl
