#include "raise/sampled_images.h"

#include "ir/resources.h"
#include "raise/bindings.h"
#include "raise/render_stages.h"

namespace woad::raise {
namespace {

const ir::Type& HandleOf(const ir::Module& m, const ir::Global& global) {
  return m[ResourceType(m, m.TypeOf(global.value).element)];
}

bool IsHalfOfPair(const ir::Global& global) {
  return global.Has(ir::kCombinedSampler) || global.split_from;
}

// By the SPIR-V id that a texture and its samplers share. The whole module knows of a sampler that
// this copy does not use.
ArenaMap<uint32_t, bool> FindUnplacedSamplers(const Context& context, const BindingMoves& moves) {
  const ir::Module& m = WholeModule(context);
  ArenaMap<uint32_t, bool> unplaced(context.m.arena);
  for (const ir::GlobalId id : m.globals()) {
    if (!m[id].Has(ir::kCombinedSampler) || !HandleOf(m, m[id]).Is(ir::TypeKind::kSampler))
      continue;
    unplaced.Add(m[id].spirv_id, true) &= !moves.Moves(m[id].binding);
  }
  return unplaced;
}

}  // namespace

bool KeepSamplersCombined(Context& context) {
  ir::Module& m = context.m;
  bool has_pairs = false;
  for (const ir::GlobalId id : m.globals()) has_pairs |= IsHalfOfPair(m[id]);
  if (!has_pairs) return false;

  const BindingMoves moves(context.options.pipeline);
  const ArenaMap<uint32_t, bool> unplaced = FindUnplacedSamplers(context, moves);
  bool any_combined = false;
  for (const ir::GlobalId id : m.globals()) {
    ir::Global& global = m[id];
    if (!IsHalfOfPair(global)) continue;
    const ir::Type& type = HandleOf(m, global);
    if (!global.Has(ir::kCombinedSampler)) {
      if (!moves.Moves(global.binding)) global.binding = *global.split_from;
    } else if (type.dim != TextureDim::kBuffer &&
               (type.IsMultisampled() || unplaced.Get(global.spirv_id))) {
      any_combined = true;
      global.has_binding = type.Is(ir::TypeKind::kTexture);
    } else {
      global.qualifiers &= ~ir::kCombinedSampler;
    }
  }
  return any_combined;
}

const ir::Global* VariableOfHandle(const ir::Module& m, ir::Value handle) {
  const ir::Inst& root = m[RootOfHandle(m, handle)];
  return root.Is(ir::Op::kGlobal) ? &m[root.global()] : nullptr;
}

}  // namespace woad::raise
