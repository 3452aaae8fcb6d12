// All the work for one input, short of touching its outputs or printing.
#pragma once

#include <string>
#include <vector>

#include "cli/files.h"
#include "cli/input.h"
#include "cli/settings.h"

namespace woad::cli {

struct Job {
  void Fail(std::string message) { diagnostics.push_back({.message = std::move(message)}); }
  bool failed() const;

  Input input;
  std::vector<Diagnostic> diagnostics;
  std::string ir_dump;
  std::vector<PendingFile> files;
};

// Any number may run at once.
Job RunJob(const std::string& path, const Settings& settings);

}  // namespace woad::cli
