#include "glsl/directives.h"
#include "glsl/printer.h"
#include "glsl/raise/flags.h"
#include "glsl/raise/large_zeros.h"
#include "glsl/reserved_words.h"
#include "raise/inout_parameters.h"
#include "raise/interface_needs.h"

namespace woad::glsl {

using namespace ir;

Printer::Printer(raise::Context& context, FunctionId entry_point, const Usage& uses,
                 SourceBounds source)
    : CLikePrinter(
          context.m, uses, context.options,
          {.names = {VersionOf(context.options).is_webgl ? IsReservedInWebGl : IsReserved},
           .inlining = {.declares_precise = VersionOf(context.options).has_precise},
           .max_zero_bytes = kLargeZeros.max_bytes,
           .sorts_structs = true,
           .test_in_body_flag = kTestInBody,
           .continuing_in_body_flag = kContinuingInBody,
           .non_uniform_function = VersionOf(context.options).is_vulkan ? "nonuniformEXT" : ""}),
      context_(context),
      entry_point_(entry_point),
      stage_(m[entry_point].stage),
      version_(VersionOf(context.options)),
      linked_names_(context, stage_, source, names) {}

void Printer::Print(std::span<const GlobalId> resources) {
  NameModuleScope();
  if (m.MayHold(Op::kOverride)) SpecializationConstants();
  // Structs may name these.
  const size_t constants_end = out.size();
  Resources(resources);
  InputsAndOutputs();
  SharedConstants("const");
  for (const GlobalId id : m.globals()) Variable(m[id]);
  for (const FunctionId id : usage.functions) Function(id);

  // The rest goes first in the output, but depends on what was written.
  const size_t front = out.size();
  if (version_.has_precision && stage_ == Stage::kFragment) {
    out << "precision highp float;\nprecision highp int;\n";
  }
  ExecutionModes();
  out << '\n';
  FrontDeclarations();
  RefuseMissingExtensions();
  if (context_.failed()) return;
  std::string directives = Directives(version_, extensions_, context_.output.extensions);
  if (all_outputs_are_invariant_) directives += "#pragma STDGL invariant(all)\n";
  context_.output.binds_by_name = !version_.has_bindings;
  Finish(directives, context_.output.text, context_.diagnostics, front, constants_end);
  for (OutputEntryPoint& entry : context_.output.entry_points) entry.output_name = "main";
}

void Printer::RefuseMissingExtensions() {
  (extensions_ - version_.offered).Any([&](Extension extension) {
    const auto has = [&](const Version& other) { return other.offered.Has(extension); };
    context_.diagnostics.Error(m[entry_point_].source,
                               SuggestVersion(version_, InfoOf(extension).description,
                                              Concat('\'', m[entry_point_].name, '\''), has));
    return false;
  });
}

// The user's declarations are named before the rest, so that they keep their names.
void Printer::NameModuleScope() {
  if (!version_.has_bindings) {
    for (const GlobalId id : raise::InterfaceOf(m, entry_point_)) {
      if (IsVarying(m[id]) && IsDeclared(m[id])) SetName(m[id].value, linked_names_.Varying(id));
    }
  }
  for (TypeId id{kFixedTypeCount}; id.index < m.types.size(); ++id.index) {
    if (m[id].Is(TypeKind::kStruct)) SetStructName(id, linked_names_.Struct(id));
  }
  for (const GlobalId id : m.globals()) {
    const Global& global = m[id];
    const AddressSpace space = m.TypeOf(global.value).space;
    if (usage[global.value] != 0 && (IsShaderMemory(space) || IsBufferSpace(space))) {
      SetName(global.value,
              IsBufferSpace(space) ? linked_names_.Instance(id) : names.Global(global.name));
    }
  }
  for (const FunctionId id : usage.functions) {
    FunctionName(id) = id == entry_point_ ? "main" : names.Global(m[id].name);
  }
}

void Printer::Variable(const Global& global) {
  const ir::Type& pointer = m.TypeOf(global.value);
  const bool is_shared = pointer.space == AddressSpace::kWorkgroup;
  if (usage[global.value] == 0 || (!is_shared && pointer.space != AddressSpace::kPrivate)) return;
  if (is_shared) out << "shared ";
  RelaxedPrecision(m[global.value].HasFlag(kRelaxedPrecision), pointer.element);
  if (!m[pointer.element].Has(kHasCooperativeMatrix) || !kLargeZeros.IsLarge(m[pointer.element])) {
    return GlobalVariable(global);
  }
  Declarator(pointer.element, NameOf(global.value));
  out << ";\n";
}

void Printer::Function(FunctionId id) {
  const ir::Function& function = m[id];
  if (out.size() != 0) out << '\n';
  if (marks_lines) MarkLine(function.source);
  RelaxedPrecision((function.flags & kRelaxedPrecision) != 0, function.return_type);
  Type(function.return_type);
  FunctionDefinition(id);
}

void Printer::Parameter(Value param) {
  // A ray query is always passed by reference.
  if (m[param].HasFlag(raise::kInOut) && !m.PointeeOf(param).Has(kHasRayQuery)) out << "inout ";
  // A `mediump` copy of what a pointer points to would round it on the way back.
  RelaxedPrecision(m[param].HasFlag(kRelaxedPrecision) && !m.TypeOf(param).Is(TypeKind::kPointer),
                   m[param].type);
  Declarator(DeclaredType(param), NameLocal(param));
}

}  // namespace woad::glsl
