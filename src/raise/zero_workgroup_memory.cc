#include "raise/zero_workgroup_memory.h"

#include <algorithm>
#include <optional>

#include "base/sort.h"
#include "ir/formula.h"
#include "ir/static_uses.h"
#include "raise/overwritten_memory.h"
#include "raise/parts.h"

namespace woad::raise {

using namespace ir;

namespace {

// A struct that would take more stores than this is stored whole, unless it holds atomics.
constexpr uint64_t kMostStoresPerStruct = 64;
constexpr uint64_t kInstructionsPerStep = 3;

bool NeedsZeroing(const Context& context, GlobalId id, Stage stage) {
  const Global& global = context.m[id];
  const AddressSpace space = context.m.TypeOf(global.value).space;
  if (space == AddressSpace::kTaskPayload)
    return stage == Stage::kTask && global.Has(kZeroInitialized);
  return space == AddressSpace::kWorkgroup &&
         (context.options.zero_workgroup_memory || global.Has(kZeroInitialized));
}

// A place within a variable, for all elements of the arrays on the way there at once.
struct Place {
  const Place* parent = nullptr;
  TypeId type;
  // The variable itself, or the index of a member. None for an element.
  Value step;
  // How many such places there are, as a u32.
  Value count;
  // The pointer to it in the latest group of stores that needed one, and that group's count.
  mutable Value pointer = {};
  mutable Value pointer_group = {};
};

class Zeroer {
 public:
  explicit Zeroer(Context& context)
      : context_(context),
        m_(context.m),
        b_(m_),
        stores_(m_.arena.Array<uint64_t>(m_.types.size())),
        leaves_(m_.arena) {}

  void Run(FunctionId id, std::span<const GlobalId> globals) {
    Function& function = m_[id];
    b_.PrependTo(function.body);
    b_.source = function.source;
    leaves_.clear();
    for (const GlobalId global : globals) {
      const Value variable = m_[global].value;
      const TypeId type = m_.TypeOf(variable).element;
      cost_ += Stores(type) * (m_[type].depth + 1) * kInstructionsPerStep;
      if (cost_ > context_.instruction_limit) {
        context_.diagnostics.Error(m_[variable].source, "zeroing '", m_[global].name,
                                   "' would pass the limit output_instructions");
        return;
      }
      Collect({nullptr, type, variable, m_.U32(1)});
    }
    if (leaves_.empty()) return;

    const Term first(b_, LocalIndex(id));
    Value invocations = m_.U32(1);
    for (const Value size : function.workgroup_size) {
      invocations = Product(invocations, AsU32(b_, size));
    }
    Sort(leaves_);
    for (size_t begin = 0, end = 0; begin < leaves_.size(); begin = end) {
      while (end < leaves_.size() && leaves_[end].count == leaves_[begin].count) ++end;
      ZeroTogether(std::span(leaves_).subspan(begin, end - begin), first, invocations);
    }
    b_.Apply(Op::kWorkgroupBarrier, {});
  }

 private:
  struct Leaf {
    // The id of `place->count`.
    uint32_t count;
    uint32_t order;
    const Place* place;

    bool operator<(const Leaf& other) const {
      return count != other.count ? count < other.count : order < other.order;
    }
  };

  uint64_t Stores(TypeId id) {
    const Type& type = m_[id];
    if (!type.Has(kHasArray | kHasAtomic) || type.Is(TypeKind::kAtomic)) return 1;
    if (type.Is(TypeKind::kArray)) return Stores(type.element);
    if (stores_[id.index] == 0) {
      uint64_t sum = 0;
      for (const Member& member : m_.types.Members(id)) sum += Stores(member.type);
      stores_[id.index] = std::clamp<uint64_t>(sum, 1, UINT32_MAX);
    }
    return IsStoredWhole(id) ? 1 : stores_[id.index];
  }

  bool IsStoredWhole(TypeId id) const {
    const Type& type = m_[id];
    if (!type.Has(kHasArray | kHasAtomic) || type.Is(TypeKind::kAtomic)) return true;
    return type.Is(TypeKind::kStruct) && type.Has(kConstructible) &&
           stores_[id.index] > kMostStoresPerStruct;
  }

  void Collect(const Place& description) {
    const Place* place = m_.arena.New(description);
    const Type& type = m_[place->type];
    if (IsStoredWhole(place->type)) {
      leaves_.push_back({place->count.index, static_cast<uint32_t>(leaves_.size()), place});
    } else if (type.Is(TypeKind::kArray)) {
      Collect({place, type.element, {}, Product(place->count, LengthOf(b_, type))});
    } else {
      for (uint32_t i = 0; i < type.count; ++i) {
        Collect({place, m_.types.Part(place->type, i), m_.U32(i), place->count});
      }
    }
  }

  std::optional<uint64_t> Known(Value value) const {
    return m_.IsConstant(value) ? std::optional(m_[value].constant_bits) : std::nullopt;
  }

