// Makes each access of shared memory touch only its own bytes, and orders those that must be.
//
//   store %vec3, %v              store (as_packed %vec3), %v       A float3 has 16 bytes.
//   store %vector[%i], %x        store (component %vector, %i), %x
//   load %volatile_vec2          vec2(load (volatile_component %volatile_vec2, 0), ...)
//
// Metal's compiler stores a component by reading and writing the whole vector. It also assumes that
// different buffers do not overlap, so those that SPIR-V says may are volatile too.
#pragma once

#include "ir/resources.h"
#include "raise/context.h"

namespace woad::msl {

// Whether other workgroups must see its writes while the shader runs.
inline bool IsCoherent(const ir::Module& m, const ir::Global& global) {
  const bool is_storage = m.TypeOf(global.value).space == ir::AddressSpace::kStorage;
  if (is_storage) return global.Has(ir::kCoherent);
  const ir::Type& type = m[ResourceType(m, m.TypeOf(global.value).element)];
  return type.texture == TextureKind::kStorage && global.Has(ir::kCoherent | ir::kVolatile);
}

// On a resource's value: overlapping fragments access it in the order of their primitives.
constexpr uint16_t kRasterOrdered = ir::kFirstTargetFlag << 1;

// In a shader with an interlock, flags each storage buffer and texture. That also makes them
// coherent between the fragments that it orders. With no atomic, barrier or volatile variable,
// nothing orders the accesses of two invocations, so coherence would need MSL 3.2 and change
// nothing.
void OrderResources(raise::Context& context);

class MemoryRules {
 public:
  explicit MemoryRules(raise::Context& context);

  // Each returns the instruction, or what replaces it.
  ir::Value RaiseLoad(ir::Builder& b, ir::Value load);
  ir::Value RaiseStore(ir::Builder& b, ir::Value store);
  ir::Value RaiseBarrier(ir::Builder& b, ir::Value barrier);

 private:
  bool IsVolatile(ir::Value pointer) const;
  bool IsOverLimit(const ir::Builder& b);
  ir::Value LoadVolatile(ir::Builder& b, ir::Value pointer);
  void StoreVolatile(ir::Builder& b, ir::Value pointer, ir::Value value);

  raise::Context& context_;
  ir::Module& m_;
  bool has_volatile_ = false;
  bool has_coherent_ = false;
};

}  // namespace woad::msl
