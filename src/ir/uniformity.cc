#include "ir/uniformity.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "ir/uniformity_graph.h"
#include "ir/uniformity_report.h"
#include "ir/usage.h"
#include "ir/walk.h"

namespace woad::ir {
namespace {

using Kind = UniformityGraph::Kind;
using Join = VariableStates::Join;

// Ordinary code of any length takes fewer steps than this.
constexpr uint64_t kStepsPerInstruction = 16;

enum Behavior : uint8_t { kNext = 1, kReturns = 2, kBreaks = 4, kContinues = 8 };

// What a result, or what a pointer parameter points to afterwards, depends on.
struct Output {
  // The parameter, or UINT32_MAX for the result.
  uint32_t param;
  Value source;
  std::span<const uint16_t> inputs;
  // It depends on just what the output before it does.
  bool repeats = false;
};

struct Summary {
  std::span<const Demand> demands;
  std::span<const Output> outputs;
};

bool IsFunctionPointer(const Type& type) { return type.space == AddressSpace::kFunction; }

class Analysis {
 public:
  Analysis(const Module& m, UniformityRules rules, uint32_t step_limit, Diagnostics& diagnostics)
      : m_(m),
        rules_(rules),
        step_limit_(step_limit),
        diagnostics_(diagnostics),
        graph_(arena_, step_limit + m.value_bound() * kStepsPerInstruction),
        states_(arena_, graph_),
        facts_(arena_.Array<Fact>(m.value_bound())),
        summaries_(arena_.Array<Summary>(m.functions().bound)),
        demands_(arena_),
        inputs_(arena_) {}

  bool Run() {
    return m_.callees_come_first ? AnalyzeAll(m_.functions())
                                 : AnalyzeAll(CalleesFirst(m_, arena_));
  }

 private:
  struct Fact {
    NodeId node;
    // Of a pointer into function memory: one more than its variable.
    uint32_t variable = 0;
  };

  NodeId& NodeOf(Value value) { return facts_[value.index].node; }
  NodeId Source(Value cause) { return graph_.Add(Kind::kSource, cause); }
  NodeId Controlled(NodeId node) { return graph_.Both(node, control_); }

  template <typename Functions>
  bool AnalyzeAll(const Functions& functions) {
    for (const FunctionId id : functions) {
      Analyze(id);
      if (graph_.Spend(0)) continue;
      diagnostics_.Error(m_[id].source, "uniformity analysis passes the limit of ", step_limit_,
                         " steps");
      return false;
    }
    return true;
  }

  [[gnu::noinline]] void Analyze(FunctionId id) {
    const Function& function = m_[id];
    function_ = id;
    graph_.Clear();
    states_.Clear();
    demands_.clear();
    result_ = {};
    control_ =
        function.is_entry_point() ? NodeId{} : graph_.Add(Kind::kInput, {}, kControlFlowInput);
    for (uint32_t i = 0; i < function.params.size(); ++i) {
      const Value param = function.params[i];
      if (function.is_entry_point()) {
        if (!IsUniformInput(function.stage, m_[param].type, function.param_io[i]))
          NodeOf(param) = Source(param);
        continue;
      }
      NodeOf(param) = graph_.Add(Kind::kInput, param, ValueInput(i));
      if (IsFunctionPointer(m_.TypeOf(param))) {
        facts_[param.index].variable =
            states_.Declare(graph_.Add(Kind::kInput, param, ContentsInput(i))) + 1;
      }
    }
    Join exit = states_.NewJoin();
    return_join_ = &exit;
    if ((VisitBlock(function.body) & kNext) != 0) states_.Arrive(exit);
    if (!graph_.Spend(0)) return;
    summaries_[id.index].demands = CheckDemands();
    if (function.is_entry_point()) return;
    states_.Enter(exit);
    summaries_[id.index].outputs = Summarize(function);
  }

  [[gnu::noinline]] bool IsUniformInput(Stage stage, TypeId type, const IoAttributes& io) const {
    if (m_[type].Is(TypeKind::kStruct)) {
      const std::span<const Member> members = m_.types.Members(type);
      return std::all_of(members.begin(), members.end(), [&](const Member& member) {
        return IsUniformInput(stage, member.type, member.io);
      });
    }
    return io.builtin == BuiltinValue::kWorkgroupId || io.builtin == BuiltinValue::kNumWorkgroups ||
           io.builtin == BuiltinValue::kNumSubgroups ||
           (io.builtin == BuiltinValue::kSubgroupSize && stage == Stage::kCompute) ||
           (io.builtin == BuiltinValue::kSubgroupId && rules_.subgroup_scope);
  }

