#include "spirv/reader/stage_operations.h"

#include <spirv/unified1/GLSL.std.450.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "base/spirv.h"
#include "ir/overloads.h"
#include "spirv/reader/memory.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

using ir::AddressSpace;

struct StageOperation {
  uint32_t opcode;
  Op op;
  // A letter for each operand. `=` first stands for the result type and id.
  //   u  an integer, as u32         f  any other value       a  an acceleration structure
  //   q  a ray query                c  a constant that says which intersection
  //   s  a constant stream          0  no operand, and stream 0
  //   r, d, t  a ray payload, callable data, and an optional task payload
  std::string_view operands;
};

#define WOAD_QUERY(name, op, operands) \
  { SpvOpRayQuery##name##KHR, Op::kRayQuery##op, operands }
// clang-format off
constexpr StageOperation kOperations[] = {
    {SpvOpEmitVertex,                  Op::kEmitVertex,         "0"},
    {SpvOpEndPrimitive,                Op::kEndPrimitive,       "0"},
    {SpvOpEmitStreamVertex,            Op::kEmitVertex,         "s"},
    {SpvOpEndStreamPrimitive,          Op::kEndPrimitive,       "s"},
    {SpvOpSetMeshOutputsEXT,           Op::kSetMeshOutputs,     "uu"},
    {SpvOpEmitMeshTasksEXT,            Op::kEmitMeshTasks,      "uuut"},
    {SpvOpBeginInvocationInterlockEXT, Op::kBeginInterlock,     ""},
    {SpvOpEndInvocationInterlockEXT,   Op::kEndInterlock,       ""},
    {SpvOpIsHelperInvocationEXT,       Op::kIsHelperInvocation, "="},
    {SpvOpTraceRayKHR,                 Op::kTraceRay,           "auuuuuffffr"},
    {SpvOpExecuteCallableKHR,          Op::kExecuteCallable,    "ud"},
    {SpvOpReportIntersectionKHR,       Op::kReportIntersection, "=fu"},
    {SpvOpIgnoreIntersectionKHR,       Op::kIgnoreIntersection, ""},
    {SpvOpTerminateRayKHR,             Op::kTerminateRay,       ""},
    WOAD_QUERY(Initialize,                             Initialize,          "qauuffff"),
    WOAD_QUERY(Proceed,                                Proceed,             "=q"),
    WOAD_QUERY(Terminate,                              Terminate,           "q"),
    WOAD_QUERY(GenerateIntersection,                   Generate,            "qf"),
    WOAD_QUERY(ConfirmIntersection,                    Confirm,             "q"),
    WOAD_QUERY(GetRayTMin,                             TMin,                "=q"),
    WOAD_QUERY(GetRayFlags,                            Flags,               "=q"),
    WOAD_QUERY(GetWorldRayOrigin,                      WorldOrigin,         "=q"),
    WOAD_QUERY(GetWorldRayDirection,                   WorldDirection,      "=q"),
    WOAD_QUERY(GetIntersectionCandidateAABBOpaque,     IsOpaqueBox,         "=q"),
    WOAD_QUERY(GetIntersectionType,                    Type,                "=qc"),
    WOAD_QUERY(GetIntersectionT,                       T,                   "=qc"),
    WOAD_QUERY(GetIntersectionInstanceCustomIndex,     InstanceCustomIndex, "=qc"),
    WOAD_QUERY(GetIntersectionInstanceId,              InstanceIndex,       "=qc"),
    WOAD_QUERY(GetIntersectionGeometryIndex,           GeometryIndex,       "=qc"),
    WOAD_QUERY(GetIntersectionPrimitiveIndex,          PrimitiveIndex,      "=qc"),
    WOAD_QUERY(GetIntersectionBarycentrics,            Barycentrics,        "=qc"),
    WOAD_QUERY(GetIntersectionFrontFace,               FrontFace,           "=qc"),
    WOAD_QUERY(GetIntersectionObjectRayOrigin,         ObjectOrigin,        "=qc"),
    WOAD_QUERY(GetIntersectionObjectRayDirection,      ObjectDirection,     "=qc"),
    WOAD_QUERY(GetIntersectionObjectToWorld,           ObjectToWorld,       "=qc"),
    WOAD_QUERY(GetIntersectionWorldToObject,           WorldToObject,       "=qc"),
    WOAD_QUERY(GetIntersectionTriangleVertexPositions, VertexPositions,     "=qc"),
    WOAD_QUERY(GetIntersectionInstanceShaderBindingTableRecordOffset, RecordOffset, "=qc"),
};
// clang-format on
#undef WOAD_QUERY

Value Payload(Reader& r, uint32_t id, ir::SpaceSet spaces) {
  const Value variable = LvalueOf(r, id).base;
  const bool fits = r.m[variable].Is(Op::kGlobal) && spaces.Has(r.m.TypeOf(variable).space);
  return fits ? variable : r.errors.BadOperands();
}

Value ReadOperand(Reader& r, char letter, uint32_t id) {
  switch (letter) {
    case 'u':
      return IntOperand(r, id, Scalar::kU32);
    case 'a':
      return LoadHandlePart(r, HandleOf(r, id).texture);
    case 'q': {
      const Value query = LvalueOf(r, id).base;
      return r.m.PointeeOf(query).Is(TypeKind::kRayQuery) ? query : r.errors.BadOperands();
    }
    case 'c':
      return ConstantBits(r, id) <= 1 ? r.m.Bool(ConstantBits(r, id) == 1) : r.errors.BadOperands();
    case 's':
      return ConstantBits(r, id) <= UINT8_MAX
                 ? r.m.U32(ConstantBits(r, id))
                 : r.errors.Unsupported("a stream that is no constant from 0 to 255");
    case '0':
      return r.m.U32(0);
    case 'r':
      return Payload(r, id, {AddressSpace::kRayPayload, AddressSpace::kIncomingRayPayload});
    case 'd':
      return Payload(r, id, {AddressSpace::kCallableData, AddressSpace::kIncomingCallableData});
    case 't':
      return Payload(r, id, {AddressSpace::kTaskPayload});
    default:
      return Operand(r, id);
  }
}

Value LowerClock(Reader& r, Instruction inst) {
  const uint32_t scope = ConstantBits(r, inst[3]);
  if (!r.errors.Expect(scope == SpvScopeSubgroup || scope == SpvScopeDevice)) return {};
  const Value halves =
      Apply(r, scope == SpvScopeDevice ? Op::kDeviceClock : Op::kSubgroupClock, {});
  const TypeId type = ResultType(r, inst);
  const bool is_long = r.m[type].width == 1 && r.m[type].size == 8 && IsInteger(r.m[type].scalar);
  return is_long ? r.b.Bitcast(halves, type) : halves;
}

}  // namespace

