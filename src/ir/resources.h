// Questions about what a texture, sampler or pointer into a resource comes from.
#pragma once

#include "ir/walk.h"

namespace woad::ir {

// The type of one resource: that of the elements, if `id` is a binding array.
inline TypeId ResourceType(const Module& m, TypeId id) {
  return m[id].Is(TypeKind::kBindingArray) ? m[id].element : id;
}

// Whether this picks one element of a binding array.
inline bool PicksResource(const Module& m, const Inst& inst) {
  return inst.Is(Op::kAccess) && m.PointeeOf(inst.arg(0)).Is(TypeKind::kBindingArray);
}

// The global or parameter that a texture or sampler is, or is an element of.
inline Value RootOfHandle(const Module& m, Value handle) {
  return m[handle].Is(Op::kLoad) ? RootOf(m, m[handle].arg(0)) : handle;
}

// These two are the halves of a combined image-sampler that the caller has not split. Such a
// sampler is used only with its own texture, and in an array with the same element.
inline bool IsCombinedSampler(const Module& m, const Global& global) {
  return global.Has(kCombinedSampler) &&
         m[ResourceType(m, m.TypeOf(global.value).element)].Is(TypeKind::kSampler);
}
inline bool IsCombinedTexture(const Module& m, const Global& global) {
  return global.Has(kCombinedSampler) && global.split_from && !IsCombinedSampler(m, global);
}

// The immediate of a `devicePointer`.
struct DeviceAccess {
  static DeviceAccess Of(const Inst& pointer) {
    return {pointer.immediate & 0xFFFF, static_cast<uint8_t>(pointer.immediate >> 16)};
  }
  uint32_t immediate() const { return alignment | uint32_t{qualifiers} << 16; }

  // Of the address, or 0 for that of the type that is there.
  uint32_t alignment = 0;
  // Of kCoherent and kVolatile.
  uint8_t qualifiers = 0;
};

}  // namespace woad::ir
