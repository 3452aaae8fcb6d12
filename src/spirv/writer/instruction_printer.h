// Prints the instructions that do not affect control flow.
#pragma once

#include "ir/usage.h"
#include "spirv/writer/declarations.h"
#include "spirv/writer/memory_model.h"
#include "spirv/writer/spellings.h"

namespace woad::spirv::writer {

class InstructionPrinter {
 public:
  InstructionPrinter(raise::Context& context, const ir::Usage& usage, Sections& sections,
                     Declarations& declared);

  void Print(ir::Value value, const ir::Inst& inst);
  // Of the entry points that reach the function to be printed.
  void SetStages(StageSet stages) { stages_ = stages; }

  // For a pointer this may print an access chain, so ask before starting an instruction.
  SpvId Operand(ir::Value value) {
    const SpvId id = declared_.KnownId(value);
    return id != 0 ? id : FirstUse(value);
  }
  SpvId FunctionId(ir::FunctionId function);

  // The variables and functions that were named since the last call.
  ir::StaticUses TakeStaticUses();

 private:
  SpvId NewResult(ir::Value value) { return declared_.SetId(value, sections_.NewId()); }
  // Returns room for `operand_count` operands after the result, if there is one.
  uint32_t* Start(SpvOp op, ir::Value value, const ir::Inst& inst, size_t operand_count) {
    if (inst.type == ir::kVoid) return code_.Reserve(op, operand_count);
    uint32_t* word = code_.Reserve(op, operand_count + 2);
    word[0] = declared_.Type(inst.type);
    word[1] = NewResult(value);
    return word + 2;
  }
  // An instruction whose result the IR has no value for.
  SpvId Emit(SpvOp op, SpvId type, std::initializer_list<uint32_t> operands);
  void AddOperands(uint32_t* word, std::span<const ir::Value> values) {
    for (const ir::Value value : values) *word++ = Operand(value);
  }

  SpvId FirstUse(ir::Value value);
  SpvId UseVariable(ir::GlobalId global);
  // With `to_resource` it stops at an element of a binding array, and leaves it wrapped.
  SpvId AccessChain(ir::Value pointer, bool to_resource = false);

  bool IsPlainAccess(const ir::Inst& inst) const {
    return !memory_.MayHaveOperands(inst) && !sections_.version.separates_layouts();
  }
  void PrintLoadOrStore(ir::Value value, const ir::Inst& inst);
  void PrintPackedDot(SpvOp op, ir::Value value, const ir::Inst& inst);
  void PrintAccess(ir::Value value, const ir::Inst& inst);
  void PrintConstruct(ir::Value value, const ir::Inst& inst);
  void PrintSwizzle(ir::Value value, const ir::Inst& inst);
  void PrintCall(ir::Value value, const ir::Inst& inst);
  void PrintArrayLength(ir::Value value, const ir::Inst& inst);
  void PrintSpelled(ir::Value value, const ir::Inst& inst, const Spelling& spelling);
  void PrintAtomic(ir::Value value, const ir::Inst& inst, const Spelling& spelling);
  void PrintWideAtomic(SpvOp op, SpvId pointer, const ir::Inst& inst);
  void PrintBarrier(const ir::Inst& inst);
  void PrintSubgroup(SpvOp op, ir::Value value, const ir::Inst& inst, const Spelling& spelling);

  // In resource_instructions.cc.
  void PrintHandleLoad(ir::Value value, const ir::Inst& inst);
  SpvId ImageOf(ir::Value texture);
  SpvId SampledImageOf(ir::Value texture, ir::Value sampler);
  void PrintImage(SpvOp op, ir::Value value, const ir::Inst& inst, const Spelling& spelling);
  void RequireIndexing(ir::Value element);
  bool IsConstantIndex(ir::Value access) const;
  // Whether a pointer or handle comes from a binding array, by an index that may vary.
  bool IsNonUniform(ir::Value value) const;
  SpvId MarkNonUniform(SpvId id, bool is_non_uniform);

  // In extension_instructions.cc.
  void PrintWithPointers(uint16_t code, ir::Value value, const ir::Inst& inst, Form form);
  void PrintStream(SpvOp op, const ir::Inst& inst, const Spelling& spelling);
  void RequireRayFlags(ir::Value flags);
  void RequireAtomic(SpvOp op, ir::Scalar scalar);
  void PrintDevicePointer(ir::Value value, const ir::Inst& inst);
  void PrintCooperativeAccess(ir::Value value, const ir::Inst& inst);
  void PrintMultiplyAdd(ir::Value value, const ir::Inst& inst);

  ir::Module& m_;
  ir::Usage usage_;
  Sections& sections_;
  Declarations& declared_;
  MemoryModel memory_;
  Words& code_;
  std::span<SpvId> function_ids_;
  // For each global, the round of TakeStaticUses in which it was last listed.
  std::span<uint32_t> use_rounds_;
  uint32_t round_ = 1;
  ArenaVector<ir::GlobalId> used_globals_;
  ArenaVector<ir::FunctionId> callees_;
  StageSet stages_;
  bool has_non_uniform_ = false;
  std::optional<bool> has_streams_;
};

}  // namespace woad::spirv::writer
