#include "hlsl/raise/clip_distances.h"

#include <algorithm>
#include <array>

#include "hlsl/raise/stage_edits.h"
#include "ir/walk.h"
#include "raise/entry_point.h"
#include "raise/interface_needs.h"

namespace woad::hlsl {

using namespace ir;

namespace {

// Of both kinds together.
constexpr uint32_t kMostDistances = 8;

uint32_t CountDistances(const Module& m, Value global) {
  if (!global) return 0;
  const Type& type = m.PointeeOf(global);
  return m[m[global].global()].io.arrayed ? m[type.element].count : type.count;
}

class Splitter {
 public:
  // The first vector has at most `room` components.
  Splitter(Module& m, Value global, uint32_t room) : m_(m), whole_(global) {
    const Global& original = m[m[global].global()];
    const Type pointer = m.TypeOf(global);
    const auto type_of = [&](uint32_t width) {
      const TypeId vector = VectorOf(Scalar::kF32, width);
      return original.io.arrayed ? m.types.Array(vector, m[pointer.element].count) : vector;
    };
    const uint32_t count = CountDistances(m, global);
    widths_ = {std::min(count, room), count - std::min(count, room)};
    vectors_[0] = global;
    m[global].type = m.types.Pointer(pointer.space, type_of(widths_[0]));
    if (widths_[1] == 0) return;
    vectors_[1] = AddToInterface(m, pointer.space, original.name, type_of(widths_[1]), original.io);
  }

  Value operator()(Builder& b, Value value) {
    const Inst inst = m_[value];
    if (inst.arg_count == 0 || RootOf(m_, inst.arg(0)) != whole_) return value;
    // The loads and stores read it.
    if (inst.Is(Op::kAccess)) return {};
    const Value vertex = inst.arg(0) == whole_ ? Value{} : m_[inst.arg(0)].arg(1);
    std::array<Value, kMostDistances> lanes;
    uint32_t done = 0;
    for (size_t i = 0; i < 2 && vectors_[i]; done += widths_[i++]) {
      const Value pointer = vertex ? b.Access(vectors_[i], vertex, kUnguarded) : vectors_[i];
      const std::span<Value> slice = std::span(lanes).subspan(done, widths_[i]);
      inst.Is(Op::kLoad) ? LoadSlice(b, pointer, slice) : StoreSlice(b, pointer, inst.arg(1), done);
    }
    return inst.Is(Op::kLoad) ? b.Construct(inst.type, std::span(lanes).first(done)) : Value{};
  }

 private:
  static void LoadSlice(Builder& b, Value input, std::span<Value> lanes) {
    const Value vector = b.Load(input);
    for (uint32_t i = 0; i < lanes.size(); ++i)
      lanes[i] = lanes.size() == 1 ? vector : b.Access(vector, i);
  }

  static void StoreSlice(Builder& b, Value output, Value array, uint32_t first) {
    const TypeId type = b.m.TypeOf(output).element;
    const uint32_t width = b.m[type].width;
    std::array<Value, 4> lanes;
    for (uint32_t i = 0; i < width; ++i) lanes[i] = b.Access(array, first + i);
    b.Store(output, width == 1 ? lanes[0] : b.Construct(type, std::span(lanes).first(width)));
  }

  Module& m_;
  Value whole_;
  std::array<Value, 2> vectors_;
  std::array<uint32_t, 2> widths_;
};

void Split(raise::Context& context, AddressSpace space) {
  Module& m = context.m;
  const Value clip = FindBuiltin(m, space, BuiltinValue::kClipDistances);
  const Value cull = FindBuiltin(m, space, BuiltinValue::kCullDistances);
  const uint32_t clips = CountDistances(m, clip);
  const uint32_t culls = CountDistances(m, cull);
  if (uint64_t{clips} + culls > kMostDistances) {
    return context.diagnostics.Error(m[raise::EntryPointOf(m)].source, "HLSL has at most ",
                                     kMostDistances, cull ? " clip and cull" : " clip",
                                     " distances");
  }
  if (clip) Rewrite(m, Splitter(m, clip, 4));
  // All of them must fit in two registers.
  if (cull) Rewrite(m, Splitter(m, cull, culls > 4 ? 4 - clips : 4));
}

}  // namespace

void SplitClipDistances(raise::Context& context) {
  if (raise::StageOf(context.m) == Stage::kCompute) return;
  Split(context, AddressSpace::kInput);
  Split(context, AddressSpace::kOutput);
}

}  // namespace woad::hlsl
