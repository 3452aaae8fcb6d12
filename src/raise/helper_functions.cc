#include "raise/helper_functions.h"

namespace woad::raise {

uint64_t HelperCache::Hash(const Key& key) const {
  return HashWord(HashWord(table_->seed(), uint64_t{key.kind} << 32 | key.type.index), key.detail);
}

ir::FunctionId HelperCache::Find(const Key& key) const {
  if (table_ == nullptr) return {};
  const uint32_t number =
      table_->Find(Hash(key), [&](uint32_t n) { return entries_[n - 1].key == key; });
  return number == 0 ? ir::FunctionId{} : entries_[number - 1].function;
}

ir::FunctionId HelperCache::Add(const Key& key, ir::FunctionId function) {
  if (table_ == nullptr) table_ = new (m_.arena.Uninitialized<IdTable>(1)) IdTable(m_.arena);
  entries_.push_back({key, function});
  table_->Intern(
      Hash(key), [](uint32_t) { return false; },
      [&] { return static_cast<uint32_t>(entries_.size()); });
  return function;
}

}  // namespace woad::raise
