// Which names WGSL output may use.
#pragma once

#include <string>
#include <string_view>

#include "ir/module.h"
#include "text/names.h"

namespace woad::wgsl {

// These reserve keywords, and the predeclared types and enumerants. The names of builtin functions
// are left to the printer, which needs to protect only those that it calls.
text::NameRules NameRulesFor(const ir::Module& m);

// For a part of the interface that was named `given` out of caution: gives it back the name
// `wanted`, if that is legal and `text` has no other use for it.
bool RestoreName(const ir::Module& m, std::string& text, std::string_view given,
                 std::string_view wanted);

// Letters, digits, `_`, and all that is not ASCII.
constexpr bool IsWordByte(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
         static_cast<unsigned char>(c) >= 0x80;
}

}  // namespace woad::wgsl
