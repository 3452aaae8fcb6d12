#include "spirv/reader/stage_checks.h"

#include <array>

#include "ir/stage_rules.h"
#include "ir/usage.h"
#include "ir/walk.h"

namespace woad::spirv::reader {
namespace {

bool GroupsDerivatives(const ir::Function& function) {
  return function.modes.Has(ir::ExecutionMode::kDerivativeGroupQuads) ||
         function.modes.Has(ir::ExecutionMode::kDerivativeGroupLinear);
}

// Whether the traits that lowering has gathered show that all is well, as they do for most modules.
bool IsPlainlyValid(Reader& r, const Declarations& module) {
  for (const EntryPoint& entry : module.entry_points) {
    const uint32_t forbidden = ir::ForbiddenTraits(entry.stage) & ~ir::kNotInVertex;
    if ((r.ids[entry.function].function->traits & forbidden) != 0) return false;
  }
  for (const ir::GlobalId id : r.m.globals()) {
    if (InfoOf(r.m.TypeOf(r.m[id].value).space).capability == Capability::kRayStages ||
        r.m.TypeOf(r.m[id].value).space == ir::AddressSpace::kTaskPayload) {
      return false;
    }
  }
  return !r.facts.has_stage_operations;
}

// For each stage, an instruction that it cannot have, or none.
struct Obstacles {
  struct Obstacle {
    Value inst;
    // The variable at fault, if it is not the operation.
    Value variable;
  };

  void Add(StageSet allowed, Obstacle obstacle) {
    (StageSet::All() - allowed).Any([&](Stage stage) {
      if (!Of(stage).inst) Of(stage) = obstacle;
      return false;
    });
  }
  Obstacle& Of(Stage stage) { return by_stage[static_cast<size_t>(stage)]; }

  std::array<Obstacle, kEnumCount<Stage>> by_stage;
  Value derivative;
};

void FindObstacles(Reader& r, Value value, std::span<Obstacles> all, Obstacles& own) {
  const ir::Inst& inst = r.m[value];
  r.m.ApplyReplacements(inst);
  if (inst.Is(Op::kCall)) {
    Obstacles& callee = all[inst.callee().index];
    for (const Stage stage : kEnumerators<Stage>) {
      if (!own.Of(stage).inst) own.Of(stage) = callee.Of(stage);
    }
    if (!own.derivative) own.derivative = callee.derivative;
    return;
  }
  own.Add(ir::StagesOf(inst.op), {value});
  if (ir::Has(inst.op, ir::kIsDerivative) && !own.derivative) own.derivative = value;
  for (const Value arg : inst.args()) {
    if (r.m[arg].Is(Op::kGlobal)) own.Add(ir::StagesOf(r.m.TypeOf(arg).space), {value, arg});
  }
  if (Info(inst.op).capability == Capability::kInterpolationFunctions &&
      r.m.TypeOf(inst.arg(0)).space != ir::AddressSpace::kInput) {
    own.Add({}, {value, inst.arg(0)});
  }
}

std::string Describe(const ir::Module& m, Obstacles::Obstacle obstacle) {
  const Op op = m[obstacle.inst].op;
  if (Info(op).capability == Capability::kInterpolationFunctions && obstacle.variable)
    return Concat('\'', Info(op).spelling, "' of anything but a fragment input,");
  if (obstacle.variable) return Concat(Spelling(m.TypeOf(obstacle.variable).space), " memory");
  if (ir::Has(op, ir::kIsDerivative)) return "derivatives and implicit levels of detail";
  if (op == Op::kDiscard || op == Op::kTerminate) return "discard";
  if (ir::Has(op, ir::kIsBarrier)) return "barriers";
  return Concat('\'', Info(op).spelling, '\'');
}

}  // namespace

void CheckStages(Reader& r, const Declarations& module,
                 std::span<const ir::FunctionId> entry_points) {
  if (IsPlainlyValid(r, module)) return;
  const std::span<Obstacles> all = r.arena.Array<Obstacles>(r.m.functions().bound);
  for (const ir::FunctionId id : ir::CalleesFirst(r.m, r.arena)) {
    ir::Walk(r.m, r.m[id].body, [&](Value value) { FindObstacles(r, value, all, all[id.index]); });
  }
  for (const ir::FunctionId id : entry_points) {
    const ir::Function& function = r.m[id];
    Obstacles::Obstacle obstacle = all[id.index].Of(function.stage);
    if (!obstacle.inst && HasWorkgroups(function.stage) && !GroupsDerivatives(function))
      obstacle = {all[id.index].derivative};
    if (!obstacle.inst) continue;
    r.b.source = r.m[obstacle.inst].source ? r.m[obstacle.inst].source : function.source;
    r.errors.Unsupported(Describe(r.m, obstacle), " in the ", ir::Spelling(function.stage),
                         " shader '", function.name, '\'');
  }
}

}  // namespace woad::spirv::reader
