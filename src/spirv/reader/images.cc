#include "spirv/reader/images.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "ir/overloads.h"
#include "ir/texture_call.h"
#include "spirv/reader/composites.h"
#include "spirv/reader/handles.h"
#include "spirv/reader/names.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

// The scan has handled the memory model's operands and the texel's sign. The last is a hint.
constexpr uint32_t kIgnoredOperands =
    SpvImageOperandsMakeTexelAvailableMask | SpvImageOperandsMakeTexelVisibleMask |
    SpvImageOperandsNonPrivateTexelMask | SpvImageOperandsVolatileTexelMask |
    SpvImageOperandsSignExtendMask | SpvImageOperandsZeroExtendMask |
    SpvImageOperandsNontemporalMask;

class ImageLowerer {
 public:
  ImageLowerer(Reader& reader, Instruction instruction, const Handle& handle)
      : r(reader),
        m(reader.m),
        inst(instruction),
        op_(DenseOpcode(inst.op())),
        handle_(handle),
        type_(m.TypeOf(call_.texture = LoadHandlePart(reader, handle.texture))) {
    r.errors.Expect(type_.Is(TypeKind::kTexture));
  }

  Value Sample() {
    const bool is_explicit = IsVariant(op_, kExplicitLevel);
    const bool compares = IsVariant(op_, kDepthReference);
    ReadOperands(SpvImageOperandsMinLodMask |
                 (is_explicit ? SpvImageOperandsLodMask | SpvImageOperandsGradMask
                              : SpvImageOperandsBiasMask));
    ReadSamplingArguments(compares, IsVariant(op_, kProjective));
    if (!r.errors.Expect((!is_explicit || !call_.level != !call_.ddx) &&
                         !(call_.level && call_.min_level))) {
      return {};
    }
    if (call_.offset && !m.IsConstant(call_.offset)) {
      return r.errors.Unsupported("a sampling offset that is not a constant");
    }
    if (compares) return SampleAndCompare(is_explicit);
    return Read(call_.bias    ? Op::kTextureSampleBias
                : call_.level ? Op::kTextureSampleLevel
                : call_.ddx   ? Op::kTextureSampleGrad
                              : Op::kTextureSample);
  }

  Value Gather() {
    const bool compares = op_ == SpvOpImageDrefGather;
    ReadOperands(SpvImageOperandsConstOffsetsMask);
    ReadSamplingArguments(compares, false);
    if (!r.errors.Expect(ir::SizeCount(type_.dim) == 2)) return {};
    if (!compares) {
      const uint32_t component = ConstantBits(r, inst[5]);
      if (component > (type_.IsDepth() ? 0 : 3)) {
        return r.errors.Unsupported(
            "gathering a component that is not a constant, or that the image lacks");
      }
      if (!type_.IsDepth()) call_.component = m.U32(component);
    }
    const Op op = compares ? Op::kTextureGatherCompare : Op::kTextureGather;
    const bool has_four = m.TypeOf(call_.offset).Is(TypeKind::kArray);
    if (!has_four || m.IsConstant(call_.offset)) return Read(op);
    if (is_sparse()) r.errors.Unsupported("a sparse gather whose four offsets are not constants");
    if (r.failed()) return {};
    return ir::GatherEachOffset(r.b, call_, [&](const ir::TextureCall& one) {
      call_ = one;
      return Read(op);
    });
  }

  Value Load() {
    ReadOperands((HasLevels() ? SpvImageOperandsLodMask : 0) | SpvImageOperandsSampleMask);
    ReadTexelCoordinates(inst[4]);
    if (HasLevels()) call_.level = call_.level ? AsIndex(r, call_.level) : m.I32(0);
    if (type_.dim == TextureDim::kSubpass) r.function.AddTraits(ir::kFragmentOnly);
    return r.errors.Expect(type_.access != Access::kWrite) ? Read(Op::kTextureLoad) : Value{};
  }

  void Store() {
    ReadOperands(SpvImageOperandsSampleMask);
    ReadTexelCoordinates(inst[2]);
    Value& texel = call_.value = Operand(r, inst[3]);
    if (ir::IsInteger(type_.scalar)) texel = AsInt(r, texel, type_.scalar);
    const ir::Type& given = m.TypeOf(texel);
    if (!r.errors.Expect(given.IsScalarOrVector() && given.scalar == type_.scalar &&
                         ir::IsWritable(type_.access))) {
      return;
    }
    if (given.width < 4) {
      const Value padding = m.Zero(ir::VectorOf(type_.scalar, 4 - given.width));
      texel = Construct(r, ir::VectorOf(type_.scalar, 4), {texel, padding});
    }
    Call(Op::kTextureStore, ir::kVoid);
  }

