#include <algorithm>
#include <array>
#include <utility>

#include "spirv/reader/body.h"
#include "spirv/reader/memory.h"
#include "spirv/reader/stage_globals.h"
#include "spirv/reader/values.h"

namespace woad::spirv::reader {
namespace {

class InterfaceBuilder {
 public:
  InterfaceBuilder(Reader& reader, const EntryPoint& entry, const Modes& modes, Instance& instance,
                   StageGlobals& globals)
      : r(reader),
        m(reader.m),
        entry_(entry),
        modes_(modes),
        instance_(instance),
        globals_(globals) {}

  void ConnectInputs() {
    for (uint32_t i = 0; i < kPassedBuiltinCount; ++i) {
      if ((instance_.source->builtins >> i & 1) == 0) continue;
      const BuiltinValue builtin = FindBuiltin(r, BuiltinInputs()[i].spirv, entry_.stage, false);
      if (r.failed()) return;
      if (stage_sets::kWgslStages.Has(entry_.stage)) {
        instance_.builtins[i] = BuiltinParameter(ir::TypeOfBuiltin(builtin), {.builtin = builtin});
      } else {
        r.cache.builtin_globals[i] = globals_.Input(builtin);
      }
    }
    const std::span<Slot> slots = Flatten(false);
    params_.reserve(params_.size() + slots.size());
    param_io_.reserve(params_.capacity());
    for (Slot& slot : slots) {
      if (!r.failed()) slot.is_builtin() ? ReadBuiltin(slot) : ReadLocation(slot);
    }
    ir::Function& function = m[instance_.id];
    function.params = m.arena.Copy<Value>(params_);
    function.param_io = m.arena.Copy<ir::IoAttributes>(param_io_);
  }

  void ConnectOutputs() {
    const std::span<Slot> slots = Flatten(true);
    if (!stage_sets::kWgslStages.Has(entry_.stage)) return;
    members_.reserve(slots.size());
    outputs_.reserve(slots.size());
    dual_source_ =
        std::ranges::any_of(slots, [](const Slot& slot) { return slot.first().io.blend_src == 1; });
    for (Slot& slot : slots) {
      if (!r.failed()) slot.is_builtin() ? WriteBuiltin(slot) : WriteLocation(slot);
    }
    if (entry_.stage == Stage::kVertex && !HasOutput(BuiltinValue::kPosition)) {
      AddOutput("position", m.Zero(ir::VectorOf(Scalar::kF32, 4)),
                {.builtin = BuiltinValue::kPosition});
    }
    if (members_.empty() || r.failed()) return;
    const std::string_view name =
        entry_.stage == Stage::kVertex ? "VertexOutput" : "FragmentOutput";
    m[instance_.id].return_type = m.types.NaturalStruct(name, members_);
    instance_.outputs =
        r.b.Construct(m[instance_.id].return_type, std::span<const Value>(outputs_));
  }

 private:
  std::span<Slot> Flatten(bool outputs) {
    const Varyings varyings = FlattenVaryings(r, entry_, outputs, modes_.captures);
    if (!varyings.in_place.empty() && !r.failed()) globals_.Add(varyings);
    return varyings.slots;
  }

  Value AddParameter(std::string_view name, TypeId type, const ir::IoAttributes& io) {
    param_io_.push_back(io);
    return params_.emplace_back(m.MakeParam(name, type));
  }

  Value BuiltinParameter(TypeId type, const ir::IoAttributes& io) {
    for (size_t i = 0; i < params_.size(); ++i) {
      if (param_io_[i].builtin == io.builtin) return params_[i];
    }
    return AddParameter(ir::Spelling(io.builtin), type, io);
  }

  void ReadBuiltin(Slot& slot) {
    const Varying& leaf = slot.first();
    if (!leaf.pointer || (leaf.uses & kRead) == 0 || !Resolve(r, slot, entry_.stage)) return;
    const Value value = BuiltinParameter(slot.type, slot.io);
    const Value pointer =
        leaf.builtin == SpvBuiltInSampleMask ? Index(r, leaf.pointer, 0U) : leaf.pointer;
    StoreTo(r, {pointer}, Coerce(r, value, m.TypeOf(pointer).element));
  }

  void ReadLocation(const Slot& slot) {
    const Value param = slot.global ? Value{} : AddParameter(slot.first().name, slot.type, slot.io);
    for (const Varying* leaf : slot.leaves) {
      if (leaf->uses == 0 || !leaf->pointer) continue;
      StoreTo(r, {leaf->pointer}, ExtractLeaf(r, *leaf, param ? param : r.b.Load(slot.global)));
    }
  }

