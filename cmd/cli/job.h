// Translates one input. The caller commits its files and prints its diagnostics.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/files.h"
#include "cli/host_header.h"
#include "cli/input.h"
#include "cli/settings.h"

namespace woad::cli {

struct Job {
  void Fail(std::string message) { diagnostics.push_back({.message = std::move(message)}); }
  void Report(std::vector<Diagnostic> more);
  bool failed() const;

  Input input;
  std::vector<Diagnostic> diagnostics;
  std::string ir_dump;
  std::vector<PendingFile> files;
  // With `Settings::shares_overrides`: the keys that this input has. Absent if it was not read.
  std::optional<std::vector<std::string>> override_keys;
  std::optional<HostInterface> host_interface;
  // With `Settings::link`.
  std::set<Format> formats_with_internal_buffer;
};

// Any number may run at once. Throws std::bad_alloc if there is no memory even for a diagnostic.
Job RunJob(const std::string& path, const Settings& settings);

// The two halves of RunJob. The second takes a result that has a module.
ReadResult ReadJob(const std::string& path, const Settings& settings, Job& job);
void TranslateJob(const std::string& path, const Settings& settings, const ReadResult& read,
                  Job& job);

}  // namespace woad::cli
