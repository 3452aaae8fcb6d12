#include "wgsl/writer/raise/texel_storage.h"

#include <algorithm>
#include <array>

#include "ir/barrier.h"
#include "ir/formula.h"
#include "ir/texture_call.h"
#include "raise/bindings.h"
#include "raise/direct_variable_access.h"
#include "raise/internal_values.h"
#include "raise/only_if.h"
#include "raise/parts.h"
#include "raise/texture_kinds.h"

namespace woad::wgsl {

using namespace ir;

namespace {

// WebGPU copies between a texture and a buffer only if rows are a multiple of 256 bytes apart.
constexpr uint32_t kRowAlignment = 64;

bool LacksFormat(const Type& type) {
  return type.IsStorageTexture() && type.format == TexelFormat::kNone;
}

bool IsTexelBuffer(const Type& type) {
  return type.Is(TypeKind::kTexture) && type.dim == TextureDim::kBuffer;
}

template <typename Test>
TexelFormat FindFormat(Test test) {
  for (const TexelFormat format : kEnumerators<TexelFormat>) {
    if (format != TexelFormat::kNone && InfoOf(format).in_wgsl() && test(format)) return format;
  }
  return TexelFormat::kNone;
}

class TexelStorage {
 public:
  explicit TexelStorage(raise::Context& context) : context_(context), m_(context.m) {}

  void Run() {
    Rewrite(m_, [&](Builder& /*b*/, Value value) {
      if (m_[value].Is(Op::kTexelPointer)) atomic_.Add(raise::ResourceOf(m_, m_[value].arg(0)));
      return value;
    });
    for (const GlobalId id : m_.globals()) Place(id);
    if (!context_.failed()) Rewrite(m_, [&](Builder& b, Value value) { return Visit(b, value); });
  }

 private:
  // The declared one, or else the options', or else none.
  TexelFormat FormatOf(GlobalId id, const Type& texture) {
    if (texture.format != TexelFormat::kNone) return texture.format;
    if (atomic_.Has(id)) {
      return FindFormat([&](TexelFormat format) {
        return InfoOf(format).IsOneWord() && ChannelType(format) == texture.scalar;
      });
    }
    const OutputBinding& row = BindingRow(context_, id);
    const BindingPoint declared = row.split_from.value_or(row.source);
    const std::vector<TexelFormatChoice>& choices = context_.options.wgsl.texel_formats;
    const auto find = [&](std::optional<BindingPoint> binding) {
      return std::ranges::find(choices, binding, &TexelFormatChoice::binding);
    };
    auto choice = find(declared);
    if (choice == choices.end() && LacksFormat(texture)) choice = find(std::nullopt);
    const auto refuse = [&](const auto&... pieces) {
      context_.diagnostics.Error(m_[m_[id].value].source, '\'', m_[id].name, "' declares no format",
                                 pieces..., "--texel-format ", declared.group, ',',
                                 declared.binding, "=FORMAT, such as ",
                                 Spelling(FindFormat([&](TexelFormat format) {
                                   return ChannelType(format) == texture.scalar;
                                 })));
    };
    if (choice == choices.end()) {
      if (LacksFormat(texture)) refuse(", which a storage texture in WGSL must have; give ");
      return TexelFormat::kNone;
    }
    const TexelFormat chosen = FindFormat([&](TexelFormat format) {
      return Spelling(format) == choice->format && ChannelType(format) == texture.scalar;
    });
    if (chosen == TexelFormat::kNone) {
      refuse(", and '", choice->format, "' is none of WGSL's for texels of ",
             Spelling(texture.scalar), "; give ");
    }
    return chosen;
  }

