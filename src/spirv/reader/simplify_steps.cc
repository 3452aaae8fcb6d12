#include <algorithm>

#include "spirv/reader/structurize.h"

namespace woad::spirv::reader {
namespace {

using Form = Step::Form;

// It leaves room, under WGSL's limit on braces, for the loops around and for what writers add.
constexpr uint32_t kMaxIfHeight = 40;

void FindImplicitJumps(Reader& r, std::span<Step> steps) {
  // For each step, the first one with an effect that control reaches by falling into it.
  const std::span<uint32_t> landings = r.arena.Array<uint32_t>(steps.size() + 1);
  landings.back() = static_cast<uint32_t>(steps.size());
  ArenaVector<uint32_t> ends(r.arena);
  for (auto i = static_cast<uint32_t>(steps.size()); i-- > 0;) {
    Step& step = steps[i];
    landings[i] = i;
    switch (step.form) {
      case Form::kEndIf:
      case Form::kEndSwitch:
        ends.push_back(i);
        [[fallthrough]];
      case Form::kEnd:
        landings[i] = landings[i + 1];
        break;
      case Form::kElse:
      case Form::kCase:
        landings[i] = landings[ends.back()];
        break;
      case Form::kIf:
      case Form::kSwitch:
        ends.pop_back();
        break;
      case Form::kJump: {
        Label& label = *step.label;
        if (label.form != Label::Form::kAfterLoop && landings[i + 1] == landings[label.end]) {
          step.form = Form::kImplicitJump;
        } else {
          label.needs_break = true;
        }
        break;
      }
      default:
        break;
    }
  }
}

// If both arms end by giving the one phi of the merge block a bool, they yield it instead.
void YieldIfLogical(Reader& r, std::span<Step> steps, uint32_t first, uint32_t last) {
  const uint32_t middle = steps[first].number;
  if (middle < first + 3 || last < middle + 3 || last + 3 >= steps.size()) return;
  Step& then_edge = steps[middle - 2];
  Step& else_edge = steps[last - 2];
  const Step& after = steps[last + 3];
  if (then_edge.form != Form::kEdge || else_edge.form != Form::kEdge ||
      steps[middle - 1].form != Form::kImplicitJump ||
      steps[last - 1].form != Form::kImplicitJump || steps[last + 1].form != Form::kEnd ||
      steps[last + 2].form != Form::kEnd || after.form != Form::kCode) {
    return;
  }
  BasicBlock* merge = after.block;
  if (then_edge.target != merge || else_edge.target != merge || merge->forward_edges != 2 ||
      merge->phis.size() != 1 ||
      r.ids.Type(merge->phis[0].instruction.type_id()).value != ir::kBool) {
    return;
  }
  then_edge.form = else_edge.form = Form::kYield;
  steps[first].target = merge;
}

void ShapeSelections(Reader& r, std::span<Step> steps) {
  struct Open {
    uint32_t first = 0;
    uint32_t height = 0;
    // No control leaves it but at its end.
    bool plain = true;
  };
  ArenaVector<Open> open(1, r.arena);
  for (uint32_t i = 0; i < steps.size(); ++i) {
    const Form form = steps[i].form;
    if (form == Form::kIf || form == Form::kLoop || form == Form::kSwitch) {
      open.push_back({i, 0, form == Form::kIf});
    } else if (form == Form::kJump || form == Form::kTerminator) {
      open.back().plain = false;
    } else if (form == Form::kElse) {
      steps[open.back().first].keeps_then = open.back().height < kMaxIfHeight;
    } else if (form == Form::kEndIf || form == Form::kEndLoop || form == Form::kEndSwitch) {
      const Open closed = open.back();
      open.pop_back();
      open.back().height = std::max(open.back().height, closed.height + 1);
      open.back().plain &= closed.plain;
      if (form != Form::kEndIf) continue;
      steps[closed.first].flattened = closed.height >= kMaxIfHeight;
      if (closed.plain && closed.height < kMaxIfHeight) YieldIfLogical(r, steps, closed.first, i);
    }
  }
}

}  // namespace

void SimplifySteps(Reader& r, std::span<Step> steps) {
  FindImplicitJumps(r, steps);
  ShapeSelections(r, steps);
}

}  // namespace woad::spirv::reader
