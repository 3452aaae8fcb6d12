// The evaluation loop, names, loads, and the conversion of abstract values.
#include <algorithm>
#include <utility>

#include "ir/operand_rules.h"
#include "wgsl/reader/resolver.h"

namespace woad::wgsl {

using ir::Op;
using ir::TypeId;
using ir::TypeKind;
using Kind = Operand::Kind;

Operand Resolver::Evaluate(Expr expr) {
  // Evaluation never nests, and no node pushes more than one operand.
  if (stack_.size() <= expr.end - expr.begin) stack_.resize(expr.end - expr.begin + 32);
  Operand* top = stack_.data();
  for (uint32_t index = expr.begin; index != expr.end; ++index) {
    const Node& node = ast_.nodes[index];
    node_ = index;
    b_.source = node.range.point();
    switch (node.kind) {
      case NodeKind::kLiteral: {
        const auto scalar = static_cast<ir::Scalar>(node.detail);
        if (scalar == ir::Scalar::kF16) Require(Feature::kF16, node.range, {});
        *++top = {Kind::kValue, Phase::kConst, ScalarOf(scalar),
                  m_.Constant(ScalarOf(scalar), ast_.numbers[node.data])};
        break;
      }
      case NodeKind::kLocal:
        *++top = locals_[node.data];
        if (top->Is(Kind::kBypassed)) [[unlikely]] {
          *top = locals_[node.data] = Error(node.range, "a 'continue' can skip the declaration of ",
                                            Quote(node.range), ", so 'continuing' cannot use it");
          diagnostics_.AddNote(ast_.locals[node.data].variable->name.range,
                               "declare it before the first 'continue'");
        }
        break;
      case NodeKind::kName: {
        const uint32_t declaration = symbols_[Symbol{node.data}].declaration;
        *++top = declaration != 0 ? UseDeclaration(declaration, node) : UsePredeclared(node);
        break;
      }
      case NodeKind::kTemplate:
        top -= node.count();
        *top = Instantiate(*top, {top + 1, node.count()});
        break;
      case NodeKind::kCall:
        top -= node.count();
        *top = Call(*top, {top + 1, node.count()});
        break;
      case NodeKind::kIndex:
        --top;
        *top = Index({top, 2});
        break;
      case NodeKind::kMember:
        *top = Member(*top, node);
        break;
      case NodeKind::kUnary:
        *top = ExpectValue(*top) ? Apply(node.op(), {top, 1}) : Operand{};
        break;
      case NodeKind::kAddressOf:
        *top = AddressOf(*top);
        break;
      case NodeKind::kDereference:
        *top = Dereference(*top);
        break;
      case NodeKind::kBinary:
        --top;
        b_.source = {node.data + 1};
        *top = Binary(node.op(), {top, 2});
        break;
      case NodeKind::kBeginLogical:
        BeginLogical(node, *top);
        continue;
      case NodeKind::kEndLogical:
        --top;
        *top = EndLogical(node, top[0], top[1]);
        break;
      case NodeKind::kBeginTemplate:
        logicals_.push_back({.unevaluated = std::exchange(unevaluated_, 0)});
        continue;
      case NodeKind::kEndTemplate:
        unevaluated_ = logicals_.back().unevaluated;
        logicals_.pop_back();
        continue;
    }
    top->node = index;
    // At once, since a call further right may change the variable.
    if (top->Is(Kind::kReference) && !node.keeps_reference) Load(*top);
  }
  return *top;
}

Operand Resolver::UseDeclaration(uint32_t index, const Node& node) {
  Entity& entity = entities_[index];
  if (entity.last_used_by == declaration_) return entity.operand;
  entity.last_used_by = declaration_;
  if (entity.function) used_functions_.push_back(entity.function);
  if (entity.global) used_globals_.push_back(entity.global);
  if (entity.operand.Is(Kind::kReference)) {
    const ir::Type& pointer = m_.TypeOf(entity.operand.value);
    const Access texture_access = m_[entity.operand.type].access;
    if (pointer.space == ir::AddressSpace::kWorkgroup) {
      ForbidStages({Stage::kVertex, Stage::kFragment}, node.range, " is workgroup memory, which");
    } else if ((pointer.space == ir::AddressSpace::kStorage && pointer.access != Access::kRead) ||
               ir::IsWritable(texture_access)) {
      ForbidStages({Stage::kVertex}, node.range, " is a writable resource, which");
    }
  }
  return entity.operand;
}

Operand Resolver::UsePredeclared(const Node& node) {
  SymbolInfo& symbol = symbols_[Symbol{node.data}];
  Predeclared& meaning = symbol.predeclared;
  const auto of_type = [](TypeId type) { return Operand{.kind = Kind::kType, .type = type}; };
  switch (meaning.kind) {
    case Predeclared::Kind::kType:
      if (m_[TypeId{meaning.a}].scalar == ir::Scalar::kF16) Require(Feature::kF16, node.range, {});
      return of_type({meaning.a});
    case Predeclared::Kind::kSampler:
      return of_type(m_.types.Sampler(meaning.a != 0));
    case Predeclared::Kind::kTexture: {
      const auto kind = static_cast<TextureKind>(meaning.a);
      if (InfoOf(kind).is_generic) break;
      return of_type(m_.types.Texture(kind, static_cast<TextureDim>(meaning.b)));
    }
    case Predeclared::Kind::kBuffer:
      Require(Feature::kBufferView, node.range, {});
      break;
    case Predeclared::Kind::kNone:
      if (const std::optional<TexelFormat> format = ir::ParseSpelling<TexelFormat>(symbol.text)) {
        meaning = {Predeclared::Kind::kTexelFormat, static_cast<uint8_t>(*format)};
        break;
      }
      // Once for each declaration that has the name.
      if (std::exchange(symbol.stamp, ~declaration_) != ~declaration_) ReportUnknownName(node);
      return {};
    default:
      break;
  }
  return {.kind = Kind::kPredeclared, .value = {node.data}};
}

void Resolver::Load(Operand& operand) {
  const ir::Type& type = m_[operand.type];
  if (type.Has(ir::kConstructible) || type.IsHandle()) [[likely]] {
    operand.kind = Kind::kValue;
    operand.value = b_.Emit(Op::kLoad, operand.type, {operand.value});
    return;
  }
  const SourceRange range = RangeOf(operand);
  operand = Error(range, Quote(range), " of ", Describe(operand), " cannot be used as a value",
                  type.Is(TypeKind::kAtomic)
                      ? "; pass its address, with '&', to 'atomicLoad' or another atomic builtin"
                      : "; take a part of it, or its address with '&'");
}

bool Resolver::Converts(TypeId from, TypeId to) const {
  if (from == to) return true;
  const ir::Type& a = m_[from];
  const ir::Type& b = m_[to];
  if (!a.Has(ir::kAbstract) || a.kind != b.kind || a.count != b.count) return false;
  if (a.IsNumeric()) return a.width == b.width && ir::Converts(a.scalar, b.scalar);
  if (a.Is(TypeKind::kStruct) && m_.types.Info(from).result_of != m_.types.Info(to).result_of)
    return false;
  return Converts(m_.types.Part(from, 0), m_.types.Part(to, 0));
}

TypeId Resolver::Concrete(TypeId id) {
  const ir::Type type = m_[id];
  if (!type.Has(ir::kAbstract)) return id;
  if (type.IsNumeric())
    return WithScalar(id, IsFloat(type.scalar) ? ir::Scalar::kF32 : ir::Scalar::kI32);
  const TypeId first = Concrete(m_.types.Part(id, 0));
  return type.Is(TypeKind::kArray) ? m_.types.Array(first, type.count)
                                   : m_.types.BuiltinResult(m_.types.Info(id).result_of, first);
}

bool Resolver::ConvertAbstract(Operand& operand, TypeId to) {
  operand.value = folder_.Convert(operand.value, to);
  operand.type = to;
  if (folder_.error().empty() || !ReportFault(RangeOf(operand), folder_.error())) return true;
  operand = {};
  return false;
}

bool Resolver::ExpectPhase(const Operand& operand, Phase latest, std::string_view what) {
  if (operand.phase <= latest) return true;
  Error(
      RangeOf(operand), what,
      latest == Phase::kConst ? " must be a const-expression"
                              : " must be a const- or override-expression",
      ", but ", Quote(RangeOf(operand)),
      operand.phase == Phase::kOverride ? " depends on an override" : " is known only at run time");
  return false;
}

// False if the expression is not evaluated, and so the fault is no error.
bool Resolver::ReportFault(SourceRange range, std::string_view message) {
  if (unevaluated_ != 0) {
    ++suppressed_;
    return false;
  }
  Error(range, message);
  return true;
}

Operand Resolver::Compute(Op op, TypeId type, Operands args, uint32_t immediate) {
  const std::span<Value> values = ValueSlots(args.size());
  Phase phase = Has(op, ir::kFolds) ? Phase::kConst : Phase::kRuntime;
  bool any_constant = false;
  for (size_t i = 0; i < args.size(); ++i) {
    values[i] = args[i].value;
    phase = std::max(phase, args[i].phase);
    any_constant |= args[i].phase == Phase::kConst;
  }
  if (HasOperandRules(op) && (any_constant || Info(op).feature == Feature::kBufferView)) {
    const ir::OperandError error = CheckConstantOperands(m_, op, type, values);
    if (error && ReportFault(RangeOf(args[error.operand]), error.message)) return {};
  }
  if (phase != Phase::kConst) {
    const uint16_t flags = phase == Phase::kOverride ? ir::kOverrideExpression : 0;
    return {Kind::kValue, phase, type, b_.Emit(op, type, values, immediate, flags), node_};
  }
  const Value result = folder_.Fold(op, type, values, immediate);
  if (!folder_.error().empty() && ReportFault(ast_.nodes[node_].range, folder_.error())) return {};
  return {Kind::kValue, phase, type, result, node_};
}

}  // namespace woad::wgsl
