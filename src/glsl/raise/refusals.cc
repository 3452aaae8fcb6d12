#include "glsl/raise/refusals.h"

#include "glsl/spellings.h"

namespace woad::glsl {

using namespace ir;

void RefuseInexpressible(raise::Context& context, FunctionId entry_point, const Usage& usage) {
  const Module& m = context.m;
  const Function& function = m[entry_point];
  if (function.subgroup_size) {
    context.diagnostics.Error(function.source,
                              "GLSL cannot ask for a subgroup size; remove '@subgroup_size', or "
                              "write SPIR-V or HLSL");
  }
  for (const GlobalId id : m.globals()) {
    const Global& global = m[id];
    if (usage[global.value] == 0) continue;
    const SourcePoint source = m[global.value].source ? m[global.value].source : function.source;
    if (global.has_binding && global.binding.binding > INT32_MAX) {
      context.diagnostics.Error(source, "the binding of '", global.name,
                                "' is too large for GLSL; move it with the 'bindings' option");
    }
    if (context.options.glsl.desktop) continue;
    if (global.io.builtin == BuiltinValue::kClipDistances) {
      context.diagnostics.Error(source,
                                "GLSL ES 3.10 has no 'clip_distances'; use desktop GLSL "
                                "(--glsl-desktop)");
    }
    const TexelFormat format = m.PointeeOf(global.value).format;
    if (!EsHasImageFormat(format)) {
      context.diagnostics.Error(source, "GLSL ES has no storage texture format '",
                                ir::Spelling(format), "', which '", global.name,
                                "' has; use desktop GLSL (--glsl-desktop)");
    }
  }
}

}  // namespace woad::glsl
