#include "msl/limits.h"

#include "ir/capability_uses.h"
#include "ir/texture_call.h"
#include "ir/walk.h"
#include "raise/entry_point.h"

namespace woad::msl {

using namespace ir;

namespace {

// These return what Metal lacks, or nothing.

std::string_view LackOfAtomic(const Module& m, const Inst& atomic, bool is_used) {
  const AddressSpace space = m.TypeOf(atomic.arg(0)).space;
  const Scalar scalar = m.PointeeOf(atomic.arg(0)).scalar;
  if (space == AddressSpace::kTexel && IsFloat(scalar)) return "texture atomics on floats";
  if (scalar == Scalar::kF16) return "atomics on 16-bit floats";
  if (space == AddressSpace::kDevice &&
      Info(atomic.op).capability == Capability::kFloatAtomicMinMax)
    return "atomic minimum or maximum of floats at a device address";
  const bool is_extreme = atomic.Is(Op::kAtomicMin) || atomic.Is(Op::kAtomicMax);
  if (scalar == Scalar::kI64 ||
      (scalar == Scalar::kU64 && (!is_extreme || is_used || !IsBufferSpace(space))))
    return "64-bit atomics but an unsigned minimum or maximum in a buffer, with no result";
  return {};
}

std::string_view LackOfTextureCall(const Module& m, const Inst& inst) {
  const TextureCall call(m, inst);
  const Type& texture = m.TypeOf(call.texture);
  if (ByteWidth(texture.scalar) == 8) return "textures of 64-bit integers";
  const bool writes = call.value || inst.Is(Op::kTexelPointer);
  return writes && texture.IsMultisampled() ? "writes to multisampled textures" : "";
}

std::string_view LackOfMatrixOperation(const Module& m, const Inst& inst, TypeId matrix) {
  const CooperativeShape& shape = m.types.ShapeOf(matrix);
  if (!IsFloat(m[matrix].scalar) || m[shape.rows].constant_bits != 8 ||
      m[shape.columns].constant_bits != 8)
    return "cooperative matrices but of 8 by 8 floats";
  // Which invocation holds which element is not specified.
  if (Has(inst.op, kFolds) && !inst.Is(Op::kConstruct) && !inst.Is(Op::kSelect))
    return "operations on the elements of a cooperative matrix";
  return inst.Is(Op::kCooperativeLength) ? "length of a cooperative matrix" : "";
}

std::string_view LackOf(const Module& m, const Inst& inst, bool is_used, Stage stage) {
  if (Has(inst.op, kIsAtomic)) return LackOfAtomic(m, inst, is_used);
  if (Has(inst.op, kTexture)) return LackOfTextureCall(m, inst);
  if (Has(inst.op, kIsSubgroup) && stage == Stage::kVertex)
    return "SIMD-group functions in a vertex shader";
  if (inst.Is(Op::kRayQueryFlags)) return "query of a ray's flags";
  if (inst.Is(Op::kRayQueryRecordOffset)) return "shader binding table";
  if (inst.Is(Op::kAccelerationStructureAt)) return "addresses of acceleration structures";
  if (inst.Is(Op::kDevicePointer) && m.MayHold(Op::kBeginInterlock))
    return "interlock for device addresses";
  const auto is_matrix = [&](TypeId type) { return m[type].Is(TypeKind::kCooperativeMatrix); };
  for (const Value arg : inst.args()) {
    const bool is_indexed = inst.Is(Op::kAccess) && m.TypeOf(arg).Is(TypeKind::kPointer);
    const TypeId type = is_indexed ? m.TypeOf(arg).element : m[arg].type;
    if (!is_matrix(type)) continue;
    if (const auto lack = LackOfMatrixOperation(m, inst, type); !lack.empty()) return lack;
  }
  // What an access gives is checked where it is used.
  const bool makes_matrix = is_matrix(inst.type) && !inst.Is(Op::kAccess);
  return makes_matrix ? LackOfMatrixOperation(m, inst, inst.type) : "";
}

}  // namespace

void CheckLimits(raise::Context& context) {
  Module& m = context.m;
  const Stage stage = raise::StageOf(m);
  if ((MayNeed(m) - kWgslCapabilities).empty() &&
      !(stage == Stage::kVertex && m.MayHoldAny(kIsSubgroup))) {
    return;
  }
  const Usage usage = RemoveDeadCode(m);
  for (const FunctionId id : usage.functions) {
    Walk(m, m[id].body, [&](Value value) {
      const std::string_view lack = LackOf(m, m[value], usage[value] != 0, stage);
      if (lack.empty() || context.failed()) return;
      context.diagnostics.Error(m[value].source, "MSL has no ", lack, ", which '",
                                Info(m[value].op).spelling, "' needs; remove it, or write SPIR-V");
    });
  }
}

}  // namespace woad::msl
