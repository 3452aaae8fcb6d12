#include "raise/word_buffers.h"

#include "ir/formula.h"
#include "ir/resources.h"
#include "raise/bindings.h"
#include "raise/buffer_views.h"
#include "raise/direct_variable_access.h"
#include "raise/internal_values.h"

namespace woad::raise {

using namespace ir;

namespace {

constexpr SpaceSet kBuffers = {AddressSpace::kUniform, AddressSpace::kStorage,
                               AddressSpace::kImmediate};

bool PointsToAny(const Module& m, Value pointer, ScalarSet scalars) {
  const Type& type = m.TypeOf(pointer);
  return kBuffers.Has(type.space) && !(type.scalars & scalars).empty();
}

// `array` is the buffer, or its last member. None if the host cannot give the size.
Value ExactLength(Context& context, Builder& b, Value array) {
  Module& m = context.m;
  const Value root = RootOf(m, array);
  Value buffer = array;
  uint32_t offset = 0;
  if (buffer != root && !PicksResource(m, m[buffer])) {
    buffer = m[buffer].arg(0);
    offset = m.types.Members(m.TypeOf(buffer).element).back().offset;
  }
  if (buffer != root && m.PointeeOf(root).count == 0) return {};
  Term bytes(b, LoadInternalValue(context, b, InternalValue::Kind::kBufferBytes, m[root].global(),
                                  buffer == root ? Value{} : m[buffer].arg(1)));
  if (offset != 0) bytes = Max(bytes, offset) - offset;
  return bytes / m.PointeeOf(array).stride;
}

}  // namespace

void UseExactLengths(Context& context, ScalarSet scalars) {
  Module& m = context.m;
  if (!m.MayHold(Op::kArrayLength)) return;
  Rewrite(m, [&](Builder& b, Value value) {
    const Inst inst = m[value];
    if (!inst.Is(Op::kArrayLength) || !PointsToAny(m, inst.arg(0), scalars) ||
        m.PointeeOf(inst.arg(0)).stride >= 4) {
      return value;
    }
    const Value length = ExactLength(context, b, inst.arg(0));
    return length ? length : value;
  });
}

void UseWordBuffers(Context& context, ScalarSet scalars) {
  Module& m = context.m;
  ArenaVector<WordBuffer> buffers(m.arena);
  for (const GlobalId id : m.globals()) {
    if (PointsToAny(m, m[id].value, scalars)) buffers.push_back({m[id].value});
  }
  if (buffers.empty()) return;
  UseDirectVariableAccess(context, kBuffers);
  if (context.failed()) return;
  UseExactLengths(context, scalars);
  ArenaSet<Value> shares_words(m.arena);
  Rewrite(m, [&](Builder& /*b*/, Value value) {
    if (m[value].Is(Op::kStore) && PointsToAny(m, m[value].arg(0), kLessThanAWord))
      shares_words.Add(RootOf(m, m[value].arg(0)));
    return value;
  });
  for (WordBuffer& buffer : buffers) {
    const GlobalId id = m[buffer.variable].global();
    const Type& type = m.PointeeOf(buffer.variable);
    if (type.Has(kOverrideSized | kHasWideAtomic | kHasInt64Atomic | kHasFloatAtomic)) {
      return context.diagnostics.Error(
          m[buffer.variable].source, "'", m[id].name,
          "' holds scalars of 8 or 16 bits, so it cannot also hold an array "
          "of open length, or atomics other than of 32-bit integers");
    }
    buffer.is_atomic = type.Has(kHasAtomic) || shares_words.Has(buffer.variable);
    if (context.binding_state.assigned && m[id].has_binding)
      BindingRow(context, id).form = BindingForm::kWords;
  }
  ViewAsWords(context, buffers);
}

}  // namespace woad::raise
