#include <algorithm>
#include <tuple>

#include "api/overrides.h"
#include "api/texture_uses.h"
#include "api/view_sizes.h"
#include "api/workgroup.h"
#include "base/float_environment.h"
#include "base/sort.h"
#include "ir/capability_uses.h"
#include "ir/sampler_pairs.h"
#include "ir/static_uses.h"
#include "ir/text_form.h"
#include "woad/reflection.h"

namespace woad {
namespace {

using ir::AddressSpace;
using ir::Op;
using ir::TypeId;
using ir::TypeKind;

constexpr uint32_t kAbsent = UINT32_MAX;

TypeLayout::Kind PublicKind(TypeKind kind) {
  using Kind = TypeLayout::Kind;
  // clang-format off
  switch (kind) {
    case TypeKind::kVector: return Kind::kVector;
    case TypeKind::kMatrix: return Kind::kMatrix;
    case TypeKind::kArray:  return Kind::kArray;
    case TypeKind::kStruct: return Kind::kStruct;
    case TypeKind::kAtomic: return Kind::kAtomic;
    case TypeKind::kBuffer: return Kind::kBuffer;
    case TypeKind::kScalar:
    // These have no layout.
    case TypeKind::kVoid: case TypeKind::kPointer: case TypeKind::kTexture: case TypeKind::kSampler:
    case TypeKind::kBindingArray: case TypeKind::kAccelerationStructure: case TypeKind::kRayQuery:
    case TypeKind::kCooperativeMatrix: break;
  }
  // clang-format on
  return Kind::kScalar;
}

// Appends the bytes of `id` that are not padding. To bound the list, whatever starts past the first
// kilobyte counts as used: that is several times any API's immediate data.
void AddUsedBytes(const ir::Module& m, TypeId id, uint32_t offset, std::vector<ByteRange>& ranges) {
  constexpr uint32_t kMostBytesTold = 1024;
  const ir::Type& type = m[id];
  uint32_t start = 0;
  if (type.Has(ir::kHasPadding) && type.count != 0) {
    for (uint32_t i = 0;; ++i) {
      if (i == type.count) return;
      start = m.types.OffsetOf(id, i);
      if (start >= kMostBytesTold - offset) break;
      AddUsedBytes(m, m.types.Part(id, i), offset + start, ranges);
    }
  }
  const ByteRange range = {offset + start, type.size - start};
  if (ranges.empty() || ranges.back().offset + ranges.back().size != range.offset) {
    ranges.push_back(range);
  } else {
    ranges.back().size += range.size;
  }
}

class Reflector {
 public:
  explicit Reflector(const ir::Module& m)
      : m_(m),
        static_uses_(m, arena_),
        pairs_(m),
        texture_uses_(m),
        views_(m),
        type_indices_(m.types.size(), kAbsent),
        override_indices_(m.globals().bound, kAbsent) {}

  Reflection Run() {
    for (const Feature feature : kEnumerators<Feature>) {
      if (feature != Feature::kNone && m_.enabled.Has(feature))
        result_.extensions.push_back(feature);
    }
    const ir::CapabilitySet needed = MayNeed(m_);
    for (const Capability capability : kEnumerators<Capability>) {
      if (capability != Capability::kNone && needed.Has(capability))
        result_.capabilities.push_back(capability);
    }
    for (const ir::GlobalId id : m_.globals()) {
      if (m_[m_[id].value].Is(Op::kOverride) && !m_[id].name.empty()) AddOverride(id);
    }
    for (const ir::FunctionId id : m_.functions()) {
      if (m_[id].is_entry_point()) result_.entry_points.push_back(DescribeEntryPoint(id));
    }
    return std::move(result_);
  }

 private:
  TypeIndex AddType(TypeId id) {
    if (type_indices_[id.index] != kAbsent) return type_indices_[id.index];
    const ir::Type& type = m_[id];
    TypeLayout layout{PublicKind(type.kind), m_.types.Name(id), type.size, type.align};
    if (type.IsNumeric() || type.Is(TypeKind::kAtomic))
      layout.scalar = InfoOf(type.scalar).reflected;
    if (type.Is(TypeKind::kStruct)) {
      layout.name = m_.types.Info(id).name;
      for (const ir::Member& member : m_.types.Members(id)) {
        layout.members.push_back({std::string(member.name), AddType(member.type), member.offset});
      }
    } else if (type.IsIndexable()) {
      layout.element = AddType(type.element);
      layout.count = type.count;
      layout.stride = type.stride;
    }
    result_.types.push_back(std::move(layout));
    return type_indices_[id.index] = static_cast<TypeIndex>(result_.types.size() - 1);
  }

