#include <bit>

#include "wgsl/reader/resolve_statements.h"

namespace woad::wgsl {
namespace {

using Kind = Statement::Kind;

bool CheckTarget(Context& c, const Operand& target) {
  if (target.Is(Operand::Kind::kSwizzleView)) {
    const uint32_t width = c.m[target.type].width;
    uint32_t named = 0;
    for (uint32_t i = 0; i < width; ++i) named |= 1U << c.m[target.value].swizzle(i);
    if (std::popcount(named) == static_cast<int>(width))
      return CheckTarget(c, ViewedVector(c, target));
    return c.Error(target, "cannot assign to ", c.Quote(target), ", which names a component twice");
  }
  if (!target.ok()) return false;
  if (!target.Is(Operand::Kind::kReference)) return ReportNotReference(c, target, "assign to");
  const ir::Type& pointer = c.m.TypeOf(target.value);
  if (pointer.access == Access::kRead) {
    c.Error(target, "cannot assign to ", c.Quote(target), ", which is read-only");
    if (pointer.space == ir::AddressSpace::kStorage) {
      c.Note("declare the buffer as 'var<storage, read_write>'");
    }
    return false;
  }
  if (c.m[target.type].Has(ir::kConstructible)) return true;
  return c.Error(target, "cannot assign to ", c.Quote(target), " of ", Describe(c, target),
                 c.m[target.type].Is(TypeKind::kAtomic)
                     ? "; use 'atomicStore' or another atomic builtin"
                     : " as a whole");
}

}  // namespace

void ResolveAssignment(Context& c, const Statement& statement) {
  if (!statement.target) {
    EvaluateValue(c, statement.value);
    return;
  }
  const Operand target = Evaluate(c, statement.target);
  const bool writable = CheckTarget(c, target);
  // The old value and the right side.
  std::array<Operand, 2> operands = {target};
  const bool is_view = target.Is(Operand::Kind::kSwizzleView);
  if (writable && statement.kind != Kind::kAssign)
    is_view ? LoadSwizzleView(c, operands[0]) : Load(c, operands[0]);
  if (statement.kind != Kind::kIncrement) {
    operands[1] = EvaluateValue(c, statement.value);
  } else if (writable && target.value == c.expression.component_of_view) {
    c.Error(statement, c.Quote(statement),
            " cannot go through a swizzle of several components; write '",
            OperatorSymbol(statement.op), "= 1'");
  } else if (writable && c.m[target.type].Is(TypeKind::kScalar) &&
             IsInteger(c.m[target.type].scalar)) {
    operands[1] = c.MakeValue(c.m.Constant(target.type, ir::Number::Int(1)), Phase::kConst);
  } else if (writable) {
    c.Error(statement, c.Quote(statement), " needs an i32 or u32, not ", Describe(c, target));
  }
  if (!writable || !operands[1].ok()) return;

  c.b.source = statement.range.point();
  Operand value = statement.kind == Kind::kAssign ? operands[1] : Binary(c, statement.op, operands);
  if (!value.ok()) return;
  if (value.type == target.type || Converts(c, value.type, target.type)) {
    if (!Convert(c, value, target.type)) return;
    if (is_view) return StoreSwizzleView(c, target, value);
    c.b.EmitInline(Op::kStore, ir::kVoid, {target.value, value.value});
  } else if (statement.kind == Kind::kAssign) {
    ReportMismatch(c, value, target.type, WrittenType(c, target));
  } else {
    c.Error(statement, "this gives ", Describe(c, value.type), ", which cannot be assigned to ",
            Describe(c, target));
  }
}

}  // namespace woad::wgsl
