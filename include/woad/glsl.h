// Reads GLSL through glslang. It is in woad::tools. glslang has none of woad's limits on nesting
// and time, so give it only shaders that you trust.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "woad/wesl.h"

namespace woad::tools {

struct GlslStage {
  Stage stage = Stage::kNone;
  ModuleText source;
};

struct GlslLoader {
  // Gives the file that `includer` asks for, or nothing. `is_quoted` is false for `<name>`. What
  // either function throws passes to the caller.
  std::function<std::optional<ModuleText>(const std::string& name, const std::string& includer,
                                          bool is_quoted)>
      include;
  // Gives the other stages of the pipeline. It is called only for a shader in OpenGL's style, so
  // that its loose uniforms, bindings and locations agree with theirs.
  std::function<std::vector<GlslStage>()> other_stages;
};

// `ReadOptions::definitions` are macros. "true" stands for 1, and "false" for 0.
WOAD_API ReadResult ReadGlsl(const GlslStage& shader, const GlslLoader& loader = {},
                             const ReadOptions& options = {});

}  // namespace woad::tools
