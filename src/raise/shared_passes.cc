#include "raise/shared_passes.h"

#include "raise/bgra_storage.h"
#include "raise/demote_to_helper.h"
#include "raise/external_textures.h"
#include "raise/guards.h"
#include "raise/level_sizes.h"
#include "raise/named_workarounds.h"
#include "raise/passes.h"
#include "raise/ray_query_states.h"
#include "raise/skipped_accesses.h"
#include "raise/subnormal_factors.h"

namespace woad::raise {

bool RunSharedPasses(Context& context, const TargetNeeds& needs) {
  using enum Guarantee;
  const WriteOptions& options = context.options;
  const bool has_workarounds = !options.workarounds.empty();
  const auto guard = [&](Context& c) {
    TargetNeeds all = needs;
    if (has_workarounds) all.polyfills = all.polyfills | PolyfillsForWorkarounds(options);
    AddGuardsAndPolyfills(c.m, all, options.bounds_checks);
  };
  const auto demote = needs.discard_may_keep_writes ? DemoteToHelperBeforeWrites : DemoteToHelper;
  const bool swizzles_bgra = needs.lacks_bgra_storage || options.pipeline.swizzle_bgra_storage;
  // clang-format off
  return RunEarlyInterfacePasses(context, needs.interface_needs) && RunPasses(context, {
      {"external textures",    RaiseExternalTextures, {.needs = {kDirectVariableAccess}, .precedes = {kGuarded}}},
      {"bgra storage",         SwizzleBgraStorage,    {.precedes = {kGuarded}, .when = swizzles_bgra}},
      {"ray query states",     GuardRayQueryStates,   {.needs = {kDirectVariableAccess}, .precedes = {kGuarded}, .when = options.bounds_checks.variables}},
      {"demote to helper",     demote,                {.needs = {kNoTerminate, kNoBufferViews, kFlatIo}, .when = needs.discard_terminates}},
      {"skipped accesses",     SkipStrayAccesses,     {.needs = {kDirectVariableAccess}, .precedes = {kGuarded}}},
      {"guards and polyfills", guard,                 {.needs = {kNoBufferViews, kFlatIo}, .gives = {kGuarded}}},
      {"level sizes",          ComputeLevelSizes,     {.needs = {kGuarded}}},
      {"subnormal factors",    FlushSubnormalFactors, {.needs = {kGuarded}, .when = needs.runs_on_vulkan}},
      {"named workarounds",    ApplyNamedWorkarounds, {.needs = {kGuarded}, .when = has_workarounds}},
  }) && RunLateInterfacePasses(context, needs.interface_needs);
  // clang-format on
}

}  // namespace woad::raise
