#include "spirv/reader/composites.h"

#include <algorithm>
#include <array>

#include "spirv/reader/cooperative_matrices.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

// A composite with more parts is changed in a variable, rather than built anew.
constexpr uint32_t kMaxPartsRebuilt = 8;

Value VectorOperand(Reader& r, uint32_t id) {
  const Value value = Operand(r, id);
  return r.m.TypeOf(value).Is(TypeKind::kVector) ? value : r.errors.BadOperands();
}

// `components` index `vector`.
Value Swizzle(Reader& r, Value vector, std::span<const uint32_t> components) {
  const auto width = static_cast<uint32_t>(components.size());
  if (width == 1) return Index(r, vector, components[0]);
  const ir::Inst& source = r.m[vector];
  const TypeId type = ir::VectorOf(r.m[source.type].scalar, width);
  if (r.m.IsConstant(vector)) {
    std::array<Value, 4> parts;
    for (uint32_t i = 0; i < width; ++i) parts[i] = r.m.Part(vector, components[i]);
    return r.m.Composite(type, std::span(parts).first(width));
  }
  const bool nested = source.Is(Op::kSwizzle);
  uint32_t packed = 0;
  for (uint32_t i = 0; i < width; ++i) {
    packed |= (nested ? source.swizzle(components[i]) : components[i]) << (2 * i);
  }
  if (nested) vector = source.arg(0);
  const bool identity =
      type == r.TypeOf(vector) && packed == (0b11100100 & ((1U << 2 * width) - 1));
  return identity ? vector : r.b.Emit(Op::kSwizzle, type, {vector}, packed);
}

// Each run of components from the same vector becomes one swizzle.
Value LowerShuffle(Reader& r, Instruction inst) {
  const Value first = VectorOperand(r, inst[3]);
  const Value second = inst[4] == inst[3] ? first : VectorOperand(r, inst[4]);
  const ir::Type& first_type = r.m.TypeOf(first);
  const ir::Type& second_type = r.m.TypeOf(second);
  const std::span<const uint32_t> wanted = inst.From(5);
  if (!r.errors.Expect(wanted.size() >= 2 && wanted.size() <= 4 &&
                       first_type.scalar == second_type.scalar)) {
    return {};
  }
  std::array<Value, 4> sources;
  std::array<uint32_t, 4> components = {};
  for (size_t i = 0; i < wanted.size(); ++i) {
    sources[i] = i == 0 ? first : sources[i - 1];
    // Such a component is undefined.
    if (wanted[i] == UINT32_MAX) continue;
    if (wanted[i] >= uint32_t{first_type.width} + second_type.width) return r.errors.BadOperands();
    sources[i] = wanted[i] < first_type.width ? first : second;
    components[i] = wanted[i] < first_type.width ? wanted[i] : wanted[i] - first_type.width;
  }
  std::array<Value, 4> runs;
  size_t run_count = 0;
  for (size_t start = 0, end = 0; start < wanted.size(); start = end) {
    while (end < wanted.size() && sources[end] == sources[start]) ++end;
    runs[run_count++] =
        Swizzle(r, sources[start], std::span(components).subspan(start, end - start));
  }
  if (run_count == 1) return runs[0];
  return Construct(r, ir::VectorOf(first_type.scalar, static_cast<uint32_t>(wanted.size())),
                   std::span(runs).first(run_count));
}

Value Insert(Reader& r, Value whole, std::span<const uint32_t> path, Value part) {
  if (path.empty()) return Checked(r, part, r.TypeOf(whole));
  const ir::Type& type = r.m.TypeOf(whole);
  const bool cooperative = type.Is(TypeKind::kCooperativeMatrix);
  if (!r.errors.Expect(path[0] < type.count || type.count_override || cooperative)) return {};
  if (type.count <= kMaxPartsRebuilt && !type.Has(ir::kOverrideSized) && !cooperative) {
    std::array<Value, kMaxPartsRebuilt> parts;
    for (uint32_t i = 0; i < type.count; ++i) parts[i] = Index(r, whole, i);
    parts[path[0]] = Insert(r, parts[path[0]], path.subspan(1), part);
    return Construct(r, r.TypeOf(whole), std::span(parts).first(type.count));
  }
  if (r.function.instance() == nullptr)
    return r.errors.Unsupported("OpSpecConstantOp that inserts into a long array");
  const Value copy = r.b.Var("changed", r.TypeOf(whole), whole);
  Value pointer = copy;
  for (const uint32_t index : path) pointer = Index(r, pointer, index);
  r.b.Store(pointer, Checked(r, part, r.m.TypeOf(pointer).element));
  return r.b.Load(copy);
}

