#include "raise/shared_passes.h"

#include "raise/bgra_storage.h"
#include "raise/discard.h"
#include "raise/external_textures.h"
#include "raise/guards.h"
#include "raise/subnormal_products.h"

namespace woad::raise {

void RunSharedPasses(Context& context, const TargetNeeds& needs) {
  ir::Module& m = context.m;
  RunEarlyInterfacePasses(context, needs.interface_needs);
  if (context.failed()) return;

  // These make texel addresses and conversions, and so come before what guards those.
  if (LowerExternalTextures(context)) context.Finished("external textures");
  if (context.failed()) return;
  const bool swizzle_bgra =
      needs.lacks_bgra_storage || context.options.pipeline.swizzle_bgra_storage;
  if (swizzle_bgra && SwizzleBgraStorage(m)) context.Finished("bgra storage");
  if (needs.discard_terminates && DemoteDiscards(m)) context.Finished("demote discards");

  AddGuardsAndPolyfills(m, needs, context.options.bounds_checks);
  context.Finished("guards and polyfills");
  if (needs.runs_on_vulkan && FlushSubnormalFactors(m)) context.Finished("subnormal factors");
  RunLateInterfacePasses(context, needs.interface_needs);
}

}  // namespace woad::raise
