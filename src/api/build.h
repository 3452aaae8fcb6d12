// What depends on how the library was configured.
#pragma once

#include <string_view>

#include "ir/module.h"
#include "woad/diagnostic.h"

namespace woad::api {

#ifdef NDEBUG
constexpr bool kValidatesIr = false;
#else
constexpr bool kValidatesIr = true;
#endif

// Invalid IR is a bug in woad, so this aborts as an assertion does, and only in such a build.
void AssertValid(const ir::Module& m, std::string_view after);

// The error for a reader or writer that the CMake option `option` left out.
Diagnostic LeftOut(std::string_view what, std::string_view option);

}  // namespace woad::api
