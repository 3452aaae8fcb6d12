#include "spirv/reader/narrow_variables.h"

#include <utility>

#include "ir/walk.h"

namespace woad::spirv::reader {
namespace {

using ir::BlockId;
using ir::Op;
using ir::Value;

class Narrower {
 public:
  Narrower(ir::Module& module, Arena& arena, BlockId body, Value first, BlockId first_block)
      : m(module),
        body_(body),
        first_(first.index),
        first_block_(first_block.index),
        numbers_(arena.Array<uint32_t>(m.value_bound() - first.index)),
        blocks_(arena.Array<BlockInfo>(m.block_bound() - first_block.index + 1)),
        sites_(1, arena),
        variables_(1, arena) {}

  void Run() {
    Collect(body_);
    if (variables_.size() == 1) return;
    for (auto number = static_cast<uint32_t>(variables_.size()); --number > 0;) Plan(number);
    ir::Builder b(m);
    Value removed;
    for (uint32_t site = 1; site < sites_.size(); ++site) {
      const Value value = sites_[site].value;
      if (!removed || sites_[site].before.previous != removed) b.cursor = sites_[site].before;
      b.source = m[value].source;
      const Value result = Move(b, site);
      if (result == value) continue;
      ir::ReplaceNext(b, {}, result, ir::Replacing::kUses);
      removed = value;
    }
  }

 private:
  // An instruction that declares or uses a variable, or that has blocks. No other is moved.
  struct Site {
    Value value;
    ir::Builder::Cursor before;
    // These are numbers of variables, or 0. The second is what a loop counts with.
    uint32_t first_declared_before = 0;
    uint32_t counter = 0;
  };

  // Sites and variables are numbered from 1.
  struct Variable {
    Value value;
    // The innermost block that holds all uses so far, and its site that holds the first.
    BlockId block;
    uint32_t holder = 0;
    // The second use, and the loop in `block` that holds it and all later ones, if one does.
    Value second_use;
    uint32_t loop = 0;
    bool changes = false;
    // It is stored in that loop's continuing block.
    bool counts = false;
    bool declared = false;
    // The next one to be declared before the same holder.
    uint32_t next = 0;
    Value let;
  };

  struct BlockInfo {
    // The site that the walk is in, or 0 once it has left the block.
    uint32_t current_site = 0;
    uint32_t owner = 0;
    BlockId parent;
    bool in_loop = false;
  };

  const ir::Inst& At(uint32_t site) const { return m[sites_[site].value]; }
  // The variable that a pointer leads into, or 0.
  uint32_t VariableOf(Value pointer) const {
    const uint32_t index = pointer.index - first_;
    return index < numbers_.size() ? numbers_[index] : 0;
  }
  BlockInfo& InfoOf(BlockId block) {
    return blocks_[block == body_ ? 0 : block.index - first_block_ + 1];
  }

  // Whether the first use sets the whole variable, before any other can run.
  bool StartsWithStore(const Variable& variable) const {
    return At(variable.holder).Is(Op::kStore);
  }

  void Collect(BlockId block) {
    Value previous;
    for (Value value = m[block].first; value; previous = std::exchange(value, m[value].next)) {
      const ir::Inst& inst = m[value];
      const bool follows_pointer =
          inst.Is(Op::kLoad) || inst.Is(Op::kStore) || inst.Is(Op::kAccess);
      if (follows_pointer ? VariableOf(inst.arg(0)) != 0
                          : inst.Is(Op::kVar) || inst.Is(Op::kCall) || inst.block_count != 0) {
        CollectSite({value, {block, previous}});
      }
    }
    InfoOf(block).current_site = 0;
  }

  [[gnu::noinline]] void CollectSite(const Site& site) {
    const BlockId block = site.before.block;
    const ir::Inst& inst = m[site.value];
    BlockInfo& info = InfoOf(block);
    info.current_site = static_cast<uint32_t>(sites_.size());
    sites_.push_back(site);
    if (inst.Is(Op::kCall)) {
      for (const Value arg : inst.args()) {
        if (const uint32_t number = VariableOf(arg)) Use(number, site.value, block);
      }
    } else if (inst.Is(Op::kVar)) {
      // The builtins that use a ray query are not among the sites.
      if (inst.arg_count != 0 || block != body_ || m.PointeeOf(site.value).Has(ir::kHasRayQuery))
        return;
      numbers_[site.value.index - first_] = static_cast<uint32_t>(variables_.size());
      variables_.push_back({site.value});
    } else if (inst.block_count == 0) {
      Use(VariableOf(inst.arg(0)), site.value, block);
    }
    for (uint32_t i = 0; i < inst.block_count; ++i) {
      InfoOf(inst.block(i)) = {0, info.current_site, block, info.in_loop || inst.Is(Op::kLoop)};
      Collect(inst.block(i));
    }
  }

