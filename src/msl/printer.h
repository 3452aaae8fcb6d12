// Writes a raised module as MSL. Its parts are in print_module.cc, print_entry_point.cc,
// print_resources.cc, print_expressions.cc and print_textures.cc.
#pragma once

#include <span>
#include <string_view>

#include "ir/texture_call.h"
#include "msl/helpers.h"
#include "msl/layout.h"
#include "msl/slots.h"
#include "raise/context.h"
#include "text/c_like_printer.h"

namespace woad::msl {

class Printer final : text::CLikePrinter {
 public:
  // `global_uses` is from FindGlobalUses.
  Printer(raise::Context& context, const ir::Usage& uses, std::span<const Slot> slots,
          std::span<const std::span<const ir::GlobalId>> global_uses);

  // Fills in the output's text, names, least version and compiler flags.
  void Print();

 private:
  using Precedence = text::Precedence;

  // A struct, and the entry point's variable of it. Both are empty if there is none.
  struct Interface {
    std::string_view type;
    std::string_view name;
  };

  // Types, variables and functions.
  void Require(MslVersion version, std::string_view construct, SourcePoint source = {});
  void ReportToHost();
  void BasicType(ir::TypeId type) override;
  void Members(ir::TypeId type) override;
  void SpaceOf(ir::Value pointer);
  // The type of what `pointer` points to, with its address space. A runtime-sized array gives its
  // element.
  void PointeeType(ir::Value pointer);
  // The type by which a function takes a variable: a reference, a pointer or a handle.
  void ReferenceType(ir::Value pointer);
  void Reference(ir::Value pointer);
  void Parameter(ir::Value param) override;
  void ModuleConstants();
  void Function(ir::FunctionId id);
  void LineFile(std::string_view file) override { QuotedFile(file); }

  // The entry point.
  void EntryPoint(ir::FunctionId id);
  void InterfaceStruct(ir::FunctionId id, ir::AddressSpace space, Interface& interface);
  void InterfaceVariable(const ir::Global& global, std::string_view name);
  void LocationAttributes(const ir::Global& global);
  void RefuseInterface(const ir::Global& global);
  void PassDistances(ir::FunctionId id, ir::AddressSpace space);
  void NextParameter();
  void BuiltinParameters(ir::FunctionId id);
  void ShaderVariable(const ir::Global& global);

  // Resources.
  // Of one resource: a texture, a sampler, or a pointer to a buffer.
  void HandleType(ir::Value resource);
  void BindingArrayType(ir::Value array);
  void PickResource(const ir::Inst& access, Precedence parent);
  void SlotAttributes(std::string_view table, uint32_t index, ir::Value resource);
  bool IsSpread(ir::Value resource) const;
  void ArgumentBuffers();
  void ResourceParameters();
  void ResourceVariables();

  // Expressions.
  void Constant(ir::Value value, Precedence parent) override;
  void ScalarConstant(ir::Scalar scalar, ir::Number number, Precedence parent);
  void Zero(ir::TypeId type) override;
  void Construct(ir::TypeId type, std::span<const ir::Value> parts);
  void Operation(ir::Value value, const ir::Inst& inst, Precedence parent) override;
  bool HasCompoundAssignment(const ir::Inst& operation) override;
  void Call(const ir::Inst& inst);
  void Spelled(std::string_view spelling, const ir::Inst& inst);
  void IntrinsicOperation(const ir::Inst& inst, Precedence parent);
  void BarrierCall(const ir::Inst& inst);
  void SizedOperator(const ir::Inst& inst, Precedence parent);
  void DevicePointer(ir::Value value, Precedence parent);

  // Textures.
  void TextureType(const ir::Type& type, bool is_coherent);
  void TextureOperation(const ir::Inst& inst);
  void TextureSize(const ir::Inst& inst, const ir::TextureCall& call);
  void TexelCoordinates(const ir::TextureCall& call);
  void TexelAtomic(std::string_view spelling, const ir::Inst& inst);
  void TextureSampling(ir::Op op, const ir::TextureCall& call);
  void Converted(ir::Value value, ir::Scalar to);

  raise::Context& context_;
  const ir::Function& entry_point_;
  const Layout layout_;
  const std::span<const Slot> slots_;
  const std::span<const std::span<const ir::GlobalId>> global_uses_;
  // By buffer index.
  ArenaMap<uint32_t, Interface> argument_buffers_;
  Interface inputs_;
  Interface outputs_;
  Helpers helpers_;
  std::string_view parameter_separator_ = "\n    ";
  MslVersion least_version_ = MslVersion::k2_3;
  bool needs_non_finite_ = false;
  bool needs_invariance_ = false;
};

}  // namespace woad::msl
