#pragma once

#include <algorithm>
#include <functional>

namespace woad {

// Sorts by a key, which should tell all items apart. Lists here are mostly short or in order
// already, and each use of std::sort would add kilobytes of code, where a heap takes a tenth of
// that.
template <typename Range, typename KeyOf = std::identity>
void Sort(Range&& items, KeyOf key_of = {}) {
  const auto before = [&](const auto& a, const auto& b) {
    return std::invoke(key_of, a) < std::invoke(key_of, b);
  };
  if (std::is_sorted(items.begin(), items.end(), before)) return;
  std::make_heap(items.begin(), items.end(), before);
  std::sort_heap(items.begin(), items.end(), before);
}

}  // namespace woad