  Value PointToTexel() {
    if (type_.IsMultisampled()) call_.sample_index = AsIndex(r, Operand(r, inst[5]));
    ReadTexelCoordinates(inst[4]);
    if (!r.errors.Expect(type_.access == Access::kReadWrite)) return {};
    if (const TexelFormatInfo format = InfoOf(type_.format);
        format.channels != 1 || format.bits < 32) {
      return r.errors.Invalid(
          "an atomic operation needs an image of the format R32f, R32i, R32ui, R64i or R64ui");
    }
    return CallWithRoles(Op::kTexelPointer,
                         m.types.Pointer(ir::AddressSpace::kTexel, m.types.Atomic(type_.scalar)));
  }

  Value Size() {
    const Value size =
        op_ == SpvOpImageQuerySizeLod && r.errors.Expect(HasLevels())
            ? Apply(r, Op::kTextureDimensions, {call_.texture, AsIndex(r, Operand(r, inst[4]))})
            : Query(Op::kTextureDimensions);
    if (!ir::IsArrayed(type_.dim)) return size;
    const TypeId type = ir::VectorOf(Scalar::kU32, ir::SizeCount(type_.dim) + 1);
    return r.b.Construct(type, {size, Query(Op::kTextureNumLayers)});
  }

  Value Query(Op op) {
    r.errors.Expect(type_.dim != TextureDim::kSubpass &&
                    (op != Op::kTextureNumLevels || HasLevels()));
    return Apply(r, op, {call_.texture});
  }

  Value QueryLevel() {
    // Either sampler of a pair chooses the same level.
    call_.sampler = LoadHandlePart(
        r, handle_.sampler != nullptr ? handle_.sampler : handle_.comparison_sampler);
    if (!r.errors.Expect(call_.sampler && HasLevels())) return {};
    call_.coords = FirstComponents(r, FloatOperand(r, inst[4]), ir::CoordinateCount(type_.dim));
    const Value plain = CallPlainly(Op::kTextureQueryLevel);
    return plain ? plain : CallWithRoles(Op::kTextureQueryLevel, ir::VectorOf(Scalar::kF32, 2));
  }

 private:
  bool is_sparse() const { return op_ != inst.op(); }

  bool HasLevels() const {
    return (type_.texture == TextureKind::kSampled || type_.texture == TextureKind::kDepth) &&
           type_.dim != TextureDim::kBuffer && type_.dim != TextureDim::kSubpass;
  }

  void ReadOperands(uint32_t allowed) {
    uint32_t at = ImageOperandsAt(op_);
    const uint32_t mask = inst[at++];
    allowed |= kIgnoredOperands | SpvImageOperandsConstOffsetMask | SpvImageOperandsOffsetMask;
    if ((mask & ~allowed) != 0)
      r.errors.Unsupported("the image operands ", mask, " with ", OpcodeName(inst.op()));
    const auto next = [&](uint32_t bit) {
      return (mask & bit) != 0 ? Operand(r, inst[at++]) : Value{};
    };
    call_.bias = next(SpvImageOperandsBiasMask);
    call_.level = next(SpvImageOperandsLodMask);
    call_.ddx = next(SpvImageOperandsGradMask);
    call_.ddy = next(SpvImageOperandsGradMask);
    if (const Value offset = next(SpvImageOperandsConstOffsetMask | SpvImageOperandsOffsetMask)) {
      call_.offset = AsInt(r, offset, Scalar::kI32);
      if (IsZero(call_.offset)) call_.offset = {};
    }
    if (const Value offsets = next(SpvImageOperandsConstOffsetsMask)) ReadFourOffsets(offsets);
    if (const Value sample = next(SpvImageOperandsSampleMask))
      call_.sample_index = AsIndex(r, sample);
    call_.min_level = next(SpvImageOperandsMinLodMask);
    r.errors.Expect(!call_.offset || !ir::IsCube(type_.dim));
  }

