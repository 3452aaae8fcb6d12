#include <algorithm>

#include "base/sort.h"
#include "text/c_like_printer.h"

namespace woad::text {

using namespace ir;

namespace {

bool IsAnyArray(const Type& type) {
  return type.Is(TypeKind::kArray) || type.Is(TypeKind::kBindingArray);
}

}  // namespace

TypeId CLikePrinter::InnermostElement(TypeId type) const {
  while (IsAnyArray(m[type])) type = m[type].element;
  return type;
}

void CLikePrinter::ArrayTemplate(TypeId type, std::string_view name) {
  if (m[type].count == 0) {
    Declarator(m[type].element, name);
    out << "[1]";
    return;
  }
  out << "array<";
  Type(m[type].element);
  out << ", " << m[type].count << '>';
  if (!name.empty()) out << ' ' << name;
}

void CLikePrinter::Declarator(TypeId type, std::string_view name) {
  if (dialect_.has_array_template && IsAnyArray(m[type]) && !m[type].Has(kHasRayQuery))
    return ArrayTemplate(type, name);
  if (const TypeId element = InnermostElement(type); m[element].Is(TypeKind::kStruct)) {
    RequireStruct(element);
    out << StructName(element);
  } else {
    BasicType(element);
  }
  if (!name.empty()) out << ' ' << name;
  for (; IsAnyArray(m[type]); type = m[type].element) Dimension(m[type]);
}

void CLikePrinter::Dimension(const ir::Type& array) {
  out << '[';
  if (array.count != 0) {
    out << array.count;
  } else if (array.count_override) {
    out << NameOf(array.count_override);
  }
  out << ']';
}

void CLikePrinter::RequireStruct(TypeId type) {
  if (!m[type].Is(TypeKind::kStruct) || is_required_[type.index]) return;
  is_required_[type.index] = true;
  for (const ir::Member& member : m.types.Members(type))
    RequireStruct(InnermostElement(member.type));
  if (!dialect_.sorts_structs) MemberNames(type);
  front_.push_back({type});
}

std::string_view CLikePrinter::DeclareInFront(std::string_view keyword, TypeId type,
                                              std::string_view wanted) {
  RequireStruct(InnermostElement(type));
  front_.push_back({type, keyword, names.Global(wanted)});
  return front_.back().name;
}

void CLikePrinter::FrontDeclarations() {
  if (dialect_.sorts_structs) {
    // A type's parts have smaller ids.
    Sort(front_, [](const FrontDeclaration& declaration) {
      return std::pair(declaration.type.index, declaration.name);
    });
  }
  for (const auto& [type, keyword, name] : front_) {
    if (keyword.empty()) {
      out << "struct " << StructName(type) << " {\n";
      Members(type);
      out << '}';
    } else {
      out << keyword << ' ';
      Declarator(type, name);
    }
    out << ";\n\n";
  }
}

void CLikePrinter::Members(TypeId type) {
  for (uint32_t i = 0; i < m[type].count; ++i) Member(type, i);
}

void CLikePrinter::Member(TypeId type, uint32_t index) {
  const std::string_view name = MemberNames(type)[index];
  out << "  ";
  Declarator(m.types.Part(type, index), name);
  out << ";\n";
}

void CLikePrinter::SharedConstants(std::string_view qualifiers) {
  for (const Value constant : plan.shared_constants()) {
    const std::string_view name = names.Global("constant");
    out << qualifiers << ' ';
    Declarator(m[constant].type, name);
    out << " = ";
    Constant(constant, Precedence::kAny);
    out << ";\n";
    SetName(constant, name);
  }
}

void CLikePrinter::GlobalVariable(const Global& global) {
  const ir::Type& pointer = m.TypeOf(global.value);
  Declarator(pointer.element, NameOf(global.value));
  if (global.initializer && !m[global.initializer].Is(Op::kZero)) {
    out << " = ";
    Expression(global.initializer);
  } else if (pointer.space == AddressSpace::kPrivate && !m[pointer.element].Has(kHasRayQuery) &&
             m[pointer.element].size <= dialect_.max_zero_bytes) {
    out << " = ";
    Zero(pointer.element);
  }
  out << ";\n";
}

void CLikePrinter::FunctionDefinition(FunctionId id) {
  const Function& function = m[id];
  const Namer::Scope scope = names.EnterScope();
  out << ' ' << FunctionName(id);
  List(function.params, [&](Value param) { Parameter(param); });
  FunctionBody(function);
  names.LeaveScope(scope);
}

void CLikePrinter::LocalDeclarator(Value value) {
  if (m[value].HasFlag(kPrecise | kRelaxedPrecision)) PrecisionQualifiers(m[value]);
  Declarator(DeclaredType(value), NameLocal(value));
}

void CLikePrinter::Declaration(Value value, const Inst& inst) {
  const bool has_value = inst.Is(Op::kVar)
                             ? inst.arg_count != 0 || (!inst.HasFlag(kUninitialized) &&
                                                       !m.PointeeOf(value).Has(kHasRayQuery))
                             : !inst.Is(Op::kIf) || plan.IsLogicalOperator(value);
  const std::string_view hoisted = NameOf(value);
  if (hoisted.empty()) {
    LocalDeclarator(value);
    if (!has_value) return;
    out << " = ";
    return Initializer(value, inst);
  }
  // It was declared before its loop, so assign it. An array or struct goes through a temporary,
  // since an initializer list cannot be assigned.
  if (!has_value) return;
  const TypeId type = DeclaredType(value);
  const std::string_view copy = m[type].IsNumeric() ? hoisted : names.Local({});
  if (copy == hoisted) {
    out << hoisted;
  } else {
    Declarator(type, copy);
  }
  out << " = ";
  Initializer(value, inst);
  if (copy != hoisted) out << "; " << hoisted << " = " << copy;
}

}  // namespace woad::text
