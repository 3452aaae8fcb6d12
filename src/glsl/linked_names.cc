#include "glsl/linked_names.h"

#include <algorithm>
#include <vector>

#include "base/sort.h"
#include "glsl/reserved_words.h"
#include "glsl/version.h"
#include "raise/render_stages.h"
#include "raise/stem.h"

namespace woad::glsl {

using namespace ir;

namespace {

constexpr std::string_view kBlockSuffix = "_block";
// The Namer would truncate a much longer name, and lose the stage suffix.
constexpr size_t kLongestStem = 960;

// Whether it ends in `_` and the stage's name. This allows for the Namer, which may append a
// number, and drops the `_` of a suffix that stands alone.
bool HasStageSuffix(std::string_view name, Stage stage) {
  const size_t last = name.find_last_not_of("0123456789");
  if (last != std::string_view::npos && name[last] == '_') name = name.substr(0, last);
  if (name.ends_with(kBlockSuffix)) name.remove_suffix(kBlockSuffix.size());
  if (!name.ends_with(Spelling(stage))) return false;
  name.remove_suffix(Spelling(stage).size());
  return name.empty() || name.back() == '_';
}

bool HasSuffixOfEarlierStage(std::string_view name) {
  return std::ranges::any_of(kProgramStages, [&](Stage stage) {
    return stage != Stage::kFragment && HasStageSuffix(name, stage);
  });
}

// As far as its module tells.
bool IsLastBeforeRasterizer(const raise::Context& context, Stage stage) {
  const Version& version = VersionOf(context.options);
  if (version.has_bindings || !version.capabilities.Has(Capability::kGeometryStage)) return true;
  for (const Module* m : raise::PipelineModules(raise::WholeModule(context))) {
    const auto has = [&](Stage later) { return !raise::EntryPointsOf(*m, {later}).empty(); };
    if (stage != Stage::kGeometry && has(Stage::kGeometry)) return false;
    if (stage == Stage::kVertex && has(Stage::kTessEvaluation)) return false;
  }
  return true;
}

}  // namespace

// The names of a pipeline's structs and buffers.
struct SourceNames {
  SourceNames(raise::PipelineModules modules, const WriteOptions& options) {
    const Module& first = **modules.begin();
    const auto has = [&](Stage stage) { return !raise::EntryPointsOf(first, {stage}).empty(); };
    has_several_stages = modules.is_linked() || std::ranges::count_if(kProgramStages, has) > 1;
    if (!has_several_stages || options.rename_all) return;
    for (const Module* m : modules) AddNames(*m);
    Sort(sorted);
  }

  void AddNames(const Module& m) {
    for (TypeId id{kFixedTypeCount}; id.index < m.types.size(); ++id.index) {
      if (m[id].Is(TypeKind::kStruct)) sorted.push_back(m.types.Info(id).name);
    }
    for (const GlobalId id : m.globals()) {
      if (IsBufferSpace(m.TypeOf(m[id].value).space)) sorted.push_back(m[id].name);
    }
  }

  // Whether only one declaration has this name, and it may keep it in every stage.
  bool IsUnambiguous(std::string_view name) const {
    const auto [first, end] = std::equal_range(sorted.begin(), sorted.end(), name);
    return end - first == 1 && !HasSuffixOfEarlierStage(name) &&
           !HasStageSuffix(name, Stage::kFragment);
  }

  bool has_several_stages;
  std::vector<std::string_view> sorted;
};

LinkedNames::LinkedNames(raise::Context& context, Stage stage, SourceBounds source,
                         text::Namer& names)
    : m_(context.m),
      for_vulkan_(context.options.glsl.vulkan),
      stage_(stage == Stage::kCompute || for_vulkan_ ? Stage::kNone : stage),
      is_last_before_rasterizer_(IsLastBeforeRasterizer(context, stage)),
      rename_all_(context.options.rename_all),
      source_(source),
      names_(names),
      source_names_(stage_ == Stage::kNone ? nullptr
                                           : &raise::OncePerPipeline<SourceNames>(context)),
      buffer_names_(m_.arena.Array<std::string_view>(m_.globals().bound)) {}

bool LinkedNames::OtherStageMayHave(std::string_view name, bool is_from_source) const {
  if (stage_ == Stage::kNone) return false;
  if (stage_ != Stage::kFragment) {
    return source_names_->has_several_stages &&
           !(is_from_source && source_names_->IsUnambiguous(name));
  }
  return HasSuffixOfEarlierStage(name) || (!is_from_source && source_names_->IsUnambiguous(name));
}

std::string_view LinkedNames::WithStageSuffix(std::string_view name,
                                              std::string_view suffix) const {
  return raise::JoinName(m_.arena, {name.substr(0, kLongestStem), "_", Spelling(stage_), suffix});
}

std::string_view LinkedNames::Struct(TypeId type) {
  const std::string_view wanted = m_.types.Info(type).name;
  std::string_view name = names_.Type(wanted);
  // Now that it is taken, the Namer numbers it.
  if (IsReservedAsTypeName(name) || (for_vulkan_ && IsReservedAsVulkanTypeName(name))) {
    name = names_.Type(wanted);
  }
  if (!OtherStageMayHave(name, type.index < source_.types && name == wanted)) return name;
  return rename_all_ ? names_.Interface(WithStageSuffix(name)) : names_.Type(WithStageSuffix(name));
}

std::string_view LinkedNames::Instance(GlobalId buffer) {
  const std::string_view wanted = m_[buffer].name;
  const std::string_view name = buffer_names_[buffer.index] = names_.Global(wanted);
  if (!OtherStageMayHave(name, buffer.index < source_.globals && name == wanted)) return name;
  return names_.Interface(WithStageSuffix(name));
}

std::string_view LinkedNames::Block(GlobalId buffer) {
  return Interface(buffer_names_[buffer.index], kBlockSuffix);
}

std::string_view LinkedNames::Uniform(GlobalId texture) { return Interface(m_[texture].name, {}); }

// One shader cannot give an input and an output the same name, so each join of two stages has a
// stem.
std::string_view LinkedNames::Varying(GlobalId varying) {
  const bool is_input = m_.TypeOf(m_[varying].value).space == AddressSpace::kInput;
  std::string_view stem = "vertex_";
  if (stage_ == (is_input ? Stage::kTessEvaluation : Stage::kTessControl)) {
    stem = "control_";
  } else if (is_input ? stage_ == Stage::kFragment : is_last_before_rasterizer_) {
    stem = "location_";
  }
  return names_.Interface(m_.arena.CopyText(Concat(stem, m_[varying].io.location)));
}

std::string_view LinkedNames::Interface(std::string_view name, std::string_view suffix) {
  if (rename_all_) name = "resource";
  if (stage_ == Stage::kNone || stage_ == Stage::kFragment) {
    const std::string_view plain = names_.Interface(raise::JoinName(m_.arena, {name, suffix}));
    if (!OtherStageMayHave(plain, false)) return plain;
  }
  return names_.Interface(WithStageSuffix(name, suffix));
}

}  // namespace woad::glsl
