// Bindings for resources that cannot stay where the source has them.
#pragma once

#include "raise/context.h"

namespace woad::raise {

// Takes a resource that others have replaced, and that nothing uses, out of the interface.
inline void RetireResource(ir::Module& m, ir::GlobalId id) {
  m[id].has_binding = false;
  m[id].split_from.reset();
  m[id].qualifiers = 0;
  m[m[id].value].type = m.types.Pointer(ir::AddressSpace::kPrivate, ir::kU32);
}

class NewBindings {
 public:
  // WebGPU's limit maxBindingsPerBindGroup.
  static constexpr uint32_t kPerGroup = 1000;

  explicit NewBindings(Context& context);

  // For the resource of this index among those at `shared`, of which the first stays there. Stages
  // are translated one by one, so it depends on nothing else unless that binding is taken.
  BindingPoint For(BindingPoint shared, uint32_t index);

 private:
  BindingPoint Take(uint32_t group, uint32_t from);

  Context& context_;
  ArenaSet<BindingPoint> taken_;
  // By group, binding and index.
  ArenaMap<std::array<uint32_t, 3>, BindingPoint> given_;
};

}  // namespace woad::raise
