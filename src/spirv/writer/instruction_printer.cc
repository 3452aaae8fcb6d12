#include "spirv/writer/instruction_printer.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "ir/barrier.h"

namespace woad::spirv::writer {

using ir::Inst;
using ir::Op;
using ir::TypeKind;
using ir::Value;

InstructionPrinter::InstructionPrinter(raise::Context& context, const ir::Usage& usage,
                                       Sections& sections, Declarations& declared)
    : m_(context.m),
      usage_(usage),
      sections_(sections),
      declared_(declared),
      memory_(m_, sections, declared),
      code_(sections.functions),
      function_ids_(m_.arena.Array<SpvId>(m_.functions().bound)),
      use_rounds_(m_.arena.Array<uint32_t>(m_.globals().bound)),
      used_globals_(m_.arena),
      callees_(m_.arena) {
  used_globals_.reserve(m_.globals().bound);
  for (const ir::GlobalId id : m_.globals()) has_non_uniform_ |= m_[id].Has(ir::kNonUniform);
}

void InstructionPrinter::Print(Value value, const Inst& inst) {
  switch (inst.op) {
    case Op::kLoad: {
      if (m_[inst.type].IsHandle()) return PrintHandleLoad(value, inst);
      if (!IsPlainAccess(inst)) return PrintLoadOrStore(value, inst);
      const SpvId pointer = Operand(inst.arg(0));
      const SpvId type = declared_.Type(inst.type);
      return code_.Emit(SpvOpLoad, {type, NewResult(value), pointer});
    }
    case Op::kStore:
      if (!IsPlainAccess(inst)) return PrintLoadOrStore(value, inst);
      return code_.Emit(SpvOpStore, {Operand(inst.arg(0)), Operand(inst.arg(1))});
    case Op::kAccess:
      return PrintAccess(value, inst);
    case Op::kSwizzle:
      return PrintSwizzle(value, inst);
    case Op::kConstruct:
      return PrintConstruct(value, inst);
    case Op::kConvert:
      return code_.Emit(ConversionOf(m_.TypeOf(inst.arg(0)).scalar, m_[inst.type].scalar),
                        {declared_.Type(inst.type), NewResult(value), Operand(inst.arg(0))});
    case Op::kCall:
      return PrintCall(value, inst);
    case Op::kArrayLength:
      return PrintArrayLength(value, inst);
    case Op::kDevicePointer:
      return PrintDevicePointer(value, inst);
    case Op::kCooperativeLoad:
    case Op::kCooperativeStore:
      return PrintCooperativeAccess(value, inst);
    case Op::kCooperativeMultiplyAdd:
      return PrintMultiplyAdd(value, inst);
    case Op::kCooperativeLength:
      *Start(SpvOpCooperativeMatrixLengthKHR, value, inst, 1) =
          declared_.Type(m_[inst.arg(0)].type);
      return;
    case Op::kTraceRay:
    case Op::kRayQueryInitialize:
      RequireRayFlags(inst.arg(inst.Is(Op::kTraceRay) ? 1 : 2));
      return PrintSpelled(value, inst, SpellingOf(inst.op));
    case Op::kIntrinsic:
      return PrintSpelled(value, inst, SpellingOf(static_cast<Intrinsic>(inst.immediate)));
    default:
      return PrintSpelled(value, inst, SpellingOf(inst.op));
  }
}

SpvId InstructionPrinter::FunctionId(ir::FunctionId function) {
  SpvId& id = function_ids_[function.index];
  if (id == 0) id = sections_.NewId();
  return id;
}

ir::StaticUses InstructionPrinter::TakeStaticUses() {
  const ir::StaticUses static_uses{m_.arena.Copy<ir::GlobalId>(used_globals_),
                                   m_.arena.Copy<ir::FunctionId>(callees_)};
  used_globals_.clear();
  callees_.clear();
  ++round_;
  return static_uses;
}

SpvId InstructionPrinter::Emit(SpvOp op, SpvId type, std::initializer_list<uint32_t> operands) {
  uint32_t* word = code_.Reserve(op, operands.size() + 2);
  word[0] = type;
  std::copy(operands.begin(), operands.end(), word + 2);
  return word[1] = sections_.NewId();
}

SpvId InstructionPrinter::FirstUse(Value value) {
  const Inst& inst = m_[value];
  if (inst.Is(Op::kAccess)) return declared_.SetId(value, AccessChain(value));
  if (!inst.Is(Op::kGlobal)) return declared_.Id(value);
  return declared_.IsWrapped(m_[inst.type]) ? AccessChain(value) : UseVariable(inst.global());
}

SpvId InstructionPrinter::UseVariable(ir::GlobalId global) {
  if (std::exchange(use_rounds_[global.index], round_) != round_) {
    used_globals_.push_back(global);
  }
  return declared_.Variable(global);
}

// One instruction for all the steps from the nearest pointer that has an id.
SpvId InstructionPrinter::AccessChain(Value pointer, bool to_resource) {
  size_t steps = 0;
  Value base = pointer;
  Value first_step;
  SpvId base_id = 0;
  for (; base_id == 0 && m_[base].Is(Op::kAccess); ++steps) {
    first_step = base;
    base = m_[base].arg(0);
    base_id = declared_.KnownId(base);
  }
  const bool wrapped = base_id == 0 && !to_resource && declared_.IsWrapped(m_.TypeOf(base));
  if (base_id == 0) base_id = UseVariable(m_[base].global());
  const bool picks_resource = m_.PointeeOf(base).Is(TypeKind::kBindingArray);
  if (picks_resource) RequireIndexing(first_step);

  const size_t count = 3 + (wrapped ? 1 : 0) + steps;
  uint32_t* words = code_.Reserve(SpvOpAccessChain, count);
  words[0] = picks_resource && steps == 1 && !wrapped ? declared_.ResourcePointer(m_[base].global())
                                                      : declared_.Type(m_[pointer].type);
  words[1] = sections_.NewId();
  words[2] = base_id;
  if (wrapped) words[3] = declared_.U32(0);
  if (has_non_uniform_) MarkNonUniform(words[1], IsNonUniform(pointer));
  for (uint32_t* word = words + count; pointer != base; pointer = m_[pointer].arg(0)) {
    *--word = declared_.Id(m_[pointer].arg(1));
  }
  if (wrapped && picks_resource) std::swap(words[3], words[4]);
  return words[1];
}

// One that may have memory operands, or need a copy to or from a buffer's own type.
void InstructionPrinter::PrintLoadOrStore(Value value, const Inst& inst) {
  const SpvId pointer = Operand(inst.arg(0));
  const AccessOperands last = memory_.PointerOperands(inst);
  const ir::Type& place = m_.TypeOf(inst.arg(0));
  const SpvId plain = declared_.Type(place.element);
  const SpvId stored = IsBufferSpace(place.space) ? declared_.TypeInBuffer(place.element) : plain;
  const bool loads = inst.Is(Op::kLoad);
  SpvId object = loads ? NewResult(value) : Operand(inst.arg(1));
  if (!loads && stored != plain) object = Emit(SpvOpCopyLogical, stored, {object});
  const size_t start = loads ? code_.Start(SpvOpLoad, {stored, object, pointer})
                             : code_.Start(SpvOpStore, {pointer, object});
  for (const uint32_t word : std::span(last.words).first(last.count)) code_.Add(word);
  code_.End(start);
  if (loads && stored != plain) declared_.SetId(value, Emit(SpvOpCopyLogical, plain, {object}));
}

void InstructionPrinter::PrintPackedDot(SpvOp op, Value value, const Inst& inst) {
  sections_.Require(SpvCapabilityDotProductInput4x8BitPacked);
  uint32_t* word = Start(op, value, inst, 3);
  AddOperands(word, inst.args());
  word[2] = SpvPackedVectorFormatPackedVectorFormat4x8Bit;
}

void InstructionPrinter::PrintAccess(Value value, const Inst& inst) {
  if (m_[inst.type].Is(TypeKind::kPointer)) {
    // A pointer with one use is printed at that use, where it merges into a longer chain.
    if (usage_[value] > 1) declared_.SetId(value, AccessChain(value));
    return;
  }
  const SpvId type = declared_.Type(inst.type);
  const SpvId base = Operand(inst.arg(0));
  const Inst& index = m_[inst.arg(1)];
  if (index.Is(Op::kConstant)) {
    code_.Emit(SpvOpCompositeExtract,
               {type, NewResult(value), base, static_cast<uint32_t>(index.constant_bits)});
  } else {
    code_.Emit(SpvOpVectorExtractDynamic, {type, NewResult(value), base, Operand(inst.arg(1))});
  }
}

void InstructionPrinter::PrintConstruct(Value value, const Inst& inst) {
  const ir::Type& type = m_[inst.type];
  if (inst.arg_count > 1 || !type.Is(TypeKind::kVector)) {
    return AddOperands(Start(SpvOpCompositeConstruct, value, inst, inst.arg_count), inst.args());
  }
  const SpvId only = Operand(inst.arg(0));
  if (m_[inst.arg(0)].type == inst.type) {
    declared_.SetId(value, only);
    return;
  }
  uint32_t* word = Start(SpvOpCompositeConstruct, value, inst, type.width);
  for (uint32_t i = 0; i < type.width; ++i) word[i] = only;
}

void InstructionPrinter::PrintSwizzle(Value value, const Inst& inst) {
  const uint32_t width = m_[inst.type].width;
  uint32_t* word = Start(SpvOpVectorShuffle, value, inst, 2 + width);
  word[0] = word[1] = Operand(inst.arg(0));
  for (uint32_t i = 0; i < width; ++i) word[2 + i] = inst.swizzle(i);
}

// Pointer arguments are whole variables, so none of them prints an access chain.
void InstructionPrinter::PrintCall(Value value, const Inst& inst) {
  uint32_t* word = code_.Reserve(SpvOpFunctionCall, 3 + size_t{inst.arg_count});
  word[0] = declared_.Type(inst.type);
  word[1] = NewResult(value);
  word[2] = FunctionId(inst.callee());
  AddOperands(word + 3, inst.args());
  callees_.push_back(inst.callee());
}

// A runtime-sized array is the last member of its buffer's block.
void InstructionPrinter::PrintArrayLength(Value value, const Inst& inst) {
  Value buffer = inst.arg(0);
  while (m_[buffer].Is(Op::kAccess) && !PicksResource(m_, m_[buffer])) {
    buffer = m_[buffer].arg(0);
  }
  const uint32_t member =
      declared_.IsWrapped(m_.TypeOf(buffer)) ? 0 : m_.PointeeOf(buffer).count - 1;
  const SpvId element = m_[buffer].Is(Op::kAccess) ? AccessChain(buffer, true) : 0;
  code_.Emit(SpvOpArrayLength, {declared_.Type(inst.type), NewResult(value),
                                element != 0 ? element : UseVariable(m_[buffer].global()), member});
}

inline void InstructionPrinter::PrintSpelled(Value value, const Inst& inst,
                                             const Spelling& spelling) {
  if (spelling.capability != SpvCapabilityShader) {
    sections_.Require(static_cast<SpvCapability>(spelling.capability));
  }
  const uint16_t code =
      spelling.Code(inst.arg_count != 0 ? m_.TypeOf(inst.arg(0)).scalar : ir::Scalar::kNone);
  const auto op = static_cast<SpvOp>(code);
  switch (spelling.form) {
    case Form::kCore:
      return AddOperands(Start(op, value, inst, inst.arg_count), inst.args());
    case Form::kExtended: {
      uint32_t* word = Start(SpvOpExtInst, value, inst, 2 + size_t{inst.arg_count});
      word[0] = sections_.ExtendedSet();
      word[1] = code;
      return AddOperands(word + 2, inst.args());
    }
    case Form::kReversed: {
      uint32_t* word = Start(op, value, inst, inst.arg_count);
      for (size_t i = inst.arg_count; i-- > 0;) *word++ = Operand(inst.arg(i));
      return;
    }
    case Form::kAtomic:
      return PrintAtomic(value, inst, spelling);
    case Form::kBarrier:
      return PrintBarrier(inst);
    case Form::kPackedDot:
      return PrintPackedDot(op, value, inst);
    case Form::kGroup:
    case Form::kScan:
    case Form::kQuadSwap:
      return PrintSubgroup(op, value, inst, spelling);
    case Form::kImage:
    case Form::kSampled:
      return PrintImage(op, value, inst, spelling);
    case Form::kPointers:
    case Form::kInterpolant:
      return PrintWithPointers(code, value, inst, spelling.form);
    case Form::kClock:
      *Start(op, value, inst, 1) = declared_.U32(spelling.detail);
      return;
    case Form::kStream:
      return PrintStream(op, inst, spelling);
    case Form::kSpecial:
      break;
  }
  assert(false && "the operation needs a row in spellings.cc, a polyfill or a raise rule");
}

void InstructionPrinter::PrintAtomic(Value value, const Inst& inst, const Spelling& spelling) {
  const ir::Type& type = m_.TypeOf(inst.arg(0));
  const SpvId pointer = Operand(inst.arg(0));
  const auto op = static_cast<SpvOp>(spelling.Code(m_[type.element].scalar));
  if (m_[type.element].IsWideAtomic()) return PrintWideAtomic(op, pointer, inst);
  RequireAtomic(op, m_[type.element].scalar);
  const bool is_local =
      type.space == ir::AddressSpace::kWorkgroup || type.space == ir::AddressSpace::kTaskPayload;
  uint32_t* word = Start(op, value, inst, size_t{inst.arg_count} + 1 + spelling.detail);
  *word++ = pointer;
  *word++ = memory_.Scope(is_local ? ir::Scope::kWorkgroup : ir::Scope::kDevice);
  for (uint32_t i = 0; i < spelling.detail; ++i) *word++ = memory_.AtomicSemantics(inst.arg(0));
  AddOperands(word, inst.args().subspan(1));
}

void InstructionPrinter::PrintWideAtomic(SpvOp op, SpvId pointer, const Inst& inst) {
  sections_.Require(SpvCapabilityInt64Atomics);
  const SpvId type = declared_.U64();
  const SpvId operand = sections_.NewId();
  code_.Emit(SpvOpBitcast, {type, operand, Operand(inst.arg(1))});
  code_.Emit(op, {type, sections_.NewId(), pointer, memory_.Scope(ir::Scope::kDevice),
                  memory_.AtomicSemantics(inst.arg(0)), operand});
}

void InstructionPrinter::PrintBarrier(const Inst& inst) {
  const ir::Barrier barrier = ir::BarrierOf(inst);
  if (barrier.execution == ir::Scope::kSubgroup || barrier.visibility == ir::Scope::kSubgroup) {
    sections_.Require(SpvCapabilityGroupNonUniform);
  }
  const MemoryModel::BarrierOperands operands = memory_.OperandsOf(barrier, stages_);
  const bool waits = barrier.execution != ir::Scope::kNone;
  if (!waits && operands.scope == ir::Scope::kNone) return;
  const SpvId visibility = memory_.Scope(operands.scope);
  const SpvId semantics = declared_.U32(operands.semantics);
  if (!waits) return code_.Emit(SpvOpMemoryBarrier, {visibility, semantics});
  code_.Emit(SpvOpControlBarrier, {memory_.Scope(barrier.execution), visibility, semantics});
}

void InstructionPrinter::PrintSubgroup(SpvOp op, Value value, const Inst& inst,
                                       const Spelling& spelling) {
  uint32_t* word = Start(op, value, inst, inst.arg_count + (spelling.form == Form::kGroup ? 1 : 2));
  *word++ = declared_.U32(SpvScopeSubgroup);
  if (spelling.form == Form::kScan) *word++ = spelling.detail;
  AddOperands(word, inst.args());
  if (spelling.form == Form::kQuadSwap) word[inst.arg_count] = declared_.U32(spelling.detail);
}

}  // namespace woad::spirv::writer
