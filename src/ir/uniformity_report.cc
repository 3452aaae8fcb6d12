#include "ir/uniformity_report.h"

#include <algorithm>
#include <string>
#include <vector>

#include "ir/walk.h"

namespace woad::ir {
namespace {

constexpr size_t kMostNotes = 6;

void NoteCalls(const Module& m, std::span<const Demand* const> calls, Diagnostics& diagnostics) {
  for (size_t i = std::min(calls.size() - 1, kMostNotes); i-- > 0;) {
    const Inst& call = m[calls[i]->site];
    const uint32_t input = calls[i]->site_input;
    diagnostics.AddNote(
        call.source, "so ",
        input == kControlFlowInput ? "" : Concat("argument ", (input + 1) / 2, " of "),
        "this call of '", m[call.callee()].name,
        input == kControlFlowInput ? "' must be in uniform control flow" : "' must be uniform");
  }
}

void NotePath(const Module& m, const UniformityGraph& graph, NodeId source,
              Diagnostics& diagnostics) {
  std::vector<NodeId> path;
  for (NodeId id = graph[source].reached_from; id; id = graph[id].reached_from) {
    if (graph[id].cause) path.push_back(id);
  }
  for (size_t notes = 0; !path.empty() && notes < kMostNotes; ++notes, path.pop_back()) {
    const UniformityGraph::Node& node = graph[path.back()];
    diagnostics.AddNote(m[node.cause].source, node.kind == UniformityGraph::Kind::kBranch
                                                  ? "it depends on this condition"
                                                  : "it depends on what this call gives");
  }
}

std::string DescribeSource(const Module& m, Value cause) {
  const Inst& inst = m[cause];
  if (inst.Is(Op::kParam))
    return Concat("the input '", m.NameOf(cause), "' may differ between invocations");
  if (!inst.Is(Op::kLoad))
    return Concat("the result of '", Info(inst.op).spelling, "' may differ between invocations");
  return Concat("what is read from '", m.NameOf(RootOf(m, inst.arg(0))),
                "' may differ between invocations, since '", Spelling(m.TypeOf(inst.arg(0)).space),
                "' memory can be written");
}

}  // namespace

void ReportNonUniformity(const Module& m, std::span<const Demand* const> calls,
                         const UniformityGraph& graph, NodeId source, Diagnostics& diagnostics) {
  const Severity severity = calls.front()->severity;
  const Inst& builtin = m[calls.front()->builtin];
  const std::string_view rule = Has(builtin.op, kIsDerivative) ? "derivative_uniformity"
                                : Has(builtin.op, kIsSubgroup) ? "subgroup_uniformity"
                                                               : "";
  diagnostics.Report(severity, rule, builtin.source, '\'', Info(builtin.op).spelling,
                     calls.back()->site_input == kControlFlowInput
                         ? "' must be called in uniform control flow"
                         : "' must have a uniform last argument");
  NoteCalls(m, calls, diagnostics);
  NotePath(m, graph, source, diagnostics);
  diagnostics.AddNote(m[graph[source].cause].source, DescribeSource(m, graph[source].cause));
  if (!rule.empty() && severity == Severity::kError) {
    diagnostics.AddNote(SourcePoint{},
                        "move the call out of the branch, or allow it with '@diagnostic(off, ",
                        rule, ")'");
  }
}

}  // namespace woad::ir
