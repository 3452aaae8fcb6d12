#include "raise/bgra_storage.h"

#include "ir/walk.h"
#include "raise/resource_types.h"

namespace woad::raise {

void SwizzleBgraStorage(Context& context) {
  ir::Module& m = context.m;
  const auto is_bgra = [](const ir::Type& type) { return type.format == TexelFormat::kBgra8Unorm; };
  if (!HasVariableOf(m, is_bgra)) return;
  ir::Rewrite(m, [&](ir::Builder& b, ir::Value value) {
    const ir::Inst inst = m[value];
    const bool loads = inst.Is(ir::Op::kTextureLoad);
    if ((!loads && !inst.Is(ir::Op::kTextureStore)) || !is_bgra(m.TypeOf(inst.arg(0))))
      return value;
    if (loads) return b.Swizzle(b.Clone(value), {2, 1, 0, 3});
    inst.args().back() = b.Swizzle(inst.args().back(), {2, 1, 0, 3});
    return value;
  });
  ReplaceTextureTypes(m, [&](const ir::Type& type) {
    return is_bgra(type) ? m.types.StorageTexture(type.dim, TexelFormat::kRgba8Unorm, type.access)
                         : ir::TypeId{};
  });
}

}  // namespace woad::raise