  void Place(GlobalId id) {
    const Value global = m_[id].value;
    Type texture = m_.PointeeOf(global);
    if (!LacksFormat(texture) && !IsTexelBuffer(texture) && !atomic_.Has(id)) return;
    texture.format = FormatOf(id, texture);
    const TexelFormatInfo& format = InfoOf(texture.format);
    placed_.Add(global, texture);
    if (atomic_.Has(id) && !format.IsOneWord()) {
      context_.diagnostics.Error(m_[global].source, "atomics use '", m_[id].name,
                                 "', so its texels must have one channel of 32 bits");
    } else if (atomic_.Has(id) || (IsTexelBuffer(texture) && format.bits == 32)) {
      const TypeId texel = VectorOf(texture.scalar, format.channels);
      const TypeId texels = m_.types.Array(atomic_.Has(id) ? m_.types.Atomic(texel) : texel, 0);
      const bool writes = atomic_.Has(id) || IsWritable(texture.access);
      m_[global].type = m_.types.Pointer(AddressSpace::kStorage, texels,
                                         writes ? Access::kReadWrite : Access::kRead);
      BindingRow(context_, id).form = BindingForm::kStorageBuffer;
      writes_buffer_ |= writes;
    } else {
      const TextureDim dim = IsTexelBuffer(texture) ? TextureDim::k2D : texture.dim;
      m_[global].type =
          m_.types.Pointer(AddressSpace::kHandle, raise::WithDimensions(m_, texture, dim));
      if (IsTexelBuffer(texture)) BindingRow(context_, id).form = BindingForm::kTexelRows;
    }
  }

  bool IsBuffer(Value global) const { return m_.TypeOf(global).space == AddressSpace::kStorage; }

  Value Visit(Builder& b, Value value) {
    const Inst inst = m_[value];
    if (Has(inst.op, kOrdersMemory) && writes_buffer_) {
      Barrier barrier = BarrierOf(inst);
      if ((barrier.memory & kTextureMemory) != 0) barrier.memory |= kStorageMemory;
      SetBarrier(m_, value, barrier);
    }
    if (inst.arg_count == 0) return value;
    if (inst.Is(Op::kLoad) && placed_.Has(inst.arg(0))) {
      // The calls that use it still read its old type.
      if (IsBuffer(inst.arg(0))) return {};
      m_[value].type = m_.TypeOf(inst.arg(0)).element;
    }
    // WGSL cannot name the result of a compare-exchange, so that is never skipped.
    if (const Value inside = inside_.Get(inst.arg(0));
        inside && !inst.Is(Op::kAtomicCompareExchangeWeak))
      return raise::OnlyIf(b, inside, inst, [&] { return b.Clone(value); });
    if (!Has(inst.op, kTexture) || Has(inst.op, kUsesSampler)) return value;
    const Value global = m_[inst.arg(0)].arg(0);
    if (!m_[inst.arg(0)].Is(Op::kLoad) || !placed_.Has(global)) return value;
    const Type texture = placed_.Get(global);
    if (IsBuffer(global)) return InBuffer(b, inst, global, texture);
    return IsTexelBuffer(texture) ? InRows(b, value, global, texture) : value;
  }

  Term Size(Builder& b, Value global) {
    return {b,
            LoadInternalValue(context_, b, InternalValue::Kind::kTextureSize, m_[global].global())};
  }

  Value InRows(Builder& b, Value value, Value global, const Type& texture) {
    const Inst inst = m_[value];
    if (inst.Is(Op::kTextureDimensions)) return Size(b, global)[0];
    const Term index(b, raise::AsU32(b, inst.arg(1)));
    const Term size(b, b.Apply(Op::kTextureDimensions, {inst.arg(0)}));
    const Term width = size[0];
    const Value coords = b.Construct(VectorOf(Scalar::kU32, 2), {index % width, index / width});
    if (!texture.IsStorageTexture()) return b.Apply(inst.op, {inst.arg(0), coords, m_.U32(0)});
    inst.arg(1) = coords;
    m_[value].immediate = 0;
    return value;
  }

