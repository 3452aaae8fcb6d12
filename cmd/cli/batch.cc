#include "cli/batch.h"

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <mutex>
#include <new>
#include <optional>
#include <set>

#include "cli/depfile.h"
#include "cli/file_conflicts.h"
#include "cli/glsl_input.h"
#include "cli/job.h"
#include "cli/pipeline.h"
#include "cli/progress.h"
#include "cli/threads.h"
#include "woad/json.h"
#include "woad/render.h"

namespace woad::cli {
namespace {

namespace fs = std::filesystem;

void PrintToStandardError(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

std::string Describe(const Job& job, const Settings& settings) {
  if (job.diagnostics.empty()) return {};
  std::vector<Diagnostic> diagnostics = job.diagnostics;
  if (job.input.format == InputFormat::kGlsl) QuoteGlslLines(job.input, settings, diagnostics);
  if (settings.json_diagnostics) return DiagnosticsToJson(diagnostics, job.input.name);
  return RenderDiagnostics(diagnostics, job.input.name.empty() ? "woad" : job.input.name,
                           job.input.text(), settings.color);
}

class Batch {
 public:
  explicit Batch(const Settings& settings)
      : settings_(settings),
        inputs_(settings.inputs),
        variants_(ExpandVariants(settings)),
        finished_(inputs_.size() * variants_.size()),
        progress_("shaders") {
    for (const std::string& input : inputs_) input_files_.Add(input);
    input_files_.Add(settings.options_file);
    if (!settings.shares_overrides() || settings.parse_only) return;
    for (const OverrideValue& given : settings.write.overrides) unmatched_keys_.insert(given.key);
  }

  size_t job_count() const { return finished_.size(); }

  // Each thread runs this.
  void Work() noexcept {
    try {
      for (size_t index = started_++; index < finished_.size() && !out_of_memory_;
           index = started_++) {
        Finish(index, RunJob(InputOf(index), variants_[index / inputs_.size()]));
      }
    } catch (const std::bad_alloc&) {
      out_of_memory_ = true;
    }
  }

  void WorkOnPipelines() {
    for (size_t i = 0; i < variants_.size(); ++i) WorkOnPipeline(i);
  }

  void WorkOnPipeline(size_t variant) {
    std::vector<Job> jobs = RunLinkedJobs(variants_[variant]);
    // A conflict must be known before the first stage is written.
    OutputFiles names;
    for (Job& job : jobs) CheckConflicts(job, names);
    const bool failed = std::ranges::any_of(jobs, &Job::failed);
    for (size_t i = 0; i < jobs.size(); ++i) {
      if (failed) jobs[i].files.clear();
      Finish(variant * inputs_.size() + i, std::move(jobs[i]));
    }
  }

  // Call after every thread has ended. Returns whether every input succeeded.
  bool Conclude() {
    if (out_of_memory_) throw std::bad_alloc();
    if (unmatched_keys_.empty()) return succeeded_ && WriteSummaries();
    for (std::optional<Job>& job : finished_) {
      job->files.clear();
      Commit(*job);
    }
    for (const std::string& key : unmatched_keys_) {
      ReportError("no input has an override with the name or id '" + key + "'", settings_);
    }
    return false;
  }

 private:
  const std::string& InputOf(size_t job) const { return inputs_[job % inputs_.size()]; }

  // The files that are about every input.
  bool WriteSummaries() {
    Job job;
    if (!settings_.host_header.empty())
      job.files.emplace_back(settings_.host_header, HostHeader(host_interfaces_));
    if (!settings_.depfile.empty()) job.files.emplace_back(settings_.depfile, depfile_.Text());
    Commit(job);
    return succeeded_;
  }

  void Summarize(Job& job, const std::string& input) {
    if (job.host_interface) host_interfaces_.push_back(std::move(*job.host_interface));
    if (settings_.depfile.empty() || job.failed()) return;
    std::vector<std::string> outputs = {settings_.depfile_target};
    if (settings_.depfile_target.empty()) {
      outputs.clear();
      for (const PendingFile& file : job.files) outputs.push_back(file.path());
      if (!settings_.host_header.empty()) outputs.push_back(settings_.host_header);
    }
    if (!settings_.options_file.empty() && settings_.options_file != "-")
      job.input.dependencies.insert(settings_.options_file);
    try {
      depfile_.AddRule(outputs, input, job.input.dependencies);
    } catch (const FileError& error) {
      job.Fail(error.what());
    }
  }

  void Finish(size_t index, Job job) {
    std::unique_lock lock(mutex_);
    MatchOverrideKeys(job);
    finished_[index] = std::move(job);
    // One thread at a time commits, while the others go on to their next input. Nothing is written
    // until each key of --overrides has matched some input.
    if (committing_ || !unmatched_keys_.empty()) return;
    committing_ = true;
    while (committed_ < finished_.size() && finished_[committed_]) {
      lock.unlock();
      Summarize(*finished_[committed_], InputOf(committed_));
      Commit(*finished_[committed_]);
      finished_[committed_].reset();
      progress_.Show(++committed_, finished_.size());
      lock.lock();
    }
    committing_ = false;
  }

  void MatchOverrideKeys(const Job& job) {
    if (job.override_keys) {
      for (const std::string& key : *job.override_keys) unmatched_keys_.erase(key);
    } else {
      // An input that cannot be read may have any key, and must not stop the rest.
      unmatched_keys_.clear();
    }
  }

  void Commit(Job& job) {
    if (!job.failed()) CheckConflicts(job, output_files_);
    try {
      for (size_t i = 0; i < job.files.size() && !job.failed(); ++i) job.files[i].Commit();
    } catch (const FileError& error) {
      job.Fail(error.what());
    }
    succeeded_ &= !job.failed();
    const std::string report = job.ir_dump + Describe(job, settings_);
    if (report.empty()) return;
    progress_.Erase();
    PrintToStandardError(report);
  }

  void CheckConflicts(Job& job, OutputFiles& claimed) {
    for (const std::string& dependency : job.input.dependencies) input_files_.Add(dependency);
    for (const PendingFile& file : job.files) {
      if (const auto owner = claimed.Claim(file.path(), job.input.name)) {
        job.Fail("'" + file.path() + "' is already an output of '" + *owner + "'");
      } else if (input_files_.Contains(file.path())) {
        job.Fail(file.path() == "-" ? "standard output is an input"
                                    : "the output '" + file.path() + "' would replace an input");
      }
    }
  }

  const Settings& settings_;
  const std::vector<std::string>& inputs_;
  std::vector<Settings> variants_;
  std::atomic<size_t> started_ = 0;
  std::atomic<bool> out_of_memory_ = false;

  std::mutex mutex_;
  std::vector<std::optional<Job>> finished_;
  std::set<std::string> unmatched_keys_;
  bool committing_ = false;

  // These belong to the thread that is committing.
  size_t committed_ = 0;
  Progress progress_;
  InputFiles input_files_;
  OutputFiles output_files_;
  Depfile depfile_;
  std::vector<HostInterface> host_interfaces_;
  bool succeeded_ = true;
};

}  // namespace

bool TranslateAll(const Settings& settings) {
  std::error_code error;
  if (settings.is_batch()) fs::create_directories(settings.output_dir, error);
  if (error) {
    ReportError("cannot create '" + settings.output_dir + "': " + error.message(), settings);
    return false;
  }
  Batch batch(settings);
  if (settings.link) {
    batch.WorkOnPipelines();
    return batch.Conclude();
  }
  RunOnThreads(settings.jobs, batch.job_count(), [&batch] { batch.Work(); });
  return batch.Conclude();
}

void PrintDiagnostics(const Job& job, const Settings& settings) {
  PrintToStandardError(Describe(job, settings));
}

void ReportError(const std::string& message, const Settings& settings) {
  Job job;
  job.Fail(message);
  PrintDiagnostics(job, settings);
}

}  // namespace woad::cli
