// The entry point: its attributes, its parameters and its result.
#include <algorithm>

#include "hlsl/printer.h"
#include "hlsl/raise/mesh_stages.h"
#include "hlsl/signature.h"

namespace woad::hlsl {

using namespace ir;

namespace {

// Empty for a stage that has a profile of its own.
std::string_view NameInLibrary(Stage stage) {
  // clang-format off
  switch (stage) {
    case Stage::kRayGeneration: return "raygeneration";
    case Stage::kIntersection:  return "intersection";
    case Stage::kAnyHit:        return "anyhit";
    case Stage::kClosestHit:    return "closesthit";
    case Stage::kMiss:          return "miss";
    case Stage::kCallable:      return "callable";
    default:                    return {};
  }
  // clang-format on
}

struct InputPrimitive {
  ExecutionMode mode;
  std::string_view keyword;
  uint32_t vertices;
};

constexpr InputPrimitive kInputPrimitives[] = {
    {ExecutionMode::kInputPoints, "point", 1},
    {ExecutionMode::kInputLines, "line", 2},
    {ExecutionMode::kInputLinesAdjacency, "lineadj", 4},
    {ExecutionMode::kInputTriangles, "triangle", 3},
    {ExecutionMode::kInputTrianglesAdjacency, "triangleadj", 6}};

}  // namespace

void Printer::EntryPoint(FunctionId id) {
  const Stage stage = entry_point_.stage;
  if (stage != Stage::kGeometry) DeclareSignatures();
  Attributes();
  const bool returns = stage_sets::kWgslStages.Has(stage) && !outputs_.type.empty();
  out << (returns ? outputs_.type : "void") << ' ' << FunctionName(id) << '(';
  if (stage == Stage::kGeometry) {
    GeometryParameters();
  } else if (!inputs_.type.empty()) {
    has_parameter_ = true;
    out << inputs_.type << ' ' << inputs_.variable;
  }
  LooseInputs();
  for (const Value param : entry_point_.params) {
    NextParameter();
    if (stage == Stage::kMesh) out << "in payload ";
    Parameter(param);
  }
  if (stage == Stage::kMesh) MeshParameters();
  out << ')';
  returns ? BodyWithOutputs() : FunctionBody(entry_point_);
}

void Printer::BodyWithOutputs() {
  names.RestartTemporaries();
  implied_result = outputs_.variable;
  const text::Namer::Scope scope = OpenBrace();
  out.Line() << outputs_.type << ' ' << outputs_.variable << ";\n";
  Statements(m[entry_point_.body].first);
  out.Line() << "return " << outputs_.variable << ";\n";
  CloseBrace(scope);
  out << '\n';
}

void Printer::Attributes() {
  const ir::Function& function = entry_point_;
  if (const std::string_view name = NameInLibrary(function.stage); !name.empty())
    out << "[shader(\"" << name << "\")]\n";
  if (function.stage == Stage::kMesh) {
    const bool lines = function.modes.Has(ExecutionMode::kOutputLines);
    out << "[outputtopology(\"" << std::string_view(lines ? "line" : "triangle") << "\")]\n";
  }
  if (function.stage == Stage::kGeometry) {
    out << "[maxvertexcount(" << std::max(function.output_vertices, 1U) << ")]\n";
    if (function.invocations > 1) out << "[instance(" << function.invocations << ")]\n";
  }
  if (HasWorkgroups(function.stage)) WorkgroupAttributes();
  if (function.modes.Has(ExecutionMode::kEarlyFragmentTests)) out << "[earlydepthstencil]\n";
  if (function.modes.Has(ExecutionMode::kFullQuads)) out << "[WaveOpsIncludeHelperLanes]\n";
}

void Printer::WorkgroupAttributes() {
  const auto number = [&](Value size) { return static_cast<uint32_t>(m[size].constant_bits); };
  if (entry_point_.subgroup_size)
    out << "[WaveSize(" << number(entry_point_.subgroup_size) << ")]\n";
  const auto [x, y, z] = entry_point_.workgroup_size;
  out << "[numthreads(" << number(x) << ", " << number(y) << ", " << number(z) << ")]\n";
}

void Printer::GeometryParameters() {
  for (const InputPrimitive& primitive : kInputPrimitives) {
    if (!entry_point_.modes.Has(primitive.mode)) continue;
    NextParameter();
    out << primitive.keyword << ' ' << inputs_.type << ' ' << inputs_.variable << '['
        << primitive.vertices << ']';
  }
}

void Printer::MeshParameters() {
  const auto array = [&](std::string_view kind, std::string_view type, std::string_view name,
                         uint32_t count) {
    NextParameter();
    out << "out " << kind << ' ' << type << ' ' << name << '[' << count << ']';
  };
  array("vertices", outputs_.type, outputs_.variable, entry_point_.output_vertices);
  if (!primitives_.type.empty())
    array("primitives", primitives_.type, primitives_.variable, entry_point_.output_primitives);
  for (const GlobalId id : entry_point_.static_uses.globals) {
    if (!IsIndices(m[id].io)) continue;
    SetName(m[id].value, names.Global(InfoOf(m[id].io.builtin).spelling));
    array("indices", m[ElementOf(m, m[id])].width == 2 ? "uint2" : "uint3", NameOf(m[id].value),
          entry_point_.output_primitives);
  }
}

}  // namespace woad::hlsl
