#include "api/texture_uses.h"

#include <utility>

#include "ir/texture_call.h"
#include "ir/usage.h"
#include "ir/walk.h"

namespace woad::api {
namespace {

using ir::Op;
using ir::Value;

enum UseKind : uint8_t {
  kLoaded = 1 << 0,
  kStored = 1 << 1,
  kSampled = 1 << 2,
  kCompared = 1 << 3,
  kSizeQueried = 1 << 4,
  kLevelsQueried = 1 << 5,
  kSamplesQueried = 1 << 6,
};

constexpr ir::OpSet kFineDerivatives = {Op::kDpdxFine, Op::kDpdyFine, Op::kFwidthFine};

uint8_t KindOf(Op op, const ir::TextureCall& call) {
  if (op == Op::kTexelPointer) return kLoaded | kStored;
  if (call.sampler) return call.depth_ref ? kCompared : kSampled;
  if (!Has(op, ir::kIsQuery)) return op == Op::kTextureStore ? kStored : kLoaded;
  if (op == Op::kTextureNumLevels) return kLevelsQueried;
  return op == Op::kTextureNumSamples ? kSamplesQueried : kSizeQueried;
}

}  // namespace

TextureUseFinder::TextureUseFinder(const ir::Module& m) : m_(m) {
  if (!m.MayHoldAny(ir::kTexture | ir::kIsDerivative)) return;
  summaries_.resize(m.functions().bound);
  kinds_.resize(m.value_bound());
  Arena arena;
  for (const ir::FunctionId id : CalleesFirst(m, arena)) Summarize(id);
}

void TextureUseFinder::Summarize(ir::FunctionId id) {
  Summary& summary = summaries_[id.index];
  Walk(m_, m_[id].body, [&](Value value) {
    const ir::Inst& inst = m_[value];
    summary.has_fine_derivatives |= kFineDerivatives.Has(inst.op);
    if (Has(inst.op, ir::kTexture)) {
      const ir::TextureCall call(m_, inst);
      Add(summary, call.texture, KindOf(inst.op, call));
    } else if (inst.Is(Op::kCall)) {
      const std::span<const Value> params = m_[inst.callee()].params;
      for (size_t i = 0; i < params.size(); ++i) Add(summary, inst.arg(i), kinds_[params[i].index]);
    }
  });
  // Each global is listed once, and its kinds have gathered in `kinds_`.
  for (Use& use : summary.of_globals) use.kinds = std::exchange(kinds_[use.variable.index], 0);
}

void TextureUseFinder::Add(Summary& summary, Value texture, uint8_t kinds) {
  if (kinds == 0) return;
  if (m_[texture].Is(Op::kLoad)) texture = m_[texture].arg(0);
  while (m_[texture].Is(Op::kAccess)) texture = m_[texture].arg(0);
  if (m_[texture].Is(Op::kGlobal) && kinds_[texture.index] == 0) {
    summary.of_globals.push_back({texture, 0});
  }
  kinds_[texture.index] |= kinds;
}

void TextureUseFinder::Find(std::span<const ir::FunctionId> functions,
                            std::span<const ir::GlobalId> globals) {
  if (summaries_.empty()) return;
  has_fine_derivatives_ = false;
  for (const ir::GlobalId id : globals) kinds_[m_[id].value.index] = 0;
  for (const ir::FunctionId id : functions) {
    has_fine_derivatives_ |= summaries_[id.index].has_fine_derivatives;
    for (const Use& use : summaries_[id.index].of_globals) kinds_[use.variable.index] |= use.kinds;
  }
}

TextureUses TextureUseFinder::UsesOf(Value texture_variable) const {
  const uint8_t kinds = kinds_.empty() ? 0 : kinds_[texture_variable.index];
  const auto has = [&](UseKind kind) { return (kinds & kind) != 0; };
  return {has(kLoaded),      has(kStored),        has(kSampled),       has(kCompared),
          has(kSizeQueried), has(kLevelsQueried), has(kSamplesQueried)};
}

}  // namespace woad::api
