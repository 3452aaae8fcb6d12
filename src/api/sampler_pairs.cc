#include "api/sampler_pairs.h"

#include <algorithm>
#include <tuple>

#include "ir/texture_call.h"
#include "ir/usage.h"
#include "ir/walk.h"

namespace woad::api {
namespace {

using ir::FunctionId;
using ir::Op;
using ir::Value;

template <typename T>
void RemoveRepeats(std::vector<T>& sorted) {
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
}

}  // namespace

SamplerPairFinder::SamplerPairFinder(const ir::Module& m)
    : m_(m), summaries_(m.functions().bound), positions_(m.value_bound()) {
  if (!m.MayHoldAny(ir::kTexture)) return;
  Arena arena;
  for (const FunctionId id : CalleesFirst(m, arena)) Summarize(id);
}

void SamplerPairFinder::Summarize(FunctionId id) {
  Summary& summary = summaries_[id.index];
  const std::span<const Value> params = m_[id].params;
  for (uint32_t i = 0; i < params.size(); ++i) positions_[params[i].index] = i;
  Walk(m_, m_[id].body, [&](Value value) {
    const ir::Inst& inst = m_[value];
    if (Has(inst.op, ir::kTexture)) {
      const ir::TextureCall call(m_, inst);
      if (call.sampler) Add(summary, call.texture, call.sampler);
    } else if (inst.Is(Op::kCall)) {
      const auto argument = [&](uint32_t half) {
        return m_[Value{half}].Is(Op::kParam) ? inst.arg(positions_[half]) : Value{half};
      };
      summary.callees.push_back(inst.callee());
      for (const auto& [texture, sampler] : summaries_[inst.immediate].with_parameters) {
        Add(summary, argument(texture), argument(sampler));
      }
    }
  });
  for (std::vector<Pair>* pairs : {&summary.complete, &summary.with_parameters}) {
    std::sort(pairs->begin(), pairs->end());
    RemoveRepeats(*pairs);
  }
}

void SamplerPairFinder::Add(Summary& summary, Value texture, Value sampler) const {
  if (m_[texture].Is(Op::kLoad)) texture = m_[texture].arg(0);
  if (m_[sampler].Is(Op::kLoad)) sampler = m_[sampler].arg(0);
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
    summary.last_reached_from = entry_point;
    reached.insert(reached.end(), summary.callees.begin(), summary.callees.end());
    for (const auto& [texture, sampler] : summary.complete) {
      pairs.push_back({binding(texture), binding(sampler)});
    }
  }
  std::sort(pairs.begin(), pairs.end(), [](TextureSamplerPair a, TextureSamplerPair b) {
    return std::tie(a.texture.group, a.texture.binding, a.sampler.group, a.sampler.binding) <
           std::tie(b.texture.group, b.texture.binding, b.sampler.group, b.sampler.binding);
  });
  RemoveRepeats(pairs);
  return pairs;
}

}  // namespace woad::api
