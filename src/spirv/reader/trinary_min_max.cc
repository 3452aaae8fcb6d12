#include "spirv/reader/instructions.h"

namespace woad::spirv::reader {

bool IsTrinaryMinMax(const Reader& r, Instruction inst) {
  const Definition& set = r.ids[inst[3]];
  return set.kind == Kind::kUnknownSet && *set.text == "SPV_AMD_shader_trinary_minmax";
}

// From 1, the set has a minimum, a maximum and a median, each of floats, unsigned and signed.
Value LowerTrinaryMinMax(Reader& r, Instruction inst) {
  const uint32_t family = (inst[4] - 1) / 3;
  const uint32_t kind = (inst[4] - 1) % 3;
  const auto operand = [&](uint32_t at) {
    return kind == 0 ? FloatOperand(r, inst[at]) : WithSign(r, Operand(r, inst[at]), kind == 2);
  };
  const ir::Term x(r.b, operand(5));
  const Value y = Checked(r, operand(6), x.type());
  const Value z = Checked(r, operand(7), x.type());
  if (!r.errors.Expect(family < 3)) return {};
  if (family == 0) return Min(Min(x, y), z);
  if (family == 1) return Max(Max(x, y), z);
  const ir::Term lower = Min(x, y);
  return Max(lower, Min(Max(x, y), z));
}

}  // namespace woad::spirv::reader
