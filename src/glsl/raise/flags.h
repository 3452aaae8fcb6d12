// Instruction flags that the passes set for the printer.
#pragma once

#include <cstdint>

#include "ir/module.h"

namespace woad::glsl {

// A global that is loaded or stored whole, so that its members cannot be those of its block.
constexpr uint16_t kUsedWhole = ir::kFirstTargetFlag;
// A texture's global that is declared as a combined sampler, such as `sampler2D`.
constexpr uint16_t kHasItsSampler = ir::kFirstTargetFlag << 1;

// On an intrinsic: its operands pick an overload that this extension adds.
constexpr uint16_t kNeedsShadowLod = ir::kFirstTargetFlag;
constexpr uint16_t kNeedsGpuShader5 = ir::kFirstTargetFlag << 1;

// On a loop: see loop_headers.h.
constexpr uint16_t kTestInBody = ir::kFirstTargetFlag;
constexpr uint16_t kContinuingInBody = ir::kFirstTargetFlag << 1;

}  // namespace woad::glsl