  // A value's node leaves out the control flow that it was computed in. Each use is in that control
  // flow or within it, and adds its own.
  [[gnu::noinline]] uint32_t VisitBlock(BlockId block) {
    uint32_t behaviors = 0;
    for (const Value value : m_.Instructions(block)) {
      const Inst& inst = m_[value];
      if (!Has(inst.op, kIsControl)) {
        Visit(value, inst);
        continue;
      }
      behaviors = (behaviors & ~kNext) | VisitControl(value, inst);
      if ((behaviors & kNext) == 0) return behaviors;
    }
    return behaviors | kNext;
  }

  void Visit(Value value, const Inst& inst) {
    Fact& fact = facts_[value.index];
    switch (inst.op) {
      case Op::kVar:
        fact.variable =
            states_.Declare(Controlled(inst.arg_count != 0 ? NodeOf(inst.arg(0)) : NodeId{})) + 1;
        return;
      case Op::kLoad: {
        const Fact& pointer = facts_[inst.arg(0).index];
        if (pointer.variable != 0) {
          fact.node = graph_.Both(states_[pointer.variable - 1], pointer.node);
        } else {
          fact.node = IsSameForAll(m_.TypeOf(inst.arg(0))) ? pointer.node : Source(value);
        }
        return;
      }
      case Op::kStore:
        return Store(inst.arg(0), NodeOf(inst.arg(1)));
      case Op::kAccess:
        fact = facts_[inst.arg(0).index];
        fact.node = graph_.Both(fact.node, NodeOf(inst.arg(1)));
        return;
      case Op::kCall:
        return VisitCall(value, inst);
      default:
        for (const Value arg : inst.args()) fact.node = graph_.Both(fact.node, NodeOf(arg));
        if (Has(inst.op, kReads | kConvergent)) VisitBuiltin(value, inst);
    }
  }

  bool IsSameForAll(const Type& pointer) const {
    return pointer.access == Access::kRead ||
           (rules_.trusts_workgroup_loads && pointer.space == AddressSpace::kWorkgroup);
  }

  [[gnu::noinline]] void Store(Value pointer, NodeId stored) {
    const Fact& fact = facts_[pointer.index];
    if (fact.variable == 0) return;
    if (m_[pointer].Is(Op::kAccess))
      stored = graph_.Both(graph_.Both(stored, fact.node), states_[fact.variable - 1]);
    states_.Set(fact.variable - 1, Controlled(stored));
  }

  [[gnu::noinline]] void VisitBuiltin(Value value, const Inst& inst) {
    const uint32_t traits = TraitsOf(inst.op);
    if ((traits & rules_.builtins) != 0 && !inst.HasFlag(kUniformityOff)) {
      const Severity severity = inst.HasFlag(kUniformityWarning) ? Severity::kWarning
                                : inst.HasFlag(kUniformityInfo)  ? Severity::kInfo
                                                                 : Severity::kError;
      AddDemand({severity, value, value, kControlFlowInput, control_.index});
      if ((traits & kUniformLastArgument) != 0 || inst.Is(Op::kWorkgroupUniformLoad)) {
        AddDemand({severity, value, value, ValueInput(inst.arg_count - 1U),
                   NodeOf(inst.args().back()).index});
      }
    }
    if (rules_.subgroup_scope && (traits & kSameAcrossSubgroup) != 0) return;
    if ((traits & (kIsDerivative | kIsSubgroup | kIsAtomic)) != 0 ||
        (inst.Is(Op::kTextureLoad) && m_.TypeOf(inst.arg(0)).access == Access::kReadWrite)) {
      NodeOf(value) = Source(value);
    }
  }

  void AddDemand(const Demand& demand) {
    if (demand.subject != 0) demands_.push_back(demand);
  }

  [[gnu::noinline]] void VisitCall(Value value, const Inst& inst) {
    const Summary& summary = summaries_[inst.callee().index];
    inputs_.assign(1, control_);
    for (const Value arg : inst.args()) {
      const Fact& fact = facts_[arg.index];
      inputs_.push_back(fact.node);
      inputs_.push_back(fact.variable != 0 ? graph_.Both(states_[fact.variable - 1], fact.node)
                                           : NodeId{});
    }
    for (const Demand& demand : summary.demands) {
      const auto input = static_cast<uint16_t>(demand.subject);
      AddDemand({demand.severity, demand.builtin, value, input, Controlled(inputs_[input]).index});
    }
    NodeId node;
    for (const Output& output : summary.outputs) {
      if (!graph_.Spend(output.inputs.size())) return;
      if (!output.repeats) node = {};
      if (output.source) {
        node = graph_.Add(Kind::kPlain, value);
        graph_.Depend(node, Source(output.source));
      }
      for (const uint16_t input : output.inputs) node = graph_.Both(node, inputs_[input]);
      if (output.param == UINT32_MAX) {
        NodeOf(value) = node;
      } else {
        Store(inst.arg(output.param), node);
      }
    }
  }

