#pragma once

#include <string_view>

#include "base/diagnostics.h"
#include "ir/module.h"
#include "woad/options.h"
#include "woad/output.h"

namespace woad::raise {

// What a writer and its passes work on. The module is the writer's own specialized copy.
struct Context {
  // Call after each pass that ran. It validates the module in debug builds, and serves `dump_ir`.
  void Finished(std::string_view pass) {
    if (observer != nullptr) observer(*this, pass);
  }
  bool failed() const { return diagnostics.has_errors(); }

  ir::Module& m;
  const WriteOptions& options;
  Diagnostics& diagnostics;
  Output& output;
  void (*observer)(Context&, std::string_view pass) = nullptr;
};

}  // namespace woad::raise
