#include "glsl/raise/binding_numbers.h"

#include <array>
#include <cassert>
#include <optional>
#include <utility>
#include <vector>

#include "glsl/raise/binding_class.h"
#include "glsl/raise/texture_units.h"
#include "raise/bindings.h"
#include "raise/render_stages.h"
#include "raise/slot_table.h"

namespace woad::glsl {

using namespace ir;
using raise::SlotPointOf;

namespace {

// Maps the bindings of buffers and images to GL's numbers.
class Numbering {
 public:
  explicit Numbering(const WriteOptions& options) : options_(&options) {}

  // For every graphics shader of a pipeline's modules.
  Numbering(raise::PipelineModules modules, const WriteOptions& options) : Numbering(options) {
    const PipelineOptions& pipeline = options.pipeline;
    const raise::BindingMoves moves(pipeline);
    for (const Module* m : modules) AddResources(*m, moves);
    for (const MultiPlanarTexture& texture : pipeline.multi_planar_textures) {
      Add(BindingClass::kUniformBuffer, texture.parameters);
    }
    for (const PulledVertexBuffer& buffer : pipeline.vertex_pulling) {
      Add(BindingClass::kStorageBuffer, buffer.binding);
    }
    Add(BindingClass::kUniformBuffer,
        pipeline.immediate_buffer.value_or(raise::kImmediateDataPoint));
    if (pipeline.internal_buffer) Add(BindingClass::kUniformBuffer, *pipeline.internal_buffer);
    for (const Stage stage : kProgramStages) {
      Add(BindingClass::kUniformBuffer, raise::InternalValuesPoint(stage));
    }
    Assign();
  }

  void Add(BindingClass kind, BindingPoint point, uint32_t count = 1) {
    if (kind == BindingClass::kTexture || kind == BindingClass::kNone) return;
    // Image units are so few that images keep their numbers only if the host has chosen some.
    const bool keeps_number =
        !options_->glsl.pack_bindings &&
        (kind != BindingClass::kImage || !options_->pipeline.bindings.empty());
    tables_[static_cast<size_t>(kind)].Add(point, keeps_number, count);
  }

  void Assign() {
    for (raise::SlotTable& table : tables_) table.Assign();
  }

  // The stages of a program share binding points, so only the first stage to ask gets the option
  // `internal_buffer`.
  bool ClaimInternalBuffer(Stage stage) const {
    if (internal_buffer_owner_ == Stage::kNone) internal_buffer_owner_ = stage;
    return internal_buffer_owner_ == stage;
  }

  uint32_t NumberOf(BindingClass kind, BindingPoint point) const {
    const std::optional<uint32_t> number = tables_[static_cast<size_t>(kind)].NumberOf(point);
    assert(number);
    return *number;
  }

 private:
  void AddResources(const Module& m, const raise::BindingMoves& moves) {
    const auto add = [&](GlobalId id) {
      if (m[id].has_binding)
        Add(BindingClassOf(m, id), moves.Apply(m[id].binding), BindingCount(m, id));
    };
    if (options_->glsl.pack_bindings) {
      for (const GlobalId id : raise::GlobalsUsedBy(m, kProgramStages)) add(id);
    } else {
      for (const GlobalId id : m.globals()) add(id);
    }
  }

