// Diagnostics and reflection as JSON.
#include <type_traits>

#include "api/json_writer.h"
#include "api/spellings.h"
#include "base/float_environment.h"
#include "ir/enums.h"
#include "raise/internal_values.h"
#include "woad/formats.h"
#include "woad/json.h"

namespace woad {
namespace {

using api::JsonName;

constexpr uint32_t kSchemaVersion = 1;

// Null for what has no spelling, which is each enumeration's "none".
struct Word {
  std::string_view spelling;
};

// Null for 0.
std::optional<uint32_t> UnlessZero(uint32_t number) {
  return number == 0 ? std::nullopt : std::optional(number);
}

class Document {
 public:
  // `file` is that of the locations that name none.
  explicit Document(bool indents, std::string_view file = {}) : out_(indents), file_(file) {}

  std::string OfDiagnostics(std::span<const Diagnostic> diagnostics) {
    Put(diagnostics);
    return out_.Finish();
  }

  std::string OfReflection(const Reflection& reflection, std::span<const Translation> translations,
                           std::span<const BindingMove> split_samplers) {
    out_.Open('{');
    Set("version", kSchemaVersion);
    Set("extensions", reflection.extensions).Set("capabilities", reflection.capabilities);
    Set("entry_points", reflection.entry_points).Set("overrides", reflection.overrides);
    Set("types", reflection.types).Set("split_samplers", split_samplers);
    Set("translations", translations);
    out_.Close('}');
    return out_.Finish();
  }

 private:
  template <typename T>
  Document& Set(std::string_view name, const T& value) {
    out_.PlainKey(name);
    Put(value);
    return *this;
  }

  // A struct is an object of its Members, and an enumerator is its name.
  template <typename T>
  void Put(const T& value) {
    if constexpr (requires { value.begin(); }) {
      out_.Open('[');
      for (const auto& item : value) Put(item);
      out_.Close(']');
    } else if constexpr (!std::is_enum_v<T>) {
      out_.Open('{');
      Members(value);
      out_.Close('}');
    } else if constexpr (requires { JsonName(value); }) {
      Put(Word{JsonName(value)});
    } else {
      Put(Word{ir::Spelling(value)});
    }
  }
  template <typename T>
  void Put(const std::optional<T>& value) {
    value ? Put(*value) : out_.Null();
  }
  void Put(bool value) { out_.Bool(value); }
  void Put(uint32_t number) { out_.Unsigned(number); }
  void Put(double number) { out_.Double(number); }
  void Put(std::string_view text) { out_.String(text); }
  void Put(const std::string& text) { out_.String(text); }
  void Put(Word word) { word.spelling.empty() ? out_.Null() : out_.String(word.spelling); }
  void Put(Capability capability) { Put(Word{NameOf(capability)}); }

  void Put(const TextureUses& uses) {
    static constexpr std::pair<std::string_view, bool TextureUses::*> kUses[] = {
        {"loaded", &TextureUses::loaded},
        {"stored", &TextureUses::stored},
        {"sampled", &TextureUses::sampled},
        {"compared", &TextureUses::compared},
        {"size_queried", &TextureUses::size_queried},
        {"levels_queried", &TextureUses::levels_queried},
        {"samples_queried", &TextureUses::samples_queried}};
    out_.Open('[');
    for (const auto& [name, member] : kUses) {
      if (uses.*member) Put(name);
    }
    out_.Close(']');
  }

  void Members(const Location& location) {
    Set("file", location.file.empty() ? file_ : location.file);
    if (location.line == 0) return;
    Set("line", location.line).Set("column", location.column);
    Set("offset", location.offset).Set("length", location.length);
  }

  void Members(const Note& note) { Set("message", note.message).Members(note.location); }

  void Members(const Diagnostic& diagnostic) {
    Set("severity", diagnostic.severity).Set("rule", Word{diagnostic.rule});
    Set("message", diagnostic.message).Members(diagnostic.location);
    Set("notes", diagnostic.notes);
  }

  void Members(BindingPoint point) { Set("group", point.group).Set("binding", point.binding); }

  void Members(const MemberLayout& member) {
    Set("name", member.name).Set("type", member.type).Set("offset", member.offset);
  }

  void Members(const TypeLayout& type) {
    using Kind = TypeLayout::Kind;
    Set("kind", type.kind).Set("name", type.name).Set("size", type.size).Set("align", type.align);
    if (type.scalar != ScalarType::kNone) Set("scalar", type.scalar);
    if (type.kind == Kind::kVector || type.kind == Kind::kMatrix || type.kind == Kind::kArray) {
      Set("element", type.element).Set("stride", type.stride).Set("count", UnlessZero(type.count));
    }
    if (type.kind == Kind::kStruct) Set("members", type.members);
  }

  void Members(const Resource& resource) {
    Members(resource.binding);
    Set("name", resource.name).Set("kind", resource.kind).Set("access", resource.access);
    if (resource.is_buffer()) {
      Set("type", resource.type).Set("min_binding_size", resource.min_binding_size);
    } else if (resource.kind == ResourceKind::kTexture) {
      Set("texture", resource.texture).Set("dimension", resource.dimension);
      Set("sample_type", resource.sample_type).Set("format", resource.format);
      Set("uses", resource.uses);
    }
    if (resource.count) {
      Set("count", UnlessZero(*resource.count)).Set("count_override", resource.count_override);
    }
    if (resource.attachment_index) Set("attachment_index", resource.attachment_index);
    if (!resource.qualifiers.empty()) Set("qualifiers", resource.qualifiers);
  }

