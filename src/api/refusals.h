// The one place that refuses what a target has no capability for.
#pragma once

#include <string_view>

#include "base/diagnostics.h"
#include "raise/target_support.h"

namespace woad::api {

// Reports each construct of a specialized copy that needs more than `support` has, with the way
// out. Returns whether there is none. It may remove the copy's dead code.
bool CheckCapabilities(ir::Module& copy, std::string_view language,
                       const raise::TargetSupport& support, const WriteOptions& options,
                       Diagnostics& diagnostics);

// Refuses a module that needs any of `ReadOptions::withheld_capabilities`.
bool CheckWithheld(const ir::Module& m, const ReadOptions& options,
                   std::vector<Diagnostic>& errors);

}  // namespace woad::api
