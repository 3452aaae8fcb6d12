// Each takes any bytes, and aborts if woad breaks a promise on them.
#pragma once

#include <string_view>

namespace woad::fuzz {

void Wgsl(std::string_view bytes);
void Spirv(std::string_view bytes);
void Ir(std::string_view bytes);
void Options(std::string_view bytes);
// The bytes are the program generator's choices.
void Generated(std::string_view bytes);

}  // namespace woad::fuzz
