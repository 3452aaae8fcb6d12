#include "wgsl/reader/symbols.h"

namespace woad::wgsl {

inline uint64_t Symbols::Hash(std::string_view word) const {
  return word.size() < sizeof(WordHead) ? Hash(HeadOf(word)) : HashText(table_.seed(), word);
}

inline uint32_t Symbols::Find(std::string_view word, uint64_t hash) const {
  return table_.Find(hash, [&](uint32_t index) { return infos_[index].text == word; });
}

Symbol Symbols::Intern(std::string_view word) {
  const uint64_t hash = Hash(word);
  const uint32_t found = Find(word, hash);
  return found != 0 ? Symbol{found} : Add(word, hash);
}

bool Symbols::Contains(std::string word) const {
  const size_t size = word.size();
  word.resize(size + sizeof(WordHead));
  const std::string_view padded(word.data(), size);
  return Find(padded, Hash(padded)) != 0;
}

Symbol Symbols::Add(std::string_view word, uint64_t hash) {
  const auto index = static_cast<uint32_t>(infos_.size());
  SymbolInfo& info = infos_.emplace_back();
  info.head = HeadOf(word);
  info.text = word;
  info.predeclared = FindPredeclared(word);
  return {table_.Add(hash, index)};
}

}  // namespace woad::wgsl
