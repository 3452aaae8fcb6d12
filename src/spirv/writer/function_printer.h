// Prints functions, and turns their nested blocks into SPIR-V's structured control flow.
#pragma once

#include "spirv/writer/instruction_printer.h"

namespace woad::spirv::writer {

class FunctionPrinter {
 public:
  FunctionPrinter(raise::Context& context, const ir::Usage& usage, Sections& sections,
                  Declarations& declared, DebugInfo& debug, bool discard_terminates);

  // Returns the variables and functions that its code names. `stages` are those that call it.
  ir::StaticUses Print(ir::FunctionId id, StageSet stages);
  SpvId IdOf(ir::FunctionId id) { return instructions_.FunctionId(id); }

 private:
  // A block that control may leave a construct for.
  struct Exit {
    SpvId Reach() {
      reached = true;
      return label;
    }

    SpvId label = 0;
    bool reached = false;
  };

  // The innermost constructs around what is being printed.
  struct Surroundings {
    Exit* on_break = nullptr;
    Exit* on_continue = nullptr;
    // Control comes here at most once in each call of the function.
    bool runs_once = true;
    bool breaks_switch = false;
    bool in_continuing = false;
    uint32_t depth = 0;
  };

  void StartBlock(SpvId label);
  void EndBlock(SpvOp op, std::initializer_list<uint32_t> operands);
  void BranchTo(Exit& exit);
  void StartMergeBlock(const Exit& merge);
  Surroundings Enter(const ir::Inst& construct);

  void PrintBlock(ir::BlockId block);
  void DecoratePrecision(SpvId id, uint16_t flags);
  void DecorateResult(ir::Value value, const ir::Inst& inst);
  void NameLet(ir::Value value);
  void PrintDiscard();
  void PrintIsHelper(ir::Value value, const ir::Inst& inst);
  void PrintVar(ir::Value value, const ir::Inst& inst);
  void PrintReturn(ir::Value result);
  void PrintIf(ir::Value value, const ir::Inst& inst);
  Exit* LoneLoopExit(ir::BlockId block) const;
  bool PrintConditionalExit(const ir::Inst& inst);
  void PrintSwitch(const ir::Inst& inst);
  void PrintLoop(const ir::Inst& inst);

  raise::Context& context_;
  ir::Module& m_;
  Sections& sections_;
  Declarations& declared_;
  DebugInfo& debug_;
  Words& code_;
  InstructionPrinter instructions_;
  const bool discard_terminates_;
  ir::TypeId return_type_;
  uint32_t variable_count_ = 0;
  Surroundings around_;
  // The block being printed, or 0 where control cannot reach.
  SpvId label_ = 0;
};

}  // namespace woad::spirv::writer
