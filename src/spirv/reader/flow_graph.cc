#include <functional>
#include <utility>

#include "spirv/reader/structurize.h"
#include "spirv/reader/switches.h"

namespace woad::spirv::reader {
namespace {

using Mark = BasicBlock::Mark;

void FindSuccessors(Reader& r, const FunctionInfo& function, BasicBlock& block) {
  const Instruction inst = block.terminator;
  block.successors = r.arena.Array<BasicBlock*>(inst.size() / 2 + 1);
  size_t count = 0;
  const auto add = [&](uint32_t id) {
    BasicBlock* target = BlockOf(r, function, id);
    if (std::exchange(target->scratch, 1) == 0) block.successors[count++] = target;
  };
  r.errors.SetInstruction(inst);
  if (inst.op() == SpvOpBranch) {
    add(inst[1]);
  } else if (inst.op() == SpvOpBranchConditional) {
    if (r.errors.Expect(inst.size() >= 4)) {
      add(inst[2]);
      add(inst[3]);
    }
  } else if (inst.op() == SpvOpSwitch &&
             r.errors.Expect(inst.size() >= 3 &&
                             (inst.size() - 3) % (block.literal_words + 1) == 0)) {
    for (uint32_t at = 3; at < inst.size(); at += block.literal_words + 1)
      add(inst[at + block.literal_words]);
    add(inst[2]);
  }
  block.successors = block.successors.first(count);
  for (BasicBlock* target : block.successors) target->scratch = 0;
}

void MarkReachable(Reader& r, FunctionInfo& function) {
  ArenaVector<std::pair<BasicBlock*, size_t>> path(r.arena);
  path.reserve(function.blocks.size());
  const auto enter = [&](BasicBlock* block) {
    block->mark = Mark::kOnPath;
    FindSuccessors(r, function, *block);
    path.emplace_back(block, 0);
  };
  if (r.facts.has_wide_integers) FindWideSwitches(r, function);
  enter(function.blocks.data());
  while (!path.empty() && !r.failed()) {
    auto& [block, taken] = path.back();
    if (taken == block->successors.size()) {
      block->mark = Mark::kReachable;
      path.pop_back();
      continue;
    }
    BasicBlock* target = block->successors[taken++];
    if (target->mark == Mark::kOnPath) {
      if (!target->is_loop_header())
        r.errors.Invalid("a branch goes back to a block that heads no loop");
      continue;
    }
    target->pending_edges = ++target->forward_edges;
    if (target->mark == Mark::kUnreachable) enter(target);
  }
}

void DistributeMoves(Reader& r, const FunctionInfo& function, BasicBlock& block) {
  // Backwards, so that each list comes out in the order of the phis.
  for (size_t i = block.phis.size(); i-- > 0;) {
    Phi& phi = block.phis[i];
    for (uint32_t at = 3; at < phi.instruction.size(); at += 2) {
      BasicBlock& from = *BlockOf(r, function, phi.instruction[at + 1]);
      const bool repeated = from.moves != nullptr && from.moves->phi == &phi;
      if (from.mark == Mark::kUnreachable || repeated) continue;
      from.moves = r.arena.New<PhiMove>({&phi, &block, phi.instruction[at], from.moves});
    }
  }
}

bool MovesAreComplete(const BasicBlock& block) {
  size_t unclaimed = 0;
  for (const PhiMove* move = block.moves; move != nullptr; move = move->next) {
    ++move->target->scratch;
    ++unclaimed;
  }
  for (BasicBlock* target : block.successors) {
    if (std::exchange(target->scratch, 0) != target->phis.size()) return false;
    unclaimed -= target->phis.size();
  }
  return unclaimed == 0;
}

}  // namespace

BasicBlock* BlockOf(Reader& r, const FunctionInfo& function, uint32_t id) {
  BasicBlock* first = function.blocks.data();
  const std::less<const BasicBlock*> before;
  if (r.ids[id].kind == Kind::kLabel && !before(r.ids[id].block, first) &&
      before(r.ids[id].block, first + function.blocks.size())) {
    return r.ids[id].block;
  }
  r.errors.Invalid("id ", id, " is not a block of its function");
  return first;
}

void BuildFlowGraph(Reader& r, FunctionInfo& function) {
  MarkReachable(r, function);
  for (BasicBlock& block : function.blocks) {
    if (block.mark != Mark::kUnreachable) DistributeMoves(r, function, block);
  }
  bool complete = function.blocks[0].phis.empty();
  for (const BasicBlock& block : function.blocks) complete = complete && MovesAreComplete(block);
  if (!complete) r.errors.Invalid("an OpPhi does not name exactly the predecessors of its block");
}

}  // namespace woad::spirv::reader
