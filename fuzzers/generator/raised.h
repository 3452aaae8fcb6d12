#pragma once

#include <string>

#include "woad/run.h"

namespace woad::fuzz {

// Interprets the module's one entry point after the shared raise passes, as a target would that
// forgives nothing. With `polyfill`, the target lacks every builtin that has a polyfill, and needs
// standard layouts. Returns the errors, or nothing.
std::string RunRaised(const Module& module, bool polyfill, Bindings& bindings);

}  // namespace woad::fuzz
