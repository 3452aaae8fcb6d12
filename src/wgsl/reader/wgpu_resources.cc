// wgpu's binding arrays and texture atomics.
#include "ir/texture_call.h"
#include "wgsl/reader/wgpu.h"

namespace woad::wgsl {
namespace {

// How many instructions are looked at to prove an index uniform.
constexpr int kMostIndexSteps = 64;

// True only if it is computed from constants, overrides and read-only buffers.
bool IsUniform(const ir::Module& m, Value value, int& steps) {
  const ir::Inst& inst = m[value];
  if (m.IsConstant(value) || inst.Is(Op::kOverride)) return true;
  if (inst.Is(Op::kGlobal)) return m[inst.type].access == Access::kRead;
  if (++steps > kMostIndexSteps ||
      !(Has(inst.op, ir::kFolds) || inst.Is(Op::kLet) || inst.Is(Op::kLoad)))
    return false;
  for (const Value arg : inst.args()) {
    if (!IsUniform(m, arg, steps)) return false;
  }
  return true;
}

bool ExpectCoordinates(Context& c, Operand& operand, uint32_t width) {
  const ir::Type& type = c.m[operand.type];
  if (type.IsScalarOrVector() && type.width == width && c.IsIntegerScalar(ScalarOf(type.scalar)))
    return Concretize(c, operand);
  return ReportMismatch(c, operand, VectorOf(Scalar::kI32, width));
}

}  // namespace

TypeId MakeBindingArray(Context& c, const Operand& element, const Operand& count) {
  const ir::Type& type = c.m[element.type];
  if (type.IsHandle() ? type.texture == TextureKind::kExternal : !type.Is(TypeKind::kStruct)) {
    return c.Error(element, "a binding array cannot hold ", Describe(c, element),
                   "; a buffer's type must be a struct");
  }
  if (count.phase == Phase::kOverride) return c.m.types.BindingArray(element.type, 0, count.value);
  const int64_t length = count.ok() ? c.IntegerOf(count) : 0;
  if (length > INT32_MAX) return c.Error(count, "a binding array's count must fit in an i32");
  return c.m.types.BindingArray(element.type, static_cast<uint32_t>(length));
}

Operand PickResource(Context& c, Operands args) {
  Operand& index = args[1];
  const ir::Type array = c.m[args[0].type];
  const ir::Type pointer = c.m.TypeOf(args[0].value);
  int steps = 0;
  if (!IsUniform(c.m, index.value, steps))
    c.m[c.m[args[0].value].global()].qualifiers |= ir::kNonUniform;
  // Later passes trust a constant index to be in bounds, and guard any other.
  if (array.count == 0 && index.phase != Phase::kRuntime &&
      (array.count_override || index.phase == Phase::kOverride || c.IntegerOf(index) >= INT32_MAX))
    index = c.MakeValue(c.b.Let({}, index.value), Phase::kRuntime);
  Operand resource = Compute(c, Op::kAccess,
                             c.m.types.Pointer(pointer.space, array.element, pointer.access), args);
  if (!resource.ok()) return {};
  return {Operand::Kind::kReference, Phase::kRuntime, array.element, resource.value};
}

Operand CallTextureAtomic(Context& c, Op op, Operands args) {
  const ir::Type texture = c.m[args.empty() ? ir::kVoid : args[0].type];
  if (!texture.IsStorageTexture() || texture.access != Access::kReadWrite ||
      !HasAtomics(texture.format)) {
    return c.Error(c.node(), "a texture atomic needs a storage texture with the access 'atomic'");
  }
  const bool arrayed = ir::IsArrayed(texture.dim);
  if (args.size() != (arrayed ? 4 : 3)) {
    return c.Error(c.node(), "an atomic on this texture takes its coordinates",
                   arrayed ? ", a layer" : "", " and a value");
  }
  if (!ExpectCoordinates(c, args[1], ir::CoordinateCount(texture.dim)) ||
      (arrayed && !ExpectCoordinates(c, args[2], 1)) ||
      !ExpectConversion(c, args.back(), ScalarOf(texture.scalar))) {
    return {};
  }
  ir::TextureCall call;
  call.texture = args[0].value;
  call.coords = args[1].value;
  if (arrayed) call.layer = args[2].value;
  const TypeId texel =
      c.m.types.Pointer(ir::AddressSpace::kTexel, c.m.types.Atomic(texture.scalar));
  c.b.Apply(op, {call.Emit(c.b, Op::kTexelPointer, texel), args.back().value});
  return {.kind = Operand::Kind::kVoid};
}

}  // namespace woad::wgsl
