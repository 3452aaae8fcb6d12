#include "hlsl/raise/registers.h"

#include <algorithm>
#include <array>

#include "hlsl/raise/array_spaces.h"
#include "hlsl/raise/shared_registers.h"
#include "hlsl/target.h"
#include "raise/bindings.h"
#include "raise/render_stages.h"
#include "raise/slot_table.h"

namespace woad::hlsl {

using namespace ir;
using raise::SlotTable;

namespace {

// The slots that each stage has in Direct3D 11.
struct SlotLimits {
  char letter;
  std::string_view plural;
  uint32_t at_level_11_0;
  uint32_t at_level_11_1;
};

constexpr std::array<SlotLimits, 4> kClasses = {{{'b', "constant buffers", 14, 14},
                                                 {'t', "shader resource views", 128, 128},
                                                 {'s', "samplers", 16, 16},
                                                 {'u', "unordered access views", 8, 64}}};

constexpr Stage kRenderStages[] = {Stage::kVertex, Stage::kFragment, Stage::kGeometry, Stage::kTask,
                                   Stage::kMesh};

size_t IndexOf(char letter) {
  return std::ranges::find(kClasses, letter, &SlotLimits::letter) - kClasses.begin();
}

// The second source of dual-source blending is SV_Target1.
uint32_t TargetsUpTo(const IoAttributes& output) {
  if (!output.has_location()) return 0;
  return output.blend_src == 1 ? 2 : std::min(output.location, kRenderTargets - 1) + 1;
}

// Before or after its outputs became globals.
uint32_t CountRenderTargets(const Module& m, FunctionId entry_point) {
  const Function& function = m[entry_point];
  if (function.stage != Stage::kFragment) return 0;
  uint32_t count = TargetsUpTo(function.return_io);
  for (const Member& member : m.types.Members(function.return_type)) {
    count = std::max(count, TargetsUpTo(member.io));
  }
  for (const GlobalId id : function.static_uses.globals) {
    if (m.TypeOf(m[id].value).space == AddressSpace::kOutput) {
      count = std::max(count, TargetsUpTo(m[id].io));
    }
  }
  return count;
}

// Which bindings keep their numbers.
class KeepRule {
 public:
  explicit KeepRule(const WriteOptions& options) : packs_(options.hlsl.pack_bindings) {}

  // `is_placed` says that the options put it there, and then it stays even if it does not fit.
  bool Keeps(const SlotLimits& limits, uint32_t first, BindingPoint point, bool is_placed) const {
    return !packs_ && point.group == 0 &&
           (is_placed || (point.binding >= first && point.binding < limits.at_level_11_0));
  }

 private:
  bool packs_;
};

// Direct3D 11 binds render targets and unordered access views in one range of slots.
uint32_t FirstSlot(const SlotLimits& limits, const Target& target, uint32_t render_targets) {
  return limits.letter == 'u' && !target.model.has_spaces() ? render_targets : 0;
}

// The numbers on which all the stages of a render pipeline agree.
class PipelineRegisters {
 public:
  PipelineRegisters(raise::PipelineModules modules, const WriteOptions& options)
      : target_(options), rule_(options) {
    for (const Module* m : modules) {
      for (const FunctionId id : m->functions()) {
        render_targets_ = std::max(render_targets_, CountRenderTargets(*m, id));
      }
    }
    const PipelineOptions& pipeline = options.pipeline;
    const raise::BindingMoves moves(pipeline);
    for (const Module* m : modules) {
      for (const Stage stage : kRenderStages) AddResources(*m, stage, pipeline, moves);
    }
    for (const MultiPlanarTexture& texture : pipeline.multi_planar_textures) {
      Add('t', texture.second_plane, true);
      Add('b', texture.parameters, true);
    }
    for (const PulledVertexBuffer& buffer : pipeline.vertex_pulling) Add('t', buffer.binding, true);
    if (!pipeline.immediate_values.empty()) AddImmediateData(pipeline);
    for (const Stage stage : kRenderStages) {
      Add('b', pipeline.internal_buffer.value_or(raise::InternalValuesPoint(stage)), true);
    }
    for (size_t i = 0; i < tables_.size(); ++i) {
      tables_[i].Assign(FirstSlot(kClasses[i], target_, render_targets_));
    }
  }

  const SlotTable& TableOf(char letter) const { return tables_[IndexOf(letter)]; }
  bool vertex_has_uavs() const { return vertex_has_uavs_; }

 private:
  void AddResources(const Module& m, Stage stage, const PipelineOptions& pipeline,
                    const raise::BindingMoves& moves) {
    for (const GlobalId id : raise::GlobalsUsedBy(m, {stage})) {
      const Global& global = m[id];
      if (m.TypeOf(global.value).space == AddressSpace::kImmediate) AddImmediateData(pipeline);
      if (!global.has_binding || CountRegisters(m, global) == 0) continue;
      const char letter = RegisterClass(m, global.value);
      vertex_has_uavs_ |= letter == 'u' && stage != Stage::kFragment;
      Add(letter, moves.ApplyPaired(global), moves.Moves(global.binding),
          CountRegisters(m, global));
    }
  }

  void AddImmediateData(const PipelineOptions& pipeline) {
    Add('b', pipeline.immediate_buffer.value_or(raise::kImmediateDataPoint), true);
  }

  void Add(char letter, BindingPoint point, bool is_placed, uint32_t count = 1) {
    const size_t i = IndexOf(letter);
    const uint32_t first = FirstSlot(kClasses[i], target_, render_targets_);
    tables_[i].Add(point, rule_.Keeps(kClasses[i], first, point, is_placed), count);
  }

