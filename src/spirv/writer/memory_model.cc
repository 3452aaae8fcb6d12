#include "spirv/writer/memory_model.h"

#include <numeric>

#include "ir/resources.h"

namespace woad::spirv::writer {

using ir::AddressSpace;

namespace {

// A cooperative matrix may start at any element of its array.
uint32_t AlignmentOf(const ir::Module& m, ir::Value device_pointer) {
  const ir::Type& pointee = m.PointeeOf(device_pointer);
  const uint32_t given = ir::DeviceAccess::Of(m[device_pointer]).alignment;
  const uint32_t alignment = given != 0 ? given : pointee.align;
  return pointee.Is(ir::TypeKind::kArray) ? std::gcd(alignment, pointee.stride) : alignment;
}

}  // namespace

MemoryModel::MemoryModel(const ir::Module& m, const Sections& sections, Declarations& declared)
    : m_(m), declared_(declared), is_vulkan_(sections.vulkan_memory_model) {
  if (!is_vulkan_) return;
  for (const ir::GlobalId id : m_.globals()) {
    if (m_.TypeOf(m_[id].value).space == AddressSpace::kHandle)
      texture_qualifiers_ |= m_[id].qualifiers & (ir::kCoherent | ir::kVolatile);
  }
}

// What GLSL450 calls Device, the Vulkan model calls QueueFamily.
SpvId MemoryModel::Scope(ir::Scope scope) {
  return declared_.U32(scope == ir::Scope::kNone        ? SpvScopeInvocation
                       : scope == ir::Scope::kSubgroup  ? SpvScopeSubgroup
                       : scope == ir::Scope::kWorkgroup ? SpvScopeWorkgroup
                       : is_vulkan_                     ? SpvScopeQueueFamily
                                                        : SpvScopeDevice);
}

// In a tessellation control shader, the IR's workgroup memory is the outputs. GLSL450 has no name
// for that class, and any control barrier orders it.
MemoryModel::BarrierOperands MemoryModel::OperandsOf(const ir::Barrier& barrier,
                                                     StageSet stages) const {
  const bool is_patch = stages.Has(Stage::kTessControl);
  uint32_t classes = 0;
  if ((barrier.memory & ir::kWorkgroupMemory) != 0) {
    if (!is_patch) classes |= SpvMemorySemanticsWorkgroupMemoryMask;
    if (is_vulkan_ && (is_patch || stages.Has(Stage::kMesh)))
      classes |= SpvMemorySemanticsOutputMemoryMask;
  }
  if ((barrier.memory & ir::kStorageMemory) != 0) classes |= SpvMemorySemanticsUniformMemoryMask;
  if ((barrier.memory & ir::kTextureMemory) != 0) classes |= SpvMemorySemanticsImageMemoryMask;
  if (classes == 0) return {};
  if (is_vulkan_)
    classes |= SpvMemorySemanticsMakeAvailableMask | SpvMemorySemanticsMakeVisibleMask;
  const bool lacks_scope = is_patch && !is_vulkan_ && barrier.visibility == ir::Scope::kWorkgroup;
  return {lacks_scope ? ir::Scope::kDevice : barrier.visibility,
          classes | SpvMemorySemanticsAcquireReleaseMask};
}

// WGSL's atomics are relaxed.
SpvId MemoryModel::AtomicSemantics(ir::Value pointer) {
  const bool is_volatile = is_vulkan_ && (QualifiersOf(pointer) & ir::kVolatile) != 0;
  return declared_.U32(is_volatile ? SpvMemorySemanticsVolatileMask : SpvMemorySemanticsMaskNone);
}

uint8_t MemoryModel::QualifiersOf(ir::Value pointer) const {
  const ir::Inst& root = m_[RootOf(m_, pointer)];
  if (m_[root.type].space == AddressSpace::kTexel) return texture_qualifiers_;
  if (root.Is(ir::Op::kDevicePointer)) return ir::DeviceAccess::Of(root).qualifiers;
  return root.Is(ir::Op::kGlobal) ? m_[root.global()].qualifiers : 0;
}

AccessOperands MemoryModel::Operands(uint32_t mask, uint32_t alignment, bool is_shared,
                                     uint8_t qualifiers, Masks masks) {
  const bool is_coherent = is_shared && (qualifiers & (ir::kCoherent | ir::kVolatile)) != 0;
  if (alignment != 0) mask |= SpvMemoryAccessAlignedMask;
  if (is_shared) mask |= masks.non_private;
  if (is_coherent) mask |= masks.coherent;
  if ((qualifiers & ir::kVolatile) != 0) mask |= masks.is_volatile;
  AccessOperands operands;
  if (mask != 0) operands.Add(mask);
  if (alignment != 0) operands.Add(alignment);
  if (is_coherent) operands.Add(Scope(ir::Scope::kDevice));
  return operands;
}

AccessOperands MemoryModel::PointerOperands(const ir::Inst& access) {
  const uint32_t hint = access.HasFlag(ir::kNontemporal) ? SpvMemoryAccessNontemporalMask : 0;
  const ir::Type& pointer = m_.TypeOf(access.arg(0));
  const bool is_device = pointer.space == AddressSpace::kDevice;
  const uint32_t alignment = is_device ? AlignmentOf(m_, access.arg(0)) : 0;
  if (!is_vulkan_ || pointer.space == AddressSpace::kHandle)
    return Operands(hint, alignment, false, 0, {});
  const uint8_t qualifiers = QualifiersOf(access.arg(0));
  const bool is_shared = pointer.space == AddressSpace::kWorkgroup ||
                         ((pointer.space == AddressSpace::kStorage || is_device) &&
                          (pointer.access != Access::kRead || qualifiers != 0));
  return Operands(hint, alignment, is_shared, qualifiers,
                  {SpvMemoryAccessNonPrivatePointerMask,
                   access.type == ir::kVoid ? SpvMemoryAccessMakePointerAvailableMask
                                            : SpvMemoryAccessMakePointerVisibleMask,
                   SpvMemoryAccessVolatileMask});
}

AccessOperands MemoryModel::TexelOperands(const ir::Type& texture, bool writes) {
  return Operands(
      0, 0, is_vulkan_ && (texture.access != Access::kRead || texture_qualifiers_ != 0),
      texture_qualifiers_,
      {SpvImageOperandsNonPrivateTexelMask,
       writes ? SpvImageOperandsMakeTexelAvailableMask : SpvImageOperandsMakeTexelVisibleMask,
       SpvImageOperandsVolatileTexelMask});
}

}  // namespace woad::spirv::writer