  [[gnu::noinline]] uint32_t VisitControl(Value value, const Inst& inst) {
    switch (inst.op) {
      case Op::kIf:
      case Op::kSwitch:
        return VisitBranches(value, inst);
      case Op::kLoop:
        return VisitLoop(inst);
      case Op::kYield:
        yielded_ = Controlled(NodeOf(inst.arg(0)));
        return kNext;
      case Op::kBreakIf:
        control_ = Branch(value);
        [[fallthrough]];
      case Op::kBreak:
        states_.Arrive(*break_join_);
        return inst.Is(Op::kBreak) ? kBreaks : kBreaks | kNext;
      case Op::kContinue:
        states_.Arrive(*continue_join_);
        return kContinues;
      case Op::kReturn:
        if (inst.arg_count != 0) result_ = graph_.Both(result_, Controlled(NodeOf(inst.arg(0))));
        states_.Arrive(*return_join_);
        return kReturns;
      default:
        return inst.Is(Op::kUnreachable) ? kReturns : kNext;
    }
  }

  // Control flow under the condition of `value`.
  NodeId Branch(Value value) {
    const NodeId condition = NodeOf(m_[value].arg(0));
    if (!condition) return control_;
    const NodeId branch = graph_.Add(Kind::kBranch, value);
    graph_.Depend(branch, condition);
    return Controlled(branch);
  }

  uint32_t VisitBranches(Value value, const Inst& inst) {
    const NodeId before = control_;
    const NodeId within = Branch(value);
    Join after = states_.NewJoin();
    Join* const outer_break =
        inst.Is(Op::kSwitch) ? std::exchange(break_join_, &after) : break_join_;
    uint32_t behaviors = 0;
    NodeId ends;
    for (uint32_t i = 0; i < inst.block_count; ++i) {
      const size_t mark = states_.Mark();
      control_ = within;
      const uint32_t of_block = VisitBlock(inst.block(i));
      if ((of_block & kNext) != 0) states_.Arrive(after);
      if (inst.type != kVoid) NodeOf(value) = graph_.Both(NodeOf(value), yielded_);
      if (i + 1 != inst.block_count) states_.Restore(mark);
      behaviors |= of_block;
      ends = Controlled(ends);
    }
    break_join_ = outer_break;
    states_.Enter(after);
    if (inst.Is(Op::kSwitch) && (behaviors & kBreaks) != 0)
      behaviors = (behaviors & ~kBreaks) | kNext;
    control_ = behaviors == kNext ? before : ends;
    return behaviors;
  }

  uint32_t VisitLoop(const Inst& inst) {
    if (!graph_.Spend(0)) return kNext;
    VisitBlock(inst.initializer());
    // What the loop changes gets a node for the start of an iteration, to be completed at its end.
    ArenaVector<std::pair<uint32_t, NodeId>> carried(arena_);
    const NodeId start = graph_.Add();
    const auto carry = [&](Value pointer) {
      const uint32_t variable = facts_[RootOf(m_, pointer).index].variable;
      if (variable == 0 || states_[variable - 1].index > start.index) return;
      const NodeId node = graph_.Add();
      graph_.Depend(node, states_[variable - 1]);
      states_.Set(variable - 1, node);
      carried.emplace_back(variable - 1, node);
    };
    uint32_t walked = 0;
    for (const BlockId block : {inst.body(), inst.continuing()}) {
      Walk(m_, block, [&](Value value) {
        ++walked;
        if (m_[value].Is(Op::kStore)) carry(m_[value].arg(0));
        if (!m_[value].Is(Op::kCall)) return;
        for (const Value arg : m_[value].args()) {
          if (IsFunctionPointer(m_.TypeOf(arg))) carry(arg);
        }
      });
    }

    graph_.Spend(walked + carried.size() * kStepsPerInstruction);
    const NodeId before = std::exchange(control_, start);
    graph_.Depend(start, before);
    Join after = states_.NewJoin();
    Join continuing = states_.NewJoin();
    continuing.bound = UINT32_MAX;
    Join* const outer_break = std::exchange(break_join_, &after);
    Join* const outer_continue = std::exchange(continue_join_, &continuing);
    uint32_t behaviors = VisitBlock(inst.body());
    if ((behaviors & kNext) != 0) states_.Arrive(continuing);
    if (continuing.reached) {
      states_.Enter(continuing);
      behaviors |= VisitBlock(inst.continuing());
      graph_.Depend(start, control_);
      for (const auto& [variable, node] : carried) graph_.Depend(node, states_[variable]);
    }
    break_join_ = outer_break;
    continue_join_ = outer_continue;
    states_.Enter(after);
    if ((behaviors & kReturns) == 0) control_ = before;
    return (behaviors & kReturns) | ((behaviors & kBreaks) != 0 ? kNext : 0);
  }

