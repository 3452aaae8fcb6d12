#include "cli/host_header.h"

#include <algorithm>
#include <charconv>
#include <set>

#include "cli/host_types.h"
#include "woad/formats.h"

namespace woad::cli {
namespace {

std::string Literal(const Constant& constant, size_t index) {
  if (constant.floats.empty()) {
    const int64_t value = constant.integers[index];
    if (constant.scalar == ScalarType::kU64)
      return std::to_string(static_cast<uint64_t>(value)) + "ull";
    // C has no negative literals, and the negation of these would be of a wider type.
    if (value == INT64_MIN) return "INT64_MIN";
    if (value == INT32_MIN) return "INT32_MIN";
    return std::to_string(value) + (constant.scalar == ScalarType::kU32 ? "u" : "");
  }
  const bool is_double = constant.scalar == ScalarType::kF64;
  const double value = constant.floats[index];
  char digits[32];
  char* const limit = digits + sizeof digits;
  const std::string text(digits, is_double
                                     ? std::to_chars(digits, limit, value).ptr
                                     : std::to_chars(digits, limit, static_cast<float>(value)).ptr);
  return text + (text.find_first_of(".e") == std::string::npos ? ".0" : "") +
         (is_double ? "" : "f");
}

// Takes its numbers from `next` on.
std::string Initializer(const Constant& constant, size_t dimension, size_t& next) {
  if (dimension == constant.dimensions.size()) return Literal(constant, next++);
  std::string text = "{";
  for (uint32_t i = 0; i < constant.dimensions[dimension]; ++i) {
    text.append(i == 0       ? ""
                : i % 8 == 0 ? ",\n  "
                             : ", ")
        .append(Initializer(constant, dimension + 1, next));
  }
  return text + '}';
}

class ShaderSection {
 public:
  ShaderSection(const HostInterface& shader, CNames& names, std::string& out)
      : shader_(shader),
        names_(names),
        out_(out),
        types_(shader.reflection.types, shader.prefix, names, out) {}

  void Write() {
    for (const Constant& constant : shader_.constants) AddConstant(constant);
    for (const Override& item : shader_.reflection.overrides) {
      if (item.id) Define(item.name + "_id", *item.id);
    }
    for (const EntryPoint& entry : shader_.reflection.entry_points) AddResources(entry);
    for (const EntryPoint& entry : shader_.reflection.entry_points) AddStage(entry);
    for (const auto& [format, output] : shader_.outputs) AddBindings(format, output);
  }

 private:
  std::string Name(const std::string& name) { return names_.Add(shader_.prefix + '_' + name); }
  void Define(const std::string& name, uint32_t value) {
    out_ += "#define " + Name(name) + ' ' + std::to_string(value) + "u\n";
  }

  void AddConstant(const Constant& constant) {
    size_t next = 0;
    const std::string value = Initializer(constant, 0, next);
    if (constant.dimensions.empty()) {
      out_ += "#define " + Name(constant.name) +
              (value[0] == '-' ? " (" + value + ")\n" : ' ' + value + '\n');
      return;
    }
    out_ += "static const " +
            CTypeOf(constant.scalar == ScalarType::kF16 ? ScalarType::kF32 : constant.scalar) +
            ' ' + Name(constant.name);
    for (const uint32_t count : constant.dimensions) out_ += '[' + std::to_string(count) + ']';
    out_ += " = " + value + ";\n";
  }

  void AddResources(const EntryPoint& entry) {
    const auto is_new = [&](const std::string& name, BindingPoint point) {
      return resources_.emplace(point.group, point.binding, name).second;
    };
    for (const Resource& resource : entry.resources) {
      if (!is_new(resource.name, resource.binding)) continue;
      if (resource.is_buffer()) types_.AddBuffer(resource.name, resource.type);
      Define(resource.name + "_group", resource.binding.group);
      Define(resource.name + "_binding", resource.binding.binding);
    }
    const std::optional<ImmediateData>& data = entry.immediate_data;
    if (data && is_new(data->name, {UINT32_MAX, data->type}))
      types_.AddBuffer(data->name, data->type);
  }

  // SPIR-V's stages may share a name.
  std::string StageName(const std::string& name, Stage stage) const {
    const bool is_shared =
        std::ranges::count(shader_.reflection.entry_points, name, &EntryPoint::name) > 1;
    return name + '_' + (is_shared ? std::string(NameOf(stage)) + '_' : "");
  }

  void AddStage(const EntryPoint& entry) {
    const std::string stage = StageName(entry.name, entry.stage);
    for (size_t i = 0; i < entry.workgroup_size.size(); ++i) {
      if (entry.workgroup_size[i] != 0)
        Define(stage + "workgroup_size_" + "xyz"[i], entry.workgroup_size[i]);
    }
    for (const bool is_input : {true, false}) {
      for (const StageVariable& variable : is_input ? entry.inputs : entry.outputs) {
        if (!variable.location) continue;
        Define(stage + (is_input ? "in_" : "out_") + variable.name +
                   (variable.name.empty() ? "" : "_") + "location",
               *variable.location);
      }
    }
  }

  void AddBindings(Format format, const Output& output) {
    const OutputEntryPoint& entry = output.entry_points.front();
    std::string stage =
        std::string(NameOf(format)) + '_' + StageName(entry.source_name, entry.stage);
    std::ranges::replace(stage, '-', '_');
    const auto& entries = shader_.reflection.entry_points;
    const auto source = std::ranges::find_if(entries, [&](const EntryPoint& candidate) {
      return candidate.name == entry.source_name && candidate.stage == entry.stage;
    });
    for (const OutputBinding& binding : output.bindings) {
      std::string name = binding.output_name;
      for (const Resource& resource : source->resources) {
        if (binding.role == BindingRole::kResource && resource.binding == binding.source)
          name = resource.name;
      }
      Define(stage + name + "_binding", binding.output.binding);
    }
  }

  const HostInterface& shader_;
  CNames& names_;
  std::string& out_;
  HostTypes types_;
  std::set<std::tuple<uint32_t, uint32_t, std::string>> resources_;
};

}  // namespace

std::string HostHeader(std::span<const HostInterface> shaders) {
  std::string out =
      "/* Written by woad. */\n#pragma once\n\n#include <assert.h>\n#include <stddef.h>\n#include "
      "<stdint.h>\n";
  CNames names;
  for (const HostInterface& shader : shaders) ShaderSection(shader, names, out += '\n').Write();
  return out;
}

}  // namespace woad::cli
