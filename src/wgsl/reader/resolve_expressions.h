// Expressions. A check that takes a mutable operand makes it an error if it fails.
#pragma once

#include "wgsl/reader/explain.h"

namespace woad::wgsl {

Operand Evaluate(Context& c, Expr expr);
// The load rule: turns a reference into a value.
void Load(Context& c, Operand& operand);
// Folds or emits an operation whose operands have the types that it takes.
Operand Compute(Context& c, Op op, TypeId type, Operands args, uint32_t immediate = 0);
// The same, if it is known to happen at run time and no operand rule applies.
inline Operand EmitAtRuntime(Context& c, Op op, TypeId type, ir::Values args,
                             uint32_t immediate = 0) {
  return {Operand::Kind::kValue, Phase::kRuntime, type, c.b.EmitInline(op, type, args, immediate),
          c.expression.node};
}

inline bool ExpectValue(Context& c, Operand& operand) {
  return operand.Is(Operand::Kind::kValue) || ReportNotValue(c, operand);
}
inline Operand EvaluateValue(Context& c, Expr expr) {
  Operand operand = Evaluate(c, expr);
  ExpectValue(c, operand);
  return operand;
}
bool ExpectBool(Context& c, Operand& operand, std::string_view what);
inline bool ExpectPhase(Context& c, const Operand& operand, Phase latest, std::string_view what) {
  return Later(operand.phase, latest) == latest || ReportPhase(c, operand, latest, what);
}

// The automatic conversions of abstract values.
bool Converts(const Context& c, TypeId from, TypeId to);
TypeId Concrete(Context& c, TypeId id);
bool ConvertAbstract(Context& c, Operand& operand, TypeId to);
inline bool Convert(Context& c, Operand& operand, TypeId to) {
  return operand.type == to || ConvertAbstract(c, operand, to);
}
// Reports a mismatch if there is no conversion. `written` is the type in the source.
inline bool ExpectConversion(Context& c, Operand& operand, TypeId to, Expr written = {}) {
  if (operand.type == to) return true;
  return Converts(c, operand.type, to) ? ConvertAbstract(c, operand, to)
                                       : ReportMismatch(c, operand, to, written);
}
inline bool Concretize(Context& c, Operand& operand) {
  return !c.m[operand.type].Has(ir::kAbstract) || Convert(c, operand, Concrete(c, operand.type));
}

// What is built between these two becomes a nameless override, unless it is only a constant or an
// override's name.
inline void StartOverrideExpression(Context& c) { c.b.AppendTo(c.m.AddBlocks(1)); }
Value FinishOverrideExpression(Context& c, const Operand& operand);

// resolve_operators.cc
Operand Binary(Context& c, Op op, Operands args);
Operand AddressOf(Context& c, const Operand& operand);
Operand Dereference(Context& c, Operand& operand);
void BeginShortCircuit(Context& c, const Node& node, Operand& left);
Operand EndShortCircuit(Context& c, const Node& node, Operand& left, Operand& right);
Operand AccessIndex(Context& c, Operands args);
Operand AccessMember(Context& c, Operand& base, const Node& node);
// For an index that is known to be in range.
Operand AccessPart(Context& c, const Operand& base, uint32_t index, TypeId type);

// resolve_swizzles.cc
Operand Swizzle(Context& c, Operand& base, const Node& node);
Operand ViewedVector(const Context& c, const Operand& view);
void LoadSwizzleView(Context& c, Operand& view);
Operand IndexSwizzleView(Context& c, Operands args);
void StoreSwizzleView(Context& c, const Operand& view, Operand value);

// resolve_calls.cc
Operand Call(Context& c, const Operand& callee, Operands args);
Operand CallBuiltin(Context& c, Op op, const Operand& callee, Operands args);
Operand ApplyOperator(Context& c, Op op, Operands args);
// Whether a call of this name, if it has a result, may not be a statement.
bool IsMustUse(const Context& c, const Node& callee);

// resolve_constructors.cc
Operand Construct(Context& c, TypeId id, Operands args, Expr written = {});
Operand ConstructInferred(Context& c, Predeclared generator, Operands args);

}  // namespace woad::wgsl
