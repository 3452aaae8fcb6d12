#include "spirv/reader/body.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "ir/walk.h"
#include "spirv/reader/hints.h"
#include "spirv/reader/instructions.h"
#include "spirv/reader/memory.h"
#include "spirv/reader/narrow_variables.h"
#include "spirv/reader/stage_operations.h"
#include "spirv/reader/structurize.h"
#include "spirv/reader/switches.h"

namespace woad::spirv::reader {
namespace {

using Form = Step::Form;
using Cursor = ir::Builder::Cursor;

class BodyLowerer {
 public:
  BodyLowerer(Reader& reader, Instance& instance)
      : r(reader),
        m(reader.m),
        b(reader.b),
        instance_(instance),
        steps_(instance.source->steps, instance.source->step_count) {}

  void Run() {
    for (BasicBlock& block : instance_.source->blocks) {
      for (Phi& phi : block.phis) phi.variable = {};
      may_pass_terminator_ |= block.mark != BasicBlock::Mark::kUnreachable &&
                              block.successors.empty() && block.terminator.op() != SpvOpReturn &&
                              block.terminator.op() != SpvOpReturnValue;
    }
    for (at_ = 0; at_ < steps_.size() && !r.failed(); ++at_) Take(steps_[at_]);
    if (r.failed() || ReturnType() == ir::kVoid || ir::EndsInTerminator(m, b.cursor.block)) return;
    may_pass_terminator_ ? ReturnZero() : b.Emit(Op::kUnreachable, ir::kVoid, {});
  }

 private:
  // An open `if`, `loop` or `switch`, or an arm of a flattened selection.
  struct Frame {
    Value inst;
    // Just after `inst`.
    Cursor outer;
    uint32_t outer_scope = 0;
    // An `if`'s other block, or a switch's next one.
    ir::BlockId next_block;
    // What `break` goes to, if this can be left by one.
    Label* label = nullptr;
    // The labels of enclosing constructs that jumps from inside this one go to.
    std::vector<Label*> outer_targets;
    // An `if` whose else block only sets the flag of a flattened arm.
    bool flattens_else = false;

    // Loops.
    Value first_continue;
    uint32_t body_scope = 0;
    // Switches: whether each case that is left of the current chain runs, last case first.
    std::vector<Value> runs;
  };

  // A flattened selection. Its current arm is an `if` on one of the flags, which `before` precedes.
  struct Flattened {
    Value flag;
    Value else_flag;
    Cursor before;
    // Of the frames, with that `if`.
    size_t depth = 0;
    // It is nested directly in an arm of the previous one, which resumes after it.
    bool interrupts = false;
  };

  TypeId ReturnType() const { return m[instance_.id].return_type; }

  void Take(const Step& step) {
    switch (step.form) {
      case Form::kCode:
        return LowerCode(*step.block);
      case Form::kEdge:
        return MovePhis(*step.block, step.target);
      case Form::kYield:
        return Yield(step);
      case Form::kJump:
        return Jump(*step.label);
      case Form::kImplicitJump:
        return;
      case Form::kTerminator:
        return LowerTerminator(step.block->terminator);
      case Form::kBreakIf:
        return BreakIf(step);
      case Form::kBegin:
        if (step.label->needs_break) OpenRegion(*step.label);
        return;
      case Form::kEnd:
        if (step.label->needs_break) Close();
        return;
      case Form::kIf:
        return step.flattened ? OpenFlattened(step) : OpenIf(step);
      case Form::kElse:
        if (frames_.back().flattens_else) return LeaveForFlattenedElse();
        return InFlattenedArm() ? StartFlattenedElse() : MoveTo(frames_.back().next_block);
      case Form::kEndIf:
        return InFlattenedArm() ? CloseFlattened() : Close();
      case Form::kLoop:
        return OpenLoop(step);
      case Form::kContinuing:
        return StartContinuing();
      case Form::kEndLoop:
        r.function.HideScope(frames_.back().body_scope);
        return Close();
      case Form::kSwitch:
        return OpenSwitch(step);
      case Form::kCase:
        return StartCases(*step.first_case);
      case Form::kFall:
        Close();
        return StartNextCase();
      case Form::kEndSwitch:
        return Close();
    }
  }

  // Frames and scopes.

  Frame& Open(Value inst, ir::BlockId block, Label* label = nullptr) {
    r.errors.CheckLimit(frames_.size() + 1, r.limits.statement_depth, "control flow nests",
                        "levels");
    if (label != nullptr) label->flag = {};
    frames_.push_back(
        {.inst = inst, .outer = b.cursor, .outer_scope = r.function.scope(), .label = label});
    r.function.OpenScope(block);
    return frames_.back();
  }

  void MoveTo(ir::BlockId block) {
    r.function.HideScope(r.function.scope());
    r.function.OpenScope(block);
  }