  void Members(const Capture& capture) {
    Set("buffer", capture.buffer).Set("offset", capture.offset).Set("stride", capture.stride);
  }

  void Members(const StageVariable& variable) {
    Set("name", variable.name).Set("type", variable.type);
    if (variable.location) {
      Set("location", variable.location).Set("blend_src", variable.blend_src);
      Set("interpolation", variable.interpolation).Set("sampling", variable.sampling);
    } else {
      Set("builtin", variable.builtin).Set("invariant", variable.invariant);
    }
    if (variable.arrayed) Set("arrayed", true);
    if (variable.per_patch) Set("per_patch", true);
    if (variable.per_primitive) Set("per_primitive", true);
    if (variable.stream != 0) Set("stream", variable.stream);
    if (variable.capture) Set("capture", variable.capture);
  }

  void Members(const Override& item) {
    Set("name", item.name).Set("id", item.id).Set("type", item.type);
    Set("has_default", item.has_default);
    const bool is_bool = item.default_value && item.type == ScalarType::kBool;
    is_bool ? Set("default", *item.default_value != 0) : Set("default", item.default_value);
  }

  void Members(TextureSamplerPair pair) {
    Set("texture", pair.texture).Set("sampler", pair.sampler);
  }
  void Members(BindingMove split_sampler) {
    Members(TextureSamplerPair{split_sampler.from, split_sampler.to});
  }

  void Members(const Payload& payload) {
    Set("name", payload.name).Set("space", payload.space).Set("type", payload.type);
  }

  void Members(ByteRange range) { Set("offset", range.offset).Set("size", range.size); }

  void Members(const ImmediateData& data) {
    Set("name", data.name).Set("type", data.type).Set("size", data.size);
    Set("used_bytes", data.used_bytes);
  }

  void Members(const EntryPoint& entry) {
    Set("name", entry.name).Set("stage", entry.stage);
    if (HasWorkgroups(entry.stage)) {
      Set("workgroup_size", entry.workgroup_size);
      Set("workgroup_size_overrides", entry.workgroup_size_overrides);
      Set("workgroup_memory_bytes", entry.workgroup_memory_bytes);
    }
    Set("inputs", entry.inputs).Set("outputs", entry.outputs).Set("resources", entry.resources);
    Set("texture_sampler_pairs", entry.texture_sampler_pairs).Set("overrides", entry.overrides);
    Set("immediate_data", entry.immediate_data);
    Set("uses_fine_derivatives", entry.uses_fine_derivatives);
    if (!entry.modes.empty()) Set("modes", entry.modes);
    if (entry.output_vertices != 0) Set("output_vertices", entry.output_vertices);
    if (entry.output_primitives != 0) Set("output_primitives", entry.output_primitives);
    if (entry.invocations != 0) Set("invocations", entry.invocations);
    if (!entry.payloads.empty()) Set("payloads", entry.payloads);
  }

  void Members(const OutputEntryPoint& entry) {
    Set("source_name", entry.source_name).Set("output_name", entry.output_name);
    Set("stage", entry.stage);
    if (!HasWorkgroups(entry.stage)) return;
    Set("workgroup_size", entry.workgroup_size);
    Set("workgroup_memory_bytes", entry.workgroup_memory_bytes);
    Set("subgroup_size", UnlessZero(entry.subgroup_size));
  }

  void Members(const OutputBinding& binding) {
    Set("role", binding.role);
    if (binding.role != BindingRole::kImmediateData && binding.role != BindingRole::kInternalValues)
      Set("source", binding.source);
    if (binding.source_sampler) Set("source_sampler", binding.source_sampler);
    Set("output", binding.output).Set("output_name", binding.output_name);
    if (binding.argument_buffer) Set("argument_buffer", binding.argument_buffer);
    if (binding.split_from) Set("split_from", binding.split_from);
    if (binding.element) Set("element", binding.element);
    if (binding.form != BindingForm::kAsDeclared) Set("form", binding.form);
  }

  void Members(const InternalValue& value) {
    Set("kind", value.kind).Set("offset", value.offset);
    if (raise::DescribesResource(value.kind)) Set("resource", value.resource);
  }

  void Members(const SpecializationConstant& constant) {
    Set("name", constant.name).Set("id", constant.id);
  }

  void Members(const Translation& translation) {
    const Output& output = *translation.output;
    Set("format", NameOf(translation.format)).Set("entry_points", output.entry_points);
    Set("bindings", output.bindings).Set("internal_values", output.internal_values);
    Set("specialization_constants", output.specialization_constants);
    Set("immediate_values", output.immediate_values).Set("extensions", output.extensions);
    Set("binds_by_name", output.binds_by_name);
    if (!output.least_version.empty()) Set("least_version", output.least_version);
    if (translation.format == Format::kMsl) Set("compiler_flags", output.compiler_flags);
  }

  api::JsonWriter out_;
  std::string_view file_;
};

}  // namespace

std::string DiagnosticsToJson(std::span<const Diagnostic> diagnostics, std::string_view file) {
  return Document(false, file).OfDiagnostics(diagnostics);
}

std::string ReflectionToJson(const Reflection& reflection,
                             std::span<const Translation> translations,
                             std::span<const BindingMove> split_samplers) {
  const DefaultFloatEnvironment float_environment;
  return Document(true).OfReflection(reflection, translations, split_samplers);
}

}  // namespace woad
