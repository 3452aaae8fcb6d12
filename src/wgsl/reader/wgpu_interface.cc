// wgpu's builtin values, and its attributes for inputs, outputs and entry points.
#include <algorithm>
#include <utility>

#include "wgsl/reader/wgpu.h"

namespace woad::wgsl {
namespace {

using enum AttributeKind;

constexpr std::pair<std::string_view, BuiltinValue> kBuiltinValues[] = {
    {"barycentric", BuiltinValue::kBarycentric},
    {"barycentric_no_perspective", BuiltinValue::kBarycentricLinear},
    {"view_index", BuiltinValue::kViewIndex},
    {"draw_index", BuiltinValue::kDrawIndex},
    {"point_index", BuiltinValue::kPointIndices},
    {"line_indices", BuiltinValue::kLineIndices},
    {"triangle_indices", BuiltinValue::kTriangleIndices},
    {"cull_primitive", BuiltinValue::kCullPrimitive},
    // ResolveMeshInterface looks for these in the syntax.
    {"mesh_task_size", BuiltinValue::kNone},
    {"vertices", BuiltinValue::kNone},
    {"vertex_count", BuiltinValue::kNone},
    {"primitives", BuiltinValue::kNone},
    {"primitive_count", BuiltinValue::kNone}};

bool WritesDepth(const ir::Module& m, const ir::Function& function) {
  const auto is_depth = [](const ir::IoAttributes& io) {
    return io.builtin == BuiltinValue::kFragDepth;
  };
  return is_depth(function.return_io) ||
         (m[function.return_type].Is(TypeKind::kStruct) &&
          std::ranges::any_of(m.types.Members(function.return_type), is_depth, &ir::Member::io));
}

void ResolveEarlyDepthTest(Context& c, const Attribute& attribute, ir::Function& function) {
  constexpr std::string_view kModes[] = {"force", "less_equal", "greater_equal", "unchanged"};
  const Name& word = attribute.words[0];
  const std::string_view mode = word.symbol ? c.TextOf(word) : kModes[0];
  const bool writes_depth = WritesDepth(c.m, function);
  if (function.stage != Stage::kFragment) {
    c.Error(attribute.name, "'@early_depth_test' is only for fragment shaders");
  } else if (std::ranges::count(kModes, mode) == 0) {
    ReportUnknownWord(c, word, "depth test", kModes);
  } else if (mode == "force") {
    if (writes_depth)
      c.Error(attribute.name, "a forced early depth test would ignore 'frag_depth'");
    function.modes.Add(ir::ExecutionMode::kEarlyFragmentTests);
  } else if (mode == "unchanged") {
    if (writes_depth) function.modes.Add(ir::ExecutionMode::kDepthUnchanged);
  } else if (function.return_io.builtin == BuiltinValue::kFragDepth) {
    // It is only a promise, and a struct, which others may return too, goes without it.
    function.return_io.depth_mode = mode == "less_equal" ? DepthMode::kLess : DepthMode::kGreater;
  }
}

}  // namespace

bool FindWgpuBuiltinValue(Context& c, const Name& name, BuiltinValue& builtin) {
  for (const auto& [text, value] : kBuiltinValues) {
    if (text != c.TextOf(name)) continue;
    c.RequireWgpu(name.range);
    builtin = value;
    return true;
  }
  return false;
}

void ResolveWgpuIo(Context& c, const AttributeSet& attributes, TypeId type, SourceRange where,
                   ir::IoAttributes& io) {
  if (const Attribute* attribute = attributes[kPerPrimitive]) {
    if (!io.has_location()) c.Error(attribute->name, "'@per_primitive' needs '@location'");
    io.per_primitive = true;
  }
  if (!io.has_location()) return;
  if (c.m[type].IsScalarOrVector() && c.m[type].size > 16)
    c.Error(where, Describe(c, type), " does not fit in one location; split it in two");
  if (io.interpolation == Interpolation::kNone && !CanInterpolate(c.m[type].scalar))
    io.interpolation = Interpolation::kFlat;
}

void ResolveWgpuFunctionAttributes(Context& c, const AttributeSet& attributes,
                                   ir::Function& function) {
  if (attributes[kPayload] != nullptr && !IsMeshStage(function.stage))
    c.Error(attributes[kPayload]->name, "'@payload' is only for task and mesh shaders");
  if (attributes[kEarlyDepthTest] != nullptr)
    ResolveEarlyDepthTest(c, *attributes[kEarlyDepthTest], function);
}

}  // namespace woad::wgsl