  void AddOverride(ir::GlobalId id) {
    const ir::Global& global = m_[id];
    const ir::Scalar scalar = m_.TypeOf(global.value).scalar;
    override_indices_[id.index] = static_cast<uint32_t>(result_.overrides.size());
    Override& item = result_.overrides.emplace_back();
    item.name = global.name;
    item.type = InfoOf(scalar).reflected;
    if (global.override_id != ir::Global::kNoOverrideId) item.id = global.override_id;
    if (!global.default_value) return;
    item.has_default = true;
    const ir::Value value = m_[m_[global.default_value].last].arg(0);
    if (!m_.IsConstant(value)) return;
    const ir::Number number = m_[value].number();
    if (IsFloat(scalar)) {
      item.default_value = number.f();
    } else if (api::FitsDouble(scalar, number)) {
      item.default_value = static_cast<double>(number.i());
    }
  }

  std::optional<uint32_t> OverrideIndex(ir::Value value) const {
    if (!m_[value].Is(Op::kOverride) || m_.NameOf(value).empty()) return std::nullopt;
    return override_indices_[m_[value].global().index];
  }

  EntryPoint DescribeEntryPoint(ir::FunctionId id) {
    const ir::Function& function = m_[id];
    EntryPoint entry;
    entry.name = function.name;
    entry.stage = function.stage;
    entry.workgroup_size = api::WorkgroupSize(m_, function);
    entry.workgroup_memory_bytes = 0;
    for (size_t i = 0; i < function.workgroup_size.size(); ++i)
      entry.workgroup_size_overrides[i] = OverrideIndex(function.workgroup_size[i]);
    for (const ir::ExecutionMode mode : kEnumerators<ir::ExecutionMode>) {
      if (function.modes.Has(mode)) entry.modes.emplace_back(Spelling(mode));
    }
    entry.output_vertices = function.output_vertices;
    entry.output_primitives = function.output_primitives;
    entry.invocations = function.invocations;
    for (size_t i = 0; i < function.params.size(); ++i) {
      const ir::Value param = function.params[i];
      AddVariables({m_.NameOf(param), m_[param].type, 0, function.param_io[i]},
                   entry.stage == Stage::kFragment, entry.inputs);
    }
    if (function.return_type != ir::kVoid) {
      AddVariables({{}, function.return_type, 0, function.return_io}, entry.stage == Stage::kVertex,
                   entry.outputs);
    }
    const std::span<const ir::GlobalId> globals = static_uses_.Find({&id, 1});
    view_sizes_ = views_.Find(static_uses_.functions());
    texture_uses_.Find(static_uses_.functions(), globals);
    entry.uses_fine_derivatives = texture_uses_.has_fine_derivatives();
    for (const ir::GlobalId global : globals) AddGlobal(global, entry);
    Sort(entry.resources, [](const Resource& resource) {
      return std::tie(resource.binding.group, resource.binding.binding, resource.name);
    });
    entry.texture_sampler_pairs = pairs_.Find(id);
    return entry;
  }

  void AddVariables(const ir::Member& item, bool interpolated, std::vector<StageVariable>& list) {
    if (m_[item.type].Is(TypeKind::kStruct)) {
      for (const ir::Member& member : m_.types.Members(item.type)) {
        AddVariables(member, interpolated, list);
      }
      return;
    }
    const ir::IoAttributes& io = item.io;
    StageVariable& variable = list.emplace_back();
    variable.name = item.name;
    variable.type = AddType(item.type);
    variable.builtin = io.builtin;
    variable.invariant = io.invariant;
    variable.arrayed = io.arrayed;
    variable.per_patch = io.per_patch;
    variable.per_primitive = io.per_primitive;
    variable.stream = io.stream;
    if (io.xfb_buffer >= 0)
      variable.capture = {static_cast<uint8_t>(io.xfb_buffer), io.xfb_offset, io.xfb_stride};
    if (!io.has_location()) return;
    variable.location = io.location;
    if (io.blend_src >= 0) variable.blend_src = io.blend_src;
    if (!interpolated) return;
    const bool flat = io.interpolation == Interpolation::kFlat;
    variable.interpolation =
        io.interpolation == Interpolation::kNone ? Interpolation::kPerspective : io.interpolation;
    variable.sampling = io.sampling != Sampling::kNone ? io.sampling
                        : flat                         ? Sampling::kFirst
                                                       : Sampling::kCenter;
  }

