#include "wgsl/reader/syntax.h"

#include "wgsl/reader/lexer.h"
#include "wgsl/reader/parser.h"

namespace woad::wgsl {

bool Syntax::Parse(std::string_view padded_text, uint32_t begin, const Limits& limits,
                   WeslSyntax* wesl, Diagnostics& diagnostics) {
  // The tokens are freed after parsing, unless they are too few to be worth an allocation.
  constexpr size_t kShortText = 1024;
  Arena own_arena;
  Arena& token_arena = padded_text.size() - begin < kShortText ? arena : own_arena;
  const Tokens tokens = Lex(padded_text, begin, token_count, token_arena, symbols, diagnostics);
  if (diagnostics.has_errors()) return false;
  token_count += tokens.list.size() - 1;
  Parser(padded_text, tokens, arena, symbols, limits, diagnostics, ast, wesl).ParseModule();
  return !diagnostics.has_errors();
}

}  // namespace woad::wgsl
