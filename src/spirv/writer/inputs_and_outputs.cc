#include "spirv/writer/inputs_and_outputs.h"

#include "spirv/writer/enumerants.h"

namespace woad::spirv::writer {
namespace {

// The stage's own capability is enough for some builtins, and others need one for that stage.
Capable<SpvBuiltIn> BuiltInFor(BuiltinValue value, Stage stage, Version version) {
  using enum BuiltinValue;
  const Capable<SpvBuiltIn> builtin = BuiltInOf(value);
  if (stage == Stage::kFragment)
    return value == kPosition ? Capable<SpvBuiltIn>{SpvBuiltInFragCoord} : builtin;
  const bool is_routing = value == kLayer || value == kViewportIndex;
  if (value == kPrimitiveIndex || (is_routing && stage == Stage::kMesh) ||
      (value == kDrawIndex && stage != Stage::kVertex)) {
    return {builtin.value};
  }
  if (is_routing && stage != Stage::kGeometry) {
    return {builtin.value, !version.has_shader_layer() ? SpvCapabilityShaderViewportIndexLayerEXT
                           : value == kLayer           ? SpvCapabilityShaderLayer
                                                       : SpvCapabilityShaderViewportIndex};
  }
  if (value == kPointSize && stage_sets::kOfVertices.Has(stage)) {
    return {builtin.value, stage == Stage::kGeometry ? SpvCapabilityGeometryPointSize
                                                     : SpvCapabilityTessellationPointSize};
  }
  return builtin;
}

// Vulkan wants Flat on every integer or double that a fragment reads, builtins too.
bool MustBeFlat(const ir::Type& type) {
  return !(type.scalars & (ir::kIntegerScalars | ir::ScalarSet{ir::Scalar::kF64})).empty();
}

void DecorateInterpolation(const ir::IoAttributes& io, SpvId variable, Sections& sections) {
  if (io.interpolation == Interpolation::kFlat)
    return sections.Decorate(variable, SpvDecorationFlat);
  if (io.interpolation == Interpolation::kLinear)
    sections.Decorate(variable, SpvDecorationNoPerspective);
  if (io.sampling == Sampling::kCentroid) sections.Decorate(variable, SpvDecorationCentroid);
  if (io.sampling == Sampling::kSample) {
    sections.Decorate(variable, SpvDecorationSample);
    sections.Require(SpvCapabilitySampleRateShading);
  }
}

void DecorateCapture(const ir::IoAttributes& io, SpvId variable, Sections& sections) {
  if (io.stream != 0) {
    sections.Require(SpvCapabilityGeometryStreams);
    sections.Decorate(variable, SpvDecorationStream, io.stream);
  }
  if (io.xfb_buffer < 0) return;
  sections.Require(SpvCapabilityTransformFeedback);
  sections.Decorate(variable, SpvDecorationXfbBuffer, static_cast<uint32_t>(io.xfb_buffer));
  sections.Decorate(variable, SpvDecorationXfbStride, io.xfb_stride);
  sections.Decorate(variable, SpvDecorationOffset, io.xfb_offset);
}

}  // namespace

void DecorateInputOrOutput(const ir::Module& m, ir::GlobalId id, SpvId variable, Stage stage,
                           Sections& sections) {
  const ir::IoAttributes& io = m[id].io;
  const ir::Type& pointer = m.TypeOf(m[id].value);
  if (io.has_location()) {
    sections.Decorate(variable, SpvDecorationLocation, io.location);
  } else {
    const Capable<SpvBuiltIn> builtin = BuiltInFor(io.builtin, stage, sections.version);
    sections.Decorate(variable, SpvDecorationBuiltIn, builtin.value);
    sections.Require(builtin.capability);
  }
  if (io.blend_src >= 0) {
    sections.Decorate(variable, SpvDecorationIndex, static_cast<uint32_t>(io.blend_src));
  }
  if (io.invariant) sections.Decorate(variable, SpvDecorationInvariant);
  if (io.per_patch || io.builtin == BuiltinValue::kTessLevelOuter ||
      io.builtin == BuiltinValue::kTessLevelInner) {
    sections.Decorate(variable, SpvDecorationPatch);
  }
  if (io.per_primitive) {
    sections.Require(SpvCapabilityMeshShadingEXT);
    sections.Decorate(variable, SpvDecorationPerPrimitiveEXT);
  }
  DecorateCapture(io, variable, sections);

  const bool is_fragment_input =
      stage == Stage::kFragment && pointer.space == ir::AddressSpace::kInput;
  if (is_fragment_input && io.arrayed) {
    sections.Require(SpvCapabilityFragmentBarycentricKHR);
    sections.Decorate(variable, SpvDecorationPerVertexKHR);
  } else if (is_fragment_input && MustBeFlat(pointer)) {
    sections.Decorate(variable, SpvDecorationFlat);
  } else {
    DecorateInterpolation(io, variable, sections);
  }
}

}  // namespace woad::spirv::writer
