#include "spirv/reader/narrow_variables.h"

#include <vector>

#include "ir/walk.h"

namespace woad::spirv::reader {
namespace {

using ir::BlockId;
using ir::Op;
using ir::Value;

class Narrower {
 public:
  Narrower(ir::Module& module, BlockId body, Value first, BlockId first_block)
      : m(module),
        body_(body),
        first_(first.index),
        first_block_(first_block.index),
        numbers_(m.value_bound() - first.index),
        walking_(m.block_bound() - first_block.index + 1),
        variables_(1) {}

  void Run() {
    Survey(body_);
    bool any = false;
    for (uint32_t number = 1; number < variables_.size(); ++number) {
      Variable& variable = variables_[number];
      variable.movable &= static_cast<bool>(variable.store);
      any |= variable.movable;
      if (!variable.movable || !variable.counts || !variable.loop) continue;
      // Of several, the one that the loop reads first is likely the one that it tests.
      uint32_t& counter = NumberOf(variable.loop);
      if (counter == 0 || variable.first_use.index < variables_[counter].first_use.index) {
        counter = number;
      }
    }
    if (!any) return;
    ir::Rewrite(m, body_, [&](ir::Builder& b, Value value) { return Move(b, value); });
  }

 private:
  struct Variable {
    Value value;
    // Its first use, which is a store of the whole, and the block of that.
    Value store;
    BlockId block;
    // The use after that, and the loop in `block` that holds all later uses, if one does.
    Value first_use;
    Value loop;
    bool movable = true;
    bool changes = false;
    // It is stored in that loop's continuing block.
    bool counts = false;
    Value let;
  };

  // Of the variable that a pointer leads into, or that a loop counts with.
  uint32_t& NumberOf(Value value) { return numbers_[value.index - first_]; }
  uint32_t FindNumber(Value value) const {
    const uint32_t index = value.index - first_;
    return index < numbers_.size() ? numbers_[index] : 0;
  }
  // The instruction of `block` that the survey is in. None once it has left the block.
  Value& Walking(BlockId block) {
    return walking_[block == body_ ? 0 : block.index - first_block_ + 1];
  }

  void Survey(BlockId block) {
    Value& walking = Walking(block);
    for (const Value value : m.Instructions(block)) {
      const ir::Inst& inst = m[value];
      walking = value;
      if (inst.Is(Op::kLoad) || inst.Is(Op::kStore) || inst.Is(Op::kAccess)) {
        if (const uint32_t number = FindNumber(inst.arg(0))) Use(number, value, block);
      } else if (inst.Is(Op::kCall)) {
        for (const Value arg : inst.args()) {
          if (const uint32_t number = FindNumber(arg)) Use(number, value, block);
        }
      } else if (inst.Is(Op::kVar) && inst.arg_count == 0 && block == body_) {
        NumberOf(value) = static_cast<uint32_t>(variables_.size());
        variables_.push_back({value});
      }
      for (uint32_t i = 0; i < inst.block_count; ++i) Survey(inst.block(i));
    }
    walking = {};
  }

  void Use(uint32_t number, Value value, BlockId block) {
    Variable& variable = variables_[number];
    const ir::Inst& inst = m[value];
    if (!variable.movable) return;
    if (!variable.store) {
      variable.movable = inst.Is(Op::kStore);
      variable.store = value;
      variable.block = block;
      return;
    }
    const Value holder = Walking(variable.block);
    variable.movable = static_cast<bool>(holder);
    if (!variable.first_use) {
      variable.first_use = value;
      if (m[holder].Is(Op::kLoop) && m[m[holder].initializer()].empty()) variable.loop = holder;
    } else if (holder != variable.loop) {
      variable.loop = {};
    }
    if (inst.Is(Op::kAccess)) {
      NumberOf(value) = number;
      // Targets index a value by copying it to a variable.
      variable.changes |= !m.IsConstant(inst.arg(1));
    } else if (!inst.Is(Op::kLoad)) {
      variable.changes = true;
      variable.counts |= variable.loop && block == m[variable.loop].continuing();
    }
  }

  Value Move(ir::Builder& b, Value value) {
    const ir::Inst& inst = m[value];
    const bool declares = inst.Is(Op::kVar);
    const bool steps = inst.Is(Op::kAccess) && m.TypeOf(value).Is(ir::TypeKind::kPointer);
    if (!declares && !steps && !inst.Is(Op::kLoad) && !inst.Is(Op::kStore)) return value;
    const uint32_t number = FindNumber(declares ? value : inst.arg(0));
    Variable& variable = variables_[number];
    if (number == 0 || !variable.movable) return value;
    if (declares) return {};
    if (value == variable.store) return Declare(b, number, inst.arg(1));
    // What is left is a use of a variable that became a `let`.
    if (inst.arg(0) == variable.value) inst.arg(0) = variable.let;
    if (inst.Is(Op::kLoad)) return inst.arg(0);
    m[value].type = m.TypeOf(value).element;
    return value;
  }

  Value Declare(ir::Builder& b, uint32_t number, Value initializer) {
    Variable& variable = variables_[number];
    if (!variable.changes) {
      variable.let =
          b.Emit(Op::kLet, m[initializer].type, {initializer}, m[variable.value].immediate);
      return {};
    }
    variable.movable = false;
    m.SetArgs(variable.value, {&initializer, 1});
    m[variable.value].flags = 0;
    m[variable.value].source = b.source;
    if (variable.loop && NumberOf(variable.loop) == number) {
      ir::Builder(m, m[variable.loop].initializer()).Insert(variable.value);
    } else {
      b.Insert(variable.value);
    }
    return {};
  }

  ir::Module& m;
  BlockId body_;
  uint32_t first_;
  uint32_t first_block_;
  std::vector<uint32_t> numbers_;
  std::vector<Value> walking_;
  std::vector<Variable> variables_;
};

}  // namespace

void NarrowVariables(ir::Module& m, BlockId body, Value first, BlockId first_block) {
  if (m.MayHold(Op::kVar)) Narrower(m, body, first, first_block).Run();
}

}  // namespace woad::spirv::reader
