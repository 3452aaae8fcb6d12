// The IR's vocabulary: every table of enumerators, and their spellings, which are WGSL's.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "ir/address_spaces.h"
#include "ir/features.h"
#include "ir/scalars.h"
#include "ir/stage_interface.h"
#include "ir/textures.h"

namespace woad::ir {

template <typename Enum>
constexpr std::string_view Spelling(Enum value) {
  return InfoOf(value).spelling;
}

// Indexed by the enumerator. That of kNone is empty.
template <typename Enum>
inline constexpr auto kSpellingsOf = Tabulate<Enum>(Spelling<Enum>);

using SpellingList = std::span<const std::string_view>;

template <typename Enum>
SpellingList Spellings(Enum /*any*/) {
  return kSpellingsOf<Enum>;
}

template <typename Enum>
std::optional<Enum> ParseSpelling(std::string_view text) {
  for (const Enum value : kEnumerators<Enum>) {
    if (Spelling(value) == text && !text.empty()) return value;
  }
  return std::nullopt;
}

}  // namespace woad::ir
