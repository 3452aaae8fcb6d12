#pragma once

#include <vector>

#include "cli/settings.h"
#include "woad/woad.h"

namespace woad::cli {

// --validate: has someone else's validator check `output`, or for WGSL woad's own reader.
bool ValidateOutput(const Output& output, Format format, const Settings& settings,
                    std::vector<Diagnostic>& diagnostics);

}  // namespace woad::cli
