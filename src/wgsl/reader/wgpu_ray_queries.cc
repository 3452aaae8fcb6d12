// wgpu's ray queries, which take a ray and give an intersection as whole structs.
#include <algorithm>
#include <iterator>

#include "ir/formula.h"
#include "wgsl/reader/wgpu.h"

namespace woad::wgsl {
namespace {

using ir::Term;

constexpr TypeId kVec3 = VectorOf(Scalar::kF32, 3);
constexpr TypeId kTransform = MatrixOf(Scalar::kF32, 4, 3);

struct RayMember {
  std::string_view name;
  TypeId type;
  // What older versions of wgpu, or its documentation, call it.
  std::string_view other_name = {};
  // What reads it from a query.
  Op op = Op::kRayQueryType;
};

constexpr RayMember kRayDesc[] = {{"flags", ir::kU32},         {"cull_mask", ir::kU32},
                                  {"tmin", ir::kF32, "t_min"}, {"tmax", ir::kF32, "t_max"},
                                  {"origin", kVec3},           {"dir", kVec3}};
// The members in the order of the operands of rayQueryInitialize.
constexpr uint32_t kRayOperands[] = {0, 1, 4, 2, 5, 3};

constexpr RayMember kIntersection[] = {
    {"kind", ir::kU32},
    {"t", ir::kF32, {}, Op::kRayQueryT},
    {"instance_custom_data", ir::kU32, "instance_custom_index", Op::kRayQueryInstanceCustomIndex},
    {"instance_index", ir::kU32, "instance_id", Op::kRayQueryInstanceIndex},
    {"sbt_record_offset", ir::kU32, {}, Op::kRayQueryRecordOffset},
    {"geometry_index", ir::kU32, {}, Op::kRayQueryGeometryIndex},
    {"primitive_index", ir::kU32, {}, Op::kRayQueryPrimitiveIndex},
    {"barycentrics", VectorOf(Scalar::kF32, 2), {}, Op::kRayQueryBarycentrics},
    {"front_face", ir::kBool, {}, Op::kRayQueryFrontFace},
    {"object_to_world", kTransform, {}, Op::kRayQueryObjectToWorld},
    {"world_to_object", kTransform, {}, Op::kRayQueryWorldToObject}};
constexpr uint32_t kKindMember = 0;

// Values of `kind`.
constexpr uint32_t kNoHit = 0;
constexpr uint32_t kTriangle = 1;
constexpr uint32_t kBox = 3;

TypeId Declare(Context& c, TypeId& id, std::string_view name, std::span<const RayMember> rows) {
  if (id) return id;
  const std::span<ir::Member> members = c.scratch.Array<ir::Member>(rows.size());
  for (size_t i = 0; i < rows.size(); ++i) members[i] = {rows[i].name, rows[i].type};
  return id = c.m.types.NaturalStruct(name, members);
}

// A member that the module never names is never seen, and a target may lack it.
bool MayBeNamed(const Context& c, const RayMember& member) {
  return c.symbols.Contains(std::string(member.name)) ||
         (!member.other_name.empty() && c.symbols.Contains(std::string(member.other_name)));
}

// Reads only what the kind of intersection has, since the rest is undefined. It stays zero.
Value ReadIntersection(Context& c, Value query, bool committed) {
  ir::Builder& b = c.b;
  const Value which = c.m.Bool(committed);
  const Value hit = b.Var("hit", RayIntersectionType(c));
  const auto read = [&](bool of_triangles) {
    for (uint32_t i = kKindMember + 1; i < std::size(kIntersection); ++i) {
      const Op op = kIntersection[i].op;
      const bool needs_triangle = op == Op::kRayQueryBarycentrics || op == Op::kRayQueryFrontFace ||
                                  (op == Op::kRayQueryT && !committed);
      if (needs_triangle != of_triangles || !MayBeNamed(c, kIntersection[i])) continue;
      const Value member = b.Apply(op, {query, which});
      b.Store(b.Access(hit, i), member);
    }
  };
  Term kind(b, b.Apply(Op::kRayQueryType, {query, which}));
  if (committed) {
    b.IfThen(kind != kNoHit, [&] { read(false); });
  } else {
    kind = Select(kind.Literal(kTriangle), kBox, kind != 0);
    read(false);
    // With no candidate, the guards give zeros, and the type 0 would pass for a triangle. A real
    // transform is invertible, so none of its columns is zero.
    const Term column(b, b.Access(b.Apply(Op::kRayQueryObjectToWorld, {query, which}), 0U));
    kind = Select(kind, kNoHit, (column == 0).Apply(Op::kAll));
  }
  b.Store(b.Access(hit, kKindMember), kind);
  b.IfThen(kind == kTriangle, [&] { read(true); });
  return b.Load(hit);
}

Value Lower(Context& c, Op op, bool committed, Operands args) {
  std::array<Value, 2 + std::size(kRayOperands)> values;
  size_t count = 0;
  for (const Operand& arg : args) values[count++] = arg.value;
  if (op == Op::kRayQueryType) return ReadIntersection(c, values[0], committed);
  if (op == Op::kRayQueryVertexPositions)
    return c.b.Emit(op, c.m.types.Array(kVec3, 3), {values[0], c.m.Bool(committed)});
  if (op == Op::kRayQueryInitialize) {
    --count;
    for (const uint32_t member : kRayOperands)
      values[count++] = AccessPart(c, args[2], member, kRayDesc[member].type).value;
  }
  return c.b.Apply(op, std::span<const Value>(values).first(count));
}

}  // namespace

TypeId RayDescType(Context& c) { return Declare(c, c.ray_desc, "RayDesc", kRayDesc); }

TypeId RayIntersectionType(Context& c) {
  return Declare(c, c.ray_intersection, "RayIntersection", kIntersection);
}

Operand AccessRayMember(Context& c, const Operand& base, Symbol name) {
  std::span<const RayMember> rows;
  if (base.type == c.ray_desc) rows = kRayDesc;
  if (base.type == c.ray_intersection) rows = kIntersection;
  const std::string_view text = c.symbols[name].text;
  for (uint32_t i = 0; i < rows.size(); ++i) {
    if (rows[i].name == text || rows[i].other_name == text)
      return AccessPart(c, base, i, rows[i].type);
  }
  return ReportNoMember(c, base, name);
}

Operand CallRayQuery(Context& c, Op op, const Operand& callee, Operands args) {
  const bool initializes = op == Op::kRayQueryInitialize;
  const TypeId parameters[] = {c.m.types.Pointer(ir::AddressSpace::kFunction, c.m.types.RayQuery()),
                               initializes ? c.m.types.AccelerationStructure() : ir::kF32,
                               initializes ? RayDescType(c) : TypeId{}};
  const size_t count = initializes ? 3 : op == Op::kRayQueryGenerate ? 2 : 1;
  if (args.size() != count) {
    return c.Error(c.node(), c.Quote(callee), " takes ", Counted(count, "argument"), ", not ",
                   args.size());
  }
  for (size_t i = 0; i < count; ++i) {
    if (!ExpectConversion(c, args[i], parameters[i])) return {};
  }
  const std::string_view name = c.symbols[Symbol{callee.value.index}].text;
  const bool committed = name.find("Committed") != std::string_view::npos;
  Operand result = c.MakeValue(Lower(c, op, committed, args), Phase::kRuntime);
  if (result.type == ir::kVoid) result.kind = Operand::Kind::kVoid;
  return result;
}

}  // namespace woad::wgsl
