#pragma once

#include <any>
#include <array>
#include <optional>
#include <string_view>

#include "base/arena_map.h"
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

// How a target tells bindings apart. A writer sets this before its first pass.
struct BindingRules {
  // Resources of different classes may share a number. Null if there is only one class.
  char (*class_of)(const ir::Module&, ir::Value resource) = nullptr;
  // A sampler with `Global::split_from` goes back to its texture's binding.
  bool pairs_samplers = false;
};

// Private to raise/bindings.cc.
struct BindingState {
  // By global: its index in `output.bindings`, plus 1.
  ArenaVector<uint32_t> row_numbers;
  bool assigned = false;
  uint32_t free_bindings_taken = 0;
};

// Private to raise/internal_values.cc.
struct InternalBuffer {
  // By kind, group and binding.
  ArenaMap<std::array<uint32_t, 3>, uint32_t> offsets;
  ir::Value variable = {};
  uint32_t bytes = 0;
  // The immediate data, if the host puts values there.
  ir::Value immediate_block = {};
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
  BindingState binding_state = {ArenaVector<uint32_t>(m.arena)};
  InternalBuffer internal_buffer = {decltype(InternalBuffer::offsets)(m.arena)};
  BindingRules binding_rules = {};
};

}  // namespace woad::raise
