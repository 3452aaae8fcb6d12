// Stands in for the rest of this folder in a build without it.
#include "woad/glsl.h"

namespace woad::tools {

ReadResult ReadGlsl(const GlslStage&, const GlslLoader&, const ReadOptions&) {
  return {.diagnostics = {{.message = "this build of woad cannot read GLSL; configure it with "
                                      "-DWOAD_TOOLS=ON and -DWOAD_GLSL_READER=ON"}}};
}

}  // namespace woad::tools
