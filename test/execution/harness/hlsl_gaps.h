// The tests that cannot run as HLSL, because glslang is not DXC or FXC.
#pragma once

#include <string_view>

namespace woad::test {

// The reason to skip a test such as "Drawing.Points/HlslFxc", or nothing.
std::string_view HlslGap(std::string_view test);

}  // namespace woad::test
