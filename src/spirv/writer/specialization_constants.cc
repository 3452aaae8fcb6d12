#include "spirv/writer/specialization_constants.h"

#include "raise/open_overrides.h"
#include "spirv/writer/spellings.h"

namespace woad::spirv::writer {
namespace {

using ir::Op;
using ir::Value;

SpvId DeclareSettable(ir::Module& m, const ir::Global& global, bool is_size, Sections& sections,
                      Declarations& declared) {
  const ir::TypeId type = m[global.value].type;
  const ir::Number number = raise::DefaultOf(m, global, is_size);
  // The type gets the lower id.
  declared.Type(type);
  const SpvId id = sections.NewId();
  declared.EmitScalarConstant(id, type, number, true);
  sections.Decorate(id, SpvDecorationSpecId, global.override_id);
  return id;
}

// Before SPIR-V 1.4 OpSpecConstantOp can only extend by the sign, so a mask undoes that.
SpvId WithWidth(ir::Module& m, const ir::Inst& convert, SpvId from, Sections& sections,
                Declarations& declared) {
  const ir::Scalar source = m.TypeOf(convert.arg(0)).scalar;
  const ir::TypeId to = convert.type;
  const SpvId resized = sections.NewId();
  sections.declarations.Emit(SpvOpSpecConstantOp,
                             {declared.Type(to), resized, SpvOpSConvert, from});
  if (IsSignedInteger(source) || ByteWidth(source) > m[to].size) return resized;
  const SpvId mask = sections.NewId();
  declared.EmitScalarConstant(mask, to, {(uint64_t{1} << InfoOf(source).bits) - 1}, false);
  const SpvId id = sections.NewId();
  sections.declarations.Emit(SpvOpSpecConstantOp,
                             {declared.Type(to), id, SpvOpBitwiseAnd, resized, mask});
  return id;
}

SpvId DeclareStep(ir::Module& m, const ir::Inst& inst, Sections& sections, Declarations& declared) {
  std::array<SpvId, 4> args = {};
  for (size_t i = 0; i < inst.arg_count; ++i) args[i] = declared.Id(inst.arg(i));
  if (inst.Is(Op::kYield) || inst.Is(Op::kLet)) return args[0];
  if (inst.Is(Op::kConvert) || inst.Is(Op::kBitcast)) {
    return m.TypeOf(inst.arg(0)).size == m[inst.type].size
               ? WithSignedness(inst.type, args[0], sections, declared)
               : WithWidth(m, inst, args[0], sections, declared);
  }
  const SpvId type = declared.Type(inst.type);
  const SpvId id = sections.NewId();
  Words& out = sections.declarations;
  if (inst.Is(Op::kAccess)) {
    const auto index = static_cast<uint32_t>(m[inst.arg(1)].constant_bits);
    out.Emit(SpvOpSpecConstantOp, {type, id, SpvOpCompositeExtract, args[0], index});
  } else if (inst.Is(Op::kSelect)) {
    out.Emit(SpvOpSpecConstantOp, {type, id, SpvOpSelect, args[2], args[1], args[0]});
  } else {
    const uint32_t code = SpellingOf(inst.op).Code(m.TypeOf(inst.arg(0)).scalar);
    const size_t start = inst.Is(Op::kConstruct) ? out.Start(SpvOpSpecConstantComposite, {type, id})
                                                 : out.Start(SpvOpSpecConstantOp, {type, id, code});
    for (size_t i = 0; i < inst.arg_count; ++i) out.Add(args[i]);
    out.End(start);
  }
  return id;
}

}  // namespace

void DeclareSpecializationConstants(raise::Context& context, Sections& sections,
                                    Declarations& declared, DebugInfo& debug) {
  ir::Module& m = context.m;
  if (!m.MayHold(Op::kOverride)) return;
  const std::span<const bool> is_size = raise::FindSizeOverrides(m);
  for (const ir::GlobalId global_id : m.globals()) {
    const ir::Global& global = m[global_id];
    if (!m[global.value].Is(Op::kOverride)) continue;
    SpvId id = 0;
    if (raise::IsSettable(m, global)) {
      id = DeclareSettable(m, global, is_size[global_id.index], sections, declared);
      context.output.specialization_constants.push_back(
          {std::string(global.name), global.override_id});
    } else {
      for (const Value value : m.Instructions(global.default_value)) {
        id = declared.SetId(value, DeclareStep(m, m[value], sections, declared));
      }
    }
    debug.Name(declared.SetId(global.value, id), global.name);
  }
}

// A shader's OpSpecConstantOp has no bitcast.
SpvId WithSignedness(ir::TypeId type, SpvId constant, Sections& sections, Declarations& declared) {
  const SpvId id = sections.NewId();
  sections.declarations.Emit(SpvOpSpecConstantOp,
                             {declared.Type(type), id, SpvOpIAdd, constant, declared.Zero(type)});
  return id;
}

}  // namespace woad::spirv::writer