  const WriteOptions* options_;
  std::array<raise::SlotTable, kEnumCount<BindingClass>> tables_;
  mutable Stage internal_buffer_owner_ = Stage::kNone;
};

// The numbers that an array keeps from others are counted before overrides have values.
void CheckRoomForArrays(raise::Context& context, std::span<const GlobalId> globals,
                        std::span<const OutputBinding> rows) {
  ArenaMap<uint64_t, uint32_t> counts(context.m.arena);
  for (size_t i = 0; i < rows.size(); ++i) {
    const uint32_t count = BindingCount(context.m, globals[i]);
    if (count > 1) counts.Add(raise::KeyOf(rows[i].source), count);
  }
  if (counts.empty()) return;
  const Module& whole = raise::WholeModule(context);
  for (const GlobalId id : whole.globals()) {
    const Global& global = whole[id];
    if (!global.has_binding || !whole.PointeeOf(global.value).count_override ||
        counts.Get(raise::KeyOf(global.binding)) <= BindingCount(whole, id)) {
      continue;
    }
    context.diagnostics.Error(whole[global.value].source, "overrides make '", global.name,
                              "' longer than the run of GL's numbers that it has; give it a fixed "
                              "size or a larger default, or use --glsl-version vulkan");
  }
}

void NumberBuffersAndImages(raise::Context& context, Stage stage, std::span<const GlobalId> globals,
                            std::span<OutputBinding> rows) {
  const Module& m = context.m;
  const PipelineOptions& pipeline = context.options.pipeline;
  std::optional<Numbering> own;
  if (stage == Stage::kCompute) {
    own.emplace(context.options);
    for (size_t i = 0; i < rows.size(); ++i) {
      own->Add(BindingClassOf(m, globals[i]),
               SlotPointOf(rows[i], pipeline, stage, pipeline.internal_buffer.has_value()),
               BindingCount(m, globals[i]));
    }
    own->Assign();
  }
  const Numbering& numbering = own ? *own : raise::OncePerPipeline<Numbering>(context);
  for (size_t i = 0; i < rows.size(); ++i) {
    const BindingClass kind = BindingClassOf(m, globals[i]);
    if (kind == BindingClass::kTexture) continue;
    const bool claimed = rows[i].role == BindingRole::kInternalValues && pipeline.internal_buffer &&
                         numbering.ClaimInternalBuffer(stage);
    rows[i].output = {0, numbering.NumberOf(kind, SlotPointOf(rows[i], pipeline, stage, claimed))};
  }
}

}  // namespace

std::span<const GlobalId> AssignBindingNumbers(raise::Context& context, Stage stage,
                                               const Usage& usage,
                                               std::span<const CombinedSampler> combined) {
  Module& m = context.m;
  if (context.output.bindings.empty()) return {};
  const std::span<GlobalId> globals = m.arena.Array<GlobalId>(m.globals().bound);
  std::vector<OutputBinding> rows;
  // `textures` points into it.
  rows.reserve(context.output.bindings.size() + combined.size());
  ArenaVector<TextureUse> textures(m.arena);

  const bool is_vulkan = VersionOf(context.options).is_vulkan;
  bool has_internal_values = false;
  const auto add = [&](GlobalId global, GlobalId resource) -> OutputBinding& {
    globals[rows.size()] = global;
    OutputBinding& row = rows.emplace_back(raise::BindingRow(context, resource));
    has_internal_values |= row.role == BindingRole::kInternalValues;
    return row;
  };
  for (const GlobalId id : m.globals()) {
    if (m[id].has_binding && usage[m[id].value] != 0) add(id, id);
  }
  for (const CombinedSampler& pair : combined) {
    if (usage[m[pair.global].value] == 0) continue;
    OutputBinding& row = add(pair.global, pair.texture);
    if (pair.sampler) row.source_sampler = raise::SourceBinding(context, pair.sampler);
    if (is_vulkan) row.source_sampler = row.source;
    row.source_sampler_element = pair.sampler_element;
    if (BindingClassOf(m, pair.global) == BindingClass::kTexture) textures.push_back({pair, &row});
  }

  if (!is_vulkan) {
    CheckRoomForArrays(context, globals, rows);
    NumberBuffersAndImages(context, stage, globals, rows);
    AssignTextureUnits(context, stage, textures);
  }
  for (size_t i = 0; i < rows.size(); ++i) {
    m[globals[i]].has_binding = true;
    m[globals[i]].binding = rows[i].output;
  }
  if (!has_internal_values) context.output.internal_values.clear();
  context.output.bindings = std::move(rows);
  return globals.first(context.output.bindings.size());
}

}  // namespace woad::glsl
