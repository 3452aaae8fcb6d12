// Zero values, value constructors and explicit conversions.
#include "wgsl/reader/resolver.h"

namespace woad::wgsl {

using ir::Op;
using ir::Scalar;
using ir::TypeId;
using ir::TypeKind;

Operand Resolver::Construct(TypeId id, Operands args, Expr written) {
  const ir::Type& type = m_[id];
  if (type.IsNumeric() && !args.empty()) return ConstructNumeric(id, args, written);
  const SourceRange call = ast_.nodes[node_].range;
  if (!type.Has(ir::kConstructible))
    return Error(call, "a value of ", Describe(id, written), " cannot be constructed");
  if (!CheckValueSize(id, call)) return {};
  if (args.empty()) return MakeValue(m_.Zero(id), Phase::kConst);
  if (args.size() != type.count) {
    return Error(call, Describe(id, written), " has ", type.count,
                 type.Is(TypeKind::kArray) ? " element" : " member", type.count == 1 ? "" : "s",
                 ", but ", args.size(), args.size() == 1 ? " is" : " are", " given");
  }
  bool ok = true;
  for (uint32_t i = 0; i < args.size(); ++i) {
    const TypeId part = m_.types.Part(id, i);
    const bool fits = Converts(args[i].type, part);
    if (!fits) ReportMismatch(args[i], part);
    ok &= fits && Convert(args[i], part);
  }
  return ok ? Compute(Op::kConstruct, id, args) : Operand{};
}

// `vec3(...)`, `mat2x2(...)` or `array(...)`: the arguments decide the element type.
Operand Resolver::ConstructInferred(Predeclared generator, Operands args) {
  const SourceRange call = ast_.nodes[node_].range;
  const bool is_array = generator.kind == Predeclared::Kind::kArray;
  const bool is_vector = generator.kind == Predeclared::Kind::kVector;
  if (args.empty()) {
    if (is_vector) return Construct(VectorOf(Scalar::kAbstractInt, generator.a), args);
    return Error(call, "with no arguments, the type must be given in full");
  }
  const auto element_of = [&](const Operand& arg) {
    return is_array || !m_[arg.type].IsNumeric() ? arg.type : ScalarOf(m_[arg.type].scalar);
  };
  TypeId common = element_of(args[0]);
  for (const Operand& arg : args.subspan(1)) {
    const TypeId element = element_of(arg);
    if (Converts(common, element)) {
      common = element;
    } else if (!Converts(element, common)) {
      return Error(RangeOf(arg), "this argument is ", Describe(arg),
                   ", but those before it are made of ", Describe(common));
    }
  }
  if (is_array) {
    if (!CheckElement(common, call, "an array's element")) return {};
    const TypeId array = MakeArray(common, static_cast<uint32_t>(args.size()), call);
    return array ? Construct(array, args) : Operand{};
  }
  if (!is_vector && common == ir::kAbstractInt) common = ir::kAbstractFloat;
  const Scalar scalar = m_[common].scalar;
  if (!m_[common].Is(TypeKind::kScalar) || (!is_vector && !IsFloat(scalar))) {
    return Error(call, is_vector ? "a vector" : "a matrix", " cannot be made of ",
                 Describe(common));
  }
  return ConstructNumeric(
      is_vector ? VectorOf(scalar, generator.a) : MatrixOf(scalar, generator.a, generator.b), args);
}

Operand Resolver::ConstructNumeric(TypeId id, Operands args, Expr written) {
  const ir::Type& type = ir::kFixedTypes[id.index];
  const ir::Type& first = m_[args[0].type];
  if (args.size() == 1 && first.kind == type.kind && first.width == type.width &&
      first.count == type.count) {
    return args[0].type == id ? args[0] : Compute(Op::kConvert, id, args);
  }
  const SourceRange call = ast_.nodes[node_].range;
  const bool of_columns = type.Is(TypeKind::kMatrix) && first.Is(TypeKind::kVector);
  if (type.Is(TypeKind::kScalar) || (args.size() == 1 && !first.Is(TypeKind::kScalar))) {
    if (args.size() != 1)
      return Error(call, Describe(id, written), " takes 1 argument, not ", args.size());
    Error(call, "cannot make ", Describe(id, written), " from ", Describe(args[0]));
    if (first.kind == type.kind && first.count > type.count) {
      diagnostics_.AddNote(SourcePoint{},
                           type.Is(TypeKind::kVector)
                               ? "to drop components, use a swizzle such as '.xy'"
                               : "to drop rows or columns, list the columns to keep");
    }
    return {};
  }
  uint32_t components = 0;
  for (Operand& arg : args) {
    const ir::Type& given = m_[arg.type];
    const bool free_width = type.Is(TypeKind::kVector) && given.Is(TypeKind::kVector);
    const TypeId part = VectorOf(type.scalar, free_width   ? given.width
                                              : of_columns ? type.width
                                                           : 1);
    if (arg.type != part && !Converts(arg.type, part)) {
      ReportMismatch(arg, part);
      return {};
    }
    components += given.width;
    if (!Convert(arg, part)) return {};
  }
  const uint32_t needed = type.width * type.columns();
  if (components != needed && !(components == 1 && type.Is(TypeKind::kVector))) {
    return Error(call, Describe(id, written), " has ", needed, " components, but ", components,
                 components == 1 ? " is" : " are", " given");
  }
  if (type.Is(TypeKind::kVector) || of_columns) return Compute(Op::kConstruct, id, args);
  std::array<Operand, 4> columns;
  for (uint32_t i = 0; i < type.count; ++i)
    columns[i] = Compute(Op::kConstruct, type.element, args.subspan(i * type.width, type.width));
  return Compute(Op::kConstruct, id, std::span(columns).first(type.count));
}

}  // namespace woad::wgsl
