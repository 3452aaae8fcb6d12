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

// Lexes from `begin` on, and discovers template lists. The last token is kEnd. Stops at the first
// error. The `earlier_tokens` of other modules count toward the limit.
Tokens Lex(std::string_view padded_text, uint32_t begin, size_t earlier_tokens, Arena& arena,
           Symbols& symbols, Diagnostics& diagnostics);

}  // namespace woad::wgsl
