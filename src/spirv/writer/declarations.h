// Declares types, constants and module-scope variables, each when it is first asked for.
#pragma once

#include <optional>
#include <span>

#include "ir/module.h"
#include "ir/resources.h"
#include "ir/usage.h"
#include "spirv/writer/debug_info.h"
#include "spirv/writer/layouts.h"
#include "spirv/writer/sections.h"

namespace woad::spirv::writer {

class Declarations {
 public:
  Declarations(raise::Context& context, const ir::Usage& usage, Sections& sections,
               DebugInfo& debug);

  SpvId Type(ir::TypeId type) {
    const SpvId id = type_ids_[type.index];
    return id != 0 ? id : DeclareType(type);
  }
  // As a buffer holds it. If that is another type, OpCopyLogical converts.
  SpvId TypeInBuffer(ir::TypeId type);
  // What an atomic<vec2u> holds.
  SpvId U64();
  void EmitScalarConstant(SpvId id, ir::TypeId type, ir::Number number, bool specializable);
  SpvId FunctionType(const ir::Function& function);
  SpvId SampledImage(ir::TypeId texture) {
    return sections_.UniqueType(SpvOpTypeSampledImage, {Type(texture)});
  }
  SpvId Pointer(ir::AddressSpace space, SpvId pointee);
  // To a block in device memory whose one member is `contents`.
  SpvId DeviceBlockPointer(ir::TypeId contents, uint8_t qualifiers);

  // A constant, or a value that has been given an id.
  SpvId Id(ir::Value value) {
    const SpvId id = value_ids_[value.index];
    return id != 0 ? id : DeclareConstant(value);
  }
  // 0 if it has none yet.
  SpvId KnownId(ir::Value value) const { return value_ids_[value.index]; }
  SpvId SetId(ir::Value value, SpvId id) { return value_ids_[value.index] = id; }
  SpvId U32(uint32_t number) { return Constant(m_.U32(number)); }
  SpvId Zero(ir::TypeId type) { return Constant(m_.Zero(type)); }

  SpvId Variable(ir::GlobalId global) {
    const SpvId id = variable_ids_[global.index];
    return id != 0 ? id : DeclareVariable(global);
  }
  bool IsDeclared(ir::GlobalId global) const { return variable_ids_[global.index] != 0; }
  // Whether the contents of a variable, or of each resource of a binding array, are member 0 of a
  // block that the IR does not have.
  bool IsWrapped(const ir::Type& pointer) const {
    return IsBufferSpace(pointer.space) && !layouts_.IsBlock(ResourceType(m_, pointer.element));
  }
  // The type of a pointer to a declared variable's block, image or sampled image.
  SpvId ResourcePointer(ir::GlobalId global) const { return resource_pointer_ids_[global.index]; }
  // What a buffer, input or output needs in order to hold 8- and 16-bit numbers.
  void RequireNarrowStorage(const ir::Type& pointer);

  // The builtin input HelperInvocation, which the IR has no global for.
  SpvId HelperInvocation();
  // 0 if nothing has asked for it.
  SpvId helper_invocation() const { return helper_invocation_; }

 private:
  SpvId Constant(ir::Value perhaps_new);
  SpvId DeclareConstant(ir::Value value);
  SpvId DeclareType(ir::TypeId id);
  SpvId DeclareScalar(ir::Scalar scalar);
  SpvId DeclareAggregate(ir::TypeId id, bool laid_out);
  SpvId DeclareArray(ir::TypeId id, SpvId element);
  SpvId DeclareStruct(std::string_view name, std::span<const ir::Member> members, bool laid_out);
  SpvId BlockAround(std::string_view name, ir::TypeId contents);
  SpvId DeclareImage(const ir::Type& type);
  SpvId DeclareCooperativeMatrix(ir::TypeId id);

  // In variables.cc.
  SpvId DeclareVariable(ir::GlobalId id);
  SpvId TypeOfVariable(ir::GlobalId id);
  SpvId InitializerOf(const ir::Global& global);
  void DecorateResource(SpvId variable, ir::GlobalId id);

  raise::Context& context_;
  ir::Module& m_;
  const ir::Usage& usage_;
  Sections& sections_;
  DebugInfo& debug_;
  Layouts layouts_;
  uint8_t ordered_memory_;
  bool has_coherent_ = false;
  std::span<SpvId> type_ids_;
  std::span<SpvId> variable_ids_;
  std::span<SpvId> resource_pointer_ids_;
  std::span<SpvId> value_ids_;
  ArenaMap<ir::TypeId, SpvId> buffer_types_{m_.arena};
  // By type and qualifiers.
  ArenaMap<std::array<uint32_t, 2>, SpvId> device_blocks_{m_.arena};
  std::optional<ir::ScalarSet> narrow_arithmetic_;
  SpvId helper_invocation_ = 0;
  uint32_t variable_count_ = 0;
};

}  // namespace woad::spirv::writer
