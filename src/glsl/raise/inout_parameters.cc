#include "glsl/raise/inout_parameters.h"

#include <algorithm>

#include "glsl/raise/flags.h"
#include "ir/walk.h"

namespace woad::glsl {

using namespace ir;

void FlagInOutParameters(Module& m, const Usage& usage) {
  const auto is_pointer = [&](Value param) { return m.TypeOf(param).Is(TypeKind::kPointer); };
  const auto written = [&](Value pointer) {
    Inst& root = m[RootOf(m, pointer)];
    if (root.Is(Op::kParam)) root.flags |= kInOut;
  };
  for (const FunctionId id : usage.functions) {
    if (std::none_of(m[id].params.begin(), m[id].params.end(), is_pointer)) continue;
    Walk(m, m[id].body, [&](Value value) {
      const Inst& inst = m[value];
      if (inst.Is(Op::kStore)) written(inst.arg(0));
      if (!inst.Is(Op::kCall)) return;
      for (uint32_t i = 0; i < inst.arg_count; ++i) {
        if (m[m[inst.callee()].params[i]].HasFlag(kInOut)) written(inst.arg(i));
      }
    });
  }
}

}  // namespace woad::glsl
