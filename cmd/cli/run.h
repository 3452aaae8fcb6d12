#pragma once

#include "cli/settings.h"

namespace woad::cli {

// `woad run`. False if the shader is refused or the run finds a mistake. Throws WrongUsage and
// FileError.
bool RunShader(const Settings& settings);

}  // namespace woad::cli
