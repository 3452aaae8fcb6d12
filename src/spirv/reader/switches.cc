#include "spirv/reader/switches.h"

#include "ir/formula.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

bool IsWide(const Reader& r, TypeId type) {
  return r.m[type].Is(TypeKind::kScalar) && ByteWidth(r.m[type].scalar) == 8;
}

bool GivesWideScalar(const Reader& r, Instruction inst) {
  const Definition& type = r.ids[inst.type_id()];
  return type.kind == Kind::kType && IsWide(r, type.type->value);
}

}  // namespace

void FindWideSwitches(Reader& r, FunctionInfo& function) {
  ArenaSet<uint32_t> wide(r.arena);
  for (Instruction inst = function.declaration; inst.op() != SpvOpFunctionEnd; inst = inst.next()) {
    if (GivesWideScalar(r, inst)) wide.Add(inst.result_id());
  }
  for (BasicBlock& block : function.blocks) {
    if (block.terminator.op() != SpvOpSwitch) continue;
    const uint32_t id = block.terminator[1];
    const Definition& selector = r.ids[id];
    const bool is_wide = selector.kind == Kind::kConstant ? IsWide(r, r.TypeOf(selector.value))
                         : selector.kind == Kind::kDeferred
                             ? GivesWideScalar(r, selector.instruction)
                             : wide.Has(id);
    if (is_wide) block.literal_words = 2;
  }
}

Value SwitchSelector(Reader& r, const BasicBlock& block) {
  const Instruction inst = block.terminator;
  const ir::Term selector(r.b, Operand(r, inst[1]));
  const ir::Type& type = r.m[selector.type()];
  if (!r.errors.Expect(type.Is(TypeKind::kScalar) && ir::IsInteger(type.scalar) &&
                       IsWide(r, selector.type()) == (block.literal_words == 2))) {
    return {};
  }
  if (block.literal_words == 1) return AsIndex(r, selector);
  ir::Term position(r.b, r.m.U32(0));
  for (uint32_t at = 3; at < inst.size(); at += 3) {
    const Value literal = r.m.Constant(selector.type(), {uint64_t{inst[at + 1]} << 32 | inst[at]});
    position = Select(position, CaseSelector(block, at), selector == literal);
  }
  return position;
}

}  // namespace woad::spirv::reader
