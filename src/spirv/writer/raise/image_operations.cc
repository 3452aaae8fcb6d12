#include "spirv/writer/raise/image_operations.h"

#include <algorithm>
#include <array>

#include "base/spirv.h"
#include "ir/texture_call.h"
#include "raise/parts.h"
#include "raise/sampled_images.h"
#include "raise/texture_operands.h"
#include "spirv/writer/intrinsics.h"

namespace woad::spirv::writer {
namespace {

using ir::Builder;
using ir::Op;
using ir::Scalar;
using ir::TextureCall;
using ir::Value;

// Width, height and depth, then the number of layers.
Value QuerySize(Builder& b, const TextureCall& call) {
  const ir::Type& type = b.m.TypeOf(call.texture);
  const ir::TypeId size =
      ir::VectorOf(Scalar::kU32, ir::SizeCount(type.dim) + (ir::IsArrayed(type.dim) ? 1 : 0));
  if (type.IsStorageTexture() || type.IsMultisampled() || type.dim == TextureDim::kBuffer) {
    return b.Intrinsic(Intrinsic::kImageQuerySize, size, {call.texture});
  }
  return b.Intrinsic(Intrinsic::kImageQuerySizeLod, size,
                     {call.texture, call.level ? call.level : b.m.U32(0)});
}

Intrinsic InstructionFor(Op op, const ir::Type& texture) {
  switch (op) {
    case Op::kTextureLoad:
      return texture.IsStorageTexture() || texture.dim == TextureDim::kSubpass
                 ? Intrinsic::kImageRead
                 : Intrinsic::kImageFetch;
    case Op::kTextureStore:
      return Intrinsic::kImageWrite;
    case Op::kTextureQueryLevel:
      return Intrinsic::kImageQueryLod;
    case Op::kTextureGather:
      return Intrinsic::kImageGather;
    case Op::kTextureGatherCompare:
      return Intrinsic::kImageDrefGather;
    case Op::kTextureSample:
    case Op::kTextureSampleBias:
      return Intrinsic::kImageSampleImplicitLod;
    case Op::kTextureSampleCompare:
      return Intrinsic::kImageSampleDrefImplicitLod;
    case Op::kTextureSampleCompareLevel:
      return Intrinsic::kImageSampleDrefExplicitLod;
    default:
      return Intrinsic::kImageSampleExplicitLod;
  }
}

// Gives the arguments the types that SPIR-V wants, and adds those that WGSL implies.
void AdaptArguments(Builder& b, Op op, TextureCall& call) {
  ir::Module& m = b.m;
  call.coords = call.coords ? raise::JoinCoordinates(b, m.TypeOf(call.coords).scalar,
                                                     {call.coords, call.layer})
                            : m.Zero(ir::VectorOf(Scalar::kI32, 2));
  if (call.sampler && raise::IsCombined(m, call.sampler)) call.sampler = call.texture;
  if (op == Op::kTextureGather && !call.component) call.component = m.U32(0);
  if (op == Op::kTextureSampleCompareLevel && !call.level && !call.ddx) call.level = m.F32(0);
  if (op == Op::kTextureSampleLevel) {
    call.level = raise::ConvertInteger(b, call.level, Scalar::kF32);
  }
}

uint32_t OffsetMask(const ir::Module& m, Value offset) {
  if (m.TypeOf(offset).Is(ir::TypeKind::kArray)) return SpvImageOperandsConstOffsetsMask;
  const bool is_constant = m.IsConstant(offset) || m[offset].Is(Op::kOverride);
  return is_constant ? SpvImageOperandsConstOffsetMask : SpvImageOperandsOffsetMask;
}

uint32_t MaskOf(const ir::Module& m, const TextureCall& call) {
  const auto bit = [](Value operand, uint32_t mask) { return operand ? mask : 0; };
  return bit(call.bias, SpvImageOperandsBiasMask) | bit(call.level, SpvImageOperandsLodMask) |
         bit(call.ddx, SpvImageOperandsGradMask) | (call.offset ? OffsetMask(m, call.offset) : 0) |
         bit(call.sample_index, SpvImageOperandsSampleMask) |
         bit(call.min_level, SpvImageOperandsMinLodMask);
}

ir::TypeId SparseResult(ir::Module& m, ir::TypeId texel) {
  const ir::Member members[] = {{"residency", ir::kI32}, {"texel", texel}};
  return m.types.NaturalStruct({}, members);
}

}  // namespace

Value NativeImageOperation(Builder& b, Value value) {
  ir::Module& m = b.m;
  const ir::Inst inst = m[value];
  TextureCall call(m, inst);
  const ir::Type& texture = m.TypeOf(call.texture);
  if (inst.Is(Op::kTextureDimensions) || inst.Is(Op::kTextureNumLayers)) {
    return raise::ExtractQueryResult(b, inst.op, texture.dim, QuerySize(b, call));
  }

  AdaptArguments(b, inst.op, call);
  if (inst.Is(Op::kTexelPointer)) {
    return b.Intrinsic(
        Intrinsic::kImageTexelPointer, inst.type,
        {m[call.texture].arg(0), call.coords, call.sample_index ? call.sample_index : m.U32(0)});
  }
  const uint32_t mask = MaskOf(m, call);
  // clang-format off
  std::array operands = {
      call.texture, call.sampler, call.coords, call.component, call.depth_ref, call.value,
      mask != 0 ? m.U32(mask) : Value{},
      call.bias, call.level, call.ddx, call.ddy, call.offset, call.sample_index, call.min_level};
  // clang-format on
  const std::span<const Value> given(operands.begin(),
                                     std::remove(operands.begin(), operands.end(), Value{}));

  const bool is_sparse = m[inst.type].Is(ir::TypeKind::kStruct);
  const ir::TypeId wanted = is_sparse ? m.types.Part(inst.type, 0) : inst.type;
  const ir::TypeId texel =
      wanted == ir::kF32 && !call.depth_ref ? ir::VectorOf(Scalar::kF32, 4) : wanted;
  const Value result =
      b.Intrinsic(InstructionFor(inst.op, texture), is_sparse ? SparseResult(m, texel) : texel,
                  given, inst.effects());
  m[result].flags |= inst.flags & ir::kRelaxedPrecision;
  Value read = is_sparse ? b.Access(result, 1) : result;
  if (texel != wanted) read = b.Access(read, 0);
  return is_sparse ? b.Construct(inst.type, {read, b.Access(result, 0)}) : read;
}

}  // namespace woad::spirv::writer
