// A hash map and a hash set in an arena. They allocate nothing while empty, and the map iterates in
// the order of insertion, so no output can depend on a hash.
//
// A key is a string_view, a span, or any type without padding, such as an id or a struct of ids.
// What a string_view or span points to must outlive the map.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

#include "base/arena.h"
#include "base/hash.h"
#include "base/id_table.h"

namespace woad {

template <typename Key, typename Mapped>
class ArenaMap {
 public:
  struct Entry {
    Key key;
    [[no_unique_address]] Mapped value;
  };

  explicit ArenaMap(Arena& arena) : entries_(arena) {}

  void Reserve(uint32_t count) {
    entries_.reserve(count);
    if (!table_) table_.emplace(*entries_.get_allocator().arena, count);
  }

  // Null if there is none. Adding a key invalidates pointers and references to values.
  const Mapped* Find(const Key& key) const {
    const uint32_t number = table_ ? table_->Find(Hash(key), Matches(key)) : 0;
    return number == 0 ? nullptr : &entries_[number - 1].value;
  }
  Mapped* Find(const Key& key) { return const_cast<Mapped*>(std::as_const(*this).Find(key)); }
  bool Has(const Key& key) const { return Find(key) != nullptr; }
  // A default value if there is none.
  Mapped Get(const Key& key) const {
    const Mapped* found = Find(key);
    return found != nullptr ? *found : Mapped{};
  }

  // Keeps the value that the key has already, if any. Returns the key's value.
  Mapped& Add(const Key& key, Mapped value) {
    if (!table_) table_.emplace(*entries_.get_allocator().arena);
    const auto append = [&] {
      entries_.push_back({key, std::move(value)});
      return static_cast<uint32_t>(entries_.size());
    };
    return entries_[table_->Intern(Hash(key), Matches(key), append) - 1].value;
  }
  Mapped& operator[](const Key& key) { return Add(key, {}); }

  // Calls `make` only if the key is new. `make` may use this map.
  template <typename Make>
  Mapped& GetOrAdd(const Key& key, Make make) {
    Mapped* found = Find(key);
    return found != nullptr ? *found : Add(key, make());
  }

  size_t size() const { return entries_.size(); }
  bool empty() const { return entries_.empty(); }
  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }

 private:
  template <typename T>
  static std::string_view BytesOf(std::span<T> items) {
    static_assert(std::has_unique_object_representations_v<T>, "a key must have no padding");
    return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
  }
  static std::string_view BytesOf(std::string_view text) { return text; }
  template <typename T>
  static std::string_view BytesOf(const T& key) {
    return BytesOf(std::span(&key, 1));
  }

  uint64_t Hash(const Key& key) const { return HashText(table_->seed(), BytesOf(key)); }
  auto Matches(const Key& key) const {
    return [&](uint32_t number) { return BytesOf(entries_[number - 1].key) == BytesOf(key); };
  }

  ArenaVector<Entry> entries_;
  // Holds indices into `entries_`, counted from 1.
  std::optional<IdTable> table_;
};

template <typename Key>
class ArenaSet {
 public:
  explicit ArenaSet(Arena& arena) : map_(arena) {}

  bool Has(const Key& key) const { return map_.Has(key); }
  // Returns whether the key is new.
  bool Add(const Key& key) {
    const size_t before = map_.size();
    map_.Add(key, {});
    return map_.size() != before;
  }

  size_t size() const { return map_.size(); }
  bool empty() const { return map_.empty(); }

 private:
  struct Nothing {};

  ArenaMap<Key, Nothing> map_;
};

}  // namespace woad
