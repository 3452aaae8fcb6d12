// The entry point, and the structs that hold its inputs and outputs.
#include <utility>

#include "hlsl/printer.h"
#include "hlsl/signature.h"
#include "hlsl/spellings.h"
#include "raise/interface_needs.h"
#include "raise/stem.h"

namespace woad::hlsl {

using namespace ir;

namespace {

std::string_view SystemValue(BuiltinValue builtin) {
  // clang-format off
  switch (builtin) {
    case BuiltinValue::kVertexIndex:          return "SV_VertexID";
    case BuiltinValue::kInstanceIndex:        return "SV_InstanceID";
    case BuiltinValue::kClipDistances:        return "SV_ClipDistance";
    case BuiltinValue::kPosition:             return "SV_Position";
    case BuiltinValue::kFrontFacing:          return "SV_IsFrontFace";
    case BuiltinValue::kFragDepth:            return "SV_Depth";
    case BuiltinValue::kPrimitiveIndex:       return "SV_PrimitiveID";
    case BuiltinValue::kSampleIndex:          return "SV_SampleIndex";
    case BuiltinValue::kSampleMask:           return "SV_Coverage";
    case BuiltinValue::kLocalInvocationId:    return "SV_GroupThreadID";
    case BuiltinValue::kLocalInvocationIndex: return "SV_GroupIndex";
    case BuiltinValue::kGlobalInvocationId:   return "SV_DispatchThreadID";
    case BuiltinValue::kWorkgroupId:          return "SV_GroupID";
    // These are locations, are computed, or come from functions.
    case BuiltinValue::kNone: case BuiltinValue::kPointSize: case BuiltinValue::kNumWorkgroups:
    case BuiltinValue::kGlobalInvocationIndex: case BuiltinValue::kWorkgroupIndex:
    case BuiltinValue::kSubgroupInvocationId: case BuiltinValue::kSubgroupSize:
    case BuiltinValue::kSubgroupId: case BuiltinValue::kNumSubgroups:
      break;
    default:  // UNSPELLED
      break;
  }
  // clang-format on
  return {};
}

// The first input or output that is `builtin`, or null.
const Global* Find(const Module& m, FunctionId entry_point, BuiltinValue builtin) {
  for (const GlobalId id : raise::InterfaceOf(m, entry_point)) {
    if (m[id].io.builtin == builtin) return &m[id];
  }
  return nullptr;
}

}  // namespace

void Printer::EntryPoint(FunctionId id) {
  const ir::Function& function = m[id];
  const std::string_view input = names.Global("input");
  const std::string_view output = names.Global("output");
  NameWaveQueries(id);
  // With a struct, FXC mistakes an array that is filled from its members for an array of inputs.
  const bool inputs_are_parameters = target_.fxc && function.stage != Stage::kCompute;
  const std::string_view inputs =
      inputs_are_parameters ? "" : InterfaceStruct(id, AddressSpace::kInput, input);
  const std::string_view outputs = InterfaceStruct(id, AddressSpace::kOutput, output);
  if (function.stage == Stage::kCompute) WorkgroupAttributes(function);
  if (function.modes.Has(ExecutionMode::kEarlyFragmentTests)) out << "[earlydepthstencil]\n";
  out << (outputs.empty() ? "void" : outputs) << ' ' << FunctionName(id) << '(';
  if (inputs_are_parameters) InputParameters(id);
  if (!inputs.empty()) out << inputs << ' ' << input;
  out << ')';
  if (outputs.empty()) return FunctionBody(function);

  names.RestartTemporaries();
  implied_result = output;
  const text::Namer::Scope scope = OpenBrace();
  out.Line() << outputs << ' ' << output << ";\n";
  Statements(m[function.body].first);
  out.Line() << "return " << output << ";\n";
  CloseBrace(scope);
  out << '\n';
}

void Printer::NameWaveQueries(FunctionId entry_point) {
  for (const GlobalId id : raise::InterfaceOf(m, entry_point)) {
    const Global& global = m[id];
    if (!IsAboutSubgroups(global.io.builtin) || usage[global.value] == 0) continue;
    // For DXC, the shared passes have left only these two.
    SetName(global.value, global.io.builtin == BuiltinValue::kSubgroupSize ? "WaveGetLaneCount()"
                                                                           : "WaveGetLaneIndex()");
  }
}

// Direct3D links stages by the order of these members, so unused ones stay. Returns the struct's
// name, or nothing if it would be empty.
std::string_view Printer::InterfaceStruct(FunctionId entry_point, AddressSpace space,
                                          std::string_view variable) {
  const std::span<const Global* const> globals = SignatureOf(m, arena, entry_point, space);
  if (globals.empty()) return {};
  const std::span<ir::Member> members = arena.Array<ir::Member>(globals.size());
  for (size_t i = 0; i < globals.size(); ++i) members[i].name = globals[i]->name;

  const std::string_view name = names.Type(space == AddressSpace::kInput ? "Inputs" : "Outputs");
  const std::span<const std::string_view> member_names = names.Members(members);
  out << "struct " << name << " {\n";
  for (size_t i = 0; i < globals.size(); ++i) {
    out << "  ";
    SignatureElement(entry_point, *globals[i], member_names[i]);
    out << ";\n";
    SetName(globals[i]->value, raise::JoinName(arena, {variable, ".", member_names[i]}));
  }
  out << "};\n\n";
  return name;
}

void Printer::InputParameters(FunctionId entry_point) {
  std::string_view separator = "\n    ";
  for (const Global* global : SignatureOf(m, arena, entry_point, AddressSpace::kInput)) {
    out << std::exchange(separator, ",\n    ");
    SetName(global->value,
            names.Global(raise::JoinName(arena, {"input_", raise::Stem(global->name)})));
    SignatureElement(entry_point, *global, NameOf(global->value));
  }
}

void Printer::SignatureElement(FunctionId entry_point, const Global& global,
                               std::string_view name) {
  Interpolation(global.io);
  Declarator(m.TypeOf(global.value).element, name);
  out << " : ";
  Semantic(entry_point, global);
}

void Printer::Interpolation(const IoAttributes& io) {
  if (io.invariant) out << "precise ";
  if (io.follows_sample) out << "noperspective sample ";
  if (!io.has_location()) return;
  if (io.interpolation == woad::Interpolation::kFlat) {
    out << "nointerpolation ";
    return;
  }
  if (io.interpolation == woad::Interpolation::kLinear) out << "noperspective ";
  if (io.sampling == Sampling::kCentroid) out << "centroid ";
  if (io.sampling == Sampling::kSample) out << "sample ";
}

void Printer::Semantic(FunctionId entry_point, const Global& global) {
  const IoAttributes& io = global.io;
  if (io.has_location()) {
    if (m[entry_point].stage == Stage::kFragment &&
        m.TypeOf(global.value).space == AddressSpace::kOutput) {
      out << "SV_Target" << (io.blend_src == 1 ? 1 : io.location);
    } else {
      out << "TEXCOORD" << io.location;
    }
    return;
  }
  out << SystemValue(io.builtin);
  if (io.builtin == BuiltinValue::kClipDistances) {
    out << (Find(m, entry_point, io.builtin) == &global ? '0' : '1');
  }
  // Conservative depth is only a hint, and with it Direct3D demands a position input at the
  // centroid.
  if (io.depth_mode != DepthMode::kNone && !Find(m, entry_point, BuiltinValue::kPosition)) {
    out << std::string_view(io.depth_mode == DepthMode::kLess ? "LessEqual" : "GreaterEqual");
  }
}

void Printer::WorkgroupAttributes(const ir::Function& function) {
  const auto number = [&](Value size) { return static_cast<uint32_t>(m[size].constant_bits); };
  if (function.subgroup_size) {
    out << "[WaveSize(" << number(function.subgroup_size) << ")]\n";
  }
  const auto [x, y, z] = function.workgroup_size;
  out << "[numthreads(" << number(x) << ", " << number(y) << ", " << number(z) << ")]\n";
}

}  // namespace woad::hlsl