  Target target_;
  KeepRule rule_;
  uint32_t render_targets_ = 0;
  bool vertex_has_uavs_ = false;
  std::array<SlotTable, kClasses.size()> tables_;
};

class RegisterAssigner {
 public:
  RegisterAssigner(raise::Context& context, const Usage& usage)
      : context_(context),
        m_(context.m),
        usage_(usage),
        target_(context.options),
        moves_(context.options.pipeline),
        entry_point_(m_[usage.functions.back()]),
        render_targets_(CountRenderTargets(m_, usage.functions.back())),
        resources_(m_.arena) {}

  void Run(const SlotLimits& limits) {
    Collect(limits.letter);
    if (resources_.empty()) return;
    const uint32_t first = FirstSlot(limits, target_, render_targets_);
    if (!stage_sets::kGraphics.Has(entry_point_.stage) || !NumberOverPipeline(limits)) {
      NumberAlone(limits, first);
    }
    for (const Resource& resource : resources_) {
      m_[resource.id].binding = {0, resource.number};
      raise::BindingRow(context_, resource.id).output = {0, resource.number};
    }
    if (!target_.model.has_spaces()) CheckSlots(limits, first);
  }

 private:
  struct Resource {
    GlobalId id;
    BindingPoint point;
    bool is_placed;
    uint32_t count;
    uint32_t number = 0;

    uint64_t last() const { return uint64_t{number} + count - 1; }
  };

  void Collect(char letter) {
    const PipelineOptions& pipeline = context_.options.pipeline;
    resources_.clear();
    for (const GlobalId id : m_.globals()) {
      const Global& global = m_[id];
      if (!global.has_binding || usage_[global.value] == 0 || HasOwnSpace(m_, global) ||
          RegisterClass(m_, global.value) != letter) {
        continue;
      }
      const OutputBinding& row = raise::BindingRow(context_, id);
      resources_.push_back({id,
                            raise::SlotPointOf(row, pipeline, entry_point_.stage,
                                               pipeline.internal_buffer.has_value()),
                            row.role != BindingRole::kResource || moves_.Moves(row.source),
                            CountRegisters(m_, global)});
    }
  }

  // False if the stages together need more slots than Direct3D 11 has. Each stage has its own
  // there, except that unordered access views are shared.
  bool NumberOverPipeline(const SlotLimits& limits) {
    const auto& pipeline = raise::OncePerPipeline<PipelineRegisters>(context_);
    const bool must_agree =
        target_.model.has_spaces() || (limits.letter == 'u' && pipeline.vertex_has_uavs());
    for (Resource& resource : resources_) {
      const std::optional<uint32_t> number =
          pipeline.TableOf(limits.letter).NumberOf(resource.point);
      if (!number) return false;
      resource.number = *number;
      if (!must_agree && resource.last() >= limits.at_level_11_0) return false;
    }
    return true;
  }

  void NumberAlone(const SlotLimits& limits, uint32_t first) {
    const KeepRule rule(context_.options);
    SlotTable table;
    for (const Resource& resource : resources_) {
      table.Add(resource.point, rule.Keeps(limits, first, resource.point, resource.is_placed),
                resource.count);
    }
    table.Assign(first);
    for (Resource& resource : resources_) resource.number = *table.NumberOf(resource.point);
  }

  void CheckSlots(const SlotLimits& limits, uint32_t first) {
    const auto [lowest, highest] = std::ranges::minmax(resources_, {}, &Resource::number);
    const auto report = [&](Severity severity, const Resource& resource, const auto&... pieces) {
      const Global& global = m_[resource.id];
      context_.diagnostics.Report(severity, {}, m_[global.value].source, '\'', global.name,
                                  "' would be at register ", limits.letter, resource.last(),
                                  ", but ", pieces...);
    };
    if (lowest.number < first) {
      report(Severity::kError, lowest, "in Direct3D 11 the render targets of '", entry_point_.name,
             "' take the slots below u", first, ": move it past them");
    } else if (highest.last() >= limits.at_level_11_1) {
      const bool has_room = first + resources_.size() <= limits.at_level_11_1;
      report(Severity::kError, highest, "Direct3D 11 has ", limits.at_level_11_1, " slots for ",
             limits.plural, first != 0 ? " and render targets" : "",
             has_room && highest.is_placed ? ": move it lower" : ": use fewer",
             ", or use --hlsl-shader-model 5.1");
    } else if (highest.last() >= limits.at_level_11_0) {
      report(Severity::kWarning, highest, "before feature level 11_1 Direct3D has ",
             limits.at_level_11_0, " slots for ", limits.plural);
    } else if (limits.letter == 'u' && stage_sets::kVertexMakers.Has(entry_point_.stage)) {
      report(Severity::kWarning, lowest, "before feature level 11_1 a ",
             Spelling(entry_point_.stage), " shader has no ", limits.plural);
    }
  }

  raise::Context& context_;
  Module& m_;
  const Usage& usage_;
  const Target target_;
  const raise::BindingMoves moves_;
  const Function& entry_point_;
  const uint32_t render_targets_;
  // Of the current class.
  ArenaVector<Resource> resources_;
};

}  // namespace

void AssignRegisters(raise::Context& context, const Usage& usage) {
  RegisterAssigner assigner(context, usage);
  for (const SlotLimits& limits : kClasses) assigner.Run(limits);
}

void RemoveRowsWithoutRegister(Output& output) {
  std::erase_if(output.bindings, [&](const OutputBinding& row) {
    const bool is_unused = row.output_name.empty();
    if (is_unused && row.role == BindingRole::kInternalValues) output.internal_values.clear();
    return is_unused;
  });
}

}  // namespace woad::hlsl
