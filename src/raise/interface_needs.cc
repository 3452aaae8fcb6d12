#include "raise/interface_needs.h"

#include "raise/bindings.h"

namespace woad::raise {

void RunEarlyInterfacePasses(Context& /*context*/, const InterfaceNeeds& /*needs*/) {}

void RunLateInterfacePasses(Context& context, const InterfaceNeeds& needs) {
  if (needs.lacks_immediate_data || context.options.pipeline.immediate_buffer) {
    MoveImmediateDataToUniform(context);
  }
  AssignBindings(context);
}

}  // namespace woad::raise
