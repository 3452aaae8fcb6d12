#include "glsl/raise/texture_units.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "base/sort.h"
#include "glsl/raise/binding_class.h"
#include "ir/sampler_pairs.h"
#include "raise/bindings.h"
#include "raise/render_stages.h"

namespace woad::glsl {

using namespace ir;
using raise::KeyOf;

namespace {

// Few drivers let one stage use more than 32 units. So vertex shaders take free units from the odd
// ranges of 32, and fragment shaders from the even ones. ES 3.0 has only two ranges of 16.
uint32_t UnitsPerRange(const Version& version) { return version.bindings.textures > 32 ? 32 : 16; }

// A version with these stages has 16 units for each. A geometry shader takes the upper half of the
// vertex shader's range. The evaluation stage fills the last 16 from below, and the control stage
// from above.
constexpr uint32_t kFirstGeometryUnit = 48;
constexpr uint32_t kFirstTessellationUnit = 64;
constexpr uint64_t kTessellationUnits = 16;

using SamplerBinding = std::optional<BindingPoint>;

bool RequestsUnit(const Global& texture, const WriteOptions& options) {
  return !options.glsl.pack_bindings &&
         (texture.Has(kCombinedSampler) || !options.pipeline.bindings.empty());
}

// The textures of a pipeline's stages.
struct StageTextures {
  explicit StageTextures(raise::PipelineModules modules) {
    for (const ir::Module* m : modules) {
      for (const Stage stage : kProgramStages) Add(*m, stage);
    }
  }

  void Add(const ir::Module& m, Stage stage) {
    for (const GlobalId id : raise::GlobalsUsedBy(m, {stage})) {
      if (BindingClassOf(m, id) != BindingClass::kTexture) continue;
      Texture& texture =
          by_binding.try_emplace(KeyOf(m[id].binding), Texture{&m[id], stage}).first->second;
      texture.is_shared |= texture.first_stage != stage;
      are_simple &= !m.PointeeOf(m[id].value).Is(TypeKind::kBindingArray) &&
                    (stage == Stage::kVertex || stage == Stage::kFragment);
    }
  }

  struct Texture {
    const Global* global;
    Stage first_stage;
    bool is_shared = false;
  };

  // By source binding.
  std::map<uint64_t, Texture> by_binding;
  // None is an array, and only vertex and fragment shaders have any.
  bool are_simple = true;
};

std::vector<TextureSamplerPair> PairsOf(raise::PipelineModules modules) {
  std::vector<TextureSamplerPair> pairs;
  for (const ir::Module* m : modules) {
    SamplerPairFinder finder(*m);
    for (const FunctionId id : raise::EntryPointsOf(*m, kProgramStages)) {
      std::ranges::copy(finder.Find(id), std::back_inserter(pairs));
    }
  }
  return pairs;
}

// The units that a pipeline's textures reserve by keeping their binding numbers.
struct KeptUnits {
  KeptUnits(raise::PipelineModules modules, const WriteOptions& options) {
    const raise::BindingMoves moves(options.pipeline);
    for (const ir::Module* m : modules) {
      for (const GlobalId id : m->globals()) {
        const Global& global = (*m)[id];
        if (BindingClassOf(*m, id) == BindingClass::kTexture && RequestsUnit(global, options))
          Keep(moves.Apply(global.binding), BindingCount(*m, id));
      }
    }
    if (!any_requested) return;
    for (const MultiPlanarTexture& texture : options.pipeline.multi_planar_textures) {
      Keep(texture.second_plane, 1);
    }
    // A texture whose number lies within an array cannot keep it.
    uint64_t end = 0;
    for (auto run = ends.begin(); run != ends.end();) {
      if (run->first < end) {
        run = ends.erase(run);
      } else {
        end = (run++)->second;
      }
    }
    FindSharedTextures(modules);
  }

  void Keep(BindingPoint point, uint32_t count) {
    any_requested = true;
    if (point.group != 0) return;
    uint64_t& end = ends[point.binding];
    end = std::max(end, uint64_t{point.binding} + count);
  }

  // The first unit from `first` on that starts `count` of which none is kept.
  uint64_t FirstClear(uint64_t first, uint32_t count) const {
    auto run = ends.upper_bound(first);
    if (run != ends.begin()) --run;
    for (; run != ends.end() && run->first < first + count; ++run)
      first = std::max(first, run->second);
    return first;
  }

