// Makes the private copy that a writer works on: what some entry points reach, with override values
// folded in. The errors of pipeline creation come from here.
#pragma once

#include <memory>
#include <span>

#include "base/diagnostics.h"
#include "ir/module.h"
#include "ir/static_uses.h"

namespace woad::ir {

struct OverrideSetting {
  GlobalId id;
  // Already of the override's type.
  Number value;
};

struct Specialization {
  // The entry points, or for a copy of the whole module every function.
  std::span<const FunctionId> functions;
  std::span<const OverrideSetting> overrides;
  // Overrides without a setting stay overrides, rather than taking their defaults.
  bool keep_overrides = false;
  // Also copies the globals that no instruction uses.
  bool keep_unused_globals = false;
};

// One of these serves any number of copies of a module, each in time proportional to its own size.
// A copy borrows names and text from the source module, which must outlive it.
class Specializer {
 public:
  explicit Specializer(const Module& source);

  // Null after an error.
  std::unique_ptr<Module> Copy(const Specialization& request, Diagnostics& diagnostics);

 private:
  class Copier;

  // Maps a source id to its id in the current copy. An entry of an earlier round is stale.
  struct Entry {
    uint32_t round = 0;
    uint32_t index = 0;
  };

  const Module& source_;
  Arena arena_;
  StaticUseFinder static_uses_;
  size_t entry_points_ = 0;
  uint32_t round_ = 0;
  // An instruction is copied before its uses. Any other value is none until it is copied, and is
  // then listed in `shared_values_`, to be forgotten before the next copy.
  std::span<Value> values_;
  ArenaVector<Value> shared_values_{arena_};
  std::span<Entry> types_;
  std::span<Entry> functions_;
};

}  // namespace woad::ir
