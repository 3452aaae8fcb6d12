// The passes that fit a shader to the world outside it: its inputs and outputs, its buffers and
// their bindings. After both halves a writer may assume the following.
//
// Entry points
//   - They have no parameters and no result. Each input and output is a global of its own in the
//     kInput or kOutput space, with `Global::io`. Its type is as docs/ir.md says, but for the
//     needs below. Names are hints, and may repeat.
//   - `InterfaceOf` lists an entry point's: inputs, then outputs; in each, by location and blend
//     source, then position, then the other builtins. Unused inputs are there too. No two entry
//     points share one.
//   - Those that the reader made globals are accessed in place, from any function: see
//     raise/in_place_io.h. Only the entry point touches the others. It loads those inputs whole,
//     and stores those outputs whole, once, at the top level of a body that has no `return`.
//   - Only what passes between stages has interpolation and sampling, and there integers are flat,
//     unless they are per patch or a fragment's per vertex. No input or fragment output is
//     invariant.
//   - There is no global_invocation_index or workgroup_index.
// Memory
//   - Workgroup memory is zeroed, unless the options or the target say not to.
//   - No store to storage memory has a type with padding.
//   - No parameter is a pointer into one of `direct_access_spaces` or into a buffer or immediate
//     data.
//   - Resources have their output bindings in `Global::binding`, and a row in `output.bindings`:
//     see raise/bindings.h. Internal values can still be added: see raise/internal_values.h.
//   - A buffer's type may be any host-shareable one: a writer wraps it in a block as it needs.
#pragma once

#include <span>

#include "raise/context.h"

namespace woad::raise {

using ir::OpSet;
using ir::SpaceSet;

struct InterfaceNeeds {
  // f16 inputs and outputs are declared as f32.
  bool widen_f16_io = false;
  // The builtins that GLSL declares as int are i32.
  bool signed_builtins = false;
  // sample_mask, in and out, is an array of one element (SPIR-V and GLSL).
  bool sample_mask_is_array = false;
  // A vertex's position: its y is flipped; its depth is mapped from 0..1 to -1..1 (GLSL).
  bool flips_y = false;
  bool remaps_depth = false;
  // The target gives a fragment's position.w as w rather than 1 / w (HLSL).
  bool invert_fragment_w = false;
  // Point size is never written, whatever the options and the source say (HLSL).
  bool lacks_point_size = false;
  // It becomes an internal value (HLSL).
  bool lacks_num_workgroups = false;
  // subgroup_id and num_subgroups are counted, with subgroupElect, subgroupBroadcastFirst and an
  // atomic in workgroup memory (HLSL). subgroup_size and subgroup_invocation_id stay inputs.
  bool lacks_subgroup_id = false;

  // These become internal values (GLSL ES).
  bool lacks_texture_num_levels = false;
  bool lacks_texture_num_samples = false;
  // Immediate data becomes a uniform buffer, even if the options give it no binding.
  bool lacks_immediate_data = false;
  // Every runtime-sized array has its length from an internal value (MSL).
  bool lacks_array_length = false;
  // Storage buffers whose length the target cannot know (HLSL).
  std::span<const BindingPoint> unsized_buffers = {};
  // The target zeroes workgroup memory by itself.
  bool zeroes_workgroup_memory = false;
  // Writable buffers at one binding become one, since the target cannot say that two alias (GLSL).
  bool merges_aliased_buffers = false;

  // The spaces that need direct variable access: see raise/direct_variable_access.h.
  // kHandle stands for texture and sampler parameters. With kFunction, a pointer argument is a
  // whole `var` or a parameter, as SPIR-V demands. Buffers are always included.
  SpaceSet direct_access_spaces = {ir::AddressSpace::kWorkgroup};

  // Uniform buffers obey std140, and storage buffers and immediate data std430 (SPIR-V and GLSL):
  //   - each member's offset is a multiple of its alignment under that rule, and is not before
  //     the end of the previous member, rounded up to that one's alignment if it is no vector;
  //   - an array's stride is its element's `size`, rounded up to the array's alignment;
  //   - matrices have the rule's column stride.
  // Gaps can remain between members and up to a struct's `size`. GLSL fills them with members.
  // These passes may add a `bitcast` from u32 or its vectors to i32 or f32, and to vec2<f16>.
  bool standard_layouts = false;
};

// These run before the guards, so the code that they add is guarded too: entry point I/O, zeroed
// workgroup memory, preserved padding and direct variable access. Afterwards no parameter is an
// external texture or points to an untyped buffer.
bool RunEarlyInterfacePasses(Context& context, const InterfaceNeeds& needs);

// These run after the guards: lengths and counts from internal values, layouts, bindings.
bool RunLateInterfacePasses(Context& context, const InterfaceNeeds& needs);

// The inputs and outputs of an entry point, after the early passes.
inline std::span<const ir::GlobalId> InterfaceOf(const ir::Module& m, ir::FunctionId entry_point) {
  return m[entry_point].static_uses.globals;
}

}  // namespace woad::raise
