#include "ir/builder.h"

#include <cassert>

#include "ir/overloads.h"

namespace woad::ir {

[[gnu::noinline]] Value Builder::Emit(Op op, TypeId type, Values args, uint32_t immediate,
                                      uint16_t flags) {
  return EmitInline(op, type, args, immediate, flags);
}

Value Builder::Apply(Op op, Values args, uint16_t flags) {
  if (IsBinaryOperator(op) && m[args[0]].type == m[args[1]].type) {
    const TypeId type = m[args[0]].type;
    return Emit(op, IsComparison(op) ? WithScalar(type, Scalar::kBool) : type, args, 0, flags);
  }
  std::array<TypeId, kMaxBuiltinArguments> types;
  for (size_t i = 0; i < args.size(); ++i) types[i] = m[args[i]].type;
  Match match;
  [[maybe_unused]] const bool found =
      Resolve(m.types, op, std::span(types).first(args.size()), false, match);
  assert(found);
  return Emit(op, match.ResultType(m.types), args, 0, flags);
}

Value Builder::Clone(Value value) {
  const Inst inst = m[value];
  assert(inst.block_count == 0);
  return Emit(inst.op, inst.type, inst.args(), inst.immediate, inst.flags);
}

Value Builder::Var(std::string_view name, TypeId type, Value initializer) {
  return Emit(Op::kVar, m.types.Pointer(AddressSpace::kFunction, type),
              std::span<const Value>(&initializer, initializer ? 1 : 0), m.AddName(name));
}

Value Builder::Access(Value base, Value index, uint16_t flags) {
  const Type& type = m.TypeOf(base);
  const bool pointer = type.Is(TypeKind::kPointer);
  const auto member =
      static_cast<uint32_t>(m[index].Is(Op::kConstant) ? m[index].constant_bits : 0);
  const TypeId part = m.types.Part(pointer ? type.element : m[base].type, member);
  return Emit(Op::kAccess, pointer ? m.types.Pointer(type.space, part, type.access) : part,
              {base, index}, 0, flags);
}

Value Builder::Swizzle(Value vector, std::initializer_list<uint32_t> components) {
  if (components.size() == 1) return Access(vector, *components.begin());
  uint32_t packed = 0;
  uint32_t width = 0;
  for (const uint32_t component : components) packed |= component << (2 * width++);
  return Emit(Op::kSwizzle, VectorOf(m.TypeOf(vector).scalar, width), {vector}, packed);
}

Value Builder::Splat(Value value, uint32_t width) {
  if (m.TypeOf(value).width == width) return value;
  const TypeId type = VectorOf(m.TypeOf(value).scalar, width);
  if (!m.IsConstant(value)) return Construct(type, {value});
  const std::array<Value, 4> lanes = {value, value, value, value};
  return m.Composite(type, std::span(lanes).first(width));
}

Value Builder::Convert(Value value, Scalar to, uint16_t flags) {
  const TypeId type = WithScalar(m[value].type, to);
  return type == m[value].type ? value : Emit(Op::kConvert, type, {value}, 0, flags);
}

Value Builder::Bitcast(Value value, TypeId to) {
  return to == m[value].type ? value : Emit(Op::kBitcast, to, {value});
}

void Builder::BreakUnless(Value condition) {
  const Value branch = If(condition);
  In(m[branch].else_block(), [&] { Break(); });
}

Value Builder::Control(Op op, TypeId type, Values args, uint32_t block_count) {
  const Value value = Emit(op, type, args, m.AddBlocks(block_count).index);
  m[value].block_count = static_cast<uint16_t>(block_count);
  return value;
}

Value Builder::StartCountedLoop(std::string_view name, Value first, Value end, Value step) {
  const Value loop = Loop();
  m[loop].flags = kUnguarded;
  Value counter;
  In(m[loop].initializer(), [&] { counter = Var(name, kU32, first); });
  In(m[loop].body(), [&] { BreakUnless(Apply(Op::kLess, {Load(counter), end})); });
  In(m[loop].continuing(), [&] { Store(counter, Apply(Op::kAdd, {Load(counter), step})); });
  return counter;
}

}  // namespace woad::ir
