#include "hlsl/modes.h"

#include "hlsl/refusals.h"
#include "hlsl/target.h"
#include "raise/entry_point.h"
#include "raise/resource_types.h"

namespace woad::hlsl {

using namespace ir;

namespace {

using enum ExecutionMode;

struct Lack {
  ExecutionMode mode;
  // The mode means nothing in a shader that does not need this.
  Capability matters_with;
  std::string_view reason;
};

constexpr std::string_view kKeepsDenormals = "Direct3D keeps the denormals of 16 and 64 bits";
constexpr std::string_view kRoundsToEven = "Direct3D's arithmetic rounds to even";
constexpr Lack kLacks[] = {
    {kDenormFlushToZero16, Capability::kFloat16, kKeepsDenormals},
    {kDenormFlushToZero64, Capability::kFloat64, kKeepsDenormals},
    {kRoundToZero16, Capability::kFloat16, kRoundsToEven},
    {kRoundToZero32, Capability::kNone, kRoundsToEven},
    {kRoundToZero64, Capability::kFloat64, kRoundsToEven},
    {kOutputPoints, Capability::kMeshStages, "Direct3D's meshes are of lines or triangles"},
};

void ListFlags(raise::Context& context, const Function& function) {
  const Target target(context.options);
  std::vector<std::string>& flags = context.output.compiler_flags;
  if (function.modes.Has(kDenormPreserve32)) {
    RequireFeature(context, ModelFeature::kDenormModes, function.source,
                   Spelling(kDenormPreserve32));
    flags.insert(flags.end(), {"-denorm", "preserve"});
  }
  // Earlier models always flush.
  if (function.modes.Has(kDenormFlushToZero32) && target.model.Has(ModelFeature::kDenormModes))
    flags.insert(flags.end(), {"-denorm", "ftz"});
  constexpr EnumSet<ExecutionMode> kStrict = {
      kSignedZeroInfNanPreserve16, kSignedZeroInfNanPreserve32, kSignedZeroInfNanPreserve64};
  if (!(function.modes & kStrict).empty()) flags.emplace_back("-Gis");
}

// Direct3D tells from the workgroup's shape how it forms quads.
void CheckDerivativeGroups(raise::Context& context, const Function& function) {
  const Module& m = context.m;
  if (!function.modes.Has(kDerivativeGroupLinear) || !m.MayHoldAny(kIsDerivative)) return;
  const auto size = [&](size_t axis) { return m[function.workgroup_size[axis]].constant_bits; };
  if (size(1) == 1 && size(2) == 1) return;
  context.diagnostics.Error(function.source, '\'', function.name, "' has the mode ",
                            Spelling(kDerivativeGroupLinear),
                            ", which Direct3D has only for a workgroup of one dimension");
}

void CheckOrderedViews(raise::Context& context) {
  const auto is_unorderable = [](const Type& type) {
    return type.IsMultisampled() && IsWritable(type.access);
  };
  if (!raise::HasVariableOf(context.m, is_unorderable)) return;
  context.diagnostics.Error(SourcePoint{},
                            "Direct3D cannot order a multisampled storage image "
                            "for an interlock: keep the samples in layers");
}

}  // namespace

void CheckModes(raise::Context& context) {
  const Module& m = context.m;
  const Function& function = m[raise::EntryPointOf(m)];
  if (InfoOf(function.stage).capability == Capability::kMeshStages) {
    RequireFeature(context, ModelFeature::kMeshShaders, function.source,
                   Concat("a ", InfoOf(function.stage).spelling, " shader"));
  }
  if (stage_sets::kRayStages.Has(function.stage) &&
      Target(context.options).model.Has(ModelFeature::kPayloadQualifiers)) {
    context.output.compiler_flags.emplace_back("-disable-payload-qualifiers");
  }
  if (function.modes.empty()) return;
  const CapabilitySet needed = m.CapabilitiesOfInstructions() |
                               CapabilitySet{Capability::kNone, InfoOf(function.stage).capability};
  for (const Lack& lack : kLacks) {
    if (!function.modes.Has(lack.mode) || !needed.Has(lack.matters_with)) continue;
    context.diagnostics.Error(function.source, '\'', function.name, "' has the mode ",
                              Spelling(lack.mode), ", but ", lack.reason,
                              ": change it, or write SPIR-V");
  }
  CheckDerivativeGroups(context, function);
  if (HasInterlock(function)) CheckOrderedViews(context);
  ListFlags(context, function);
}

bool HasInterlock(const Function& entry_point) {
  constexpr auto kInterlocks = EnumSet<ExecutionMode>::Where(
      [](ExecutionMode mode) { return InfoOf(mode).capability == Capability::kInterlocks; });
  return !(entry_point.modes & kInterlocks).empty();
}

}  // namespace woad::hlsl
