// The entry point: its inputs and outputs, and the module's variables.
#include <algorithm>
#include <utility>

#include "msl/global_uses.h"
#include "msl/printer.h"
#include "msl/raise/inputs.h"
#include "msl/spellings.h"
#include "raise/interface_needs.h"
#include "raise/stem.h"

namespace woad::msl {

using namespace ir;

namespace {

constexpr uint32_t kVertexAttributes = 31;
constexpr uint32_t kColorAttachments = 8;

// A fragment shader reads each clip or cull distance from a varying. Empty for other variables.
std::string_view DistanceVarying(const IoAttributes& io) {
  return io.builtin == BuiltinValue::kClipDistances   ? "clip"
         : io.builtin == BuiltinValue::kCullDistances ? "cull"
                                                      : "";
}

}  // namespace

void Printer::EntryPoint(FunctionId id) {
  const ir::Function& function = m[id];
  if (function.stage == Stage::kCompute) {
    uint64_t threads = 1;
    for (const Value size : function.workgroup_size) {
      threads = std::min<uint64_t>(threads * m[size].constant_bits, INT32_MAX);
    }
    out << "[[max_total_threads_per_threadgroup(" << static_cast<uint32_t>(threads) << ")]]\n";
  }
  if (function.modes.Has(ExecutionMode::kEarlyFragmentTests)) out << "[[early_fragment_tests]]\n";
  out << (function.stage == Stage::kCompute ? "kernel" : InfoOf(function.stage).spelling) << ' '
      << (outputs_.type.empty() ? "void" : outputs_.type) << ' ' << FunctionName(id) << '(';
  if (!inputs_.type.empty()) {
    NextParameter();
    out << inputs_.type << ' ' << inputs_.name << " [[stage_in]]";
  }
  BuiltinParameters(id);
  ResourceParameters();
  out << ')';

  const text::Namer::Scope scope = OpenBrace();
  ResourceVariables();
  for (const GlobalId global : m.globals()) {
    const Value value = m[global].value;
    if (usage[value] != 0 && IsShaderMemory(m.TypeOf(value).space)) ShaderVariable(m[global]);
  }
  PassDistances(id, AddressSpace::kInput);
  implied_result = outputs_.name;
  if (!outputs_.type.empty()) out.Line() << outputs_.type << ' ' << outputs_.name << " = {};\n";
  const Block& body = m[function.body];
  Statements(body.first, m[body.last].Is(Op::kReturn) ? body.last : Value{});
  PassDistances(id, AddressSpace::kOutput);
  if (!outputs_.type.empty()) out.Line() << "return " << outputs_.name << ";\n";
  CloseBrace(scope);
  out << '\n';
}

// Most builtin inputs are parameters instead.
void Printer::InterfaceStruct(FunctionId id, AddressSpace space, Interface& interface) {
  const bool is_input = space == AddressSpace::kInput;
  ArenaVector<const Global*> globals(arena);
  ArenaVector<ir::Member> members(arena);
  bool lacks_position = !is_input && m[id].stage == Stage::kVertex;
  for (const GlobalId each : raise::InterfaceOf(m, id)) {
    const Global& global = m[each];
    if (m.TypeOf(global.value).space != space) continue;
    if (is_input && !global.io.has_location() && usage[global.value] == 0) continue;
    RefuseInterface(global);
    if (is_input && !IsInInputStruct(m, global) && DistanceVarying(global.io).empty()) continue;
    globals.push_back(&global);
    members.push_back({global.name});
    lacks_position &= global.io.builtin != BuiltinValue::kPosition;
  }
  if (members.empty()) return;

  interface = {names.Type(is_input ? "Inputs" : "Outputs"), names.Global(is_input ? "in" : "out")};
  const std::span<const std::string_view> member_names = names.Members(members);
  out << "struct " << interface.type << " {\n";
  for (size_t i = 0; i < globals.size(); ++i) {
    const Value value = globals[i]->value;
    const std::string_view varying = DistanceVarying(globals[i]->io);
    if (!is_input || varying.empty()) {
      out << "  ";
      InterfaceVariable(*globals[i], member_names[i]);
      out << ";\n";
      SetName(value, raise::JoinName(arena, {interface.name, ".", member_names[i]}));
    }
    for (uint32_t k = 0; !varying.empty() && k < m.PointeeOf(value).count; ++k)
      out << "  float _" << varying << k << " [[user(" << varying << k << ")]];\n";
  }
  // SPIR-V can leave it out, and Metal cannot.
  if (lacks_position) out << "  float4 _position [[position]];\n";
  out << "};\n\n";
}

void Printer::RefuseInterface(const Global& global) {
  const IoAttributes& io = global.io;
  const Capability capability = InfoOf(io.builtin).capability;
  const bool is_vertex = entry_point_.stage == Stage::kVertex;
  std::string_view lack;
  if (io.arrayed) {
    lack = "per-vertex inputs";
  } else if (ByteWidth(m.PointeeOf(global.value).scalar) == 8) {
    lack = "64-bit inputs or outputs";
  } else if (is_vertex && capability == Capability::kCullDistances) {
    lack = "culling by distance";
  } else if (is_vertex && capability == Capability::kSubgroups) {
    lack = "SIMD-groups in a vertex shader";
  } else if (capability == Capability::kBarycentrics &&
             (m[global.value].HasFlag(kInterpolant) || io.sampling == Sampling::kCentroid ||
              io.sampling == Sampling::kSample)) {
    lack = "barycentrics but at the pixel's centre";
  }
  if (lack.empty()) return;
  context_.diagnostics.Error(m[global.value].source, "MSL has no ", lack, ", which '", global.name,
                             "' needs; remove it, or write SPIR-V");
}

void Printer::PassDistances(FunctionId id, AddressSpace space) {
  for (const GlobalId each : raise::InterfaceOf(m, id)) {
    const Value array = m[each].value;
    const std::string_view varying = DistanceVarying(m[each].io);
    if (varying.empty() || m.TypeOf(array).space != space || usage[array] == 0) continue;
    if (space == AddressSpace::kInput) {
      out.Line();
      GlobalVariable(m[each]);
    }
    for (uint32_t i = 0; i < m.PointeeOf(array).count; ++i) {
      const std::string element = Concat(NameOf(array), '[', i, ']');
      if (space == AddressSpace::kInput) {
        out.Line() << element << " = " << inputs_.name << "._" << varying << i << ";\n";
      } else {
        out.Line() << outputs_.name << "._" << varying << i << " = " << element << ";\n";
      }
    }
  }
}

void Printer::InterfaceVariable(const Global& global, std::string_view name) {
  const IoAttributes& io = global.io;
  const ir::Type& pointer = m.TypeOf(global.value);
  const bool is_array = m[pointer.element].Is(TypeKind::kArray);
  const bool is_interpolant = m[global.value].HasFlag(kInterpolant);
  if (is_interpolant) out << "interpolant<";
  Type(is_array ? m[pointer.element].element : pointer.element);
  if (is_interpolant) {
    out << ", interpolation::" << (io.interpolation == Interpolation::kLinear ? "no_" : "")
        << "perspective>";
  }
  out << ' ' << name << " [[";
  if (io.has_location()) {
    LocationAttributes(global);
  } else {
    out << AttributeOf(io.builtin);
  }
  if (io.builtin == BuiltinValue::kFragDepth) {
    out << '(' << (io.depth_mode == DepthMode::kNone ? "any" : InfoOf(io.depth_mode).spelling)
        << ')';
  }
  if (io.builtin == BuiltinValue::kSampleMask && pointer.space == AddressSpace::kInput &&
      entry_point_.modes.Has(ExecutionMode::kPostDepthCoverage)) {
    out << ", post_depth_coverage";
  }
  if (io.invariant && io.builtin == BuiltinValue::kPosition) {
    needs_invariance_ = true;
    out << ", invariant";
  }
  out << "]]";
  if (is_array) out << " [" << m[pointer.element].count << ']';
}

void Printer::LocationAttributes(const Global& global) {
  const IoAttributes& io = global.io;
  const bool is_input = m.TypeOf(global.value).space == AddressSpace::kInput;
  if (is_input != (entry_point_.stage == Stage::kVertex)) {
    out << "user(locn" << io.location << ')';
    if (is_input && !m[global.value].HasFlag(kInterpolant) && !InterpolationOf(io).empty())
      out << ", " << InterpolationOf(io);
    return;
  }
  const uint32_t count = is_input ? kVertexAttributes : kColorAttachments;
  if (io.location >= count) {
    context_.diagnostics.Error(m[global.value].source, "Metal has ", count,
                               is_input ? " vertex attributes" : " color attachments",
                               ", so the location of '", global.name, "' must be under that");
  }
  out << std::string_view(is_input ? "attribute(" : "color(") << io.location << ')';
  if (io.blend_src >= 0) out << ", index(" << static_cast<uint32_t>(io.blend_src) << ')';
}

void Printer::NextParameter() { out << std::exchange(parameter_separator_, ",\n    "); }

void Printer::BuiltinParameters(FunctionId id) {
  for (const GlobalId each : raise::InterfaceOf(m, id)) {
    const Global& global = m[each];
    if (m.TypeOf(global.value).space != AddressSpace::kInput || IsInInputStruct(m, global) ||
        !DistanceVarying(global.io).empty()) {
      continue;
    }
    // Declaring the sample's index is what makes the shader run for each sample.
    if (usage[global.value] == 0 && global.io.builtin != BuiltinValue::kSampleIndex) continue;
    NextParameter();
    InterfaceVariable(global,
                      usage[global.value] == 0 ? names.Global(global.name) : NameOf(global.value));
  }
}

void Printer::ShaderVariable(const Global& global) {
  const ir::Type& type = m.PointeeOf(global.value);
  out.Line();
  if (m.TypeOf(global.value).space == AddressSpace::kPrivate) return GlobalVariable(global);
  out << "threadgroup ";
  if (!type.Has(kHasMatrix)) return GlobalVariable(global);
  // Before MSL 3.0 a matrix has no constructor in threadgroup memory, but can be referred to there.
  const std::string_view storage =
      names.Global(raise::JoinName(arena, {NameOf(global.value), "_storage"}));
  out << "uint4 " << storage << '[' << static_cast<uint32_t>(RoundUp(type.size, 16) / 16) << "];\n";
  out.Line();
  Reference(global.value);
  out << " = *(";
  PointeeType(global.value);
  out << "*)" << storage << ";\n";
}

}  // namespace woad::msl
