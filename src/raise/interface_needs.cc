#include "raise/interface_needs.h"

#include "raise/bindings.h"
#include "raise/entry_point_io.h"
#include "raise/zero_workgroup_memory.h"

namespace woad::raise {

void RunEarlyInterfacePasses(Context& context, const InterfaceNeeds& needs) {
  if (context.options.zero_workgroup_memory) ZeroWorkgroupMemory(context);
  LowerEntryPointIo(context, needs);
}

void RunLateInterfacePasses(Context& context, const InterfaceNeeds& needs) {
  if (needs.lacks_immediate_data || context.options.pipeline.immediate_buffer) {
    MoveImmediateDataToUniform(context);
  }
  AssignBindings(context);
}

}  // namespace woad::raise
