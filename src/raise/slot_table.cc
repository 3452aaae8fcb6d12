#include "raise/slot_table.h"

#include <algorithm>
#include <tuple>

#include "base/sort.h"
#include "raise/bindings.h"

namespace woad::raise {

void SlotTable::Add(BindingPoint point, bool keeps_number, uint32_t count) {
  if (slots_.empty()) slots_.reserve(16);
  slots_.push_back({KeyOf(point), keeps_number && point.group == 0, point.binding, count});
}

void SlotTable::Assign(uint32_t first) {
  Sort(slots_, [](const Slot& slot) { return std::tuple(slot.key, ~slot.count, !slot.is_kept); });
  const auto same_point = [](const Slot& a, const Slot& b) { return a.key == b.key; };
  slots_.erase(std::unique(slots_.begin(), slots_.end(), same_point), slots_.end());
  const auto end_of = [](const Slot& slot) { return uint64_t{slot.number} + slot.count; };
  uint64_t taken = 0;
  for (Slot& slot : slots_) {
    slot.is_kept &= slot.number >= taken;
    if (slot.is_kept) taken = end_of(slot);
  }
  // The kept slots are in the order of their numbers.
  auto kept = slots_.cbegin();
  uint64_t free = first;
  for (Slot& slot : slots_) {
    if (slot.is_kept) continue;
    for (; kept != slots_.cend() && (!kept->is_kept || kept->number < free + slot.count); ++kept) {
      if (kept->is_kept) free = std::max(free, end_of(*kept));
    }
    slot.number = static_cast<uint32_t>(std::min<uint64_t>(free, UINT32_MAX));
    free += slot.count;
  }
}

std::optional<uint32_t> SlotTable::NumberOf(BindingPoint point) const {
  const auto slot = std::ranges::lower_bound(slots_, KeyOf(point), {}, &Slot::key);
  if (slot == slots_.end() || slot->key != KeyOf(point)) return std::nullopt;
  return slot->number;
}

}  // namespace woad::raise
