#pragma once

#include <string>

namespace woad::wgsl {

// Removes from the printer's text the blanks, commas and zeros that do not change its tokens'
// meaning.
void Squeeze(std::string& text);

}  // namespace woad::wgsl
