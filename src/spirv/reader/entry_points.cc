#include "spirv/reader/entry_points.h"

#include <algorithm>
#include <memory>

#include "spirv/reader/body.h"
#include "spirv/reader/memory.h"
#include "spirv/reader/stage_checks.h"
#include "spirv/reader/stage_globals.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

// Lowers those that calls have asked for. The list grows meanwhile, and afterwards starts anew.
void LowerCallees(Reader& r) {
  for (size_t i = 0; i < r.cache.instances.size() && !r.failed(); ++i) {
    Instance& instance = *r.cache.instances.begin()[static_cast<ptrdiff_t>(i)].value;
    StartFunction(r, instance);
    LowerBody(r, instance);
  }
  std::destroy_at(&r.cache.instances);
  std::construct_at(&r.cache.instances, r.arena);
}

bool HasStageGlobals(const Reader& r, const EntryPoint& entry) {
  return !stage_sets::kWgslStages.Has(entry.stage) ||
         std::ranges::any_of(entry.interface, [&](uint32_t id) {
           return r.ids[id].kind == Kind::kVariable &&
                  IsAccessedInPlace(*r.ids[id].variable, entry.stage);
         });
}

// One with inputs or outputs that are globals gets callees of its own, since those name them.
ir::FunctionId LowerEntryPoint(Reader& r, const EntryPoint& entry, const Modes& modes) {
  Instance& instance = *r.arena.New<Instance>({.source = r.ids[entry.function].function});
  const FunctionInfo& source = *instance.source;
  if (!source.params.empty() || ResultType(r, source.declaration) != ir::kVoid ||
      entry.name.empty()) {
    r.errors.Invalid("entry point '", entry.name, "' needs a name, and no parameters or result");
    return {};
  }
  const bool has_globals = HasStageGlobals(r, entry);
  if (has_globals) LowerCallees(r);
  instance.id = r.m.AddFunction(entry.name, ir::kVoid);
  ir::Function& function = r.m[instance.id];
  function.stage = entry.stage;
  function.source = source.source;
  SetModes(function, modes);
  StageGlobals globals(r, instance.id);
  StartFunction(r, instance);
  ConnectInterface(r, entry, modes, instance, globals);
  for (size_t i = 0; i < r.facts.late_initialized.size() && r.errors.Spend(1); ++i) {
    const Variable& variable = *r.facts.late_initialized[i];
    StoreTo(r, {variable.pointer->value}, Operand(r, variable.initializer()));
  }
  LowerBody(r, instance);
  if (!has_globals) return instance.id;
  LowerCallees(r);
  if (!r.failed()) globals.Scatter();
  r.cache.builtin_globals = {};
  return instance.id;
}

}  // namespace

void LowerEntryPoints(Reader& r, const Declarations& module,
                      std::span<FunctionInfo* const> functions) {
  ArenaVector<Modes> modes(r.arena);
  modes.reserve(module.entry_points.size());
  for (const EntryPoint& entry : module.entry_points) modes.push_back(ModesOf(r, module, entry));

  ArenaVector<ir::FunctionId> ids(r.arena);
  for (size_t i = 0; i < modes.size() && !r.failed(); ++i) {
    ids.push_back(LowerEntryPoint(r, module.entry_points[i], modes[i]));
  }
  LowerCallees(r);
  if (r.failed()) return;

  for (FunctionInfo* function : functions) {
    for (const uint32_t callee : function->callees)
      function->traits |= r.ids[callee].function->traits;
  }
  CheckStages(r, module, ids);
  ApplyFastMathFlags(r, ids, modes);
  for (const Variable* variable : module.variables) {
    const bool varying = variable->storage_class() == SpvStorageClassInput ||
                         variable->storage_class() == SpvStorageClassOutput;
    if (varying && variable->uses != 0 && variable->listed_by == nullptr &&
        BuiltinsNeededBy(*variable) == 0) {
      r.errors.Invalid("variable ", variable->declaration.result_id(),
                       " is in no entry point's interface");
    }
  }
}

}  // namespace woad::spirv::reader
