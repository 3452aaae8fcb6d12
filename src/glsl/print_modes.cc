#include <algorithm>

#include "glsl/limits.h"
#include "glsl/printer.h"

namespace woad::glsl {

using namespace ir;

namespace {

struct ModeSpelling {
  enum class Kind : uint8_t { kElsewhere, kIn, kOut, kFloatControl };

  Kind kind = Kind::kElsewhere;
  // A layout qualifier, or SPIR-V's capability, mode and width.
  std::string_view text = {};
  Extension extension = Extension::kNone;
};

constexpr ModeSpelling SpellingOfMode(ExecutionMode mode) {
  using enum ExecutionMode;
  using enum ModeSpelling::Kind;
  using E = Extension;
  const auto control = [](std::string_view text) {
    return ModeSpelling{kFloatControl, text, E::kSpirvIntrinsics};
  };
  // clang-format off
  switch (mode) {
    case kEarlyFragmentTests:            return {kIn, "early_fragment_tests", E::kEarlyFragmentTests};
    case kPostDepthCoverage:             return {kIn, "post_depth_coverage", E::kPostDepthCoverage};
    case kPixelInterlockOrdered:         return {kIn, "pixel_interlock_ordered", E::kInterlocks};
    case kPixelInterlockUnordered:       return {kIn, "pixel_interlock_unordered", E::kInterlocks};
    case kSampleInterlockOrdered:        return {kIn, "sample_interlock_ordered", E::kInterlocks};
    case kSampleInterlockUnordered:      return {kIn, "sample_interlock_unordered", E::kInterlocks};
    case kShadingRateInterlockOrdered:   return {kIn, "shading_rate_interlock_ordered", E::kShadingRateInterlocks};
    case kShadingRateInterlockUnordered: return {kIn, "shading_rate_interlock_unordered", E::kShadingRateInterlocks};
    case kQuadDerivatives:               return {kIn, "quad_derivatives", E::kQuadControl};
    case kFullQuads:                     return {kIn, "full_quads", E::kQuadControl};
    case kDerivativeGroupQuads:          return {kIn, "derivative_group_quadsNV", E::kComputeDerivatives};
    case kDerivativeGroupLinear:         return {kIn, "derivative_group_linearNV", E::kComputeDerivatives};
    case kInputPoints:                   return {kIn, "points"};
    case kInputLines:                    return {kIn, "lines"};
    case kInputLinesAdjacency:           return {kIn, "lines_adjacency"};
    case kInputTriangles:                return {kIn, "triangles"};
    case kInputTrianglesAdjacency:       return {kIn, "triangles_adjacency"};
    case kOutputLineStrip:               return {kOut, "line_strip"};
    case kOutputTriangleStrip:           return {kOut, "triangle_strip"};
    case kOutputPoints:                  return {kOut, "points"};
    case kOutputLines:                   return {kOut, "lines"};
    case kOutputTriangles:               return {kOut, "triangles"};
    case kTriangles:                     return {kIn, "triangles"};
    case kQuads:                         return {kIn, "quads"};
    case kIsolines:                      return {kIn, "isolines"};
    case kSpacingEqual:                  return {kIn, "equal_spacing"};
    case kSpacingFractionalEven:         return {kIn, "fractional_even_spacing"};
    case kSpacingFractionalOdd:          return {kIn, "fractional_odd_spacing"};
    case kClockwise:                     return {kIn, "cw"};
    case kCounterclockwise:              return {kIn, "ccw"};
    case kPointMode:                     return {kIn, "point_mode"};
    case kDenormPreserve16:              return control("[4464], 4459, 16");
    case kDenormPreserve32:              return control("[4464], 4459, 32");
    case kDenormPreserve64:              return control("[4464], 4459, 64");
    case kDenormFlushToZero16:           return control("[4465], 4460, 16");
    case kDenormFlushToZero32:           return control("[4465], 4460, 32");
    case kDenormFlushToZero64:           return control("[4465], 4460, 64");
    case kSignedZeroInfNanPreserve16:    return control("[4466], 4461, 16");
    case kSignedZeroInfNanPreserve32:    return control("[4466], 4461, 32");
    case kSignedZeroInfNanPreserve64:    return control("[4466], 4461, 64");
    case kRoundToEven16:                 return control("[4467], 4462, 16");
    case kRoundToEven32:                 return control("[4467], 4462, 32");
    case kRoundToEven64:                 return control("[4467], 4462, 64");
    case kRoundToZero16:                 return control("[4468], 4463, 16");
    case kRoundToZero32:                 return control("[4468], 4463, 32");
    case kRoundToZero64:                 return control("[4468], 4463, 64");
    case kDepthUnchanged:
    case kSubgroupUniformControlFlow:
    case kMaximallyReconverges:          break;
  }
  // clang-format on
  return {};
}

}  // namespace

void Printer::ExecutionModes() {
  const ir::Function& entry_point = m[entry_point_];
  entry_point.modes.Any([&](ExecutionMode mode) {
    using enum ModeSpelling::Kind;
    const auto [kind, text, extension] = SpellingOfMode(mode);
    if (kind == kElsewhere || !InfoOf(mode).stages.Has(stage_)) return false;
    // In a version with no images, the mode is worth an extension only if it changes the picture.
    if (mode == ExecutionMode::kEarlyFragmentTests && !version_.built_in.Has(extension) &&
        !EarlyTestsCanShow(m)) {
      return false;
    }
    if (kind != kFloatControl) {
      out << "layout(" << text << std::string_view(kind == kIn ? ") in;\n" : ") out;\n");
    } else if (version_.is_vulkan) {
      out << "spirv_execution_mode(extensions = [\"SPV_KHR_float_controls\"], capabilities = "
          << text << ");  // " << ir::Spelling(mode) << '\n';
    } else {
      context_.diagnostics.Report(Severity::kWarning, {}, entry_point.source,
                                  "GLSL for OpenGL cannot ask for '", ir::Spelling(mode),
                                  "'; --glsl-version vulkan keeps it");
      return false;
    }
    extensions_.Add(extension);
    if (extension == Extension::kShadingRateInterlocks) extensions_.Add(Extension::kInterlocks);
    return false;
  });
  if (extensions_.Has(Extension::kPrimitiveCulling)) out << "layout(primitive_culling);\n";
  StageSizes();
}

void Printer::StageSizes() {
  const ir::Function& entry_point = m[entry_point_];
  // GLSL takes no size of zero.
  const uint32_t vertices = std::max(entry_point.output_vertices, 1U);
  if (HasWorkgroups(stage_)) WorkgroupSize();
  if (stage_ == Stage::kTessControl) out << "layout(vertices = " << vertices << ") out;\n";
  if (stage_ == Stage::kGeometry || stage_ == Stage::kMesh) {
    out << "layout(max_vertices = " << vertices;
    if (stage_ == Stage::kMesh) {
      out << ", max_primitives = " << std::max(entry_point.output_primitives, 1U);
    }
    out << ") out;\n";
  }
  if (stage_ == Stage::kGeometry && entry_point.invocations > 1) {
    extensions_.Add(Extension::kGeometryInvocations);
    out << "layout(invocations = " << entry_point.invocations << ") in;\n";
  }
  const Capability kind = InfoOf(stage_).capability;
  if (kind == Capability::kGeometryStage) extensions_.Add(Extension::kGeometry);
  if (kind == Capability::kTessellationStages) extensions_.Add(Extension::kTessellation);
  if (kind == Capability::kMeshStages) extensions_.Add(Extension::kMesh);
  if (kind == Capability::kRayStages) extensions_.Add(Extension::kRayTracing);
}

}  // namespace woad::glsl