  void MoveOutwards(Variable& variable) {
    const BlockInfo& info = InfoOf(variable.block);
    variable.holder = info.owner;
    variable.block = info.parent;
  }

  void Use(uint32_t number, Value value, BlockId block) {
    Variable& variable = variables_[number];
    const ir::Inst& inst = m[value];
    if (inst.Is(Op::kAccess)) numbers_[value.index - first_] = number;
    if (variable.holder == 0) {
      variable.holder = InfoOf(block).current_site;
      variable.block = block;
      return;
    }
    while (InfoOf(variable.block).current_site == 0) MoveOutwards(variable);
    const uint32_t holder = InfoOf(variable.block).current_site;
    if (!variable.second_use) {
      variable.second_use = value;
      if (At(holder).Is(Op::kLoop) && m[At(holder).initializer()].empty()) variable.loop = holder;
    } else if (holder != variable.loop) {
      variable.loop = 0;
    }
    if (inst.Is(Op::kAccess)) {
      // Targets index a value by copying it to a variable.
      variable.changes |= !m.IsConstant(inst.arg(1));
    } else if (!inst.Is(Op::kLoad)) {
      variable.changes = true;
      variable.counts |= variable.loop != 0 && block == At(variable.loop).continuing();
    }
  }

  void Plan(uint32_t number) {
    Variable& variable = variables_[number];
    if (variable.holder == 0) return;
    if (!StartsWithStore(variable)) {
      // Any other variable might carry a value from one iteration to the next.
      while (InfoOf(variable.block).in_loop && !m[variable.value].HasFlag(ir::kUninitialized)) {
        MoveOutwards(variable);
      }
      variable.next = std::exchange(sites_[variable.holder].first_declared_before, number);
    } else if (variable.counts && variable.loop != 0) {
      // Of several, the one that the loop reads first is likely the one that it tests.
      uint32_t& counter = sites_[variable.loop].counter;
      if (counter == 0 || variable.second_use.index < variables_[counter].second_use.index) {
        counter = number;
      }
    }
  }

  // As a rule of ir::Rewrite.
  Value Move(ir::Builder& b, uint32_t site) {
    const Value value = sites_[site].value;
    for (uint32_t number = sites_[site].first_declared_before; number != 0;
         number = variables_[number].next) {
      variables_[number].declared = true;
      b.Insert(variables_[number].value);
    }
    const ir::Inst& inst = m[value];
    const bool declares = inst.Is(Op::kVar);
    const bool steps = inst.Is(Op::kAccess) && m.TypeOf(value).Is(ir::TypeKind::kPointer);
    if (!declares && !steps && !inst.Is(Op::kLoad) && !inst.Is(Op::kStore)) return value;
    const uint32_t number = VariableOf(declares ? value : inst.arg(0));
    Variable& variable = variables_[number];
    if (number == 0 || variable.declared) return value;
    if (declares) return {};
    if (site == variable.holder) return Initialize(b, number, inst.arg(1));
    // What is left is a use of a variable that became a `let`.
    if (inst.arg(0) == variable.value) inst.arg(0) = variable.let;
    if (inst.Is(Op::kLoad)) return inst.arg(0);
    m[value].type = m.TypeOf(value).element;
    return value;
  }

  // Replaces the first store.
  Value Initialize(ir::Builder& b, uint32_t number, Value initializer) {
    Variable& variable = variables_[number];
    if (!variable.changes) {
      variable.let =
          b.Emit(Op::kLet, m[initializer].type, {initializer}, m[variable.value].immediate,
                 m[variable.value].flags & ir::kRelaxedPrecision);
      return {};
    }
    variable.declared = true;
    m.SetArgs(variable.value, {&initializer, 1});
    m[variable.value].flags &= ~ir::kUninitialized;
    m[variable.value].source = b.source;
    if (sites_[variable.loop].counter == number) {
      ir::Builder(m, At(variable.loop).initializer()).Insert(variable.value);
    } else {
      b.Insert(variable.value);
    }
    return {};
  }

  ir::Module& m;
  BlockId body_;
  uint32_t first_;
  uint32_t first_block_;
  std::span<uint32_t> numbers_;
  std::span<BlockInfo> blocks_;
  ArenaVector<Site> sites_;
  ArenaVector<Variable> variables_;
};

}  // namespace

void NarrowVariables(ir::Module& m, Arena& arena, BlockId body, Value first, BlockId first_block) {
  if (m.MayHold(Op::kVar)) Narrower(m, arena, body, first, first_block).Run();
}

}  // namespace woad::spirv::reader
