#include "spirv/writer/function_printer.h"

namespace woad::spirv::writer {
namespace {

using ir::BlockId;
using ir::Inst;
using ir::Op;
using ir::Value;

// SPIR-V's universal limits.
constexpr uint32_t kMaxNesting = 1023;
constexpr uint32_t kMaxParameters = 255;
constexpr uint32_t kMaxLocalVariables = 524287;
constexpr uint32_t kMaxCases = 16383;

// Flatten, Unroll and Inline are the first bit of their masks, and their opposites the second.
uint32_t ControlMask(uint16_t flags) {
  return (flags & ir::kDontFlatten) != 0 ? 2 : (flags & ir::kFlatten) != 0 ? 1 : 0;
}

}  // namespace

FunctionPrinter::FunctionPrinter(raise::Context& context, const ir::Usage& usage,
                                 Sections& sections, Declarations& declared, DebugInfo& debug,
                                 bool discard_terminates)
    : context_(context),
      m_(context.m),
      sections_(sections),
      declared_(declared),
      debug_(debug),
      code_(sections.functions),
      instructions_(context, usage, sections, declared),
      discard_terminates_(discard_terminates) {}

ir::StaticUses FunctionPrinter::Print(ir::FunctionId id, StageSet stages) {
  instructions_.SetStages(stages);
  const ir::Function& function = m_[id];
  if (function.params.size() > kMaxParameters) {
    context_.diagnostics.Error(function.source, "SPIR-V allows at most ", kMaxParameters,
                               " parameters, and '", function.name, "' needs ",
                               function.params.size());
  }
  return_type_ = function.return_type;
  variable_count_ = 0;
  debug_.ForgetLine();
  if (debug_.has_lines()) debug_.Line(function.source, code_);
  code_.Emit(SpvOpFunction, {declared_.Type(return_type_), IdOf(id), ControlMask(function.flags),
                             declared_.FunctionType(function)});
  debug_.Name(IdOf(id), function.name);
  DecoratePrecision(IdOf(id), function.flags);
  for (const Value param : function.params) {
    const SpvId param_id = declared_.SetId(param, sections_.NewId());
    code_.Emit(SpvOpFunctionParameter, {declared_.Type(m_[param].type), param_id});
    debug_.Name(param_id, m_.NameOf(param));
    DecoratePrecision(param_id, m_[param].flags);
  }
  label_ = sections_.NewId();
  code_.Emit(SpvOpLabel, {label_});
  sections_.InsertVariablesHere();
  PrintBlock(function.body);
  if (label_ != 0) PrintReturn({});
  code_.Emit(SpvOpFunctionEnd, {});
  return instructions_.TakeStaticUses();
}

void FunctionPrinter::StartBlock(SpvId label) {
  code_.Emit(SpvOpLabel, {label});
  label_ = label;
  debug_.ForgetLine();
}

void FunctionPrinter::EndBlock(SpvOp op, std::initializer_list<uint32_t> operands) {
  code_.Emit(op, operands);
  label_ = 0;
}

void FunctionPrinter::BranchTo(Exit& exit) {
  if (label_ != 0) EndBlock(SpvOpBranch, {exit.Reach()});
}

void FunctionPrinter::StartMergeBlock(const Exit& merge) {
  StartBlock(merge.label);
  // In a continue construct every block must lead to the back edge, even one that nothing reaches.
  if (!merge.reached && !around_.in_continuing) EndBlock(SpvOpUnreachable, {});
}

// Returns the state to restore after the construct.
FunctionPrinter::Surroundings FunctionPrinter::Enter(const Inst& construct) {
  const Surroundings outer = around_;
  if (++around_.depth == kMaxNesting + 1) {
    context_.diagnostics.Error(construct.source, "SPIR-V allows control flow to nest at most ",
                               kMaxNesting, " deep");
  }
  return outer;
}

// Leaves out what control cannot reach. A `yield` or `break_if` is its construct's to print.
void FunctionPrinter::PrintBlock(BlockId block) {
  for (Value value = m_[block].first; value && label_ != 0;) {
    const Inst& inst = m_[value];
    if (debug_.has_lines()) [[unlikely]] {
      debug_.Line(inst.source, code_);
    }
    switch (inst.op) {
      case Op::kVar:
        PrintVar(value, inst);
        break;
      case Op::kIf:
        PrintIf(value, inst);
        break;
      case Op::kSwitch:
        PrintSwitch(inst);
        break;
      case Op::kLoop:
        PrintLoop(inst);
        break;
      case Op::kDiscard:
        PrintDiscard();
        break;
      case Op::kIsHelperInvocation:
        PrintIsHelper(value, inst);
        break;
      case Op::kEmitMeshTasks:
      case Op::kIgnoreIntersection:
      case Op::kTerminateRay:
        instructions_.Print(value, inst);
        label_ = 0;
        break;
      case Op::kBreak:
        return BranchTo(*around_.on_break);
      case Op::kContinue:
        return BranchTo(*around_.on_continue);
      case Op::kReturn:
      case Op::kUnreachable:
        if (around_.in_continuing) return;
        return PrintReturn(inst.arg_count != 0 ? inst.arg(0) : Value{});
      case Op::kYield:
      case Op::kBreakIf:
        return;
      case Op::kLet:
        declared_.SetId(value, instructions_.Operand(inst.arg(0)));
        if (debug_.has_names()) NameLet(value);
        break;
      default:
        instructions_.Print(value, inst);
        if (inst.HasFlag(ir::kPrecise | ir::kRelaxedPrecision)) DecorateResult(value, inst);
    }
    value = inst.next;
  }
}

void FunctionPrinter::PrintDiscard() {
  if (discard_terminates_) {
    return EndBlock(sections_.version.deprecates_kill() ? SpvOpTerminateInvocation : SpvOpKill, {});
  }
  sections_.Require(SpvCapabilityDemoteToHelperInvocation);
  code_.Emit(SpvOpDemoteToHelperInvocation, {});
}

// Where nothing is demoted the builtin does not change, and needs no feature.
void FunctionPrinter::PrintIsHelper(Value value, const Inst& inst) {
  if (!discard_terminates_) return instructions_.Print(value, inst);
  code_.Emit(SpvOpLoad, {declared_.Type(ir::kBool), declared_.SetId(value, sections_.NewId()),
                         declared_.HelperInvocation()});
}

void FunctionPrinter::DecoratePrecision(SpvId id, uint16_t flags) {
  if ((flags & ir::kRelaxedPrecision) != 0) sections_.Decorate(id, SpvDecorationRelaxedPrecision);
}

void FunctionPrinter::DecorateResult(Value value, const Inst& inst) {
  const SpvId id = declared_.KnownId(value);
  // A vector constructed from one vector of the same type shares its id.
  if (id == 0 || (inst.Is(Op::kConstruct) && m_[inst.arg(0)].type == inst.type)) return;
  DecoratePrecision(id, inst.flags);
  const bool is_arithmetic = !inst.Is(Op::kCall) && !inst.Is(Op::kConvert) && !inst.Is(Op::kSelect);
  if (inst.HasFlag(ir::kPrecise) && is_arithmetic) {
    sections_.Decorate(id, SpvDecorationNoContraction);
  }
}

// A `let` shares the id of its value, which keeps a name that it has already.
void FunctionPrinter::NameLet(Value value) {
  const Op op = m_[m_[value].arg(0)].op;
  if (!ir::Has(op, ir::kIsOutsideBlocks) && op != Op::kLet)
    debug_.Name(declared_.KnownId(value), m_.NameOf(value));
}

void FunctionPrinter::PrintVar(Value value, const Inst& inst) {
  const SpvId type = declared_.Type(inst.type);
  const SpvId id = declared_.SetId(value, sections_.NewId());
  if (debug_.has_names()) debug_.Name(id, m_.NameOf(value));
  DecoratePrecision(id, inst.flags);
  if (++variable_count_ == kMaxLocalVariables + 1) {
    context_.diagnostics.Error(inst.source, "SPIR-V allows at most ", kMaxLocalVariables,
                               " variables in a function");
  }
  SpvId initial = 0;
  if (inst.arg_count != 0) {
    initial = instructions_.Operand(inst.arg(0));
  } else if (!inst.HasFlag(ir::kUninitialized) && !m_.PointeeOf(value).Has(ir::kHasRayQuery)) {
    initial = declared_.Zero(m_[inst.type].element);
  }
  const bool is_constant = inst.arg_count == 0 || m_.IsConstant(inst.arg(0));
  if (initial != 0 && is_constant && around_.runs_once) {
    return sections_.variables.Emit(SpvOpVariable, {type, id, SpvStorageClassFunction, initial});
  }
  sections_.variables.Emit(SpvOpVariable, {type, id, SpvStorageClassFunction});
  if (initial != 0) code_.Emit(SpvOpStore, {id, initial});
}

// `unreachable` returns a zero too: a loop's guard may lead there, and OpUnreachable is undefined.
void FunctionPrinter::PrintReturn(Value result) {
  if (return_type_ == ir::kVoid) return EndBlock(SpvOpReturn, {});
  EndBlock(SpvOpReturnValue,
           {result ? instructions_.Operand(result) : declared_.Zero(return_type_)});
}

void FunctionPrinter::PrintIf(Value value, const Inst& inst) {
  if (ControlMask(inst.flags) == 0 && PrintConditionalExit(inst)) return;
  const auto does_nothing = [&](BlockId block) {
    return m_[block].empty() || m_[m_[block].first].Is(Op::kYield);
  };
  const Surroundings outer = Enter(inst);
  const SpvId header = label_;
  Exit merge{sections_.NewId()};
  // One side can go straight to the merge block. With both, a phi could not tell them apart.
  const bool skips_else = does_nothing(inst.else_block());
  const bool skips_then = !skips_else && does_nothing(inst.then_block());
  const std::array<SpvId, 2> labels = {skips_then ? merge.Reach() : sections_.NewId(),
                                       skips_else ? merge.Reach() : sections_.NewId()};
  const SpvId condition = instructions_.Operand(inst.arg(0));
  code_.Emit(SpvOpSelectionMerge, {merge.label, ControlMask(inst.flags)});
  EndBlock(SpvOpBranchConditional, {condition, labels[0], labels[1]});

  // The block in which each side ends, if it reaches the merge block.
  std::array<SpvId, 2> ends = {header, header};
  for (uint32_t side = 0; side < 2; ++side) {
    if (labels[side] == merge.label) continue;
    StartBlock(labels[side]);
    PrintBlock(inst.block(side));
    ends[side] = label_;
    BranchTo(merge);
  }
  around_ = outer;
  StartMergeBlock(merge);
  if (inst.type == ir::kVoid || !merge.reached) return;

  const size_t phi =
      code_.Start(SpvOpPhi, {declared_.Type(inst.type), declared_.SetId(value, sections_.NewId())});
  for (uint32_t side = 0; side < 2; ++side) {
    if (ends[side] == 0) continue;
    code_.Add(instructions_.Operand(m_[m_[inst.block(side)].last].arg(0)));
    code_.Add(ends[side]);
  }
  code_.End(phi);
}

FunctionPrinter::Exit* FunctionPrinter::LoneLoopExit(BlockId block) const {
  if (around_.breaks_switch) return nullptr;
  const Op first = m_[m_[block].first].op;
  return first == Op::kBreak      ? around_.on_break
         : first == Op::kContinue ? around_.on_continue
                                  : nullptr;
}

// An `if` that only breaks or continues needs no merge block. Drivers recognize loop tests so.
bool FunctionPrinter::PrintConditionalExit(const Inst& inst) {
  const bool exits_if_true = m_[inst.else_block()].empty();
  if (!exits_if_true && !m_[inst.then_block()].empty()) return false;
  Exit* exit = LoneLoopExit(exits_if_true ? inst.then_block() : inst.else_block());
  if (exit == nullptr) return false;
  const SpvId away = exit->Reach();
  const SpvId onward = sections_.NewId();
  EndBlock(SpvOpBranchConditional, {instructions_.Operand(inst.arg(0)),
                                    exits_if_true ? away : onward, exits_if_true ? onward : away});
  StartBlock(onward);
  return true;
}

void FunctionPrinter::PrintSwitch(const Inst& inst) {
  const Surroundings outer = Enter(inst);
  Exit merge{sections_.NewId()};
  const std::span<SpvId> labels = m_.arena.Array<SpvId>(inst.block_count);
  SpvId default_label = 0;
  size_t case_count = 0;
  for (uint32_t i = 0; i < inst.block_count; ++i) {
    labels[i] = sections_.NewId();
    if (m_[inst.block(i)].is_default) default_label = labels[i];
    case_count += m_[inst.block(i)].selectors.size();
  }
  if (case_count > kMaxCases) {
    context_.diagnostics.Error(inst.source, "SPIR-V allows at most ", kMaxCases, " cases");
  }
  const SpvId selector = instructions_.Operand(inst.arg(0));
  code_.Emit(SpvOpSelectionMerge, {merge.label, ControlMask(inst.flags)});
  const size_t start = code_.Start(SpvOpSwitch, {selector, default_label});
  for (uint32_t i = 0; i < inst.block_count; ++i) {
    for (const Value constant : m_[inst.block(i)].selectors) {
      code_.Add(static_cast<uint32_t>(m_[constant].constant_bits));
      code_.Add(labels[i]);
    }
  }
  code_.End(start);

  around_.on_break = &merge;
  around_.breaks_switch = true;
  for (uint32_t i = 0; i < inst.block_count; ++i) {
    const ir::Block& block = m_[inst.block(i)];
    if (block.selectors.empty() && !block.is_default) continue;
    StartBlock(labels[i]);
    PrintBlock(inst.block(i));
    BranchTo(merge);
  }
  around_ = outer;
  StartMergeBlock(merge);
}

void FunctionPrinter::PrintLoop(const Inst& inst) {
  PrintBlock(inst.initializer());
  if (label_ == 0) return;
  const Surroundings outer = Enter(inst);
  Exit header{sections_.NewId()};
  Exit body{sections_.NewId()};
  Exit continuing{sections_.NewId()};
  Exit merge{sections_.NewId()};
  BranchTo(header);
  StartBlock(header.label);
  code_.Emit(SpvOpLoopMerge, {merge.label, continuing.label, ControlMask(inst.flags)});
  BranchTo(body);

  around_.on_break = &merge;
  around_.on_continue = &continuing;
  around_.runs_once = around_.breaks_switch = false;
  StartBlock(body.label);
  PrintBlock(inst.body());
  BranchTo(continuing);

  StartBlock(continuing.label);
  around_.in_continuing = true;
  if (continuing.reached) PrintBlock(inst.continuing());
  const Inst& last = m_[m_[inst.continuing()].last];
  if (continuing.reached && last.Is(Op::kBreakIf)) {
    EndBlock(SpvOpBranchConditional,
             {instructions_.Operand(last.arg(0)), merge.Reach(), header.label});
  } else {
    BranchTo(header);
  }
  around_ = outer;
  StartMergeBlock(merge);
}

}  // namespace woad::spirv::writer
