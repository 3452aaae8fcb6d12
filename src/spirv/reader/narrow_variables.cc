#include "spirv/reader/narrow_variables.h"

#include <utility>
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
        notes_(m.value_bound() - first.index),
        places_(m.block_bound() - first_block.index + 1),
        variables_(1) {}

  void Run() {
    Survey(body_);
    if (variables_.size() == 1) return;
    for (auto number = static_cast<uint32_t>(variables_.size()); --number > 0;) Plan(number);
    ir::Rewrite(m, body_, [&](ir::Builder& b, Value value) { return Move(b, value); });
  }

 private:
  struct Variable {
    Value value;
    // The innermost block that holds all uses so far, and its instruction that holds the first.
    BlockId block;
    Value holder;
    // The second use, and the loop in `block` that holds it and all later ones, if one does.
    Value second_use;
    Value loop;
    bool changes = false;
    // It is stored in that loop's continuing block.
    bool counts = false;
    bool placed = false;
    // The next one to be declared before the same holder.
    uint32_t next = 0;
    Value let;
  };

  // Each is the number of a variable, or 0.
  struct Note {
    // That a pointer leads into, or that a loop counts with.
    uint32_t variable = 0;
    uint32_t first_declared_before = 0;
  };

  struct Place {
    // The instruction that the survey is in. None once it has left the block.
    Value walking;
    Value owner;
    BlockId parent;
    bool repeats = false;
  };

  Note& NoteOf(Value value) { return notes_[value.index - first_]; }
  uint32_t VariableOf(Value pointer) const {
    const uint32_t index = pointer.index - first_;
    return index < notes_.size() ? notes_[index].variable : 0;
  }
  Place& PlaceOf(BlockId block) {
    return places_[block == body_ ? 0 : block.index - first_block_ + 1];
  }

  // Whether the first use sets the whole variable, before any other can run.
  bool StartsWithStore(const Variable& variable) const { return m[variable.holder].Is(Op::kStore); }

  void Survey(BlockId block) {
    Place& place = PlaceOf(block);
    for (const Value value : m.Instructions(block)) {
      const ir::Inst& inst = m[value];
      place.walking = value;
      if (inst.Is(Op::kLoad) || inst.Is(Op::kStore) || inst.Is(Op::kAccess)) {
        if (const uint32_t number = VariableOf(inst.arg(0))) Use(number, value, block);
      } else if (inst.Is(Op::kCall)) {
        for (const Value arg : inst.args()) {
          if (const uint32_t number = VariableOf(arg)) Use(number, value, block);
        }
      } else if (inst.Is(Op::kVar) && inst.arg_count == 0 && block == body_) {
        NoteOf(value).variable = static_cast<uint32_t>(variables_.size());
        variables_.push_back({value});
      }
      for (uint32_t i = 0; i < inst.block_count; ++i) {
        PlaceOf(inst.block(i)) = {{}, value, block, place.repeats || inst.Is(Op::kLoop)};
        Survey(inst.block(i));
      }
    }
    place.walking = {};
  }

  void MoveOutwards(Variable& variable) {
    const Place& place = PlaceOf(variable.block);
    variable.holder = place.owner;
    variable.block = place.parent;
  }

  void Use(uint32_t number, Value value, BlockId block) {
    Variable& variable = variables_[number];
    const ir::Inst& inst = m[value];
    if (inst.Is(Op::kAccess)) NoteOf(value).variable = number;
    if (!variable.holder) {
      variable.holder = value;
      variable.block = block;
      return;
    }
    while (!PlaceOf(variable.block).walking) MoveOutwards(variable);
    const Value holder = PlaceOf(variable.block).walking;
    if (!variable.second_use) {
      variable.second_use = value;
      if (m[holder].Is(Op::kLoop) && m[m[holder].initializer()].empty()) variable.loop = holder;
    } else if (holder != variable.loop) {
      variable.loop = {};
    }
    if (inst.Is(Op::kAccess)) {
      // Targets index a value by copying it to a variable.
      variable.changes |= !m.IsConstant(inst.arg(1));
    } else if (!inst.Is(Op::kLoad)) {
      variable.changes = true;
      variable.counts |= variable.loop && block == m[variable.loop].continuing();
    }
  }

  void Plan(uint32_t number) {
    Variable& variable = variables_[number];
    if (!variable.holder) return;
    if (!StartsWithStore(variable)) {
      // Any other variable might carry a value from one iteration to the next.
      while (PlaceOf(variable.block).repeats && !m[variable.value].HasFlag(ir::kUninitialized)) {
        MoveOutwards(variable);
      }
      variable.next = std::exchange(NoteOf(variable.holder).first_declared_before, number);
    } else if (variable.counts && variable.loop) {
      // Of several, the one that the loop reads first is likely the one that it tests.
      uint32_t& counter = NoteOf(variable.loop).variable;
      if (counter == 0 || variable.second_use.index < variables_[counter].second_use.index) {
        counter = number;
      }
    }
  }

  Value Move(ir::Builder& b, Value value) {
    if (value.index < first_) return value;
    for (uint32_t number = NoteOf(value).first_declared_before; number != 0;
         number = variables_[number].next) {
      variables_[number].placed = true;
      b.Insert(variables_[number].value);
    }
    const ir::Inst& inst = m[value];
    const bool declares = inst.Is(Op::kVar);
    const bool steps = inst.Is(Op::kAccess) && m.TypeOf(value).Is(ir::TypeKind::kPointer);
    if (!declares && !steps && !inst.Is(Op::kLoad) && !inst.Is(Op::kStore)) return value;
    const uint32_t number = VariableOf(declares ? value : inst.arg(0));
    Variable& variable = variables_[number];
    if (number == 0 || variable.placed) return value;
    if (declares) return {};
    if (value == variable.holder) return Initialize(b, number, inst.arg(1));
    // What is left is a use of a variable that became a `let`.
    if (inst.arg(0) == variable.value) inst.arg(0) = variable.let;
    if (inst.Is(Op::kLoad)) return inst.arg(0);
    m[value].type = m.TypeOf(value).element;
    return value;
  }

  // In the place of the first store.
  Value Initialize(ir::Builder& b, uint32_t number, Value initializer) {
    Variable& variable = variables_[number];
    if (!variable.changes) {
      variable.let =
          b.Emit(Op::kLet, m[initializer].type, {initializer}, m[variable.value].immediate);
      return {};
    }
    variable.placed = true;
    m.SetArgs(variable.value, {&initializer, 1});
    m[variable.value].flags = 0;
    m[variable.value].source = b.source;
    if (variable.loop && NoteOf(variable.loop).variable == number) {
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
  std::vector<Note> notes_;
  std::vector<Place> places_;
  std::vector<Variable> variables_;
};

}  // namespace

void NarrowVariables(ir::Module& m, BlockId body, Value first, BlockId first_block) {
  if (m.MayHold(Op::kVar)) Narrower(m, body, first, first_block).Run();
}

}  // namespace woad::spirv::reader