  void AddGlobal(ir::GlobalId id, EntryPoint& entry) {
    const ir::Global& global = m_[id];
    if (m_[global.value].Is(Op::kOverride)) {
      if (!global.name.empty()) entry.overrides.push_back(override_indices_[id.index]);
      return;
    }
    const ir::Type& pointer = m_.TypeOf(global.value);
    const ir::Type& type = m_[pointer.element];
    if (pointer.space == AddressSpace::kWorkgroup) {
      std::optional<uint32_t>& bytes = entry.workgroup_memory_bytes;
      if (type.Has(ir::kOverrideSized)) bytes.reset();
      if (bytes) bytes = api::AddWorkgroupBytes(*bytes, m_, id);
    } else if (pointer.space == AddressSpace::kImmediate) {
      entry.immediate_data = {std::string(global.name), AddType(pointer.element), type.size};
      AddUsedBytes(m_, pointer.element, 0, entry.immediate_data->used_bytes);
    } else if (IsStageIo(pointer.space)) {
      AddVariables({global.name, pointer.element, 0, global.io}, true,
                   pointer.space == AddressSpace::kInput ? entry.inputs : entry.outputs);
    } else if (InfoOf(pointer.space).kind == ir::MemoryKind::kPayload ||
               pointer.space == AddressSpace::kShaderRecord) {
      entry.payloads.push_back({std::string(global.name), std::string(Spelling(pointer.space)),
                                AddType(pointer.element)});
    } else if (global.has_binding) {
      entry.resources.push_back(DescribeResource(global));
    }
  }

  Resource DescribeResource(const ir::Global& global) {
    const ir::Type& pointer = m_.TypeOf(global.value);
    Resource resource{std::string(global.name), global.binding};
    TypeId id = pointer.element;
    if (m_[id].Is(TypeKind::kBindingArray)) {
      resource.count = m_[id].count;
      resource.count_override = OverrideIndex(m_[id].count_override);
      id = m_[id].element;
    }
    const uint32_t qualifiers = global.qualifiers | (global.split_from ? ir::kCombinedSampler : 0);
    for (size_t bit = 0; bit < std::size(ir::kQualifierSpellings); ++bit) {
      if ((qualifiers >> bit & 1) != 0)
        resource.qualifiers.emplace_back(ir::kQualifierSpellings[bit]);
    }
    const ir::Type& type = m_[id];
    if (type.Is(TypeKind::kAccelerationStructure)) {
      resource.kind = ResourceKind::kAccelerationStructure;
    } else if (type.Is(TypeKind::kSampler)) {
      resource.kind = type.comparison ? ResourceKind::kComparisonSampler : ResourceKind::kSampler;
    } else if (type.Is(TypeKind::kTexture)) {
      resource.kind = ResourceKind::kTexture;
      resource.texture = type.texture;
      resource.dimension = type.dim;
      resource.sample_type = InfoOf(type.scalar).reflected;
      resource.format = type.format;
      resource.uses = texture_uses_.UsesOf(global.value);
      if (type.IsStorageTexture()) resource.access = type.access;
      if (type.dim == TextureDim::kSubpass) resource.attachment_index = global.attachment_index;
    } else {
      resource.kind = pointer.space == AddressSpace::kUniform ? ResourceKind::kUniformBuffer
                                                              : ResourceKind::kStorageBuffer;
      resource.access = pointer.access;
      resource.type = AddType(id);
      resource.min_binding_size = MinBindingSize(global.value, type);
    }
    return resource;
  }

  uint32_t MinBindingSize(ir::Value variable, const ir::Type& type) {
    if (!type.Is(TypeKind::kBuffer)) return type.size;
    // An untyped buffer is read in whole words, and a bounds check needs a last one.
    constexpr uint32_t kWord = 4;
    const uint32_t bytes = type.count != 0 ? type.count : view_sizes_[variable.index];
    const uint64_t in_words = ir::RoundUp(std::max(bytes, kWord), kWord);
    return static_cast<uint32_t>(std::min<uint64_t>(in_words, UINT32_MAX));
  }

  const ir::Module& m_;
  Arena arena_;
  ir::StaticUseFinder static_uses_;
  ir::SamplerPairFinder pairs_;
  api::TextureUseFinder texture_uses_;
  api::ViewSizeFinder views_;
  // Of the current entry point.
  api::ViewSizes view_sizes_;
  std::vector<TypeIndex> type_indices_;
  std::vector<uint32_t> override_indices_;
  Reflection result_;
};

}  // namespace

Reflection Reflect(const Module& module) {
  const DefaultFloatEnvironment float_environment;
  return Reflector(module.contents()).Run();
}

}  // namespace woad
