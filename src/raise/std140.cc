#include "raise/std140.h"

#include <algorithm>

#include "ir/walk.h"
#include "raise/parts.h"
#include "raise/retyping.h"
#include "raise/row_reader.h"
#include "raise/stem.h"

namespace woad::raise {

using namespace ir;

namespace {

// About the most instructions that load one member from rows.
constexpr uint64_t kCostOfAMember = 32;

uint32_t Alignment(const Type& type) { return type.IsScalarOrVector() ? type.align : kRowBytes; }

// The first byte that the next member may have.
uint64_t EndOf(const Member& member, const Type& type) {
  return member.offset + (type.IsScalarOrVector() ? type.size : RoundUp(type.size, kRowBytes));
}

class Std140 {
 public:
  explicit Std140(Context& context) : context_(context), m_(context.m), reader_(context) {}

  void Run() {
    const auto new_type = [&](GlobalId id, TypeId original) {
      return Conforms(original) ? original : NewType(m_[id], original);
    };
    if (!RetypeVariables(context_, {AddressSpace::kUniform}, new_type)) return;
    Rewrite(m_, [&](Builder& b, Value value) { return Visit(b, value); });
  }

 private:
  // Where a member of a buffer's struct went: to an address in rows, or else to another index.
  struct NewMember {
    // In that element of a binding array, if there is one.
    RowAddress In(Value element) const {
      RowAddress result = address;
      result.element = element;
      return result;
    }

    RowAddress address;
    uint32_t index = 0;
  };

  bool Conforms(TypeId id) {
    const Type& type = m_[id];
    if (type.IsScalarOrVector()) return true;
    if (type.Is(TypeKind::kMatrix)) return type.stride == kRowBytes;
    if (type.Is(TypeKind::kArray)) {
      return type.stride == RoundUp(m_[type.element].size, kRowBytes) && Conforms(type.element);
    }
    return conforms_.GetOrAdd(id, [&] {
      const std::span<const Member> members = m_.types.Members(id);
      for (size_t i = 0; i < members.size(); ++i) {
        if (!MemberConforms(members, i)) return false;
      }
      return true;
    });
  }

  bool MemberConforms(std::span<const Member> members, size_t i) {
    const Type& type = m_[members[i].type];
    return members[i].offset % Alignment(type) == 0 &&
           (i + 1 == members.size() || EndOf(members[i], type) <= members[i + 1].offset) &&
           Conforms(members[i].type);
  }

  TypeId NewType(const Global& global, TypeId original) {
    const Type type = m_[original];
    // Each buffer gets a struct of its own, so many buffers of one wide type multiply.
    cost_ += m_.types.Members(original).size() * kCostOfAMember;
    if (type.Has(kOverrideSized | kRuntimeSized)) {
      context_.diagnostics.Error(m_[global.value].source, "'", global.name,
                                 "' does not follow std140, so its size must be known: give its "
                                 "overrides values");
    } else if (cost_ > context_.instruction_limit) {
      context_.diagnostics.Error(m_[global.value].source, "fitting '", global.name,
                                 "' to std140 would pass the limit output_instructions");
    }
    if (context_.failed()) return original;
    if (type.Is(TypeKind::kStruct)) return NewStruct(global.value, original);
    reader_.SetAddress(global.value, {NewRows(global.value, {}, type.size, type.size), original});
    return RowArray(m_, type.size);
  }

  const Rows* NewRows(Value global, std::optional<uint32_t> member, uint64_t end,
                      uint32_t buffer_bytes) {
    return m_.arena.New(Rows{global, member, RoundUp(end, kRowBytes) > buffer_bytes, ++rows_made_});
  }

