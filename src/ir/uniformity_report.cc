#include "ir/uniformity_report.h"

#include <algorithm>
#include <string>
#include <vector>

#include "ir/walk.h"

namespace woad::ir {
namespace {

constexpr size_t kMostNotes = 6;

// SPIR-V need not have names or lines.
std::string DescribeFunction(const Function& function) {
  return function.name.empty() ? Concat("function %", function.spirv_id)
                               : Concat('\'', function.name, '\'');
}

std::string DescribeInput(const Module& m, const Function& function, Value param) {
  if (!m.NameOf(param).empty()) return Concat('\'', m.NameOf(param), '\'');
  const auto position = std::ranges::find(function.params, param) - function.params.begin();
  const IoAttributes& io = function.param_io[static_cast<size_t>(position)];
  return io.has_location() ? Concat("at location ", io.location)
                           : Concat('\'', Spelling(io.builtin), '\'');
}

// The function that holds the site of `calls[index]`.
const Function& Holder(const Module& m, FunctionId first, std::span<const Demand* const> calls,
                       size_t index) {
  return m[index == 0 ? first : m[calls[index - 1]->site].callee()];
}

// For an instruction whose line is not known.
std::string Within(const Inst& inst, const Function& function) {
  return inst.source ? "" : Concat(", in ", DescribeFunction(function));
}

void NoteCalls(const Module& m, FunctionId function, std::span<const Demand* const> calls,
               Diagnostics& diagnostics) {
  for (size_t i = std::min(calls.size() - 1, kMostNotes); i-- > 0;) {
    const Inst& call = m[calls[i]->site];
    const uint32_t input = calls[i]->site_input;
    diagnostics.AddNote(
        call.source, "so ",
        input == kControlFlowInput ? "" : Concat("argument ", (input + 1) / 2, " of "),
        call.source ? "this call of " : "the call of ", DescribeFunction(m[call.callee()]),
        input == kControlFlowInput ? " must be in uniform control flow" : " must be uniform",
        Within(call, Holder(m, function, calls, i)));
  }
}

void NotePath(const Module& m, const UniformityGraph& graph, NodeId source,
              Diagnostics& diagnostics) {
  std::vector<NodeId> path;
  for (NodeId id = graph[source].reached_from; id; id = graph[id].reached_from) {
    if (graph[id].cause && m[graph[id].cause].source) path.push_back(id);
  }
  for (size_t notes = 0; !path.empty() && notes < kMostNotes; ++notes, path.pop_back()) {
    const UniformityGraph::Node& node = graph[path.back()];
    diagnostics.AddNote(m[node.cause].source, node.kind == UniformityGraph::Kind::kBranch
                                                  ? "it depends on this condition"
                                                  : "it depends on what this call gives");
  }
}

std::string DescribeSource(const Module& m, const Function& function, Value cause) {
  const Inst& inst = m[cause];
  if (inst.Is(Op::kParam))
    return Concat("the input ", DescribeInput(m, function, cause),
                  " may differ between invocations");
  if (!inst.Is(Op::kLoad))
    return Concat("the result of '", Info(inst.op).spelling, "' may differ between invocations");
  return Concat("what is read from ", DescribeVariable(m, RootOf(m, inst.arg(0))),
                " may differ between invocations, since '", Spelling(m.TypeOf(inst.arg(0)).space),
                "' memory can be written");
}

}  // namespace

std::string DescribeVariable(const Module& m, Value root) {
  if (!m.NameOf(root).empty()) return Concat('\'', m.NameOf(root), '\'');
  if (!m[root].Is(Op::kGlobal)) return "an unnamed parameter";
  const Global& global = m[m[root].global()];
  if (!global.has_binding) return Concat("variable %", global.spirv_id);
  return Concat("the variable at @group(", global.binding.group, ") @binding(",
                global.binding.binding, ')');
}

void ReportNonUniformity(const Module& m, FunctionId function, std::span<const Demand* const> calls,
                         const UniformityGraph& graph, NodeId source, Diagnostics& diagnostics) {
  const Severity severity = calls.front()->severity;
  const Inst& builtin = m[calls.front()->builtin];
  const std::string_view rule = Has(builtin.op, kIsDerivative) ? "derivative_uniformity"
                                : Has(builtin.op, kIsSubgroup) ? "subgroup_uniformity"
                                                               : "";
  diagnostics.Report(severity, rule, builtin.source, '\'', Info(builtin.op).spelling,
                     calls.back()->site_input == kControlFlowInput
                         ? "' must be called in uniform control flow"
                         : "' must have a uniform last argument",
                     Within(builtin, Holder(m, function, calls, calls.size() - 1)));
  NoteCalls(m, function, calls, diagnostics);
  NotePath(m, graph, source, diagnostics);
  diagnostics.AddNote(m[graph[source].cause].source,
                      DescribeSource(m, m[function], graph[source].cause));
  if (!rule.empty() && severity == Severity::kError) {
    diagnostics.AddNote(SourcePoint{},
                        "move the call out of the branch, or allow it with '@diagnostic(off, ",
                        rule, ")'");
  }
}

}  // namespace woad::ir
