// Constants, variables, resources and functions.
#include "hlsl/modes.h"
#include "hlsl/printer.h"
#include "hlsl/raise/control_hints.h"
#include "hlsl/raise/large_zeros.h"
#include "hlsl/raise/shared_registers.h"
#include "hlsl/reserved_words.h"
#include "ir/resources.h"
#include "raise/bindings.h"
#include "raise/inout_parameters.h"
#include "raise/stem.h"

namespace woad::hlsl {

using namespace ir;

Printer::Printer(raise::Context& context, const Usage& uses)
    : CLikePrinter(context.m, uses, context.options,
                   {.names = {IsReserved},
                    .inlining = {.short_circuits = Target(context.options).is_2021,
                                 .has_aggregate_constructors = false,
                                 .declares_precise = true},
                    // A static variable starts at zero anyway.
                    .max_zero_bytes = kLargeZeros.max_bytes,
                    .loop_variables_outlive_loops = !Target(context.options).is_2021,
                    .non_uniform_function = "NonUniformResourceIndex"}),
      context_(context),
      target_(context.options),
      entry_point_(m[uses.functions.back()]),
      writable_prefix_(HasInterlock(entry_point_) ? "RasterizerOrdered" : "RW"),
      layout_(context.m),
      type_names_(arena.Array<TypeNames>(m.types.size())) {}

void Printer::Print() {
  const FunctionId entry_point = usage.functions.back();
  const std::string_view wanted = m[entry_point].name;
  FunctionName(entry_point) = names.Interface(names.IsAvailable(wanted) ? wanted : "main");
  for (OutputEntryPoint& row : context_.output.entry_points) {
    row.output_name = FunctionName(entry_point);
  }
  // Types are named before any member, so that no member shadows one.
  for (uint32_t i = kFixedTypeCount; i < m.types.size(); ++i) {
    if (m[TypeId{i}].Is(TypeKind::kStruct)) StructName({i});
  }

  bool has_matrix_in_cbuffer = false;
  for (const GlobalId id : m.globals()) {
    const Value value = m[id].value;
    const AddressSpace space = m.TypeOf(value).space;
    if (usage[value] == 0 || IsStageIo(space)) continue;
    SetName(value, names.Global(m[id].name));
    if (space != AddressSpace::kUniform) continue;
    // This also computes the padding of its structs, before any is written.
    const TypeId type = ResourceType(m, m.TypeOf(value).element);
    layout_.Fits(type);
    has_matrix_in_cbuffer |= m[type].Has(kHasMatrix);
  }
  for (const FunctionId id : usage.functions) {
    if (id != entry_point) FunctionName(id) = names.Global(m[id].name);
  }

  SharedConstants("static const");
  for (const GlobalId id : m.globals()) {
    if (!NameOf(m[id].value).empty()) m[id].has_binding ? Resource(id) : Variable(m[id]);
  }
  NameBuiltinCalls();
  // Any function of a geometry shader may store its outputs.
  if (entry_point_.stage == Stage::kGeometry) {
    if (out.size() != 0) out << '\n';
    DeclareSignatures();
    out << "static " << outputs_.type << ' ' << outputs_.variable << ";\n";
  }
  if (m.MayHold(Op::kTraceRay) || m.MayHold(Op::kRayQueryInitialize)) {
    make_ray_name_ = names.Global("make_ray");
    out << "\nRayDesc " << make_ray_name_
        << "(float3 origin, float t_min, float3 direction, float t_max) {\n"
           "  RayDesc ray = {origin, t_min, direction, t_max};\n  return ray;\n}\n";
  }
  for (const FunctionId id : usage.functions) {
    if (out.size() != 0) out << '\n';
    id == entry_point ? EntryPoint(id) : Function(id);
  }
  const size_t front = out.size();
  if (has_matrix_in_cbuffer) out << "#pragma pack_matrix(row_major)\n\n";
  FrontDeclarations();
  if (!context_.failed()) Finish({}, context_.output.text, context_.diagnostics, front);
}

void Printer::Variable(const Global& global) {
  const AddressSpace space = m.TypeOf(global.value).space;
  const bool is_shared = space == AddressSpace::kWorkgroup || space == AddressSpace::kTaskPayload;
  out << std::string_view(is_shared ? "groupshared " : "static ");
  GlobalVariable(global);
}

void Printer::Resource(GlobalId id) {
  const Global& global = m[id];
  const ir::Type& pointer = m.TypeOf(global.value);
  const char register_class = RegisterClass(m, global.value);
  std::string_view name = NameOf(global.value);
  if (register_class == 'u' && global.Has(kCoherent | kVolatile)) out << "globallycoherent ";
  const bool is_uniform = pointer.space == AddressSpace::kUniform;
  const bool is_cbuffer = is_uniform && !m[pointer.element].Is(TypeKind::kBindingArray);
  if (is_cbuffer) {
    name = names.Global(raise::JoinName(arena, {name, "_cbuffer"}));
    out << "cbuffer " << name;
  } else if (is_uniform) {
    ConstantBuffers(pointer.element, name);
  } else if (pointer.space == AddressSpace::kStorage) {
    if (register_class == 'u') out << writable_prefix_;
    out << "ByteAddressBuffer " << name;
    if (m[pointer.element].Is(TypeKind::kBindingArray)) ArrayCount(m[pointer.element]);
  } else {
    Declarator(pointer.element, name);
  }
  out << " : register(" << register_class << global.binding.binding;
  if (target_.model.has_spaces()) out << ", space" << global.binding.group;
  out << ')';
  if (is_cbuffer) {
    out << " {\n  ";
    Declarator(pointer.element, NameOf(global.value));
    out << ";\n}";
  }
  out << ";\n";
  raise::BindingRow(context_, id).output_name = name;
}

// A ConstantBuffer holds a struct.
void Printer::ConstantBuffers(TypeId array, std::string_view name) {
  const TypeId element = m[array].element;
  if (m[element].Is(TypeKind::kStruct)) {
    out << "ConstantBuffer<";
    Type(element);
  } else {
    const std::string_view block = names.Type(raise::JoinName(arena, {name, "_block"}));
    out << "struct " << block << " {\n  ";
    Declarator(element, "value");
    out << ";\n};\nConstantBuffer<" << block;
  }
  out << "> " << name;
  ArrayCount(m[array]);
}

void Printer::ArrayCount(const ir::Type& array) {
  out << '[';
  if (array.count != 0) out << array.count;
  out << ']';
}

void Printer::Function(FunctionId id) {
  if (const TypeId result = m[id].return_type; m[result].Is(TypeKind::kArray)) {
    out << ArrayAlias(result);
  } else {
    Type(result);
  }
  FunctionDefinition(id);
}

void Printer::Parameter(Value param) {
  constexpr SpaceSet kAlwaysInOut = {AddressSpace::kOutput, AddressSpace::kIncomingRayPayload,
                                     AddressSpace::kIncomingCallableData};
  const AddressSpace space = m.TypeOf(param).space;
  const TypeId type = DeclaredType(param);
  if (m[param].HasFlag(raise::kInOut) || kAlwaysInOut.Has(space) || m[type].Has(kHasRayQuery))
    out << "inout ";
  SetName(param, names.Local(m.NameOf(param).empty() ? "value" : m.NameOf(param)));
  if (space != AddressSpace::kOutput) return Declarator(type, NameOf(param));
  const auto has = [&](ExecutionMode mode) { return entry_point_.modes.Has(mode); };
  out << std::string_view(has(ExecutionMode::kOutputPoints)      ? "Point"
                          : has(ExecutionMode::kOutputLineStrip) ? "Line"
                                                                 : "Triangle")
      << "Stream<" << outputs_.type << "> " << NameOf(param);
}

void Printer::PrecisionQualifiers(const Inst& inst) {
  if (inst.HasFlag(kPrecise)) out << "precise ";
}

void Printer::ControlHint(const Inst& inst) {
  if (inst.Is(Op::kLoop)) {
    if (inst.HasFlag(kFastOpt)) out << "[fastopt] ";
    if (inst.HasFlag(kFastOptAlone)) return;
    out << std::string_view(inst.HasFlag(kFlatten) ? "[unroll] " : "[loop] ");
  } else {
    out << std::string_view(inst.HasFlag(kFlatten) ? "[flatten] " : "[branch] ");
  }
}

}  // namespace woad::hlsl
