#include "glsl/raise/main_only_calls.h"

#include <utility>

#include "ir/barrier.h"
#include "ir/walk.h"

namespace woad::glsl {

using namespace ir;

namespace {

bool IsInterlock(const Inst& inst) {
  return inst.Is(Op::kBeginInterlock) || inst.Is(Op::kEndInterlock);
}

bool IsControlBarrier(const Inst& inst) {
  return Has(inst.op, kOrdersMemory) && BarrierOf(inst).execution == Scope::kWorkgroup;
}

// The instructions of one kind that are where GLSL takes them, and one that is not.
struct Placement {
  Placement(const Module& m, FunctionId entry_point, bool (*is_of_kind)(const Inst&)) {
    for (const FunctionId id : m.functions()) {
      bool is_always_reached = id == entry_point;
      for (const Value top : m.Instructions(m[id].body)) {
        const auto visit = [&](Value value) {
          if (m[value].Is(Op::kReturn)) is_always_reached = false;
          if (!is_of_kind(m[value])) return;
          if (is_always_reached && value == top) {
            ++placed;
          } else {
            misplaced = value;
          }
        };
        visit(top);
        for (uint32_t i = 0; i < m[top].block_count; ++i) Walk(m, m[top].block(i), visit);
      }
    }
  }

  uint32_t placed = 0;
  Value misplaced;
};

void InterlockWholeShader(Module& m, FunctionId entry_point) {
  Rewrite(m, [&](Builder& /*b*/, Value value) { return IsInterlock(m[value]) ? Value{} : value; });
  const FunctionId body = m.AddFunction("critical_section", kVoid);
  std::swap(m[body].body, m[entry_point].body);
  m.callees_come_first = false;
  Builder b(m, m[entry_point].body);
  b.Apply(Op::kBeginInterlock, {});
  b.Call(body, {});
  b.Apply(Op::kEndInterlock, {});
}

}  // namespace

void PlaceMainOnlyCalls(raise::Context& context, FunctionId entry_point) {
  Module& m = context.m;
  if (m[entry_point].stage == Stage::kFragment) {
    const Placement interlocks(m, entry_point, IsInterlock);
    if (interlocks.misplaced || (interlocks.placed != 0 && interlocks.placed != 2))
      InterlockWholeShader(m, entry_point);
  } else if (const Value barrier = Placement(m, entry_point, IsControlBarrier).misplaced) {
    context.diagnostics.Error(
        m[barrier].source,
        "in GLSL a tessellation control shader's barrier must be in the entry "
        "point, outside any branch or loop and before any return; move it "
        "there, or write SPIR-V");
  }
}

}  // namespace woad::glsl