  void Close() {
    const Frame frame = std::move(frames_.back());
    frames_.pop_back();
    r.function.HideScope(r.function.scope());
    r.function.ResumeScope(frame.outer_scope);
    b.cursor = frame.outer;
    for (Label* label : frame.outer_targets) {
      b.IfThen(b.Load(label->flag), [&] {
        if (Breakable().label == label) b.Store(label->flag, m.Bool(false));
        Break(*label);
      });
    }
  }

  // Jumps.

  Frame& Breakable() {
    return *std::find_if(frames_.rbegin(), frames_.rend(),
                         [](const Frame& frame) { return frame.label != nullptr; });
  }

  void Break(Label& label) {
    Frame& frame = Breakable();
    if (frame.label != &label && std::ranges::count(frame.outer_targets, &label) == 0) {
      frame.outer_targets.push_back(&label);
    }
    b.Break();
  }

  void Jump(Label& label) {
    if (label.form == Label::Form::kContinuing) {
      Frame& loop = *std::find_if(frames_.rbegin(), frames_.rend(),
                                  [&](const Frame& frame) { return m[frame.inst].Is(Op::kLoop); });
      const Value jump = b.Continue();
      if (!loop.first_continue) loop.first_continue = jump;
      return;
    }
    if (Breakable().label != &label) {
      if (!label.flag) label.flag = r.function.AddVariable("leaving", ir::kBool);
      b.Store(label.flag, m.Bool(true));
    }
    Break(label);
  }

  void OpenRegion(Label& label) {
    const Value once = b.Switch(m.U32(0), 1);
    m[m[once].block(0)].is_default = true;
    Open(once, m[once].block(0), &label);
  }

  Value ReturnZero() {
    return ReturnType() == ir::kVoid ? b.Return() : b.Return(m.Zero(ReturnType()));
  }

  void LowerTerminator(Instruction inst) {
    r.errors.SetInstruction(inst);
    if (inst.op() == SpvOpReturnValue) {
      if (r.errors.Expect(!m[instance_.id].is_entry_point()))
        b.Return(Operand(r, inst[1], ReturnType()));
    } else if (inst.op() == SpvOpReturn) {
      if (instance_.outputs) {
        b.Return(GatherOutputs(r, instance_));
      } else if (r.errors.Expect(ReturnType() == ir::kVoid) && at_ + 1 != steps_.size() &&
                 !EndsFunction()) {
        b.Return();
      }
    } else if (LowerStageOperation(r, inst)) {
      // The invocation has ended, but a target may not know that.
      if (at_ + 1 != steps_.size() && !EndsFunction()) ReturnZero();
    } else if (inst.op() != SpvOpUnreachable) {
      r.function.AddTraits(ir::kFragmentOnly);
      b.Emit(Op::kTerminate, ir::kVoid, {});
    }
    // An OpUnreachable may be reached by a hostile shader, so it must not become the IR's.
  }

  bool EndsFunction() const {
    size_t next = at_ + 1;
    while (next < steps_.size() && steps_[next].form == Form::kEnd) ++next;
    return next == steps_.size();
  }

  // Code and phis.

  void StartInstruction(Instruction inst) {
    r.errors.SetInstruction(inst);
    r.function.StartInstruction();
  }

  void LowerCode(BasicBlock& block) {
    for (Phi& phi : block.phis) DefinePhi(block, phi);
    for (Instruction inst = block.first; inst.words != block.terminator.words && !r.failed();
         inst = inst.next()) {
      StartInstruction(inst);
      LowerInstruction(r, inst);
    }
    r.errors.SetInstruction(block.terminator);
  }

  // A phi's variable changes only on the edges into its block, so each use can load it anew.
  void DefinePhi(const BasicBlock& block, Phi& phi) {
    StartInstruction(phi.instruction);
    if (&block == yielded_block_) return Define(r, phi.instruction, yielded_value_);
    const Value variable = VariableOf(phi);
    Definition& definition = r.ids.DeclareLocal(phi.instruction.result_id(), Kind::kValue);
    r.function.Bind(definition, block.phis_need_copies ? b.Load(variable) : Value{});
    if (block.phis_need_copies) return;
    definition.after = Definition::kAlwaysSpilled;
    definition.spill = variable;
  }

  Value VariableOf(Phi& phi) {
    if (!phi.variable && CheckStorable(r, ResultType(r, phi.instruction))) {
      const Decorations& decorations = r.ids.DecorationsOf(phi.instruction.result_id());
      const TypeId type = ResultType(r, phi.instruction);
      phi.variable = r.function.AddVariable(decorations.name, type);
      m[phi.variable].flags = PrecisionFlag(r, decorations.flags, type);
      if (!may_pass_terminator_) m[phi.variable].flags |= ir::kUninitialized;
    }
    return phi.variable;
  }

