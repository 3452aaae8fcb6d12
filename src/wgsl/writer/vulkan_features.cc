#include "wgsl/writer/vulkan_features.h"

#include <algorithm>

#include "ir/capability_uses.h"
#include "ir/static_uses.h"
#include "raise/binding_arrays.h"
#include "raise/bindings.h"
#include "raise/direct_variable_access.h"
#include "raise/gather_offsets.h"
#include "raise/integer_pairs.h"
#include "raise/internal_values.h"
#include "raise/narrow_integers.h"
#include "raise/passes.h"
#include "raise/scalar_retyping.h"
#include "raise/texture_kinds.h"
#include "wgsl/writer/raise/aliased_resources.h"
#include "wgsl/writer/raise/builtin_inputs.h"
#include "wgsl/writer/raise/sampling.h"
#include "wgsl/writer/raise/texel_storage.h"

namespace woad::wgsl {

using raise::Context;

namespace {

// Narrow integers take more of it once they are widened.
void RecountWorkgroupMemory(Context& context) {
  ir::Module& m = context.m;
  if (!raise::MayHoldScalars(m, raise::kNarrowIntegers)) return;
  DeriveStaticUses(m);
  ir::StaticUseFinder finder(m, m.arena);
  auto row = context.output.entry_points.begin();
  for (const ir::FunctionId id : m.functions()) {
    if (!m[id].is_entry_point() || row == context.output.entry_points.end()) continue;
    uint64_t bytes = 0;
    for (const ir::GlobalId global : finder.Find({&id, 1})) {
      if (m.TypeOf(m[global].value).space == ir::AddressSpace::kWorkgroup)
        bytes += ir::RoundUp(m.PointeeOf(m[global].value).size, 16);
    }
    (row++)->workgroup_memory_bytes = static_cast<uint32_t>(std::min<uint64_t>(bytes, UINT32_MAX));
  }
}

}  // namespace

bool MayGoBeyondWgsl(const Context& context) {
  if (!context.options.pipeline.immediate_values.empty()) return true;
  const ir::Module& m = context.m;
  bool has_aliases = false;
  for (const ir::GlobalId id : m.globals()) has_aliases |= m[id].Has(ir::kAliased);
  return has_aliases || m.may_list_roles || !(MayNeed(m) - ir::kWgslCapabilities).empty();
}

void RaiseVulkanResources(Context& context) {
  const PipelineOptions& pipeline = context.options.pipeline;
  const auto direct = [](Context& c) {
    raise::UseDirectVariableAccess(c, {ir::AddressSpace::kImmediate});
  };
  const auto arrays = [](Context& c) { SplitBindingArrays(c, c.options.wgsl.binding_array_sizes); };
  const auto kinds = [](Context& c) { raise::RaiseTextureKinds(c, ir::CapabilitySet::All()); };
  const bool has_values = !pipeline.immediate_values.empty();
  // clang-format off
  RunPasses(context, {
      {"direct variable access", direct,                            {.when = has_values}},
      {"immediate values",       raise::AddImmediateValues,         {.when = has_values}},
      {"immediate data",         raise::MoveImmediateDataToUniform, {.when = pipeline.immediate_buffer.has_value()}},
      {"written aliases",        MergeWrittenAliases},
      {"binding arrays",         arrays},
      {"bindings",               raise::AssignBindings,             {.gives = {raise::Guarantee::kOutputBindings}}},
      {"texture kinds",          kinds},
      {"texel storage",          RaiseTexelStorage},
      {"gather offsets",         raise::ExpandGatherOffsets},
      {"sampling",               RaiseSampling},
      {"builtin inputs",         ComputeBuiltinInputs},
  });
  // clang-format on
}

void RaiseVulkanIntegers(Context& context) {
  const auto narrow = [](Context& c) { WidenNarrowIntegers(c, raise::kNarrowIntegers); };
  RunPasses(context, {{"integer pairs", raise::UseIntegerPairs},
                      {"narrow integers", narrow},
                      {"workgroup memory", RecountWorkgroupMemory}});
}

}  // namespace woad::wgsl