  bool HasOutput(BuiltinValue builtin) const {
    return std::any_of(members_.begin(), members_.end(),
                       [&](const ir::Member& member) { return member.io.builtin == builtin; });
  }

  void AddOutput(std::string_view name, Value value, const ir::IoAttributes& io) {
    members_.push_back({name.empty() ? "value" : name, r.TypeOf(value), 0, io});
    outputs_.push_back(value);
  }

  void WriteBuiltin(Slot& slot) {
    const Varying& leaf = slot.first();
    const bool written = (leaf.uses & kWrittenDirectly) != 0 || MattersUnwritten(r, leaf);
    if (!written && leaf.builtin != SpvBuiltInPosition) return;
    if (!Resolve(r, slot, entry_.stage) || !r.errors.Expect(!HasOutput(slot.io.builtin))) return;
    const BuiltinValue builtin = slot.io.builtin;
    if (builtin == BuiltinValue::kFragDepth) {
      // Vulkan ignores a depth that comes after the tests.
      if (m[instance_.id].modes.Has(ir::ExecutionMode::kEarlyFragmentTests)) return;
      slot.io.depth_mode = modes_.depth_mode;
    }
    Value value = r.b.Load(leaf.pointer);
    if (builtin == BuiltinValue::kSampleMask) value = Index(r, value, 0U);
    // A target without point sizes draws points of size 1, and can see that nothing is lost.
    if (builtin == BuiltinValue::kPointSize && (leaf.uses & kWrittenNotOne) == 0 &&
        (!leaf.initializer || leaf.initializer == m.F32(1))) {
      value = m.F32(1);
    }
    AddOutput(ir::Spelling(builtin), Coerce(r, value, slot.type), slot.io);
  }

  void WriteLocation(const Slot& slot) {
    const Varying& first = slot.first();
    ir::IoAttributes io = slot.io;
    if (dual_source_) {
      if (!r.errors.Expect(io.location == 0 && entry_.stage == Stage::kFragment)) return;
      io.blend_src = first.io.blend_src == 1 ? 1 : 0;
    }
    if (first.type == slot.type) return AddOutput(first.name, r.b.Load(first.pointer), io);
    const ir::Type& type = m[slot.type];
    std::array<Value, 4> lanes;
    lanes.fill(m.Zero(type.element));
    for (const Varying* leaf : slot.leaves) {
      const Value value = r.b.Load(leaf->pointer);
      const uint32_t width = m.TypeOf(value).width;
      for (uint32_t i = 0; i < width; ++i) {
        lanes[leaf->component + i] =
            r.b.Bitcast(width == 1 ? value : Index(r, value, i), type.element);
      }
    }
    AddOutput(first.name, Construct(r, slot.type, std::span(lanes).first(type.width)), io);
  }

  Reader& r;
  ir::Module& m;
  const EntryPoint& entry_;
  const Modes& modes_;
  Instance& instance_;
  StageGlobals& globals_;
  bool dual_source_ = false;
  ArenaVector<Value> params_{r.arena};
  ArenaVector<ir::IoAttributes> param_io_{r.arena};
  ArenaVector<ir::Member> members_{r.arena};
  ArenaVector<Value> outputs_{r.arena};
};

}  // namespace

void ConnectInterface(Reader& r, const EntryPoint& entry, const Modes& modes, Instance& instance,
                      StageGlobals& globals) {
  InterfaceBuilder builder(r, entry, modes, instance, globals);
  builder.ConnectInputs();
  instance.outputs_block = r.m.AddBlocks(1);
  r.b.In(instance.outputs_block, [&] {
    builder.ConnectOutputs();
    if (!instance.outputs || instance.source->return_count <= 1) return;
    r.b.Return(instance.outputs);
    instance.outputs_function = r.m.AddFunction("outputs", r.TypeOf(instance.outputs));
    r.m[instance.outputs_function].body = instance.outputs_block;
  });
}

Value GatherOutputs(Reader& r, Instance& instance) {
  if (instance.outputs_function) return r.b.Call(instance.outputs_function, {});
  for (Value value = std::exchange(r.m[instance.outputs_block], {}).first; value;) {
    const Value next = r.m[value].next;
    r.b.Insert(value);
    value = next;
  }
  return instance.outputs;
}

}  // namespace woad::spirv::reader
