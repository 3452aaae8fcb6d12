#include "ir/sampler_pairs.h"

#include <algorithm>
#include <tuple>

#include "base/sort.h"
#include "ir/resources.h"
#include "ir/texture_call.h"
#include "ir/usage.h"
#include "ir/walk.h"

namespace woad::ir {
namespace {

constexpr uint64_t kStepsPerPair = 16;

// An upper bound that needs no walk. It spares most modules the real search.
double MostSteps(const Module& m) {
  struct Handles {
    void Count(const Type& type) {
      textures += type.Is(TypeKind::kTexture) ? 1 : 0;
      samplers += type.Is(TypeKind::kSampler) ? 1 : 0;
    }

    double textures = 0;
    double samplers = 0;
  };
  Handles handles;
  double entry_points = 0;
  for (const FunctionId id : m.functions()) {
    entry_points += m[id].is_entry_point() ? 1 : 0;
    for (const Value param : m[id].params) handles.Count(m.TypeOf(param));
  }
  double pairs_per_instruction = 1;
  if (handles.textures + handles.samplers != 0) {
    for (const GlobalId id : m.globals())
      handles.Count(m[ResourceType(m, m.TypeOf(m[id].value).element)]);
    pairs_per_instruction += handles.textures * handles.samplers;
  }
  return (entry_points + 1) * m.value_bound() * pairs_per_instruction * kStepsPerPair;
}

template <typename T>
void RemoveRepeats(std::vector<T>& sorted) {
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
}

}  // namespace

SamplerPairFinder::SamplerPairFinder(const Module& m, uint64_t step_limit)
    : m_(m), summaries_(m.functions().bound), positions_(m.value_bound()), step_limit_(step_limit) {
  if (!m.MayHoldAny(kTexture)) return;
  Arena arena;
  for (const FunctionId id : CalleesFirst(m, arena)) Summarize(id);
}

void SamplerPairFinder::Summarize(FunctionId id) {
  Summary& summary = summaries_[id.index];
  const std::span<const Value> params = m_[id].params;
  for (uint32_t i = 0; i < params.size(); ++i) positions_[params[i].index] = i;
  Walk(m_, m_[id].body, [&](Value value) {
    const Inst& inst = m_[value];
    if (Has(inst.op, kTexture)) {
      const TextureCall call(m_, inst);
      if (call.sampler) Add(summary, call.texture, call.sampler);
    } else if (inst.Is(Op::kCall)) {
      const auto argument = [&](uint32_t half) {
        return m_[Value{half}].Is(Op::kParam) ? inst.arg(positions_[half]) : Value{half};
      };
      summary.callees.push_back(inst.callee());
      steps_ += summaries_[inst.immediate].with_parameters.size() * kStepsPerPair;
      if (is_past_limit()) return;
      for (const auto& [texture, sampler] : summaries_[inst.immediate].with_parameters) {
        Add(summary, argument(texture), argument(sampler));
      }
    }
  });
  for (std::vector<Pair>* pairs : {&summary.complete, &summary.with_parameters}) {
    Sort(*pairs);
    RemoveRepeats(*pairs);
  }
  Sort(summary.callees, &FunctionId::index);
  RemoveRepeats(summary.callees);
}

void SamplerPairFinder::Add(Summary& summary, Value texture, Value sampler) const {
  texture = RootOfHandle(m_, texture);
  sampler = RootOfHandle(m_, sampler);
  const bool complete = m_[texture].Is(Op::kGlobal) && m_[sampler].Is(Op::kGlobal);
  (complete ? summary.complete : summary.with_parameters)
      .emplace_back(texture.index, sampler.index);
}

std::vector<TextureSamplerPair> SamplerPairFinder::Find(FunctionId entry_point) {
  const auto binding = [&](uint32_t global) { return m_[m_[Value{global}].global()].binding; };
  std::vector<TextureSamplerPair> pairs;
  std::vector<FunctionId> reached = {entry_point};
  while (!reached.empty()) {
    Summary& summary = summaries_[reached.back().index];
    reached.pop_back();
    if (summary.last_reached_from == entry_point) continue;
    if (summary.last_reached_from) steps_ += summary.complete.size() * kStepsPerPair;
    if (is_past_limit()) return {};
    summary.last_reached_from = entry_point;
    reached.insert(reached.end(), summary.callees.begin(), summary.callees.end());
    for (const auto& [texture, sampler] : summary.complete) {
      pairs.push_back({binding(texture), binding(sampler)});
    }
  }
  Sort(pairs, [](TextureSamplerPair pair) {
    return std::tuple(pair.texture.group, pair.texture.binding, pair.sampler.group,
                      pair.sampler.binding);
  });
  RemoveRepeats(pairs);
  return pairs;
}

bool FindsSamplerPairsWithin(const Module& m, uint32_t step_limit) {
  if (!m.MayHold(Op::kCall) || !m.MayHoldAny(kTexture) || MostSteps(m) <= step_limit) return true;
  SamplerPairFinder finder(m, step_limit);
  for (const FunctionId id : m.functions()) {
    if (m[id].is_entry_point()) finder.Find(id);
  }
  return !finder.is_past_limit();
}

}  // namespace woad::ir
