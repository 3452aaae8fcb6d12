#pragma once

#include "base/diagnostics.h"
#include "ir/module.h"
#include "woad/run.h"

namespace woad::interpreter {

// What it can run. A caller refuses a module that needs more, as it would for a target.
constexpr ir::CapabilitySet kCapabilities =
    ir::kWgslCapabilities | ir::CapabilitySet{Capability::kInt8,
                                              Capability::kInt16,
                                              Capability::kInt64,
                                              Capability::kFloat64,
                                              Capability::kInt64Atomics,
                                              Capability::kFloatAtomics,
                                              Capability::kFloatAtomicMinMax,
                                              Capability::kExtendedSubgroups,
                                              Capability::kQuadControl,
                                              Capability::kArray1DTextures,
                                              Capability::kIntegerSampling,
                                              Capability::kExtendedSampling,
                                              Capability::kMinLevel,
                                              Capability::kGatherOffsets,
                                              Capability::kHelperInvocations};

enum class Semantics : uint8_t {
  // The IR's own meaning.
  kIr,
  // For a module after the shared raise passes: what SPIR-V, GLSL or HLSL leaves undefined is an
  // error, and memory that nothing has written holds garbage.
  kTarget,
};

// The module has no overrides left. Returns RunResult::finished.
bool Interpret(const ir::Module& m, ir::FunctionId entry_point, const RunOptions& options,
               Bindings& bindings, Diagnostics& diagnostics, Semantics semantics = Semantics::kIr);

}  // namespace woad::interpreter
