#include "spirv/reader/structurize.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/sort.h"
#include "spirv/reader/switches.h"

namespace woad::spirv::reader {
namespace {

using Form = Step::Form;

class Structurizer {
 public:
  Structurizer(Reader& reader, FunctionInfo& function) : r(reader), function_(function) {
    steps_.reserve(function.blocks.size() * 4);
  }

  std::span<Step> Run() {
    BasicBlock* next = function_.blocks.data();
    while (!r.failed() && (next != nullptr || !open_.empty())) {
      next = next != nullptr ? Enter(next) : Resume(open_.back());
    }
    return steps_;
  }

 private:
  // While a construct is open, a branch to `block` is a jump to `label`.
  struct Exit {
    BasicBlock* block = nullptr;
    Label* label = nullptr;
    Label* shadowed = nullptr;
  };

  // What is being walked.
  enum class Phase : uint8_t { kThen, kElse, kRegion, kBody, kContinuing, kCase };

  struct Construct {
    Phase phase;
    BasicBlock* header;
    Exit merge;
    // A loop's continue target, or the block where a selection's arms join before its merge.
    Exit inner;
    size_t first_step = 0;
    // For a switch.
    std::span<Case> cases;
    size_t next_case = 0;
    size_t cases_walked = 0;
  };

  BasicBlock* Unstructured() {
    r.errors.Invalid("the control flow of function ", function_.declaration.result_id(),
                     " is not structured");
    return nullptr;
  }

  Step& Add(Form form, BasicBlock* block = nullptr) {
    return steps_.emplace_back(Step{.form = form, .block = block});
  }
  void Add(Form form, Label* label) { Add(form).label = label; }
  void AddEnd(Form form, Label* label) {
    label->end = static_cast<uint32_t>(steps_.size());
    Add(form, label);
  }

  Label* NewLabel(Label::Form form) {
    return r.arena.New<Label>({.form = form, .loop_depth = loop_depth_});
  }
  static Exit OpenExit(BasicBlock* block, Label* label) {
    return {block, label, block != nullptr ? std::exchange(block->label, label) : nullptr};
  }
  // The block to go on with, if any branch went there.
  BasicBlock* CloseExit(const Exit& exit) {
    if (exit.block == nullptr) return nullptr;
    exit.block->label = exit.shadowed;
    return exit.label->reached ? Arrive(exit.block) : nullptr;
  }
  BasicBlock* Target(Instruction inst, uint32_t at) { return BlockOf(r, function_, inst[at]); }

  // These four give the block that comes next in the same sequence, or null if it ends.

  BasicBlock* Follow(BasicBlock* from, BasicBlock* to) {
    if (!to->phis.empty()) Add(Form::kEdge, from).target = to;
    if (to->mark != BasicBlock::Mark::kVisited) --to->pending_edges;
    const Construct* top = open_.empty() ? nullptr : &open_.back();
    if (top != nullptr && top->phase == Phase::kContinuing && to == top->header) return nullptr;
    return Arrive(to);
  }

  BasicBlock* Arrive(BasicBlock* block) {
    if (block->label == nullptr) {
      if (block->mark == BasicBlock::Mark::kVisited) return Unstructured();
      if (block->pending_edges == 0) return block;
      // More edges lead here, so it is where the arms of this selection join.
      if (open_.empty() ||
          (open_.back().phase != Phase::kThen && open_.back().phase != Phase::kElse) ||
          open_.back().inner.block != nullptr) {
        return Unstructured();
      }
      open_.back().inner = OpenExit(block, open_.back().inner.label);
    }
    Label* label = block->label;
    if (label->form == Label::Form::kFallthrough) {
      Case& from = *label->current_case;
      if (from.next != nullptr && from.next != block->as_case) return Unstructured();
      from.next = block->as_case;
      label = from.end;
    }
    // A continuing block counts as a loop of its own, which nothing leaves by a jump.
    if (label->loop_depth != loop_depth_) return Unstructured();
    label->reached = true;
    Add(Form::kJump, label);
    return nullptr;
  }

