// Calls, and the builtin functions.
#include "wgsl/reader/resolver.h"

namespace woad::wgsl {

using ir::Op;
using ir::TypeId;
using ir::TypeKind;
using Kind = Operand::Kind;

Operand Resolver::Call(const Operand& callee, Operands args) {
  bool ok = true;
  for (Operand& arg : args) ok &= ExpectValue(arg);
  if (!ok || !callee.ok()) return {};
  result_must_be_used_ = true;
  if (callee.Is(Kind::kType)) return Construct(callee.type, args, {callee.node, callee.node + 1});
  if (callee.Is(Kind::kFunction)) return CallFunction(callee, args);
  if (callee.Is(Kind::kPredeclared)) {
    const Predeclared meaning = MeaningOf(callee);
    if (meaning.kind == Predeclared::Kind::kBuiltinFunction)
      return CallBuiltin(static_cast<Op>(meaning.a), callee, args);
    if (meaning.IsInferred()) return ConstructInferred(meaning, args);
  }
  Error(RangeOf(callee), Quote(RangeOf(callee)), " is ", KindOf(callee),
        ", so it cannot be called");
  NoteDeclaration(callee);
  return {};
}

// Also converts the arguments.
bool Resolver::MatchOverload(Op op, Operands args, ir::Match& match) {
  std::array<TypeId, ir::kMaxBuiltinArguments> types;
  bool all_const = true;
  for (size_t i = 0; i < args.size() && i < types.size(); ++i) {
    types[i] = args[i].type;
    all_const &= args[i].phase == Phase::kConst;
  }
  if (args.size() > types.size() ||
      !Resolve(m_.types, op, std::span(types).first(args.size()), all_const, match)) {
    ReportNoOverload(op, args);
    return false;
  }
  for (size_t i = 0; i < args.size(); ++i) {
    if (!Convert(args[i], match.parameters[i])) return false;
    if (MustBeConstant(match.roles[i]) &&
        !ExpectPhase(args[i], Phase::kConst, Concat("the ", RoleName(match.roles[i])))) {
      return false;
    }
  }
  return true;
}

Operand Resolver::CallBuiltin(Op op, const Operand& callee, Operands args) {
  const ir::OpInfo& info = Info(op);
  const SourceRange name = RangeOf(callee);
  Require(info.feature, name, {});
  if (op == Op::kBitcast || op == Op::kBufferView || op == Op::kBufferArrayView) {
    if (!callee.type)
      return Error(name, Quote(name), " needs the type that it gives, as in '", info.spelling,
                   "<u32>(...)'");
    return op == Op::kBitcast ? Bitcast(callee.type, args) : BufferView(op, callee.type, args);
  }
  ir::Match match;
  if (!MatchOverload(op, args, match)) return {};
  Operand result = Compute(op, match.ResultType(m_.types), args);
  if (!result.ok() || Has(op, ir::kFolds)) return result;

  if (Has(op, ir::kFragmentOnly)) ForbidStages({Stage::kVertex, Stage::kCompute}, name, "");
  if (Has(op, ir::kComputeOnly)) ForbidStages({Stage::kVertex, Stage::kFragment}, name, "");
  if (Has(op, ir::kNotInVertex)) ForbidStages({Stage::kVertex}, name, "");
  if (Has(op, ir::kIsDerivative)) m_[result.value].flags |= filters_.derivative;
  if (Has(op, ir::kIsSubgroup)) m_[result.value].flags |= filters_.subgroup;
  result_must_be_used_ = !Has(op, ir::kMayIgnoreResult);
  if (result.type == ir::kVoid) result.kind = Kind::kNothing;
  return result;
}

Operand Resolver::Bitcast(TypeId to, Operands args) {
  const SourceRange call = ast_.nodes[node_].range;
  if (args.size() != 1) return Error(call, "'bitcast' takes 1 argument, not ", args.size());
  Operand& arg = args[0];
  const ir::Type& target = m_[to];
  const ir::Type& given = m_[arg.type];
  const auto castable = [](const ir::Type& type) {
    return type.IsScalarOrVector() && type.scalar != ir::Scalar::kBool;
  };
  if (!castable(target) || !castable(given)) {
    return Error(call, "'bitcast' is only between numeric scalars and vectors, not from ",
                 Describe(arg), " to ", Describe(to));
  }
  TypeId from = Concrete(arg.type);
  if (given.scalar == ir::Scalar::kAbstractInt && target.scalar == ir::Scalar::kU32 &&
      given.width == target.width)
    from = to;
  // The only overloads left for an abstract value of the wrong size are those that take f16.
  if (given.Has(ir::kAbstract) && m_[from].size != target.size && available_.Has(Feature::kF16)) {
    from = WithScalar(from, ir::Scalar::kF16);
  }
  if (m_[from].size != target.size) {
    return Error(call, "'bitcast' needs types of the same size, but ", Describe(arg), " has ",
                 given.size, " bytes and ", Describe(to), " has ", target.size);
  }
  if (!Convert(arg, from)) return {};
  return from == to ? arg : Compute(Op::kBitcast, to, args);
}

Operand Resolver::BufferView(Op op, TypeId viewed, Operands args) {
  ir::Match match;
  if (!MatchOverload(op, args, match)) return {};
  const ir::Type type = m_[viewed];
  const ir::Type pointer = m_[args[0].type];
  const SourceRange call = ast_.nodes[node_].range;
  if (!type.Has(ir::kHostShareable) || type.Has(ir::kHasAtomic) || type.Is(TypeKind::kBuffer)) {
    return Error(call,
                 "a buffer can be viewed only as a host-shareable type with no atomics, not as ",
                 Describe(viewed));
  }
  if (op == Op::kBufferArrayView && !type.Has(ir::kRuntimeSized)) {
    return Error(call, "'bufferArrayView' needs a runtime-sized type, not ", Describe(viewed));
  }
  if (!CheckStoreType(pointer.space, pointer.access, viewed, call, true)) return {};
  return Compute(op, m_.types.Pointer(pointer.space, viewed, pointer.access), args);
}

}  // namespace woad::wgsl
