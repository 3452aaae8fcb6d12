#pragma once

#include <string_view>

#include "ir/module.h"
#include "wgsl/reader/syntax.h"
#include "woad/wesl.h"

namespace woad::wgsl {

// Parses a WESL shader and the modules that it uses, and sets `m.source`. It leaves in `syntax`
// what one WGSL file would give: the declarations that the shader has or reaches, each with its own
// name.
bool LinkModules(std::string_view name, std::string_view text, const ModuleLoader& loader,
                 const ReadOptions& options, Syntax& syntax, ir::Module& m,
                 Diagnostics& diagnostics);

}  // namespace woad::wgsl
