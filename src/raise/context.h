#pragma once

#include <any>
#include <array>
#include <optional>
#include <string_view>

#include "base/diagnostics.h"
#include "ir/module.h"
#include "raise/guarantees.h"
#include "woad/options.h"
#include "woad/output.h"

namespace woad::raise {

// Cache shared by the entry points of one Write.
struct ModuleFacts {
  // Private to raise/bindings.cc.
  std::optional<std::array<uint32_t, 2>> free_bindings;
  std::any of_writer;
};

// What a writer and its passes work on. The module is the writer's own specialized copy.
struct Context {
  bool failed() const { return diagnostics.has_errors(); }

  ir::Module& m;
  const WriteOptions& options;
  Diagnostics& diagnostics;
  Output& output;
  // Called after each pass. It validates the module in debug builds, and serves `dump_ir`.
  void (*observer)(Context&, std::string_view pass) = nullptr;
  // The module before specialization, if there is one. A free binding is free in all of it.
  const ir::Module* original = nullptr;
  ModuleFacts facts = {};
  Guarantees guarantees = {};
  // Passes that multiply code refuse to go past this many instructions.
  uint64_t instruction_limit = options.limits.output_instructions;
  // Private to raise/bindings.cc and raise/internal_values.cc.
  struct BindingRows* binding_rows = nullptr;
  struct InternalBuffer* internal_buffer = nullptr;
};

}  // namespace woad::raise
