// Options from JSON. A key has the name of its C++ member, and an unknown key is an error.
#include <algorithm>
#include <tuple>
#include <type_traits>

#include "api/json.h"
#include "api/spellings.h"
#include "base/concat.h"
#include "base/float_environment.h"
#include "base/suggest.h"
#include "ir/enums.h"
#include "raise/internal_values.h"
#include "woad/formats.h"
#include "woad/json.h"

namespace woad {
namespace {

using api::Json;
using Kind = Json::Kind;

// A value, and where it stands. Only the first error is kept.
struct Node {
  template <typename... Pieces>
  void Fail(const Pieces&... pieces) const {
    if (!error.empty()) return;
    const std::string path = Path();
    error = Concat(path.empty() ? "the options" : path, ": ", pieces...);
  }
  bool Expect(Kind kind, std::string_view what) const {
    if (json.kind != kind) Fail("expected ", what);
    return json.kind == kind;
  }
  Node Member(const Json& item) const { return {item, this, error}; }
  Node Element(size_t index) const { return Member(json.items[index]); }

  std::string Path() const {
    if (parent == nullptr) return {};
    const std::string outer = parent->Path();
    if (parent->json.kind == Kind::kArray)
      return Concat(outer, '[', &json - parent->json.items.data(), ']');
    return outer.empty() ? json.key : Concat(outer, '.', json.key);
  }

  const Json& json;
  const Node* parent;
  std::string& error;
};

// Hands out an object's members by name.
class Object {
 public:
  explicit Object(const Node& node) : node_(node) {
    node.Expect(Kind::kObject, "an object");
    known_.reserve(32);
  }

  template <typename T>
  [[nodiscard]] Object& Optional(std::string_view key, T& value) {
    if (const Json* item = Find(key)) Read(node_.Member(*item), value);
    return *this;
  }
  template <typename T>
  [[nodiscard]] Object& Required(std::string_view key, T& value) {
    if (Find(key) == nullptr && missing_.empty()) missing_ = key;
    return Optional(key, value);
  }
  // Refuses unknown members, and then those that are missing.
  void End() const;

 private:
  const Json* Find(std::string_view key) {
    known_.push_back(key);
    for (const Json& item : node_.json.items) {
      if (item.key == key) return &item;
    }
    return nullptr;
  }

