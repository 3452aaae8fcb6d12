// The chains of compilers that a generated program runs through. Each must give the results of the
// reference, which is the interpreter.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "generator/oracle.h"
#include "ir/capabilities.h"

namespace woad::differential {

// The component that is running, which a crash is attributed to.
enum class Component : uint8_t { kWoad, kOptimizer, kDriver };

// How a disagreement starts if the driver refuses the program or reports an error.
constexpr std::string_view kDriverFails = "the driver fails: ";

// Returns the disagreement, or nothing. The words before its colon say which kind it is.
using PipelineCheck = std::string (*)(const fuzz::Oracle& oracle, Component& running);

struct Pipeline {
  std::string_view name;
  PipelineCheck check;
  // It is skipped for a program that needs one of these.
  ir::CapabilitySet lacks = {};
  // For a program on which spirv-opt crashes or hangs.
  PipelineCheck check_unoptimized = nullptr;
};

std::span<const Pipeline> Pipelines();

// One line for the corpus format of `../shared/tools/execute`, which has the pipelines through
// HLSL.
std::string CaseLine(std::string_view id, std::string_view program, const fuzz::Oracle& oracle);

}  // namespace woad::differential
