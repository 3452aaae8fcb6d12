// Running a kernel. Each comment gives a function's arguments, then its replies.
#include "woad/run.h"

#include <algorithm>
#include <cstring>

#include "host.h"

namespace woad::web {
namespace {

struct Given {
  std::string name;
  // "json", "bytes" or "sampler".
  std::string form;
  std::string contents;
};

Given NextGiven() {
  Given given;
  given.name = NextArgument();
  given.form = NextArgument();
  given.contents = NextArgument();
  return given;
}

// From the floats of packSampler, in sampler.js.
BoundSampler UnpackSampler(BindingPoint binding, const std::string& bytes) {
  using Address = BoundSampler::Address;
  using Filter = BoundSampler::Filter;
  float v[9];
  std::memcpy(v, bytes.data(), sizeof v);
  BoundSampler sampler{binding, {Address(int(v[0])), Address(int(v[1])), Address(int(v[2]))}};
  sampler.mag_filter = Filter(int(v[3]));
  sampler.min_filter = Filter(int(v[4]));
  sampler.mipmap_filter = Filter(int(v[5]));
  sampler.lod_min = v[6];
  sampler.lod_max = v[7];
  if (v[8] >= 0) sampler.compare = BoundSampler::Compare(int(v[8]));
  return sampler;
}

bool IsWritable(const Resource& resource) {
  return resource.access == Access::kWrite || resource.access == Access::kReadWrite;
}

// The bindings of one run. The functions that return text return what is wrong, or nothing.
class Resources {
 public:
  Resources(const Reflection& reflection, const EntryPoint& entry_point)
      : reflection_(reflection), entry_point_(entry_point), forms_(entry_point.resources.size()) {}

  Bindings& bindings() { return bindings_; }

  std::string Bind(const Given& given) {
    const std::optional<ImmediateData>& immediate = entry_point_.immediate_data;
    const bool is_sampler = given.form == "sampler";
    if (immediate && immediate->name == given.name && !is_sampler) {
      return Fill(given, immediate->type, bindings_.immediate_data);
    }
    const auto resource = std::ranges::find_if(entry_point_.resources, [&](const Resource& each) {
      return given.name == each.name || given.name == std::to_string(each.binding.group) + ',' +
                                                          std::to_string(each.binding.binding);
    });
    if (resource == entry_point_.resources.end()) {
      return '\'' + entry_point_.name + "' uses no such resource";
    }
    Form& form = forms_[resource - entry_point_.resources.begin()];
    if (form != Form::kAbsent) return "it is given twice";
    form = given.form == "json" ? Form::kJson : Form::kBytes;
    if (is_sampler != (resource->kind == ResourceKind::kSampler ||
                       resource->kind == ResourceKind::kComparisonSampler)) {
      return is_sampler ? "it is no sampler" : "give a sampler in `samplers`";
    }
    if (is_sampler) {
      bindings_.samplers.push_back(UnpackSampler(resource->binding, given.contents));
      return {};
    }
    if (resource->is_buffer()) {
      BoundBuffer& buffer = bindings_.buffers.emplace_back(BoundBuffer{resource->binding});
      return Fill(given, resource->type, buffer.bytes);
    }
    if (form != Form::kJson) return "only a buffer can be given as bytes";
    return TextureFromJson(*resource, given.contents, bindings_.textures.emplace_back());
  }

  std::string ZeroMissingOutputs(uint64_t memory_limit) {
    uint64_t total = 0;
    for (size_t i = 0; i < forms_.size(); ++i) {
      const Resource& resource = entry_point_.resources[i];
      if (forms_[i] != Form::kAbsent || !resource.is_buffer() || !IsWritable(resource)) continue;
      if (IsRuntimeSized(reflection_.types[resource.type])) continue;
      total += resource.min_binding_size;
      if (total > std::min<uint64_t>(memory_limit, PTRDIFF_MAX)) {
        return "the buffer '" + resource.name + "' passes the memory limit";
      }
      bindings_.buffers.push_back(
          {resource.binding, std::vector<uint8_t>(resource.min_binding_size)});
    }
    return {};
  }

