// The part of Declarations that declares module-scope variables.
#include <utility>

#include "ir/barrier.h"
#include "raise/bindings.h"
#include "spirv/writer/declarations.h"
#include "spirv/writer/enumerants.h"

namespace woad::spirv::writer {
namespace {

using ir::AddressSpace;
using ir::Scalar;

constexpr uint32_t kMaxVariables = 65535;

bool DeclaresCoherence(const ir::Module& m) {
  bool found = false;
  for (const ir::GlobalId id : m.globals()) found |= m[id].Has(ir::kCoherent);
  return found;
}

}  // namespace

SpvId Declarations::DeclareVariable(ir::GlobalId id) {
  const ir::Global& global = m_[id];
  const ir::Type& pointer = m_.TypeOf(global.value);
  const SpvId type = TypeOfVariable(id);
  const SpvId variable = variable_ids_[id.index] = sections_.NewId();
  const SpvStorageClass storage_class = StorageClassOf(pointer.space);
  if (const SpvId initializer = InitializerOf(global)) {
    sections_.declarations.Emit(SpvOpVariable, {type, variable, storage_class, initializer});
  } else {
    sections_.declarations.Emit(SpvOpVariable, {type, variable, storage_class});
  }
  debug_.Name(variable, global.name);
  RequireNarrowStorage(pointer);
  if (global.has_binding) DecorateResource(variable, id);
  if (global.Has(ir::kVolatile) && !sections_.vulkan_memory_model) {
    sections_.Decorate(variable, SpvDecorationVolatile);
  }
  if (m_[global.value].HasFlag(ir::kRelaxedPrecision) || global.io.relaxed_precision) {
    sections_.Decorate(variable, SpvDecorationRelaxedPrecision);
  }
  if (++variable_count_ == kMaxVariables + 1) {
    context_.diagnostics.Error(m_[global.value].source, "SPIR-V allows at most ", kMaxVariables,
                               " module-scope variables");
  }
  return variable;
}

SpvId Declarations::TypeOfVariable(ir::GlobalId id) {
  const ir::Global& global = m_[id];
  const ir::Type& pointer = m_.TypeOf(global.value);
  const ir::TypeId resource = ResourceType(m_, pointer.element);
  const SpvId element = IsWrapped(pointer)                 ? BlockAround(global.name, resource)
                        : global.Has(ir::kCombinedSampler) ? SampledImage(resource)
                        : IsBufferSpace(pointer.space)     ? TypeInBuffer(resource)
                                                           : Type(resource);
  resource_pointer_ids_[id.index] = Pointer(pointer.space, element);
  if (resource == pointer.element) return ResourcePointer(id);
  const ir::Type& array = m_[pointer.element];
  if (array.count == 0 && !array.count_override)
    sections_.Require(SpvCapabilityRuntimeDescriptorArray);
  return Pointer(pointer.space, DeclareArray(pointer.element, element));
}

// 0 for none.
SpvId Declarations::InitializerOf(const ir::Global& global) {
  const ir::Type& pointer = m_.TypeOf(global.value);
  const WriteOptions& options = context_.options;
  if (pointer.space == AddressSpace::kPrivate && !m_[pointer.element].Has(ir::kHasRayQuery)) {
    return global.initializer ? Id(global.initializer) : Zero(pointer.element);
  }
  if (pointer.space != AddressSpace::kWorkgroup ||
      !options.spirv.zero_initialize_workgroup_memory ||
      !(options.zero_workgroup_memory || global.Has(ir::kZeroInitialized))) {
    return 0;
  }
  // The IR has no zero of a type that holds atomics.
  const SpvId zero = sections_.NewId();
  sections_.declarations.Emit(SpvOpConstantNull, {Type(pointer.element), zero});
  return zero;
}

void Declarations::RequireNarrowStorage(const ir::Type& pointer) {
  const auto require = [&](ir::ScalarSet scalars, SpvCapability storage, SpvCapability uniform,
                           SpvCapability immediate) {
    if ((pointer.scalars & scalars).empty()) return false;
    const AddressSpace space = pointer.space;
    if (space == AddressSpace::kStorage || space == AddressSpace::kDevice)
      sections_.Require(storage);
    if (space == AddressSpace::kUniform) sections_.Require(uniform);
    if (space == AddressSpace::kImmediate) sections_.Require(immediate);
    return true;
  };
  require({Scalar::kI8, Scalar::kU8}, SpvCapabilityStorageBuffer8BitAccess,
          SpvCapabilityUniformAndStorageBuffer8BitAccess, SpvCapabilityStoragePushConstant8);
  const bool has_16_bits =
      require({Scalar::kI16, Scalar::kU16, Scalar::kF16}, SpvCapabilityStorageBuffer16BitAccess,
              SpvCapabilityUniformAndStorageBuffer16BitAccess, SpvCapabilityStoragePushConstant16);
  if (has_16_bits && IsStageIo(pointer.space)) sections_.Require(SpvCapabilityStorageInputOutput16);
}

void Declarations::DecorateResource(SpvId variable, ir::GlobalId id) {
  const ir::Global& global = m_[id];
  sections_.Decorate(variable, SpvDecorationDescriptorSet, global.binding.group);
  sections_.Decorate(variable, SpvDecorationBinding, global.binding.binding);
  if (debug_.has_names()) raise::BindingRow(context_, id).output_name = global.name;

  const ir::Type& pointer = m_.TypeOf(global.value);
  const ir::Type& resource = m_[ResourceType(m_, pointer.element)];
  if (resource.dim == TextureDim::kSubpass) {
    sections_.Decorate(variable, SpvDecorationInputAttachmentIndex, global.attachment_index);
  }
  const bool buffer = pointer.space == AddressSpace::kStorage;
  const Access access = buffer ? pointer.access : resource.access;
  if (access == Access::kRead) sections_.Decorate(variable, SpvDecorationNonWritable);
  if (access == Access::kWrite) sections_.Decorate(variable, SpvDecorationNonReadable);
  // A barrier orders only coherent memory, and with no barrier plain writes need not be seen.
  const bool ordered = (ordered_memory_ & (buffer ? ir::kStorageMemory : ir::kTextureMemory)) != 0;
  if ((global.Has(ir::kCoherent) || (access == Access::kReadWrite && ordered)) &&
      !sections_.vulkan_memory_model) {
    sections_.Decorate(variable, SpvDecorationCoherent);
    if (!std::exchange(has_coherent_, true) && !DeclaresCoherence(m_))
      sections_.sources.EmitWithString(SpvOpSourceExtension, {}, kCoherentForBarriers);
  }
  if (global.Has(ir::kAliased)) sections_.Decorate(variable, SpvDecorationAliased);
  if (global.Has(ir::kRestrict)) sections_.Decorate(variable, SpvDecorationRestrict);
}

SpvId Declarations::HelperInvocation() {
  if (helper_invocation_ != 0) return helper_invocation_;
  const SpvId type = Pointer(AddressSpace::kInput, Type(ir::kBool));
  helper_invocation_ = sections_.NewId();
  sections_.declarations.Emit(SpvOpVariable, {type, helper_invocation_, SpvStorageClassInput});
  sections_.Decorate(helper_invocation_, SpvDecorationBuiltIn, SpvBuiltInHelperInvocation);
  return helper_invocation_;
}

}  // namespace woad::spirv::writer
