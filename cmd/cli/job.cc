#include "cli/job.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <new>
#include <set>
#include <utility>

#include "cli/embed.h"
#include "cli/entry_names.h"
#include "cli/system.h"
#include "cli/validate.h"
#include "woad/json.h"
#include "woad/reflection.h"
#include "woad/tools.h"

namespace woad::cli {
namespace {

namespace fs = std::filesystem;

bool HasInternalBuffer(const Output& output) {
  return std::ranges::any_of(output.bindings, [](const OutputBinding& row) {
    return row.role == BindingRole::kInternalValues;
  });
}

// The stages of GLSL share a stem, so theirs keeps its extension.
std::string StemOf(const std::string& path, InputFormat format) {
  if (path == "-") return "stdin";
  const bool is_whole = format == InputFormat::kGlsl && LowerCaseExtension(path) != ".glsl";
  return (is_whole ? fs::path(path).filename() : fs::path(path).stem()).string();
}

class Runner {
 public:
  Runner(const std::string& path, const Settings& settings, Job& job)
      : settings_(settings),
        job_(job),
        options_(settings.write),
        file_stem_(StemOf(path, job.input.format)),
        stem_(settings.variant.empty() ? file_stem_ : file_stem_ + '.' + settings.variant) {}

  void Run(const ReadResult& read) {
    const Module& module = *read.module;
    ChooseOverrides(module);
    if (settings_.targets.empty() &&
        (!options_.overrides.empty() || options_.dump_ir || !options_.entry_point.empty() ||
         options_.stage != Stage::kNone)) {
      Translate(module, Format::kIr);
    }
    std::vector<std::vector<Output>> outputs;
    std::vector<Translation> translations;
    for (const Target& target : settings_.targets) {
      if (job_.failed()) return;
      for (const Output& output : outputs.emplace_back(Translate(module, target.format))) {
        translations.push_back({target.format, &output});
      }
    }
    if (!settings_.host_header.empty()) DescribeForHost(module, translations);
    // With --reflect, standard output holds only the reflection.
    const bool writes_code = !settings_.reflect || !settings_.writes_to_standard_output();
    for (size_t i = 0; i < outputs.size() && writes_code && !job_.failed(); ++i) {
      NameEntryPoints(module, settings_.targets[i], outputs[i]);
      AddFiles(settings_.targets[i], outputs[i]);
    }
    if (settings_.reflect && !job_.failed()) {
      job_.files.emplace_back(settings_.is_batch() ? InOutputDir(".json") : "-",
                              ReflectionToJson(Reflect(module), translations, read.split_samplers));
    }
  }

 private:
  void DescribeForHost(const Module& module, const std::vector<Translation>& translations) {
    HostInterface& host = job_.host_interface.emplace(
        HostInterface{CName(stem_), Reflect(module), ReflectConstants(module)});
    for (const auto& [format, output] : translations) {
      // Only the output knows a workgroup size that an override gives.
      for (const OutputEntryPoint& written : output->entry_points) {
        for (EntryPoint& entry : host.reflection.entry_points) {
          if (entry.name == written.source_name && entry.stage == written.stage &&
              written.workgroup_size != entry.workgroup_size &&
              std::ranges::count(written.workgroup_size, 0) == 0)
            entry.workgroup_size = written.workgroup_size;
        }
      }
      if (Describe(format).unit != FormatInfo::Unit::kEntryPoint) continue;
      host.outputs.emplace_back(
          format, Output{.entry_points = output->entry_points, .bindings = output->bindings});
    }
  }

  // Keeps a stem readable as an identifier.
  static std::string CName(std::string name) {
    std::ranges::replace_if(
        name, [](char c) { return c == '.' || c == '-' || c == ' '; }, '_');
    return name;
  }

  void ChooseOverrides(const Module& module) {
    if (options_.overrides.empty()) return;
    std::map<std::string, ScalarType> types;
    for (const Override& item : Reflect(module).overrides) {
      types.emplace(item.name, item.type);
      if (item.id) types[std::to_string(*item.id)] = item.type;
    }
    std::vector<std::string> keys;
    for (const OverrideValue& given : options_.overrides) {
      const auto found = types.find(given.key);
      if (found == types.end()) continue;
      CheckIsExact(given, found->second);
      keys.push_back(given.key);
    }
    if (!settings_.shares_overrides()) return;
    job_.override_keys = std::move(keys);
    std::erase_if(options_.overrides,
                  [&](const OverrideValue& given) { return !types.contains(given.key); });
  }

  // The library converts as WebGPU does. On a command line, 1.5 for an integer is a mistake.
  void CheckIsExact(const OverrideValue& given, ScalarType type) {
    const auto& [key, value] = given;
    const bool is_integer =
        type != ScalarType::kF16 && type != ScalarType::kF32 && type != ScalarType::kF64;
    if (type == ScalarType::kBool && value != 0 && value != 1) {
      job_.Fail("override '" + key + "' is a bool, so it takes 0, 1, true or false");
    } else if (is_integer && std::trunc(value) != value) {
      job_.Fail("override '" + key + "' is an integer, so it cannot hold a fraction");
    }
  }

  std::vector<Output> Translate(const Module& module, Format format) {
    options_.format = format;
    WriteResult result = Write(module, options_);
    job_.Report(std::move(result.diagnostics));
    for (const Output& output : result.outputs) {
      job_.ir_dump += output.ir_dump;
      if (settings_.link && HasInternalBuffer(output))
        job_.formats_with_internal_buffer.insert(format);
      if (settings_.validate && !ValidateOutput(output, format, settings_, job_.diagnostics)) break;
    }
    return std::move(result.outputs);
  }

