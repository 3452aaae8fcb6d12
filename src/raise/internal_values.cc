#include "raise/internal_values.h"

#include "base/id_table.h"
#include "raise/bindings.h"

namespace woad::raise {

using namespace ir;

struct InternalBuffer {
  GlobalId global;
  // Finds an element of `output.internal_values`, counting from 1.
  IdTable values;
  uint32_t bytes = 0;
};

namespace {

constexpr TypeId kRow = VectorOf(Scalar::kU32, 4);
constexpr uint32_t kRowBytes = 16;

TypeId BufferPointer(Module& m, uint32_t bytes) {
  const auto rows = static_cast<uint32_t>(RoundUp(bytes, kRowBytes) / kRowBytes);
  return m.types.Pointer(AddressSpace::kUniform, m.types.Array(kRow, rows));
}

InternalBuffer& BufferOf(Context& context) {
  if (context.internal_buffer == nullptr) {
    Module& m = context.m;
    const GlobalId global =
        AddResource(context, "internal_values", BufferPointer(m, kRowBytes),
                    BindingRole::kInternalValues, {}, context.options.pipeline.internal_buffer);
    context.internal_buffer = m.arena.New(InternalBuffer{global, IdTable(m.arena)});
  }
  return *context.internal_buffer;
}

uint32_t OffsetOf(Context& context, InternalValue::Kind kind, BindingPoint resource) {
  Module& m = context.m;
  InternalBuffer& buffer = BufferOf(context);
  std::vector<InternalValue>& list = context.output.internal_values;
  const auto equals = [&](uint32_t number) {
    return list[number - 1].kind == kind && list[number - 1].resource == resource;
  };
  const auto add = [&] {
    const bool is_vector = kind == InternalValue::Kind::kNumWorkgroups;
    const auto offset = static_cast<uint32_t>(RoundUp(buffer.bytes, is_vector ? kRowBytes : 4));
    buffer.bytes = offset + (is_vector ? 12 : 4);
    const TypeId grown = BufferPointer(m, buffer.bytes);
    m[m[buffer.global].value].type = grown;
    list.push_back({kind, resource, offset});
    return static_cast<uint32_t>(list.size());
  };
  const uint64_t hash = HashWord(buffer.values.seed(), KeyOf(resource));
  return list[buffer.values.Intern(hash, equals, add) - 1].offset;
}

}  // namespace

Value LoadInternalValue(Context& context, Builder& b, InternalValue::Kind kind, GlobalId resource) {
  using Kind = InternalValue::Kind;
  const uint32_t offset =
      OffsetOf(context, kind, resource ? SourceBinding(context, resource) : BindingPoint{});
  const Value row = b.Access(b.m[BufferOf(context).global].value, offset / kRowBytes);
  if (kind == Kind::kNumWorkgroups) return b.Swizzle(b.Load(row), {0, 1, 2});
  const Value word = b.Load(b.Access(row, offset % kRowBytes / 4));
  return kind == Kind::kMinDepth || kind == Kind::kMaxDepth ? b.Bitcast(word, kF32) : word;
}

}  // namespace woad::raise
