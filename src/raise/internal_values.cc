#include "raise/internal_values.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "ir/formula.h"
#include "ir/walk.h"
#include "raise/bindings.h"
#include "raise/parts.h"
#include "raise/row_reader.h"

namespace woad::raise {

using namespace ir;

namespace {

using Kind = InternalValue::Kind;

// The most that a uniform buffer is sure to hold, and far more than any API's immediate data.
constexpr uint32_t kMostImmediateBytes = 16384;
// Marks an offset in `InternalBuffer::offsets`.
constexpr uint32_t kInImmediateData = 1U << 31;

bool IsVector(Kind kind) { return kind == Kind::kNumWorkgroups || kind == Kind::kTextureSize; }

bool HoldsFloat(Kind kind) {
  return kind == Kind::kMinDepth || kind == Kind::kMaxDepth || kind == Kind::kMinLevel ||
         kind == Kind::kMaxLevel;
}

uint32_t BytesOf(Kind kind) { return IsVector(kind) ? 12 : 4; }

bool IsSameValue(const InternalValue& a, const InternalValue& b) {
  return a.kind == b.kind && (!DescribesResource(a.kind) || a.resource == b.resource);
}

// Finds the value a place, and returns its offset.
uint32_t Add(Context& context, Kind kind, BindingPoint resource, uint32_t count) {
  for (const InternalValue& value : context.options.pipeline.immediate_values) {
    if (count != 1 || !IsSameValue(value, {kind, resource})) continue;
    context.output.immediate_values.push_back({kind, resource, value.offset});
    return value.offset | kInImmediateData;
  }
  Module& m = context.m;
  InternalBuffer& buffer = context.internal_buffer;
  const auto offset = static_cast<uint32_t>(RoundUp(buffer.bytes, std::bit_ceil(BytesOf(kind))));
  buffer.bytes = offset + BytesOf(kind) * count;
  const TypeId type = m.types.Pointer(AddressSpace::kUniform, RowArray(m, buffer.bytes));
  if (!buffer.variable) {
    const GlobalId id = AddResource(context, "internal_values", type, BindingRole::kInternalValues,
                                    {}, context.options.pipeline.internal_buffer);
    buffer.variable = m[id].value;
  }
  m[buffer.variable].type = type;
  context.output.internal_values.push_back({kind, resource, offset});
  return offset;
}

Value LoadFromRows(Builder& b, Value rows, Kind kind, uint32_t offset) {
  const Value row = b.Access(rows, offset / kRowBytes);
  if (IsVector(kind)) return b.Swizzle(b.Load(row), {0, 1, 2});
  return b.Load(b.Access(row, offset % kRowBytes / 4));
}

Value LoadElement(Builder& b, Value rows, uint32_t offset, Value element) {
  const Term word = Term(b, b.Let({}, AsU32(b, element))) + offset / 4;
  const Value row = b.Access(rows, word >> 2U, kUnguarded);
  return b.Load(b.Access(row, word & 3, kUnguarded));
}

Value LoadFromMembers(Builder& b, Value block, Kind kind, uint32_t offset) {
  const std::span<const Member> members = b.m.types.Members(b.m.TypeOf(block).element);
  const auto first = static_cast<uint32_t>(
      std::ranges::lower_bound(members, offset, {}, &Member::offset) - members.begin());
  const auto word = [&](uint32_t i) { return b.Load(b.Access(block, first + i)); };
  if (!IsVector(kind)) return word(0);
  return b.Construct(VectorOf(Scalar::kU32, 3), {word(0), word(1), word(2)});
}

// The shader's own immediate data, or none.
GlobalId FindImmediateData(Context& context) {
  const Module& m = context.m;
  GlobalId found;
  for (const GlobalId id : m.globals()) {
    if (m.TypeOf(m[id].value).space != AddressSpace::kImmediate) continue;
    if (found) {
      context.diagnostics.Error(m[m[id].value].source, "immediate_values cannot join both '",
                                m[found].name, "' and '", m[id].name, "': choose one entry point");
    } else if (m.PointeeOf(m[id].value).Has(kOverrideSized)) {
      context.diagnostics.Error(m[m[id].value].source, "immediate_values cannot follow '",
                                m[id].name, "' until its overrides have values");
    }
    found = id;
  }
  return found;
}

// Appends a member for each word, in the order of the offsets. Returns where the last one ends.
uint32_t AddWords(Context& context, uint64_t own_bytes, ArenaVector<Member>& members) {
  const std::vector<InternalValue>& values = context.options.pipeline.immediate_values;
  std::array<bool, kMostImmediateBytes / 4> taken = {};
  for (size_t i = 0; i < values.size() && !context.failed(); ++i) {
    const uint32_t offset = values[i].offset;
    const uint32_t bytes = BytesOf(values[i].kind);
    const auto refuse = [&](std::string_view why, uint64_t number) {
      context.diagnostics.Error(SourcePoint{}, "immediate_values[", i, "], at the offset ", offset,
                                why, number);
    };
    const auto is_same = [&](const InternalValue& other) { return IsSameValue(values[i], other); };
    if (offset % 4 != 0) {
      refuse(", is not at a multiple of ", 4);
    } else if (offset < own_bytes) {
      refuse(", is within the shader's own immediate data, which ends at ", own_bytes);
    } else if (offset > kMostImmediateBytes - bytes) {
      refuse(", ends past ", kMostImmediateBytes);
    } else if (const auto first = std::ranges::find_if(values, is_same); &*first != &values[i]) {
      refuse(", is also at ", first->offset);
    } else {
      for (uint32_t at = offset; at < offset + bytes; at += 4) {
        if (std::exchange(taken[at / 4], true)) refuse(", overlaps another at ", at);
      }
    }
  }
  for (uint32_t word = 0; word < taken.size(); ++word) {
    if (taken[word]) members.push_back({"word", kU32, word * 4});
  }
  return context.failed() ? 0 : members.back().offset + 4;
}

}  // namespace

void AddImmediateValues(Context& context) {
  Module& m = context.m;
  GlobalId id = FindImmediateData(context);
  ArenaVector<Member> members(m.arena);
  Type own = m[kU32];
  own.size = 0;
  if (id) {
    own = m.PointeeOf(m[id].value);
    members.push_back({m[id].name, m.TypeOf(m[id].value).element});
  }
  const uint64_t own_bytes = own.IsScalarOrVector() ? own.size : RoundUp(own.size, own.align);
  const uint32_t end = AddWords(context, own_bytes, members);
  if (context.failed()) return;
  const uint32_t align = std::max(own.align, 4U);
  const TypeId type = m.types.Pointer(
      AddressSpace::kImmediate,
      m.types.Struct("Immediates", members, static_cast<uint32_t>(RoundUp(end, align)), align));
  const Value block = m[m.AddVariable("immediates", type)].value;
  context.internal_buffer.immediate_block = block;
  if (!id) return;

  const Value old = m[id].value;
  Rewrite(m, [&](Builder& b, Value value) {
    for (Value& arg : m[value].args()) {
      if (arg == old) arg = b.Access(block, 0);
    }
    return value;
  });
  // Unused now, and no longer part of the interface.
  m[old].type = m.types.Pointer(AddressSpace::kPrivate, kU32);
}

Value LoadInternalValue(Context& context, Builder& b, Kind kind, GlobalId resource, Value element) {
  InternalBuffer& buffer = context.internal_buffer;
  const BindingPoint source = resource ? SourceBinding(context, resource) : BindingPoint{};
  const uint32_t count = element ? b.m.PointeeOf(b.m[resource].value).count : 1;
  const uint32_t offset =
      buffer.offsets.GetOrAdd({static_cast<uint32_t>(kind), source.group, source.binding},
                              [&] { return Add(context, kind, source, count); });
  if (count != 1) return LoadElement(b, buffer.variable, offset, element);
  const Value bits =
      (offset & kInImmediateData) != 0
          ? LoadFromMembers(b, buffer.immediate_block, kind, offset & ~kInImmediateData)
          : LoadFromRows(b, buffer.variable, kind, offset);
  return HoldsFloat(kind) ? b.Bitcast(bits, kF32) : bits;
}

}  // namespace woad::raise
