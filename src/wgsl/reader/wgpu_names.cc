// wgpu's predeclared names and extensions. None of them is reserved.
#include <algorithm>
#include <utility>

#include "wgsl/reader/wgpu.h"

namespace woad::wgsl {
namespace {

using Kind = Predeclared::Kind;

constexpr PredeclaredWord Word(std::string_view text, Kind kind, auto number) {
  const auto bits = static_cast<uint32_t>(number);
  return {text, {kind, static_cast<uint8_t>(bits), static_cast<uint8_t>(bits >> 8)}};
}
constexpr PredeclaredWord Function(std::string_view text, Op op) {
  return Word(text, Kind::kWgpuFunction, op);
}

// clang-format off
constexpr PredeclaredWord kWords[] = {
    Word("i64", Kind::kType, ScalarOf(Scalar::kI64).index),
    Word("u64", Kind::kType, ScalarOf(Scalar::kU64).index),
    Word("f64", Kind::kType, ScalarOf(Scalar::kF64).index),
    Word("r64uint", Kind::kTexelFormat, TexelFormat::kR64Uint),
    Word("push_constant", Kind::kAddressSpace, ir::AddressSpace::kImmediate),
    Word("task_payload", Kind::kAddressSpace, ir::AddressSpace::kTaskPayload),
    Word("binding_array", Kind::kBindingArray, 0),
    Word("acceleration_structure", Kind::kRayType, false),
    Word("ray_query", Kind::kRayType, true),
    Word("vertex_return", Kind::kRayFlag, 1),
    Function("subgroupBarrier", Op::kSubgroupBarrier),
    Function("textureAtomicAdd", Op::kAtomicAdd), Function("textureAtomicAnd", Op::kAtomicAnd),
    Function("textureAtomicMax", Op::kAtomicMax), Function("textureAtomicMin", Op::kAtomicMin),
    Function("textureAtomicOr", Op::kAtomicOr), Function("textureAtomicXor", Op::kAtomicXor),
    Function("rayQueryInitialize", Op::kRayQueryInitialize),
    Function("rayQueryProceed", Op::kRayQueryProceed),
    Function("rayQueryTerminate", Op::kRayQueryTerminate),
    Function("rayQueryGenerateIntersection", Op::kRayQueryGenerate),
    Function("rayQueryConfirmIntersection", Op::kRayQueryConfirm),
    Function("rayQueryGetCandidateIntersection", Op::kRayQueryType),
    Function("rayQueryGetCommittedIntersection", Op::kRayQueryType),
    Function("getCandidateHitVertexPositions", Op::kRayQueryVertexPositions),
    Function("getCommittedHitVertexPositions", Op::kRayQueryVertexPositions),
};

constexpr std::pair<std::string_view, uint32_t> kConstants[] = {
    {"RAY_FLAG_NONE", 0}, {"RAY_FLAG_FORCE_OPAQUE", 0x1}, {"RAY_FLAG_FORCE_NO_OPAQUE", 0x2},
    {"RAY_FLAG_TERMINATE_ON_FIRST_HIT", 0x4}, {"RAY_FLAG_SKIP_CLOSEST_HIT_SHADER", 0x8},
    {"RAY_FLAG_CULL_BACK_FACING", 0x10}, {"RAY_FLAG_CULL_FRONT_FACING", 0x20},
    {"RAY_FLAG_CULL_OPAQUE", 0x40}, {"RAY_FLAG_CULL_NO_OPAQUE", 0x80},
    {"RAY_FLAG_SKIP_TRIANGLES", 0x100}, {"RAY_FLAG_SKIP_AABBS", 0x200},
    {"RAY_QUERY_INTERSECTION_NONE", 0}, {"RAY_QUERY_INTERSECTION_TRIANGLE", 1},
    {"RAY_QUERY_INTERSECTION_GENERATED", 2}, {"RAY_QUERY_INTERSECTION_AABB", 3},
};
// clang-format on

constexpr std::string_view kExtensions[] = {"wgpu_binding_array", "wgpu_mesh_shader",
                                            "wgpu_ray_query", "wgpu_ray_query_vertex_return",
                                            "draw_index"};

Operand Find(Context& c, Symbol name) {
  SymbolInfo& symbol = c.symbols[name];
  const auto of_type = [](TypeId id) { return Operand{.kind = Operand::Kind::kType, .type = id}; };
  for (const PredeclaredWord& word : kWords) {
    if (word.text != symbol.text) continue;
    symbol.predeclared = word.meaning;
    if (word.meaning.kind == Kind::kType) return of_type({word.meaning.a});
    return {.kind = Operand::Kind::kPredeclared, .value = {name.index}};
  }
  for (const auto& [text, value] : kConstants) {
    if (text == symbol.text) return c.MakeValue(c.m.U32(value), Phase::kConst);
  }
  if (symbol.text == "RayDesc") return of_type(RayDescType(c));
  return symbol.text == "RayIntersection" ? of_type(RayIntersectionType(c)) : Operand{};
}

}  // namespace

bool Context::RequireWgpu(SourceRange range, std::string_view what) {
  uses_wgpu = true;
  // One message is enough: all other uses have the same fix.
  if (std::exchange(allows_wgpu, true)) return true;
  return Error(range, what.empty() ? Quote(range) : std::string(what), kNeedsWgpu);
}

Operand UseWgpuName(Context& c, const Node& node) {
  const Operand found = Find(c, {node.data});
  if (!found.ok() || c.RequireWgpu(node.range)) return found;
  const std::string standard = WgslSpellingOf(c.symbols[Symbol{node.data}].text);
  if (!standard.empty()) c.Note("in WGSL that is '", standard, '\'');
  return found;
}

bool EnableWgpuExtension(Context& c, const Name& name) {
  const bool known = std::ranges::count(kExtensions, c.TextOf(name)) != 0;
  if (known) {
    c.RequireWgpu(name.range);
  } else if (c.TextOf(name).starts_with("wgpu_")) {
    c.Error(name, "woad does not read wgpu's extension ", c.Quote(name));
    return true;
  }
  return known;
}

}  // namespace woad::wgsl
