// Vulkan forbids offsets and strides on the types of workgroup variables, payloads, inputs and
// outputs. Where such a variable has an array or struct type that a buffer also holds, it gets a
// plain copy of that type. Whole values cross over with OpCopyLogical, or before SPIR-V 1.4 with a
// function for each type.
//
//   var<workgroup> w: S          var<workgroup> w: S_plain
//   x = load w                   x = call copy(load w)
#pragma once

#include "raise/context.h"

namespace woad::spirv::writer {

void UsePlainWorkgroupTypes(raise::Context& context);

}  // namespace woad::spirv::writer
