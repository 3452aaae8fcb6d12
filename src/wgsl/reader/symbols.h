#pragma once

#include <cstdint>
#include <string_view>

#include "base/arena.h"
#include "base/id_table.h"
#include "wgsl/reader/predeclared.h"
#include "wgsl/reader/token.h"

namespace woad::wgsl {

// One for each distinct word. The scopes are fields here, so that looking a name up is an index.
struct SymbolInfo {
  std::string_view text;
  TokenKind token = TokenKind::kIdentifier;
  Predeclared predeclared;
  // The local that the name means at the parser's position, or 0.
  uint32_t local = 0;
  // The module-scope declaration that has the name, or 0.
  uint32_t declaration = 0;
  // Lets a walk meet each symbol once.
  uint32_t stamp = 0;
};

class Symbols {
 public:
  Symbols(Arena& arena, uint32_t expected_count) : table_(arena, expected_count), infos_(arena) {
    infos_.reserve(expected_count);
    infos_.emplace_back();
  }

  SymbolInfo& operator[](Symbol symbol) { return infos_[symbol.index]; }
  const SymbolInfo& operator[](Symbol symbol) const { return infos_[symbol.index]; }

  Symbol Intern(std::string_view text) {
    return {table_.Intern(
        HashText(table_.seed(), text), [&](uint32_t index) { return infos_[index].text == text; },
        [&] { return Add(text); })};
  }

  // None if the source does not have the word.
  Symbol Find(std::string_view text) const {
    return {table_.Find(HashText(table_.seed(), text),
                        [&](uint32_t index) { return infos_[index].text == text; })};
  }

  // A value that no symbol's stamp has yet.
  uint32_t NewStamp() { return ++last_stamp_; }

 private:
  uint32_t Add(std::string_view text) {
    SymbolInfo& info = infos_.emplace_back();
    info.text = text;
    info.predeclared = FindPredeclared(text);
    if (info.predeclared.kind == Predeclared::Kind::kKeyword) {
      info.token = static_cast<TokenKind>(info.predeclared.a);
    }
    return static_cast<uint32_t>(infos_.size() - 1);
  }

  IdTable table_;
  ArenaVector<SymbolInfo> infos_;
  uint32_t last_stamp_ = 0;
};

}  // namespace woad::wgsl