  // All values are read before any is stored. With no target it serves every edge of `from`.
  void MovePhis(const BasicBlock& from, const BasicBlock* target) {
    stores_.clear();
    for (const PhiMove* move = from.moves; move != nullptr; move = move->next) {
      if (target != nullptr && move->target != target) continue;
      const Value variable = VariableOf(*move->phi);
      const Definition& given = r.ids[move->value];
      if (given.kind == Kind::kValue && variable && given.spill == variable) continue;
      stores_.emplace_back(variable, Operand(r, move->value, m.TypeOf(variable).element));
    }
    for (const auto& [variable, value] : stores_) b.Store(variable, value);
  }

  // Selections.

  Value Condition(const BasicBlock& block) { return Operand(r, block.terminator[1], ir::kBool); }

  Value Incoming(const Step& yield) {
    const PhiMove* move = yield.block->moves;
    while (move->target != yield.target) move = move->next;
    return Operand(r, move->value, ir::kBool);
  }

  void OpenIf(const Step& step) {
    Value condition = Condition(*step.block);
    uint32_t first = 0;
    // glslang writes `a || b` as a branch on `!a`.
    if (const Step& other = steps_[step.number + 1]; other.form == Form::kYield &&
                                                     m[condition].Is(Op::kNot) &&
                                                     Incoming(other) == m[condition].arg(0)) {
      condition = m[condition].arg(0);
      first = 1;
    }
    const Value branch = b.If(condition, step.target != nullptr ? ir::kBool : ir::kVoid);
    if (!step.block->is_loop_header()) m[branch].flags = ControlFlags(r, step.block->merge);
    Open(branch, m[branch].block(first)).next_block = m[branch].block(1 - first);
  }

  void Yield(const Step& step) {
    const Value branch = frames_.back().inst;
    const Value value = Incoming(step);
    b.Yield(value == m[branch].arg(0) ? m.Bool(b.cursor.block == m[branch].then_block()) : value);
    yielded_block_ = step.target;
    yielded_value_ = branch;
  }

  // `if a { X; if b { Y } else { Z }; W }` becomes
  // `if a { X; t = b; e = !b }  if t { Y }  if e { Z }  if a { W }`, or where Y is shallow
  // `if a { X; if b { Y } else { e = true } }  if e { Z }  if a { W }`.

  bool InFlattenedArm() const {
    return !flattened_.empty() && flattened_.back().depth == frames_.size();
  }

  void OpenFlattenedArm() {
    Flattened& selection = flattened_.back();
    selection.before = b.cursor;
    const Value guard = b.If(b.Load(selection.flag));
    Open(guard, m[guard].then_block());
    selection.depth = frames_.size();
  }

  void OpenFlattened(const Step& step) {
    const Value condition = Condition(*step.block);
    Flattened selection{.interrupts = InFlattenedArm()};
    ir::Builder outside(m);
    ir::Builder& declarer = selection.interrupts ? outside : b;
    if (selection.interrupts) outside.cursor = flattened_.back().before;
    if (step.keeps_then) {
      selection.flag = declarer.Var("not_taken", ir::kBool);
      flattened_.push_back(selection);
      const Value branch = b.If(condition);
      Open(branch, m[branch].then_block()).flattens_else = true;
      return;
    }
    selection.flag = declarer.Var("taken", ir::kBool);
    selection.else_flag = declarer.Var("not_taken", ir::kBool);
    b.Store(selection.flag, condition);
    b.Store(selection.else_flag, b.Emit(Op::kNot, ir::kBool, {condition}));
    if (selection.interrupts) Close();
    flattened_.push_back(selection);
    OpenFlattenedArm();
  }

  void LeaveForFlattenedElse() {
    MoveTo(m[frames_.back().inst].else_block());
    b.Store(flattened_.back().flag, m.Bool(true));
    Close();
    if (flattened_.back().interrupts) Close();
    OpenFlattenedArm();
  }

  void StartFlattenedElse() {
    Close();
    flattened_.back().flag = flattened_.back().else_flag;
    OpenFlattenedArm();
  }

  void CloseFlattened() {
    Close();
    const bool resumes = flattened_.back().interrupts;
    flattened_.pop_back();
    if (resumes) OpenFlattenedArm();
  }

  // Loops.

  void OpenLoop(const Step& step) {
    const Value loop = b.Loop();
    m[loop].flags = ControlFlags(r, step.block->merge);
    Open(loop, m[loop].body(), step.label);
  }

  void StartContinuing() {
    Frame& loop = frames_.back();
    loop.body_scope = r.function.scope();
    if (loop.first_continue) r.function.HideScope(r.function.scope(), loop.first_continue);
    r.function.OpenScope(m[loop.inst].continuing());
  }

