#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "ir/module.h"
#include "woad/reflection.h"

namespace woad::ir {

// Finds the textures and samplers that are used together, also through function parameters. Each
// function is walked once, whatever the shape of the call graph.
class SamplerPairFinder {
 public:
  // Once `step_limit` is passed it finds nothing more.
  explicit SamplerPairFinder(const Module& m, uint64_t step_limit = UINT64_MAX);

  bool is_past_limit() const { return steps_ > step_limit_; }

  // Sorted by the texture's binding, then the sampler's.
  std::vector<TextureSamplerPair> Find(FunctionId entry_point);

 private:
  // The values of a texture and a sampler. Each is a global or a parameter.
  using Pair = std::pair<uint32_t, uint32_t>;

  struct Summary {
    // Pairs of globals stay with the function that completes them, and are not passed up.
    std::vector<Pair> complete;
    std::vector<Pair> with_parameters;
    std::vector<FunctionId> callees;
    FunctionId last_reached_from;
  };

  void Summarize(FunctionId id);
  void Add(Summary& summary, Value texture, Value sampler) const;

  const Module& m_;
  std::vector<Summary> summaries_;
  // By value: a parameter's position.
  std::vector<uint32_t> positions_;
  uint64_t steps_ = 0;
  uint64_t step_limit_;
};

// Functions that take textures or samplers can pair each with each, and entry points repeat the
// pairs that they share. Reflect cannot fail, so reading refuses a module that has too many.
bool FindsSamplerPairsWithin(const Module& m, uint32_t step_limit);

}  // namespace woad::ir
