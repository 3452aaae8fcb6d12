#include "cli/run.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "cli/batch.h"
#include "cli/file_identity.h"
#include "cli/job.h"
#include "cli/run_resources.h"
#include "woad/run.h"

namespace woad::cli {
namespace {

RunOptions OptionsOf(const Settings& settings) {
  const Arguments& a = settings.arguments;
  RunOptions options{settings.write.entry_point, settings.write.overrides};
  std::copy(a.dispatch.begin(), a.dispatch.end(), options.dispatch.begin());
  options.subgroup_size = a.subgroup_size.value_or(options.subgroup_size);
  options.step_limit = a.step_limit.value_or(options.step_limit);
  options.memory_limit = a.memory_limit.value_or(options.memory_limit);
  options.find_races = !a.ignore_races;
  return options;
}

bool WouldReplace(const std::string& output, const std::string& input) {
  const std::optional<FileIdentity> identity = IdentifyFile(output, stdout);
  return identity && identity == IdentifyFile(input, stdin);
}

void RefuseSavesToOneFile(const std::vector<NamedFile>& saves) {
  namespace fs = std::filesystem;
  std::set<fs::path> files;
  for (const NamedFile& save : saves) {
    std::error_code error;
    // A stream or a device takes one after another.
    if (save.path == "-" || fs::is_other(save.path, error)) continue;
    const fs::path file = fs::weakly_canonical(fs::absolute(save.path, error), error);
    if (!error && !files.insert(file).second) {
      throw FileError("two resources would both be saved as '" + save.path + "'");
    }
  }
}

// A clean run may update a resource's file in place. What a faulty one computes is no substitute.
void AddResult(const std::string& path, std::string bytes, const std::vector<NamedFile>& loads,
               bool is_clean, Job& job) {
  const auto is_replaced = [&](const NamedFile& load) { return WouldReplace(path, load.path); };
  if (!is_clean && std::ranges::any_of(loads, is_replaced)) {
    job.Fail("'" + path + "' is an input, and is kept as it was because the run has errors");
  } else {
    job.files.emplace_back(path, std::move(bytes));
  }
}

void RunModule(const Module& module, const Settings& settings, Job& job) {
  const Arguments& a = settings.arguments;
  const RunOptions options = OptionsOf(settings);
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

  const std::vector<NamedFile> loads(a.buffers.begin(), a.buffers.end());
  const std::vector<NamedFile> saves(a.saves.begin(), a.saves.end());
  Resources resources(reflection, *std::ranges::find_if(reflection.entry_points, is_chosen),
                      options);
  for (const NamedFile& load : loads) resources.Load(load);
  resources.ZeroMissingOutputs();
  for (const NamedFile& save : saves) {
    resources.PlanSave(save);
    if (WouldReplace(save.path, a.inputs[0])) throw FileError("'" + save.path + "' is the shader");
  }
  RefuseSavesToOneFile(saves);
  if (saves.empty()) {
    resources.PlanPrinting();
    if (WouldReplace("-", a.inputs[0])) throw FileError("standard output is the shader");
  }

  const RunResult result = Run(module, options, resources.bindings());
  job.diagnostics.insert(job.diagnostics.end(), result.diagnostics.begin(),
                         result.diagnostics.end());
  if (!result.finished) return;
  const bool is_clean = !job.failed();
  for (const NamedFile& save : saves) {
    AddResult(save.path, resources.Saved(save), loads, is_clean, job);
  }
  if (saves.empty()) AddResult("-", resources.PrintedOutputs(), loads, is_clean, job);
}

}  // namespace

bool RunShader(const Settings& settings) {
  Job job{LoadInput(settings.arguments.inputs[0], settings)};
  ReadResult read = ReadInput(job.input, settings);
  job.diagnostics = std::move(read.diagnostics);
  try {
    if (read.module) RunModule(*read.module, settings, job);
  } catch (const FileError& error) {
    job.Fail(error.what());
    job.files.clear();
  }
  PrintDiagnostics(job, settings);
  for (PendingFile& file : job.files) file.Commit();
  return !job.failed();
}

}  // namespace woad::cli