  void ReplyOutputs() const {
    for (size_t i = 0; i < forms_.size(); ++i) {
      const Resource& resource = entry_point_.resources[i];
      if (!IsWritable(resource)) continue;
      ReplyText(resource.name);
      if (forms_[i] == Form::kBytes) {
        const auto buffer =
            std::ranges::find(bindings_.buffers, resource.binding, &BoundBuffer::binding);
        ReplyBytes(std::as_bytes(std::span(buffer->bytes)));
      } else {
        ReplyText(BindingToJson(reflection_, resource, bindings_));
      }
    }
  }

 private:
  enum class Form : uint8_t { kAbsent, kJson, kBytes };

  std::string Fill(const Given& given, TypeIndex type, std::vector<uint8_t>& bytes) const {
    if (given.form == "json") return BufferFromJson(reflection_, type, given.contents, bytes);
    bytes.assign(given.contents.begin(), given.contents.end());
    return {};
  }

  bool IsRuntimeSized(const TypeLayout& type) const {
    if (!type.members.empty()) return IsRuntimeSized(reflection_.types[type.members.back().type]);
    return type.size == 0 || (type.kind == TypeLayout::Kind::kArray && type.count == 0);
  }

  const Reflection& reflection_;
  const EntryPoint& entry_point_;
  // How each of the entry point's resources was given.
  std::vector<Form> forms_;
  Bindings bindings_;
};

bool RunWithResources(const Module& module, const RunOptions& options, uint32_t resource_count) {
  const Reflection reflection = Reflect(module);
  const auto is_chosen = [&](const EntryPoint& entry_point) {
    return entry_point.stage == Stage::kCompute &&
           (options.entry_point.empty() || entry_point.name == options.entry_point);
  };
  if (std::ranges::count_if(reflection.entry_points, is_chosen) != 1) {
    // Run reports why no single entry point matches.
    Bindings none;
    ReplyDiagnostics(Run(module, options, none).diagnostics);
    return false;
  }
  Resources resources(reflection, *std::ranges::find_if(reflection.entry_points, is_chosen));
  for (uint32_t i = 0; i < resource_count; ++i) {
    const Given given = NextGiven();
    const std::string problem = resources.Bind(given);
    if (!problem.empty()) return Accept("the resource '" + given.name + "': " + problem);
  }
  const Diagnostic too_large{.message = resources.ZeroMissingOutputs(options.memory_limit)};
  if (!too_large.message.empty()) {
    ReplyDiagnostics({&too_large, 1});
    return false;
  }
  const RunResult result = Run(module, options, resources.bindings());
  ReplyDiagnostics(result.diagnostics);
  if (result.finished) resources.ReplyOutputs();
  return result.finished;
}

// A negative number keeps the default.
template <typename Number>
void SetIfGiven(Number& option, double value) {
  if (value >= 0) option = static_cast<Number>(value);
}

}  // namespace

extern "C" {

// Options, and the name, form and contents of each resource -> diagnostics, and the name and
// contents of each writable resource.
bool woad_web_run(const Shader* shader, uint32_t resource_count, bool find_races, uint32_t x,
                  uint32_t y, uint32_t z, double subgroup_size, double step_limit,
                  double memory_limit) {
  const Options* const parsed = NextOptions();
  if (parsed == nullptr) return false;
  RunOptions options;
  options.entry_point = parsed->write.entry_point;
  options.overrides = parsed->write.overrides;
  options.dispatch = {x, y, z};
  options.find_races = find_races;
  SetIfGiven(options.subgroup_size, subgroup_size);
  SetIfGiven(options.step_limit, step_limit);
  SetIfGiven(options.memory_limit, memory_limit);
  return RunWithResources(shader->module, options, resource_count);
}

// JSON -> bytes.
void woad_web_encode(const Shader* shader, TypeIndex type) {
  const Reflection reflection = Reflect(shader->module);
  std::vector<uint8_t> bytes;
  const std::string problem = type < reflection.types.size()
                                  ? BufferFromJson(reflection, type, NextArgument(), bytes)
                                  : "the module has no type " + std::to_string(type);
  if (Accept(problem)) ReplyBytes(std::as_bytes(std::span(bytes)));
}
}

}  // namespace woad::web
