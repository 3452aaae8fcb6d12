// Makes compute programs in the scalars that WGSL lacks, as IR text. They keep the promises of
// generate.h, and add each value that they compute to a checksum.
#pragma once

#include <string>
#include <string_view>

#include "generator/generate.h"
#include "ir/capabilities.h"

namespace woad::fuzz {

// The first line of each, which tells it from WGSL.
constexpr std::string_view kIrProgramMark = "// IR\n";

constexpr ir::CapabilitySet kNumberCapabilities = {Capability::kInt8, Capability::kInt16,
                                                   Capability::kInt64, Capability::kFloat64};

// It has i32, u32 and f32, and some of the scalars that `allowed` lets it have.
std::string GenerateNumberProgram(Choices& choices,
                                  ir::CapabilitySet allowed = kNumberCapabilities);

}  // namespace woad::fuzz
