#include "wgsl/reader/parser.h"

#include <algorithm>
#include <utility>

namespace woad::wgsl {

using enum TokenKind;

Parser::Parser(std::string_view text, Tokens tokens, Arena& arena, Symbols& symbols,
               const Limits& limits, Diagnostics& diagnostics, Ast& ast, WeslSyntax* wesl)
    : text_(text),
      token_(tokens.list.data()),
      arena_(arena),
      symbols_(symbols),
      limits_(limits),
      diagnostics_(diagnostics),
      ast_(ast),
      wesl_(wesl),
      separators_left_(tokens.separator_count),
      nodes_(ast.nodes.data()),
      uses_(arena.Uninitialized<Name>(
          std::min(symbols.size() + tokens.separator_count, tokens.list.size()))) {
  const size_t most_nodes = ast.nodes.size() + tokens.list.size() + 2 * tokens.three_node_count;
  if (most_nodes > ast.node_capacity) {
    ast.node_capacity = std::max(most_nodes, 2 * ast.node_capacity);
    nodes_ = arena.Uninitialized<Node>(ast.node_capacity);
    std::ranges::copy(ast.nodes, nodes_);
  }
  node_ = nodes_ + ast.nodes.size();
  variables_.reserve(16);
  attributes_.reserve(4);
  shadows_.reserve(32);
  ast.numbers.reserve(tokens.list.size() / 12);
  ast.locals.reserve(tokens.list.size() / 16);
  ast.declarations.reserve(32);
}

void Parser::ParseModule() {
  bool declared = false;
  bool past_imports = false;
  Branches branches = Branches::kNone;
  while (Peek() != kEnd && !diagnostics_.full()) {
    Token* start = token_;
    Removal removal;
    BeginConditional(branches, removal);
    if (!failed()) start = token_;
    const bool is_import = IsAt(WeslKeyword::kImport);
    if (!is_import && !std::exchange(past_imports, true) && separators_left_ != 0 &&
        wesl_ != nullptr)
      JoinPaths();
    if (is_import) {
      if (wesl_ == nullptr) Fail(start->range, "'import' is WESL, not WGSL; name the file .wesl");
      if (past_imports) Fail(start->range, "imports must come first");
      if (!failed()) ParseImport();
    } else if (!ParseDirective()) {
      declared = true;
      if (!Accept(kSemicolon)) ParseDeclaration();
    } else if (declared) {
      Fail(start->range, "directives must come before all declarations");
    }
    EndConditional(removal);
    if (failed()) SkipDeclaration(start);
  }
  ast_.nodes = {nodes_, node_};
}

void Parser::Expected(const char* what) {
  const Token& found = *token_;
  const std::string_view wanted = what;
  // As in `f(a < b, c > d)`.
  const bool after_template =
      wanted.starts_with("',' or ')' after the argument") && token_[-1].kind() == kCloseTemplate;
  if (found.kind() == kColonColon && wesl_ == nullptr) {
    Fail(found.range, "'::' is WESL, not WGSL; name the file .wesl");
  } else if (found.kind() == kQuestion) {
    Fail(found.range, "WGSL has no '?:' operator; write 'select(if_false, if_true, condition)'");
  } else if (wanted.starts_with("';'") && !failed()) {
    Fail({PreviousEnd(), PreviousEnd()}, "expected ", wanted);
  } else if (found.kind() == kEnd) {
    Fail(found.range, "expected ", wanted, ", but the text ends");
  } else if (Fail(found.range, "expected ", wanted, ", but found '", Text(found.range), '\'') &&
             (after_template || found.kind() == kOpenTemplate || found.kind() == kCloseTemplate)) {
    diagnostics_.AddNote(
        SourcePoint{}, "'<' and '>' here enclose a template list; put comparisons in parentheses");
  }
}

void Parser::RequireWgpu(SourceRange range) {
  if (!ast_.allows_wgpu && !ast_.uses_wgpu)
    diagnostics_.Error(range, '\'', Text(range), '\'', kNeedsWgpu);
  ast_.uses_wgpu = true;
}

void Parser::PastLimit(const char* what, uint32_t limit) {
  if (!Fail(token_->range, what, " passes the limit of ", limit)) return;
  // Skip to the end, since the rest would only repeat this error.
  while (resume_->kind() != kEnd) ++resume_;
}

void Parser::SkipStatement(Token* start) {
  // At the end, or at the next function, keep failing, so the enclosing blocks report no more.
  if (resume_->kind() == kEnd || resume_->kind() == kFn || diagnostics_.full()) return;
  Token* const error = resume_;
  Token* at = start;
  int braces = 0;
  for (; at < error || (at->kind() != kEnd && at->kind() != kFn); ++at) {
    if (at->kind() == kOpenBrace) ++braces;
    if (at->kind() == kCloseBrace && --braces < 0 && at >= error) break;
    const bool in_header = start->kind() == kFor && at->kind() == kSemicolon;
    const bool ends =
        at->kind() == kSemicolon || (at->kind() == kCloseBrace && at[1].kind() != kElse);
    if (braces <= 0 && at >= error && ends && !in_header) {
      ++at;
      break;
    }
  }
  resume_ = at;
  if (at->kind() != kEnd && at->kind() != kFn) token_ = std::exchange(resume_, nullptr);
}

void Parser::SkipDeclaration(Token* start) {
  Token* const error = std::exchange(resume_, nullptr);
  int braces = 0;
  for (token_ = start; Peek() != kEnd; ++token_) {
    const bool past = token_ >= error && token_ != start;
    if (past && (Peek() == kFn || Peek() == kStruct)) return;
    if (Peek() == kOpenBrace) ++braces;
    if (Peek() == kCloseBrace) --braces;
    if (token_ >= error && braces <= 0 && (Peek() == kSemicolon || Peek() == kCloseBrace)) {
      ++token_;
      return;
    }
  }
}

Name Parser::ExpectName(const char* what) {
  const Token& token = *token_;
  const SymbolInfo& symbol = symbols_[token.symbol()];
  if (token.kind() != kIdentifier || symbol.IsPath() || symbol.text.starts_with("__"))
    return RejectName(what);
  ++token_;
  return {token.symbol(), token.range};
}

[[gnu::noinline]] Name Parser::RejectName(const char* what) {
  const Token& token = *token_;
  const std::string_view text = symbols_[token.symbol()].text;
  if (token.kind() != kIdentifier && token.IsWord()) {
    Fail(token.range, '\'', text,
         token.kind() == kReserved ? "' is a reserved word" : "' is a keyword",
         ", so it cannot be ", what);
  } else if (symbols_[token.symbol()].IsPath()) {
    Fail(token.range, "a path cannot be ", what);
  } else if (text.starts_with("__")) {
    Fail(token.range, "a name may not start with two underscores");
  } else {
    Expected(what);
  }
  return {token.symbol(), token.range};
}

Name Parser::ExpectWord(const char* what) {
  if (!token_->IsWord()) {
    Expected(what);
    return {};
  }
  const Token& token = *token_++;
  return {token.symbol(), token.range};
}

void Parser::Declare(Variable& variable) {
  if (failed()) return;
  SymbolInfo& symbol = symbols_[variable.name.symbol];
  if (symbol.local >= scope_start_) {
    diagnostics_.Error(variable.name.range, '\'', symbol.text,
                       "' is already declared in this scope");
    diagnostics_.AddNote(ast_.locals[symbol.local].variable->name.range,
                         "the first declaration is here");
  }
  shadows_.emplace_back() = {variable.name.symbol, symbol.local};
  symbol.local = variable.local = static_cast<uint32_t>(ast_.locals.size());
  ast_.locals.emplace_back() = {&variable, {PreviousEnd(), 0}};
}

uint32_t Parser::OpenScope() {
  return std::exchange(scope_start_, static_cast<uint32_t>(ast_.locals.size()));
}

void Parser::CloseScope(uint32_t outer) {
  while (!shadows_.empty() && symbols_[shadows_.back().symbol].local >= scope_start_) {
    uint32_t& local = symbols_[shadows_.back().symbol].local;
    ast_.locals[local].scope.end = PreviousEnd();
    local = shadows_.back().previous_local;
    shadows_.pop_back();
  }
  scope_start_ = outer;
}

}  // namespace woad::wgsl