  void FindSharedTextures(raise::PipelineModules modules) {
    const StageTextures textures(modules);
    for (const auto& [key, texture] : textures.by_binding) {
      if (texture.is_shared) shared_textures.try_emplace(key);
    }
    if (shared_textures.empty()) return;
    for (const TextureSamplerPair& pair : PairsOf(modules)) {
      const auto texture = shared_textures.find(KeyOf(pair.texture));
      if (texture == shared_textures.end()) continue;
      SamplerBinding& lowest = texture->second;
      if (!lowest || KeyOf(pair.sampler) < KeyOf(*lowest)) lowest = pair.sampler;
    }
  }

  bool any_requested = false;
  // Each run of kept units: from its first to just past its last.
  std::map<uint64_t, uint64_t> ends;
  // The textures that several stages use, by source binding, each with the sampler that its unit
  // holds.
  std::map<uint64_t, SamplerBinding> shared_textures;
};

// Linked stages know each other's textures, so they count their free units together, from zero.
class LinkedUnits {
 public:
  LinkedUnits(raise::PipelineModules modules, const WriteOptions& options) {
    const raise::BindingMoves moves(options.pipeline);
    const StageTextures textures(modules);
    applies_ = textures.are_simple;
    const auto is_kept = [&](const Global& texture) {
      return RequestsUnit(texture, options) && moves.Apply(texture.binding).group == 0;
    };
    std::set<uint64_t> sampled;
    for (const TextureSamplerPair& pair : PairsOf(modules)) {
      const auto texture = textures.by_binding.find(KeyOf(pair.texture));
      if (texture == textures.by_binding.end() || is_kept(*texture->second.global)) continue;
      sampled.insert(texture->first);
      ranks_.try_emplace({texture->first, KeyOf(pair.sampler)});
    }
    for (const auto& [key, texture] : textures.by_binding) {
      if (!is_kept(*texture.global) && !sampled.contains(key))
        ranks_.try_emplace({key, std::nullopt});
    }
    uint32_t next = 0;
    for (auto& [pair, rank] : ranks_) rank = next++;
  }

  bool applies() const { return applies_; }
  uint32_t count() const { return static_cast<uint32_t>(ranks_.size()); }

  // Which of the free units the use gets. A second plane has none, nor a load of a sampled texture.
  std::optional<uint32_t> RankOf(const OutputBinding& use) const {
    Pair pair(KeyOf(use.source), std::nullopt);
    if (use.source_sampler) pair.second = KeyOf(*use.source_sampler);
    const auto found = ranks_.find(pair);
    if (found == ranks_.end() || use.role != BindingRole::kResource) return std::nullopt;
    return found->second;
  }

 private:
  using Pair = std::pair<uint64_t, std::optional<uint64_t>>;

  std::map<Pair, uint32_t> ranks_;
  bool applies_;
};

class UnitAssigner {
 public:
  UnitAssigner(raise::Context& context, Stage stage, std::span<const TextureUse> uses)
      : m_(context.m),
        stage_(stage),
        units_per_range_(UnitsPerRange(VersionOf(context.options))),
        kept_(raise::OncePerPipeline<KeptUnits>(context)) {
    if (!raise::WholeModule(context).linked_stages.empty()) {
      const auto& linked = raise::OncePerPipeline<LinkedUnits>(context);
      if (linked.applies()) linked_ = &linked;
    }
    // A vertex shader from another module may keep its binding as its unit. Such bindings are
    // seldom this high.
    if (stage == Stage::kFragment && kept_.any_requested) next_free_ = units_per_range_ / 2;
    if (stage == Stage::kGeometry) next_free_ = kFirstGeometryUnit;
    if (stage == Stage::kTessEvaluation) next_free_ = kFirstTessellationUnit;
    if (stage == Stage::kTessControl) {
      uint64_t wanted = 0;
      for (const TextureUse& use : uses) wanted += BindingCount(m_, use.pair.global);
      next_free_ =
          kFirstTessellationUnit + kTessellationUnits - std::min(wanted, kTessellationUnits);
    }
  }

  bool Keeps(const TextureUse& use) const {
    return use.row->output.group == 0 && kept_.ends.contains(use.row->output.binding) &&
           !use.pair.sampler_element;
  }

