#include "raise/shared_passes.h"

#include "raise/discard.h"
#include "raise/guards.h"

namespace woad::raise {

void RunSharedPasses(Context& context, const TargetNeeds& needs) {
  RunEarlyInterfacePasses(context, needs.interface_needs);
  if (context.failed()) return;
  if (needs.discard_terminates && DemoteDiscards(context.m)) context.Finished("demote discards");
  AddGuardsAndPolyfills(context.m, needs, context.options.bounds_checks);
  context.Finished("guards and polyfills");
  RunLateInterfacePasses(context, needs.interface_needs);
}

}  // namespace woad::raise
