#include "spirv/reader/execution_modes.h"

#include <algorithm>

#include "base/spirv.h"
#include "ir/walk.h"
#include "spirv/reader/decode.h"
#include "spirv/reader/names.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

using enum ir::ExecutionMode;

// Modes of one group exclude each other.
enum Group : uint8_t { kAlone, kInput, kOutput, kDomain, kSpacing, kWinding, kInterlock, kQuad };

struct PlainMode {
  uint32_t spirv;
  ir::ExecutionMode mode;
  Group group = kAlone;
};

#define WOAD_MODE(name, ...) \
  { SpvExecutionMode##name, __VA_ARGS__ }
// clang-format off
constexpr PlainMode kPlainModes[] = {
    WOAD_MODE(EarlyFragmentTests,               kEarlyFragmentTests),
    WOAD_MODE(DepthUnchanged,                   kDepthUnchanged),
    WOAD_MODE(SubgroupUniformControlFlowKHR,    kSubgroupUniformControlFlow),
    WOAD_MODE(MaximallyReconvergesKHR,          kMaximallyReconverges),
    WOAD_MODE(PostDepthCoverage,                kPostDepthCoverage),
    WOAD_MODE(QuadDerivativesKHR,               kQuadDerivatives),
    WOAD_MODE(RequireFullQuadsKHR,              kFullQuads),
    WOAD_MODE(PointMode,                        kPointMode),
    WOAD_MODE(PixelInterlockOrderedEXT,         kPixelInterlockOrdered,         kInterlock),
    WOAD_MODE(PixelInterlockUnorderedEXT,       kPixelInterlockUnordered,       kInterlock),
    WOAD_MODE(SampleInterlockOrderedEXT,        kSampleInterlockOrdered,        kInterlock),
    WOAD_MODE(SampleInterlockUnorderedEXT,      kSampleInterlockUnordered,      kInterlock),
    WOAD_MODE(ShadingRateInterlockOrderedEXT,   kShadingRateInterlockOrdered,   kInterlock),
    WOAD_MODE(ShadingRateInterlockUnorderedEXT, kShadingRateInterlockUnordered, kInterlock),
    WOAD_MODE(DerivativeGroupQuadsKHR,          kDerivativeGroupQuads,          kQuad),
    WOAD_MODE(DerivativeGroupLinearKHR,         kDerivativeGroupLinear,         kQuad),
    WOAD_MODE(InputPoints,                      kInputPoints,                   kInput),
    WOAD_MODE(InputLines,                       kInputLines,                    kInput),
    WOAD_MODE(InputLinesAdjacency,              kInputLinesAdjacency,           kInput),
    WOAD_MODE(Triangles,                        kInputTriangles,                kInput),
    WOAD_MODE(InputTrianglesAdjacency,          kInputTrianglesAdjacency,       kInput),
    WOAD_MODE(OutputPoints,                     kOutputPoints,                  kOutput),
    WOAD_MODE(OutputLineStrip,                  kOutputLineStrip,               kOutput),
    WOAD_MODE(OutputTriangleStrip,              kOutputTriangleStrip,           kOutput),
    WOAD_MODE(OutputLinesEXT,                   kOutputLines,                   kOutput),
    WOAD_MODE(OutputTrianglesEXT,               kOutputTriangles,               kOutput),
    WOAD_MODE(Triangles,                        kTriangles,                     kDomain),
    WOAD_MODE(Quads,                            kQuads,                         kDomain),
    WOAD_MODE(Isolines,                         kIsolines,                      kDomain),
    WOAD_MODE(SpacingEqual,                     kSpacingEqual,                  kSpacing),
    WOAD_MODE(SpacingFractionalEven,            kSpacingFractionalEven,         kSpacing),
    WOAD_MODE(SpacingFractionalOdd,             kSpacingFractionalOdd,          kSpacing),
    WOAD_MODE(VertexOrderCw,                    kClockwise,                     kWinding),
    WOAD_MODE(VertexOrderCcw,                   kCounterclockwise,              kWinding),
};

// For floats of 16, 32 and 64 bits, in the order of SPIR-V's modes from DenormPreserve on.
constexpr ir::ExecutionMode kFloatControls[][3] = {
    {kDenormPreserve16,           kDenormPreserve32,           kDenormPreserve64},
    {kDenormFlushToZero16,        kDenormFlushToZero32,        kDenormFlushToZero64},
    {kSignedZeroInfNanPreserve16, kSignedZeroInfNanPreserve32, kSignedZeroInfNanPreserve64},
    {kRoundToEven16,              kRoundToEven32,              kRoundToEven64},
    {kRoundToZero16,              kRoundToZero32,              kRoundToZero64},
};
// clang-format on
#undef WOAD_MODE

constexpr Scalar kFloats[] = {Scalar::kF16, Scalar::kF32, Scalar::kF64};

// Its index in kFloats.
size_t FloatOfWidth(Reader& r, uint32_t bits) {
  return r.errors.Expect(bits == 16 || bits == 32 || bits == 64) ? bits / 32 : 0;
}

void ReadPlainMode(Reader& r, uint32_t spirv, Stage stage, Modes& modes) {
  bool known = false;
  for (const PlainMode& row : kPlainModes) {
    if (row.spirv != spirv) continue;
    known = true;
    if (InfoOf(row.mode).stages.Has(stage)) modes.others.Add(row.mode);
  }
  if (!known) r.errors.Unsupported("the execution mode ", ExecutionModeName(spirv));
}

void ReadMode(Reader& r, Instruction inst, Stage stage, Modes& modes) {
  r.errors.SetInstruction(inst);
  switch (inst[2]) {
    case SpvExecutionModeLocalSize:
      for (uint32_t i = 0; i < 3; ++i) modes.workgroup_size[i] = r.m.U32(inst[3 + i]);
      return;
    case SpvExecutionModeLocalSizeId:
      for (uint32_t i = 0; i < 3 && r.errors.Expect(r.ids[inst[3 + i]].kind == Kind::kConstant);
           ++i) {
        modes.workgroup_size[i] = Operand(r, inst[3 + i]);
      }
      return;
    case SpvExecutionModeDepthGreater:
    case SpvExecutionModeDepthLess:
      modes.depth_mode =
          inst[2] == SpvExecutionModeDepthLess ? DepthMode::kLess : DepthMode::kGreater;
      return;
    case SpvExecutionModeOriginUpperLeft:
    case SpvExecutionModeDepthReplacing:
    case SpvExecutionModeStencilRefReplacingEXT:
      return;
    case SpvExecutionModeXfb:
      modes.captures = (stage_sets::kLastMakers - stage_sets::kMesh).Has(stage);
      return;
    case SpvExecutionModeOutputVertices:
      modes.output_vertices = inst[3];
      return;
    case SpvExecutionModeOutputPrimitivesEXT:
      modes.output_primitives = inst[3];
      return;
    case SpvExecutionModeInvocations:
      modes.invocations = std::max(inst[3], 1U);
      return;
    case SpvExecutionModeDenormPreserve:
    case SpvExecutionModeDenormFlushToZero:
    case SpvExecutionModeSignedZeroInfNanPreserve:
    case SpvExecutionModeRoundingModeRTE:
    case SpvExecutionModeRoundingModeRTZ:
      return modes.others.Add(
          kFloatControls[inst[2] - SpvExecutionModeDenormPreserve][FloatOfWidth(r, inst[3])]);
    case SpvExecutionModeFPFastMathDefault: {
      // Flags that a specialization constant gives may turn out to be none.
      const uint32_t flags = ConstantBits(r, inst[4]);
      modes.fast_math[FloatOfWidth(r, r.ids.Type(inst[3]).declaration[2])] =
          flags == kAbsent ? 0 : flags;
      modes.has_fast_math_defaults = true;
      return;
    }
    default:
      return ReadPlainMode(r, inst[2], stage, modes);
  }
}

void CheckGroups(Reader& r, const EntryPoint& entry, const Modes& modes) {
  uint32_t groups = 0;
  for (const PlainMode& row : kPlainModes) {
    if (row.group == kAlone || !modes.others.Has(row.mode)) continue;
    if ((groups >> row.group & 1) != 0) {
      r.errors.Invalid("the execution mode ", ExecutionModeName(row.spirv),
                       " contradicts another of entry point '", entry.name, '\'');
    }
    groups |= 1U << row.group;
  }
  const uint32_t needed = entry.stage == Stage::kGeometry ? 1 << kInput | 1 << kOutput
                          : entry.stage == Stage::kMesh   ? 1 << kOutput
                                                          : 0;
  if ((groups & needed) != needed)
    r.errors.Invalid("entry point '", entry.name, "' does not say what its primitives are");
}

}  // namespace