Value LowerInsertDynamic(Reader& r, Instruction inst) {
  const Value vector = VectorOperand(r, inst[3]);
  const ir::Type& type = r.m.TypeOf(vector);
  const Value component = Operand(r, inst[4], type.element);
  const Value index = Checked(r, IntOperand(r, inst[5], Scalar::kU32), ir::kU32);
  if (r.failed()) return {};
  const std::array<Value, 4> numbers = {r.m.U32(0), r.m.U32(1), r.m.U32(2), r.m.U32(3)};
  const Value indices =
      r.m.Composite(ir::VectorOf(Scalar::kU32, type.width), std::span(numbers).first(type.width));
  const Value chosen = Apply(r, Op::kEqual, {r.b.Splat(index, type.width), indices});
  return Apply(r, Op::kSelect, {vector, r.b.Splat(component, type.width), chosen});
}

// Joins neighbors that are components of one vector, which is how glslang passes any vector to a
// constructor. Returns how many parts are left.
size_t JoinComponents(Reader& r, std::span<Value> parts) {
  const auto vector_of = [&](Value part) {
    const ir::Inst& inst = r.m[part];
    const bool component = inst.Is(Op::kAccess) && r.m.IsConstant(inst.arg(1)) &&
                           r.m.TypeOf(inst.arg(0)).Is(TypeKind::kVector);
    return component ? inst.arg(0) : Value{};
  };
  size_t count = 0;
  for (size_t next = 0; next < parts.size();) {
    const Value first = parts[next];
    const Value vector = vector_of(first);
    std::array<uint32_t, 4> components;
    size_t length = 0;
    for (; vector && next < parts.size() && vector_of(parts[next]) == vector; ++next) {
      components[length++] = static_cast<uint32_t>(r.m[r.m[parts[next]].arg(1)].constant_bits);
    }
    if (length == 0) ++next;
    parts[count++] = length > 1 ? Swizzle(r, vector, std::span(components).first(length)) : first;
  }
  return count;
}

Value ConstructVector(Reader& r, TypeId id, std::span<const uint32_t> operands) {
  const ir::Type& type = r.m[id];
  if (!r.errors.Expect(operands.size() <= type.width)) return {};
  std::array<Value, 4> parts;
  uint32_t lanes = 0;
  bool splat = operands.size() == type.width;
  for (size_t i = 0; i < operands.size(); ++i) {
    parts[i] = i != 0 && operands[i] == operands[i - 1] ? parts[i - 1] : Operand(r, operands[i]);
    const ir::Type& part = r.m.TypeOf(parts[i]);
    lanes += part.IsScalarOrVector() && part.scalar == type.scalar ? part.width : 5;
    splat &= parts[i] == parts[0];
  }
  if (!r.errors.Expect(lanes == type.width)) return {};
  if (splat) return r.b.Splat(parts[0], type.width);
  const size_t count = JoinComponents(r, std::span(parts).first(operands.size()));
  return count == 1 ? parts[0] : Construct(r, id, std::span(parts).first(count));
}

