#include "raise/unchecked_resources.h"

#include "ir/resources.h"
#include "raise/bindings.h"

namespace woad::raise {

using namespace ir;

void MarkUncheckedResources(Context& context) {
  Module& m = context.m;
  const std::span<bool> unchecked = m.arena.Array<bool>(m.globals().bound);
  for (const GlobalId id : m.globals()) {
    unchecked[id.index] = IsListed(context, id, context.options.pipeline.unchecked_resources);
  }
  constexpr ir::OpSet kTexelOps = {Op::kTextureLoad, Op::kTextureStore, Op::kTextureDimensions,
                                   Op::kTexelPointer};
  Rewrite(m, [&](Builder& /*b*/, Value value) {
    Value root;
    const Inst& inst = m[value];
    if (inst.Is(Op::kAccess) && !PicksResource(m, inst)) root = RootOf(m, value);
    if (inst.Is(Op::kCooperativeLoad) || inst.Is(Op::kCooperativeStore))
      root = RootOf(m, inst.arg(0));
    if (kTexelOps.Has(inst.op)) root = RootOfHandle(m, inst.arg(0));
    if (m[root].Is(Op::kGlobal) && unchecked[m[root].global().index]) m[value].flags |= kUnguarded;
    return value;
  });
}

}  // namespace woad::raise
