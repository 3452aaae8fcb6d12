#include "spirv/writer/declarations.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "ir/barrier.h"
#include "raise/bindings.h"
#include "spirv/writer/enumerants.h"

namespace woad::spirv::writer {
namespace {

using ir::AddressSpace;
using ir::Op;
using ir::Scalar;
using ir::TypeKind;

constexpr uint32_t kMaxVariables = 65535;
// Room for the constants that printing adds: array lengths, scopes and the like.
constexpr size_t kSpareValues = 64;

SpvCapability HalfAccessCapability(AddressSpace space) {
  if (space == AddressSpace::kStorage) return SpvCapabilityStorageBuffer16BitAccess;
  if (space == AddressSpace::kUniform) return SpvCapabilityUniformAndStorageBuffer16BitAccess;
  if (space == AddressSpace::kImmediate) return SpvCapabilityStoragePushConstant16;
  return IsStageIo(space) ? SpvCapabilityStorageInputOutput16 : SpvCapabilityFloat16;
}

bool IsFloatVectorOrMatrix(const ir::Type& type) {
  return (type.Is(TypeKind::kVector) || type.Is(TypeKind::kMatrix)) && ir::IsFloat(type.scalar);
}

}  // namespace

Declarations::Declarations(raise::Context& context, Sections& sections, DebugInfo& debug)
    : context_(context),
      m_(context.m),
      sections_(sections),
      debug_(debug),
      layouts_(m_),
      ordered_memory_(ir::OrderedResources(m_)),
      type_ids_(m_.arena.Array<SpvId>(m_.types.size())),
      variable_ids_(m_.arena.Array<SpvId>(m_.globals().bound)),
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
      return result = DeclareArray(id);
    case TypeKind::kStruct:
      result = DeclareStruct(m_.types.Info(id).name, m_.types.Members(id), layouts_.IsExplicit(id));
      if (layouts_.IsBlock(id)) sections_.Decorate(result, SpvDecorationBlock);
      return result;
    case TypeKind::kAtomic:
      return result = type.IsWideAtomic() ? U64() : Type(type.element);
    case TypeKind::kPointer:
      return result = sections_.UniqueType(SpvOpTypePointer,
                                           {StorageClassOf(type.space), Type(type.element)});
    case TypeKind::kTexture:
      return result = DeclareImage(type);
    case TypeKind::kSampler:
      return result = sections_.UniqueType(SpvOpTypeSampler, {});
    case TypeKind::kBuffer:
      break;
    default:  // UNSPELLED
      break;
  }
  assert(false && "the shared passes leave no untyped buffers");
  return 0;
}

SpvId Declarations::DeclareScalar(Scalar scalar) {
  if (scalar == Scalar::kBool) return sections_.UniqueType(SpvOpTypeBool, {});
  sections_.Require(CapabilityOf(scalar));
  const uint32_t bits = InfoOf(scalar).bits;
  if (IsFloat(scalar)) return sections_.UniqueType(SpvOpTypeFloat, {bits});
  return sections_.UniqueType(SpvOpTypeInt, {bits, IsSignedInteger(scalar) ? 1U : 0U});
}

SpvId Declarations::U64() {
  sections_.Require(SpvCapabilityInt64);
  return sections_.UniqueType(SpvOpTypeInt, {64, 0});
}

SpvId Declarations::DeclareArray(ir::TypeId id) {
  const ir::Type& type = m_[id];
  const SpvId element = Type(type.element);
  const SpvId result = sections_.NewId();
  if (type.count_override) {
    sections_.declarations.Emit(SpvOpTypeArray, {result, element, Id(type.count_override)});
  } else if (type.count != 0) {
    sections_.declarations.Emit(SpvOpTypeArray, {result, element, U32(type.count)});
  } else {
    sections_.declarations.Emit(SpvOpTypeRuntimeArray, {result, element});
  }
  if (layouts_.IsExplicit(id)) sections_.Decorate(result, SpvDecorationArrayStride, type.stride);
  return result;
}

