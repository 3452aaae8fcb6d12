#pragma once

#include <string>
#include <string_view>

namespace woad::wgsl {

// What WGSL has for a name from GLSL or HLSL, or nothing.
std::string WgslSpellingOf(std::string_view foreign);

}  // namespace woad::wgsl