Modes ModesOf(Reader& r, const Declarations& module, const EntryPoint& entry) {
  Modes modes;
  const std::span<const Instruction> all = module.execution_modes;
  auto mode = std::partition_point(all.begin(), all.end(),
                                   [&](Instruction inst) { return inst[1] < entry.function; });
  for (; mode != all.end() && (*mode)[1] == entry.function && r.errors.Spend(1); ++mode) {
    ReadMode(r, *mode, entry.stage, modes);
  }
  CheckGroups(r, entry, modes);
  if (!HasWorkgroups(entry.stage)) return modes;
  for (uint32_t i = 0; i < 3; ++i) {
    Value& size = modes.workgroup_size[i];
    if (module.workgroup_size_id != 0) size = ConstantComponent(r, module.workgroup_size_id, i);
    if ((r.TypeOf(size) != ir::kU32 && r.TypeOf(size) != ir::kI32) ||
        (r.m.IsConstant(size) && r.m[size].number().i() <= 0)) {
      r.errors.Invalid("entry point '", entry.name, "' has no positive workgroup size");
    }
  }
  return modes;
}

void SetModes(ir::Function& function, const Modes& modes) {
  const Stage stage = function.stage;
  function.modes = modes.others;
  if (HasWorkgroups(stage)) function.workgroup_size = modes.workgroup_size;
  if (stage == Stage::kGeometry) function.invocations = modes.invocations;
  if (stage == Stage::kMesh) function.output_primitives = modes.output_primitives;
  if (stage != Stage::kVertex && stage_sets::kVertexMakers.Has(stage))
    function.output_vertices = modes.output_vertices;
}

