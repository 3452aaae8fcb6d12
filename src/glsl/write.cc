#include "glsl/write.h"

#include "glsl/limits.h"
#include "glsl/printer.h"
#include "glsl/raise/binding_class.h"
#include "glsl/raise/binding_numbers.h"
#include "glsl/raise/flags.h"
#include "glsl/raise/held_loads.h"
#include "glsl/raise/instructions.h"
#include "glsl/raise/loop_headers.h"
#include "glsl/raise/main_only_calls.h"
#include "glsl/raise/nested_arrays.h"
#include "glsl/raise/nested_stores.h"
#include "glsl/raise/padding.h"
#include "glsl/raise/relaxed_precision.h"
#include "glsl/raise/stage_io.h"
#include "glsl/raise/tessellation_modes.h"
#include "raise/constant_binding_indices.h"
#include "raise/entry_point.h"
#include "raise/flag_returns.h"
#include "raise/gather_offsets.h"
#include "raise/inout_parameters.h"
#include "raise/open_overrides.h"
#include "raise/passes.h"
#include "raise/polyfills.h"
#include "raise/sampled_images.h"
#include "raise/shared_passes.h"
#include "raise/switch_continues.h"

namespace woad::glsl {

using namespace ir;

namespace {

constexpr raise::OpSet PolyfillsOf(const Version& version) {
  using raise::OpSet;
  const auto unless = [](bool has, OpSet ops) { return has ? OpSet{} : ops; };
  return raise::kZeroCounts | raise::kPackedDots | raise::kIntegerPacking |
         OpSet{Op::kSaturate,      Op::kRemainder, Op::kModf,
               Op::kQuantizeToF16, Op::kMinNumber, Op::kMaxNumber} |
         unless(version.has_fma, {Op::kFma}) | unless(version.has_nans, raise::kNanTests) |
         unless(version.has_bit_functions,
                raise::kBitFields | raise::kBitSearches | raise::kExponentFunctions) |
         unless(version.has_8_bit_packing,
                {Op::kPack4x8Snorm, Op::kPack4x8Unorm, Op::kUnpack4x8Snorm, Op::kUnpack4x8Unorm}) |
         unless(version.has_unorm16_packing, {Op::kPack2x16Unorm, Op::kUnpack2x16Unorm}) |
         unless(version.has_snorm16_and_half_packing,
                raise::kHalfPacking | OpSet{Op::kPack2x16Snorm, Op::kUnpack2x16Snorm});
}

raise::TargetNeeds NeedsOf(const Version& version, const GlslOptions& options) {
  const bool is_gl = !version.is_vulkan;
  raise::TargetNeeds needs;
  needs.polyfills = PolyfillsOf(version);
  needs.integer_polyfills = {Op::kDot};
  needs.lacks_bgra_storage = needs.skips_stray_texel_stores = needs.runs_on_gl = is_gl;
  needs.refuses_constant_overruns = is_gl;
  if (is_gl) needs.miscounted_loop_flag = kTestInBody;
  needs.runs_on_vulkan = version.is_vulkan;

  raise::InterfaceNeeds& interface = needs.interface_needs;
  interface.widen_f16_io = true;
  interface.signed_builtins = true;
  interface.flips_y = is_gl && options.convert_coordinates && options.flip_y;
  interface.remaps_depth = is_gl && options.convert_coordinates && options.remap_depth;
  interface.lacks_texture_num_levels = !version.has_texture_query_levels;
  interface.lacks_texture_num_samples = !version.has_texture_samples;
  interface.lacks_immediate_data = is_gl;
  // NVIDIA's driver (580) moves a load past a store to another block, whatever their qualifiers.
  interface.merges_aliased_buffers = true;
  // NVIDIA's driver (580) can lose a write to a global that is passed as `inout`.
  // And `inout` would copy what other invocations or shaders see.
  constexpr SpaceSet kDirectSpaces =
      SpaceSet::All() - SpaceSet{AddressSpace::kNone, AddressSpace::kFunction};
  interface.direct_access_spaces = kDirectSpaces;
  interface.standard_layouts = true;
  return needs;
}

// In GL each element of an array of samplers is paired with a texture in a variable of its own.
bool NeedsConstantIndex(const raise::Context& context, GlobalId array) {
  const Version& version = VersionOf(context.options);
  const BindingClass kind = BindingClassOf(context.m, array);
  if (kind == BindingClass::kNone) return !context.m[array].Has(kCombinedSampler);
  const bool is_storage = kind == BindingClass::kStorageBuffer || kind == BindingClass::kImage;
  return !(is_storage ? version.indexes_storage : version.indexes_uniforms);
}

std::string SuggestVersionFor(const WriteOptions& options, const CapabilityUse& use) {
  return SuggestVersion(
      VersionOf(options), InfoOf(use.capability).description, raise::DescribeConstruct(use),
      [&](const Version& other) { return other.capabilities.Has(use.capability); });
}

}  // namespace

raise::TargetSupport Support(const WriteOptions& options) {
  const CapabilitySet own = VersionOf(options).capabilities;
  return {own, kVulkan.capabilities - own, SuggestVersionFor, /*omits_unused=*/true};
}

void Write(raise::Context& context) {
  if (const std::string error = CheckVersionOptions(context.options.glsl); !error.empty()) {
    return context.diagnostics.Error(SourcePoint{}, error);
  }
  Module& m = context.m;
  const SourceBounds source(m);
  const Version& version = VersionOf(context.options);
  const raise::TargetNeeds needs = NeedsOf(version, context.options.glsl);
  const FunctionId entry_point = raise::EntryPointOf(m);
  std::span<const CombinedSampler> combined;
  // Mesa 22.3 gives wrong values when a `continue` leaves two switches at once.
  const auto continues = [](raise::Context& c) { FlagSwitchContinues(c, 1); };
  const auto returns = [](raise::Context& c) {
    FlagReturns(c, raise::UnsafeReturns::kOfValuesFromLoops);
  };
  const auto lower = [&](raise::Context& c) { combined = RaiseInstructions(c, entry_point); };
  Usage usage;
  const auto sweep = [&](raise::Context& c) { usage = RemoveDeadCode(c.m); };
  const auto samplers = [](raise::Context& c) { KeepSamplersCombined(c); };
  const auto indices = [](raise::Context& c) { UseConstantBindingIndices(c, NeedsConstantIndex); };
  const auto stage_io = [&](raise::Context& c) {
    RaiseStageIo(c, entry_point, needs.interface_needs.flips_y);
  };
  const auto tessellation = [&](raise::Context& c) {
    RaiseTessellationModes(c, entry_point, needs.interface_needs.flips_y);
  };
  const auto main_only = [&](raise::Context& c) { PlaceMainOnlyCalls(c, entry_point); };
  const bool tessellates =
      InfoOf(m[entry_point].stage).capability == Capability::kTessellationStages;
  if (!context.options.glsl.vulkan) {
    context.binding_rules.class_of = [](const Module& module, Value resource) {
      return static_cast<char>(BindingClassOf(module, resource));
    };
  }
  using enum raise::Guarantee;
  // clang-format off
  const bool raised = RunPasses(context, {
      {"open overrides",    raise::RaiseOpenOverrides, {.precedes = {kFlatIo}, .when = version.is_vulkan}},
      {"sampled images",    samplers,                  {.precedes = {kOutputBindings}, .when = version.is_vulkan}},
      {"gather offsets",    raise::ExpandGatherOffsets, {.precedes = {kGuarded}, .when = !version.has_gathers}},
      {"binding indices",   indices,                   {.precedes = {kGuarded}, .when = !version.is_vulkan}},
  }) && RunSharedPasses(context, needs) && RunPasses(context, {
      {"tessellation modes", tessellation,             {.when = tessellates}},
      {"stage io",          stage_io,                  {.needs = {kGuarded, kFlatIo}}},
      {"switch continues",  continues,                 {.needs = {kGuarded}}},
      {"flag returns",      returns,                   {.needs = {kGuarded}}},
      {"main-only calls",   main_only,                 {.when = tessellates || m.MayHold(Op::kBeginInterlock) || m.MayHold(Op::kEndInterlock)}},
      {"nested stores",     IsolateNestedStores},
      {"held loads",        PinHeldLoads,              {.needs = {kGuarded, kFlatIo}, .precedes = {kTargetInstructions}}},
      {"padding",           AddPadding,                {.needs = {kDirectVariableAccess}}},
      {"nested arrays",     WrapNestedArrays,          {.when = !version.has_arrays_of_arrays}},
      {"instructions",      lower,                     {.needs = {kGuarded, kFlatIo}, .gives = {kTargetInstructions}}},
      {"relaxed precision", RaiseRelaxedPrecision,     {.needs = {kTargetInstructions}}},
      {"inout parameters",  raise::UseInOutParameters, {.gives = {kInOutParameters}}},
      {"dead code",         sweep,                     {.gives = {kNoDeadCode}}},
      {"loop headers",      FlagLoopHeaders,           {.needs = {kNoDeadCode}}},
  });
  // clang-format on
  if (!raised) return;
  const std::span<const GlobalId> resources =
      AssignBindingNumbers(context, m[entry_point].stage, usage, combined);
  CheckLimits(context, entry_point, usage);
  if (context.failed()) return;
  Printer(context, entry_point, usage, source).Print(resources);
}

}  // namespace woad::glsl
