#include "spirv/reader/stage_globals.h"

#include <algorithm>

#include "ir/walk.h"
#include "spirv/reader/builtins.h"
#include "spirv/reader/memory.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

// Longer arrays of vertices are copied in a loop.
constexpr uint32_t kMaxUnrolledVertices = 6;

bool IsInterpolation(Op op) { return Info(op).capability == Capability::kInterpolationFunctions; }

// Tracing a ray may move an invocation to another subgroup, and a reported hit shortens the ray.
bool ChangesMeanwhile(BuiltinValue builtin, Stage stage) {
  if (builtin == BuiltinValue::kRayTMax) return stage == Stage::kIntersection;
  return InfoOf(builtin).capability == Capability::kSubgroups && stage != Stage::kAnyHit &&
         stage_sets::kRayStages.Has(stage);
}

// The part that a constant index picks. Out of bounds, any will do.
uint32_t PartAt(const ir::Module& m, Value constant, size_t count) {
  return static_cast<uint32_t>(std::min<uint64_t>(m[constant].constant_bits, count - 1));
}

}  // namespace

Value StageGlobals::Declare(std::string_view name, TypeId type, bool is_output,
                            const ir::IoAttributes& io) {
  const auto declare = [&] {
    const auto space = is_output ? ir::AddressSpace::kOutput : ir::AddressSpace::kInput;
    ir::Global& global =
        m[declared_.emplace_back(m.AddVariable(name, m.types.Pointer(space, type)))];
    global.io = io;
    if (ChangesMeanwhile(io.builtin, stage_)) global.qualifiers = ir::kVolatile;
    m[global.value].source = r.b.source;
    return global.value;
  };
  if (io.has_location()) return declare();
  const Value global =
      builtins_.GetOrAdd(static_cast<uint32_t>(io.builtin) * 2 + (is_output ? 1 : 0), declare);
  return r.errors.Expect(m.TypeOf(global).element == type) ? global : Value{};
}

Value StageGlobals::Input(BuiltinValue builtin) {
  return Declare(ir::Spelling(builtin), ir::TypeOfBuiltin(builtin), false, {.builtin = builtin});
}

Value StageGlobals::GlobalOf(Slot& slot) {
  if (slot.global || !Resolve(r, slot, stage_)) return slot.global;
  TypeId type = slot.type;
  if (const ir::Type& array = m[slot.first().arrayed]; slot.io.arrayed) {
    type = array.count_override ? m.types.OverrideSizedArray(type, array.count_override)
                                : m.types.Array(type, array.count);
  }
  if (!r.errors.Expect(slot.io.builtin != BuiltinValue::kSampleMask)) return {};
  return slot.global =
             Declare(slot.is_builtin() ? ir::Spelling(slot.io.builtin) : slot.first().name, type,
                     slot.is_output, slot.io);
}

void StageGlobals::Add(const Varyings& varyings) {
  for (const InPlaceVariable& variable : varyings.in_place)
    variables_.Add(variable.variable->pointer->value, &variable);
  for (Slot& slot : varyings.slots) {
    const bool needed = !slot.is_builtin() || (slot.is_output && MattersUnwritten(r, slot.first()));
    const auto in_place = [](const Varying* leaf) { return !leaf->pointer; };
    if (needed && std::ranges::any_of(slot.leaves, in_place)) GlobalOf(slot);
  }
}

bool StageGlobals::IsInvocationId(Value index) const {
  for (int steps = 0; steps < 8 && (m[index].Is(Op::kLet) || m[index].Is(Op::kBitcast)); ++steps)
    index = m[index].arg(0);
  if (!m[index].Is(Op::kLoad)) return false;
  const ir::Inst& pointer = m[m[index].arg(0)];
  return pointer.Is(Op::kGlobal) && m[pointer.global()].io.builtin == BuiltinValue::kInvocationId;
}

Value StageGlobals::PointerTo(Slot& slot, Value vertex) {
  const Value global = GlobalOf(slot);
  if (!vertex || r.failed()) return global;
  // GLSL lets an invocation write only its own vertex, which it must name as just that.
  const uint32_t invocations = m[entry_point_].output_vertices;
  if (stage_ == Stage::kTessControl && slot.is_output && IsInvocationId(vertex) &&
      m.PointeeOf(global).count >= invocations) {
    return r.b.Access(global, r.b.Load(Input(BuiltinValue::kInvocationId)), ir::kUnguarded);
  }
  return Index(r, global, vertex);
}

template <typename Visit>
void StageGlobals::ForEachVertex(const ir::Type& array, Visit visit) {
  if (array.count_override || array.count > kMaxUnrolledVertices) {
    const Value count = array.count_override
                            ? AsInt(r, r.b.Let({}, array.count_override), Scalar::kU32)
                            : m.U32(array.count);
    const Value first = m.U32(0);
    r.b.CountedLoop("vertex", first, count, m.U32(1), visit);
    return;
  }
  for (uint32_t i = 0; i < array.count; ++i) visit(m.U32(i));
}

