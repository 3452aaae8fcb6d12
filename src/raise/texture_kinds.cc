#include "raise/texture_kinds.h"

#include "ir/texture_call.h"
#include "raise/bindings.h"
#include "raise/builtin_variables.h"
#include "raise/direct_variable_access.h"
#include "raise/retyping.h"

namespace woad::raise {

using namespace ir;

namespace {

class TextureKinds {
 public:
  TextureKinds(Context& context, CapabilitySet lacking)
      : context_(context), m_(context.m), lacking_(lacking) {}

  // A 1D texture is taken to need a second dimension if `extended`.
  TextureDim NewDimensions(const Type& texture, bool extended) const {
    const auto lacks = [&](Capability capability) { return lacking_.Has(capability); };
    if (!texture.Is(TypeKind::kTexture)) return texture.dim;
    if (texture.dim == TextureDim::kSubpass && lacks(Capability::kInputAttachments))
      return TextureDim::k2D;
    if (texture.dim == TextureDim::k1D && lacks(Capability::kExtendedSampling) &&
        (extended || texture.IsDepth())) {
      return TextureDim::k2D;
    }
    const bool is_storage_cube = texture.IsStorageTexture() && IsCube(texture.dim);
    if ((is_storage_cube && lacks(Capability::kCubeStorageTextures)) ||
        (texture.dim == TextureDim::k1DArray && lacks(Capability::kArray1DTextures))) {
      return TextureDim::k2DArray;
    }
    return texture.dim;
  }

  void Run() {
    Rewrite(m_, [&](Builder& /*b*/, Value value) {
      const Inst& inst = m_[value];
      if (Has(inst.op, kUsesSampler) && (ListsRoles(inst) || inst.Is(Op::kTextureQueryLevel)))
        extended_.Add(ResourceOf(m_, TextureCall(m_, inst).texture));
      return value;
    });
    const auto new_type = [&](GlobalId id, TypeId original) { return NewType(id, original); };
    if (!RetypeVariables(context_, {AddressSpace::kHandle}, new_type)) return;
    Rewrite(m_, [&](Builder& b, Value value) { return Visit(b, value); });
    builtins_.Finish();
  }

 private:
  TypeId NewType(GlobalId id, TypeId original) {
    const Type texture = m_[original];
    const TextureDim dim = NewDimensions(texture, extended_.Has(id));
    if (dim == texture.dim) return original;
    old_dimensions_.Add(id, texture.dim);
    if (context_.binding_state.assigned && m_[id].has_binding) {
      BindingRow(context_, id).form =
          IsArrayed(dim) ? BindingForm::kTexture2DArray : BindingForm::kTexture2D;
    }
    return WithDimensions(m_, texture, dim);
  }

  Value Visit(Builder& b, Value value) {
    const Inst inst = m_[value];
    if (inst.Is(Op::kAccess) && m_[inst.type].space == AddressSpace::kHandle)
      return b.Access(inst.arg(0), inst.arg(1), inst.flags);
    if (inst.Is(Op::kLoad) && m_[inst.type].IsHandle())
      m_[value].type = m_.TypeOf(inst.arg(0)).element;
    if (!Has(inst.op, kTexture)) return value;
    const bool has_component = !m_.TypeOf(inst.arg(0)).Is(TypeKind::kTexture);
    const TextureDim* old = old_dimensions_.Find(ResourceOf(m_, inst.arg(has_component ? 1 : 0)));
    if (old == nullptr) return value;
    if (inst.Is(Op::kTextureDimensions) && CoordinateCount(*old) == 1)
      return b.Access(b.Apply(inst.op, std::span<const Value>(inst.args())), 0);
    if (inst.Is(Op::kTextureNumLayers) && IsCube(*old)) return Term(b, b.Clone(value)) / 6;
    TextureCall call(m_, inst);
    if (*old == TextureDim::kSubpass && inst.Is(Op::kTextureLoad)) {
      call.coords = builtins_.Load(b, BuiltinValue::kPosition).Swizzle({0, 1}).To(Scalar::kI32);
      if (!call.sample_index) call.level = m_.I32(0);
    } else if (call.coords && IsCube(*old)) {
      call.layer = b.Access(call.coords, 2);
      call.coords = b.Swizzle(call.coords, {0, 1});
    } else if (call.coords) {
      call.coords = WithY(b, call.coords, call.sampler ? 0.5 : 0);
      for (Value* operand : {&call.ddx, &call.ddy, &call.offset}) {
        if (*operand) *operand = WithY(b, *operand, 0);
      }
    }
    call.Update(m_, value);
    // Whatever WGSL could call now lists no roles.
    if (!call.sampler && !inst.Is(Op::kTexelPointer) && !m_[inst.type].Is(TypeKind::kStruct))
      m_[value].immediate = 0;
    return value;
  }

  Value WithY(Builder& b, Value x, double y) {
    const std::array<Value, 2> parts = {x, m_.Splat(m_[x].type, y)};
    const TypeId type = VectorOf(m_.TypeOf(x).scalar, 2);
    return m_.IsConstant(x) ? m_.Composite(type, parts) : b.Construct(type, {x, parts[1]});
  }

  Context& context_;
  Module& m_;
  CapabilitySet lacking_;
  BuiltinVariables builtins_{m_};
  ArenaSet<GlobalId> extended_{m_.arena};
  ArenaMap<GlobalId, TextureDim> old_dimensions_{m_.arena};
};

}  // namespace

TypeId WithDimensions(Module& m, const Type& texture, TextureDim dim) {
  if (!texture.IsStorageTexture()) return m.types.Texture(texture.texture, dim, texture.scalar);
  return m.types.StorageTexture(texture.texture, dim, texture.format, texture.access,
                                texture.scalar);
}

void RaiseTextureKinds(Context& context, CapabilitySet lacking) {
  const Module& m = context.m;
  TextureKinds kinds(context, lacking);
  const bool may_be_extended = m.may_list_roles || m.MayHold(Op::kTextureQueryLevel);
  bool any = false;
  for (const GlobalId id : m.globals()) {
    const Type& texture = m[ResourceType(m, m.TypeOf(m[id].value).element)];
    any |= kinds.NewDimensions(texture, may_be_extended) != texture.dim;
  }
  if (!any) return;
  UseDirectVariableAccess(context, {AddressSpace::kHandle});
  if (!context.failed()) kinds.Run();
}

}  // namespace woad::raise