  Value Product(Value a, Value b) {
    if (Known(a) == 1U) return b;
    if (Known(b) == 1U) return a;
    if (!Known(a) || !Known(b)) return b_.Apply(Op::kMultiply, {a, b});
    return m_.U32(static_cast<uint32_t>(std::min<uint64_t>(*Known(a) * *Known(b), INT32_MAX)));
  }

  Value LocalIndex(FunctionId id) {
    constexpr BuiltinValue kIndex = BuiltinValue::kLocalInvocationIndex;
    Function& function = m_[id];
    for (size_t i = 0; i < function.params.size(); ++i) {
      const Value param = function.params[i];
      if (function.param_io[i].builtin == kIndex) return b_.Convert(param, Scalar::kU32);
      const std::span<const Member> members = m_.types.Members(m_[param].type);
      for (uint32_t k = 0; k < members.size(); ++k) {
        if (members[k].io.builtin == kIndex) return b_.Convert(b_.Access(param, k), Scalar::kU32);
      }
    }
    const auto longer = m_.arena.Array<IoAttributes>(function.param_io.size() + 1);
    std::copy(function.param_io.begin(), function.param_io.end(), longer.begin());
    longer.back().builtin = kIndex;
    function.param_io = longer;
    return m_.AddParam(id, "local_index", kU32);
  }

  // All of `leaves` have one count.
  void ZeroTogether(std::span<const Leaf> leaves, Term first, Value invocations) {
    const Value count{leaves[0].count};
    group_ = count;
    const auto zero = [&](Value index) {
      for (const Leaf& leaf : leaves) {
        const Value pointer = PointerTo(*leaf.place, index);
        const Type& type = m_[leaf.place->type];
        if (type.Is(TypeKind::kAtomic)) {
          b_.Apply(IsFloat(type.scalar) ? Op::kAtomicFloatStore : Op::kAtomicStore,
                   {pointer, m_.Zero(type.element)});
        } else {
          b_.Store(pointer, m_.Zero(leaf.place->type));
        }
      }
    };
    if (count == invocations) {
      zero(first);
    } else if (Known(count) && Known(invocations) && Known(count) < Known(invocations)) {
      b_.IfThen(first < count, [&] { zero(first); });
    } else if (Known(count) && Known(invocations)) {
      // Drivers unroll a loop only if they can count its iterations.
      b_.CountedLoop("i", m_.U32(0), count, invocations, [&](Value start) {
        const Term index = Term(b_, start) + first;
        if (*Known(count) % *Known(invocations) == 0) return zero(index);
        b_.IfThen(index < count, [&] { zero(index); });
      });
    } else {
      b_.CountedLoop("i", first, count, invocations, zero);
    }
  }

  // `index` is less than `place.count`.
  Value PointerTo(const Place& place, Value index) {
    if (place.pointer_group != group_) place.pointer = Derive(place, index);
    place.pointer_group = group_;
    return place.pointer;
  }

  Value Derive(const Place& place, Value index) {
    if (place.parent == nullptr) return place.step;
    if (place.step) return b_.Access(PointerTo(*place.parent, index), place.step);
    const Value length = LengthOf(b_, m_[place.parent->type]);
    if (Known(length) == 1U) return b_.Access(PointerTo(*place.parent, index), 0);
    Value outer = m_.U32(0);
    if (Known(place.parent->count) != 1U) {
      outer = b_.Apply(Op::kDivide, {index, length}, kUnguarded);
      index = b_.Apply(Op::kRemainder, {index, length}, kUnguarded);
    }
    return b_.Access(PointerTo(*place.parent, outer), index, kUnguarded);
  }

  Context& context_;
  Module& m_;
  Builder b_;
  // By struct type: how many stores zero it part by part.
  std::span<uint64_t> stores_;
  ArenaVector<Leaf> leaves_;
  Value group_;
  uint64_t cost_ = 0;
};

}  // namespace

void ZeroWorkgroupMemory(Context& context) {
  Module& m = context.m;
  bool any = false;
  for (const GlobalId id : m.globals()) any |= NeedsZeroing(context, id, Stage::kTask);
  if (!any) return;

  uint32_t entry_points = 0;
  for (const FunctionId id : m.functions()) entry_points += m[id].is_entry_point() ? 1 : 0;
  // A copy for one entry point holds only what that one uses.
  std::optional<StaticUseFinder> finder;
  if (entry_points > 1) {
    DeriveStaticUses(m);
    finder.emplace(m, m.arena);
  }
  std::optional<Outline> outline;
  if (m.uniformity_checked) outline.emplace(m);
  Zeroer zeroer(context);
  for (const FunctionId id : m.functions()) {
    if (!HasWorkgroups(m[id].stage)) continue;
    ArenaVector<GlobalId> variables(m.arena);
    const auto collect = [&](const auto& globals) {
      for (const GlobalId global : globals) {
        if (NeedsZeroing(context, global, m[id].stage)) variables.push_back(global);
      }
    };
    finder ? collect(finder->Find({&id, 1})) : collect(m.globals());
    if (outline && !variables.empty()) DropOverwritten(m, *outline, id, variables);
    zeroer.Run(id, variables);
    if (context.failed()) return;
  }
}

}  // namespace woad::raise
