// Questions about what a texture, sampler or pointer into a resource comes from.
#pragma once

#include "ir/walk.h"

namespace woad::ir {

// The type of one resource: that of the elements, if `id` is a binding array.
inline TypeId ResourceType(const Module& m, TypeId id) {
  return m[id].Is(TypeKind::kBindingArray) ? m[id].element : id;
}

// A binding array of `element` that is as long as `array`.
inline TypeId WithElement(Module& m, TypeId array, TypeId element) {
  return m.types.BindingArray(element, m[array].count, m[array].count_override);
}

// Whether this picks one element of a binding array.
inline bool PicksResource(const Module& m, const Inst& inst) {
  return inst.Is(Op::kAccess) && m.PointeeOf(inst.arg(0)).Is(TypeKind::kBindingArray);
}

// The global or parameter that a texture or sampler is, or is an element of.
inline Value RootOfHandle(const Module& m, Value handle) {
  return m[handle].Is(Op::kLoad) ? RootOf(m, m[handle].arg(0)) : handle;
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
