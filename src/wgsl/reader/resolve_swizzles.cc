// Swizzles of values, and swizzle views: those of a vector in memory, which can be assigned to.
#include <bit>

#include "wgsl/reader/resolver.h"

namespace woad::wgsl {

using ir::Op;
using ir::TypeId;
using Kind = Operand::Kind;

Operand Resolver::Swizzle(Operand& base, const Node& node) {
  const std::string_view letters = symbols_[Symbol{node.data}].text;
  const ir::Type& type = m_[base.type];
  const std::string_view set = letters[0] >= 'w' ? "xyzw" : "rgba";
  if (base.Is(Kind::kSwizzleView) && !node.keeps_reference) LoadSwizzleView(base);
  const bool of_view = base.Is(Kind::kSwizzleView);
  uint32_t packed = 0;
  for (size_t i = 0; i < letters.size(); ++i) {
    uint32_t component = 0;
    while (component < type.width && set[component] != letters[i]) ++component;
    if (component == type.width || i == 4) {
      ReportNoMember(base, Symbol{node.data});
      return {};
    }
    packed |= (of_view ? m_[base.value].swizzle(component) : component) << (2 * i);
  }
  if (of_view) base = ViewedVector(base);
  if (letters.size() == 1) {
    const Operand component = Part(base, packed, type.element);
    if (of_view) component_of_view_ = component.value;
    return component;
  }
  const TypeId result = VectorOf(type.scalar, static_cast<uint32_t>(letters.size()));
  if (base.Is(Kind::kReference)) {
    if (node.keeps_reference && available_.Has(Feature::kSwizzleAssignment)) {
      const Value view = m_.Add(Op::kSwizzle, result, {&base.value, 1}, packed);
      return {Kind::kSwizzleView, Phase::kRuntime, result, view};
    }
    Load(base);
  }
  return Compute(Op::kSwizzle, result, {&base, 1}, packed);
}

Operand Resolver::ViewedVector(const Operand& view) const {
  const Value pointer = m_[view.value].arg(0);
  return {Kind::kReference, Phase::kRuntime, m_.TypeOf(pointer).element, pointer, view.node};
}

void Resolver::LoadSwizzleView(Operand& view) {
  const ir::Inst swizzle = m_[view.value];
  view.kind = Kind::kValue;
  view.value = b_.Emit(Op::kSwizzle, view.type, {b_.Load(swizzle.arg(0))}, swizzle.immediate);
}

// `v.zx[i]` is `v[vec2u(2, 0)[i]]`.
Operand Resolver::IndexSwizzleView(Operands args) {
  const Operand view = args[0];
  const uint32_t width = m_[view.type].width;
  std::array<Value, 4> components;
  for (uint32_t i = 0; i < width; ++i) components[i] = m_.U32(m_[view.value].swizzle(i));
  const TypeId table = VectorOf(ir::Scalar::kU32, width);
  args[0] = MakeValue(m_.Composite(table, std::span(components).first(width)), Phase::kConst);
  args[1] = Compute(Op::kAccess, ir::kU32, args);
  if (!args[1].ok()) return {};
  args[0] = ViewedVector(view);
  const Operand component = Index(args);
  component_of_view_ = component.value;
  return component;
}

bool Resolver::CheckSwizzleTarget(const Operand& view) {
  const uint32_t width = m_[view.type].width;
  uint32_t named = 0;
  for (uint32_t i = 0; i < width; ++i) named |= 1U << m_[view.value].swizzle(i);
  if (std::popcount(named) == static_cast<int>(width)) return CheckTarget(ViewedVector(view));
  Error(RangeOf(view), "cannot assign to ", Quote(RangeOf(view)),
        ", which names a component twice");
  return false;
}

void Resolver::StoreSwizzleView(const Operand& view, Operand value) {
  const ir::Inst swizzle = m_[view.value];
  const Operand vector = ViewedVector(view);
  const ir::Type type = m_[view.type];
  if (view.type != vector.type) {
    // Other invocations may own the components that are not named.
    for (uint32_t i = 0; i < type.width; ++i) {
      const Value component = Part(value, i, type.element).value;
      b_.Store(b_.Access(vector.value, swizzle.swizzle(i)), component);
    }
    return;
  }
  // One store, after which the uniformity analysis forgets what the vector held.
  uint32_t inverse = 0;
  for (uint32_t i = 0; i < type.width; ++i) inverse |= i << (2 * swizzle.swizzle(i));
  b_.Store(vector.value, Compute(Op::kSwizzle, view.type, {&value, 1}, inverse).value);
}

}  // namespace woad::wgsl
