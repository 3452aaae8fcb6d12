#include "raise/buffer_views.h"

#include <algorithm>
#include <utility>

#include "base/sort.h"
#include "ir/resources.h"
#include "raise/bindings.h"
#include "raise/helper_functions.h"
#include "raise/parts.h"
#include "raise/resource_types.h"
#include "raise/word_array.h"

namespace woad::raise {
namespace {

using namespace ir;

Term Unsigned(Builder& b, Value value) { return {b, AsU32(b, value)}; }

Term SaturatingSubtract(Term x, Value y) {
  return FoldOffsets(Op::kSubtract, x, FoldOffsets(Op::kMin, x, y));
}

class BufferViews {
 public:
  explicit BufferViews(Context& context)
      : context_(context),
        m_(context.m),
        helpers_(m_),
        pointers_(m_.arena.Array<ViewPointer>(m_.value_bound())) {}

  void AddUntypedBuffers() {
    const std::span<bool> has_f16 = FindF16Views();
    for (const GlobalId id : m_.globals()) {
      const Value variable = m_[id].value;
      if (m_[variable].Is(Op::kGlobal) && m_.PointeeOf(variable).Is(TypeKind::kBuffer)) {
        RetypeAsWords(variable, has_f16[id.index] && IsWritable(m_.TypeOf(variable).access));
      }
    }
  }

  // Makes each of `aliases` a view of one new buffer, which has the name of the first.
  void AddAliases(std::span<const GlobalId> aliases, bool stays_aliased) {
    bool atomic = false;
    uint8_t qualifiers = 0;
    const Global& first = m_[aliases.front()];
    // Of binding arrays, the one with the most elements.
    TypeId longest = m_.TypeOf(first.value).element;
    for (const GlobalId id : aliases) {
      const TypeId type = m_.TypeOf(m_[id].value).element;
      atomic |= m_[type].Has(kHasAtomic) || !(m_[type].scalars & kLessThanAWord).empty();
      qualifiers |= std::exchange(m_[id].qualifiers, 0);
      if (m_[type].count - 1 > m_[longest].count - 1) longest = type;
    }
    TypeId array = m_.types.Array(atomic ? m_.types.Atomic(Scalar::kU32) : kU32, 0);
    if (m_[longest].Is(TypeKind::kBindingArray)) array = WithElement(m_, longest, array);
    Global& merged = m_[m_.AddVariable(
        first.name, m_.types.Pointer(AddressSpace::kStorage, array, Access::kReadWrite))];
    merged.has_binding = true;
    merged.binding = first.binding;
    merged.qualifiers = stays_aliased ? qualifiers : qualifiers & ~kAliased;
    m_[merged.value].source = m_[first.value].source;
    WordArray* words = NewWords(merged.value, UINT32_MAX);
    for (const GlobalId id : aliases) {
      const Value alias = m_[id].value;
      pointers_[alias.index] = {words, merged.value, m_.U32(0), {}, m_.TypeOf(alias).element};
    }
  }

  // Makes a variable an array of words, or a binding array of those.
  void RetypeAsWords(Value variable, bool atomic) {
    const Type pointer = m_.TypeOf(variable);
    const Type buffer = m_[ResourceType(m_, pointer.element)];
    const TypeId word = atomic ? m_.types.Atomic(Scalar::kU32) : kU32;
    const auto count =
        static_cast<uint32_t>(buffer.Has(kRuntimeSized) ? 0 : RoundUp(buffer.size, 4) / 4);
    TypeId array;
    if (buffer.count_override) {
      array = m_.types.OverrideSizedArray(word, WordCount(buffer.count_override));
    } else if (pointer.space == AddressSpace::kUniform) {
      array = m_.types.Array(VectorOf(Scalar::kU32, 4), (count + 3) / 4);
    } else {
      array = m_.types.Array(word, count);
    }
    if (m_[pointer.element].Is(TypeKind::kBindingArray))
      array = WithElement(m_, pointer.element, array);
    m_[variable].type = m_.types.Pointer(pointer.space, array, pointer.access);
    const Value size = buffer.Is(TypeKind::kBuffer) ? SizeOf(buffer) : Value{};
    pointers_[variable.index] = {NewWords(variable, count - 1), variable, m_.U32(0), size,
                                 pointer.element};
  }

  void RewriteAccesses() {
    Rewrite(m_, [&](Builder& b, Value value) { return Visit(b, value); });
  }

 private:
  // What a pointer into a buffer stands for.
  struct ViewPointer {
    WordArray* words = nullptr;
    Value variable;
    Value offset;
    // The bytes from there to the end of a buffer or runtime-sized view. None for a whole
    // runtime-sized buffer.
    Value size;
    // What it points to, as the shader declares it.
    TypeId type;
  };

  // By global, whether it is viewed as something that holds an f16.
  std::span<bool> FindF16Views() {
    const std::span<bool> found = m_.arena.Array<bool>(m_.globals().bound);
    Rewrite(m_, [&](Builder&, Value value) {
      const bool views = m_[value].Is(Op::kBufferView) || m_[value].Is(Op::kBufferArrayView);
      if (views && m_.PointeeOf(value).Has(kHasF16)) {
        const Inst& root = m_[RootOf(m_, value)];
        if (root.Is(Op::kGlobal)) found[root.global().index] = true;
      }
      return value;
    });
    return found;
  }

  WordArray* NewWords(Value array, uint32_t last_word) {
    return m_.arena.New(WordArray(context_, helpers_, array, last_word));
  }

  Value SizeOf(const Type& buffer) {
    return buffer.count != 0 ? m_.U32(buffer.count) : buffer.count_override;
  }

