#include "raise/bounds_checks.h"

#include <algorithm>

#include "ir/formula.h"
#include "ir/resources.h"
#include "ir/texture_call.h"
#include "ir/walk.h"
#include "raise/stem.h"
#include "raise/texel_bounds.h"

namespace woad::raise {

using ir::AddressSpace;
using ir::Op;
using ir::Term;
using ir::TypeKind;
using ir::Value;

bool BoundsChecker::IsChecked(AddressSpace space) const {
  if (space == AddressSpace::kStorage) return checks_.storage_buffers;
  return space == AddressSpace::kUniform ? checks_.uniform_buffers : checks_.variables;
}

// A negative index becomes a large one, so that one comparison serves both ends.
Value BoundsChecker::ClampIndex(ir::Builder& b, Value index, Value last) const {
  if (m_[index].Is(Op::kConstant)) index = m_.U32(static_cast<uint32_t>(m_[index].constant_bits));
  const Value clamped = b.Convert(index, ir::Scalar::kU32);
  return b.Emit(Op::kMin, m_[clamped].type, {clamped, last});
}

// The most by which `value`, which is not negative, can exceed the length of the runtime-sized
// array in `buffer`.
int64_t BoundsChecker::ExcessOverLength(Value value, Value buffer, uint32_t position,
                                        int depth) const {
  constexpr int64_t kUnknown = int64_t{1} << 40;
  if (depth == 0 || m_.TypeOf(value).width != 1) return kUnknown;
  const auto excess = [&](Value other) {
    return IsIntegerType(m_[other].type) && ranges_.Of(other).low >= 0
               ? ExcessOverLength(other, buffer, position, depth - 1)
               : kUnknown;
  };
  int64_t least = kUnknown;
  const auto is_upper = [](const Relation& relation) { return relation.IsUpperBound(); };
  if (const Relation* bound = relations_.Find(value, position, is_upper)) {
    // Whatever is above `value` is not negative either.
    least =
        ExcessOverLength(bound->right, buffer, position, depth - 1) - (bound->IsStrict() ? 1 : 0);
  }
  const Value source = numbers_.Trace({value}).value;
  const ir::Inst& inst = m_[source];
  if (m_[inst.type].width != 1) return least;
  switch (inst.op) {
    case Op::kArrayLength:
      return ir::RootOf(m_, inst.arg(0)) == buffer ? 0 : least;
    case Op::kConvert:
    case Op::kBitcast:
    case Op::kShiftRight:
      return std::min(least, excess(inst.arg(0)));
    case Op::kDivide:
      return ranges_.Of(inst.arg(1)).low >= 0 ? std::min(least, excess(inst.arg(0))) : least;
    case Op::kMin:
      return std::min({least, excess(inst.arg(0)), excess(inst.arg(1))});
    case Op::kSubtract: {
      // A length is at least 1.
      const Range taken = ranges_.Of(inst.arg(1));
      const bool is_length = m_[numbers_.Trace({inst.arg(0)}).value].Is(Op::kArrayLength);
      const int64_t there = std::max<int64_t>(ranges_.Of(inst.arg(0)).low, is_length ? 1 : 0);
      return taken.Within(0, there) ? std::min(least, excess(inst.arg(0)) - taken.low) : least;
    }
    default:
      return least;
  }
}

void BoundsChecker::CheckAccess(ir::Builder& b, Value access, uint32_t position,
                                const Outline::Loop* loop) {
  const Value base = m_[access].arg(0);
  Value& index = m_[access].arg(1);
  const ir::Type& base_type = m_.TypeOf(base);
  const ir::Type& type = base_type.Is(TypeKind::kPointer) ? m_[base_type.element] : base_type;

  // No driver checks the index of a descriptor.
  const bool picks_resource = type.Is(TypeKind::kBindingArray);
  if (m_[access].HasFlag(ir::kUnguarded) ||
      !(picks_resource ? checks_.variables : IsChecked(base_type.space)))
    return;
  if (picks_resource && type.count == 0 && !type.count_override) return;
  if (type.Is(TypeKind::kCooperativeMatrix)) {
    const Value matrix =
        m_.Zero(base_type.Is(TypeKind::kPointer) ? base_type.element : m_[base].type);
    index = ClampIndex(b, index, Term(b, b.Emit(Op::kCooperativeLength, ir::kU32, {matrix})) - 1);
    return;
  }
  if (type.count == 1 && !type.count_override) {
    // NVIDIA's compilers lose track of an only element that has a run-time index.
    index = m_.U32(0);
    return;
  }
  const uint32_t last = type.count == 0 ? 0 : type.count - 1;
  const Range range = ranges_.Of(index);
  if (range.Within(0, last)) return;
  Value limit;
  if (type.count_override) {
    limit = Term(b, type.count_override).To(ir::Scalar::kU32) - 1;
  } else if (type.count == 0) {
    // Each element of a descriptor array has a length of its own, which nothing else may reuse.
    if (const ir::Type& root = m_.PointeeOf(ir::RootOf(m_, base));
        root.Is(TypeKind::kBindingArray)) {
      const uint16_t flags = root.count == 0 && !root.count_override ? ir::kUnguarded : 0;
      index =
          ClampIndex(b, index, Term(b, b.Emit(Op::kArrayLength, ir::kU32, {base}, 0, flags)) - 1);
      return;
    }
    if (asks_for_lengths_ && range.low >= 0 &&
        ExcessOverLength(index, ir::RootOf(m_, base), position, 5) < 0) {
      return;
    }
    limit = LastIndexOf(b, base);
  } else if (m_.IsConstant(index)) {
    index = m_.U32(last);
    return;
  } else {
    limit = m_.U32(last);
  }
  if (!picks_resource) clamps_.push_back({access, index, limit, loop});
  index = ClampIndex(b, index, limit);
}

Value BoundsChecker::LastIndexOf(ir::Builder& b, Value runtime_array) {
  const auto last_index = [](ir::Builder& at, Value array) {
    return Term(at, at.Emit(Op::kArrayLength, ir::kU32, {array})) - 1;
  };
  const bool is_member = m_[runtime_array].Is(Op::kAccess);
  const Value root = is_member ? m_[runtime_array].arg(0) : runtime_array;
  if (!m_[root].Is(Op::kGlobal)) return last_index(b, runtime_array);

  if (last_indices_.empty()) {
    last_indices_ = m_.arena.Array<SharedIndex>(m_.globals().bound);
    prologue_.AppendTo(m_.AddBlocks(1));
  }
  SharedIndex& shared = last_indices_[m_[root].global().index];
  if (shared.round != round_) {
    prologue_.source = b.source;
    const Value last = last_index(prologue_, is_member ? prologue_.Clone(runtime_array) : root);
    const std::string_view name =
        is_member ? m_.types.Members(m_.TypeOf(root).element).back().name : m_.NameOf(root);
    shared = {round_, prologue_.Let(JoinName(m_.arena, {"last_of_", Stem(name)}), last)};
  }
  return shared.value;
}

void BoundsChecker::FinishFunction(ir::FunctionId function) {
  ++round_;
  if (!prologue_.cursor.previous) return;
  ir::Block& prologue = m_[prologue_.cursor.block];
  ir::Block& body = m_[m_[function].body];
  m_[prologue.last].next = body.first;
  body.first = prologue.first;
  prologue = {};
  prologue_.cursor.previous = {};
}

void BoundsChecker::CheckTexel(ir::Builder& b, Value call) {
  if (!checks_.textures || m_[call].HasFlag(ir::kUnguarded)) return;
  ir::TextureCall args(m_, m_[call]);
  ForEachTexelIndex(m_, args, [&](Value& operand, Op count_op) {
    if (ranges_.Of(operand).Within(0, 0)) return;
    operand = ClampIndex(b, operand, CountOfTexelIndex(b, args, count_op) - 1);
  });
  args.Update(m_, call);
}

Value BoundsChecker::CheckTexelStore(ir::Builder& b, Value call) {
  if (!checks_.textures || m_[call].HasFlag(ir::kUnguarded)) return call;
  const auto is_zero = [&](Value operand) { return ranges_.Of(operand).Within(0, 0); };
  const Value inside = IsTexelInside(b, ir::TextureCall(m_, m_[call]), is_zero);
  return inside ? b.IfThen(inside, [&] { b.Clone(call); }) : call;
}

}  // namespace woad::raise
