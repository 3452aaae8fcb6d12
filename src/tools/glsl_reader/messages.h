#pragma once

#include <string_view>
#include <vector>

#include "woad/diagnostic.h"

namespace woad::tools {

// Turns glslang's log into diagnostics, each with its file and line.
void AddMessages(std::string_view log, std::vector<Diagnostic>& diagnostics);

}  // namespace woad::tools
