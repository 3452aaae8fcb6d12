#pragma once

#include <string>

#include "raise/shared_passes.h"
#include "woad/run.h"

namespace woad::fuzz {

// A target that lacks every builtin that has a polyfill, and needs standard layouts.
raise::TargetNeeds NeedsOfPoorestTarget();

// Interprets the module's one entry point after the shared raise passes, as a target would that
// forgives nothing. With `polyfill`, it is the poorest target. Returns the errors, or nothing.
std::string RunRaised(const Module& module, bool polyfill, Bindings& bindings);

}  // namespace woad::fuzz
