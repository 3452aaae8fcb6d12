#include "ir/texture_call.h"

#include <algorithm>
#include <bit>

#include "ir/overloads.h"
#include "ir/result_type.h"

namespace woad::ir {
namespace {

struct Slot {
  Role role;
  Value TextureCall::*member;
};

// In the order of the arguments.
constexpr Slot kSlots[] = {{Role::kComponent, &TextureCall::component},
                           {Role::kTexture, &TextureCall::texture},
                           {Role::kSampler, &TextureCall::sampler},
                           {Role::kCoords, &TextureCall::coords},
                           {Role::kLayer, &TextureCall::layer},
                           {Role::kLevel, &TextureCall::level},
                           {Role::kSampleIndex, &TextureCall::sample_index},
                           {Role::kBias, &TextureCall::bias},
                           {Role::kDepthRef, &TextureCall::depth_ref},
                           {Role::kDdx, &TextureCall::ddx},
                           {Role::kDdy, &TextureCall::ddy},
                           {Role::kValue, &TextureCall::value},
                           {Role::kOffset, &TextureCall::offset},
                           {Role::kMinLevel, &TextureCall::min_level}};

constexpr uint32_t BitOf(Role role) { return 1U << static_cast<uint32_t>(role); }

uint32_t RolesOfOverload(const Module& m, const Inst& inst) {
  const Type& type = m.TypeOf(inst.arg(m.TypeOf(inst.arg(0)).Is(TypeKind::kTexture) ? 0 : 1));
  for (const Overload& overload : Overloads(inst.op)) {
    if (overload.parameter_count < inst.arg_count || !AcceptsTexture(overload, type)) continue;
    uint32_t roles = 0;
    for (const Pattern& parameter :
         std::span(overload.parameters).first(overload.parameter_count)) {
      if (HasParameter(parameter, type.dim)) roles |= BitOf(parameter.role);
    }
    return roles;
  }
  return 0;
}

}  // namespace

TextureCall::Arguments::Arguments(const TextureCall& call) {
  static_assert(std::size(kSlots) == std::tuple_size_v<decltype(storage)>);
  for (const Slot& slot : kSlots) {
    if (!(call.*slot.member)) continue;
    storage[count++] = call.*slot.member;
    roles |= BitOf(slot.role);
  }
}

TextureCall::TextureCall(const Module& m, const Inst& inst) {
  const uint32_t roles = inst.immediate != 0 ? inst.immediate : RolesOfOverload(m, inst);
  uint32_t at = 0;
  for (const Slot& slot : kSlots) {
    if (at == inst.arg_count) break;
    if ((roles & BitOf(slot.role)) != 0) this->*slot.member = inst.arg(at++);
  }
}

Value TextureCall::Emit(Builder& b, Op op, TypeId result) const {
  const Arguments arguments(*this);
  b.m.may_list_roles = true;
  return b.Emit(op, result, arguments.list(), arguments.roles);
}

void TextureCall::Update(Module& m, Value call) const {
  const Arguments arguments(*this);
  m.SetArgs(call, arguments.list());
  if (m[call].immediate != 0) m[call].immediate = arguments.roles;
}

bool IsWgslTexture(const Type& texture) {
  if (!kWgslCapabilities.Has(InfoOf(texture.dim).capability) || ByteWidth(texture.scalar) != 4)
    return false;
  if (texture.IsStorageTexture()) {
    return texture.format != TexelFormat::kNone && !IsCube(texture.dim) &&
           !texture.IsMultisampled();
  }
  return texture.IsMultisampled() ? !IsArrayed(texture.dim)
                                  : !(texture.IsDepth() && texture.dim == TextureDim::k1D);
}

bool IsImmediateOffset(const Module& m, Value offset) {
  if (!m.IsConstant(offset) || !m.TypeOf(offset).IsScalarOrVector()) return false;
  for (uint32_t i = 0; i < m.TypeOf(offset).width; ++i) {
    if (m.Lane(offset, i).i() < -8 || m.Lane(offset, i).i() > 7) return false;
  }
  return true;
}

CapabilitySet CapabilitiesOfTextureCall(const Module& m, const Inst& inst) {
  const TextureCall call(m, inst);
  const Type& texture = m.TypeOf(call.texture);
  const bool gathers = inst.Is(Op::kTextureGather) || inst.Is(Op::kTextureGatherCompare);
  const bool chooses_level = call.bias || call.ddx || (call.level && texture.IsDepth());
  const bool is_1d = CoordinateCount(texture.dim) == 1;
  CapabilitySet needed;
  if (m[inst.type].Is(TypeKind::kStruct)) needed.Add(Capability::kSparseResidency);
  if (call.min_level) needed.Add(Capability::kMinLevel);
  if (!call.sampler) return needed;
  if (call.offset && !IsImmediateOffset(m, call.offset)) {
    needed.Add(gathers ? Capability::kGatherOffsets : Capability::kExtendedSampling);
  }
  if (!gathers && !inst.Is(Op::kTextureQueryLevel) && IsInteger(texture.scalar))
    needed.Add(Capability::kIntegerSampling);
  if (((texture.IsDepth() || is_1d) && chooses_level) ||
      (is_1d && (call.offset || texture.IsDepth()))) {
    needed.Add(Capability::kExtendedSampling);
  }
  return needed;
}

bool IsWellTypedTextureCall(const Module& m, const Inst& inst) {
  const TextureCall call(m, inst);
  if (TextureCall::Arguments(call).roles != inst.immediate ||
      std::popcount(inst.immediate) != inst.arg_count)
    return false;
  const auto type_of = [&](Value value) { return m[Forwarded(m, value)].type; };
  const Type& texture = m[type_of(call.texture)];
  if (!texture.Is(TypeKind::kTexture)) return false;
  const uint32_t width = CoordinateCount(texture.dim);
  const auto is = [&](Value value, TypeId type) { return !value || type_of(value) == type; };
  const auto is_float = [&](Value value, uint32_t n = 1) {
    return is(value, VectorOf(Scalar::kF32, n));
  };
  const auto is_int = [&](Value value, uint32_t n = 1) {
    return is(value, VectorOf(Scalar::kI32, n)) || is(value, VectorOf(Scalar::kU32, n));
  };
  const Type& offsets = m[type_of(call.offset)];
  const TypeId offset = VectorOf(Scalar::kI32, width);
  const TypeId texel = m[inst.type].Is(TypeKind::kStruct) ? m.types.Part(inst.type, 0) : inst.type;
  const bool gives_texel =
      m[texel].scalar == texture.scalar || m[m[texel].element].scalar == texture.scalar;
  const bool is_query = inst.Is(Op::kTextureQueryLevel);
  return Has(inst.op, kUsesSampler) ==
             (call.sampler && m[type_of(call.sampler)].Is(TypeKind::kSampler)) &&
         (call.sampler ? is_float(call.coords, width) && is_float(call.level)
                       : is_int(call.coords, width) && is_int(call.level)) &&
         is_int(call.component) && is_int(call.layer) && is_int(call.sample_index) &&
         is_float(call.bias) && is_float(call.depth_ref) && is_float(call.min_level) &&
         is_float(call.ddx, width) && is_float(call.ddy, width) &&
         (is(call.offset, offset) || (offsets.count == 4 && offsets.element == offset)) &&
         is(call.value, VectorOf(texture.scalar, 4)) &&
         (call.value ? texel == kVoid : gives_texel || is_query);
}

}  // namespace woad::ir
