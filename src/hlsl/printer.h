// Writes a raised module as HLSL. Its parts are in print_module.cc, print_entry_point.cc,
// print_signature.cc, print_types.cc and print_expressions.cc.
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

  // The front declarations that a type has so far.
  struct TypeNames {
    std::string_view alias;
    std::string_view zero;
  };

  // Inputs or outputs that are declared together.
  struct Block {
    std::span<const ir::Global*> globals;
    // Empty if there is no struct.
    std::string_view type;
    std::string_view variable;
  };

  // Module.
  void Variable(const ir::Global& global);
  void Resource(ir::GlobalId id);
  void ConstantBuffers(ir::TypeId array, std::string_view name);
  void ArrayCount(const ir::Type& array);
  void Function(ir::FunctionId id);
  void Parameter(ir::Value param) override;
  void LineFile(std::string_view file) override { QuotedFile(file); }
  void PrecisionQualifiers(const ir::Inst& inst) override;
  void ControlHint(const ir::Inst& inst) override;

  // The entry point.
  void EntryPoint(ir::FunctionId id);
  void Attributes();
  void WorkgroupAttributes();
  void GeometryParameters();
  void MeshParameters();
  void BodyWithOutputs();

  // Signatures.
  void NameBuiltinCalls();
  void DeclareSignatures();
  void DeclareStruct(Block& block, std::string_view type_name);
  void NextParameter();
  void LooseInputs();
  void NameElement(const ir::Global& global, std::string_view name);
  void SignatureElement(const ir::Global& global, std::string_view name);
  void Interpolation(const ir::Global& global);
  void Semantic(const ir::Global& global);
  void PartOfGlobal(const ir::Inst& access, Precedence parent);

  // Types.
  void BasicType(ir::TypeId type) override;
  void TextureType(const ir::Type& type);
  void Members(ir::TypeId type) override;
  std::string_view ArrayAlias(ir::TypeId type);
  std::string_view NamedZero(ir::TypeId type);
  void Zero(ir::TypeId type) override;

  // Expressions.
  void Constant(ir::Value value, Precedence parent) override;
  void ScalarConstant(ir::Scalar scalar, ir::Number number, Precedence parent);
  void Operation(ir::Value value, const ir::Inst& inst, Precedence parent) override;
  void Construct(const ir::Inst& inst, Precedence parent);
  void InitializerList(const ir::Inst& inst);
  void BinaryOperator(const ir::Inst& inst, Precedence parent);
  bool HasCompoundAssignment(const ir::Inst& operation) override;
  void Select(const ir::Inst& inst, Precedence parent);
  void Builtin(const Spelling& spelling, const ir::Inst& inst);
  void Texel(std::span<const ir::Value> args, bool has_sample);
  void HitProperty(const Spelling& spelling, const ir::Inst& inst);
  void Trace(const Spelling& spelling, const ir::Inst& inst);
  void TypedOperand(ir::Value value, Precedence parent = Precedence::kAny);
  void TypedArguments(std::span<const ir::Value> values);

  raise::Context& context_;
  const Target target_;
  const ir::Function& entry_point_;
  // "RW" or "RasterizerOrdered".
  const std::string_view writable_prefix_;
  CbufferLayout layout_;
  // A mesh shader's `outputs_` are those of its vertices.
  Block inputs_, outputs_, primitives_;
  // The inputs that are parameters of their own.
  std::span<const ir::Global*> loose_inputs_;
  // By global, for those that are arrayed: the member of each element.
  std::span<std::string_view> arrayed_members_;
  std::string_view make_ray_name_;
  bool has_parameter_ = false;
  // By type.
  std::span<TypeNames> type_names_;
};

}  // namespace woad::hlsl
