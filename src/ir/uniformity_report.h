// Explains a failure that the uniformity analysis has found.
#pragma once

#include <span>
#include <string>

#include "base/diagnostics.h"
#include "ir/module.h"
#include "ir/uniformity_graph.h"

namespace woad::ir {

// For messages: its name in quotes, or what else identifies a variable of SPIR-V that has none.
std::string DescribeVariable(const Module& m, Value root);

// `calls` leads from the demand that failed, in `function`, down to that of the builtin itself. The
// graph's latest search has reached `source` from the first of them.
[[gnu::cold]] void ReportNonUniformity(const Module& m, FunctionId function,
                                       std::span<const Demand* const> calls,
                                       const UniformityGraph& graph, NodeId source,
                                       Diagnostics& diagnostics);

}  // namespace woad::ir
