#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "base/arena.h"
#include "base/diagnostics.h"
#include "wgsl/reader/symbols.h"
#include "wgsl/reader/token.h"

namespace woad::wgsl {

// How many zero bytes must follow the text, so that the lexer can read ahead unchecked.
constexpr size_t kLexerPadding = 32;

// Also discovers template lists. The last token is kEnd. Stops at the first error.
Tokens Lex(std::string_view padded_text, Arena& arena, Symbols& symbols, Diagnostics& diagnostics);

}  // namespace woad::wgsl
