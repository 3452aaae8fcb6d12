// Constants, variables, resources and functions.
#include "hlsl/printer.h"
#include "hlsl/raise/control_hints.h"
#include "hlsl/raise/large_zeros.h"
#include "hlsl/raise/shared_registers.h"
#include "hlsl/reserved_words.h"
#include "raise/bindings.h"
#include "raise/inout_parameters.h"
#include "raise/stem.h"

namespace woad::hlsl {

using namespace ir;

namespace {

constexpr uint32_t kLargestCbuffer = 4096 * kRowBytes;

text::Dialect DialectFor(const WriteOptions& options) {
  text::Dialect dialect;
  dialect.names.is_reserved = IsReserved;
  dialect.rename_all = options.rename_all;
  dialect.inlining.short_circuits = !Target(options).fxc;
  dialect.inlining.has_aggregate_constructors = false;
  dialect.inlining.declares_precise = true;
  return dialect;
}

}  // namespace

Printer::Printer(raise::Context& context, const Usage& uses)
    : CLikePrinter(context.m, uses, context.options, DialectFor(context.options)),
      context_(context),
      target_(context.options),
      layout_(context.m),
      header_(1024, context.options.limits.output_bytes),
      declared_(arena.Array<Declared>(m.types.size())) {
  loop_variables_outlive_loops = target_.fxc;
}

void Printer::Print() {
  const FunctionId entry_point = usage.functions.back();
  const std::string_view wanted = m[entry_point].name;
  FunctionName(entry_point) = names.Interface(names.IsAvailable(wanted) ? wanted : "main");
  for (OutputEntryPoint& row : context_.output.entry_points) {
    row.output_name = FunctionName(entry_point);
  }
  // Before any member is named, so that none hides a type.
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
    // This also settles the padding of its structs, before any is declared.
    layout_.Fits(m.TypeOf(value).element);
    has_matrix_in_cbuffer |= m.PointeeOf(value).Has(kHasMatrix);
  }
  if (has_matrix_in_cbuffer) header_ << "#pragma pack_matrix(row_major)\n\n";
  for (const FunctionId id : usage.functions) {
    if (id != entry_point) FunctionName(id) = names.Global(m[id].name);
  }

  SharedConstants();
  for (const GlobalId id : m.globals()) {
    if (!NameOf(m[id].value).empty()) m[id].has_binding ? Resource(id) : Variable(id);
  }
  for (const FunctionId id : usage.functions) {
    if (out.size() != 0) out << '\n';
    id == entry_point ? EntryPoint(id) : Function(id);
  }
  if (header_.overflowed()) {
    context_.diagnostics.Error(SourcePoint{}, "the output would pass the limit of ",
                               context_.options.limits.output_bytes, " bytes");
  }
  if (!context_.failed()) Finish(header_.view(), context_.output.text, context_.diagnostics);
}

// One that is only a part of another, or one variable's initializer, is written there.
void Printer::SharedConstants() {
  if (plan.shared_constants().empty()) return;
  const std::span<uint32_t> nested_uses = arena.Array<uint32_t>(m.value_bound());
  for (const GlobalId id : m.globals()) ++nested_uses[m[id].initializer.index];
  for (const Value constant : plan.shared_constants()) {
    for (const Value part : m[constant].args()) ++nested_uses[part.index];
  }
  for (const Value constant : plan.shared_constants()) {
    if (usage[constant] == 0 && nested_uses[constant.index] == 1) continue;
    const std::string_view name = names.Global("constant");
    out << "static const ";
    Declarator(m[constant].type, name);
    out << " = ";
    InitializerList(m[constant]);
    out << ";\n";
    SetName(constant, name);
  }
}

void Printer::Variable(GlobalId id) {
  const Global& global = m[id];
  const ir::Type& pointer = m.TypeOf(global.value);
  const bool is_private = pointer.space == AddressSpace::kPrivate;
  out << std::string_view(is_private ? "static " : "groupshared ");
  Declarator(pointer.element, NameOf(global.value));
  if (global.initializer && !m[global.initializer].Is(Op::kZero)) {
    out << " = ";
    Expression(global.initializer);
  } else if (is_private && !IsLarge(m[pointer.element])) {
    // A static variable starts at zero anyway.
    out << " = ";
    Zero(pointer.element);
  }
  out << ";\n";
}

void Printer::Resource(GlobalId id) {
  const Global& global = m[id];
  const ir::Type& pointer = m.TypeOf(global.value);
  const char register_class = RegisterClass(m, global.value);
  std::string_view name = NameOf(global.value);
  if (register_class == 'u' && global.Has(kCoherent | kVolatile)) out << "globallycoherent ";
  if (pointer.space == AddressSpace::kUniform) {
    if (m[pointer.element].size > kLargestCbuffer) {
      context_.diagnostics.Error(m[global.value].source, "the uniform buffer '", global.name,
                                 "' is larger than the ", kLargestCbuffer,
                                 " bytes of a cbuffer: make it a storage buffer");
    }
    name = names.Global(raise::JoinName(arena, {name, "_cbuffer"}));
    out << "cbuffer " << name;
  } else if (pointer.space == AddressSpace::kStorage) {
    if (register_class == 'u') out << "RW";
    out << "ByteAddressBuffer " << name;
  } else {
    Declarator(pointer.element, name);
  }
  out << " : register(" << register_class << global.binding.binding << ", space"
      << global.binding.group << ')';
  if (pointer.space == AddressSpace::kUniform) {
    out << " {\n  ";
    Declarator(pointer.element, NameOf(global.value));
    out << ";\n}";
  }
  out << ";\n";
  raise::BindingRow(context_, id).output_name = name;
}

void Printer::Function(FunctionId id) {
  const ir::Function& function = m[id];
  if (m[function.return_type].Is(TypeKind::kArray)) {
    out << ArrayAlias(function.return_type);
  } else {
    Type(out, function.return_type);
  }
  out << ' ' << FunctionName(id) << '(';
  const text::Namer::Scope scope = names.EnterScope();
  for (const Value param : function.params) {
    if (param != function.params.front()) out << ", ";
    if (m[param].HasFlag(raise::kInOut)) out << "inout ";
    const ir::Type& type = m.TypeOf(param);
    SetName(param, names.Local(m.NameOf(param).empty() ? "value" : m.NameOf(param)));
    Declarator(type.Is(TypeKind::kPointer) ? type.element : m[param].type, NameOf(param));
  }
  out << ')';
  FunctionBody(function);
  names.LeaveScope(scope);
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

void Printer::LineFile(std::string_view file) {
  if (file.empty()) return;
  out << " \"";
  for (const char c : file) {
    // Nothing may end the string, or begin an escape or a trigraph.
    out << (c == '\\' ? '/' : c < ' ' || c > '~' || c == '"' || c == '?' ? '_' : c);
  }
  out << '"';
}

}  // namespace woad::hlsl