  void ReadFourOffsets(Value given) {
    constexpr TypeId kOffset = ir::VectorOf(Scalar::kI32, 2);
    std::array<Value, 4> offsets;
    for (uint32_t i = 0; i < 4; ++i)
      offsets[i] = Checked(r, AsInt(r, Index(r, given, i), Scalar::kI32), kOffset);
    call_.offset = Construct(r, m.types.Array(kOffset, 4), offsets);
  }

  void ReadSamplingArguments(bool compares, bool projective) {
    call_.sampler = LoadHandlePart(r, compares ? handle_.comparison_sampler : handle_.sampler);
    const Value given = FloatOperand(r, inst[4]);
    const uint32_t count = ir::CoordinateCount(type_.dim);
    const bool has_extra = projective || ir::IsArrayed(type_.dim);
    if (!r.errors.Expect(call_.sampler && HasLevels() && (!compares || type_.IsDepth()) &&
                         !(projective && ir::IsArrayed(type_.dim)) &&
                         m.TypeOf(given).width >= count + (has_extra ? 1 : 0))) {
      return;
    }
    call_.coords = FirstComponents(r, given, count);
    if (compares) call_.depth_ref = Operand(r, inst[5]);
    if (!has_extra) return;
    const Value extra = Index(r, given, count);
    if (!projective) {
      call_.layer = WholeNumber(extra);
      if (!call_.layer) call_.layer = r.b.Convert(Apply(r, Op::kRound, {extra}), Scalar::kI32);
      return;
    }
    call_.coords = Apply(r, Op::kDivide, {call_.coords, extra});
    if (compares) call_.depth_ref = Apply(r, Op::kDivide, {call_.depth_ref, extra});
  }

  void ReadTexelCoordinates(uint32_t id) {
    const bool is_cube = ir::IsCube(type_.dim);
    r.errors.Expect(type_.IsMultisampled() == static_cast<bool>(call_.sample_index) &&
                    (!is_cube || type_.IsStorageTexture()));
    const Value offset = std::exchange(call_.offset, {});
    if (type_.dim == TextureDim::kSubpass) return;
    const Value given = AsIndex(r, Operand(r, id));
    const uint32_t count = ir::CoordinateCount(type_.dim);
    call_.coords = FirstComponents(r, given, count);
    if (ir::IsArrayed(type_.dim) && !is_cube) call_.layer = Index(r, given, count);
    if (offset) call_.coords = Apply(r, Op::kAdd, {AsInt(r, call_.coords, Scalar::kI32), offset});
  }

  bool IsZero(Value value) const { return !value || value == m.Zero(r.TypeOf(value)); }

  // The integer behind a whole float constant or a conversion from an integer, or none.
  Value WholeNumber(Value value) {
    const ir::Inst& source = m[value];
    if (source.type != ir::kF32) return {};
    if (source.Is(Op::kConvert)) {
      const TypeId from = r.TypeOf(source.arg(0));
      return from == ir::kI32 || from == ir::kU32 ? source.arg(0) : Value{};
    }
    if (!source.Is(Op::kConstant)) return {};
    const double number = source.number().f();
    const bool whole = number == std::trunc(number) && std::abs(number) <= INT32_MAX;
    return whole ? m.I32(static_cast<int32_t>(number)) : Value{};
  }

  Value SampleAndCompare(bool is_explicit) {
    if (IsZero(call_.bias) && IsZero(call_.level) && IsZero(call_.ddx) && IsZero(call_.ddy) &&
        !call_.min_level) {
      call_.bias = call_.level = call_.ddx = call_.ddy = {};
    }
    return Read(is_explicit ? Op::kTextureSampleCompareLevel : Op::kTextureSampleCompare);
  }

  // None unless an overload takes the arguments.
  Value CallPlainly(Op op) {
    ir::TextureCall call = call_;
    if (op == Op::kTextureSampleLevel && type_.IsDepth()) call.level = WholeNumber(call.level);
    const ir::TextureCall::Arguments arguments(call);
    const std::span<const Value> args = arguments.list();
    if (r.failed() || args.size() > ir::kMaxBuiltinArguments) return {};
    std::array<TypeId, ir::kMaxBuiltinArguments> types;
    for (size_t i = 0; i < args.size(); ++i) types[i] = r.TypeOf(args[i]);
    ir::Match match;
    return ir::Resolve(m.types, op, std::span(types).first(args.size()), false, match)
               ? Apply(r, op, args)
               : Value{};
  }

