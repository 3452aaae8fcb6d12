// Control flow, and the count of steps.
#include "interpreter/machine.h"

#include <algorithm>

#include "base/counted.h"

namespace woad::interpreter {

using ir::Op;

namespace {

// Blocks and calls within one another. The interpreter recurses for each.
constexpr uint32_t kDeepestNesting = 500;

constexpr ir::Barrier kWorkgroupBarrier = {ir::Scope::kWorkgroup, ir::Scope::kWorkgroup,
                                           ir::kWorkgroupMemory};

// Moves `from` into `into`. Both are sorted.
void Reconverge(std::vector<uint32_t>& into, std::vector<uint32_t>& from) {
  if (from.empty()) return;
  if (into.empty()) return into.swap(from);
  const auto middle = into.insert(into.end(), from.begin(), from.end());
  std::inplace_merge(into.begin(), middle, into.end());
  from.clear();
}

}  // namespace

// Leaves in `active` those that reach the end.
void Machine::RunBlock(ir::BlockId block, Invocations& active, const Exits& exits) {
  ++depth_;
  for (const Value value : m_.Instructions(block)) {
    const ir::Inst& inst = m_[value];
    if (active.empty()) break;
    if (depth_ > kDeepestNesting)
      Stop(inst.source, "the nesting of calls and blocks passes the interpreter's limit of ",
           kDeepestNesting);
    work_ += active.size() * plans_[value.index].work;
    if (!CheckSteps(inst.source)) break;
    Run(value, inst, active, exits);
  }
  --depth_;
}

void Machine::Run(Value value, const ir::Inst& inst, Invocations& active, const Exits& exits) {
  // clang-format off
  switch (inst.op) {
    case Op::kLet:
    case Op::kBitcast:            slots_[value.index] = SlotOf(inst.arg(0)); return;
    case Op::kVar:                return Declare(value, inst, active);
    case Op::kLoad:               return Load(value, inst, active);
    case Op::kStore:              return Store(inst, active);
    case Op::kAccess:             return Access(value, inst, active);
    case Op::kSwizzle:
    case Op::kConstruct:          return Assemble(value, inst, active);
    case Op::kArrayLength:
    case Op::kBufferLength:       return Measure(value, inst, active);
    case Op::kIf:
    case Op::kSwitch:             return RunBranches(value, active, exits);
    case Op::kLoop:               return RunLoop(inst, active, exits);
    case Op::kCall:               return RunCall(value, active);
    case Op::kDiscard:
    case Op::kTerminate:
    case Op::kIsHelperInvocation: return RunDiscard(value, inst, active);
    default:                      break;
  }
  // clang-format on
  if (m_[inst.type].Is(ir::TypeKind::kPointer)) return View(value, inst, active);
  if (Has(inst.op, ir::kFolds)) return Compute(value, inst, active);
  if (Has(inst.op, ir::kTerminator)) return RunTerminator(inst, active, exits);
  if (Has(inst.op, ir::kOrdersMemory)) return RunBarrier(inst, ir::BarrierOf(inst), active);
  if (Has(inst.op, ir::kIsAtomic)) return RunAtomic(value, inst, active);
  if (Has(inst.op, ir::kUsesSampler)) return RunSampling(value, inst, active);
  if (Has(inst.op, ir::kTexture)) return RunTexture(value, inst, active);
  if (Has(inst.op, ir::kIsDerivative)) return RunDerivative(value, inst, active);
  if (inst.Is(Op::kWorkgroupUniformLoad)) {
    RunBarrier(inst, kWorkgroupBarrier, active);
    Load(value, inst, active);
    return RunBarrier(inst, kWorkgroupBarrier, active);
  }
  ForEachCluster(active, subgroup_size_,
                 [&](Active members) { RunSubgroup(value, inst, members); });
}

void Machine::RunBranches(Value value, Invocations& active, Exits exits) {
  const ir::Inst& inst = m_[value];
  exits.branch = SlotOf(value);
  if (inst.Is(Op::kIf) && IsSame(SlotOf(inst.arg(0)), active)) {
    return RunBlock(inst.block(Get<uint32_t>(inst.arg(0), active[0]) != 0 ? 0 : 1), active, exits);
  }
  const auto block_for = [&](uint32_t selector) {
    if (inst.Is(Op::kIf)) return selector != 0 ? 0U : 1U;
    uint32_t otherwise = 0;
    for (uint32_t i = 0; i < inst.block_count; ++i) {
      const ir::Block& block = m_[inst.block(i)];
      if (block.is_default) otherwise = i;
      work_ += block.selectors.size() * kItemWork;
      for (const Value constant : block.selectors) {
        if (static_cast<uint32_t>(m_[constant].constant_bits) == selector) return i;
      }
    }
    return otherwise;
  };
  std::vector<Invocations> by_block(inst.block_count);
  work_ += inst.block_count * kInstructionWork;
  for (const uint32_t invocation : active)
    by_block[block_for(Get<uint32_t>(inst.arg(0), invocation))].push_back(invocation);
  active.clear();
  if (inst.Is(Op::kSwitch)) exits.breaks = &active;
  for (uint32_t i = 0; i < inst.block_count; ++i) {
    RunBlock(inst.block(i), by_block[i], exits);
    Reconverge(active, by_block[i]);
  }
}

void Machine::RunLoop(const ir::Inst& inst, Invocations& active, Exits exits) {
  RunBlock(inst.initializer(), active, exits);
  Invocations looping = std::exchange(active, {});
  Invocations continuing;
  exits.breaks = &active;
  exits.continues = &continuing;
  loops_.push_back({inst.source});
  while (!looping.empty() && CheckSteps(inst.source)) {
    stopped_ = IsInVain();
    ++loops_.back().iterations;
    work_ += looping.size() * kStepWork;
    RunBlock(inst.body(), looping, exits);
    Reconverge(looping, continuing);
    RunBlock(inst.continuing(), looping, exits);
  }
  loops_.pop_back();
}

void Machine::RunCall(Value value, Invocations& active) {
  const ir::Inst& inst = m_[value];
  const ir::Function& callee = m_[inst.callee()];
  for (uint32_t i = 0; i < inst.arg_count; ++i)
    slots_[callee.params[i].index] = SlotOf(inst.arg(i));
  Invocations within = active;
  RunBlock(callee.body, within, {.call = SlotOf(value)});
  if (m_.MayHold(Op::kTerminate))
    std::erase_if(active,
                  [&](uint32_t invocation) { return states_[invocation] == State::kEnded; });
}

void Machine::RunTerminator(const ir::Inst& inst, Invocations& active, const Exits& exits) {
  if (inst.Is(Op::kBreakIf)) {
    const auto stays = [&](uint32_t invocation) {
      return Get<uint32_t>(inst.arg(0), invocation) == 0;
    };
    const auto first_leaving = std::stable_partition(active.begin(), active.end(), stays);
    Invocations leaving(first_leaving, active.end());
    active.erase(first_leaving, active.end());
    return Reconverge(*exits.breaks, leaving);
  }
  if (inst.Is(Op::kBreak)) return Reconverge(*exits.breaks, active);
  if (inst.Is(Op::kContinue)) return Reconverge(*exits.continues, active);
  if (inst.arg_count != 0) {
    CopyEach(inst.Is(Op::kYield) ? exits.branch : exits.call, SlotOf(inst.arg(0)),
             m_.TypeOf(inst.arg(0)).size, active);
  }
  if (inst.Is(Op::kUnreachable))
    Report(inst, Representative(active)[0], "code that is marked unreachable is reached");
  if (!inst.Is(Op::kYield)) active.clear();
}

void Machine::RunBarrier(const ir::Inst& inst, ir::Barrier barrier, const Invocations& active) {
  if (barrier.execution == ir::Scope::kWorkgroup && active.size() != invocation_count_) {
    Report(inst, active[0], "only ", active.size(), " of ", invocation_count_, " invocations ",
           active.size() == 1 ? "reaches this barrier" : "reach this barrier together");
  }
  for (size_t bit = 0; bit < orderings_.size(); ++bit) {
    orderings_[bit].PassBarrier(barrier, (barrier.memory >> bit & 1) != 0, active);
  }
}

void Machine::StopAtStepLimit(SourcePoint where) {
  if (stopped_) return;
  const std::string limit = Concat(" passes the limit of ", Counted(options_.step_limit, "step"));
  // The loop that has gone round most often is the likely culprit, wherever the count ran out.
  const auto longest = std::ranges::max_element(loops_, {}, &RunningLoop::iterations);
  if (longest == loops_.end()) {
    Stop(where, "the workgroup", limit);
  } else {
    Stop(longest->source, "this loop", limit, ", in its iteration ", longest->iterations);
  }
  diagnostics_.AddNote(SourcePoint{}, "--step-limit, or RunOptions::step_limit, raises the limit");
}

}  // namespace woad::interpreter