Value StageGlobals::ReadVariable(const InPlaceVariable& variable, Indices indices,
                                 Reading reading) {
  if (!variable.is_arrayed) return Read(*variable.whole, indices, reading);
  if (!indices.empty()) {
    reading.vertex = indices[0];
    return Read(*variable.whole, indices.subspan(1), reading);
  }
  const Value vertices = r.b.Var("vertices", variable.whole->arrayed);
  ForEachVertex(m[variable.whole->arrayed], [&](Value vertex) {
    reading.vertex = vertex;
    const Value value = Read(*variable.whole, {}, reading);
    r.b.Store(r.b.Access(vertices, vertex), value);
  });
  return r.b.Load(vertices);
}

Value StageGlobals::Read(const Varying& varying, Indices indices, const Reading& reading) {
  if (!r.errors.Spend(4)) return {};
  if (varying.slot != nullptr) return ReadLeaf(varying, indices, reading);
  const size_t count = varying.parts.size();
  if (count == 0) return r.errors.Expect(indices.empty()) ? m.Zero(varying.type) : Value{};
  const Indices rest = indices.subspan(indices.empty() ? 0 : 1);
  if (!indices.empty() && m.IsConstant(indices[0]))
    return Read(varying.parts[PartAt(m, indices[0], count)], rest, reading);
  const std::span<Value> parts = r.arena.Array<Value>(count);
  for (size_t i = 0; i < count; ++i) parts[i] = Read(varying.parts[i], rest, reading);
  if (indices.empty() || r.failed()) return Construct(r, varying.type, parts);
  const TypeId choices = m.types.Array(r.TypeOf(parts[0]), static_cast<uint32_t>(count));
  return Index(r, Construct(r, choices, parts), indices[0]);
}

Value StageGlobals::ReadLeaf(const Varying& leaf, Indices indices, const Reading& reading) {
  if (leaf.builtin == SpvBuiltInHelperInvocation && stage_ == Stage::kFragment)
    return Checked(r, Apply(r, Op::kIsHelperInvocation, {}), leaf.type);
  Value value = PointerTo(*leaf.slot, reading.vertex);
  if (r.failed()) return {};
  if (!m[leaf.type].IsScalarOrVector() && !indices.empty()) {
    value = Index(r, value, indices[0]);
    indices = indices.subspan(1);
  }
  if (reading.op == Op::kLoad) {
    value = r.b.Load(value);
    // A `let` keeps the load from moving to its use.
    if (ChangesMeanwhile(leaf.slot->io.builtin, stage_)) value = r.b.Let({}, value);
  } else if (r.errors.Expect(!reading.vertex)) {
    value = reading.argument ? Apply(r, reading.op, {value, reading.argument})
                             : Apply(r, reading.op, {value});
  }
  if (m[leaf.type].IsScalarOrVector() && !r.failed()) value = ExtractLeaf(r, leaf, value);
  for (const Value index : indices) value = Index(r, value, index);
  return value;
}

void StageGlobals::WriteVariable(const InPlaceVariable& variable, Indices indices, Value value) {
  const Varying& whole = *variable.whole;
  if (!variable.is_arrayed) return Write(whole, indices, {}, value);
  if (!indices.empty()) return Write(whole, indices.subspan(1), indices[0], value);
  ForEachVertex(m[whole.arrayed],
                [&](Value vertex) { Write(whole, {}, vertex, Index(r, value, vertex)); });
}

void StageGlobals::Write(const Varying& varying, Indices indices, Value vertex, Value value) {
  if (!r.errors.Spend(4)) return;
  if (varying.slot != nullptr) return WriteLeaf(varying, indices, vertex, value);
  const auto count = static_cast<uint32_t>(varying.parts.size());
  if (indices.empty() || count == 0) {
    for (uint32_t i = 0; i < count; ++i) Write(varying.parts[i], {}, vertex, Index(r, value, i));
    return;
  }
  const Indices rest = indices.subspan(1);
  if (count == 1) return Write(varying.parts[0], rest, vertex, value);
  if (m.IsConstant(indices[0]))
    return Write(varying.parts[PartAt(m, indices[0], count)], rest, vertex, value);
  const Value choice = r.b.Switch(indices[0], count);
  for (uint32_t i = 0; i < count; ++i) {
    const ir::BlockId block = m[choice].block(i);
    const Value selector = m.Splat(r.TypeOf(indices[0]), i);
    m[block].is_default = i + 1 == count;
    if (i + 1 < count) m[block].selectors = m.arena.Copy<Value>({&selector, 1});
    r.b.In(block, [&] { Write(varying.parts[i], rest, vertex, value); });
  }
}