  Value CallWithRoles(Op op, TypeId result) {
    if (r.failed()) return {};
    r.function.AddTraits(ir::TraitsOf(op));
    const Value value = call_.Emit(r.b, op, result);
    return r.errors.Expect(ir::IsWellTypedTextureCall(m, m[value])) ? value : Value{};
  }

  Value Call(Op op, TypeId result) {
    const bool may_be_plain = ir::IsWgslTexture(type_) && !is_sparse() && !call_.min_level &&
                              (!call_.offset || ir::IsImmediateOffset(m, call_.offset));
    const Value plain = may_be_plain ? CallPlainly(op) : Value{};
    return plain ? plain : CallWithRoles(op, result);
  }

  // Calls `op`, and gives what the SPIR-V instruction does.
  Value Read(Op op) {
    const bool gathers = op == Op::kTextureGather || op == Op::kTextureGatherCompare;
    const TypeId texel = ir::VectorOf(type_.scalar, type_.IsDepth() && !gathers ? 1 : 4);
    const TypeId result = ResultType(r, inst);
    if (!is_sparse()) return FitTexel(Call(op, texel), result);
    const Value both = Call(op, m.types.BuiltinResult(ir::ResultStruct::kSparse, texel));
    if (!r.errors.Expect(m.types.Members(result).size() == 2)) return {};
    const Value residency = Index(r, both, 1U);
    return ResultPair(r, inst, residency, FitTexel(Index(r, both, 0U), m.types.Part(result, 1)));
  }

  Value FitTexel(Value texel, TypeId wanted) {
    if (r.TypeOf(texel) == ir::kF32 && wanted != ir::kF32) {
      const Value zero = m.F32(0);
      texel = Construct(r, ir::VectorOf(Scalar::kF32, 4), {texel, zero, zero, m.F32(1)});
    }
    return FirstComponents(r, texel, m[wanted].width);
  }

  Reader& r;
  ir::Module& m;
  Instruction inst;
  uint32_t op_;
  const Handle& handle_;
  ir::TextureCall call_;
  const ir::Type& type_;
};

Value LowerImageValue(Reader& r, Instruction inst) {
  ImageLowerer image(r, inst, HandleOf(r, inst[3]));
  if (r.failed()) return {};
  switch (DenseOpcode(inst.op())) {
    case SpvOpImageFetch:
    case SpvOpImageRead:
      return image.Load();
    case SpvOpImageGather:
    case SpvOpImageDrefGather:
      return image.Gather();
    case SpvOpImageQuerySize:
    case SpvOpImageQuerySizeLod:
      return AsInt(r, image.Size(), IntegerLike(r.m[ResultType(r, inst)].scalar, false));
    case SpvOpImageQueryLod:
      return image.QueryLevel();
    case SpvOpImageQueryLevels:
      return image.Query(Op::kTextureNumLevels);
    case SpvOpImageQuerySamples:
      return image.Query(Op::kTextureNumSamples);
    case SpvOpImageQueryFormat:
    case SpvOpImageQueryOrder:
      RefuseInstruction(r, inst);
      return {};
    default:
      return image.Sample();
  }
}

void LowerImageHandle(Reader& r, Instruction inst) {
  Handle handle = inst.op() == SpvOpSampledImage ? HandleOf(r, inst[4]) : Handle{};
  handle.texture = HandleOf(r, inst[3]).texture;
  if (inst.op() == SpvOpImageTexelPointer) handle.texel = inst;
  DefineHandle(r, inst.result_id(), *r.arena.New(handle));
}

}  // namespace

void LowerImage(Reader& r, Instruction inst) {
  switch (inst.op()) {
    case SpvOpSampledImage:
    case SpvOpImage:
    case SpvOpImageTexelPointer:
      return LowerImageHandle(r, inst);
    case SpvOpImageWrite:
      return ImageLowerer(r, inst, HandleOf(r, inst[1])).Store();
    case SpvOpImageSparseTexelsResident:
      return Define(r, inst, Apply(r, Op::kTexelsResident, {IntOperand(r, inst[3], Scalar::kI32)}));
    default:
      return Define(r, inst, LowerImageValue(r, inst));
  }
}

Value TexelPointer(Reader& r, const Handle& texel) {
  return ImageLowerer(r, texel.texel, texel).PointToTexel();
}

}  // namespace woad::spirv::reader
