// Writes a raised module as GLSL:
//
//   print_declarations.cc   the module scope, its variables and its functions
//   print_overrides.cc      specialization constants
//   print_resources.cc      buffers, textures, payloads and the types of device addresses
//   print_interface.cc      inputs and outputs
//   print_modes.cc          the layouts of the stage as a whole
//   print_expressions.cc    types, constants and operators
//   print_calls.cc          builtin functions and intrinsics
#pragma once

#include <span>

#include "base/arena_map.h"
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
  void Variable(const ir::Global& global);
  void Function(ir::FunctionId id);
  void RefuseMissingExtensions();

  void SpecializationConstants();
  void ComputedConstant(const ir::Global& global);
  void WorkgroupSize();

  void Resources(std::span<const ir::GlobalId> resources);
  std::string_view Block(ir::GlobalId id);
  void PushConstantMembers(const ir::Global& global);
  std::string_view Handle(ir::GlobalId id);
  void ImageFormat(const ir::Type& image);
  void Layout(const ir::Global& global, std::string_view qualifier);
  void EndResource(const ir::Global& global);
  void MemoryQualifiers(uint8_t qualifiers);
  void Payload(const ir::Global& global);
  void ReferenceTypes();

  bool IsVarying(const ir::Global& global) const;
  bool IsDeclared(const ir::Global& global) const;
  void InputsAndOutputs();
  void InputOrOutput(const ir::Global& global);
  void VaryingQualifiers(const ir::IoAttributes& io);
  void OutputLayout(const ir::IoAttributes& io, bool with_offset);
  void BuiltinInputOrOutput(const ir::Global& global, bool block_is_redeclared);
  bool RedeclareBuiltinBlock(ir::AddressSpace space);

  void ExecutionModes();
  void StageSizes();

  void TextureType(const ir::Type& type, bool is_combined);
  void CooperativeMatrixType(ir::TypeId type);
  void RelaxedPrecision(bool is_relaxed, ir::TypeId type);
  void ScalarConstant(ir::Scalar scalar, ir::Number number, text::Precedence parent);
  void PartOf(const ir::Inst& inst, text::Precedence parent);

  void BuiltinCall(ir::Value value, const ir::Inst& inst);
  void AtomicCall(std::string_view function, const ir::Inst& inst);
  void ShaderCall(std::string_view function, const ir::Inst& inst);
  void IntrinsicCall(const ir::Inst& inst);
  void CombineCall(const ir::Inst& inst);

  void BasicType(ir::TypeId type) override;
  void Parameter(ir::Value param) override;
  void PrecisionQualifiers(const ir::Inst& inst) override;
  void ControlHint(const ir::Inst& inst) override;
  void Constant(ir::Value value, text::Precedence parent) override;
  void Zero(ir::TypeId type) override;
  void Operation(ir::Value value, const ir::Inst& inst, text::Precedence parent) override;

  raise::Context& context_;
  const ir::FunctionId entry_point_;
  const Stage stage_;
  const Version& version_;
  ExtensionSet extensions_;
  bool all_outputs_are_invariant_ = false;
  LinkedNames linked_names_;
  // By global that is an array of blocks: the member that an element of it stands for.
  ArenaMap<ir::Value, std::string_view> element_members_{arena};
  ArenaMap<ir::Value, uint32_t> payload_locations_{arena};
  // By `devicePointer`.
  ArenaMap<ir::Value, std::string_view> reference_types_{arena};
};

}  // namespace woad::glsl
