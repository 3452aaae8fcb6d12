#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "base/arena.h"
#include "base/id_table.h"
#include "wgsl/reader/predeclared.h"
#include "wgsl/reader/token.h"

namespace woad::wgsl {

// One for each distinct word. The scopes are fields here, so that looking a name up is an index.
struct SymbolInfo {
  bool IsPath() const { return head[0] == 0 && !text.empty(); }

  WordHead head = {};
  std::string_view text;
  Predeclared predeclared;
  // The local that the name means at the parser's position, or 0.
  uint32_t local = 0;
  // The module-scope declaration that has the name, or 0.
  uint32_t declaration = 0;
  // Marks the symbol as visited by a walk: see NewStamp.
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

  // There must be room to read a whole WordHead from the start of `word`.
  Symbol Intern(std::string_view word);
  // Its two halves. The first takes only a word that is shorter than that, and the second a new
  // one.
  [[gnu::always_inline]] Symbol FindShort(std::string_view word) const {
    const WordHead head = HeadOf(word);
    return {table_.Find(Hash(head), [&](uint32_t index) {
      return infos_[index].head[0] == head[0] && infos_[index].head[1] == head[1];
    })};
  }
  Symbol Add(std::string_view word);

  bool Contains(std::string word) const;

  // A symbol that no word leads to: a WESL path, or a declaration among several of one name.
  Symbol AddUnlisted(const SymbolInfo& info) {
    infos_.push_back(info);
    return {static_cast<uint32_t>(infos_.size() - 1)};
  }

  size_t size() const { return infos_.size(); }
  // A value that no symbol's stamp has yet.
  uint32_t NewStamp() { return ++last_stamp_; }

 private:
  static WordHead HeadOf(std::string_view word) {
    static constexpr uint64_t kOnesThenZeros[] = {UINT64_MAX, UINT64_MAX, 0, 0};
    WordHead head;
    WordHead mask;
    std::memcpy(&head, word.data(), sizeof head);
    std::memcpy(&mask,
                reinterpret_cast<const char*>(kOnesThenZeros) + sizeof mask -
                    std::min(word.size(), sizeof mask),
                sizeof mask);
    return {head[0] & mask[0], head[1] & mask[1]};
  }

  uint64_t Hash(const WordHead& head) const {
    return HashWord(HashWord(table_.seed(), head[0]), head[1]);
  }
  uint64_t Hash(std::string_view word) const;
  Symbol Find(std::string_view word) const;

  IdTable table_;
  ArenaVector<SymbolInfo> infos_;
  uint32_t last_stamp_ = 0;
};

}  // namespace woad::wgsl
