// WESL's import statements, and its paths.
#include "wgsl/reader/parser.h"

namespace woad::wgsl {

using enum TokenKind;

namespace {

constexpr uint32_t kMaxPathSegments = 64;

}  // namespace

// A module or a package may be named by a reserved word.
Name Parser::ExpectSegmentName() {
  if (Peek() != kReserved) return ExpectName("the name of a module or an item");
  if (!IsAt(WeslKeyword::kNone)) {
    Fail(token_->range, '\'', Text(token_->range), "' is a keyword, so it cannot stand here");
  }
  return ExpectWord("a name");
}

uint32_t Parser::ParseSegment(uint32_t previous) {
  const PathSegment& before = wesl_->segments[previous];
  const bool is_relative =
      (IsAt(WeslKeyword::kPackage) && previous == 0) ||
      (IsAt(WeslKeyword::kSuper) && (previous == 0 || before.name.symbol == token_->symbol()));
  const uint32_t depth = previous == 0 ? 1 : before.depth + 1;
  if (depth > kMaxPathSegments) PastLimit("the length of a path", kMaxPathSegments);
  const Name name = is_relative ? ExpectWord("a name") : ExpectSegmentName();
  if (is_relative && Peek() != kColonColon) Expected("'::'");
  wesl_->segments.emplace_back() = {name, previous, depth};
  return static_cast<uint32_t>(wesl_->segments.size() - 1);
}

void Parser::ParseImportTree(uint32_t previous, bool may_be_list) {
  while (!may_be_list || !Accept(kOpenBrace)) {
    previous = ParseSegment(previous);
    may_be_list = true;
    if (Accept(kColonColon)) {
      --separators_left_;
      continue;
    }
    Name name = wesl_->segments[previous].name;
    if (IsAt(WeslKeyword::kAs)) {
      ++token_;
      name = ExpectSegmentName();
    }
    wesl_->imports.push_back({name, previous});
    return;
  }
  do {
    ParseImportTree(previous, false);
  } while (More(kCloseBrace));
  Expect(kCloseBrace, "',' or '}' after the item");
}

void Parser::ParseImport() {
  ++token_;
  ParseImportTree(0, true);
  Expect(kSemicolon, "';' after the import");
}

// Makes each path from here on one identifier, so that the rules for names serve for paths.
void Parser::JoinPaths() {
  Token* const first = token_;
  Token* out = first;
  bool in_import = false;
  while (Peek() != kEnd) {
    in_import |= IsAt(WeslKeyword::kImport);
    if (Peek() == kSemicolon) in_import = false;
    if (token_[1].kind() != kColonColon || in_import) {
      *out++ = *token_++;
      continue;
    }
    SourceRange range = token_->range;
    uint32_t path = 0;
    do {
      path = ParseSegment(path);
    } while (Accept(kColonColon));
    if (failed()) return;
    range.end = PreviousEnd();
    const Symbol symbol = symbols_.AddUnlisted({.text = Text(range)});
    wesl_->inline_paths.Add(symbol, path);
    *out++ = {symbol.index << 8 | static_cast<uint32_t>(kIdentifier), range};
  }
  *out = *token_;
  token_ = first;
}

}  // namespace woad::wgsl
