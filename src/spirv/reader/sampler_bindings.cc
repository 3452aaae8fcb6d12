#include "spirv/reader/sampler_bindings.h"

#include <utility>

namespace woad::spirv::reader {
namespace {

// A sampler goes this far past its texture. The stages of a pipeline are read one by one, and with
// a fixed distance they agree on it. Bindings below it stay under WebGPU's limit of 1000.
constexpr uint32_t kSamplerDistance = 500;

}  // namespace

// Unused variables count too: another stage may use them.
void SamplerBindings::FindTakenBindings() {
  for (const Variable* variable : module_.variables) {
    if (variable->decorations->binding != kAbsent) Take(KeyOf(BindingOf(*variable)));
  }
  for (const BindingMove& move : r.options.sampler_mapping) {
    // A sampler may stay at its texture's binding, which Direct3D and Vulkan allow.
    const bool is_free = Take(KeyOf(move.to)) || move.to == move.from;
    mapped_anywhere_.Add(KeyOf(move.from));
    if (!is_free || std::exchange(mapped_[KeyOf(move.from)], move.to)) {
      r.errors.Fail("the sampler mapping from ", move.from.group, ',', move.from.binding, " to ",
                    move.to.group, ',', move.to.binding,
                    " collides with a binding or another mapping");
    }
  }
}

bool SamplerBindings::Take(uint64_t key) {
  if (next_free_.Has(key)) return false;
  next_free_.Add(key, key + 1);
  return true;
}

BindingPoint SamplerBindings::Split(BindingPoint from) {
  if (next_free_.empty()) FindTakenBindings();
  BindingPoint to;
  if (const std::optional<BindingPoint> mapped = std::exchange(mapped_[KeyOf(from)], {})) {
    to = *mapped;
  } else {
    const uint64_t wanted = KeyOf(from) + kSamplerDistance;
    uint64_t key = wanted;
    while (!Take(key) && r.errors.Spend(1)) key = next_free_[key];
    next_free_[wanted] = key + 1;
    to = {from.group, static_cast<uint32_t>(key)};
    if (key >> 32 != from.group)
      r.errors.Fail("no binding is free for the sampler of ", from.binding);
  }
  moves_.push_back({from, to});
  return to;
}

}  // namespace woad::spirv::reader
