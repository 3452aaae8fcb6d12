#include "woad/run.h"

#include "api/overrides.h"
#include "api/refusals.h"
#include "base/float_environment.h"
#include "interpreter/interpret.h"
#include "ir/specialize.h"

namespace woad {
namespace {

ir::FunctionId ChooseEntryPoint(const ir::Module& m, const RunOptions& options,
                                Diagnostics& diagnostics) {
  const std::string& wanted = options.entry_point;
  const Stage stage = options.size ? Stage::kFragment : Stage::kCompute;
  std::vector<ir::FunctionId> chosen;
  std::string names;
  for (const ir::FunctionId id : m.functions()) {
    if (m[id].stage != stage) continue;
    if (wanted.empty() || m[id].name == wanted) chosen.push_back(id);
    if (names.size() < 200) Append(names, names.empty() ? "'" : ", '", m[id].name, '\'');
  }
  if (chosen.size() == 1) return chosen[0];
  if (names.empty()) {
    diagnostics.Error(SourcePoint{}, "the module has no ", ir::Spelling(stage), " shader to run");
  } else if (wanted.empty()) {
    diagnostics.Error(SourcePoint{}, "name the entry point to run; the module has ", names);
  } else {
    diagnostics.Error(SourcePoint{}, "no ", ir::Spelling(stage), " entry point is named '", wanted,
                      "'; the module has ", names);
  }
  if (chosen.empty() && !options.size)
    diagnostics.AddNote(SourcePoint{}, "--size, or RunOptions::size, runs a fragment shader");
  return {};
}

}  // namespace

RunResult Run(const Module& module, const RunOptions& options, Bindings& bindings) {
  const DefaultFloatEnvironment float_environment;
  const ir::Module& m = module.contents();
  Diagnostics diagnostics(m.source, Limits().diagnostics);
  const ir::FunctionId entry_point = ChooseEntryPoint(m, options, diagnostics);
  const std::vector<ir::OverrideSetting> overrides =
      api::ResolveOverrides(m, options.overrides, diagnostics);
  RunResult result;
  if (!diagnostics.has_errors()) {
    // The copy has the requested function first.
    const auto copy = ir::Specializer(m).Copy({{&entry_point, 1}, overrides}, diagnostics);
    if (copy && api::CheckCapabilities(*copy, "the interpreter", {interpreter::kCapabilities}, {},
                                       diagnostics)) {
      result.finished =
          interpreter::Interpret(*copy, ir::FunctionId{1}, options, bindings, diagnostics);
    }
  }
  result.diagnostics = diagnostics.Take();
  return result;
}

}  // namespace woad
