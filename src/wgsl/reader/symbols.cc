#include "wgsl/reader/symbols.h"

namespace woad::wgsl {

inline uint64_t Symbols::Hash(std::string_view word) const {
  return word.size() < sizeof(WordHead) ? Hash(HeadOf(word)) : HashText(table_.seed(), word);
}

inline Symbol Symbols::Find(std::string_view word) const {
  return {table_.Find(Hash(word), [&](uint32_t index) { return infos_[index].text == word; })};
}

Symbol Symbols::Intern(std::string_view word) {
  const Symbol found = Find(word);
  return found ? found : Add(word);
}

bool Symbols::Contains(std::string word) const {
  const size_t size = word.size();
  word.resize(size + sizeof(WordHead));
  return static_cast<bool>(Find({word.data(), size}));
}

Symbol Symbols::Add(std::string_view word) {
  SymbolInfo& info = infos_.emplace_back();
  info.head = HeadOf(word);
  info.text = word;
  info.predeclared = FindPredeclared(word, info.head[0]);
  return {table_.Add(Hash(info.text), static_cast<uint32_t>(infos_.size() - 1))};
}

}  // namespace woad::wgsl
