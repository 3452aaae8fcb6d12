// GLSL files: their stages, their includes, and the other stages of their pipeline.
#pragma once

#include <string>
#include <vector>

#include "cli/input.h"

namespace woad::cli {

// From a name such as `sky.frag` or `sky.frag.glsl`. Otherwise kNone.
Stage StageOfGlslFile(const std::string& path);

ReadResult ReadGlslInput(Input& input, const Settings& settings);

// After glslang, a location is only a file and a line. This finds that line's text.
void QuoteGlslLines(const Input& input, const Settings& settings,
                    std::vector<Diagnostic>& diagnostics);

}  // namespace woad::cli
