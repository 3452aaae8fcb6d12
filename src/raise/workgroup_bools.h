// Keeps each bool of workgroup memory in a word of its own. Under Metal, GPUs of AMD and Intel get
// bools there wrong, as Dawn reports. No parameter may point into that memory.
//
//   var<workgroup> $done: bool        var<workgroup> $done: u32
//   store $done, %b                   store $done, (convert<u32> %b)
#pragma once

#include "raise/context.h"

namespace woad::raise {

void WidenWorkgroupBools(Context& context);

}  // namespace woad::raise
