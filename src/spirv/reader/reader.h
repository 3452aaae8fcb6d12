// The state that all steps of reading share. read.cc lists the steps.
#pragma once

#include <vector>

#include "spirv/reader/definitions.h"
#include "spirv/reader/function_state.h"
#include "woad/options.h"

namespace woad::spirv::reader {

// Facts about the whole module that are found before lowering, and change how it is done.
struct ModuleFacts {
  bool has_fragment_shader = false;
  bool discards = false;
  bool has_storage_images = false;
  bool has_coherent_or_volatile = false;
  // The module has kCoherentForBarriers.
  bool coherent_is_for_barriers = false;
  // Some instruction lacks a fast-math flag for signed zeros, infinities or NaNs.
  bool keeps_special_floats = false;
  // Lowering has met an instruction of stage_operations.h.
  bool has_stage_operations = false;
  bool has_wide_integers = false;
  bool has_cooperative_matrices = false;
  bool has_non_uniform = false;
  // From the capabilities that the module declares.
  bool allows_int64 = false;
  bool allows_variable_pointers = false;
  // Some pointer type is that of device addresses or variable pointers.
  bool has_pointer_values = false;
  // What is done through device addresses.
  Uses address_uses = 0;
  // Private variables whose initializers are deferred, and so are stored by each entry point.
  std::vector<const Variable*> late_initialized;
};

// What lowering makes on first use, and shares between functions.
struct Cache {
  explicit Cache(Arena& arena)
      : instances(arena),
        logical_layouts(arena),
        scattered_structs(arena),
        pointer_values(arena),
        pointer_targets(arena) {}

  // By a key that calls.cc makes of the callee and arguments, in the order of their first calls.
  ArenaMap<std::span<const uint32_t>, Instance*> instances;
  // The passed builtins of the current entry point, if its stage has them as globals.
  std::array<Value, kPassedBuiltinCount> builtin_globals;
  // A variable that each discard sets, for the retry loops of atomics.
  Value discarded_flag;
  // For OpCopyLogical, by its source and target types.
  ArenaMap<std::array<TypeId, 2>, const Layout*> logical_layouts;
  // By the struct's id, the form and the unit.
  ArenaMap<std::array<uint32_t, 3>, Scattered> scattered_structs;
  // The scan starts these two. By id; and by storage class and the pointee's id.
  ArenaMap<uint32_t, PointerValue> pointer_values;
  ArenaMap<std::array<uint32_t, 2>, PointerTargets*> pointer_targets;
};

struct Reader {
  Reader(ir::Module& module, const ReadOptions& read_options, Diagnostics& diagnostics,
         size_t word_count, uint32_t id_bound)
      : m(module),
        options(read_options),
        errors(diagnostics, b.source, limits.output_instructions, arena),
        ids(errors, arena, word_count, id_bound) {}

  bool failed() const { return errors.any(); }
  TypeId TypeOf(Value value) const { return m[value].type; }

  ir::Module& m;
  const ReadOptions& options;
  const Limits& limits = options.limits;
  ir::Builder b{m};
  // For what the module does not keep.
  Arena arena;
  Errors errors;
  Definitions ids;
  FunctionState function{b, arena};
  ModuleFacts facts;
  Cache cache{arena};
  // The storage of `m.source.debug_lines`.
  ArenaVector<DebugLine> debug_lines{m.arena};
};

}  // namespace woad::spirv::reader