// Other invocations may write the rest of the slot, so only the leaf's components are stored.
void StageGlobals::WriteLeaf(const Varying& leaf, Indices indices, Value vertex, Value value) {
  Slot& slot = *leaf.slot;
  if (initializes_ && !slot.global) return;
  Value pointer = PointerTo(slot, vertex);
  if (r.failed()) return;
  const auto store = [&](Value to, Value part) {
    StoreTo(r, {to}, WithBitsOf(r, part, m.TypeOf(to).element));
  };
  const uint32_t width = m[leaf.type].width;
  if (width == m[slot.type].width) {
    for (const Value index : indices) pointer = Index(r, pointer, index);
    return store(pointer, value);
  }
  if (indices.empty()) {
    for (uint32_t i = 0; i < width; ++i) {
      const Value part = width == 1 ? value : Index(r, value, i);
      store(Index(r, pointer, leaf.component + i), part);
    }
  } else if (m.IsConstant(indices[0])) {
    store(Index(r, pointer, leaf.component + PartAt(m, indices[0], width)), value);
  } else {
    const Value lane = Apply(r, Op::kMin, {AsInt(r, indices[0], Scalar::kU32), m.U32(width - 1)});
    store(Index(r, pointer, Apply(r, Op::kAdd, {lane, m.U32(leaf.component)})), value);
  }
}

// As a rule of ir::Rewrite.
Value StageGlobals::Rewrite(Value value) {
  const ir::Inst inst = m[value];
  const auto variable_of = [&](Value pointer) {
    return m.TypeOf(pointer).Is(TypeKind::kPointer) ? variables_.Get(ir::RootOf(m, pointer))
                                                    : nullptr;
  };
  if (r.failed() || std::ranges::none_of(inst.args(), variable_of)) return value;
  if (inst.Is(Op::kAccess)) return {};
  if (!inst.Is(Op::kLoad) && !inst.Is(Op::kStore) && !IsInterpolation(inst.op)) {
    r.errors.Invalid("an input or output cannot be given to '", Info(inst.op).spelling, '\'');
    return value;
  }
  ArenaVector<Value> indices(r.arena);
  for (Value link = inst.arg(0); m[link].Is(Op::kAccess); link = m[link].arg(0))
    indices.push_back(m[link].arg(1));
  std::ranges::reverse(indices);
  const InPlaceVariable& variable = *variable_of(inst.arg(0));
  const Value second = inst.arg_count > 1 ? inst.arg(1) : Value{};
  if (inst.Is(Op::kStore)) {
    WriteVariable(variable, indices, second);
    return {};
  }
  Value result = ReadVariable(variable, indices, {inst.op, second});
  if (r.failed()) return value;
  // A constant could make its users const-expressions.
  if (m.IsConstant(result)) result = r.b.Let({}, result);
  return Checked(r, result, inst.type) ? result : value;
}

// The invocations of a patch share its outputs, so each sets only its own vertex, and the first
// sets the rest before any goes on.
void StageGlobals::StoreInitializers() {
  initializes_ = true;
  r.b.PrependTo(m[entry_point_].body);
  bool needs_barrier = false;
  for (const auto& entry : variables_) {
    const InPlaceVariable* variable = entry.value;
    const Variable& source = *variable->variable;
    if (!source.has_initializer()) continue;
    // The entry point stores a deferred one by itself, in every invocation.
    const bool is_deferred = r.ids[source.initializer()].kind != Kind::kConstant;
    if (stage_ == Stage::kMesh || (stage_ == Stage::kTessControl && is_deferred)) {
      r.errors.Unsupported("the initializer of '", m.NameOf(entry.key),
                           "', an output that invocations share");
    }
    if (is_deferred) continue;
    const Value initializer = r.ids[source.initializer()].value;
    if (stage_ != Stage::kTessControl) {
      WriteVariable(*variable, {}, initializer);
      continue;
    }
    const Value id = r.b.Load(Input(BuiltinValue::kInvocationId));
    if (variable->is_arrayed) {
      Write(*variable->whole, {}, id, Index(r, initializer, id));
    } else {
      r.b.IfThen(Apply(r, Op::kEqual, {id, m.U32(0)}),
                 [&] { WriteVariable(*variable, {}, initializer); });
      needs_barrier = true;
    }
  }
  if (needs_barrier) Apply(r, Op::kWorkgroupBarrier, {});
}

void StageGlobals::Scatter() {
  for (ir::FunctionId id = entry_point_; id.index < m.functions().bound; ++id.index) {
    ir::Rewrite(m, m[id].body, [&](ir::Builder& b, Value value) {
      r.b.cursor = b.cursor;
      r.b.source = b.source;
      const Value result = Rewrite(value);
      b.cursor = r.b.cursor;
      return result;
    });
  }
  if (!r.failed()) StoreInitializers();
  m[entry_point_].static_uses.globals = m.arena.Copy<ir::GlobalId>(declared_);
}

}  // namespace woad::spirv::reader
