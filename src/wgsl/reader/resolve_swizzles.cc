// Swizzles of values, and swizzle views: those of a vector in memory, which can be assigned to.
#include "wgsl/reader/resolve_expressions.h"

namespace woad::wgsl {
namespace {

using Kind = Operand::Kind;

// One more than a byte's place in "xyzwrgba", or 0.
constexpr std::array<uint8_t, 256> kComponents = [] {
  std::array<uint8_t, 256> places{};
  uint8_t place = 0;
  for (const char letter : std::string_view("xyzwrgba"))
    places[static_cast<uint8_t>(letter)] = ++place;
  return places;
}();

}  // namespace

Operand Swizzle(Context& c, Operand& base, const Node& node) {
  const std::string_view letters = c.symbols[Symbol{node.data}].text;
  const ir::Type& type = c.m[base.type];
  if (base.Is(Kind::kSwizzleView) && !node.keeps_reference) LoadSwizzleView(c, base);
  const bool of_view = base.Is(Kind::kSwizzleView);
  const uint32_t first = letters[0] >= 'w' ? kComponents['x'] : kComponents['r'];
  uint32_t packed = 0;
  for (size_t i = 0; i < letters.size(); ++i) {
    const uint32_t component = kComponents[static_cast<uint8_t>(letters[i])] - first;
    if (component >= type.width || i == 4) return ReportNoMember(c, base, Symbol{node.data});
    packed |= (of_view ? c.m[base.value].swizzle(component) : component) << (2 * i);
  }
  if (of_view) base = ViewedVector(c, base);
  if (letters.size() == 1) {
    const Operand component = AccessPart(c, base, packed, type.element);
    if (of_view) c.expression.component_of_view = component.value;
    return component;
  }
  const TypeId result = VectorOf(type.scalar, static_cast<uint32_t>(letters.size()));
  if (base.Is(Kind::kReference)) {
    if (node.keeps_reference && c.available.Has(Feature::kSwizzleAssignment)) {
      const Value view = c.m.Add(Op::kSwizzle, result, {&base.value, 1}, packed);
      return {Kind::kSwizzleView, Phase::kRuntime, result, view};
    }
    Load(c, base);
  }
  if (base.phase == Phase::kRuntime)
    return EmitAtRuntime(c, Op::kSwizzle, result, {base.value}, packed);
  return Compute(c, Op::kSwizzle, result, {&base, 1}, packed);
}

Operand ViewedVector(const Context& c, const Operand& view) {
  const Value pointer = c.m[view.value].arg(0);
  return {Kind::kReference, Phase::kRuntime, c.m.TypeOf(pointer).element, pointer, view.node};
}

void LoadSwizzleView(Context& c, Operand& view) {
  const ir::Inst swizzle = c.m[view.value];
  view.kind = Kind::kValue;
  view.value = c.b.Emit(Op::kSwizzle, view.type, {c.b.Load(swizzle.arg(0))}, swizzle.immediate);
}

// `v.zx[i]` is `v[vec2u(2, 0)[i]]`.
Operand IndexSwizzleView(Context& c, Operands args) {
  const Operand view = args[0];
  const uint32_t width = c.m[view.type].width;
  std::array<Value, 4> components;
  for (uint32_t i = 0; i < width; ++i) components[i] = c.m.U32(c.m[view.value].swizzle(i));
  const TypeId table = VectorOf(Scalar::kU32, width);
  args[0] = c.MakeValue(c.m.Composite(table, std::span(components).first(width)), Phase::kConst);
  args[1] = Compute(c, Op::kAccess, ir::kU32, args);
  if (!args[1].ok()) return {};
  args[0] = ViewedVector(c, view);
  const Operand component = AccessIndex(c, args);
  c.expression.component_of_view = component.value;
  return component;
}

void StoreSwizzleView(Context& c, const Operand& view, Operand value) {
  const ir::Inst swizzle = c.m[view.value];
  const Operand vector = ViewedVector(c, view);
  const ir::Type type = c.m[view.type];
  if (view.type != vector.type) {
    // Other invocations may own the components that are not named.
    for (uint32_t i = 0; i < type.width; ++i) {
      const Value component = AccessPart(c, value, i, type.element).value;
      c.b.Store(c.b.Access(vector.value, swizzle.swizzle(i)), component);
    }
    return;
  }
  // One store, after which the uniformity analysis forgets what the vector held.
  uint32_t inverse = 0;
  for (uint32_t i = 0; i < type.width; ++i) inverse |= i << (2 * swizzle.swizzle(i));
  c.b.Store(vector.value, Compute(c, Op::kSwizzle, view.type, {&value, 1}, inverse).value);
}

}  // namespace woad::wgsl
