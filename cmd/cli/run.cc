#include "cli/run.h"

#include <algorithm>

#include "cli/batch.h"
#include "cli/job.h"
#include "woad/run.h"

namespace woad::cli {
namespace {

constexpr size_t kLargestFile = size_t{1} << 30;

// NAME=FILE, where NAME is a variable's, or is GROUP,BINDING.
struct NamedFile {
  explicit NamedFile(const std::string& text) {
    const size_t equals = text.find('=');
    if (equals == text.npos || equals == 0)
      throw WrongUsage("expected NAME=FILE, not '" + text + "'");
    name = text.substr(0, equals);
    path = text.substr(equals + 1);
  }

  bool is_json() const { return LowerCaseExtension(path) == ".json"; }
  bool Names(const Resource& resource) const {
    return name == resource.name || name == std::to_string(resource.binding.group) + ',' +
                                                std::to_string(resource.binding.binding);
  }

  std::string name;
  std::string path;
};

class Resources {
 public:
  Resources(const Reflection& reflection, const EntryPoint& entry_point)
      : reflection_(reflection), entry_point_(entry_point) {}

  Bindings& bindings() { return bindings_; }

  const Resource& Find(const NamedFile& file) const {
    std::string names;
    for (const Resource& resource : entry_point_.resources) {
      if (file.Names(resource)) return resource;
      names += (names.empty() ? "'" : ", '") + resource.name + '\'';
    }
    throw FileError("'" + entry_point_.name + "' uses no resource '" + file.name + "'; it uses " +
                    (names.empty() ? "none" : names));
  }

  void Load(const NamedFile& file) {
    const std::string contents = ReadFile(file.path, kLargestFile);
    std::string problem;
    const auto fill = [&](TypeIndex type, std::vector<uint8_t>& bytes) {
      bytes.assign(contents.begin(), contents.end());
      if (!file.is_json()) return;
      problem =
          IsUtf16(contents) ? kSaveAsUtf8 : BufferFromJson(reflection_, type, contents, bytes);
    };
    if (entry_point_.immediate_data && entry_point_.immediate_data->name == file.name) {
      fill(entry_point_.immediate_data->type, bindings_.immediate_data);
    } else if (const Resource& resource = Find(file); IsBound(resource)) {
      throw WrongUsage("'" + file.name + "' is given twice");
    } else if (resource.is_buffer()) {
      fill(resource.type, bindings_.buffers.emplace_back(BoundBuffer{resource.binding}).bytes);
    } else {
      problem = TextureFromJson(resource, contents, bindings_.textures.emplace_back());
    }
    if (!problem.empty()) throw FileError(file.path + ": " + problem);
  }

  // A buffer that the shader can write, and whose size is known, need not be given.
  void ZeroMissingOutputs() {
    for (const Resource& resource : entry_point_.resources) {
      if (!resource.is_buffer() || resource.access == Access::kRead || IsBound(resource)) continue;
      if (!IsRuntimeSized(reflection_.types[resource.type]) &&
          resource.min_binding_size <= kLargestFile) {
        bindings_.buffers.push_back(
            {resource.binding, std::vector<uint8_t>(resource.min_binding_size)});
      }
    }
  }

  PendingFile Save(const NamedFile& file) const {
    const Resource& resource = Find(file);
    for (const BoundBuffer& buffer : bindings_.buffers) {
      if (buffer.binding == resource.binding && !file.is_json())
        return {file.path, {buffer.bytes.begin(), buffer.bytes.end()}};
    }
    return {file.path, BindingToJson(reflection_, resource, bindings_)};
  }

  std::string PrintOutputs() const {
    std::vector<Resource> outputs = entry_point_.resources;
    std::erase_if(outputs,
                  [](const Resource& resource) { return resource.access <= Access::kRead; });
    return BindingsToJson(reflection_, outputs, bindings_);
  }

 private:
  bool IsBound(const Resource& resource) const {
    const auto matches = [&](const auto& bound) { return bound.binding == resource.binding; };
    return std::ranges::any_of(bindings_.buffers, matches) ||
           std::ranges::any_of(bindings_.textures, matches);
  }

  bool IsRuntimeSized(const TypeLayout& type) const {
    if (!type.members.empty()) return IsRuntimeSized(reflection_.types[type.members.back().type]);
    return type.size == 0 || (type.kind == TypeLayout::Kind::kArray && type.count == 0);
  }

  const Reflection& reflection_;
  const EntryPoint& entry_point_;
  Bindings bindings_;
};

void RunModule(const Module& module, const Settings& settings, Job& job) {
  const Arguments& a = settings.arguments;
  RunOptions options{settings.write.entry_point, settings.write.overrides};
  std::copy(a.dispatch.begin(), a.dispatch.end(), options.dispatch.begin());
  options.subgroup_size = a.subgroup_size.value_or(options.subgroup_size);
  options.step_limit = a.step_limit.value_or(options.step_limit);
  options.find_races = !a.ignore_races;

  const Reflection reflection = Reflect(module);
  const auto is_chosen = [&](const EntryPoint& entry_point) {
    return entry_point.stage == Stage::kCompute &&
           (options.entry_point.empty() || entry_point.name == options.entry_point);
  };
  if (std::ranges::count_if(reflection.entry_points, is_chosen) != 1) {
    // The library says what is wrong with the choice.
    Bindings none;
    job.diagnostics = Run(module, options, none).diagnostics;
    return;
  }
  Resources resources(reflection, *std::ranges::find_if(reflection.entry_points, is_chosen));
  for (const std::string& text : a.buffers) resources.Load(NamedFile(text));
  for (const std::string& text : a.saves) resources.Find(NamedFile(text));
  resources.ZeroMissingOutputs();
  const RunResult result = Run(module, options, resources.bindings());
  job.diagnostics.insert(job.diagnostics.end(), result.diagnostics.begin(),
                         result.diagnostics.end());
  if (!result.finished) return;
  for (const std::string& text : a.saves) {
    std::error_code absent;
    const NamedFile file(text);
    if (std::filesystem::equivalent(file.path, a.inputs[0], absent))
      throw FileError("'" + file.path + "' is the shader");
    job.files.push_back(resources.Save(file));
  }
  if (a.saves.empty()) job.files.emplace_back("-", resources.PrintOutputs());
}

}  // namespace

bool RunShader(const Settings& settings) {
  Job job{LoadInput(settings.arguments.inputs[0], settings)};
  ReadResult read = ReadInput(job.input, settings);
  job.diagnostics = std::move(read.diagnostics);
  if (read.module) RunModule(*read.module, settings, job);
  PrintDiagnostics(job, settings);
  for (PendingFile& file : job.files) file.Commit();
  return !job.failed();
}

}  // namespace woad::cli
