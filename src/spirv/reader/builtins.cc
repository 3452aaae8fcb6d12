#include "spirv/reader/builtins.h"

#include <bit>

#include "ir/formula.h"
#include "spirv/reader/calls.h"

namespace woad::spirv::reader {
namespace {

using ir::kU32;
using ir::Term;

constexpr TypeId kVec3U = ir::VectorOf(Scalar::kU32, 3);
constexpr TypeId kVec4F = ir::VectorOf(Scalar::kF32, 4);

// clang-format off
// With no stage, it is for compute and fragment shaders.
constexpr BuiltinInfo kInputs[] = {
    {SpvBuiltInSubgroupLocalInvocationId, BuiltinValue::kSubgroupInvocationId, kU32, Stage::kNone},
    {SpvBuiltInSubgroupSize,         BuiltinValue::kSubgroupSize,         kU32,      Stage::kNone},
    {SpvBuiltInSubgroupId,           BuiltinValue::kSubgroupId,           kU32,      Stage::kCompute},
    {SpvBuiltInNumSubgroups,         BuiltinValue::kNumSubgroups,         kU32,      Stage::kCompute},
    {SpvBuiltInGlobalInvocationId,   BuiltinValue::kGlobalInvocationId,   kVec3U,    Stage::kCompute},
    {SpvBuiltInLocalInvocationId,    BuiltinValue::kLocalInvocationId,    kVec3U,    Stage::kCompute},
    {SpvBuiltInLocalInvocationIndex, BuiltinValue::kLocalInvocationIndex, kU32,      Stage::kCompute},
    {SpvBuiltInWorkgroupId,          BuiltinValue::kWorkgroupId,          kVec3U,    Stage::kCompute},
    {SpvBuiltInNumWorkgroups,        BuiltinValue::kNumWorkgroups,        kVec3U,    Stage::kCompute},
    {SpvBuiltInVertexIndex,          BuiltinValue::kVertexIndex,          kU32,      Stage::kVertex},
    {SpvBuiltInInstanceIndex,        BuiltinValue::kInstanceIndex,        kU32,      Stage::kVertex},
    {SpvBuiltInFragCoord,            BuiltinValue::kPosition,             kVec4F,    Stage::kFragment},
    {SpvBuiltInFrontFacing,          BuiltinValue::kFrontFacing,          ir::kBool, Stage::kFragment},
    {SpvBuiltInPrimitiveId,          BuiltinValue::kPrimitiveIndex,       kU32,      Stage::kFragment},
    {SpvBuiltInSampleId,             BuiltinValue::kSampleIndex,          kU32,      Stage::kFragment},
    {SpvBuiltInSampleMask,           BuiltinValue::kSampleMask,           kU32,      Stage::kFragment},
};

// The type of clip distances is the shader's own.
constexpr BuiltinInfo kOutputs[] = {
    {SpvBuiltInPosition,     BuiltinValue::kPosition,      kVec4F,   Stage::kVertex},
    {SpvBuiltInPointSize,    BuiltinValue::kPointSize,     ir::kF32, Stage::kVertex},
    {SpvBuiltInClipDistance, BuiltinValue::kClipDistances, {},       Stage::kVertex},
    {SpvBuiltInFragDepth,    BuiltinValue::kFragDepth,     ir::kF32, Stage::kFragment},
    {SpvBuiltInSampleMask,   BuiltinValue::kSampleMask,    kU32,     Stage::kFragment},
};
// clang-format on

constexpr PassedBuiltins kLaneIdAndCount = 1 << kPassedLaneId | 1 << kPassedLaneCount;

bool IsLaneMask(uint32_t builtin) {
  return builtin >= SpvBuiltInSubgroupEqMask && builtin <= SpvBuiltInSubgroupLtMask;
}

Value LaneMask(Reader& r, uint32_t builtin) {
  const Term lane(r.b, PassedBuiltin(r, kPassedLaneId));
  const Value count = PassedBuiltin(r, kPassedLaneCount);
  if (r.failed()) return {};
  const bool with_own = builtin == SpvBuiltInSubgroupLeMask || builtin == SpvBuiltInSubgroupGtMask;
  const Term lower(r.b, LanesBelow(r, with_own ? lane + 1 : lane));
  if (builtin == SpvBuiltInSubgroupLeMask || builtin == SpvBuiltInSubgroupLtMask) return lower;
  return lower ^ LanesBelow(r, builtin == SpvBuiltInSubgroupEqMask ? Value(lane + 1) : count);
}

}  // namespace

std::span<const BuiltinInfo> BuiltinInputs() { return kInputs; }
std::span<const BuiltinInfo> BuiltinOutputs() { return kOutputs; }

PassedBuiltins BuiltinsBehind(const Variable& variable) {
  const uint32_t builtin = variable.decorations->builtin;
  if (builtin == kAbsent || variable.storage_class() != SpvStorageClassInput) return 0;
  for (uint32_t i = 0; i < kPassedBuiltinCount; ++i) {
    if (kInputs[i].spirv == builtin) return static_cast<PassedBuiltins>(1U << i);
  }
  return IsLaneMask(builtin) ? kLaneIdAndCount : 0;
}

PassedBuiltins BuiltinsBehind(Instruction inst) {
  switch (inst.op()) {
    case SpvOpGroupNonUniformInverseBallot:
    case SpvOpGroupNonUniformBallotBitCount:
    case SpvOpGroupNonUniformBallotFindLSB:
    case SpvOpGroupNonUniformBallotFindMSB:
      return kLaneIdAndCount;
    default:
      return 0;
  }
}

Value PassedBuiltin(Reader& r, uint32_t which) {
  const Value value = r.instance->builtins[which];
  return value ? value : r.BadOperands();
}

Value PassedBuiltinValue(Reader& r, const Variable& variable) {
  const Value value = IsLaneMask(variable.decorations->builtin)
                          ? LaneMask(r, variable.decorations->builtin)
                          : PassedBuiltin(r, std::countr_zero(BuiltinsBehind(variable)));
  const TypeId type = variable.type->value;
  return r.Checked(r.AsInt(value, r.m[type].scalar), type);
}

Value LanesBelow(Reader& r, Value count) {
  const TypeId type = ir::VectorOf(Scalar::kU32, 4);
  const Term starts(r.b, r.Construct(type, {r.m.U32(0), r.m.U32(32), r.m.U32(64), r.m.U32(96)}));
  const Term bits = Max(Term(r.b, count).Splat(4), starts) - starts;
  const Term partial = (bits.Literal(1) << bits) - 1;
  return Select(partial, UINT32_MAX, bits >= 32);
}

}  // namespace woad::spirv::reader
