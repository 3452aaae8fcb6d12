// Tables of facts about enumerators. An enumeration gets one from a function in its namespace:
//
//   constexpr std::optional<ColorInfo> RowOf(Color color) {
//     switch (color) {
//       case Color::kRed: return ColorInfo{"red"};
//     }
//     return std::nullopt;
//   }
//
// The switch has no default, so an enumerator without a row does not compile. Enumerators count
// from zero, and their order means nothing.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

namespace woad {

template <typename Enum>
inline constexpr size_t kEnumCount = [] {
  size_t count = 0;
  while (RowOf(static_cast<Enum>(count))) ++count;
  return count;
}();

// `make(enumerator)` for each, indexed by enumerator.
template <typename Enum, typename Make>
constexpr auto Tabulate(Make make) {
  std::array<decltype(make(Enum{})), kEnumCount<Enum>> table{};
  for (size_t i = 0; i < table.size(); ++i) table[i] = make(static_cast<Enum>(i));
  return table;
}

template <typename Enum>
inline constexpr auto kEnumerators = Tabulate<Enum>([](Enum value) { return value; });

template <typename Enum>
inline constexpr auto kEnumRows = Tabulate<Enum>([](Enum value) { return *RowOf(value); });

template <typename Enum>
constexpr const auto& InfoOf(Enum value) {
  return kEnumRows<Enum>[static_cast<size_t>(value)];
}

// In the enumeration's namespace: makes it an error to compare its enumerators by order.
#define WOAD_UNORDERED(Enum)            \
  void operator<(Enum, Enum) = delete;  \
  void operator<=(Enum, Enum) = delete; \
  void operator>(Enum, Enum) = delete;  \
  void operator>=(Enum, Enum) = delete

}  // namespace woad
