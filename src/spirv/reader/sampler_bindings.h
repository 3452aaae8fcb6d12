// Finds bindings for the samplers that the reader makes: the half of a combined image-sampler, and
// the second of a sampler that is used both with and without comparison.
#pragma once

#include <optional>
#include <vector>

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

constexpr uint64_t KeyOf(BindingPoint point) { return uint64_t{point.group} << 32 | point.binding; }

inline BindingPoint BindingOf(const Variable& variable) {
  const Decorations& decorations = *variable.decorations;
  return {decorations.set == kAbsent ? 0 : decorations.set, decorations.binding};
}

class SamplerBindings {
 public:
  SamplerBindings(Reader& reader, const Declarations& module, std::vector<BindingMove>& moves)
      : r(reader), module_(module), moves_(moves) {}

  // These two are valid after a Split. Whether the caller places a sampler from `point`.
  bool IsMapped(BindingPoint point) const { return mapped_anywhere_.Has(KeyOf(point)); }
  // True for the first sampler that is split from `point`, unless the caller places it.
  bool MayFollowTexture(BindingPoint point) {
    return followed_.Add(KeyOf(point)) && !IsMapped(point);
  }
  BindingPoint Split(BindingPoint from);

 private:
  void FindTakenBindings();
  bool Take(uint64_t key);

  Reader& r;
  const Declarations& module_;
  std::vector<BindingMove>& moves_;
  ArenaSet<uint64_t> followed_{r.arena};
  ArenaSet<uint64_t> mapped_anywhere_{r.arena};
  // From each taken binding to a later one that may be free.
  ArenaMap<uint64_t, uint64_t> next_free_{r.arena};
  // The caller's sampler mapping. Each entry is used once.
  ArenaMap<uint64_t, std::optional<BindingPoint>> mapped_{r.arena};
};

}  // namespace woad::spirv::reader
