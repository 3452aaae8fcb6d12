// Writes a raised module as HLSL. Its parts are in print_module.cc, print_interface.cc,
// print_types.cc and print_expressions.cc.
#pragma once

#include <span>
#include <string_view>

#include "hlsl/cbuffer_layout.h"
#include "hlsl/intrinsics.h"
#include "hlsl/target.h"
#include "raise/context.h"
#include "text/c_like_printer.h"

namespace woad::hlsl {

class Printer final : text::CLikePrinter {
 public:
  Printer(raise::Context& context, const ir::Usage& uses);

  // Fills in the output's text and names.
  void Print();

 private:
  using Precedence = text::Precedence;

  // What has been put in the header for a type.
  struct Declared {
    bool is_struct = false;
    std::string_view alias;
    std::string_view zero;
  };

  // Module.
  void SharedConstants();
  void Variable(ir::GlobalId id);
  void Resource(ir::GlobalId id);
  void Function(ir::FunctionId id);
  void LineFile(std::string_view file) override;
  void PrecisionQualifiers(const ir::Inst& inst) override;
  void ControlHint(const ir::Inst& inst) override;

  // Interface.
  void EntryPoint(ir::FunctionId id);
  void NameWaveQueries(ir::FunctionId entry_point);
  std::string_view InterfaceStruct(ir::FunctionId entry_point, ir::AddressSpace space,
                                   std::string_view variable);
  void InputParameters(ir::FunctionId entry_point);
  void SignatureElement(ir::FunctionId entry_point, const ir::Global& global,
                        std::string_view name);
  void Interpolation(const ir::IoAttributes& io);
  void Semantic(ir::FunctionId entry_point, const ir::Global& global);
  void WorkgroupAttributes(const ir::Function& function);

  // Types. A struct is declared in the header when it is first written.
  void Declarator(ir::TypeId type, std::string_view name) override { Declarator(out, type, name); }
  void Declarator(text::Buffer& to, ir::TypeId type, std::string_view name);
  void Type(text::Buffer& to, ir::TypeId type);
  void ArraySizes(text::Buffer& to, ir::TypeId type) const;
  void TextureType(text::Buffer& to, const ir::Type& type) const;
  void DeclareStruct(ir::TypeId type);
  std::string_view DeclareInHeader(std::string_view keyword, ir::TypeId type,
                                   std::string_view wanted);
  std::string_view ArrayAlias(ir::TypeId type);
  std::string_view NamedZero(ir::TypeId type);
  void Zero(ir::TypeId type) override;
  void Require(std::string_view construct, ShaderModel least, SourcePoint where);
  void RequireF16();

  // Expressions.
  void Constant(ir::Value value, Precedence place) override;
  void Literal(ir::Scalar scalar, ir::Number number, Precedence place);
  void Operation(ir::Value value, const ir::Inst& inst, Precedence place) override;
  void Construct(const ir::Inst& inst, Precedence place);
  void InitializerList(const ir::Inst& inst);
  void BinaryOperator(const ir::Inst& inst, Precedence place);
  void Select(const ir::Inst& inst, Precedence place);
  void Builtin(const Spelling& spelling, const ir::Inst& inst);
  void TypedOperand(ir::Value value, Precedence place = Precedence::kAny);
  void TypedArguments(std::span<const ir::Value> values);

  raise::Context& context_;
  const Target target_;
  CbufferLayout layout_;
  text::Buffer header_;
  std::span<Declared> declared_;
  bool refused_f16_ = false;
};

}  // namespace woad::hlsl
