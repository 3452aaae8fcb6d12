#pragma once

#include <string_view>

namespace woad::hlsl {

// Whether DXC or FXC gives the identifier a meaning of its own.
bool IsReserved(std::string_view name);

}  // namespace woad::hlsl
