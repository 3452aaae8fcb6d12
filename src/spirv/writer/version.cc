#include "spirv/writer/version.h"

namespace woad::spirv::writer {
namespace {

// Their extensions require SPIR-V 1.4.
constexpr ir::CapabilitySet kFrom14 = {Capability::kMeshStages, Capability::kRayStages,
                                       Capability::kRayPositionFetch};

bool Needs14(const ir::Module& m) {
  bool needs = m.MayHold(ir::Op::kRayQueryVertexPositions);
  for (const ir::FunctionId id : m.functions())
    needs |= kFrom14.Has(InfoOf(m[id].stage).capability);
  for (const ir::GlobalId id : m.globals()) needs |= m[id].io.per_primitive;
  return needs;
}

std::string SuggestVersion(const WriteOptions& /*options*/, const ir::CapabilityUse& use) {
  return Concat(raise::DescribeLack("SPIR-V 1.3", use),
                "leave out --spirv-version, or ask for 1.4 or later");
}

}  // namespace

Version VersionOf(const raise::Context& context) {
  // clang-format off
  switch (context.options.spirv.version) {
    case SpirvVersion::k1_3:  return {3};
    case SpirvVersion::k1_4:  return {4};
    case SpirvVersion::k1_5:  return {5};
    case SpirvVersion::k1_6:  return {6};
    case SpirvVersion::kAuto: break;
  }
  // clang-format on
  return {Needs14(context.m) ? 4U : 3U};
}

bool UsesVulkanMemoryModel(const raise::Context& context) {
  const ir::Types& types = context.m.types;
  for (ir::TypeId id{ir::kFixedTypeCount}; id.index < types.size(); ++id.index) {
    if (types[id].Is(ir::TypeKind::kCooperativeMatrix)) return true;
  }
  return context.options.spirv.vulkan_memory_model;
}

raise::TargetSupport SupportOf(SpirvVersion version) {
  constexpr ir::CapabilitySet kAll = ir::CapabilitySet::All();
  if (version != SpirvVersion::k1_3) return {kAll};
  return {kAll - kFrom14, kFrom14, SuggestVersion};
}

}  // namespace woad::spirv::writer
