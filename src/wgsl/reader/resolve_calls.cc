// Calls of builtin functions and of the module's own, and overload resolution.
#include <utility>

#include "ir/walk.h"
#include "wgsl/reader/resolve_types.h"
#include "wgsl/reader/wgpu.h"

namespace woad::wgsl {
namespace {

using Kind = Operand::Kind;

// Also converts the arguments.
bool MatchOverload(Context& c, Op op, Operands args, ir::Match& match) {
  std::array<TypeId, ir::kMaxBuiltinArguments> types;
  bool all_const = true;
  for (size_t i = 0; i < args.size() && i < types.size(); ++i) {
    types[i] = args[i].type;
    all_const &= args[i].phase == Phase::kConst;
  }
  if (args.size() > types.size() ||
      !Resolve(c.m.types, op, std::span(types).first(args.size()), all_const, match)) {
    ReportNoOverload(c, op, args);
    return false;
  }
  for (size_t i = 0; i < args.size(); ++i) {
    if (!Convert(c, args[i], match.parameters[i])) return false;
    if (MustBeConstant(match.roles[i]) &&
        !ExpectPhase(c, args[i], Phase::kConst, Concat("the ", RoleName(match.roles[i])))) {
      return false;
    }
  }
  return true;
}

[[gnu::noinline]] Operand Bitcast(Context& c, TypeId to, Operands args) {
  if (args.size() != 1) return c.Error(c.node(), "'bitcast' takes 1 argument, not ", args.size());
  Operand& arg = args[0];
  const ir::Type& target = c.m[to];
  const ir::Type& given = c.m[arg.type];
  const auto castable = [](const ir::Type& type) {
    return type.IsScalarOrVector() && type.scalar != Scalar::kBool;
  };
  if (!castable(target) || !castable(given)) {
    return c.Error(c.node(), "'bitcast' is only between numeric scalars and vectors, not from ",
                   Describe(c, arg), " to ", Describe(c, to));
  }
  TypeId from = Concrete(c, arg.type);
  if (given.scalar == Scalar::kAbstractInt && target.scalar == Scalar::kU32 &&
      given.width == target.width)
    from = to;
  // The only overloads left for an abstract value of the wrong size are those that take f16.
  if (given.Has(ir::kAbstract) && c.m[from].size != target.size && c.available.Has(Feature::kF16)) {
    from = WithScalar(from, Scalar::kF16);
  }
  if (c.m[from].size != target.size) {
    return c.Error(c.node(), "'bitcast' needs types of the same size, but ", Describe(c, arg),
                   " has ", given.size, " bytes and ", Describe(c, to), " has ", target.size);
  }
  if (!Convert(c, arg, from)) return {};
  return from == to ? arg : Compute(c, Op::kBitcast, to, args);
}

[[gnu::cold, gnu::noinline]] Operand BufferView(Context& c, Op op, TypeId viewed, Operands args) {
  ir::Match match;
  if (!MatchOverload(c, op, args, match)) return {};
  const ir::Type type = c.m[viewed];
  const ir::Type pointer = c.m[args[0].type];
  if (!type.Has(ir::kHostShareable) || type.Has(ir::kHasAtomic) || type.Is(TypeKind::kBuffer)) {
    return c.Error(c.node(),
                   "a buffer can be viewed only as a host-shareable type with no atomics, not as ",
                   Describe(c, viewed));
  }
  if (!(type.scalars - ir::kWgslScalars).empty())
    return c.Error(c.node(), "a buffer cannot be viewed as a type with 64-bit numbers");
  if (op == Op::kBufferArrayView && !type.Has(ir::kRuntimeSized))
    return c.Error(c.node(), "'bufferArrayView' needs a runtime-sized type, not ",
                   Describe(c, viewed));
  if (!CheckStoreType(c, {pointer.space, pointer.access}, viewed, c.node().range, true)) return {};
  return Compute(c, op, c.m.types.Pointer(pointer.space, viewed, pointer.access), args);
}

// False if the pointer cannot become one of the parameter's type.
bool PassPointer(Context& c, Operand& arg, TypeId parameter) {
  if (c.m[arg.value].Is(Op::kAccess)) {
    c.Require(Feature::kUnrestrictedPointerParameters, arg,
              "passing a pointer to part of a variable");
  }
  if (arg.type == parameter) return true;
  const ir::Type& from = c.m[arg.type];
  const ir::Type& to = c.m[parameter];
  if (!to.Is(TypeKind::kPointer) || from.space != to.space || from.access != to.access)
    return false;
  const ir::Type& given = c.m[from.element];
  const ir::Type& wanted = c.m[to.element];
  if (!given.Is(TypeKind::kBuffer) || !wanted.Is(TypeKind::kBuffer)) return false;
  if (!wanted.Has(ir::kRuntimeSized) && (wanted.count == 0 || wanted.count > given.count))
    return false;
  arg.value = c.b.Emit(Op::kConvert, parameter, {arg.value});
  return true;
}

[[gnu::noinline]] Operand CallFunction(Context& c, const Operand& callee, Operands args) {
  const uint32_t index = callee.value.index;
  const DeclarationInfo& info = c.module_scope[index];
  const Declaration& declaration = *c.ast.declarations[index];
  const ir::Function& function = c.m[info.function];
  const SourceRange name = c.RangeOf(callee);
  if (function.is_entry_point())
    return c.Error(name, c.Quote(name), " is an entry point, so it cannot be called");
  if (args.size() != function.params.size()) {
    c.Error(c.node(), c.Quote(name), " takes ", Counted(function.params.size(), "argument"),
            ", not ", args.size());
    c.NoteAt(declaration.variable.name, "it is declared here");
    return {};
  }
  const std::span<Value> values = c.scratch.Array<Value>(args.size());
  Value last_root;
  for (size_t i = 0; i < args.size(); ++i) {
    Operand& arg = args[i];
    const TypeId wanted = c.m[function.params[i]].type;
    if (c.m[arg.type].Is(TypeKind::kPointer) ? PassPointer(c, arg, wanted)
                                             : Converts(c, arg.type, wanted)) {
      if (c.m[arg.type].Has(ir::kAbstract)) Convert(c, arg, wanted);
    } else {
      ReportMismatch(c, arg, wanted, declaration.members[i].type);
      c.NoteAt(declaration.members[i].name, "argument ", i + 1, " is for this parameter");
    }
    values[i] = arg.value;
    if (c.m[arg.type].Is(TypeKind::kPointer)) {
      // Roots in increasing order are distinct, and that is the usual order.
      const Value root = RootOf(c.m, arg.value);
      c.alias_input.may_alias |=
          c.m[root].Is(Op::kGlobal) || std::exchange(last_root, root).index >= root.index;
    }
  }
  c.module_scope.InheritConflicts(index, name);
  Operand result = c.MakeValue(c.b.Call(info.function, values), Phase::kRuntime);
  if (result.type == ir::kVoid) result.kind = Operand::Kind::kVoid;
  return result;
}

[[gnu::cold, gnu::noinline]] Operand ReportArguments(Context& c, Operands args) {
  for (Operand& arg : args) ExpectValue(c, arg);
  return {};
}

[[gnu::cold, gnu::noinline]] Operand ReportCallee(Context& c, const Operand& callee) {
  c.Error(callee, c.Quote(callee), " is ", KindOf(c, callee), ", so it cannot be called");
  NoteDeclaration(c, callee);
  return {};
}

}  // namespace

Operand CallBuiltin(Context& c, Op op, const Operand& callee, Operands args) {
  const ir::OpInfo& info = Info(op);
  const SourceRange name = c.RangeOf(callee);
  c.Require(info.feature, name);
  if (op == Op::kBitcast || op == Op::kBufferView || op == Op::kBufferArrayView) {
    if (!callee.type)
      return c.Error(name, c.Quote(name), " needs the type that it gives, as in '", info.spelling,
                     "<u32>(...)'");
    return op == Op::kBitcast ? Bitcast(c, callee.type, args)
                              : BufferView(c, op, callee.type, args);
  }
  ir::Match match;
  if (!MatchOverload(c, op, args, match)) return {};
  Operand result = Compute(c, op, match.ResultType(c.m.types), args);
  if (!result.ok() || Has(op, ir::kFolds)) return result;

  c.module_scope.RestrictStages(ir::TraitsOf(op), name);
  if (Has(op, ir::kIsDerivative)) c.m[result.value].flags |= c.filters.derivative;
  if (Has(op, ir::kIsSubgroup)) c.m[result.value].flags |= c.filters.subgroup;
  if (result.type == ir::kVoid) result.kind = Kind::kVoid;
  return result;
}

Operand Call(Context& c, const Operand& callee, Operands args) {
  for (const Operand& arg : args) {
    if (!arg.Is(Kind::kValue)) return ReportArguments(c, args);
  }
  if (callee.Is(Kind::kType))
    return Construct(c, callee.type, args, {callee.node, callee.node + 1});
  if (callee.Is(Kind::kFunction)) return CallFunction(c, callee, args);
  if (callee.Is(Kind::kPredeclared)) {
    const Predeclared meaning = c.MeaningOf(callee);
    if (meaning.kind == Predeclared::Kind::kBuiltinFunction) {
      return c.allows_wgpu ? CallWgpuBuiltin(c, meaning.op(), callee, args)
                           : CallBuiltin(c, meaning.op(), callee, args);
    }
    if (meaning.IsInferred()) return ConstructInferred(c, meaning, args);
    if (meaning.kind == Predeclared::Kind::kWgpuFunction) return CallWgpuFunction(c, callee, args);
  }
  return callee.ok() ? ReportCallee(c, callee) : Operand{};
}

Operand ApplyOperator(Context& c, Op op, Operands args) {
  ir::Match match;
  return MatchOverload(c, op, args, match) ? Compute(c, op, match.result, args) : Operand{};
}

bool IsMustUse(const Context& c, const Node& callee) {
  const SymbolInfo& symbol = c.symbols[Symbol{callee.data}];
  if (symbol.declaration != 0) {
    const DeclarationInfo& info = c.module_scope[symbol.declaration];
    return !info.function || info.must_use;
  }
  if (symbol.predeclared.kind != Predeclared::Kind::kBuiltinFunction)
    return symbol.predeclared.kind != Predeclared::Kind::kWgpuFunction;
  return !Has(symbol.predeclared.op(),
              ir::kMayIgnoreResult | (c.allows_wgpu ? ir::kIsSubgroup : 0U));
}

}  // namespace woad::wgsl
