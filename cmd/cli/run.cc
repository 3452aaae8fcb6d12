#include "cli/run.h"

#include <algorithm>

#include "cli/batch.h"
#include "cli/file_conflicts.h"
#include "cli/job.h"
#include "cli/progress.h"
#include "cli/run_resources.h"
#include "cli/threads.h"
#include "woad/run.h"

namespace woad::cli {
namespace {

// Refuses outputs that would replace the shader or each other.
void CheckConflicts(const std::vector<NamedFile>& saves, const std::string& shader_path) {
  InputFiles shader;
  shader.Add(shader_path);
  if (saves.empty() && shader.Contains("-")) throw FileError("standard output is the shader");
  OutputFiles outputs;
  for (const NamedFile& save : saves) {
    if (shader.Contains(save.path)) throw FileError("'" + save.path + "' is the shader");
    if (outputs.Claim(save.path, save.name)) {
      throw FileError("two resources would both be saved as '" + save.path + "'");
    }
  }
}

RunResult RunWithProgress(const Module& module, const Settings& settings, Bindings& bindings) {
  RunOptions options = settings.run;
  Progress progress(options.size ? "tiles" : "workgroups");
  options.on_progress = [&](uint32_t done, uint32_t total) { progress.Show(done, total); };
  if (ThreadCount(settings.jobs) > 1) {
    options.on_threads = [&](uint32_t most, const std::function<void()>& work) {
      RunOnThreads(settings.jobs, most, work);
    };
  }
  return Run(module, options, bindings);
}

void RunModule(const Module& module, const Settings& settings, Job& job) {
  const RunOptions& options = settings.run;
  const Reflection reflection = Reflect(module);
  const auto is_chosen = [&](const EntryPoint& entry_point) {
    return entry_point.stage == (options.size ? Stage::kFragment : Stage::kCompute) &&
           (options.entry_point.empty() || entry_point.name == options.entry_point);
  };
  if (std::ranges::count_if(reflection.entry_points, is_chosen) != 1) {
    // Run reports why no single entry point matches.
    Bindings none;
    job.diagnostics = Run(module, options, none).diagnostics;
    return;
  }

  const std::vector<NamedFile> loads(settings.buffers.begin(), settings.buffers.end());
  const std::vector<NamedFile> saves(settings.saves.begin(), settings.saves.end());
  Resources resources(reflection, *std::ranges::find_if(reflection.entry_points, is_chosen),
                      options);
  InputFiles loaded;
  for (const NamedFile& load : loads) {
    resources.Load(load);
    loaded.Add(load.path);
  }
  for (const std::string& sampler : settings.samplers) resources.AddSampler(sampler);
  resources.ZeroMissingOutputs();
  for (const NamedFile& save : saves) resources.PlanSave(save);
  if (saves.empty()) resources.PlanPrinting();
  CheckConflicts(saves, settings.inputs[0]);

  const RunResult result = RunWithProgress(module, settings, resources.bindings());
  job.diagnostics.insert(job.diagnostics.end(), result.diagnostics.begin(),
                         result.diagnostics.end());
  if (!result.finished) return;
  resources.TakePictures();
  const bool is_clean = !job.failed();
  const auto add_result = [&](const std::string& path, std::string bytes) {
    // Only a run without errors may overwrite a file that it loaded.
    if (is_clean || !loaded.Contains(path)) {
      job.files.emplace_back(path, std::move(bytes));
    } else {
      job.Fail("'" + path + "' is an input, and is kept as it was because the run has errors");
    }
  };
  for (const NamedFile& save : saves) add_result(save.path, resources.Saved(save));
  if (saves.empty()) add_result("-", resources.PrintedOutputs());
}

}  // namespace

bool RunShader(const Settings& settings) {
  Job job;
  const ReadResult read = ReadJob(settings.inputs[0], settings, job);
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