  BasicBlock* Enter(BasicBlock* block) {
    if (block->mark == BasicBlock::Mark::kVisited) return Unstructured();
    block->mark = BasicBlock::Mark::kVisited;
    if (block->is_loop_header()) OpenLoop(block);
    Add(Form::kCode, block);
    if (block->successors.empty()) {
      if (continuing_depth_ != 0 && block->terminator.op() != SpvOpUnreachable) {
        return Unstructured();
      }
      Add(Form::kTerminator, block);
      return nullptr;
    }
    BasicBlock* merge =
        block->merge && !block->is_loop_header() ? Target(block->merge, 1) : nullptr;
    if (block->successors.size() == 1) {
      if (merge != nullptr) {
        open_.push_back({Phase::kRegion, block, OpenExit(merge, NewLabel(Label::Form::kRegion))});
        Add(Form::kBegin, merge->label);
      }
      return Follow(block, block->successors[0]);
    }
    if (block->terminator.op() == SpvOpSwitch) return OpenSwitch(block, merge);
    return OpenSelection(block, merge);
  }

  BasicBlock* Resume(Construct& construct) {
    switch (construct.phase) {
      case Phase::kThen:
        construct.phase = Phase::kElse;
        steps_[construct.first_step].number = static_cast<uint32_t>(steps_.size());
        Add(Form::kElse);
        return Follow(construct.header, construct.header->successors[1]);
      case Phase::kElse:
        construct.phase = Phase::kRegion;
        Add(Form::kEndIf);
        AddEnd(Form::kEnd, construct.inner.label);
        return CloseExit(construct.inner);
      case Phase::kRegion:
        return Close(Form::kEnd);
      case Phase::kBody:
        return StartContinuing(construct);
      case Phase::kContinuing:
        loop_depth_ -= 2;
        --continuing_depth_;
        return Close(Form::kEndLoop);
      case Phase::kCase:
        break;
    }
    Case& finished = *construct.inner.label->current_case;
    AddEnd(Form::kEnd, finished.end);
    return finished.next != nullptr ? StartCase(construct, *finished.next, Form::kFall)
                                    : NextCase(construct);
  }

  BasicBlock* Close(Form form) {
    const Exit merge = open_.back().merge;
    open_.pop_back();
    AddEnd(form, merge.label);
    return CloseExit(merge);
  }

  BasicBlock* OpenSelection(BasicBlock* block, BasicBlock* merge) {
    BasicBlock* const if_true = block->successors[0];
    BasicBlock* const if_false = block->successors[1];
    if (merge == nullptr && !open_.empty() && open_.back().phase == Phase::kContinuing) {
      BasicBlock* header = open_.back().header;
      BasicBlock* after = open_.back().merge.block;
      if ((if_true == header && if_false == after) || (if_true == after && if_false == header)) {
        --after->pending_edges;
        open_.back().merge.label->reached = true;
        header->phis_need_copies = true;
        Add(Form::kBreakIf, block).target = header;
        return nullptr;
      }
    }
    if (merge == nullptr && (if_true->label != nullptr || if_false->label != nullptr)) {
      return ConditionalJump(block);
    }
    Construct construct{Phase::kThen, block, OpenExit(merge, NewLabel(Label::Form::kRegion))};
    construct.inner.label = NewLabel(Label::Form::kRegion);
    Add(Form::kBegin, construct.merge.label);
    Add(Form::kBegin, construct.inner.label);
    construct.first_step = steps_.size();
    Add(Form::kIf, block);
    open_.push_back(construct);
    return Follow(block, if_true);
  }

  // A conditional branch of which one side is a jump. The other side follows without nesting.
  BasicBlock* ConditionalJump(BasicBlock* block) {
    const auto leaves = [](const BasicBlock* target) {
      return target->label != nullptr && target->label->form != Label::Form::kContinuing;
    };
    BasicBlock* const if_true = block->successors[0];
    BasicBlock* const if_false = block->successors[1];
    const bool jumps_if_true = leaves(if_true) ? true : if_false->label == nullptr;
    const size_t first_step = steps_.size();
    Add(Form::kIf, block);
    if (jumps_if_true) Follow(block, if_true);
    steps_[first_step].number = static_cast<uint32_t>(steps_.size());
    Add(Form::kElse);
    if (!jumps_if_true) Follow(block, if_false);
    Add(Form::kEndIf);
    return Follow(block, jumps_if_true ? if_false : if_true);
  }

  void OpenLoop(BasicBlock* header) {
    ++loop_depth_;
    Construct construct{Phase::kBody, header};
    construct.merge = OpenExit(Target(header->merge, 1), NewLabel(Label::Form::kAfterLoop));
    construct.inner = OpenExit(Target(header->merge, 2), NewLabel(Label::Form::kContinuing));
    Add(Form::kLoop, header).label = construct.merge.label;
    open_.push_back(construct);
  }

