// Explains a failure that the uniformity analysis has found.
#pragma once

#include <span>

#include "base/diagnostics.h"
#include "ir/module.h"
#include "ir/uniformity_graph.h"

namespace woad::ir {

// `calls` leads from the demand that failed down to that of the builtin itself. The graph's latest
// search has reached `source` from the first of them.
[[gnu::cold]] void ReportNonUniformity(const Module& m, std::span<const Demand* const> calls,
                                       const UniformityGraph& graph, NodeId source,
                                       Diagnostics& diagnostics);

}  // namespace woad::ir