  TypeId NewStruct(Value global, TypeId original) {
    const std::span<const Member> members = m_.types.Members(original);
    const uint32_t size = m_[original].size;
    const std::span<NewMember> moves = m_.arena.Array<NewMember>(members.size());
    structs_.Add(global, moves);
    ArenaVector<Member> result(m_.arena);
    // Each iteration takes a run of members that share rows.
    for (size_t first = 0, next = 0; first < members.size(); first = next) {
      bool conforms = true;
      uint64_t end = 0;
      do {
        conforms &= MemberConforms(members, next);
        end = std::max(end, uint64_t{members[next].offset} + m_[members[next].type].size);
      } while (++next < members.size() && members[next].offset < RoundUp(end, kRowBytes));

      const uint32_t start = members[first].offset / kRowBytes * kRowBytes;
      const Rows* rows = nullptr;
      if (!conforms) {
        rows = NewRows(global, static_cast<uint32_t>(result.size()), end, size);
        result.push_back({members[first].name, RowArray(m_, end - start), start});
      }
      for (size_t i = first; i < next; ++i) {
        moves[i] = {{rows, members[i].type, members[i].offset - start},
                    static_cast<uint32_t>(result.size())};
        if (conforms) result.push_back(members[i]);
      }
    }
    const uint64_t rounded = std::min<uint64_t>(RoundUp(size, kRowBytes), UINT32_MAX);
    return m_.types.Struct(JoinName(m_.arena, {Stem(m_.types.Info(original).name), "_std140"}),
                           result, static_cast<uint32_t>(rounded), kRowBytes);
  }

  Value Visit(Builder& b, Value value) {
    if (!m_[value].Is(Op::kAccess) && !m_[value].Is(Op::kLoad)) return value;
    const Inst inst = m_[value];
    const Value base = inst.arg(0);
    const Value element = PicksResource(m_, m_[base]) ? m_[base].arg(1) : Value{};
    const Value global = element ? m_[base].arg(0) : base;
    const auto members = m_[global].Is(Op::kGlobal) ? structs_.Get(global) : std::span<NewMember>();
    if (members.empty()) return reader_.Rewrite(b, value);
    if (PicksResource(m_, inst)) {
      m_[value].type = m_.types.Pointer(AddressSpace::kUniform, m_.PointeeOf(base).element);
      return value;
    }
    if (inst.Is(Op::kLoad)) return LoadWhole(b, global, element, inst.type, members);
    const NewMember& member = members[m_[inst.arg(1)].constant_bits];
    if (member.address.rows != nullptr) {
      reader_.SetAddress(value, member.In(element));
      return {};
    }
    inst.arg(1) = m_.U32(member.index);
    return value;
  }

  Value LoadWhole(Builder& b, Value global, Value given, TypeId original,
                  std::span<const NewMember> members) {
    const bool passes_element = given && !m_.IsConstant(given);
    const FunctionId helper =
        helpers_.Get(passes_element ? 0 : given.index, original, global.index, [&] {
          HelperFunction f(m_, JoinName(m_.arena, {"load_", Stem(m_.NameOf(global))}), original);
          const Value element = passes_element ? f.Param("element", kU32) : given;
          const Value buffer = element ? f.b.Access(global, element, kUnguarded) : global;
          ArenaVector<Value> parts(m_.arena);
          for (const NewMember& member : members) {
            parts.push_back(member.address.rows != nullptr
                                ? reader_.Load(f.b, member.In(element))
                                : f.b.Load(f.b.Access(buffer, member.index)));
          }
          f.b.Return(f.b.Construct(original, std::span<const Value>(parts)));
          return f.id;
        });
    return passes_element ? b.Call(helper, {AsU32(b, given)}) : b.Call(helper, {});
  }

  Context& context_;
  Module& m_;
  RowReader reader_;
  HelperCache helpers_{m_};
  ArenaMap<TypeId, bool> conforms_{m_.arena};
  // By global, for the buffers that get a new struct.
  ArenaMap<Value, std::span<NewMember>> structs_{m_.arena};
  uint32_t rows_made_ = 0;
  uint64_t cost_ = 0;
};

}  // namespace

void UseStd140(Context& context) { Std140(context).Run(); }

}  // namespace woad::raise
