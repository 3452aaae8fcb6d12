#include "glsl/raise/stage_io.h"

#include <algorithm>

#include "glsl/version.h"
#include "ir/formula.h"
#include "ir/walk.h"
#include "raise/interface_needs.h"
#include "raise/internal_values.h"
#include "raise/parts.h"

namespace woad::glsl {

using namespace ir;

namespace {

constexpr EnumSet<BuiltinValue> kRaisedBuiltins = {
    BuiltinValue::kBaseVertex, BuiltinValue::kBaseInstance, BuiltinValue::kDrawIndex,
    BuiltinValue::kPointCoord};

class StageIo {
 public:
  StageIo(raise::Context& context, FunctionId entry_point, bool flips_y)
      : context_(context), m_(context.m), entry_point_(entry_point), flips_y_(flips_y) {}

  Value Visit(Builder& b, Value value) {
    const Inst inst = m_[value];
    if (!inst.Is(Op::kLoad) && !inst.Is(Op::kStore)) return value;
    const Value pointer = inst.arg(0);
    if (!IsStageIo(m_.TypeOf(pointer).space)) return value;
    const Value root = RootOf(m_, pointer);
    const IoAttributes io = m_[m_[root].global()].io;
    if (!io.arrayed) return inst.Is(Op::kLoad) ? Builtin(b, value, io.builtin) : value;
    if (inst.Is(Op::kLoad)) {
      if (pointer != root) return value;
      return raise::BuildFromParts(b, inst.type, "vertices", [&](Value i, TypeId /*type*/) {
        return b.Load(b.Access(root, i, kUnguarded));
      });
    }
    if (pointer != root) {
      Store(b, pointer, inst.arg(1));
      return {};
    }
    raise::ForEachIndex(b, m_.PointeeOf(root).count, [&](Value i) {
      const Value element = b.Access(inst.arg(1), i, kUnguarded);
      Store(b, b.Access(root, i, kUnguarded), element);
    });
    return {};
  }

 private:
  Value Builtin(Builder& b, Value load, BuiltinValue builtin) {
    using Kind = InternalValue::Kind;
    const PipelineOptions& pipeline = context_.options.pipeline;
    const bool is_native = VersionOf(context_.options).has_draw_parameters;
    const auto from_host = [&](Kind kind) {
      return b.Convert(raise::LoadInternalValue(context_, b, kind), m_.TypeOf(load).scalar);
    };
    switch (builtin) {
      case BuiltinValue::kBaseVertex:
        return is_native && !pipeline.add_first_vertex ? load : from_host(Kind::kFirstVertex);
      case BuiltinValue::kBaseInstance:
        // It is what `instance_index` starts at.
        if (pipeline.add_first_instance) return from_host(Kind::kFirstInstance);
        return is_native ? load : m_.Zero(m_[load].type);
      case BuiltinValue::kDrawIndex:
        return is_native ? load : from_host(Kind::kDrawIndex);
      case BuiltinValue::kPointCoord: {
        if (!flips_y_) return load;
        // The `let` makes it `highp`.
        const Term point(b, b.Let({}, b.Clone(load)));
        return b.Construct(point.type(), {point[0], 1.0 - point[1]});
      }
      default:
        return load;
    }
  }

  // To a part of an arrayed output.
  void Store(Builder& b, Value pointer, Value value) {
    if (m_[entry_point_].stage != Stage::kTessControl) {
      b.Store(pointer, value);
      return;
    }
    Value vertex = pointer;
    while (m_[m_[vertex].arg(0)].Is(Op::kAccess)) vertex = m_[vertex].arg(0);
    const Value index = m_[vertex].arg(1);
    const Value own = LoadBuiltin(b, entry_point_, BuiltinValue::kInvocationId, kI32);
    const auto store = [&] { b.Store(AtVertex(b, pointer, own), value); };
    if (IsLoadOf(index, m_[own].arg(0))) return store();
    context_.diagnostics.Report(Severity::kWarning, {}, b.source,
                                "in GLSL a tessellation control shader writes only its own vertex, "
                                "so this store is skipped unless its index is the invocation's");
    b.IfThen(Term(b, own) == raise::ConvertInteger(b, index, Scalar::kI32), store);
  }

  bool IsLoadOf(Value index, Value variable) const {
    while (m_[index].Is(Op::kLet) || m_[index].Is(Op::kConvert) || m_[index].Is(Op::kBitcast)) {
      index = m_[index].arg(0);
      if (m_[index].type != kI32 && m_[index].type != kU32) return false;
    }
    return m_[index].Is(Op::kLoad) && m_[index].arg(0) == variable;
  }

  Value AtVertex(Builder& b, Value pointer, Value vertex) {
    const Inst access = m_[pointer];
    if (!m_[access.arg(0)].Is(Op::kAccess)) return b.Access(access.arg(0), vertex, kUnguarded);
    return b.Access(AtVertex(b, access.arg(0), vertex), access.arg(1), access.flags);
  }

  raise::Context& context_;
  Module& m_;
  const FunctionId entry_point_;
  const bool flips_y_;
};

}  // namespace

void RaiseStageIo(raise::Context& context, FunctionId entry_point, bool flips_y) {
  Module& m = context.m;
  const auto is_raised = [&](GlobalId id) {
    return m[id].io.arrayed || kRaisedBuiltins.Has(m[id].io.builtin);
  };
  if (std::ranges::none_of(raise::InterfaceOf(m, entry_point), is_raised)) return;
  StageIo stage_io(context, entry_point, flips_y);
  Rewrite(m, [&](Builder& b, Value value) { return stage_io.Visit(b, value); });
}

Value LoadBuiltin(Builder& b, FunctionId entry_point, BuiltinValue builtin, TypeId type) {
  Module& m = b.m;
  const std::span<const GlobalId> before = raise::InterfaceOf(m, entry_point);
  for (const GlobalId id : before) {
    if (m[id].io.builtin == builtin) return b.Load(m[id].value);
  }
  const GlobalId id =
      m.AddVariable(Spelling(builtin),
                    m.types.Pointer(AddressSpace::kInput, type ? type : TypeOfBuiltin(builtin)));
  m[id].io.builtin = builtin;
  const std::span<GlobalId> inputs = m.arena.Array<GlobalId>(before.size() + 1);
  *std::ranges::copy(before, inputs.begin()).out = id;
  m[entry_point].static_uses.globals = inputs;
  return b.Load(m[id].value);
}

}  // namespace woad::glsl
