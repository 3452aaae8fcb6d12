#include "api/view_sizes.h"

#include <algorithm>

#include "ir/operand_rules.h"
#include "ir/usage.h"
#include "ir/walk.h"

namespace woad::api {

using ir::Op;

ViewSizeFinder::ViewSizeFinder(const ir::Module& m) {
  if (!m.MayHold(Op::kBufferView) && !m.MayHold(Op::kBufferArrayView)) return;
  sizes_.resize(m.functions().bound);
  Arena arena;
  for (const ir::FunctionId id : ir::CalleesFirst(m, arena)) {
    const auto require = [&](ir::Value pointer, uint32_t bytes) {
      uint32_t& size = sizes_[id.index][RootOf(m, pointer).index];
      size = std::max(size, bytes);
    };
    Walk(m, m[id].body, [&](ir::Value value) {
      const ir::Inst& inst = m[value];
      if (inst.Is(Op::kBufferView) || inst.Is(Op::kBufferArrayView)) {
        require(value, static_cast<uint32_t>(SmallestSize(m.types, m[inst.type].element)));
      } else if (inst.Is(Op::kCall)) {
        const ViewSizes& of_callee = sizes_[inst.callee().index];
        for (uint32_t i = 0; i < inst.arg_count; ++i) {
          const auto found = of_callee.find(m[inst.callee()].params[i].index);
          if (found != of_callee.end()) require(inst.arg(i), found->second);
        }
      }
    });
  }
}

ViewSizes ViewSizeFinder::Find(std::span<const ir::FunctionId> functions) const {
  ViewSizes all;
  if (sizes_.empty()) return all;
  for (const ir::FunctionId id : functions) {
    for (const auto& [root, bytes] : sizes_[id.index]) all[root] = std::max(all[root], bytes);
  }
  return all;
}

}  // namespace woad::api
