// Types, references to variables, and functions.
#include <utility>

#include "ir/resources.h"
#include "msl/global_uses.h"
#include "msl/printer.h"
#include "msl/raise/memory.h"
#include "msl/reserved_words.h"
#include "msl/spellings.h"
#include "msl/version.h"
#include "raise/bindings.h"
#include "raise/stem.h"

namespace woad::msl {

using namespace ir;

Printer::Printer(raise::Context& context, const Usage& uses, std::span<const Slot> slots,
                 std::span<const std::span<const GlobalId>> global_uses)
    : CLikePrinter(context.m, uses, context.options,
                   {.names = {IsReserved}, .has_array_template = true}),
      context_(context),
      entry_point_(m[uses.functions.back()]),
      layout_(context.m, uses),
      slots_(slots),
      global_uses_(global_uses),
      argument_buffers_(arena) {}

void Printer::Print() {
  const FunctionId entry_point = usage.functions.back();
  FunctionName(entry_point) = names.Interface(m[entry_point].name);
  for (OutputEntryPoint& row : context_.output.entry_points) {
    row.output_name = FunctionName(entry_point);
  }
  // Types are named before any member, so that no member shadows one.
  for (uint32_t i = kFixedTypeCount; i < m.types.size(); ++i) {
    if (m[TypeId{i}].Is(TypeKind::kStruct)) StructName({i});
  }
  // A variable has one name in every function that takes it.
  for (const GlobalId id : m.globals()) {
    const Value value = m[id].value;
    if (usage[value] == 0 || m.TypeOf(value).space == AddressSpace::kOutput ||
        IsInInputStruct(m, m[id]))
      continue;
    SetName(value, names.Global(m[id].name));
    if (m[id].has_binding) raise::BindingRow(context_, id).output_name = NameOf(value);
  }
  for (const FunctionId id : usage.functions) {
    if (id != entry_point) FunctionName(id) = names.Global(m[id].name);
  }

  InterfaceStruct(entry_point, AddressSpace::kInput, inputs_);
  InterfaceStruct(entry_point, AddressSpace::kOutput, outputs_);
  ModuleConstants();
  for (const FunctionId id : usage.functions.first(usage.functions.size() - 1)) Function(id);
  ArgumentBuffers();
  EntryPoint(entry_point);
  const size_t front = out.size();
  FrontDeclarations();
  if (context_.failed()) return;
  ReportToHost();
  Finish(helpers_.Header(), context_.output.text, context_.diagnostics, front);
}

void Printer::Require(MslVersion version, std::string_view construct, SourcePoint source) {
  if (!IsOlder(least_version_, version)) return;
  least_version_ = version;
  if (!IsOlder(context_.options.msl.version, version)) return;
  const std::string_view name = InfoOf(version).name;
  context_.diagnostics.Error(source, construct, " needs MSL ", name, ": use --msl-version ", name);
}

void Printer::ReportToHost() {
  Output& output = context_.output;
  output.least_version = InfoOf(least_version_).name;
  needs_non_finite_ |= entry_point_.modes.Has(ExecutionMode::kSignedZeroInfNanPreserve16) ||
                       entry_point_.modes.Has(ExecutionMode::kSignedZeroInfNanPreserve32);
  if (needs_non_finite_ || m.may_be_precise) output.compiler_flags.emplace_back("-fno-fast-math");
  if (m.may_be_precise) output.compiler_flags.emplace_back("-ffp-contract=off");
  if (needs_invariance_) output.compiler_flags.emplace_back("-fpreserve-invariance");
}

void Printer::BasicType(TypeId id) {
  const ir::Type& type = m[id];
  if (type.IsNumeric()) {
    out << ScalarName(type.scalar);
    if (type.Is(TypeKind::kMatrix)) out << type.count << 'x';
    if (type.width > 1) out << uint32_t{type.width};
  } else if (type.Is(TypeKind::kTexture)) {
    TextureType(type, false);
  } else if (type.Is(TypeKind::kAtomic)) {
    if (type.size == 8) Require(MslVersion::k2_4, "a 64-bit atomic");
    if (IsFloat(type.scalar)) Require(MslVersion::k3_0, "an atomic float");
    out << "atomic_" << ScalarName(type.size == 8 ? Scalar::kU64 : type.scalar);
  } else if (type.Is(TypeKind::kRayQuery)) {
    Require(MslVersion::k2_4, "a ray query");
    out << helpers_.Use("woad_ray_query");
  } else if (type.Is(TypeKind::kAccelerationStructure)) {
    out << "raytracing::instance_acceleration_structure";
  } else if (type.Is(TypeKind::kCooperativeMatrix)) {
    out << "simdgroup_" << ScalarName(type.scalar) << "8x8";
  } else {
    out << std::string_view(type.Is(TypeKind::kSampler) ? "sampler" : "void");
  }
}

void Printer::Members(TypeId type) {
  const uint32_t count = m[type].count;
  for (uint32_t i = 0; i <= count; ++i) {
    if (const uint32_t bytes = layout_.PaddingBefore(type, i); bytes != 0) {
      // No name of the shader's starts with an underscore.
      out << "  char _padding" << i << '[' << bytes << "];\n";
    }
    if (i == count) break;
    if (layout_.IsPacked(type, i)) {
      out << "  packed_";
      Declarator(m.types.Part(type, i), MemberNames(type)[i]);
      out << ";\n";
    } else {
      Member(type, i);
    }
  }
}

void Printer::SpaceOf(Value pointer) {
  const ir::Type& type = m.TypeOf(pointer);
  if (type.space == AddressSpace::kStorage || type.space == AddressSpace::kDevice) {
    const Inst& root = m[RootOf(m, pointer)];
    if (root.Is(Op::kGlobal) ? IsCoherent(m, m[root.global()])
                             : (DeviceAccess::Of(root).qualifiers & kCoherent) != 0) {
      Require(MslVersion::k3_2, "a coherent buffer", root.source);
      out << "coherent(device) ";
    }
    out << std::string_view(IsWritable(type.access) ? "device " : "const device ");
  } else if (IsBufferSpace(type.space)) {
    out << "constant ";
  } else {
    out << std::string_view(type.space == AddressSpace::kWorkgroup ? "threadgroup " : "thread ");
  }
}

void Printer::PointeeType(Value pointer) {
  const TypeId type = ResourceType(m, m.TypeOf(pointer).element);
  SpaceOf(pointer);
  if (layout_.IsPacked(pointer)) out << "packed_";
  if (m[type].Is(TypeKind::kArray) && m[type].Has(kHasRayQuery)) {
    out << DeclareInFront("typedef", type, "RayQueries");
    return;
  }
  Type(IsRuntimeArray(m[type]) ? m[type].element : type);
}

void Printer::ReferenceType(Value pointer) {
  const ir::Type& type = m.PointeeOf(pointer);
  if (type.Is(TypeKind::kBindingArray)) return BindingArrayType(pointer);
  if (!IsReference(type)) return HandleType(pointer);
  PointeeType(pointer);
  out << '&';
}

void Printer::Reference(Value pointer) {
  ReferenceType(pointer);
  out << ' ' << NameOf(pointer);
}

void Printer::Parameter(Value param) {
  SetName(param, names.Local(m.NameOf(param).empty() ? "value" : m.NameOf(param)));
  if (m.TypeOf(param).Is(TypeKind::kPointer)) return Reference(param);
  Declarator(m[param].type, NameOf(param));
}

// Outside a function, a matrix would need a constructor to run, and Intel's GPUs misread f16.
void Printer::ModuleConstants() {
  for (const Value constant : plan.shared_constants()) {
    const std::string_view name = names.Global("constant");
    const bool is_function = m.TypeOf(constant).Has(kHasMatrix | kHasF16 | kHasCooperativeMatrix);
    out << std::string_view(is_function ? "static " : "constant ");
    Declarator(m[constant].type, name);
    out << std::string_view(is_function ? "() {\n  return " : " = ");
    Constant(constant, Precedence::kAny);
    out << std::string_view(is_function ? ";\n}\n\n" : ";\n\n");
    SetName(constant, is_function ? raise::JoinName(arena, {name, "()"}) : name);
  }
}

// It is static, so that several files can be linked into one library.
void Printer::Function(FunctionId id) {
  const ir::Function& function = m[id];
  const text::Namer::Scope scope = names.EnterScope();
  out << "static ";
  Type(function.return_type);
  out << ' ' << FunctionName(id) << '(';
  std::string_view separator;
  for (const Value param : function.params) {
    out << std::exchange(separator, ", ");
    Parameter(param);
  }
  for (const GlobalId global : global_uses_[id.index]) {
    out << std::exchange(separator, ", ");
    const Value value = m[global].value;
    if (IsInInputStruct(m, m[global])) {
      out << "thread " << inputs_.type << "& " << inputs_.name;
    } else if (m.PointeeOf(value).Is(TypeKind::kBindingArray) && !m[value].HasFlag(kIndirect)) {
      out << "const thread ";
      BindingArrayType(value);
      out << "& " << NameOf(value);
    } else {
      Reference(value);
    }
  }
  out << ')';
  FunctionBody(function);
  out << '\n';
  names.LeaveScope(scope);
}

}  // namespace woad::msl
