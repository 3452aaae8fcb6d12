#include "hlsl/raise/cbuffer_rows.h"

#include "hlsl/cbuffer_layout.h"
#include "ir/walk.h"
#include "raise/row_reader.h"

namespace woad::hlsl {

using namespace ir;

namespace {

// Where a pointer leads, and the type that the source has there.
struct Place {
  raise::RowAddress address;
  TypeId type;
};

}  // namespace

void RaiseCbufferRows(raise::Context& context, std::span<const GlobalId> shared) {
  Module& m = context.m;
  CbufferLayout layout(m);
  // By value.
  std::span<const Place*> places;
  for (const GlobalId id : m.globals()) {
    const Value buffer = m[id].value;
    const TypeId type = m.TypeOf(buffer).element;
    if (m.TypeOf(buffer).space != AddressSpace::kUniform) continue;
    if ((shared.empty() || !shared[id.index]) && layout.Fits(type)) continue;
    if (places.empty()) places = m.arena.Array<const Place*>(m.value_bound());
    const raise::Rows* rows = m.arena.New(raise::Rows{.global = buffer, .id = id.index});
    places[buffer.index] = m.arena.New(Place{{rows}, type});
    const auto count = static_cast<uint32_t>(RoundUp(m[type].size, kRowBytes) / kRowBytes);
    const TypeId array = m.types.Array(VectorOf(Scalar::kU32, 4), count);
    m[buffer].type = m.types.Pointer(AddressSpace::kUniform, array);
  }
  if (places.empty()) return;

  raise::RowReader reader(context);
  Rewrite(m, [&](Builder& b, Value value) -> Value {
    if (!m[value].Is(Op::kAccess) && !m[value].Is(Op::kLoad)) return value;
    const Value base = m[value].arg(0);
    const Place* place = base.index < places.size() ? places[base.index] : nullptr;
    if (place == nullptr) return value;
    if (m[value].Is(Op::kLoad)) return reader.Load(b, place->address, place->type);
    const raise::RowAddress part = reader.Part(b, place->address, place->type, m[value].arg(1));
    places[value.index] = m.arena.New(Place{part, m.TypeOf(value).element});
    return {};
  });
}

}  // namespace woad::hlsl