  Value WordCount(Value bytes) {
    const GlobalId id = m_.AddOverride({}, kU32);
    m_[id].default_value = m_.AddBlocks(1);
    Builder b(m_, m_[id].default_value);
    b.Yield((Unsigned(b, bytes) + 3) / 4);
    return m_[id].value;
  }

  Term SizeOf(Builder& b, const ViewPointer& pointer) {
    if (pointer.size) return Unsigned(b, pointer.size);
    return Term(b, b.Emit(Op::kArrayLength, kU32, {pointer.variable})) * 4;
  }

  Value Visit(Builder& b, Value value) {
    const Inst inst = m_[value];
    if (inst.arg_count == 0 || inst.arg(0).index >= pointers_.size()) return value;
    const ViewPointer pointer = pointers_[inst.arg(0).index];
    if (pointer.words == nullptr) return value;
    if (context_.failed()) return value;
    const Term offset(b, pointer.offset);
    switch (inst.op) {
      case Op::kLoad:
        return pointer.words->Load(inst.type, offset);
      case Op::kStore:
        pointer.words->Store(offset, inst.arg(1));
        return {};
      case Op::kWorkgroupUniformLoad: {
        b.Emit(Op::kWorkgroupBarrier, kVoid, {});
        const Value loaded = pointer.words->Load(inst.type, offset);
        b.Emit(Op::kWorkgroupBarrier, kVoid, {});
        return loaded;
      }
      case Op::kBufferLength:
        return SizeOf(b, pointer);
      case Op::kArrayLength:
        return FoldOffsets(Op::kDivide, SizeOf(b, pointer), m_[pointer.type].stride);
      default:
        if (Has(inst.op, kIsAtomic)) return pointer.words->Atomic(inst, offset);
        if (m_[inst.type].Is(TypeKind::kPointer)) {
          pointers_[value.index] = Derive(b, inst, pointer);
        } else {
          context_.diagnostics.Error(inst.source, '\'', Info(inst.op).spelling,
                                     "' cannot use a buffer that this target holds as words");
        }
        return {};
    }
  }

  // Where a `convert`, a view or an `access` of `from` points.
  ViewPointer Derive(Builder& b, const Inst& inst, const ViewPointer& from) {
    ViewPointer pointer = from;
    const Type target = m_[m_[inst.type].element];
    pointer.type = m_[inst.type].element;
    if (m_[from.type].Is(TypeKind::kBindingArray)) {
      pointer.variable = b.Access(from.variable, inst.arg(1));
      pointer.words = NewWords(pointer.variable, from.words->last_word());
      return pointer;
    }
    if (inst.Is(Op::kConvert)) {
      if (const Value size = SizeOf(target)) {
        const Term available = SizeOf(b, from);
        pointer.size = FoldOffsets(Op::kMin, available, Unsigned(b, size));
      }
      return pointer;
    }
    const Term operand = Unsigned(b, inst.arg(1));
    Value distance;
    if (!inst.Is(Op::kAccess)) {
      distance = FoldOffsets(Op::kAnd, operand, ~(target.align - 1));
    } else if (const TypeId base = from.type; m_[base].Is(TypeKind::kStruct)) {
      distance = m_.U32(m_.types.Members(base)[m_[operand].constant_bits].offset);
    } else {
      distance = FoldOffsets(Op::kMultiply, operand, m_[base].stride);
    }
    pointer.offset = FoldOffsets(Op::kAdd, Term(b, distance), from.offset);
    if (target.Has(kRuntimeSized)) {
      Term size = SaturatingSubtract(SizeOf(b, from), distance);
      if (inst.Is(Op::kBufferArrayView))
        size = FoldOffsets(Op::kMin, size, Unsigned(b, inst.arg(2)));
      pointer.size = size;
    }
    return pointer;
  }

  Context& context_;
  Module& m_;
  HelperCache helpers_;
  // By value.
  std::span<ViewPointer> pointers_;
};

}  // namespace

void RaiseBufferViews(Context& context) {
  if (!HasVariableOf(context.m, [](const Type& type) { return type.Is(TypeKind::kBuffer); }))
    return;
  BufferViews views(context);
  views.AddUntypedBuffers();
  views.RewriteAccesses();
}

void ViewAsWords(Context& context, std::span<const WordBuffer> buffers) {
  BufferViews views(context);
  for (const WordBuffer& buffer : buffers) views.RetypeAsWords(buffer.variable, buffer.is_atomic);
  views.RewriteAccesses();
}

void MergeAliasedBuffers(Context& context) {
  Module& m = context.m;
  ArenaVector<GlobalId> buffers(m.arena);
  for (const GlobalId id : m.globals()) {
    if (!m[id].Has(kAliased)) continue;
    const Type& pointer = m.TypeOf(m[id].value);
    if (pointer.space == AddressSpace::kStorage && IsWritable(pointer.access) &&
        !m[pointer.element].Has(kHasWideAtomic | kHasInt64Atomic | kHasFloatAtomic)) {
      buffers.push_back(id);
    }
  }
  if (buffers.size() < 2) return;
  // A binding array joins only other binding arrays.
  const auto binding = [&](GlobalId id) {
    return std::pair(KeyOf(m[id].binding), m.PointeeOf(m[id].value).Is(TypeKind::kBindingArray));
  };
  Sort(buffers, [&](GlobalId id) { return std::pair(binding(id), id.index); });
  BufferViews views(context);
  for (auto first = buffers.begin(), end = first; first != buffers.end(); first = end) {
    end = std::ranges::upper_bound(buffers, binding(*first), {}, binding);
    const std::span<const GlobalId> aliases(first, end);
    if (aliases.size() > 1) views.AddAliases(aliases, aliases.size() != buffers.size());
  }
  views.RewriteAccesses();
}

}  // namespace woad::raise