bool LowerStageOperation(Reader& r, Instruction inst) {
  if (inst.op() == SpvOpReadClockKHR) {
    Define(r, inst, LowerClock(r, inst));
    return true;
  }
  const StageOperation* row = std::ranges::find(kOperations, inst.op(), &StageOperation::opcode);
  if (row == std::end(kOperations)) return false;
  r.facts.has_stage_operations = true;
  const bool has_result = row->operands.starts_with('=');
  std::array<Value, ir::kMaxBuiltinArguments> values;
  size_t count = 0;
  uint32_t at = has_result ? 3 : 1;
  for (const char letter : row->operands.substr(has_result ? 1 : 0)) {
    if (letter != 't' || at < inst.size()) values[count++] = ReadOperand(r, letter, inst[at++]);
  }
  if (r.failed()) return true;
  const std::span<const Value> args = std::span(values).first(count);
  const Value result =
      row->op == Op::kRayQueryVertexPositions
          ? r.b.Emit(row->op, r.m.types.Array(ir::VectorOf(Scalar::kF32, 3), 3), args)
          : Apply(r, row->op, args);
  if (has_result) Define(r, inst, result);
  return true;
}

uint32_t PointerOperandAt(uint32_t opcode) {
  const StageOperation* row = std::ranges::find(kOperations, opcode, &StageOperation::opcode);
  const size_t at =
      row != std::end(kOperations) ? row->operands.find_first_of("qrdt") : std::string_view::npos;
  if (at == std::string_view::npos) return 0;
  return static_cast<uint32_t>(at) + (row->operands.starts_with('=') ? 2 : 1);
}

// Until StageGlobals scatters it, its operand points into a private variable.
Value LowerInterpolation(Reader& r, Instruction inst) {
  r.facts.has_stage_operations = true;
  const Value pointer = LvalueOf(r, inst[5]).base;
  const ir::Type& type = r.m.TypeOf(pointer);
  if (!r.errors.Expect(type.Is(TypeKind::kPointer))) return {};
  if (inst[4] == GLSLstd450InterpolateAtCentroid)
    return r.b.Emit(Op::kInterpolateAtCentroid, type.element, {pointer});
  const bool at_sample = inst[4] == GLSLstd450InterpolateAtSample;
  const Value where = at_sample ? IntOperand(r, inst[6], Scalar::kI32) : FloatOperand(r, inst[6]);
  if (r.failed()) return {};
  return r.b.Emit(at_sample ? Op::kInterpolateAtSample : Op::kInterpolateAtOffset, type.element,
                  {pointer, at_sample ? where : r.b.Convert(where, Scalar::kF32)});
}

}  // namespace woad::spirv::reader
