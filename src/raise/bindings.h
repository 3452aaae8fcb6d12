// Gives each resource its binding in the output, and a row in `output.bindings`.
//
//   @group(0) @binding(1) var<uniform> u     With the move (0, 1) -> (2, 0):
//   var<immediate> data                        @group(2) @binding(0) var<uniform> u
//                                              @group(0) @binding(0) var<uniform> data
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ir/resources.h"
#include "raise/context.h"

namespace woad::raise {

// For sorting and hashing.
constexpr uint64_t KeyOf(BindingPoint point) { return uint64_t{point.group} << 32 | point.binding; }

// As WGSL's attributes.
std::string Spell(BindingPoint point);

inline bool IsWritableResource(const ir::Module& m, ir::Value resource) {
  const ir::Type& pointer = m.TypeOf(resource);
  const Access access = pointer.space == ir::AddressSpace::kHandle
                            ? m[ir::ResourceType(m, pointer.element)].access
                            : pointer.access;
  return access == Access::kWrite || access == Access::kReadWrite;
}

// `PipelineOptions::bindings`, for look-up.
class BindingMoves {
 public:
  explicit BindingMoves(const PipelineOptions& pipeline);

  // Where the resource at `source` ends up.
  BindingPoint Apply(BindingPoint source) const;
  // Likewise, but the sampler of a combined image-sampler goes with its texture unless it is moved.
  BindingPoint ApplyPaired(const ir::Global& resource) const;
  bool Moves(BindingPoint source) const { return Find(source) != nullptr; }
  void RefuseContradictions(Diagnostics& diagnostics) const;

 private:
  const BindingMove* Find(BindingPoint source) const;

  std::vector<BindingMove> sorted_;
};

// Applies `PipelineOptions::bindings` to the resources that have no row yet, then refuses
// collisions.
void AssignBindings(Context& context);

// Refuses two resources of one class whose bindings differ in the source and collide in the output.
void RefuseCollisions(Context& context);

// Makes immediate data a uniform buffer, at `PipelineOptions::immediate_buffer` or a free binding.
void MoveImmediateDataToUniform(Context& context);

// Adds a resource that the source does not have, with its row. With no `output` it gets a free
// binding. This works before and after AssignBindings.
ir::GlobalId AddResource(Context& context, std::string_view name, ir::TypeId pointer_type,
                         BindingRole role, BindingPoint source, std::optional<BindingPoint> output);

// The row of a global that has a binding, until more rows are added. A writer that reorders or
// removes rows does so last.
OutputBinding& BindingRow(Context& context, ir::GlobalId resource);

// The binding by which the options refer to this resource, before and after AssignBindings.
BindingPoint SourceBinding(const Context& context, ir::GlobalId resource);

// Whether an option's list names this global, which only a resource of the source can be.
bool IsListed(const Context& context, ir::GlobalId id, std::span<const BindingPoint> list);

}  // namespace woad::raise