  Value InBuffer(Builder& b, const Inst& inst, Value global, const Type& texture) {
    const bool is_linear = IsTexelBuffer(texture);
    const Term size = is_linear ? Term(b, b.Apply(Op::kArrayLength, {global})) : Size(b, global);
    if (inst.Is(Op::kTextureNumLayers)) return size[2];
    if (inst.Is(Op::kTextureDimensions)) {
      const uint32_t count = SizeCount(texture.dim);
      return is_linear || count == 3 ? size : count == 2 ? size.Swizzle({0, 1}) : size[0];
    }
    const TextureCall call(m_, inst);
    const Term at(b, is_linear ? raise::AsU32(b, call.coords) : Coordinates(b, call));
    // Vulkan drops a write outside the image, and shaders count on that.
    const Term inside = is_linear ? at < size : (at < size).Apply(Op::kAll);
    const Value pointer = b.Access(global, is_linear ? at : Linear(at, size));
    if (inst.Is(Op::kTexelPointer)) {
      inside_.Add(pointer, inside);
      return pointer;
    }
    if (inst.Is(Op::kTextureLoad)) return Load(b, pointer, inst.type);
    b.IfThen(inside, [&] { Store(b, pointer, {b, call.value}); });
    return {};
  }

  // A vec3u, whose last component is the slice or the layer.
  Value Coordinates(Builder& b, const TextureCall& call) {
    std::array<Value, 3> parts = {raise::AsU32(b, call.coords), m_.U32(0), m_.U32(0)};
    const uint32_t width = m_.TypeOf(call.coords).width;
    if (width == 3) return parts[0];
    if (call.layer) parts[1] = raise::AsU32(b, call.layer);
    return b.Construct(VectorOf(Scalar::kU32, 3), std::span<const Value>(parts).first(4 - width));
  }

  static Term Linear(Term at, Term size) {
    const Term pitch = (size[0] + (kRowAlignment - 1)) & ~(kRowAlignment - 1);
    const Term height = size[1];
    const Term rows_before = at[2] * height;
    const Term row_start = (at[1] + rows_before) * pitch;
    return at[0] + row_start;
  }

  // Missing channels are 0, and alpha 1.
  Value Load(Builder& b, Value pointer, TypeId result) {
    const Type held = m_.PointeeOf(pointer);
    const Op atomic_load = IsFloat(held.scalar) ? Op::kAtomicFloatLoad : Op::kAtomicLoad;
    const Value texel = held.Has(kHasAtomic) ? b.Apply(atomic_load, {pointer}) : b.Load(pointer);
    const uint32_t channels = m_.TypeOf(texel).width;
    if (channels == 4) return texel;
    const Value zeros = m_.Zero(VectorOf(held.scalar, 3 - channels));
    return b.Construct(result, {texel, zeros, m_.Splat(ScalarOf(held.scalar), 1)});
  }

  void Store(Builder& b, Value pointer, Term texel) {
    const Type held = m_.PointeeOf(pointer);
    if (held.Has(kHasAtomic)) {
      b.Apply(IsFloat(held.scalar) ? Op::kAtomicFloatStore : Op::kAtomicStore, {pointer, texel[0]});
    } else {
      b.Store(pointer, held.width == 4   ? texel
                       : held.width == 2 ? texel.Swizzle({0, 1})
                                         : texel[0]);
    }
  }

  raise::Context& context_;
  Module& m_;
  bool writes_buffer_ = false;
  ArenaSet<GlobalId> atomic_{m_.arena};
  // By global: its old type, with the format filled in.
  ArenaMap<Value, Type> placed_{m_.arena};
  // By pointer to a texel: whether that is within the texture.
  ArenaMap<Value, Value> inside_{m_.arena};
};

}  // namespace

void RaiseTexelStorage(raise::Context& context) {
  const Module& m = context.m;
  bool any = m.MayHold(Op::kTexelPointer);
  for (const GlobalId id : m.globals())
    any |= LacksFormat(m.PointeeOf(m[id].value)) || IsTexelBuffer(m.PointeeOf(m[id].value));
  if (!any) return;
  raise::UseDirectVariableAccess(context, {AddressSpace::kHandle});
  if (!context.failed()) TexelStorage(context).Run();
}

}  // namespace woad::wgsl
