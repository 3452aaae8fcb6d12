#include "raise/ray_query_states.h"

#include "base/arena_map.h"
#include "ir/formula.h"
#include "ir/walk.h"
#include "raise/only_if.h"

namespace woad::raise {

using namespace ir;

namespace {

// Those from kStarted on may proceed.
enum State : uint32_t { kUnset, kEnded, kStarted, kHasCandidate };

// What rayQueryType gives.
constexpr uint32_t kCandidateTriangle = 0;
constexpr uint32_t kCandidateBox = 1;
constexpr uint32_t kCommittedNone = 0;
constexpr uint32_t kCommittedTriangle = 1;

constexpr EnumSet<Op> kOfTriangles = {Op::kRayQueryBarycentrics, Op::kRayQueryFrontFace,
                                      Op::kRayQueryVertexPositions, Op::kRayQueryConfirm};
constexpr EnumSet<Op> kOfBoxes = {Op::kRayQueryGenerate, Op::kRayQueryIsOpaqueBox};

class StateGuard {
 public:
  explicit StateGuard(Module& m) : m_(m) {}

  void Run() {
    for (const GlobalId id : m_.globals()) {
      const Value global = m_[id].value;
      if (IsQuery(global))
        states_.Add(global, m_[m_.AddVariable("query_state", StateType(m_[global].type))].value);
    }
    for (const FunctionId id : m_.functions()) {
      const std::span<const Value> params = m_[id].params;
      for (const Value param : params) {
        if (IsQuery(param))
          states_.Add(param, m_.AddParam(id, "query_state", StateType(m_[param].type)));
      }
    }
    Rewrite(m_, [&](Builder& b, Value value) { return Visit(b, value); });
  }

 private:
  bool IsQuery(Value pointer) const {
    return m_.TypeOf(pointer).Is(TypeKind::kPointer) && m_.PointeeOf(pointer).Has(kHasRayQuery);
  }

  // The same pointer or array, with a u32 for each query.
  TypeId StateType(TypeId id) {
    const Type type = m_[id];
    if (type.Is(TypeKind::kPointer)) return m_.types.Pointer(type.space, StateType(type.element));
    if (!type.Is(TypeKind::kArray)) return kU32;
    const TypeId element = StateType(type.element);
    return type.count_override ? m_.types.OverrideSizedArray(element, type.count_override)
                               : m_.types.Array(element, type.count);
  }

  Value Visit(Builder& b, Value value) {
    const Inst inst = m_[value];
    if (inst.Is(Op::kCall)) {
      ArenaVector<Value> args(inst.args().begin(), inst.args().end(), m_.arena);
      for (const Value arg : inst.args()) {
        if (IsQuery(arg)) args.push_back(states_.Get(arg));
      }
      m_.SetArgs(value, args);
    } else if (IsQuery(value)) {
      states_.Add(value, inst.Is(Op::kVar) ? b.Var("query_state", m_[StateType(inst.type)].element)
                                           : b.Access(states_.Get(inst.arg(0)), inst.arg(1)));
    } else if (inst.Is(Op::kRayQueryInitialize)) {
      b.Store(states_.Get(inst.arg(0)), m_.U32(kStarted));
    } else if (inst.arg_count != 0 && IsQuery(inst.arg(0))) {
      return Guard(b, value);
    }
    return value;
  }

  Value Guard(Builder& b, Value value) {
    const Inst inst = m_[value];
    const Value state = states_.Get(inst.arg(0));
    return OnlyIf(b, IsAllowed(b, inst, {b, b.Load(state)}), inst, [&] {
      const Value result = b.Clone(value);
      if (inst.Is(Op::kRayQueryProceed))
        b.Store(state, Select({b, m_.U32(kEnded)}, m_.U32(kHasCandidate), result));
      return result;
    });
  }

  Value IsAllowed(Builder& b, const Inst& inst, Term state) {
    const Op op = inst.op;
    if (op == Op::kRayQueryProceed || op == Op::kRayQueryTerminate)
      return state >= m_.U32(kStarted);
    const bool chooses = inst.arg_count == 2 && m_[inst.arg(1)].type == kBool;
    const bool committed = chooses && m_[inst.arg(1)].constant_bits != 0;
    const bool of_candidate = chooses ? !committed : (kOfTriangles | kOfBoxes).Has(op);
    const Value ready = of_candidate ? state == m_.U32(kHasCandidate) : state != m_.U32(kUnset);
    // A box has no distance until it is committed.
    const bool of_triangle = kOfTriangles.Has(op) || (op == Op::kRayQueryT && of_candidate);
    if (!of_triangle && !kOfBoxes.Has(op) && (!committed || op == Op::kRayQueryType)) return ready;
    const Value both = b.If(ready, kBool);
    b.In(m_[both].then_block(), [&] {
      const Term type(b, b.Apply(Op::kRayQueryType, {inst.arg(0), m_.Bool(committed)}));
      if (of_candidate) {
        b.Yield(type == (of_triangle ? kCandidateTriangle : kCandidateBox));
      } else {
        b.Yield(of_triangle ? type == kCommittedTriangle : type != kCommittedNone);
      }
    });
    b.In(m_[both].else_block(), [&] { b.Yield(m_.Bool(false)); });
    return both;
  }

  Module& m_;
  // From each pointer to queries, to the pointer to their states.
  ArenaMap<Value, Value> states_{m_.arena};
};

}  // namespace

void GuardRayQueryStates(Context& context) {
  const CapabilitySet needed = context.m.CapabilitiesOfInstructions();
  if (needed.Has(Capability::kRayQueries) || needed.Has(Capability::kRayPositionFetch))
    StateGuard(context.m).Run();
}

}  // namespace woad::raise
