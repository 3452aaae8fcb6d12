#include "raise/in_place_io.h"

#include <algorithm>

#include "base/arena_map.h"
#include "ir/walk.h"
#include "raise/parts.h"
#include "raise/stage_variables.h"

namespace woad::raise {

using namespace ir;

namespace {

constexpr EnumSet<BuiltinValue> kVertexIndices = {
    BuiltinValue::kPointIndices, BuiltinValue::kLineIndices, BuiltinValue::kTriangleIndices};

class InPlaceIo {
 public:
  InPlaceIo(Context& context, const InterfaceNeeds& needs, FunctionId entry_point)
      : context_(context), needs_(needs), m_(context.m), entry_point_(m_[entry_point]) {
    functions_.push_back(entry_point);
    for (const GlobalId id : InterfaceOf(m_, entry_point)) {
      const Value global = m_[id].value;
      const Type pointer = m_.TypeOf(global);
      const TypeId type = Declared(pointer.element, m_[id].io);
      CheckCapture(context, m_[id].name, m_[id].io, pointer.element, type);
      const TypeId retyped = m_.types.Pointer(pointer.space, type);
      m_[global].type = retyped;
    }
  }

  void Run() {
    // The list grows as calls are met.
    for (size_t i = 0; i < functions_.size(); ++i) {
      Rewrite(m_, m_[functions_[i]].body, [&](Builder& b, Value value) { return Raise(b, value); });
    }
  }

 private:
  TypeId Declared(TypeId id, const IoAttributes& io) {
    const Type type = m_[id];
    if (!type.Is(TypeKind::kArray)) return DeclaredType(id, io, needs_);
    const TypeId element = Declared(type.element, io);
    return type.count_override ? m_.types.OverrideSizedArray(element, type.count_override)
                               : m_.types.Array(element, type.count);
  }

  bool ClampsMeshes() const { return context_.options.bounds_checks.variables; }

  Value AtMost(Builder& b, Value value, uint32_t limit) {
    if (m_[value].Is(Op::kConstant) && m_[value].constant_bits <= limit) return value;
    return Min(Term(b, value), limit);
  }

  // What a `convert` made unsigned. Otherwise `value` itself.
  Value SignedOrigin(Value value) const {
    const Inst& inst = m_[value];
    const bool converts =
        inst.Is(Op::kConvert) && inst.type == kU32 && m_[inst.arg(0)].type == kI32;
    return converts ? inst.arg(0) : value;
  }

  Value Raise(Builder& b, Value value) {
    const Inst inst = m_[value];
    if (inst.Is(Op::kBitcast) && inst.type == kI32 && SignedOrigin(inst.arg(0)) != inst.arg(0))
      return SignedOrigin(inst.arg(0));
    if (inst.Is(Op::kCall) && reached_.Add(inst.callee())) functions_.push_back(inst.callee());
    if (inst.Is(Op::kSetMeshOutputs) && ClampsMeshes()) {
      inst.arg(0) = AtMost(b, inst.arg(0), entry_point_.output_vertices);
      inst.arg(1) = AtMost(b, inst.arg(1), entry_point_.output_primitives);
    }
    if (inst.arg_count == 0 || !IsStageIo(m_.TypeOf(inst.arg(0)).space)) return value;
    const Inst& root = m_[RootOf(m_, inst.arg(0))];
    if (!root.Is(Op::kGlobal)) return value;
    const IoAttributes& io = m_[root.global()].io;
    const Type pointer = m_.TypeOf(inst.arg(0));
    if (inst.Is(Op::kAccess)) {
      const TypeId type = m_.types.Pointer(pointer.space, m_[pointer.element].element);
      m_[value].type = type;
      // The invocation's own vertex, which GLSL wants named with no conversion.
      if (inst.HasFlag(kUnguarded)) inst.arg(1) = SignedOrigin(inst.arg(1));
      return value;
    }
    if (io.builtin == BuiltinValue::kPosition && (needs_.flips_y || needs_.remaps_depth) &&
        entry_point_.stage != Stage::kFragment) {
      return ConvertPosition(b, value);
    }
    if (inst.Is(Op::kStore)) {
      if (kVertexIndices.Has(io.builtin) && ClampsMeshes())
        inst.arg(1) = ClampIndices(b, inst.arg(1));
      if (m_[inst.arg(1)].type != pointer.element)
        inst.arg(1) = b.Convert(SignedOrigin(inst.arg(1)), m_[pointer.element].scalar);
      return value;
    }
    if (inst.type == pointer.element) return value;
    return b.Convert(b.Emit(inst.op, pointer.element, inst.args()), m_[inst.type].scalar);
  }

  Value ClampIndices(Builder& b, Value indices) {
    const uint32_t last = std::max(entry_point_.output_vertices, 1U) - 1;
    bool fits = m_.IsConstant(indices);
    for (uint32_t i = 0; fits && i < m_.TypeOf(indices).width; ++i)
      fits = m_.Lane(indices, i).i() <= last;
    return fits ? indices : Value(Min(Term(b, indices), last));
  }

  // Depth depends on w, so a store to one component goes through a copy of the invocation's vertex.
  Value ConvertPosition(Builder& b, Value value) {
    const Inst inst = m_[value];
    const bool is_part = m_.PointeeOf(inst.arg(0)).width == 1;
    const Value whole = is_part ? m_[inst.arg(0)].arg(0) : inst.arg(0);
    const Value component = is_part ? m_[inst.arg(0)].arg(1) : Value{};
    const bool is_mesh = entry_point_.stage == Stage::kMesh;
    if (inst.Is(Op::kLoad) &&
        (m_.TypeOf(whole).space == AddressSpace::kInput || m_[whole].Is(Op::kAccess))) {
      const Value position = FromTargetCoordinates({b, b.Load(whole)});
      return is_part ? b.Access(position, component) : position;
    }
    if (is_mesh && is_part) {
      context_.diagnostics.Error(inst.source, "a mesh shader that writes a position by components ",
                                 "cannot have its coordinates converted; turn that off");
      return value;
    }
    Value position = inst.Is(Op::kStore) ? inst.arg(1) : Value{};
    if (!is_mesh) {
      const Value copy = position_.Get(m_);
      const Value place = is_part ? b.Access(copy, component) : copy;
      if (inst.Is(Op::kLoad)) return b.Load(place);
      b.Store(place, position);
      position = b.Load(copy);
    }
    b.Store(whole, ToTargetCoordinates({b, position}, needs_));
    return {};
  }

  Value FromTargetCoordinates(Term position) const {
    const Term x = position[0];
    const Term y = needs_.flips_y ? -position[1] : position[1];
    const Term w = position[3];
    const Term z = needs_.remaps_depth ? (position[2] + w) * 0.5 : position[2];
    return position.builder().Construct(position.type(), {x, y, z, w});
  }

  Context& context_;
  const InterfaceNeeds& needs_;
  Module& m_;
  const Function& entry_point_;
  ArenaVector<FunctionId> functions_{m_.arena};
  ArenaSet<FunctionId> reached_{m_.arena};
  LazyPrivate position_{"own_position", VectorOf(Scalar::kF32, 4)};
};

}  // namespace

void RaiseInPlaceIo(Context& context, const InterfaceNeeds& needs, FunctionId entry_point) {
  InPlaceIo(context, needs, entry_point).Run();
}

}  // namespace woad::raise
