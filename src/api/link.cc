#include "woad/link.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "api/build.h"
#include "api/entry_points.h"
#include "api/link_stage.h"
#include "base/float_environment.h"
#include "base/sort.h"
#include "ir/specialize.h"
#include "ir/static_uses.h"
#include "raise/render_stages.h"

namespace woad {
namespace {

using ir::FunctionId;

// What the linked modules keep alive.
struct Pipeline {
  // The copies borrow names and text from these.
  std::vector<Module> sources;
  std::vector<std::unique_ptr<ir::Module>> copies;
  std::vector<const ir::Module*> stages;
};

FunctionId ChooseEntryPoint(const StageSource& source, Stage stage, Diagnostics& diagnostics) {
  const ir::Module& m = source.module.contents();
  const std::vector<FunctionId> chosen =
      api::ChooseEntryPoints(m, source.entry_point, stage, diagnostics);
  if (chosen.size() > 1) {
    diagnostics.Error(m[chosen[1]].source, "a pipeline has one ", ir::Spelling(stage),
                      " stage, but the module has '", m[chosen[0]].name, "' and '",
                      m[chosen[1]].name, "'; choose one with --", ir::Spelling(stage),
                      "-entry-point");
  }
  return chosen.empty() ? FunctionId{} : chosen[0];
}

// A specialized copy has no static uses of globals, and those of its functions must stay WGSL's.
void DeriveStaticUsesOfGlobals(ir::Module& m) {
  std::vector<ir::StaticUses> of_functions(m.functions().bound);
  for (const FunctionId id : m.functions()) of_functions[id.index] = m[id].static_uses;
  ir::DeriveStaticUses(m);
  for (const FunctionId id : m.functions()) m[id].static_uses = of_functions[id.index];
}

// The copy has every global, so every key of an override still holds.
std::unique_ptr<ir::Module> CopyStages(const ir::Module& m,
                                       std::initializer_list<FunctionId> entry_points,
                                       Diagnostics& diagnostics) {
  Arena arena;
  ir::StaticUseFinder finder(m, arena);
  finder.Find(entry_points);
  std::vector<FunctionId> functions(finder.functions().begin(), finder.functions().end());
  // WGSL is written in this order.
  Sort(functions, &FunctionId::index);
  std::unique_ptr<ir::Module> copy = ir::Specializer(m).Copy(
      {.functions = functions, .keep_overrides = true, .keep_unused_globals = true}, diagnostics);
  if (copy) DeriveStaticUsesOfGlobals(*copy);
  return copy;
}

api::LinkStage StageOf(ir::Module& copy, Stage stage, Diagnostics& diagnostics) {
  return {copy, raise::EntryPointsOf(copy, {stage}).front(), diagnostics};
}

// Null after an error.
std::shared_ptr<Pipeline> LinkStages(const StageSource& vertex, Diagnostics& vertex_diagnostics,
                                     const StageSource& fragment,
                                     Diagnostics& fragment_diagnostics) {
  const auto failed = [&] {
    return vertex_diagnostics.has_errors() || fragment_diagnostics.has_errors();
  };
  const FunctionId vertex_id = ChooseEntryPoint(vertex, Stage::kVertex, vertex_diagnostics);
  const FunctionId fragment_id = ChooseEntryPoint(fragment, Stage::kFragment, fragment_diagnostics);
  if (failed()) return nullptr;

  auto pipeline = std::make_shared<Pipeline>();
  pipeline->sources = {vertex.module, fragment.module};
  auto& copies = pipeline->copies;
  const ir::Module& first = vertex.module.contents();
  if (&first == &fragment.module.contents()) {
    copies.push_back(CopyStages(first, {vertex_id, fragment_id}, vertex_diagnostics));
  } else {
    copies.push_back(CopyStages(first, {vertex_id}, vertex_diagnostics));
    copies.push_back(CopyStages(fragment.module.contents(), {fragment_id}, fragment_diagnostics));
  }
  if (failed()) return nullptr;

  const api::LinkStage producer = StageOf(*copies.front(), Stage::kVertex, vertex_diagnostics);
  const api::LinkStage consumer = StageOf(*copies.back(), Stage::kFragment, fragment_diagnostics);
  api::LinkVaryings(producer, consumer);
  api::CheckSharedResources(producer, consumer);
  if (failed()) return nullptr;
  for (const auto& copy : copies) pipeline->stages.push_back(copy.get());
  for (const auto& copy : copies) {
    copy->linked_stages = pipeline->stages;
    api::AssertValid(*copy, "linking");
  }
  return pipeline;
}

}  // namespace

LinkResult Link(const StageSource& vertex, const StageSource& fragment) {
  const DefaultFloatEnvironment float_environment;
  Diagnostics vertex_diagnostics(vertex.module.contents().source, Limits{}.diagnostics);
  Diagnostics fragment_diagnostics(fragment.module.contents().source, Limits{}.diagnostics);
  const std::shared_ptr<Pipeline> pipeline =
      LinkStages(vertex, vertex_diagnostics, fragment, fragment_diagnostics);
  LinkResult result{.vertex = {.diagnostics = vertex_diagnostics.Take()},
                    .fragment = {.diagnostics = fragment_diagnostics.Take()}};
  if (pipeline) {
    using Contents = std::shared_ptr<const ir::Module>;
    result.vertex.module.emplace(Contents(pipeline, pipeline->stages.front()));
    result.fragment.module.emplace(Contents(pipeline, pipeline->stages.back()));
  }
  return result;
}

}  // namespace woad
