// The part of InstructionPrinter that picks a descriptor, and that prints image instructions.
#include <algorithm>

#include "raise/sampled_images.h"
#include "spirv/writer/enumerants.h"
#include "spirv/writer/instruction_printer.h"

namespace woad::spirv::writer {
namespace {

using ir::Inst;
using ir::Op;
using ir::Value;

struct IndexingCapabilities {
  SpvCapability dynamic;
  SpvCapability non_uniform;
};

IndexingCapabilities IndexingOf(ir::AddressSpace space, const ir::Type& resource) {
#define WOAD_INDEXING(kind)                                                                 \
  IndexingCapabilities {                                                                    \
    SpvCapability##kind##ArrayDynamicIndexing, SpvCapability##kind##ArrayNonUniformIndexing \
  }
  const bool is_storage = resource.IsStorageTexture();
  if (space == ir::AddressSpace::kUniform) return WOAD_INDEXING(UniformBuffer);
  if (space == ir::AddressSpace::kStorage) return WOAD_INDEXING(StorageBuffer);
  if (resource.Is(ir::TypeKind::kAccelerationStructure))
    return {SpvCapabilityShader, SpvCapabilityShader};
  if (resource.dim == TextureDim::kSubpass) return WOAD_INDEXING(InputAttachment);
  if (resource.dim == TextureDim::kBuffer) {
    return is_storage ? WOAD_INDEXING(StorageTexelBuffer) : WOAD_INDEXING(UniformTexelBuffer);
  }
  return is_storage ? WOAD_INDEXING(StorageImage) : WOAD_INDEXING(SampledImage);
#undef WOAD_INDEXING
}

SpvOp SparseFormOf(SpvOp op) {
  // clang-format off
  switch (op) {
    case SpvOpImageSampleImplicitLod:     return SpvOpImageSparseSampleImplicitLod;
    case SpvOpImageSampleExplicitLod:     return SpvOpImageSparseSampleExplicitLod;
    case SpvOpImageSampleDrefImplicitLod: return SpvOpImageSparseSampleDrefImplicitLod;
    case SpvOpImageSampleDrefExplicitLod: return SpvOpImageSparseSampleDrefExplicitLod;
    case SpvOpImageGather:                return SpvOpImageSparseGather;
    case SpvOpImageDrefGather:            return SpvOpImageSparseDrefGather;
    case SpvOpImageFetch:                 return SpvOpImageSparseFetch;
    default:                              return SpvOpImageSparseRead;
  }
  // clang-format on
}

void RequireForOperands(uint32_t mask, Sections& sections) {
  if ((mask & (SpvImageOperandsOffsetMask | SpvImageOperandsConstOffsetsMask)) != 0) {
    sections.Require(SpvCapabilityImageGatherExtended);
  }
  if ((mask & SpvImageOperandsMinLodMask) != 0) sections.Require(SpvCapabilityMinLod);
}

}  // namespace

void InstructionPrinter::RequireIndexing(Value element) {
  if (IsConstantIndex(element)) return;
  const IndexingCapabilities needed = IndexingOf(m_.TypeOf(element).space, m_.PointeeOf(element));
  sections_.Require(needed.dynamic);
  if (IsNonUniform(element)) sections_.Require(needed.non_uniform);
}

bool InstructionPrinter::IsConstantIndex(Value access) const {
  const Inst& index = m_[m_[access].arg(1)];
  return index.Is(Op::kConstant) || index.Is(Op::kOverride);
}

bool InstructionPrinter::IsNonUniform(Value value) const {
  if (!has_non_uniform_) return false;
  if (m_[value].Is(Op::kLoad)) value = m_[value].arg(0);
  if (!m_[value].Is(Op::kAccess)) return false;
  while (m_[m_[value].arg(0)].Is(Op::kAccess)) value = m_[value].arg(0);
  const Inst& root = m_[m_[value].arg(0)];
  return root.Is(Op::kGlobal) && m_[root.global()].Has(ir::kNonUniform) && !IsConstantIndex(value);
}

SpvId InstructionPrinter::MarkNonUniform(SpvId id, bool is_non_uniform) {
  if (is_non_uniform) {
    sections_.Require(SpvCapabilityShaderNonUniform);
    sections_.Decorate(id, SpvDecorationNonUniform);
  }
  return id;
}

// The id of a combined texture is that of its sampled image.
void InstructionPrinter::PrintHandleLoad(Value value, const Inst& inst) {
  const SpvId pointer = Operand(inst.arg(0));
  const SpvId type =
      raise::IsCombined(m_, value) ? declared_.SampledImage(inst.type) : declared_.Type(inst.type);
  declared_.SetId(value, MarkNonUniform(Emit(SpvOpLoad, type, {pointer}), IsNonUniform(value)));
}

SpvId InstructionPrinter::ImageOf(Value texture) {
  if (!raise::IsCombined(m_, texture)) return Operand(texture);
  return MarkNonUniform(Emit(SpvOpImage, declared_.Type(m_[texture].type), {Operand(texture)}),
                        IsNonUniform(texture));
}

SpvId InstructionPrinter::SampledImageOf(Value texture, Value sampler) {
  if (sampler == texture) return Operand(texture);
  const SpvId image = ImageOf(texture);
  return MarkNonUniform(
      Emit(SpvOpSampledImage, declared_.SampledImage(m_[texture].type), {image, Operand(sampler)}),
      IsNonUniform(texture) || IsNonUniform(sampler));
}

void InstructionPrinter::PrintImage(SpvOp op, Value value, const Inst& inst,
                                    const Spelling& spelling) {
  const bool samples = spelling.form == Form::kSampled;
  const SpvId image = samples ? SampledImageOf(inst.arg(0), inst.arg(1)) : ImageOf(inst.arg(0));
  const ir::Type& texture = m_.TypeOf(inst.arg(0));
  const bool writes = op == SpvOpImageWrite;
  AccessOperands last;
  if (writes || (op == SpvOpImageRead && texture.IsStorageTexture())) {
    last = memory_.TexelOperands(texture, writes);
    if (ImageFormatOf(texture.format).value == SpvImageFormatUnknown) {
      sections_.Require(writes ? SpvCapabilityStorageImageWriteWithoutFormat
                               : SpvCapabilityStorageImageReadWithoutFormat);
    }
  }
  if (m_[inst.type].Is(ir::TypeKind::kStruct)) {
    sections_.Require(SpvCapabilitySparseResidency);
    op = SparseFormOf(op);
  }
  // The memory model's operands come last, and share the mask of any others.
  const bool has_mask = spelling.detail != 0 && spelling.detail < inst.arg_count;
  const std::span<const uint32_t> tail =
      std::span(last.words).first(last.count).subspan(has_mask && last.count != 0 ? 1 : 0);
  size_t next = samples ? 2 : 1;
  uint32_t* word = Start(op, value, inst, 1 + inst.arg_count - next + tail.size());
  *word++ = image;
  for (; next < inst.arg_count; ++next, ++word) {
    if (next == spelling.detail) {
      *word = static_cast<uint32_t>(m_[inst.arg(next)].constant_bits) | last.words[0];
      RequireForOperands(*word, sections_);
    } else {
      *word = Operand(inst.arg(next));
    }
  }
  std::ranges::copy(tail, word);
}

}  // namespace woad::spirv::writer
