#include "glsl/raise/combined_samplers.h"

#include "base/concat.h"
#include "glsl/intrinsics.h"
#include "glsl/raise/flags.h"
#include "ir/resources.h"
#include "raise/stem.h"
#include "raise/texture_operands.h"

namespace woad::glsl {

using namespace ir;

namespace {

// A texture or sampler operand. Both are none for an absent sampler.
struct Operand {
  Operand(const Module& m, Value load) {
    if (!load) return;
    const Inst& pointer = m[m[load].arg(0)];
    global = m[RootOfHandle(m, load)].global();
    if (pointer.Is(Op::kAccess)) index = pointer.arg(1);
  }

  GlobalId global;
  // In a binding array.
  Value index;
};

Value LoadElement(Builder& b, GlobalId global, Value index) {
  return b.Load(index ? b.Access(b.m[global].value, index, kUnguarded) : b.m[global].value);
}

}  // namespace

CombinedSamplers::CombinedSamplers(Module& m, const Version& version)
    : m_(m), version_(version), globals_(m.arena), list_(m.arena), queries_(m.arena) {}

TypeId CombinedSamplers::CombinedType(GlobalId texture, bool compares, Access access) {
  const TypeId id = ResourceType(m_, m_.TypeOf(m_[texture].value).element);
  const Type type = m_[id];
  if (type.IsDepth() && !compares) return raise::ColorTextureFor(m_, type);
  const bool is_r32 = InfoOf(type.format).IsOneWord();
  if (type.access == Access::kReadWrite && !version_.has_read_write_images && !is_r32) {
    return m_.types.StorageTexture(type.texture, type.dim, type.format, access, type.scalar);
  }
  return id;
}

GlobalId CombinedSamplers::Find(CombinedSampler pair, TypeId type) {
  const Inst original = m_[m_[pair.texture].value];
  if (const TypeId array = m_[original.type].element; m_[array].Is(TypeKind::kBindingArray)) {
    type = WithElement(m_, array, type);
  }
  const TypeId pointer = m_.types.Pointer(AddressSpace::kHandle, type);
  return globals_.GetOrAdd(
      {pair.texture, pair.sampler, pair.sampler_element.value_or(0), pointer}, [&] {
        std::string_view name = m_[pair.texture].name;
        if (pair.sampler) {
          name = raise::JoinName(m_.arena,
                                 {raise::Stem(name), "_", raise::Stem(m_[pair.sampler].name)});
        }
        if (pair.sampler_element)
          name = m_.arena.CopyText(Concat(name, '_', *pair.sampler_element));
        pair.global = m_.AddVariable(name, pointer);
        Global& global = m_[pair.global];
        m_[global.value].source = original.source;
        m_[global.value].flags = original.flags | kHasItsSampler;
        global.qualifiers = m_[pair.texture].qualifiers;
        // The read-only and write-only variables of one image alias each other.
        if (pointer != original.type) global.qualifiers &= ~kRestrict;
        list_.push_back(pair);
        return pair.global;
      });
}

bool CombinedSamplers::StaysSeparate(GlobalId texture) const {
  return version_.is_vulkan && !m_[texture].Has(kCombinedSampler);
}

Value CombinedSamplers::Load(Builder& b, Value texture, Value sampler, Access access) {
  const Operand image(m_, texture);
  const Operand filter(m_, sampler);
  if (!sampler && StaysSeparate(image.global)) return texture;
  const TypeId type = CombinedType(image.global, sampler && m_.TypeOf(sampler).comparison, access);
  const bool is_own = !sampler || m_[filter.global].Has(kCombinedSampler);
  CombinedSampler pair = {.texture = image.global};
  if (!version_.is_vulkan) {
    pair.sampler = filter.global;
    if (filter.index && !is_own) {
      pair.sampler_element = static_cast<uint32_t>(m_[filter.index].constant_bits);
    }
  } else if (!is_own || StaysSeparate(image.global)) {
    return b.Intrinsic(Intrinsic::kCombine, type, {texture, sampler});
  }
  return LoadElement(b, Find(pair, type), image.index);
}

Value CombinedSamplers::LoadAny(Builder& b, Value texture) {
  const Operand image(m_, texture);
  if (StaysSeparate(image.global)) return texture;
  return queries_.emplace_back(LoadElement(b, image.global, image.index));
}

std::span<const CombinedSampler> CombinedSamplers::Finish() {
  if (list_.empty() && queries_.empty()) return {};
  const std::span<GlobalId> any_of = m_.arena.Array<GlobalId>(m_.globals().bound);
  for (const CombinedSampler& combined : list_) {
    GlobalId& chosen = any_of[combined.texture.index];
    if (!chosen || !combined.sampler) chosen = combined.global;
  }
  for (const Value load : queries_) {
    const Operand image(m_, load);
    GlobalId& global = any_of[image.global.index];
    if (!global) {
      global = Find({.texture = image.global}, CombinedType(image.global, false, Access::kRead));
    }
    const TypeId type = ResourceType(m_, m_.TypeOf(m_[global].value).element);
    const Value user = image.index ? m_[load].arg(0) : load;
    if (image.index) m_[user].type = m_.types.Pointer(AddressSpace::kHandle, type);
    m_[user].arg(0) = m_[global].value;
    m_[load].type = type;
  }
  return m_.arena.Copy<CombinedSampler>(list_);
}

}  // namespace woad::glsl
