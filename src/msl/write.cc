#include "msl/write.h"

#include "msl/global_uses.h"
#include "msl/limits.h"
#include "msl/printer.h"
#include "msl/raise/inputs.h"
#include "msl/raise/instructions.h"
#include "msl/raise/memory.h"
#include "raise/float_atomics.h"
#include "raise/gather_offsets.h"
#include "raise/passes.h"
#include "raise/shared_passes.h"
#include "raise/subgroup_polyfills.h"
#include "raise/texture_kinds.h"
#include "raise/wide_strides.h"
#include "raise/workgroup_bools.h"

namespace woad::msl {

using namespace ir;

namespace {

// The spaces in which a parameter's type would depend on its argument: a reference to a vector
// cannot bind to a packed one, and coherence is part of a texture's type.
SpaceSet DirectAccessSpaces(const Module& m) {
  SpaceSet spaces = {AddressSpace::kWorkgroup};
  for (const FunctionId id : m.functions()) {
    for (const Value param : m[id].params) {
      const Type& type = m.TypeOf(param);
      if (type.Is(TypeKind::kPointer) && IsNumericVec3(m[type.element])) spaces.Add(type.space);
    }
  }
  for (const GlobalId id : m.globals()) {
    if (m[id].qualifiers != 0 && IsCoherent(m, m[id])) spaces.Add(m.TypeOf(m[id].value).space);
  }
  return spaces;
}

// Metal's atomic floats are only in buffers, and have no minimum or maximum.
bool LacksFloatAtomics(const Module& m) {
  bool lacks = m.MayHold(Op::kAtomicFloatMin) || m.MayHold(Op::kAtomicFloatMax);
  for (const GlobalId id : m.globals()) {
    const Type& pointer = m.TypeOf(m[id].value);
    lacks |= pointer.space == AddressSpace::kWorkgroup && m[pointer.element].Has(kHasFloatAtomic);
  }
  return lacks;
}

// Metal's 1D textures have no levels, offsets or depth.
void UseMetalTextureKinds(raise::Context& context) {
  using enum Capability;
  raise::RaiseTextureKinds(context, {kInputAttachments, kArray1DTextures, kExtendedSampling});
}

raise::TargetNeeds NeedsOf(const Module& m) {
  raise::TargetNeeds needs;
  // Metal's own are wrong on AMD's GPUs, and on Apple's from the M3.
  constexpr OpSet kFaulty = {Op::kUnpack2x16Snorm, Op::kUnpack2x16Unorm};
  constexpr OpSet kScans = raise::kExtendedSubgroupOps - OpSet{Op::kQuadAll, Op::kQuadAny};
  needs.polyfills = raise::kPackedDots | raise::kIntegerPacking | kFaulty | kScans |
                    OpSet{Op::kRemainder, Op::kModf, Op::kMod, Op::kInverse, Op::kOuterProduct};
  needs.integer_polyfills = {Op::kDot};
  needs.int64_polyfills = raise::kCombiningSubgroupOps;
  needs.skips_stray_texel_stores = true;
  needs.discard_may_keep_writes = true;
  needs.interface_needs.lacks_immediate_data = true;
  needs.interface_needs.lacks_array_length = true;
  needs.interface_needs.merges_aliased_buffers = true;
  needs.interface_needs.direct_access_spaces = DirectAccessSpaces(m);
  return needs;
}

}  // namespace

// What needs a newer version is refused as it is printed, when it is known to be used.
raise::TargetSupport Support(const WriteOptions& /*options*/) {
  using enum Capability;
  // clang-format off
  constexpr CapabilitySet kBeyondWgsl = {
      kInt8, kInt16, kInt64, kInt64Atomics, kFloatAtomics, kFloatAtomicMinMax, kTexelBuffers,
      kInputAttachments, kArray1DTextures, kMultisampledArrays, kMultisampledStorageTextures,
      kCubeStorageTextures, kFormatlessStorageTextures, kTextureAtomics, kIntegerSampling,
      kExtendedSampling, kMinLevel, kGatherOffsets, kLevelQueries, kSparseResidency, kBindingArrays,
      kUnsizedBindingArrays, kNonUniformIndexing, kDeviceAddresses, kCooperativeMatrices,
      kCullDistances, kPointCoord, kSamplePosition, kHelperInvocations, kInterpolationFunctions,
      kLayers, kViewports, kMultiview, kDeviceGroups, kDrawBases, kDrawIndex, kBarycentrics,
      kStencilExport, kPostDepthCoverage, kInterlocks, kExtendedSubgroups, kQuadControl, kRayQueries};
  // clang-format on
  return {.capabilities = (kWgslCapabilities | kBeyondWgsl) - CapabilitySet{kSubgroupSizeControl},
          .omits_unused = true};
}

void Write(raise::Context& context) {
  using enum raise::Guarantee;
  context.binding_rules.class_of = TableOf;
  const auto strides = [](raise::Context& c) {
    WrapWideStrides(c, SpaceSet::Where(IsBufferSpace));
  };
  Usage usage;
  const auto sweep = [&](raise::Context& c) { usage = RemoveDeadCode(c.m); };
  // clang-format off
  const bool raised = RunPasses(context, {
      {"limits",          CheckLimits,                {.precedes = {kGuarded}}},
      {"resource order",  OrderResources,             {.precedes = {kGuarded}}},
      {"texture kinds",   UseMetalTextureKinds,       {.precedes = {kFlatIo}}},
      {"gather offsets",  raise::ExpandGatherOffsets, {.precedes = {kGuarded}}},
      {"float atomics",   raise::RaiseFloatAtomics,   {.precedes = {kGuarded}, .when = LacksFloatAtomics(context.m)}},
  }) && RunSharedPasses(context, NeedsOf(context.m)) && RunPasses(context, {
      {"wide strides",    strides,                    {.needs = {kDirectVariableAccess}, .precedes = {kTargetInstructions}}},
      {"workgroup bools", raise::WidenWorkgroupBools, {.needs = {kDirectVariableAccess}, .precedes = {kTargetInstructions}}},
      {"inputs",          RaiseInputs,                {.needs = {kFlatIo}, .precedes = {kTargetInstructions}}},
      {"instructions",    RaiseInstructions,          {.needs = {kGuarded, kFlatIo}, .gives = {kTargetInstructions}}},
      {"dead code",       sweep,                      {.gives = {kNoDeadCode}}},
  });
  // clang-format on
  if (!raised) return;
  const std::span<const Slot> slots = AssignSlots(context, usage);
  const auto global_uses = FindGlobalUses(context, usage);
  if (context.failed()) return;
  Printer(context, usage, slots, global_uses).Print();
  // The host binds nothing for a resource that only dead code uses.
  std::erase_if(context.output.bindings,
                [](const OutputBinding& row) { return row.output_name.empty(); });
}

}  // namespace woad::msl