  // Reports the demands that cannot be met, and returns those that the callers must meet.
  std::span<const Demand> CheckDemands() {
    ArenaVector<Demand> passed_on(arena_);
    graph_.ForgetSearches();
    for (const Severity severity : {Severity::kError, Severity::kWarning, Severity::kInfo}) {
      for (const Demand& demand : demands_) {
        if (demand.severity != severity) continue;
        const std::span<const NodeId> reached = graph_.Search({demand.subject});
        const auto source = std::find_if(reached.begin(), reached.end(), [&](NodeId id) {
          return graph_[id].kind == Kind::kSource;
        });
        if (source != reached.end()) Report(demand, *source);
        for (const NodeId id : reached) {
          if (graph_[id].kind != Kind::kInput) continue;
          passed_on.push_back(demand);
          passed_on.back().subject = graph_[id].input;
        }
      }
    }
    return arena_.Copy<Demand>(passed_on);
  }

  std::span<const Output> Summarize(const Function& function) {
    ArenaVector<Output> outputs(arena_);
    NodeId previous;
    const auto add = [&](uint32_t param, NodeId node) {
      if (!graph_.Spend(0)) return;
      if (std::exchange(previous, node) == node && node)
        return outputs.push_back({param, {}, {}, true});
      Output output{param, {}, {}};
      ArenaVector<uint16_t> inputs(arena_);
      graph_.ForgetSearches();
      const std::span<const NodeId> reached = graph_.Search(node);
      graph_.Spend(reached.size());
      for (const NodeId id : reached) {
        if (graph_[id].kind == Kind::kSource && !output.source) output.source = graph_[id].cause;
        if (graph_[id].kind == Kind::kInput) inputs.push_back(graph_[id].input);
      }
      if (!output.source) output.inputs = arena_.Copy<uint16_t>(inputs);
      outputs.push_back(output);
    };
    if (function.return_type != kVoid) add(UINT32_MAX, result_);
    for (uint32_t i = 0; i < function.params.size(); ++i) {
      const uint32_t variable = facts_[function.params[i].index].variable;
      if (variable == 0) continue;
      const UniformityGraph::Node& node = graph_[states_[variable - 1]];
      if (node.kind != Kind::kInput || node.input != ContentsInput(i))
        add(i, states_[variable - 1]);
    }
    return arena_.Copy<Output>(outputs);
  }

  [[gnu::cold]] void Report(const Demand& demand, NodeId source) {
    // Many functions may lead to one long chain of calls.
    if (diagnostics_.full() && (diagnostics_.has_errors() || demand.severity != Severity::kError))
      return;
    // The calls from the failing one down to the builtin.
    std::vector<const Demand*> chain = {&demand};
    while (chain.back()->site != chain.back()->builtin) {
      const std::span<const Demand> inner =
          summaries_[m_[chain.back()->site].callee().index].demands;
      chain.push_back(&*std::find_if(inner.begin(), inner.end(), [&](const Demand& d) {
        return d.subject == chain.back()->site_input;
      }));
    }
    ReportNonUniformity(m_, function_, chain, graph_, source, diagnostics_);
  }

  const Module& m_;
  UniformityRules rules_;
  uint32_t step_limit_;
  Diagnostics& diagnostics_;
  Arena arena_;
  UniformityGraph graph_;
  VariableStates states_;
  std::span<Fact> facts_;
  std::span<Summary> summaries_;

  // The current function.
  FunctionId function_;
  ArenaVector<Demand> demands_;
  ArenaVector<NodeId> inputs_;
  NodeId control_;
  NodeId result_;
  NodeId yielded_;
  Join* break_join_ = nullptr;
  Join* continue_join_ = nullptr;
  Join* return_join_ = nullptr;
};

}  // namespace

bool CheckUniformity(const Module& m, UniformityRules rules, uint32_t step_limit,
                     Diagnostics& diagnostics) {
  // With no branch, all control flow is uniform, and only an argument can fail.
  const bool branches = m.MayHold(Op::kIf) || m.MayHold(Op::kSwitch) || m.MayHold(Op::kBreakIf);
  if (!branches && !m.MayHold(Op::kWorkgroupUniformLoad) && !m.MayHoldAny(kUniformLastArgument))
    return true;
  const auto run = [&](uint32_t builtins, bool subgroup_scope) {
    return builtins == 0 || !m.MayHoldAny(builtins) ||
           Analysis(m, {builtins, subgroup_scope, rules.trusts_workgroup_loads}, step_limit,
                    diagnostics)
               .Run();
  };
  const uint32_t narrow = rules.subgroup_scope ? rules.builtins & kIsSubgroup : 0;
  return run(rules.builtins & ~narrow, false) && run(narrow, true);
}

}  // namespace woad::ir
