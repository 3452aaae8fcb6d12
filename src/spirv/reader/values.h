// Gets an instruction's operands, builds IR from them and defines its result. All of it is checked.
#pragma once

#include "ir/integers.h"
#include "spirv/reader/reader.h"

namespace woad::spirv::reader {

// The slow paths of the inline functions below.
[[gnu::cold]] TypeId RefuseValueType(Reader& r, const TypeInfo& type);
[[gnu::cold]] Value WrongType(Reader& r, Value value, TypeId expected);
Value OutOfScopeOperand(Reader& r, uint32_t id);
Value ConvertInteger(Reader& r, Value value, Scalar as);

inline TypeId ValueType(Reader& r, const TypeInfo& type) {
  return type.value ? type.value : RefuseValueType(r, type);
}
inline TypeId ResultType(Reader& r, Instruction inst) {
  return ValueType(r, r.ids.Type(inst.type_id()));
}
inline Value Checked(Reader& r, Value value, TypeId type) {
  return r.TypeOf(value) == type ? value : WrongType(r, value, type);
}
// Whether a variable can hold values of this type.
bool CheckStorable(Reader& r, TypeId type);

// The value of an id, in scope at the builder's cursor.
inline Value Operand(Reader& r, uint32_t id) {
  const Definition& definition = r.ids[id];
  const bool in_scope = definition.kind == Kind::kValue ? r.function.IsInScope(definition)
                                                        : definition.kind == Kind::kConstant;
  return in_scope ? definition.value : OutOfScopeOperand(r, id);
}
inline Value Operand(Reader& r, uint32_t id, TypeId type) {
  return Checked(r, Operand(r, id), type);
}
// A float scalar or vector.
Value FloatOperand(Reader& r, uint32_t id);
// An integer scalar or vector as one of `as`. Opcodes decide signedness, so its bits are read with
// that of `as`, and then extended or truncated.
inline Value AsInt(Reader& r, Value value, Scalar as) {
  const ir::Type& type = r.m.TypeOf(value);
  const bool already = ir::IsInteger(as) && type.scalar == as && type.IsScalarOrVector();
  return already ? value : ConvertInteger(r, value, as);
}
inline Value IntOperand(Reader& r, uint32_t id, Scalar as) { return AsInt(r, Operand(r, id), as); }
// An integer scalar or vector with its width kept, and its bits read as signed or not.
inline Value WithSign(Reader& r, Value value, bool is_signed) {
  return AsInt(r, value, IntegerLike(r.m.TypeOf(value).scalar, is_signed));
}
// An integer of any width as an i32 or u32.
Value AsIndex(Reader& r, Value value);
// Checks that `value` has the type, after giving an integer that type's signedness.
Value Coerce(Reader& r, Value value, TypeId type);
// The bits of an integer constant that 32 bits hold, or kAbsent.
uint32_t ConstantBits(const Reader& r, uint32_t id);

// Gives the instruction its result. Integers take the signedness of the result type.
void Define(Reader& r, Instruction inst, Value value);

// Like the builder's, but checked, and never a const- or override-expression that is an error.
Value Apply(Reader& r, Op op, ir::Values args);
Value Index(Reader& r, Value base, Value index);
inline Value Index(Reader& r, Value base, uint32_t index) { return Index(r, base, r.m.U32(index)); }
// Makes a constant if the parts are constants.
Value Construct(Reader& r, TypeId type, ir::Values parts);

}  // namespace woad::spirv::reader