  BasicBlock* StartContinuing(Construct& loop) {
    loop.phase = Phase::kContinuing;
    ++loop_depth_;
    ++continuing_depth_;
    AddEnd(Form::kContinuing, loop.inner.label);
    if (loop.inner.block != loop.header) return CloseExit(loop.inner);
    loop.header->label = loop.inner.shadowed;
    return nullptr;
  }

  BasicBlock* OpenSwitch(BasicBlock* header, BasicBlock* merge) {
    if (merge == nullptr) return Unstructured();
    Construct construct{Phase::kCase, header, OpenExit(merge, NewLabel(Label::Form::kAfterSwitch))};
    construct.inner.label = NewLabel(Label::Form::kFallthrough);
    construct.cases = GatherCases(header);
    for (Case& one : construct.cases) {
      // Its phis are set before the switch, which is too early on a back edge.
      if (one.target->mark == BasicBlock::Mark::kVisited) return Unstructured();
      if (--one.target->pending_edges != 0 && one.target->label == nullptr) {
        one.target->label = construct.inner.label;
        one.target->as_case = &one;
      }
    }
    construct.first_step = steps_.size();
    Add(Form::kSwitch, header).label = construct.merge.label;
    return NextCase(open_.emplace_back(construct));
  }

  std::span<Case> GatherCases(BasicBlock* header) {
    const Instruction inst = header->terminator;
    const uint32_t words = header->literal_words;
    r.errors.CheckLimit((inst.size() - 3) / (words + 1), r.limits.case_selectors, "a switch is",
                        "selectors");
    const std::span<Case> cases = r.arena.Array<Case>(header->successors.size());
    const std::span<uint32_t> counts = r.arena.Array<uint32_t>(cases.size());
    for (uint32_t i = 0; i < cases.size(); ++i) {
      cases[i].target = header->successors[i];
      cases[i].target->scratch = i;
    }
    cases[Target(inst, 2)->scratch].is_default = true;
    std::vector<uint64_t> selectors;
    for (uint32_t at = 3; at < inst.size(); at += words + 1)
      ++counts[Target(inst, at + words)->scratch];
    for (size_t i = 0; i < cases.size(); ++i)
      cases[i].selectors = r.arena.Array<uint32_t>(counts[i]);
    for (uint32_t at = 3; at < inst.size(); at += words + 1) {
      const uint32_t i = Target(inst, at + words)->scratch;
      cases[i].selectors[cases[i].selectors.size() - counts[i]--] = CaseSelector(*header, at);
      selectors.push_back(uint64_t{inst[at + words - 1]} << 32 | inst[at]);
    }
    Sort(selectors);
    if (std::adjacent_find(selectors.begin(), selectors.end()) != selectors.end()) {
      r.errors.Invalid("a switch has the same selector twice");
    }
    return cases;
  }

  // A case that another falls into is walked after that one.
  BasicBlock* NextCase(Construct& construct) {
    while (construct.next_case < construct.cases.size()) {
      Case& one = construct.cases[construct.next_case++];
      if (one.target->as_case == &one) continue;
      ++steps_[construct.first_step].number;
      return StartCase(construct, one, Form::kCase);
    }
    if (construct.cases_walked != construct.cases.size()) return Unstructured();
    return Close(Form::kEndSwitch);
  }

  BasicBlock* StartCase(Construct& construct, Case& one, Form form) {
    if (one.end != nullptr) return Unstructured();
    if (form == Form::kFall) one.target->label = nullptr;
    ++construct.cases_walked;
    construct.inner.label->current_case = &one;
    one.end = NewLabel(Label::Form::kRegion);
    Add(form).first_case = &one;
    Add(Form::kBegin, one.end);
    return Arrive(one.target);
  }

  Reader& r;
  FunctionInfo& function_;
  ArenaVector<Step> steps_{r.arena};
  ArenaVector<Construct> open_{r.arena};
  uint32_t loop_depth_ = 0;
  uint32_t continuing_depth_ = 0;
};

}  // namespace

void Structurize(Reader& r, FunctionInfo& function) {
  BuildFlowGraph(r, function);
  if (r.failed()) return;
  const std::span<Step> steps = Structurizer(r, function).Run();
  if (!r.failed() && function.blocks.size() > 1) SimplifySteps(r, steps);
  function.steps = steps.data();
  function.step_count = steps.size();
}

}  // namespace woad::spirv::reader
