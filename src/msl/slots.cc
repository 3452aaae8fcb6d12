#include "msl/slots.h"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

#include "base/sort.h"
#include "ir/resources.h"
#include "msl/raise/memory.h"
#include "raise/bindings.h"
#include "raise/entry_point.h"
#include "raise/slot_table.h"

namespace woad::msl {

using namespace ir;

namespace {

struct Table {
  std::string_view name;
  uint32_t size;
};
constexpr std::array<Table, 3> kTables = {{{"buffer", 31}, {"texture", 128}, {"sampler", 16}}};
// WebGPU's maxBindingsPerBindGroup. Each id up to the highest is declared.
constexpr uint32_t kArgumentIds = 1000;

size_t IndexOf(char table) { return table == 'b' ? 0 : table == 't' ? 1 : 2; }

// Where a resource asks to be.
struct Request {
  // Requests for one place are aliases.
  auto place() const { return std::tuple(raise::KeyOf(point), table, id); }

  GlobalId resource;
  size_t table;
  BindingPoint point;
  uint32_t count = 1;
  // In an argument buffer.
  std::optional<uint32_t> id = {};
};

Request RequestOf(raise::Context& context, GlobalId id, Stage stage) {
  Module& m = context.m;
  const PipelineOptions& pipeline = context.options.pipeline;
  const OutputBinding& row = raise::BindingRow(context, id);
  const bool is_in_argument_buffer =
      row.role != BindingRole::kInternalValues && row.role != BindingRole::kImmediateData &&
      row.role != BindingRole::kVertexBuffer &&
      std::ranges::count(context.options.msl.argument_buffers, row.output.group) != 0;
  Request request = {
      id, IndexOf(TableOf(m, m[id].value)),
      raise::SlotPointOf(row, pipeline, stage, pipeline.internal_buffer.has_value())};
  if (const Type& array = m.PointeeOf(m[id].value); array.Is(TypeKind::kBindingArray)) {
    request.count = array.count;
    if (is_in_argument_buffer || array.count == 0 || array.count > kTables[request.table].size ||
        m[array.element].Is(TypeKind::kAccelerationStructure)) {
      m[m[id].value].flags |= kIndirect;
      request = {id, IndexOf('b'), request.point};
    }
  }
  if (!is_in_argument_buffer) return request;
  return {id, IndexOf('b'), {row.output.group, UINT32_MAX}, 1, row.output.binding};
}

// Pointers in one address space are cast to each other's types.
bool CanAlias(const Module& m, const Request& first, const Request& second) {
  const Value a = m[first.resource].value;
  const Value b = m[second.resource].value;
  if (m[a].type == m[b].type) return true;
  if (m.TypeOf(a).space != m.TypeOf(b).space || TableOf(m, a) != TableOf(m, b)) return false;
  if (m[a].HasFlag(kIndirect) || m[b].HasFlag(kIndirect))
    return m[a].HasFlag(kIndirect) == m[b].HasFlag(kIndirect);
  return IsBufferSpace(m.TypeOf(a).space) && first.count == second.count &&
         m.PointeeOf(a).Is(TypeKind::kBindingArray) == m.PointeeOf(b).Is(TypeKind::kBindingArray);
}

void CheckSlot(raise::Context& context, const Slot& slot, const Request& request) {
  const Global& global = context.m[slot.resource];
  const Inst& value = context.m[global.value];
  const Table& table = kTables[request.table];
  if (uint64_t{slot.index} + request.count > table.size) {
    context.diagnostics.Error(value.source, "Metal has only ", table.size, ' ', table.name,
                              " slots, and none is left for '", global.name,
                              "'; put a group in --msl-argument-buffers");
  } else if (request.id >= kArgumentIds) {
    context.diagnostics.Error(value.source, "in an argument buffer the binding of '", global.name,
                              "' must be under ", kArgumentIds, "; move it with pipeline.bindings");
  } else if (value.HasFlag(kIndirect) && value.HasFlag(kRasterOrdered)) {
    context.diagnostics.Error(value.source, "in MSL an interlock cannot order accesses to '",
                              global.name, "'; make it a short array outside any argument buffer");
  }
}

}  // namespace

char TableOf(const Module& m, Value resource) {
  const Type& type = m[ResourceType(m, m.TypeOf(resource).element)];
  return type.Is(TypeKind::kTexture) ? 't' : type.Is(TypeKind::kSampler) ? 's' : 'b';
}

std::span<const Slot> AssignSlots(raise::Context& context, const Usage& usage) {
  Module& m = context.m;
  const Stage stage = raise::StageOf(m);
  ArenaVector<Request> requests(m.arena);
  for (const GlobalId id : m.globals()) {
    if (m[id].has_binding && usage[m[id].value] != 0)
      requests.push_back(RequestOf(context, id, stage));
  }
  // Of several at one place, a writable one is declared.
  Sort(requests, [&](const Request& request) {
    const GlobalId id = request.resource;
    return std::tuple(request.place(), !raise::IsWritableResource(m, m[id].value), id.index);
  });
  const std::span<Slot> slots = m.arena.Array<Slot>(requests.size());
  std::array<raise::SlotTable, kTables.size()> tables;
  for (size_t i = 0, first = 0; i < slots.size(); ++i) {
    Request& request = requests[i];
    if (request.place() != requests[first].place()) first = i;
    const Global& global = m[request.resource];
    slots[i] = {request.resource, kTables[request.table].name, 0, request.id.has_value(),
                requests[first].resource};
    if (!CanAlias(m, requests[first], request)) {
      if (request.id) {
        context.diagnostics.Error(m[global.value].source, "an argument buffer cannot hold both '",
                                  m[slots[i].declared].name, "' and '", global.name, "' at ",
                                  raise::Spell(global.binding), "; give them different bindings");
      }
      // The host binds the same thing at another index.
      slots[i].declared = request.resource;
      request.point = {UINT32_MAX - 1, request.resource.index};
    }
    const bool fits =
        uint64_t{request.point.binding} + request.count <= kTables[request.table].size;
    tables[request.table].Add(request.point, fits, request.count);
  }
  for (raise::SlotTable& table : tables) table.Assign();

  for (size_t i = 0; i < slots.size() && !context.failed(); ++i) {
    Slot& slot = slots[i];
    slot.index = tables[requests[i].table].NumberOf(requests[i].point).value_or(0);
    CheckSlot(context, slot, requests[i]);
    OutputBinding& row = raise::BindingRow(context, slot.resource);
    const bool is_indirect = m[m[slot.resource].value].HasFlag(kIndirect);
    if (slot.is_in_argument_buffer || is_indirect) row.argument_buffer = slot.index;
    if (!slot.is_in_argument_buffer) row.output = {0, is_indirect ? 0 : slot.index};
  }
  return slots;
}

}  // namespace woad::msl
