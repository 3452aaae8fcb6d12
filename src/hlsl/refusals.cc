#include "hlsl/refusals.h"

#include "base/concat.h"

namespace woad::hlsl {
namespace {

template <typename Predicate>
std::string SuggestFirst(const WriteOptions& options, std::string_view construct, Predicate has) {
  const ShaderModelInfo* least = nullptr;
  for (const ShaderModelInfo& model : kEnumRows<ShaderModel>) {
    const bool is_later = model.name > Target(options).model.name;
    if (is_later && has(model) && (least == nullptr || model.name < least->name)) least = &model;
  }
  const ShaderModelInfo& info = *least;
  const bool needs_dxc = Target(options).fxc && !info.is_for_fxc;
  return Concat(construct, " needs shader model ", info.name,
                needs_dxc ? ", which FXC lacks: use --format hlsl" : ": use",
                info.name == InfoOf(HlslOptions().shader_model).name
                    ? ""
                    : Concat(" --hlsl-shader-model ", info.name));
}

}  // namespace

std::string SuggestModel(const WriteOptions& options, const ir::CapabilityUse& use) {
  return SuggestFirst(options, use.construct, [&](const ShaderModelInfo& model) {
    return model.capabilities.Has(use.capability);
  });
}

std::string_view WayOut(ir::Capability capability) {
  using enum ir::Capability;
  // clang-format off
  switch (capability) {
    case kPointCoord:          return "Direct3D's points are one pixel wide, so draw quads";
    case kDeviceAddresses:     return "bind the memory as a storage buffer";
    case kDeviceGroups:        return "pass the index in a uniform buffer";
    case kGeometryStreams:     return "use only stream 0";
    case kRayPositionFetch:    return "read the positions from the vertex buffer";
    default:                   return {};
  }
  // clang-format on
}

void RequireFeature(raise::Context& context, ModelFeature feature, SourcePoint source,
                    std::string_view construct) {
  if (Target(context.options).model.Has(feature)) return;
  context.diagnostics.Error(
      source, SuggestFirst(context.options, construct,
                           [&](const ShaderModelInfo& model) { return model.Has(feature); }));
}

}  // namespace woad::hlsl
