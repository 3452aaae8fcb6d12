#pragma once

#include <string_view>

namespace woad::glsl {

// Whether any version or common extension of GLSL gives `name` a meaning.
bool IsReserved(std::string_view name);

}  // namespace woad::glsl