  const Node& node_;
  std::vector<std::string_view> known_;
  std::string_view missing_;
};

void Object::End() const {
  for (const Json& item : node_.json.items) {
    if (!node_.error.empty()) return;
    if (std::ranges::find(known_, item.key) != known_.end()) continue;
    Suggestion suggestion(item.key);
    for (const std::string_view key : known_) suggestion.Consider(key);
    const std::string_view best = suggestion.best();
    node_.Fail("unknown key '", item.key, "'",
               best.empty() ? "" : Concat("; did you mean '", best, "'?"));
  }
  if (!missing_.empty()) node_.Fail("the key '", missing_, "' is missing");
}

void Read(const Node& node, bool& value) {
  if (node.Expect(Kind::kBool, "true or false")) value = node.json.AsDouble() != 0;
}

void Read(const Node& node, uint32_t& value) {
  if (const std::optional<uint32_t> number = node.json.AsInteger<uint32_t>()) {
    value = *number;
  } else {
    node.Fail("expected a whole number from 0 to ", UINT32_MAX);
  }
}

void Read(const Node& node, std::string& value) {
  if (node.Expect(Kind::kString, "a string")) value = node.json.text;
}

// The index whose name the node holds. An index may have no name.
template <typename NameAt>
size_t Choose(const Node& node, size_t count, NameAt name_at) {
  for (size_t i = 0; i < count && !node.json.text.empty(); ++i) {
    if (name_at(i) == node.json.text) return i;
  }
  std::string choices;
  for (size_t i = 0; i < count; ++i) {
    if (!name_at(i).empty()) Append(choices, choices.empty() ? "\"" : ", \"", name_at(i), '"');
  }
  node.Fail("expected one of ", choices);
  return 0;
}

size_t Choose(const Node& node, std::span<const std::string_view> names) {
  return Choose(node, names.size(), [&](size_t i) { return names[i]; });
}

template <typename Enum, typename = std::enable_if_t<std::is_enum_v<Enum>>>
void Read(const Node& node, Enum& value) {
  static_assert(sizeof(Enum) == 1);
  value = Enum(Choose(node, UINT8_MAX + 1, [](size_t i) { return NameOf(Enum(i)); }));
}

void Read(const Node& node, WgslDialect& dialect) {
  constexpr std::string_view kNames[] = {"standard", "wgpu"};
  dialect = WgslDialect(Choose(node, kNames));
}

void Read(const Node& node, InternalValue::Kind& kind) {
  const auto name_at = [](size_t i) { return api::JsonName(InternalValue::Kind(i)); };
  kind = InternalValue::Kind(Choose(node, UINT8_MAX + 1, name_at));
}

template <typename T>
void Read(const Node& node, std::vector<T>& values) {
  if (!node.Expect(Kind::kArray, "an array")) return;
  values.assign(node.json.items.size(), T{});
  for (size_t i = 0; i < values.size(); ++i) Read(node.Element(i), values[i]);
}

template <typename T>
void Read(const Node& node, std::optional<T>& value) {
  value.reset();
  if (node.json.kind != Kind::kNull) Read(node, value.emplace());
}

void Read(const Node& node, FeatureSet& features) {
  if (!node.Expect(Kind::kArray, "an array")) return;
  features = {};
  for (size_t i = 0; i < node.json.items.size(); ++i) {
    features.Add(Feature(Choose(node.Element(i), ir::Spellings(Feature{}))));
  }
}

void Read(const Node& node, std::vector<Definition>& definitions) {
  if (!node.Expect(Kind::kObject, "an object")) return;
  for (const Json& item : node.json.items) {
    if (item.kind != Kind::kBool) node.Member(item).Expect(Kind::kString, "a bool or a string");
    definitions.push_back({item.key, item.kind != Kind::kBool ? item.text
                                     : item.AsDouble() != 0   ? "true"
                                                              : "false"});
  }
}

void Read(const Node& node, std::vector<OverrideValue>& values) {
  if (!node.Expect(Kind::kObject, "an object")) return;
  for (const Json& item : node.json.items) {
    if (item.kind != Kind::kBool) node.Member(item).Expect(Kind::kNumber, "a number or a bool");
    values.push_back({item.key, item.AsDouble()});
  }
}

void Read(const Node& node, Limits& limits) {
  static constexpr std::pair<std::string_view, uint32_t Limits::*> kLimits[] = {
      {"input_bytes", &Limits::input_bytes},
      {"expression_depth", &Limits::expression_depth},
      {"statement_depth", &Limits::statement_depth},
      {"type_depth", &Limits::type_depth},
      {"struct_members", &Limits::struct_members},
      {"function_parameters", &Limits::function_parameters},
      {"case_selectors", &Limits::case_selectors},
      {"constructor_arguments", &Limits::constructor_arguments},
      {"value_bytes", &Limits::value_bytes},
      {"evaluation_steps", &Limits::evaluation_steps},
      {"spirv_id_bound", &Limits::spirv_id_bound},
      {"output_instructions", &Limits::output_instructions},
      {"output_bytes", &Limits::output_bytes},
      {"diagnostics", &Limits::diagnostics},
      {"modules", &Limits::modules}};
  static_assert(std::size(kLimits) * sizeof(uint32_t) == sizeof(Limits));
  Object object(node);
  for (const auto& [key, member] : kLimits) {
    std::ignore = object.Optional(key, limits.*member);
    if (limits.*member > Limits{}.*member) node.Fail(key, " can be at most ", Limits{}.*member);
  }
  object.End();
}

// clang-format off
void Read(const Node& node, BindingPoint& point) {
  Object(node).Required("group", point.group).Required("binding", point.binding).End();
}

void Read(const Node& node, BindingMove& move) {
  Object(node).Required("from", move.from).Required("to", move.to).End();
}

void Read(const Node& node, BoundsChecks& checks) {
  Object(node).Optional("uniform_buffers", checks.uniform_buffers)
              .Optional("storage_buffers", checks.storage_buffers)
              .Optional("textures", checks.textures)
              .Optional("variables", checks.variables)
              .End();
}

void Read(const Node& node, MultiPlanarTexture& texture) {
  Object(node).Required("texture", texture.texture)
              .Required("second_plane", texture.second_plane)
              .Required("parameters", texture.parameters)
              .End();
}

void Read(const Node& node, PulledAttribute& attribute) {
  Object(node).Required("location", attribute.location)
              .Required("offset", attribute.offset)
              .Required("format", attribute.format)
              .End();
}

void Read(const Node& node, PulledVertexBuffer& buffer) {
  Object(node).Required("binding", buffer.binding)
              .Required("stride", buffer.stride)
              .Optional("per_instance", buffer.per_instance)
              .Required("attributes", buffer.attributes)
              .End();
}

void Read(const Node& node, InternalValue& value) {
  Object object(node);
  std::ignore = object.Required("kind", value.kind).Required("offset", value.offset);
  if (raise::DescribesResource(value.kind)) std::ignore = object.Required("resource", value.resource);
  object.End();
}

void Read(const Node& node, PipelineOptions& options) {
  Object(node).Optional("bindings", options.bindings)
              .Optional("internal_buffer", options.internal_buffer)
              .Optional("immediate_buffer", options.immediate_buffer)
              .Optional("add_first_vertex", options.add_first_vertex)
              .Optional("add_first_instance", options.add_first_instance)
              .Optional("clamp_frag_depth", options.clamp_frag_depth)
              .Optional("array_lengths_from_uniform", options.array_lengths_from_uniform)
              .Optional("texture_levels_from_uniform", options.texture_levels_from_uniform)
              .Optional("multi_planar_textures", options.multi_planar_textures)
              .Optional("bgra_vertex_locations", options.bgra_vertex_locations)
              .Optional("swizzle_bgra_storage", options.swizzle_bgra_storage)
              .Optional("fragment_input_locations", options.fragment_input_locations)
              .Optional("vertex_pulling", options.vertex_pulling)
              .Optional("emit_point_size", options.emit_point_size)
              .Optional("immediate_values", options.immediate_values)
              .Optional("array_length_buffers", options.array_length_buffers)
              .Optional("unchecked_resources", options.unchecked_resources)
              .Optional("pixel_center_location", options.pixel_center_location)
              .End();
}

void Read(const Node& node, SpirvOptions& options) {
  Object(node).Optional("version", options.version)
              .Optional("keep_overrides", options.keep_overrides)
              .Optional("demote_to_helper_invocation", options.demote_to_helper_invocation)
              .Optional("zero_initialize_workgroup_memory", options.zero_initialize_workgroup_memory)
              .Optional("vulkan_memory_model", options.vulkan_memory_model)
              .Optional("integer_dot_product", options.integer_dot_product)
              .Optional("storage_input_output_16", options.storage_input_output_16)
              .Optional("maximal_reconvergence", options.maximal_reconvergence)
              .Optional("subgroup_uniform_control_flow", options.subgroup_uniform_control_flow)
              .End();
}

void Read(const Node& node, GlslOptions& options) {
  Object(node).Optional("desktop", options.desktop)
              .Optional("convert_coordinates", options.convert_coordinates)
              .Optional("first_vertex", options.first_vertex)
              .Optional("pack_bindings", options.pack_bindings)
              .Optional("version", options.version)
              .Optional("vulkan", options.vulkan)
              .Optional("flip_y", options.flip_y)
              .Optional("remap_depth", options.remap_depth)
              .End();
}

void Read(const Node& node, HlslOptions& options) {
  Object(node).Optional("shader_model", options.shader_model)
              .Optional("version", options.version)
              .Optional("pack_bindings", options.pack_bindings)
              .Optional("pair_samplers", options.pair_samplers)
              .Optional("dynamic_offsets", options.dynamic_offsets)
              .End();
}

void Read(const Node& node, MslOptions& options) {
  Object(node).Optional("version", options.version)
              .Optional("argument_buffers", options.argument_buffers)
              .End();
}

void Read(const Node& node, TexelFormatChoice& choice) {
  Object(node).Optional("binding", choice.binding).Required("format", choice.format).End();
}

void Read(const Node& node, BindingArraySize& size) {
  Object(node).Required("binding", size.binding).Required("count", size.count).End();
}

void Read(const Node& node, WgslOptions& options) {
  Object(node).Optional("minify", options.minify)
              .Optional("allow_non_uniform_derivatives", options.allow_non_uniform_derivatives)
              .Optional("texel_formats", options.texel_formats)
              .Optional("binding_array_sizes", options.binding_array_sizes)
              .End();
}

void Read(const Node& node, ReadOptions& read, WriteOptions& write) {
  Object(node).Optional("features", read.features)
              .Optional("wgsl_dialect", read.wgsl_dialect)
              .Optional("sampler_mapping", read.sampler_mapping)
              .Optional("withheld_capabilities", read.withheld_capabilities)
              .Optional("definitions", read.definitions)
              .Optional("limits", read.limits)
              .Optional("limits", write.limits)
              .Optional("format", write.format)
              .Optional("entry_point", write.entry_point)
              .Optional("stage", write.stage)
              .Optional("overrides", write.overrides)
              .Optional("bounds_checks", write.bounds_checks)
              .Optional("zero_workgroup_memory", write.zero_workgroup_memory)
              .Optional("allow_unchecked_memory", write.allow_unchecked_memory)
              .Optional("rename_all", write.rename_all)
              .Optional("debug_info", write.debug_info)
              .Optional("pipeline", write.pipeline)
              .Optional("spirv", write.spirv)
              .Optional("glsl", write.glsl)
              .Optional("hlsl", write.hlsl)
              .Optional("msl", write.msl)
              .Optional("wgsl", write.wgsl)
              .Optional("rename_entry_point", write.rename_entry_point)
              .Optional("workarounds", write.workarounds)
              .End();
}
// clang-format on

}  // namespace

std::string ParseOptions(std::string_view json, ReadOptions& read, WriteOptions& write) {
  const DefaultFloatEnvironment float_environment;
  Json root;
  std::string error = ParseJson(json, root);
  if (error.empty()) Read(Node{root, nullptr, error}, read, write);
  return error;
}

}  // namespace woad