bool MayRearrange(uint32_t flags) {
  constexpr uint32_t kNeeded =
      SpvFPFastMathModeAllowContractMask | SpvFPFastMathModeAllowReassocMask;
  return (flags & kNeeded) == kNeeded || (flags & SpvFPFastMathModeFastMask) != 0;
}

bool KeepsSpecialFloats(uint32_t flags) {
  constexpr uint32_t kWaivers =
      SpvFPFastMathModeNotNaNMask | SpvFPFastMathModeNotInfMask | SpvFPFastMathModeNSZMask;
  return (flags & kWaivers) != kWaivers && (flags & SpvFPFastMathModeFastMask) == 0;
}

void ApplyFastMathFlags(Reader& r, std::span<const ir::FunctionId> entry_points,
                        std::span<const Modes> modes) {
  if (!r.facts.keeps_special_floats && std::ranges::none_of(modes, &Modes::has_fast_math_defaults))
    return;
  ir::ScalarSet held;
  for (const Value value : r.m.values()) held = held | r.m.TypeOf(value).scalars;
  ir::ScalarSet precise;
  for (size_t i = 0; i < modes.size(); ++i) {
    for (size_t width = 0; width < std::size(kFloats); ++width) {
      const uint32_t flags = modes[i].has_fast_math_defaults ? modes[i].fast_math[width] : ~0U;
      if (!held.Has(kFloats[width])) continue;
      if (!MayRearrange(flags)) precise.Add(kFloats[width]);
      if (r.facts.keeps_special_floats || KeepsSpecialFloats(flags)) {
        constexpr uint32_t kRow =
            SpvExecutionModeSignedZeroInfNanPreserve - SpvExecutionModeDenormPreserve;
        r.m[entry_points[i]].modes.Add(kFloatControls[kRow][width]);
      }
    }
  }
  for (const Value value : r.m.values()) {
    if (precise.Has(r.m.TypeOf(value).scalar)) ir::MakePrecise(r.m, value);
  }
}

}  // namespace woad::spirv::reader
