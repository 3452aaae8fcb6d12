// The part of InstructionPrinter for what WGSL lacks: rays, streams, addresses and the like.
#include <algorithm>

#include "ir/resources.h"
#include "spirv/writer/instruction_printer.h"

namespace woad::spirv::writer {
namespace {

using ir::Inst;
using ir::Op;
using ir::Value;

bool HasStreams(const ir::Module& m) {
  bool has = false;
  for (const ir::GlobalId id : m.globals()) has |= m[id].io.stream != 0;
  for (const Value value : m.values()) {
    const Inst& inst = m[value];
    has |= (inst.Is(Op::kEmitVertex) || inst.Is(Op::kEndPrimitive)) &&
           m[inst.arg(0)].constant_bits != 0;
  }
  return has;
}

}  // namespace

void InstructionPrinter::PrintWithPointers(uint16_t code, Value value, const Inst& inst,
                                           Form form) {
  const SpvId pointer = Operand(inst.arg(0));
  const bool is_extended = form == Form::kInterpolant;
  uint32_t* word = Start(is_extended ? SpvOpExtInst : static_cast<SpvOp>(code), value, inst,
                         size_t{inst.arg_count} + (is_extended ? 2 : 0));
  if (is_extended) {
    *word++ = sections_.ExtendedSet();
    *word++ = code;
  }
  *word++ = pointer;
  for (const Value arg : inst.args().subspan(1)) {
    *word++ = m_[arg].type == ir::kBool
                  ? declared_.U32(static_cast<uint32_t>(m_[arg].constant_bits))
                  : Operand(arg);
  }
  MarkNonUniform(declared_.KnownId(value), IsNonUniform(inst.arg(0)));
}

// The instructions without a stream are for modules that have only one.
void InstructionPrinter::PrintStream(SpvOp op, const Inst& inst, const Spelling& spelling) {
  if (!has_streams_) has_streams_ = HasStreams(m_);
  if (!*has_streams_) return code_.Emit(op, {});
  sections_.Require(SpvCapabilityGeometryStreams);
  code_.Emit(static_cast<SpvOp>(spelling.detail), {Operand(inst.arg(0))});
}

void InstructionPrinter::RequireRayFlags(Value flags) {
  constexpr uint32_t kSkips = SpvRayFlagsSkipTrianglesKHRMask | SpvRayFlagsSkipAABBsKHRMask;
  if (m_[flags].Is(Op::kConstant) && (m_[flags].constant_bits & kSkips) != 0) {
    sections_.Require(SpvCapabilityRayTraversalPrimitiveCullingKHR);
  }
}

void InstructionPrinter::RequireAtomic(SpvOp op, ir::Scalar scalar) {
  const uint32_t bytes = ByteWidth(scalar);
  if (IsInteger(scalar)) {
    if (bytes == 8) sections_.Require(SpvCapabilityInt64Atomics);
  } else if (op == SpvOpAtomicFAddEXT) {
    // The extension for 16 bits only widens this one.
    sections_.RequireExtension("EXT_shader_atomic_float_add");
    sections_.Require(bytes == 2   ? SpvCapabilityAtomicFloat16AddEXT
                      : bytes == 4 ? SpvCapabilityAtomicFloat32AddEXT
                                   : SpvCapabilityAtomicFloat64AddEXT);
  } else if (op == SpvOpAtomicFMinEXT || op == SpvOpAtomicFMaxEXT) {
    sections_.Require(bytes == 2   ? SpvCapabilityAtomicFloat16MinMaxEXT
                      : bytes == 4 ? SpvCapabilityAtomicFloat32MinMaxEXT
                                   : SpvCapabilityAtomicFloat64MinMaxEXT);
  }
}

// Only a block's member can be a runtime-sized array, or be decorated as coherent.
void InstructionPrinter::PrintDevicePointer(Value value, const Inst& inst) {
  const ir::Type& pointer = m_[inst.type];
  const uint8_t qualifiers =
      sections_.vulkan_memory_model ? 0 : ir::DeviceAccess::Of(inst).qualifiers;
  sections_.Require(SpvCapabilityPhysicalStorageBufferAddresses);
  declared_.RequireNarrowStorage(pointer);
  const bool is_wrapped = qualifiers != 0 || m_[pointer.element].Is(ir::TypeKind::kArray);
  const SpvId type = declared_.Type(inst.type);
  const bool is_pair = m_.TypeOf(inst.arg(0)).Is(ir::TypeKind::kVector);
  const SpvId id =
      Emit(is_pair ? SpvOpBitcast : SpvOpConvertUToPtr,
           is_wrapped ? declared_.DeviceBlockPointer(pointer.element, qualifiers) : type,
           {Operand(inst.arg(0))});
  declared_.SetId(value, is_wrapped ? Emit(SpvOpAccessChain, type, {id, declared_.U32(0)}) : id);
}

void InstructionPrinter::PrintCooperativeAccess(Value value, const Inst& inst) {
  const ir::Type& array = m_.TypeOf(inst.arg(0));
  const SpvId type =
      declared_.Pointer(array.space, declared_.TypeInBuffer(m_[array.element].element));
  const SpvId first = Emit(SpvOpAccessChain, type, {Operand(inst.arg(0)), Operand(inst.arg(1))});
  const bool stores = inst.Is(Op::kCooperativeStore);
  const AccessOperands last = memory_.PointerOperands(inst);
  uint32_t* word = Start(stores ? SpvOpCooperativeMatrixStoreKHR : SpvOpCooperativeMatrixLoadKHR,
                         value, inst, size_t{inst.arg_count} - 1 + last.count);
  *word++ = MarkNonUniform(first, IsNonUniform(inst.arg(0)));
  if (stores) *word++ = Operand(inst.arg(4));
  *word++ =
      declared_.U32(m_[inst.arg(3)].constant_bits != 0 ? SpvCooperativeMatrixLayoutColumnMajorKHR
                                                       : SpvCooperativeMatrixLayoutRowMajorKHR);
  *word++ = Operand(inst.arg(2));
  std::copy_n(last.words.begin(), last.count, word);
}

void InstructionPrinter::PrintMultiplyAdd(Value value, const Inst& inst) {
  const auto if_signed = [&](size_t arg, uint32_t mask) {
    return IsSignedInteger(m_.TypeOf(inst.arg(arg)).scalar) ? mask : 0;
  };
  uint32_t mask = if_signed(0, SpvCooperativeMatrixOperandsMatrixASignedComponentsKHRMask) |
                  if_signed(1, SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHRMask) |
                  if_signed(2, SpvCooperativeMatrixOperandsMatrixCSignedComponentsKHRMask |
                                   SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask);
  if (m_[inst.arg(3)].constant_bits != 0)
    mask |= SpvCooperativeMatrixOperandsSaturatingAccumulationKHRMask;
  uint32_t* word = Start(SpvOpCooperativeMatrixMulAddKHR, value, inst, mask != 0 ? 4 : 3);
  AddOperands(word, inst.args().first(3));
  if (mask != 0) word[3] = mask;
}

}  // namespace woad::spirv::writer