  void BreakIf(const Step& step) {
    Value leaves = Condition(*step.block);
    if (step.block->successors[0] == step.target) {
      leaves = m[leaves].Is(Op::kNot) ? m[leaves].arg(0) : b.Emit(Op::kNot, ir::kBool, {leaves});
    }
    MovePhis(*step.block, nullptr);
    b.Emit(Op::kBreakIf, ir::kVoid, {leaves});
  }

  // Switches. Cases that fall into each other share one block, in which each but the last is
  // guarded by an `if`.

  void OpenSwitch(const Step& step) {
    const Value selector = SwitchSelector(r, *step.block);
    if (r.failed()) return;
    MovePhis(*step.block, nullptr);
    const Value inst = b.Switch(selector, step.number);
    if (!step.block->is_loop_header()) m[inst].flags = ControlFlags(r, step.block->merge);
    Open(inst, m[inst].block(0), step.label).next_block = m[inst].block(0);
  }

  void StartCases(const Case& first) {
    Frame& frame = frames_.back();
    const ir::BlockId block = frame.next_block;
    ++frame.next_block.index;
    MoveTo(block);
    const Value selector = m[frame.inst].arg(0);
    std::vector<const Case*> chain;
    std::vector<Value> selectors;
    for (const Case* one = &first; one != nullptr; one = one->next) {
      chain.push_back(one);
      m[block].is_default |= one->is_default;
      for (const uint32_t bits : one->selectors)
        selectors.push_back(m.Splat(r.TypeOf(selector), bits));
    }
    m[block].selectors = m.arena.Copy<Value>(selectors);

    // A case runs if the selector is its own or an earlier one's; or, from the default on, if it is
    // no later one's.
    frame.runs.assign(chain.size(), {});
    const auto test = [&](Value so_far, const Case& one, Op compare, Op combine) {
      for (const uint32_t bits : one.selectors) {
        const Value result = b.Apply(compare, {selector, m.Splat(r.TypeOf(selector), bits)});
        so_far = so_far ? b.Apply(combine, {so_far, result}) : result;
      }
      return so_far;
    };
    const size_t last = chain.size() - 1;
    size_t i = 0;
    for (Value runs; i < last && !chain[i]->is_default; ++i) {
      frame.runs[last - i] = runs = test(runs, *chain[i], Op::kEqual, Op::kOr);
    }
    for (size_t k = last; k > i; --k) {
      frame.runs[last - k + 1] = test(frame.runs[last - k], *chain[k], Op::kNotEqual, Op::kAnd);
    }
    StartNextCase();
  }

  void StartNextCase() {
    const Value runs = frames_.back().runs.back();
    frames_.back().runs.pop_back();
    if (!runs) return;
    const Value guard = b.If(runs);
    Open(guard, m[guard].then_block());
  }

  Reader& r;
  ir::Module& m;
  ir::Builder& b;
  Instance& instance_;
  std::span<const Step> steps_;
  size_t at_ = 0;
  // The function has an OpKill or OpUnreachable, past which the output may keep running.
  bool may_pass_terminator_ = false;
  ArenaVector<Frame> frames_{r.arena};
  std::vector<Flattened> flattened_;
  ArenaVector<std::pair<Value, Value>> stores_{r.arena};
  const BasicBlock* yielded_block_ = nullptr;
  Value yielded_value_;
};

}  // namespace

void StartFunction(Reader& r, Instance& instance) {
  r.b.source = instance.source->source;
  r.function.Start(r.m[instance.id].body, &instance);
  for (size_t i = 0; i < instance.params.size(); ++i) {
    const Definition& param = instance.params[i];
    const uint32_t id = instance.source->params[i].result_id();
    if (param.kind == Kind::kHandle) DefineHandle(r, id, *param.handle);
    if (param.kind == Kind::kPointer) DefinePointer(r, id, *param.pointer);
    if (param.kind == Kind::kValue)
      r.function.Bind(r.ids.DeclareLocal(id, Kind::kValue), param.value);
  }
}

void LowerBody(Reader& r, Instance& instance) {
  FunctionInfo& source = *instance.source;
  if (std::exchange(source.lowered, true)) {
    r.errors.Spend(source.word_count);
  } else if (!r.failed()) {
    Structurize(r, source);
  }
  if (r.failed()) return;
  const Value first{r.m.value_bound()};
  const ir::BlockId first_block{r.m.block_bound()};
  BodyLowerer(r, instance).Run();
  if (r.failed()) return;
  r.function.Finish();
  source.traits |= r.function.traits();
  NarrowVariables(r.m, r.arena, r.m[instance.id].body, first, first_block);
}

}  // namespace woad::spirv::reader