// Every part is the one operand.
Value Replicate(Reader& r, TypeId id, uint32_t operand) {
  const ir::Type& type = r.m[id];
  if (!r.errors.Expect(type.IsComposite() || type.Is(TypeKind::kCooperativeMatrix))) return {};
  const Value part = Operand(r, operand, r.m.types.Part(id, 0));
  if (!CheckStorable(r, id)) return {};
  if (type.Is(TypeKind::kVector)) return r.b.Splat(part, type.width);
  if (type.Is(TypeKind::kCooperativeMatrix))
    return MayUseCooperativeMatrix(r) ? r.b.Construct(id, {part}) : Value{};
  if (type.Has(ir::kOverrideSized)) {
    if (r.function.instance() == nullptr || !type.count_override)
      return r.errors.Unsupported("filling a type that a specialization constant sizes");
    const Value filled = r.b.Var("filled", id);
    r.b.CountedLoop("i", r.m.U32(0), AsInt(r, type.count_override, Scalar::kU32), r.m.U32(1),
                    [&](Value i) { r.b.Store(r.b.Access(filled, i), part); });
    return r.b.Load(filled);
  }
  if (!r.errors.CheckLimit(type.count, r.limits.constructor_arguments, "a composite is", "parts") ||
      !r.errors.Spend(type.count)) {
    return {};
  }
  const std::span<Value> parts = r.arena.Array<Value>(type.count);
  for (uint32_t i = 0; i < type.count; ++i) parts[i] = Checked(r, part, r.m.types.Part(id, i));
  return Construct(r, id, parts);
}

}  // namespace

Value FirstComponents(Reader& r, Value value, uint32_t width) {
  const ir::Type& type = r.m.TypeOf(value);
  if (!r.errors.Expect(type.IsScalarOrVector() && width != 0 && type.width >= width)) return {};
  static constexpr std::array<uint32_t, 4> kInOrder = {0, 1, 2, 3};
  return type.width == width ? value : Swizzle(r, value, std::span(kInOrder).first(width));
}

Value ResultPair(Reader& r, Instruction inst, Value first, Value second) {
  const TypeId type = ResultType(r, inst);
  if (!r.errors.Expect(r.m[type].Is(TypeKind::kStruct) && r.m[type].count == 2)) return {};
  first = Coerce(r, first, r.m.types.Part(type, 0));
  return Construct(r, type, {first, Coerce(r, second, r.m.types.Part(type, 1))});
}

Value LowerConstruct(Reader& r, Instruction inst) {
  const TypeId id = ResultType(r, inst);
  const ir::Type& type = r.m[id];
  const std::span<const uint32_t> operands = inst.From(3);
  if (Replicates(inst.op()) || type.Is(TypeKind::kCooperativeMatrix))
    return r.errors.Expect(operands.size() == 1) ? Replicate(r, id, operands[0]) : Value{};
  if (type.Is(TypeKind::kVector)) return ConstructVector(r, id, operands);
  if (!CheckStorable(r, id)) return {};
  if (type.Has(ir::kOverrideSized)) {
    return r.errors.Unsupported("listing the parts of a type that a specialization constant sizes");
  }
  if (operands.empty() && r.ids.Type(inst.type_id()).op() == SpvOpTypeStruct) return r.m.Zero(id);
  if (!r.errors.Expect(operands.size() == type.count && type.count != 0)) return {};
  if (!r.errors.CheckLimit(type.count, r.limits.constructor_arguments, "a composite is", "parts"))
    return {};
  const std::span<Value> parts = r.arena.Array<Value>(type.count);
  for (uint32_t i = 0; i < type.count; ++i)
    parts[i] = Operand(r, operands[i], r.m.types.Part(id, i));
  return Construct(r, id, parts);
}

Value LowerComposite(Reader& r, Instruction inst) {
  switch (inst.op()) {
    case SpvOpVectorExtractDynamic: {
      const Value vector = VectorOperand(r, inst[3]);
      return Index(r, vector, Operand(r, inst[4]));
    }
    case SpvOpVectorInsertDynamic:
      return LowerInsertDynamic(r, inst);
    case SpvOpVectorShuffle:
      return LowerShuffle(r, inst);
    case SpvOpCompositeConstruct:
    case SpvOpCompositeConstructReplicateEXT:
      return LowerConstruct(r, inst);
    case SpvOpCompositeExtract: {
      Value value = Operand(r, inst[3]);
      for (const uint32_t index : inst.From(4)) value = Index(r, value, index);
      return value;
    }
    default: {
      const Value part = Operand(r, inst[3]);
      return Insert(r, Operand(r, inst[4]), inst.From(5), part);
    }
  }
}

}  // namespace woad::spirv::reader
