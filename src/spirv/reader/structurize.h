// Turns a function's graph of blocks into a flat list of steps with bracketed constructs, so that
// neither this nor lowering recurses, however deeply they nest.
//
//   selection   Begin Begin If .. Else .. EndIf End [where both arms join] End
//   loop        Loop .. Continuing .. EndLoop
//   switch      Switch (Case Begin .. End (Fall Begin .. End)*)* EndSwitch
//
// Every branch out of a construct is a Jump to a label.
#pragma once

#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

struct Label {
  enum class Form : uint8_t {
    kRegion,  // After an End.
    kAfterLoop,
    kAfterSwitch,
    kContinuing,
    kFallthrough,  // Stands for the region of the case being walked.
  };

  Form form = Form::kRegion;
  bool reached = false;
  // A jump to it skips code, so a region must be something that `break` can leave.
  bool needs_break = false;
  // How many loops enclose the jumps to it.
  uint32_t loop_depth = 0;
  // The step after which control goes on.
  uint32_t end = 0;
  Case* current_case = nullptr;
  // While lowering: set on the way out of an inner switch, to go on leaving.
  Value flag;
};

struct Case {
  BasicBlock* target = nullptr;
  std::span<uint32_t> selectors;
  bool is_default = false;
  // The case that it falls into.
  Case* next = nullptr;
  Label* end = nullptr;
};

struct Step {
  enum class Form : uint8_t {
    kCode,     // The instructions of `block`.
    kEdge,     // The phi moves from `block` to `target`.
    kYield,    // An edge whose one move gives the value of its `if`.
    kJump,     // To `label`.
    kNothing,  // A jump to where control goes anyway.
    kLeave,    // The return, kill or unreachable that ends `block`.
    kBreakIf,  // The conditional back edge of `block`. `target` is the loop's header.
    kBegin,
    kEnd,
    kIf,  // On the condition of `block`. If it yields, `target` holds the phi.
    kElse,
    kEndIf,
    kLoop,  // Whose header is `block`.
    kContinuing,
    kEndLoop,
    kSwitch,
    kCase,
    kFall,
    kEndSwitch,
  };

  Form form;
  // An `if` above too many levels: its arms run one after the other, each under a flag.
  bool flattened = false;
  // Of those, one whose first arm is low enough to stay nested, as in a chain of `else if`.
  bool keeps_then = false;
  // For a Switch, how many Case steps it has. For an If, where its Else is.
  uint32_t number = 0;
  BasicBlock* block = nullptr;
  union {
    BasicBlock* target = nullptr;
    Label* label;
    const Case* first_case;
  };
};

void Structurize(Reader& r, FunctionInfo& function);

}  // namespace woad::spirv::reader
