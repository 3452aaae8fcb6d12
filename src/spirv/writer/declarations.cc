#include "spirv/writer/declarations.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "ir/barrier.h"
#include "spirv/writer/enumerants.h"
#include "spirv/writer/narrow_arithmetic.h"

namespace woad::spirv::writer {
namespace {

using ir::Op;
using ir::Scalar;
using ir::TypeKind;

// Room for the constants that printing adds: array lengths, scopes and the like.
constexpr size_t kSpareValues = 64;

bool IsFloatVectorOrMatrix(const ir::Type& type) {
  return (type.Is(TypeKind::kVector) || type.Is(TypeKind::kMatrix)) && ir::IsFloat(type.scalar);
}

}  // namespace

Declarations::Declarations(raise::Context& context, const ir::Usage& usage, Sections& sections,
                           DebugInfo& debug)
    : context_(context),
      m_(context.m),
      usage_(usage),
      sections_(sections),
      debug_(debug),
      layouts_(m_),
      ordered_memory_(ir::OrderedResources(m_)),
      type_ids_(m_.arena.Array<SpvId>(m_.types.size())),
      variable_ids_(m_.arena.Array<SpvId>(m_.globals().bound)),
      resource_pointer_ids_(m_.arena.Array<SpvId>(m_.globals().bound)),
      value_ids_(m_.arena.Array<SpvId>(m_.value_bound() + kSpareValues)) {}

SpvId Declarations::Constant(ir::Value perhaps_new) {
  if (perhaps_new.index >= value_ids_.size()) {
    const std::span<SpvId> longer = m_.arena.Array<SpvId>(size_t{m_.value_bound()} * 3 / 2);
    std::copy(value_ids_.begin(), value_ids_.end(), longer.begin());
    value_ids_ = longer;
  }
  return Id(perhaps_new);
}

SpvId Declarations::DeclareConstant(ir::Value value) {
  const ir::Inst inst = m_[value];
  assert(ir::IsConstant(inst.op));
  const SpvId type = Type(inst.type);
  std::span<const ir::Value> parts = inst.args();
  // spirv-opt 2023.1 crashes as it folds a product whose matrix, or a column of it, is null.
  std::array<ir::Value, 4> zeros;
  if (inst.Is(Op::kZero) && IsFloatVectorOrMatrix(m_[inst.type])) {
    zeros.fill(m_.Zero(m_[inst.type].element));
    parts = {zeros.data(), m_[inst.type].count};
  }
  for (const ir::Value part : parts) Constant(part);
  const SpvId id = SetId(value, sections_.NewId());
  Words& out = sections_.declarations;
  if (!parts.empty()) {
    uint32_t* word = out.Reserve(SpvOpConstantComposite, 2 + parts.size());
    *word++ = type;
    *word++ = id;
    for (const ir::Value part : parts) *word++ = KnownId(part);
  } else if (inst.Is(Op::kZero)) {
    out.Emit(SpvOpConstantNull, {type, id});
  } else {
    EmitScalarConstant(id, inst.type, inst.number(), false);
  }
  return id;
}

void Declarations::EmitScalarConstant(SpvId id, ir::TypeId type, ir::Number number,
                                      bool specializable) {
  const SpvId type_id = Type(type);
  Words& out = sections_.declarations;
  if (type == ir::kBool) {
    const SpvOp if_true = specializable ? SpvOpSpecConstantTrue : SpvOpConstantTrue;
    const SpvOp if_false = specializable ? SpvOpSpecConstantFalse : SpvOpConstantFalse;
    return out.Emit(number.bits != 0 ? if_true : if_false, {type_id, id});
  }
  const Scalar scalar = m_[type].scalar;
  // A literal fills whole words, the low one first, and a signed one is extended with its sign.
  const uint64_t bits = IsFloat(scalar) ? ToMemoryBits(scalar, number) : number.bits;
  const size_t start = out.Start(specializable ? SpvOpSpecConstant : SpvOpConstant, {type_id, id});
  for (uint32_t shift = 0; shift < InfoOf(scalar).bits; shift += 32)
    out.Add(static_cast<uint32_t>(bits >> shift));
  out.End(start);
}

SpvId Declarations::DeclareType(ir::TypeId id) {
  const ir::Type& type = m_[id];
  SpvId& result = type_ids_[id.index];
  switch (type.kind) {
    case TypeKind::kVoid:
      return result = sections_.UniqueType(SpvOpTypeVoid, {});
    case TypeKind::kScalar:
      return result = DeclareScalar(type.scalar);
    case TypeKind::kVector:
      return result = sections_.UniqueType(SpvOpTypeVector, {Type(type.element), type.count});
    case TypeKind::kMatrix:
      return result = sections_.UniqueType(SpvOpTypeMatrix, {Type(type.element), type.count});
    case TypeKind::kArray:
    case TypeKind::kStruct:
      return result = DeclareAggregate(
                 id, !sections_.version.separates_layouts() && layouts_.IsExplicit(id));
    case TypeKind::kAtomic:
      return result = type.IsWideAtomic() ? U64() : Type(type.element);
    case TypeKind::kPointer:
      return result = Pointer(type.space, IsBufferSpace(type.space) ? TypeInBuffer(type.element)
                                                                    : Type(type.element));
    case TypeKind::kTexture:
      return result = DeclareImage(type);
    case TypeKind::kSampler:
      return result = sections_.UniqueType(SpvOpTypeSampler, {});
    case TypeKind::kAccelerationStructure:
      sections_.Require(m_.MayHold(Op::kTraceRay) ? SpvCapabilityRayTracingKHR
                                                  : SpvCapabilityRayQueryKHR);
      return result = sections_.UniqueType(SpvOpTypeAccelerationStructureKHR, {});
    case TypeKind::kRayQuery:
      sections_.Require(SpvCapabilityRayQueryKHR);
      return result = sections_.UniqueType(SpvOpTypeRayQueryKHR, {});
    case TypeKind::kCooperativeMatrix:
      return result = DeclareCooperativeMatrix(id);
    case TypeKind::kBuffer:
    case TypeKind::kBindingArray:
      break;
  }
  assert(false && "no untyped buffer is left, and a binding array is declared with its variable");
  return 0;
}

SpvId Declarations::DeclareScalar(Scalar scalar) {
  if (scalar == Scalar::kBool) return sections_.UniqueType(SpvOpTypeBool, {});
  const bool is_narrow = kNarrowScalars.Has(scalar);
  if (is_narrow && !narrow_arithmetic_) narrow_arithmetic_ = FindNarrowArithmetic(m_, usage_);
  if (!is_narrow || narrow_arithmetic_->Has(scalar)) sections_.Require(CapabilityOf(scalar));
  const uint32_t bits = InfoOf(scalar).bits;
  if (IsFloat(scalar)) return sections_.UniqueType(SpvOpTypeFloat, {bits});
  return sections_.UniqueType(SpvOpTypeInt, {bits, IsSignedInteger(scalar) ? 1U : 0U});
}

SpvId Declarations::U64() {
  sections_.Require(SpvCapabilityInt64);
  return sections_.UniqueType(SpvOpTypeInt, {64, 0});
}

SpvId Declarations::TypeInBuffer(ir::TypeId type) {
  const bool is_aggregate = m_[type].Is(TypeKind::kArray) || m_[type].Is(TypeKind::kStruct);
  if (!is_aggregate || !sections_.version.separates_layouts()) return Type(type);
  return buffer_types_.GetOrAdd(type, [&] { return DeclareAggregate(type, true); });
}

SpvId Declarations::DeclareAggregate(ir::TypeId id, bool laid_out) {
  const ir::Type& type = m_[id];
  if (type.Is(TypeKind::kArray)) {
    const SpvId array =
        DeclareArray(id, laid_out ? TypeInBuffer(type.element) : Type(type.element));
    if (laid_out) sections_.Decorate(array, SpvDecorationArrayStride, type.stride);
    return array;
  }
  const SpvId result = DeclareStruct(m_.types.Info(id).name, m_.types.Members(id), laid_out);
  if (laid_out && layouts_.IsBlock(id)) sections_.Decorate(result, SpvDecorationBlock);
  return result;
}

SpvId Declarations::DeclareArray(ir::TypeId id, SpvId element) {
  const ir::Type& type = m_[id];
  const SpvId result = sections_.NewId();
  if (type.count_override) {
    sections_.declarations.Emit(SpvOpTypeArray, {result, element, Id(type.count_override)});
  } else if (type.count != 0) {
    sections_.declarations.Emit(SpvOpTypeArray, {result, element, U32(type.count)});
  } else {
    sections_.declarations.Emit(SpvOpTypeRuntimeArray, {result, element});
  }
  return result;
}

SpvId Declarations::DeclareStruct(std::string_view name, std::span<const ir::Member> members,
                                  bool laid_out) {
  const auto type_of = [&](const ir::Member& member) {
    return laid_out ? TypeInBuffer(member.type) : Type(member.type);
  };
  for (const ir::Member& member : members) type_of(member);
  const SpvId id = sections_.NewId();
  uint32_t* word = sections_.declarations.Reserve(SpvOpTypeStruct, 1 + members.size());
  *word++ = id;
  debug_.Name(id, name);
  for (uint32_t i = 0; i < members.size(); ++i) {
    *word++ = type_of(members[i]);
    debug_.NameMember(id, i, members[i].name);
    if (!laid_out) continue;
    Words& out = sections_.decorations;
    out.Emit(SpvOpMemberDecorate, {id, i, SpvDecorationOffset, members[i].offset});
    const ir::Type* part = &m_[members[i].type];
    while (part->Is(TypeKind::kArray)) part = &m_[part->element];
    if (part->Is(TypeKind::kMatrix)) {
      out.Emit(SpvOpMemberDecorate, {id, i, SpvDecorationColMajor});
      out.Emit(SpvOpMemberDecorate, {id, i, SpvDecorationMatrixStride, part->stride});
    }
  }
  return id;
}

SpvId Declarations::DeclareImage(const ir::Type& type) {
  const bool storage = type.IsStorageTexture();
  const Capable<SpvImageFormat> format = ImageFormatOf(type.format);
  const SpvDim dim = DimOf(type.dim);
  sections_.Require(format.capability);
  const auto require = [&](bool condition, SpvCapability if_storage, SpvCapability otherwise) {
    if (condition) sections_.Require(storage ? if_storage : otherwise);
  };
  require(dim == SpvDim1D, SpvCapabilityImage1D, SpvCapabilitySampled1D);
  require(dim == SpvDimBuffer, SpvCapabilityImageBuffer, SpvCapabilitySampledBuffer);
  require(type.dim == TextureDim::kCubeArray, SpvCapabilityImageCubeArray,
          SpvCapabilitySampledCubeArray);
  if (dim == SpvDimSubpassData) sections_.Require(SpvCapabilityInputAttachment);
  if (ByteWidth(type.scalar) == 8) sections_.Require(SpvCapabilityInt64ImageEXT);
  if (storage && type.IsMultisampled()) {
    sections_.Require(SpvCapabilityStorageImageMultisample);
    if (ir::IsArrayed(type.dim)) sections_.Require(SpvCapabilityImageMSArray);
  }
  // Vulkan ignores this operand, and some drivers go wrong if it is set.
  constexpr uint32_t kNotDepth = 0;
  return sections_.UniqueType(SpvOpTypeImage,
                              {Type(ir::ScalarOf(type.scalar)), dim, kNotDepth,
                               ir::IsArrayed(type.dim) ? 1U : 0U, type.IsMultisampled() ? 1U : 0U,
                               storage || dim == SpvDimSubpassData ? 2U : 1U, format.value});
}

SpvId Declarations::Pointer(ir::AddressSpace space, SpvId pointee) {
  return sections_.UniqueType(SpvOpTypePointer, {StorageClassOf(space), pointee});
}

SpvId Declarations::FunctionType(const ir::Function& function) {
  const std::span<SpvId> types = m_.arena.Array<SpvId>(function.params.size() + 1);
  types[0] = Type(function.return_type);
  for (size_t i = 1; i < types.size(); ++i) types[i] = Type(m_[function.params[i - 1]].type);
  return sections_.UniqueType(SpvOpTypeFunction, types);
}

SpvId Declarations::DeclareCooperativeMatrix(ir::TypeId id) {
  const ir::CooperativeShape& shape = m_.types.ShapeOf(id);
  sections_.Require(SpvCapabilityCooperativeMatrixKHR);
  const uint32_t use = shape.use == ir::MatrixUse::kA ? SpvCooperativeMatrixUseMatrixAKHR
                       : shape.use == ir::MatrixUse::kB
                           ? SpvCooperativeMatrixUseMatrixBKHR
                           : SpvCooperativeMatrixUseMatrixAccumulatorKHR;
  return sections_.UniqueType(
      SpvOpTypeCooperativeMatrixKHR,
      {Type(m_[id].element), U32(SpvScopeSubgroup), Id(shape.rows), Id(shape.columns), U32(use)});
}

SpvId Declarations::BlockAround(std::string_view name, ir::TypeId contents) {
  const ir::Member member{name, contents};
  const SpvId block = DeclareStruct({}, {&member, 1}, true);
  sections_.Decorate(block, SpvDecorationBlock);
  return block;
}

SpvId Declarations::DeviceBlockPointer(ir::TypeId contents, uint8_t qualifiers) {
  return device_blocks_.GetOrAdd({contents.index, qualifiers}, [&] {
    const SpvId block = BlockAround({}, contents);
    Words& out = sections_.decorations;
    if ((qualifiers & ir::kCoherent) != 0)
      out.Emit(SpvOpMemberDecorate, {block, 0, SpvDecorationCoherent});
    if ((qualifiers & ir::kVolatile) != 0)
      out.Emit(SpvOpMemberDecorate, {block, 0, SpvDecorationVolatile});
    return Pointer(ir::AddressSpace::kDevice, block);
  });
}

}  // namespace woad::spirv::writer
