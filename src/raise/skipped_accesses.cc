#include "raise/skipped_accesses.h"

#include "ir/walk.h"
#include "raise/only_if.h"
#include "raise/parts.h"
#include "raise/texel_bounds.h"

namespace woad::raise {

using namespace ir;

namespace {

Value GuardTexelAtomic(Builder& b, Value atomic) {
  Module& m = b.m;
  const Value pointer = m[atomic].arg(0);
  if (m[pointer].HasFlag(kUnguarded)) return atomic;
  const auto is_zero = [&](Value operand) { return operand == m.Zero(m[operand].type); };
  const Value inside = IsTexelInside(b, TextureCall(m, m[pointer]), is_zero);
  if (!inside) return atomic;
  return OnlyIf(b, inside, m[atomic], [&] {
    const Value own_pointer = b.Clone(pointer);
    const Value copy = b.Clone(atomic);
    m[copy].arg(0) = own_pointer;
    return copy;
  });
}

// The matrix has `lines` rows or columns, `stride` elements apart. Nothing here can overflow.
Value GuardCooperativeAccess(Builder& b, Value access) {
  Module& m = b.m;
  const Inst inst = m[access];
  const Type array = m.PointeeOf(inst.arg(0));
  const TypeId matrix = inst.Is(Op::kCooperativeLoad) ? inst.type : m[inst.arg(4)].type;
  const CooperativeShape shape = m.types.ShapeOf(matrix);
  const bool column_major = m[inst.arg(3)].constant_bits != 0;
  const auto run_time = [&](Value size) { return Term(b, b.Let({}, AsU32(b, size))); };
  const Term lines = run_time(column_major ? shape.columns : shape.rows);
  const Term line_bytes =
      run_time(column_major ? shape.rows : shape.columns) * ByteWidth(m[matrix].scalar);
  const Term line = (line_bytes + (array.stride - 1)) / array.stride;
  const Term length = array.Has(kRuntimeSized) ? Term(b, inst.arg(0)).Apply(Op::kArrayLength)
                                               : run_time(LengthOf(b, array));
  const Term offset(b, inst.arg(1));
  const Term room = length - offset;
  const Term starts_inside = offset <= length;
  const Term first_fits = starts_inside & (line <= room);
  const Term steps = lines - 1;
  const Term widest_stride = (room - line) / steps;
  const Term has_one_line = steps == 0;
  const Term last_fits = has_one_line | (widest_stride >= inst.arg(2));
  return OnlyIf(b, first_fits & last_fits, inst, [&] { return b.Clone(access); });
}

}  // namespace

void SkipStrayAccesses(Context& context) {
  Module& m = context.m;
  if (!m.MayHold(Op::kTexelPointer) && !m.MayHold(Op::kCooperativeLoad) &&
      !m.MayHold(Op::kCooperativeStore))
    return;
  const BoundsChecks& checks = context.options.bounds_checks;
  Rewrite(m, [&](Builder& b, Value value) {
    const Inst& inst = m[value];
    const bool is_cooperative = inst.Is(Op::kCooperativeLoad) || inst.Is(Op::kCooperativeStore);
    if ((!is_cooperative && !Has(inst.op, kIsAtomic)) || inst.HasFlag(kUnguarded)) return value;
    const AddressSpace space = m.TypeOf(inst.arg(0)).space;
    if (space == AddressSpace::kTexel) return checks.textures ? GuardTexelAtomic(b, value) : value;
    const bool is_checked = space == AddressSpace::kStorage
                                ? checks.storage_buffers
                                : space != AddressSpace::kDevice && checks.variables;
    return is_cooperative && is_checked ? GuardCooperativeAccess(b, value) : value;
  });
}

}  // namespace woad::raise
