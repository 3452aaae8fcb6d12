// Memory that is handed out by moving a pointer, and freed all at once.
#pragma once

#include <cstddef>
#include <cstring>
#include <new>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace woad {

class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  void* Allocate(size_t bytes) {
    bytes = (bytes + kAlignment - 1) & ~(kAlignment - 1);
    if (bytes > static_cast<size_t>(end_ - next_)) [[unlikely]] {
      return AllocateInNewChunk(bytes);
    }
    char* result = next_;
    next_ += bytes;
    return result;
  }

  template <typename T>
  T* Uninitialized(size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    return static_cast<T*>(Allocate(count * sizeof(T)));  // NOLINT(bugprone-sizeof-expression)
  }

  template <typename T>
  T* New() {
    return new (Uninitialized<T>(1)) T();
  }
  template <typename T>
  T* New(const T& value) {
    return new (Uninitialized<T>(1)) T(value);
  }

  // `count` default values, which for numbers and ids is zero.
  template <typename T>
  std::span<T> Array(size_t count) {
    T* items = Uninitialized<T>(count);
    for (size_t i = 0; i < count; ++i) new (items + i) T();
    return {items, count};
  }

  template <typename T>
  std::span<T> Copy(std::span<const T> source) {
    T* items = Uninitialized<T>(source.size());
    for (size_t i = 0; i < source.size(); ++i) new (items + i) T(source[i]);
    return {items, source.size()};
  }

  std::string_view CopyText(std::string_view text) {
    if (text.empty()) return {};
    char* bytes = Uninitialized<char>(text.size());
    std::memcpy(bytes, text.data(), text.size());
    return {bytes, text.size()};
  }

 private:
  static constexpr size_t kAlignment = 8;

  struct Chunk {
    Chunk* previous;
  };

  [[gnu::cold]] void* AllocateInNewChunk(size_t bytes);

  char* next_ = nullptr;
  char* end_ = nullptr;
  Chunk* chunks_ = nullptr;
  size_t chunk_bytes_ = 16384;
};

template <typename T>
struct ArenaAllocator {
  using value_type = T;

  ArenaAllocator(Arena& owner) : arena(&owner) {}  // NOLINT(google-explicit-constructor)
  template <typename U>
  ArenaAllocator(ArenaAllocator<U> other)  // NOLINT(google-explicit-constructor)
      : arena(other.arena) {}

  T* allocate(size_t count) {
    return static_cast<T*>(
        arena->Allocate(count * sizeof(T)));  // NOLINT(bugprone-sizeof-expression)
  }
  void deallocate(T* /*items*/, size_t /*count*/) {}
  friend bool operator==(ArenaAllocator, ArenaAllocator) = default;

  Arena* arena;
};

// Growing leaves the old storage in place, so a reference taken earlier can still be read. What is
// written through it is lost, and what is written elsewhere is not seen through it.
template <typename T>
using ArenaVector = std::vector<T, ArenaAllocator<T>>;

}  // namespace woad