  std::string Bytes(const Target& target, Output& output) {
    if (target.is_binary()) {
      return {reinterpret_cast<const char*>(output.spirv.data()), output.spirv.size() * 4};
    }
    if (target.is_assembly()) tools::Disassemble(output.spirv, output.text, job_.diagnostics);
    return std::move(output.text);
  }

  void NameEntryPoints(const Module& module, const Target& target,
                       const std::vector<Output>& outputs) {
    entry_names_ = {};
    if (!target.has_file_per_entry_point()) return;
    if (options_.stage == Stage::kNone) {
      for (const Output& output : outputs)
        entry_names_.Add(output.entry_points.front().source_name);
    } else {
      // A file keeps its name when its stage is translated alone.
      for (const EntryPoint& entry : Reflect(module).entry_points) entry_names_.Add(entry.name);
    }
  }

  std::string InOutputDir(const std::string& suffix) const {
    return (fs::path(settings_.output_dir) / (stem_ + suffix)).string();
  }

  void AddFiles(const Target& target, std::vector<Output>& outputs) {
    const std::string extension(target.info.extension);
    const std::string path = settings_.writes_to_standard_output() ? "-" : settings_.output_name;
    if (!settings_.embed.empty()) {
      job_.files.emplace_back(settings_.is_batch() ? InOutputDir(extension + ".h") : path,
                              Header(target, outputs));
    } else if (settings_.is_batch()) {
      for (Output& output : outputs) {
        const std::string entry = target.has_file_per_entry_point()
                                      ? entry_names_.Escaped(output, '.').insert(0, 1, '.')
                                      : "";
        job_.files.emplace_back(InOutputDir(entry + extension), Bytes(target, output));
      }
    } else if (target.is_binary() && path == "-" && IsTerminal(stdout)) {
      job_.Fail("SPIR-V is binary; give -o FILE, or --format spvasm to read it");
    } else if (outputs.size() == 1) {
      // No comment names the entry point: GLSL ES allows nothing before #version.
      job_.files.emplace_back(path, Bytes(target, outputs[0]));
    } else if (path == "-") {
      job_.files.emplace_back(path, Listing(outputs));
    } else {
      std::string names;
      for (const Output& output : outputs) {
        names.append(names.empty() ? "" : ", ").append(entry_names_.Quoted(output));
      }
      job_.Fail("one " + std::string(target.info.name) +
                " file holds one entry point, but there are " + names +
                "; choose one with --entry-point" +
                (entry_names_.any_is_shared() ? " and --stage" : "") + ", or give --output-dir");
    }
  }

  std::string Listing(const std::vector<Output>& outputs) const {
    std::string text;
    for (const Output& output : outputs) {
      // The closing quote keeps a backslash in the name from continuing the comment.
      text.append(text.empty() ? "" : "\n").append("// Entry point ");
      text.append(entry_names_.Quoted(output)).append("\n").append(output.text);
    }
    return text;
  }

  std::string Header(const Target& target, std::vector<Output>& outputs) {
    std::string name = settings_.embed;
    if (settings_.is_batch()) {
      const bool is_glsl = job_.input.format == InputFormat::kGlsl;
      name.append("_").append(EscapeName(is_glsl ? CName(file_stem_) : file_stem_));
      if (!settings_.variant.empty()) name.append("_").append(settings_.variant);
      name.append(target.info.extension);
      std::replace(name.begin(), name.end(), '.', '_');
    }
    std::vector<EmbeddedArray> arrays;
    std::set<std::string> names;
    for (Output& output : outputs) {
      output.text = Bytes(target, output);
      arrays.push_back({outputs.size() == 1 ? name : name + "_" + entry_names_.Escaped(output, '_'),
                        output.text});
      if (!names.insert(arrays.back().name).second) {
        job_.Fail("two entry points would both be embedded as '" + arrays.back().name + "'");
      }
    }
    return CHeader(arrays, target.is_binary());
  }

  const Settings& settings_;
  Job& job_;
  WriteOptions options_;
  EntryNames entry_names_;
  std::string file_stem_;
  // With the variant.
  std::string stem_;
};

// Makes what `step` throws a diagnostic of the job.
template <typename Step>
void Attempt(const std::string& path, Job& job, Step step) {
  try {
    step();
  } catch (const std::runtime_error& error) {
    job.Fail(error.what());
  } catch (const std::bad_alloc&) {
    job.input.name = InputName(path);
    job.Fail("out of memory");
  }
}

}  // namespace

void Job::Report(std::vector<Diagnostic> more) {
  std::move(more.begin(), more.end(), std::back_inserter(diagnostics));
}

bool Job::failed() const {
  return std::any_of(diagnostics.begin(), diagnostics.end(),
                     [](const Diagnostic& item) { return item.severity == Severity::kError; });
}

ReadResult ReadJob(const std::string& path, const Settings& settings, Job& job) {
  ReadResult read;
  Attempt(path, job, [&] {
    job.input = LoadInput(path, settings);
    read = ReadInput(job.input, settings);
    job.diagnostics = std::move(read.diagnostics);
  });
  if (settings.parse_only) read.module.reset();
  return read;
}

void TranslateJob(const std::string& path, const Settings& settings, const ReadResult& read,
                  Job& job) {
  Attempt(path, job, [&] { Runner(path, settings, job).Run(read); });
}

Job RunJob(const std::string& path, const Settings& settings) {
  Job job;
  const ReadResult read = ReadJob(path, settings, job);
  if (read.module) TranslateJob(path, settings, read, job);
  return job;
}

}  // namespace woad::cli