SpvId Declarations::DeclareStruct(std::string_view name, std::span<const ir::Member> members,
                                  bool laid_out) {
  for (const ir::Member& member : members) Type(member.type);
  const SpvId id = sections_.NewId();
  uint32_t* word = sections_.declarations.Reserve(SpvOpTypeStruct, 1 + members.size());
  *word++ = id;
  debug_.Name(id, name);
  for (uint32_t i = 0; i < members.size(); ++i) {
    *word++ = Type(members[i].type);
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
  const bool storage = type.texture == TextureKind::kStorage;
  const Capable<SpvImageFormat> format = ImageFormatOf(type.format);
  sections_.Require(format.capability);
  if (type.dim == TextureDim::k1D) {
    sections_.Require(storage ? SpvCapabilityImage1D : SpvCapabilitySampled1D);
  }
  if (type.dim == TextureDim::kCubeArray) sections_.Require(SpvCapabilitySampledCubeArray);
  if (storage && format.value == SpvImageFormatUnknown) {
    if (type.access != Access::kWrite)
      sections_.Require(SpvCapabilityStorageImageReadWithoutFormat);
    if (type.access != Access::kRead)
      sections_.Require(SpvCapabilityStorageImageWriteWithoutFormat);
  }
  // Vulkan ignores this operand, and some drivers go wrong if it is set.
  constexpr uint32_t kNotDepth = 0;
  return sections_.UniqueType(SpvOpTypeImage,
                              {Type(ir::ScalarOf(type.scalar)), DimOf(type.dim), kNotDepth,
                               ir::IsArrayed(type.dim) ? 1U : 0U, type.IsMultisampled() ? 1U : 0U,
                               storage ? 2U : 1U, format.value});
}

SpvId Declarations::FunctionType(const ir::Function& function) {
  const std::span<SpvId> types = m_.arena.Array<SpvId>(function.params.size() + 1);
  types[0] = Type(function.return_type);
  for (size_t i = 1; i < types.size(); ++i) types[i] = Type(m_[function.params[i - 1]].type);
  return sections_.UniqueType(SpvOpTypeFunction, types);
}

SpvId Declarations::DeclareVariable(ir::GlobalId id) {
  const ir::Global& global = m_[id];
  const ir::Type& pointer = m_.TypeOf(global.value);
  const WriteOptions& options = context_.options;
  const SpvStorageClass storage_class = StorageClassOf(pointer.space);
  SpvId type = 0;
  if (IsWrapped(pointer)) {
    const ir::Member contents{global.name, pointer.element};
    const SpvId block = DeclareStruct({}, {&contents, 1}, true);
    sections_.Decorate(block, SpvDecorationBlock);
    type = sections_.UniqueType(SpvOpTypePointer, {storage_class, block});
  } else {
    type = Type(m_[global.value].type);
  }
  const SpvId variable = variable_ids_[id.index] = sections_.NewId();
  if (pointer.space == AddressSpace::kPrivate) {
    const SpvId initializer = global.initializer ? Id(global.initializer) : Zero(pointer.element);
    sections_.declarations.Emit(SpvOpVariable, {type, variable, storage_class, initializer});
  } else if (pointer.space == AddressSpace::kWorkgroup &&
             options.spirv.zero_initialize_workgroup_memory &&
             (options.zero_workgroup_memory || global.Has(ir::kZeroInitialized))) {
    // The IR has no zero of a type that holds atomics.
    const SpvId zero = sections_.NewId();
    sections_.declarations.Emit(SpvOpConstantNull, {Type(pointer.element), zero});
    sections_.declarations.Emit(SpvOpVariable, {type, variable, storage_class, zero});
  } else {
    sections_.declarations.Emit(SpvOpVariable, {type, variable, storage_class});
  }
  debug_.Name(variable, global.name);
  if (m_[pointer.element].Has(ir::kHasF16)) {
    sections_.Require(HalfAccessCapability(pointer.space));
  }
  if (global.has_binding) DecorateResource(variable, id);
  if (global.Has(ir::kVolatile) && !options.spirv.vulkan_memory_model) {
    sections_.Decorate(variable, SpvDecorationVolatile);
  }
  if (m_[global.value].HasFlag(ir::kRelaxedPrecision) || global.io.relaxed_precision) {
    sections_.Decorate(variable, SpvDecorationRelaxedPrecision);
  }
  if (++variable_count_ == kMaxVariables + 1) {
    context_.diagnostics.Error(m_[global.value].source, "SPIR-V allows at most ", kMaxVariables,
                               " module-scope variables");
  }
  return variable;
}

void Declarations::DecorateResource(SpvId variable, ir::GlobalId id) {
  const ir::Global& global = m_[id];
  sections_.Decorate(variable, SpvDecorationDescriptorSet, global.binding.group);
  sections_.Decorate(variable, SpvDecorationBinding, global.binding.binding);
  if (debug_.has_names()) raise::BindingRow(context_, id).output_name = global.name;

  const ir::Type& pointer = m_.TypeOf(global.value);
  const bool buffer = pointer.space == AddressSpace::kStorage;
  const Access access = buffer ? pointer.access : m_[pointer.element].access;
  if (access == Access::kRead) sections_.Decorate(variable, SpvDecorationNonWritable);
  if (access == Access::kWrite) sections_.Decorate(variable, SpvDecorationNonReadable);
  // A barrier orders only coherent memory, and with no barrier plain writes need not be seen.
  const bool ordered = (ordered_memory_ & (buffer ? ir::kStorageMemory : ir::kTextureMemory)) != 0;
  if ((global.Has(ir::kCoherent) || (access == Access::kReadWrite && ordered)) &&
      !context_.options.spirv.vulkan_memory_model) {
    sections_.Decorate(variable, SpvDecorationCoherent);
  }
  if (global.Has(ir::kAliased)) sections_.Decorate(variable, SpvDecorationAliased);
  if (global.Has(ir::kRestrict)) sections_.Decorate(variable, SpvDecorationRestrict);
}

}  // namespace woad::spirv::writer
