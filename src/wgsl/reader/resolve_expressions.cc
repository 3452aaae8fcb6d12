#include "wgsl/reader/resolve_expressions.h"

#include <algorithm>
#include <utility>

#include "ir/operand_rules.h"
#include "ir/walk.h"
#include "wgsl/reader/resolve_types.h"
#include "wgsl/reader/wgpu.h"

namespace woad::wgsl {
namespace {

using Kind = Operand::Kind;

[[gnu::noinline]] void UseDeclaration(Context& c, uint32_t index, const Node& node) {
  c.module_scope.Use(index);
  const Operand& operand = c.module_scope[index].operand;
  if (!operand.Is(Kind::kReference)) return;
  const ir::Type& pointer = c.m.TypeOf(operand.value);
  const Access texture_access = c.m[ResourceOf(c.m, operand.type)].access;
  if (pointer.space == ir::AddressSpace::kWorkgroup) {
    c.module_scope.RestrictStages(ir::kComputeOnly, node.range, " is workgroup memory, which");
  } else if ((pointer.space == ir::AddressSpace::kStorage && pointer.access != Access::kRead) ||
             ir::IsWritable(texture_access)) {
    c.module_scope.RestrictStages(ir::kNotInVertex, node.range, " is a writable resource, which");
  }
}

[[gnu::noinline]] Operand UsePredeclared(Context& c, const Node& node) {
  SymbolInfo& symbol = c.symbols[Symbol{node.data}];
  Predeclared& meaning = symbol.predeclared;
  const auto of_type = [](TypeId type) { return Operand{.kind = Kind::kType, .type = type}; };
  switch (meaning.kind) {
    case Predeclared::Kind::kType:
      if (meaning.b != 0) c.Require(Feature::kF16, node);
      return of_type({meaning.a});
    case Predeclared::Kind::kSampler:
      return of_type(c.m.types.Sampler(meaning.a != 0));
    case Predeclared::Kind::kTexture: {
      const auto kind = static_cast<TextureKind>(meaning.a);
      if (InfoOf(kind).is_generic) break;
      return of_type(c.m.types.Texture(kind, static_cast<TextureDim>(meaning.b)));
    }
    case Predeclared::Kind::kBuffer:
      c.Require(Feature::kBufferView, node);
      break;
    case Predeclared::Kind::kNone:
      if (const std::optional<TexelFormat> format = ir::ParseSpelling<TexelFormat>(symbol.text);
          format && InfoOf(*format).in_wgsl()) {
        meaning = {Predeclared::Kind::kTexelFormat, static_cast<uint8_t>(*format)};
        break;
      }
      if (const Operand found = UseWgpuName(c, node); found.ok()) return found;
      // Reported once for each declaration that uses the name.
      if (std::exchange(symbol.stamp, ~c.module_scope.current()) != ~c.module_scope.current())
        ReportUnknownName(c, node);
      return {};
    default:
      break;
  }
  return {.kind = Kind::kPredeclared, .value = {node.data}};
}

[[gnu::always_inline]] inline void UseName(Context& c, const Node& node, Operand& result) {
  const SymbolInfo& symbol = c.symbols[Symbol{node.data}];
  const Predeclared& meaning = symbol.predeclared;
  if (symbol.declaration != 0) {
    const DeclarationInfo& info = c.module_scope[symbol.declaration];
    if (info.last_used_by != c.module_scope.current()) UseDeclaration(c, symbol.declaration, node);
    result = info.operand;
  } else if (meaning.kind == Predeclared::Kind::kType && meaning.b == 0) {
    result = {.kind = Kind::kType, .type = {meaning.a}};
  } else if (meaning.kind == Predeclared::Kind::kVector ||
             meaning.kind == Predeclared::Kind::kBuiltinFunction) {
    result = {.kind = Kind::kPredeclared, .value = {node.data}};
  } else {
    result = UsePredeclared(c, node);
  }
}

[[gnu::cold, gnu::noinline]] Operand ReportBypassed(Context& c, const Node& node) {
  c.locals[node.data] = c.Error(node, "a 'continue' can skip the declaration of ", c.Quote(node),
                                ", so 'continuing' cannot use it");
  c.NoteAt(c.ast.locals[node.data].variable->name, "declare it before the first 'continue'");
  return {};
}

[[gnu::cold, gnu::noinline]] Operand ReportNotLoadable(Context& c, const Operand& operand) {
  return c.Error(operand, c.Quote(operand), " of ", Describe(c, operand),
                 " cannot be used as a value",
                 c.m[operand.type].Is(TypeKind::kAtomic)
                     ? "; pass its address, with '&', to 'atomicLoad' or another atomic builtin"
                     : "; take a part of it, or its address with '&'");
}

// A template list is evaluated even where a constant && or || skips what is around it.
[[gnu::noinline]] void BeginTemplate(ExpressionState& state) {
  state.short_circuits.push_back({.unevaluated = std::exchange(state.unevaluated, 0)});
}

// Reports nothing, and returns false, if a constant && or || skips the expression.
[[gnu::cold]] bool ReportEvaluationError(Context& c, SourceRange range, std::string_view message) {
  if (c.expression.unevaluated != 0) {
    ++c.expression.suppressed;
    return false;
  }
  c.Error(range, message);
  return true;
}

[[gnu::noinline]] bool BreaksOperandRules(Context& c, Op op, TypeId type, Operands args,
                                          std::span<const Value> values) {
  const auto is_constant = [](const Operand& arg) { return arg.phase == Phase::kConst; };
  if (std::none_of(args.begin(), args.end(), is_constant) &&
      Info(op).feature != Feature::kBufferView)
    return false;
  const ir::OperandError error = CheckConstantOperands(c.m, op, type, values);
  return error && ReportEvaluationError(c, c.RangeOf(args[error.operand]), error.message);
}

}  // namespace

Operand Evaluate(Context& c, Expr expr) {
  // Evaluation never nests, and no node pushes more than one operand.
  ExpressionState& state = c.expression;
  if (state.stack.size() <= expr.end - expr.begin) [[unlikely]]
    state.stack = c.scratch.Array<Operand>(expr.end - expr.begin + 32);
  Operand* top = state.stack.data();
  const Node* next = &c.ast.nodes[expr.begin];
  for (uint32_t index = expr.begin; index != expr.end; ++index) {
    const Node& node = *next++;
    state.node = index;
    c.b.source = node.range.point();
    switch (node.kind) {
      case NodeKind::kLiteral: {
        const auto scalar = static_cast<Scalar>(node.detail);
        if (scalar == Scalar::kF16) c.Require(Feature::kF16, node);
        *++top = {Kind::kValue, Phase::kConst, ScalarOf(scalar),
                  c.m.Constant(ScalarOf(scalar), c.ast.numbers[node.data])};
        break;
      }
      case NodeKind::kLocal:
        *++top = c.locals[node.data];
        if (top->Is(Kind::kBypassed)) *top = ReportBypassed(c, node);
        break;
      case NodeKind::kName:
        UseName(c, node, *++top);
        break;
      case NodeKind::kTemplate:
        top -= node.count();
        *top = Instantiate(c, *top, {top + 1, node.count()});
        break;
      case NodeKind::kCall:
        top -= node.count();
        *top = Call(c, *top, {top + 1, node.count()});
        break;
      case NodeKind::kIndex:
        --top;
        *top = AccessIndex(c, {top, 2});
        break;
      case NodeKind::kMember:
        *top = AccessMember(c, *top, node);
        break;
      case NodeKind::kUnary:
        *top = ExpectValue(c, *top) ? ApplyOperator(c, node.op(), {top, 1}) : Operand{};
        break;
      case NodeKind::kAddressOf:
        *top = AddressOf(c, *top);
        break;
      case NodeKind::kDereference:
        *top = Dereference(c, *top);
        break;
      case NodeKind::kBinary:
        --top;
        c.b.source = {node.data + 1};
        *top = Binary(c, node.op(), {top, 2});
        break;
      case NodeKind::kBeginLogical:
        BeginShortCircuit(c, node, *top);
        continue;
      case NodeKind::kEndLogical:
        --top;
        *top = EndShortCircuit(c, node, top[0], top[1]);
        break;
      case NodeKind::kBeginTemplate:
        BeginTemplate(state);
        continue;
      case NodeKind::kEndTemplate:
        state.unevaluated = state.short_circuits.back().unevaluated;
        state.short_circuits.pop_back();
        continue;
    }
    top->node = index;
    // Loaded at once, since a call further right may change the variable.
    if (top->Is(Kind::kReference) && !node.keeps_reference) Load(c, *top);
  }
  return *top;
}

void Load(Context& c, Operand& operand) {
  const ir::Type& type = c.m[operand.type];
  if (type.Has(ir::kConstructible) || type.IsHandle()) [[likely]] {
    operand.kind = Kind::kValue;
    operand.value = c.b.EmitInline(Op::kLoad, operand.type, {operand.value});
    return;
  }
  operand = ReportNotLoadable(c, operand);
}

bool Converts(const Context& c, TypeId from, TypeId to) {
  if (from == to) return true;
  const ir::Type& a = c.m[from];
  const ir::Type& b = c.m[to];
  if (!a.Has(ir::kAbstract) || a.kind != b.kind || a.count != b.count) return false;
  if (a.IsNumeric()) return a.width == b.width && ir::Converts(a.scalar, b.scalar);
  if (a.Is(TypeKind::kStruct) && c.m.types.Info(from).result_of != c.m.types.Info(to).result_of)
    return false;
  return Converts(c, c.m.types.Part(from, 0), c.m.types.Part(to, 0));
}

TypeId Concrete(Context& c, TypeId id) {
  const ir::Type& type = c.m[id];
  if (!type.Has(ir::kAbstract)) return id;
  if (type.IsNumeric()) return WithScalar(id, IsFloat(type.scalar) ? Scalar::kF32 : Scalar::kI32);
  const TypeId first = Concrete(c, c.m.types.Part(id, 0));
  return type.Is(TypeKind::kArray) ? c.m.types.Array(first, type.count)
                                   : c.m.types.BuiltinResult(c.m.types.Info(id).result_of, first);
}

bool ConvertAbstract(Context& c, Operand& operand, TypeId to) {
  operand.value = c.expression.folder.Convert(operand.value, to);
  operand.type = to;
  if (c.expression.folder.error().empty() ||
      !ReportEvaluationError(c, c.RangeOf(operand), c.expression.folder.error()))
    return true;
  operand = {};
  return false;
}

bool ExpectBool(Context& c, Operand& operand, std::string_view what) {
  if (!ExpectValue(c, operand)) return false;
  if (operand.type == ir::kBool) return true;
  const ir::Type& type = c.m[operand.type];
  operand = c.Error(operand, what, " must be a bool, not ", Describe(c, operand),
                    type.scalar == Scalar::kBool ? "; use 'all' or 'any'"
                    : type.Is(TypeKind::kScalar) ? "; compare it with 0"
                                                 : "");
  return false;
}

Operand Compute(Context& c, Op op, TypeId type, Operands args, uint32_t immediate) {
  const std::span<Value> values(c.m.arena.Uninitialized<Value>(args.size()), args.size());
  Phase phase = Has(op, ir::kFolds) ? Phase::kConst : Phase::kRuntime;
  for (size_t i = 0; i < args.size(); ++i) {
    values[i] = args[i].value;
    phase = Later(phase, args[i].phase);
  }
  if (HasOperandRules(op) && BreaksOperandRules(c, op, type, args, values)) return {};
  if (phase != Phase::kConst) {
    const uint16_t flags = phase == Phase::kOverride ? ir::kOverrideExpression : 0;
    return {Kind::kValue, phase, type,
            c.b.Insert(c.m.AddWithList(op, type, values, immediate, flags, c.b.source)),
            c.expression.node};
  }
  const Value result = c.expression.folder.Fold(op, type, values, immediate);
  if (!c.expression.folder.error().empty() &&
      ReportEvaluationError(c, c.node().range, c.expression.folder.error()))
    return {};
  return {Kind::kValue, phase, type, result, c.expression.node};
}

Value FinishOverrideExpression(Context& c, const Operand& operand) {
  if (c.m.IsConstant(operand.value)) return operand.value;
  if (c.m[operand.value].Is(Op::kOverride)) return operand.value;
  c.b.Yield(operand.value);
  const ir::GlobalId id = c.m.AddOverride({}, operand.type);
  ir::Global& global = c.m[id];
  global.default_value = c.b.cursor.block;
  c.m[global.value].source = c.RangeOf(operand).point();
  ArenaVector<ir::GlobalId> used(c.m.arena);
  ir::Walk(c.m, global.default_value, [&](Value value) {
    for (const Value arg : c.m[value].args()) {
      if (c.m[arg].Is(Op::kOverride)) used.push_back(c.m[arg].global());
    }
  });
  global.static_uses.globals = c.m.arena.Copy<ir::GlobalId>(used);
  c.module_scope.Use(id);
  StartOverrideExpression(c);
  return global.value;
}

}  // namespace woad::wgsl
