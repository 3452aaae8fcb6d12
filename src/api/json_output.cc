// Diagnostics and reflection as JSON.
#include "api/json.h"
#include "api/spellings.h"
#include "base/float_environment.h"
#include "ir/enums.h"
#include "raise/internal_values.h"
#include "woad/formats.h"
#include "woad/json.h"

namespace woad {
namespace {

using api::Json;
using api::JsonName;

constexpr uint32_t kSchemaVersion = 1;

// Null for what has no spelling, which is each enumeration's "none".
Json Word(std::string_view spelling) { return spelling.empty() ? Json() : Json(spelling); }

template <typename Items, typename Convert>
Json ArrayOf(const Items& items, Convert convert) {
  Json array(Json::Kind::kArray);
  for (const auto& item : items) array.items.push_back(convert(item));
  return array;
}

template <typename Items>
Json Numbers(const Items& items) {
  return ArrayOf(items, [](uint32_t number) { return Json(number); });
}

void SetLocation(Json& json, const Location& location, std::string_view file) {
  json.Set("file", location.file.empty() ? file : location.file);
  if (location.line == 0) return;
  json.Set("line", location.line).Set("column", location.column);
  json.Set("offset", location.offset).Set("length", location.length);
}

Json BindingJson(BindingPoint point) {
  Json json(Json::Kind::kObject);
  json.Set("group", point.group).Set("binding", point.binding);
  return json;
}

Json TypeJson(const TypeLayout& type) {
  using Kind = TypeLayout::Kind;
  Json json(Json::Kind::kObject);
  json.Set("kind", Word(JsonName(type.kind))).Set("name", type.name);
  json.Set("size", type.size).Set("align", type.align);
  if (type.scalar != ScalarType::kNone) {
    json.Set("scalar", Word(JsonName(type.scalar)));
  }
  if (type.kind == Kind::kVector || type.kind == Kind::kMatrix || type.kind == Kind::kArray) {
    json.Set("element", type.element).Set("stride", type.stride);
    json.Set("count", type.count == 0 ? Json() : Json(type.count));
  }
  if (type.kind != Kind::kStruct) return json;
  json.Set("members", ArrayOf(type.members, [](const MemberLayout& member) {
             Json item(Json::Kind::kObject);
             item.Set("name", member.name).Set("type", member.type).Set("offset", member.offset);
             return item;
           }));
  return json;
}

Json UsesJson(const TextureUses& uses) {
  static constexpr std::pair<std::string_view, bool TextureUses::*> kUses[] = {
      {"loaded", &TextureUses::loaded},
      {"stored", &TextureUses::stored},
      {"sampled", &TextureUses::sampled},
      {"compared", &TextureUses::compared},
      {"size_queried", &TextureUses::size_queried},
      {"levels_queried", &TextureUses::levels_queried},
      {"samples_queried", &TextureUses::samples_queried}};
  Json array(Json::Kind::kArray);
  for (const auto& [name, member] : kUses) {
    if (uses.*member) array.items.push_back(Word(name));
  }
  return array;
}

Json RangeJson(ByteRange range) {
  Json json(Json::Kind::kObject);
  json.Set("offset", range.offset).Set("size", range.size);
  return json;
}

Json ResourceJson(const Resource& resource) {
  Json json = BindingJson(resource.binding);
  json.Set("name", resource.name).Set("kind", Word(JsonName(resource.kind)));
  json.Set("access", Word(ir::Spelling(resource.access)));
  if (resource.is_buffer()) {
    json.Set("type", resource.type).Set("min_binding_size", resource.min_binding_size);
  } else if (resource.kind == ResourceKind::kTexture) {
    json.Set("texture", Word(JsonName(resource.texture)));
    json.Set("dimension", Word(ir::Spelling(resource.dimension)));
    json.Set("sample_type", Word(JsonName(resource.sample_type)));
    json.Set("format", Word(ir::Spelling(resource.format)));
    json.Set("uses", UsesJson(resource.uses));
  }
  if (resource.count) {
    json.Set("count", *resource.count == 0 ? Json() : Json(resource.count));
    json.Set("count_override", resource.count_override);
  }
  if (resource.attachment_index) json.Set("attachment_index", resource.attachment_index);
  if (!resource.qualifiers.empty()) json.Set("qualifiers", ArrayOf(resource.qualifiers, Word));
  return json;
}

Json VariableJson(const StageVariable& variable) {
  Json json(Json::Kind::kObject);
  json.Set("name", variable.name).Set("type", variable.type);
  if (variable.location) {
    json.Set("location", variable.location).Set("blend_src", variable.blend_src);
    json.Set("interpolation", Word(ir::Spelling(variable.interpolation)));
    json.Set("sampling", Word(ir::Spelling(variable.sampling)));
  } else {
    json.Set("builtin", Word(ir::Spelling(variable.builtin))).Set("invariant", variable.invariant);
  }
  if (variable.arrayed) json.Set("arrayed", true);
  if (variable.per_patch) json.Set("per_patch", true);
  if (variable.per_primitive) json.Set("per_primitive", true);
  if (variable.stream != 0) json.Set("stream", variable.stream);
  if (const std::optional<Capture>& capture = variable.capture) {
    Json item(Json::Kind::kObject);
    item.Set("buffer", capture->buffer)
        .Set("offset", capture->offset)
        .Set("stride", capture->stride);
    json.Set("capture", std::move(item));
  }
  return json;
}

Json OverrideJson(const Override& item) {
  Json json(Json::Kind::kObject);
  json.Set("name", item.name).Set("id", item.id);
  json.Set("type", Word(JsonName(item.type))).Set("has_default", item.has_default);
  const bool is_bool = item.default_value && item.type == ScalarType::kBool;
  json.Set("default", is_bool ? Json(*item.default_value != 0) : Json(item.default_value));
  return json;
}

Json PairJson(TextureSamplerPair pair) {
  Json json(Json::Kind::kObject);
  json.Set("texture", BindingJson(pair.texture)).Set("sampler", BindingJson(pair.sampler));
  return json;
}

Json PayloadJson(const Payload& payload) {
  Json json(Json::Kind::kObject);
  json.Set("name", payload.name).Set("space", payload.space).Set("type", payload.type);
  return json;
}

Json EntryPointJson(const EntryPoint& entry) {
  Json json(Json::Kind::kObject);
  json.Set("name", entry.name).Set("stage", Word(ir::Spelling(entry.stage)));
  if (HasWorkgroups(entry.stage)) {
    json.Set("workgroup_size", Numbers(entry.workgroup_size));
    json.Set("workgroup_size_overrides",
             ArrayOf(entry.workgroup_size_overrides,
                     [](std::optional<uint32_t> index) { return Json(index); }));
    json.Set("workgroup_memory_bytes", entry.workgroup_memory_bytes);
  }
  json.Set("inputs", ArrayOf(entry.inputs, VariableJson));
  json.Set("outputs", ArrayOf(entry.outputs, VariableJson));
  json.Set("resources", ArrayOf(entry.resources, ResourceJson));
  json.Set("texture_sampler_pairs", ArrayOf(entry.texture_sampler_pairs, PairJson));
  json.Set("overrides", Numbers(entry.overrides));
  Json immediate;
  if (const std::optional<ImmediateData>& data = entry.immediate_data) {
    immediate.kind = Json::Kind::kObject;
    immediate.Set("name", data->name).Set("type", data->type).Set("size", data->size);
    immediate.Set("used_bytes", ArrayOf(data->used_bytes, RangeJson));
  }
  json.Set("immediate_data", std::move(immediate));
  json.Set("uses_fine_derivatives", entry.uses_fine_derivatives);
  if (!entry.modes.empty()) json.Set("modes", ArrayOf(entry.modes, Word));
  if (entry.output_vertices != 0) json.Set("output_vertices", entry.output_vertices);
  if (entry.output_primitives != 0) json.Set("output_primitives", entry.output_primitives);
  if (entry.invocations != 0) json.Set("invocations", entry.invocations);
  if (!entry.payloads.empty()) json.Set("payloads", ArrayOf(entry.payloads, PayloadJson));
  return json;
}

Json OutputEntryPointJson(const OutputEntryPoint& entry) {
  Json json(Json::Kind::kObject);
  json.Set("source_name", entry.source_name).Set("output_name", entry.output_name);
  json.Set("stage", Word(ir::Spelling(entry.stage)));
  if (HasWorkgroups(entry.stage)) {
    json.Set("workgroup_size", Numbers(entry.workgroup_size));
    json.Set("workgroup_memory_bytes", entry.workgroup_memory_bytes);
    json.Set("subgroup_size", entry.subgroup_size == 0 ? Json() : Json(entry.subgroup_size));
  }
  return json;
}

Json OutputBindingJson(const OutputBinding& binding) {
  Json json(Json::Kind::kObject);
  json.Set("role", Word(JsonName(binding.role)));
  if (binding.role != BindingRole::kImmediateData && binding.role != BindingRole::kInternalValues) {
    json.Set("source", BindingJson(binding.source));
  }
  if (binding.source_sampler) json.Set("source_sampler", BindingJson(*binding.source_sampler));
  json.Set("output", BindingJson(binding.output)).Set("output_name", binding.output_name);
  if (binding.argument_buffer) json.Set("argument_buffer", *binding.argument_buffer);
  if (binding.split_from) json.Set("split_from", BindingJson(*binding.split_from));
  if (binding.element) json.Set("element", *binding.element);
  if (binding.form != BindingForm::kAsDeclared) json.Set("form", Word(JsonName(binding.form)));
  return json;
}

Json InternalValueJson(const InternalValue& value) {
  Json json(Json::Kind::kObject);
  json.Set("kind", Word(JsonName(value.kind))).Set("offset", value.offset);
  if (raise::DescribesResource(value.kind)) json.Set("resource", BindingJson(value.resource));
  return json;
}

Json ConstantJson(const SpecializationConstant& constant) {
  Json json(Json::Kind::kObject);
  json.Set("name", constant.name).Set("id", constant.id);
  return json;
}

Json TranslationJson(const Translation& translation) {
  const Output& output = *translation.output;
  Json json(Json::Kind::kObject);
  json.Set("format", NameOf(translation.format));
  json.Set("entry_points", ArrayOf(output.entry_points, OutputEntryPointJson));
  json.Set("bindings", ArrayOf(output.bindings, OutputBindingJson));
  json.Set("internal_values", ArrayOf(output.internal_values, InternalValueJson));
  json.Set("specialization_constants", ArrayOf(output.specialization_constants, ConstantJson));
  json.Set("immediate_values", ArrayOf(output.immediate_values, InternalValueJson));
  json.Set("extensions", ArrayOf(output.extensions, Word));
  json.Set("binds_by_name", output.binds_by_name);
  if (!output.least_version.empty()) json.Set("least_version", output.least_version);
  if (translation.format == Format::kMsl) {
    json.Set("compiler_flags", ArrayOf(output.compiler_flags, Word));
  }
  return json;
}

}  // namespace

std::string DiagnosticsToJson(std::span<const Diagnostic> diagnostics, std::string_view file) {
  const DefaultFloatEnvironment float_environment;
  const auto note_json = [&](const Note& note) {
    Json json(Json::Kind::kObject);
    SetLocation(json.Set("message", note.message), note.location, file);
    return json;
  };
  const auto diagnostic_json = [&](const Diagnostic& diagnostic) {
    Json json(Json::Kind::kObject);
    json.Set("severity", Word(JsonName(diagnostic.severity)));
    json.Set("rule", Word(diagnostic.rule)).Set("message", diagnostic.message);
    SetLocation(json, diagnostic.location, file);
    json.Set("notes", ArrayOf(diagnostic.notes, note_json));
    return json;
  };
  return PrintJson(ArrayOf(diagnostics, diagnostic_json), false);
}

std::string ReflectionToJson(const Reflection& reflection,
                             std::span<const Translation> translations,
                             std::span<const BindingMove> split_samplers) {
  const DefaultFloatEnvironment float_environment;
  Json json(Json::Kind::kObject);
  json.Set("version", kSchemaVersion);
  json.Set("extensions", ArrayOf(reflection.extensions,
                                 [](Feature feature) { return Word(ir::Spelling(feature)); }));
  json.Set("capabilities", ArrayOf(reflection.capabilities,
                                   [](Capability capability) { return Word(NameOf(capability)); }));
  json.Set("entry_points", ArrayOf(reflection.entry_points, EntryPointJson));
  json.Set("overrides", ArrayOf(reflection.overrides, OverrideJson));
  json.Set("types", ArrayOf(reflection.types, TypeJson));
  json.Set("split_samplers", ArrayOf(split_samplers, [](BindingMove move) {
             return PairJson({move.from, move.to});
           }));
  json.Set("translations", ArrayOf(translations, TranslationJson));
  return PrintJson(json, true);
}

}  // namespace woad