  void GiveFreeUnit(const TextureUse& use) {
    if (linked_ != nullptr) return GiveLinkedUnit(use);
    const uint32_t count = BindingCount(m_, use.pair.global);
    // No range holds a longer array, and no stage is sure to have so many units.
    const uint32_t in_range = count <= units_per_range_ ? count : 1;
    for (;; ++next_free_) {
      next_free_ = kept_.FirstClear(next_free_, count);
      if (BelongsToStage(next_free_) && BelongsToStage(next_free_ + in_range - 1)) break;
    }
    use.row->output = {0, static_cast<uint32_t>(std::min<uint64_t>(next_free_, UINT32_MAX))};
    next_free_ += count;
  }

  // `uses` all request one unit, and are sorted by priority. Those that cannot share it get free
  // ones.
  void ShareUnit(std::span<const TextureUse> uses) {
    const TextureUse& first = uses.front();
    const Global& texture = m_[first.pair.texture];
    SamplerBinding sampler = first.row->source_sampler;
    // A load through a sampler that compares is undefined.
    bool may_compare = IsDepth(m_[first.pair.global]);
    const auto shared = kept_.shared_textures.find(KeyOf(first.row->source));
    // A combined image-sampler has one sampler, whatever each stage calls it.
    if (stage_ != Stage::kCompute && shared != kept_.shared_textures.end() &&
        shared->second != sampler && !(texture.Has(kCombinedSampler) && sampler)) {
      sampler = shared->second;
      may_compare = sampler && IsDepth(texture);
    }
    TypeId unit_type;
    for (const TextureUse& use : uses) {
      const TypeId type = m_[m_[use.pair.global].value].type;
      const bool can_share = use.pair.sampler ? use.row->source_sampler == sampler : !may_compare;
      // GL does not draw if variables of two types have one unit.
      if (can_share && (!unit_type || type == unit_type)) {
        unit_type = type;
        use.row->source_sampler = sampler;
      } else {
        GiveFreeUnit(use);
      }
    }
  }

 private:
  void GiveLinkedUnit(const TextureUse& use) {
    std::optional<uint32_t> rank = linked_->RankOf(*use.row);
    // SPIR-V may have two variables at one binding, of types that cannot share a unit. These and
    // the uses with no rank come last, and the stages take turns.
    if (!rank || !taken_ranks_.insert(*rank).second) {
      rank = linked_->count() + 2 * turns_++ + (stage_ == Stage::kVertex ? 1 : 0);
    }
    uint32_t unit = *rank;
    for (const auto& [kept, end] : kept_.ends) unit += kept <= unit ? 1 : 0;
    use.row->output = {0, unit};
  }

  bool IsDepth(const Global& texture) const {
    return m_[ResourceType(m_, m_.TypeOf(texture.value).element)].IsDepth();
  }

  bool BelongsToStage(uint64_t unit) const {
    return (stage_ != Stage::kVertex && stage_ != Stage::kFragment) ||
           (unit / units_per_range_ % 2 == 1) == (stage_ == Stage::kVertex);
  }

  const ir::Module& m_;
  const Stage stage_;
  const uint32_t units_per_range_;
  const KeptUnits& kept_;
  uint64_t next_free_ = 0;
  const LinkedUnits* linked_ = nullptr;
  uint32_t turns_ = 0;
  std::set<uint32_t> taken_ranks_;
};

// By unit, then by sampler with loads last.
auto Priority(const TextureUse& use) {
  const SamplerBinding& sampler = use.row->source_sampler;
  return std::tuple(use.row->output.binding, !sampler, KeyOf(sampler.value_or(BindingPoint{})),
                    use.pair.global.index);
}

}  // namespace

void AssignTextureUnits(raise::Context& context, Stage stage, std::span<TextureUse> uses) {
  if (uses.empty()) return;
  UnitAssigner assigner(context, stage, uses);
  size_t kept_count = 0;
  for (const TextureUse& use : uses) {
    if (assigner.Keeps(use) && RequestsUnit(context.m[use.pair.texture], context.options)) {
      uses[kept_count++] = use;
    } else {
      assigner.GiveFreeUnit(use);
    }
  }
  std::span<TextureUse> kept = uses.first(kept_count);
  Sort(kept, Priority);
  while (!kept.empty()) {
    size_t count = 1;
    while (count < kept.size() && kept[count].row->output == kept[0].row->output) ++count;
    assigner.ShareUnit(kept.first(count));
    kept = kept.subspan(count);
  }
}

}  // namespace woad::glsl
