// Lowers what Vulkan has and WebGPU lacks, wherever there is a faithful form.
#pragma once

#include "raise/context.h"

namespace woad::wgsl {

// Whether the module or the options may hold anything that the rest of this file is for.
bool MayGoBeyondWgsl(const raise::Context& context);

// Descriptor arrays, textures and builtin values. This assigns the bindings.
void RaiseVulkanResources(raise::Context& context);

// Integers of 8, 16 and 64 bits. It adds atomics that pass no values between invocations, so
// it follows RaiseMemoryModel.
void RaiseVulkanIntegers(raise::Context& context);

}  // namespace woad::wgsl
