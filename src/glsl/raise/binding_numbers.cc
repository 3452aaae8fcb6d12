#include "glsl/raise/binding_numbers.h"

#include <algorithm>
#include <any>
#include <cassert>
#include <optional>
#include <utility>
#include <vector>

#include "raise/bindings.h"

namespace woad::glsl {

using namespace ir;
using raise::KeyOf;

namespace {

// Every GL has at least 48 texture units, and few let one stage use more than 32.
constexpr uint32_t kFirstVertexTextureUnit = 32;

enum class Kind : uint8_t { kUniformBuffer, kStorageBuffer, kImage, kOther };

Kind KindOf(const Module& m, GlobalId id) {
  const Type& pointer = m.TypeOf(m[id].value);
  if (pointer.space == AddressSpace::kUniform) return Kind::kUniformBuffer;
  if (pointer.space == AddressSpace::kStorage) return Kind::kStorageBuffer;
  return m[pointer.element].texture == TextureKind::kStorage ? Kind::kImage : Kind::kOther;
}

// Buffers that woad adds, unless the options place them, come after all of the shader's own.
// Immediate data is one for all stages, and internal values are one for each.
BindingPoint PointOf(const OutputBinding& row, const PipelineOptions& pipeline, Stage stage) {
  if (row.role == BindingRole::kImmediateData && !pipeline.immediate_buffer) return {UINT32_MAX, 0};
  if (row.role == BindingRole::kInternalValues && !pipeline.internal_buffer) {
    return {UINT32_MAX, static_cast<uint32_t>(stage)};
  }
  return row.output;
}

class Numbering {
 public:
  Numbering() { slots_.reserve(16); }

  void Add(Kind kind, BindingPoint point) {
    if (kind != Kind::kOther) slots_.push_back({kind, KeyOf(point)});
  }

  // What any vertex or fragment shader of the same module and options may use.
  void AddAllStages(const Module& original, const PipelineOptions& pipeline) {
    std::vector<std::pair<uint64_t, BindingPoint>> moves;
    for (const BindingMove& move : pipeline.bindings) moves.emplace_back(KeyOf(move.from), move.to);
    std::ranges::sort(moves, {}, &std::pair<uint64_t, BindingPoint>::first);
    for (const GlobalId id : original.globals()) {
      if (!original[id].has_binding) continue;
      const uint64_t key = KeyOf(original[id].binding);
      const auto move =
          std::ranges::lower_bound(moves, key, {}, &std::pair<uint64_t, BindingPoint>::first);
      const bool moved = move != moves.end() && move->first == key;
      Add(KindOf(original, id), moved ? move->second : original[id].binding);
    }
    for (const MultiPlanarTexture& texture : pipeline.multi_planar_textures) {
      Add(Kind::kUniformBuffer, texture.parameters);
    }
    for (const PulledVertexBuffer& buffer : pipeline.vertex_pulling) {
      Add(Kind::kStorageBuffer, buffer.binding);
    }
    Add(Kind::kUniformBuffer, pipeline.immediate_buffer.value_or(BindingPoint{UINT32_MAX, 0}));
    for (const Stage stage : {Stage::kVertex, Stage::kFragment}) {
      Add(Kind::kUniformBuffer, pipeline.internal_buffer.value_or(
                                    BindingPoint{UINT32_MAX, static_cast<uint32_t>(stage)}));
    }
  }

  void Assign(bool images_keep_numbers) {
    std::sort(slots_.begin(), slots_.end());
    slots_.erase(std::unique(slots_.begin(), slots_.end()), slots_.end());
    const auto is_kept = [&](const Slot& slot) {
      return slot.key <= UINT32_MAX && (slot.kind != Kind::kImage || images_keep_numbers);
    };
    // The kept ones come first in each kind, in order.
    size_t next_kept = 0;
    uint32_t free = 0;
    for (size_t i = 0; i < slots_.size(); ++i) {
      Slot& slot = slots_[i];
      if (i != 0 && slot.kind != slots_[i - 1].kind) {
        next_kept = i;
        free = 0;
      }
      if (is_kept(slot)) {
        slot.number = static_cast<uint32_t>(slot.key);
        continue;
      }
      for (; is_kept(slots_[next_kept]) && slots_[next_kept].number == free; ++next_kept) ++free;
      slot.number = free++;
    }
  }

  uint32_t NumberOf(Kind kind, BindingPoint point) const {
    const Slot wanted{kind, KeyOf(point)};
    const auto slot = std::lower_bound(slots_.begin(), slots_.end(), wanted);
    assert(slot != slots_.end() && *slot == wanted);
    return slot->number;
  }

 private:
  struct Slot {
    Kind kind;
    uint64_t key;
    uint32_t number = 0;

    bool operator==(const Slot& other) const { return kind == other.kind && key == other.key; }
    bool operator<(const Slot& other) const {
      return kind != other.kind ? kind < other.kind : key < other.key;
    }
  };

  std::vector<Slot> slots_;
};

const Numbering& NumberingOfRenderStages(raise::Context& context) {
  std::any& known = context.facts.of_writer;
  if (!known.has_value()) {
    const PipelineOptions& pipeline = context.options.pipeline;
    auto& numbering = known.emplace<Numbering>();
    numbering.AddAllStages(context.original != nullptr ? *context.original : context.m, pipeline);
    numbering.Assign(!pipeline.bindings.empty());
  }
  return *std::any_cast<Numbering>(&known);
}

}  // namespace

std::span<const GlobalId> NumberBindings(raise::Context& context, Stage stage, const Usage& usage,
                                         std::span<const CombinedSampler> combined) {
  Module& m = context.m;
  if (context.output.bindings.empty()) return {};
  const PipelineOptions& pipeline = context.options.pipeline;
  const std::span<GlobalId> globals = m.arena.Array<GlobalId>(m.globals().bound);
  std::vector<OutputBinding> rows;
  rows.reserve(context.output.bindings.size());

  bool has_internal_values = false;
  const auto add = [&](GlobalId global, GlobalId resource, GlobalId sampler) {
    if (usage[m[global].value] == 0) return;
    globals[rows.size()] = global;
    OutputBinding& row = rows.emplace_back(raise::BindingRow(context, resource));
    if (sampler) row.source_sampler = raise::SourceBinding(context, sampler);
    has_internal_values |= row.role == BindingRole::kInternalValues;
  };
  for (const GlobalId id : m.globals()) {
    if (m[id].has_binding) add(id, id, {});
  }
  for (const CombinedSampler& pair : combined) add(pair.global, pair.texture, pair.sampler);

  std::optional<Numbering> own;
  if (stage == Stage::kCompute) {
    own.emplace();
    for (size_t i = 0; i < rows.size(); ++i)
      own->Add(KindOf(m, globals[i]), PointOf(rows[i], pipeline, stage));
    own->Assign(!pipeline.bindings.empty());
  }
  const Numbering& numbering = own ? *own : NumberingOfRenderStages(context);
  uint32_t texture_unit = stage == Stage::kVertex ? kFirstVertexTextureUnit : 0;
  for (size_t i = 0; i < rows.size(); ++i) {
    const Kind kind = KindOf(m, globals[i]);
    const uint32_t number = kind == Kind::kOther
                                ? texture_unit++
                                : numbering.NumberOf(kind, PointOf(rows[i], pipeline, stage));
    m[globals[i]].has_binding = true;
    m[globals[i]].binding = rows[i].output = {0, number};
  }
  if (!has_internal_values) context.output.internal_values.clear();
  context.output.bindings = std::move(rows);
  return globals.first(context.output.bindings.size());
}

}  // namespace woad::glsl
