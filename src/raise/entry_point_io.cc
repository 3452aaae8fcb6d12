#include "raise/entry_point_io.h"

#include <algorithm>

#include "ir/walk.h"
#include "raise/in_place_io.h"
#include "raise/internal_values.h"
#include "raise/merge_returns.h"
#include "raise/parts.h"
#include "raise/stage_variables.h"
#include "raise/vertex_pulling.h"

namespace woad::raise {

using namespace ir;

namespace {

bool Contains(const std::vector<uint32_t>& list, uint32_t number) {
  return std::ranges::find(list, number) != list.end();
}

bool ExitsOnlyAtItsEnd(const Module& m, const Function& function) {
  return !m[m[function.body].last].Is(Op::kUnreachable) && !ReturnsEarly(m, function);
}

void KeepOnlyInterface(Module& m, StaticUses& uses) {
  const std::span<GlobalId> globals = m.arena.Copy(uses.globals);
  const auto is_other = [&](GlobalId id) { return !IsStageIo(m.TypeOf(m[id].value).space); };
  uses.globals = {globals.begin(), std::remove_if(globals.begin(), globals.end(), is_other)};
}

// Moves the body to a new function, and leaves a call of that.
void OutlineBody(Module& m, Function& entry_point) {
  const FunctionId id =
      m.AddFunction(m.arena.CopyText(Concat(entry_point.name, "_body")), entry_point.return_type);
  Function& inner = m[id];
  std::swap(inner.body, entry_point.body);
  inner.source = entry_point.source;
  inner.params = m.arena.Copy<Value>(entry_point.params);
  for (Value& param : entry_point.params) param = m.MakeParam(m.NameOf(param), m[param].type);
  Builder b(m, entry_point.body);
  b.source = entry_point.source;
  const Value result = b.Call(id, entry_point.params);
  if (entry_point.return_type != kVoid) b.Return(result);
}

class EntryPointIo {
 public:
  EntryPointIo(Context& context, const InterfaceNeeds& needs, FunctionId id, VertexPulling& pulling)
      : context_(context),
        needs_(needs),
        pipeline_(context.options.pipeline),
        m_(context.m),
        function_(m_[id]),
        b_(m_),
        variables_(context, needs, id, b_),
        pulling_(pulling),
        must_add_point_size_(pipeline_.emit_point_size && function_.stage == Stage::kVertex) {}

  void Run() {
    const bool has_outputs = function_.return_type != kVoid || must_add_point_size_;
    if (has_outputs && !ExitsOnlyAtItsEnd(m_, function_)) OutlineBody(m_, function_);
    b_.source = function_.source;
    ReadInputs();
    if (has_outputs) WriteOutputs();
    variables_.Finish();
    function_.params = {};
    function_.param_io = {};
    function_.return_type = kVoid;
    function_.return_io = {};
  }

 private:
  // Each parameter becomes the instruction that gives its value, so that its uses need no change.
  void ReadInputs() {
    b_.PrependTo(function_.body);
    bool has_structs = false;
    for (size_t i = 0; i < function_.params.size(); ++i) {
      const Value param = function_.params[i];
      const TypeId type = m_[param].type;
      if (m_[type].Is(TypeKind::kStruct)) {
        const std::span<const Member> members = m_.types.Members(type);
        const std::span<Value> parts = m_.arena.Array<Value>(members.size());
        for (size_t k = 0; k < parts.size(); ++k) {
          parts[k] = Read(members[k].name, members[k].type, members[k].io);
        }
        TurnInto(param, Op::kConstruct, parts);
        has_structs = true;
      } else if (IsPlain(type, function_.param_io[i])) {
        TurnInto(param, Op::kLoad,
                 {variables_.Declare(AddressSpace::kInput, m_.NameOf(param), type,
                                     function_.param_io[i])});
      } else {
        TurnInto(param, Op::kLet, {Read(m_.NameOf(param), type, function_.param_io[i])});
      }
    }
    if (has_structs) ForwardMembers();
  }

  void TurnInto(Value param, Op op, Values args) {
    m_.SetOp(param, op);
    m_.SetArgs(param, args);
    if (op != Op::kLet) m_[param].immediate = 0;
    b_.Insert(param);
  }

  // An input struct that is only taken apart is never built. It changes the uses itself, since a
  // replacement would make each later walk look at every operand.
  void ForwardMembers() {
    Rewrite(m_, function_.body, [&](Builder& /*b*/, Value value) {
      for (Value& arg : m_[value].args()) {
        if (const Value member = ForwardedMember(arg)) arg = member;
      }
      return ForwardedMember(value) ? Value{} : value;
    });
  }

  // What an access takes out of a struct that was just built, or none.
  Value ForwardedMember(Value access) const {
    const Inst& inst = m_[access];
    if (!inst.Is(Op::kAccess)) return {};
    const Inst& base = m_[inst.arg(0)];
    if (!base.Is(Op::kConstruct) || !m_[base.type].Is(TypeKind::kStruct)) return {};
    const Value member = base.arg(m_[inst.arg(1)].constant_bits);
    // A constant could turn a run-time expression into a const-expression that is an error.
    return m_.IsConstant(member) ? Value{} : member;
  }

  bool IsBgra(const IoAttributes& io) const {
    return function_.stage == Stage::kVertex &&
           Contains(pipeline_.bgra_vertex_locations, io.location);
  }
  bool IsPulled(const IoAttributes& io) const {
    return function_.stage == Stage::kVertex && pulling_.Supplies(io.location);
  }
  bool IsPlain(TypeId type, const IoAttributes& io) const {
    return io.has_location() && Widened(type) == type && !IsBgra(io) && !IsPulled(io);
  }
  TypeId Widened(TypeId type) const { return DeclaredType(type, {}, needs_); }

  Value Read(std::string_view name, TypeId type, const IoAttributes& io) {
    const Scalar scalar = m_[type].scalar;
    // The shader chooses the length of distances, and where barycentrics are sampled.
    if (m_[type].Is(TypeKind::kArray) || InfoOf(io.builtin).capability == Capability::kBarycentrics)
      return b_.Load(variables_.Declare(AddressSpace::kInput, name, type, io));
    if (!io.has_location()) return b_.Convert(variables_.Builtin(io.builtin), scalar);
    if (IsPulled(io)) return pulling_.Read(b_, variables_, name, type, io.location);
    if (!IsBgra(io)) {
      const Value input = variables_.Declare(AddressSpace::kInput, name, Widened(type), io);
      return b_.Convert(b_.Load(input), scalar);
    }
    const TypeId whole = Widened(VectorOf(scalar, 4));
    const Value bgra = b_.Load(variables_.Declare(AddressSpace::kInput, name, whole, io));
    constexpr uint32_t kSwapRedAndBlue = 2 | 1 << 2 | 0 << 4 | 3 << 6;
    const uint32_t width = m_[type].width;
    if (width == 1) return b_.Convert(b_.Access(bgra, 2), scalar);
    const uint32_t swizzle = kSwapRedAndBlue & ((1U << 2 * width) - 1);
    return b_.Convert(b_.Emit(Op::kSwizzle, Widened(type), {bgra}, swizzle), scalar);
  }

  void WriteOutputs() {
    const Value result = RemoveReturn();
    const TypeId type = function_.return_type;
    if (m_[type].Is(TypeKind::kStruct)) {
      const std::span<const Member> members = m_.types.Members(type);
      for (uint32_t i = 0; i < members.size(); ++i) {
        if (IsWanted(members[i].io)) Write(members[i].name, PartOf(b_, result, i), members[i].io);
      }
    } else if (type != kVoid && IsWanted(function_.return_io)) {
      Write(function_.stage == Stage::kFragment ? "frag_color" : "result", result,
            function_.return_io);
    }
    if (must_add_point_size_) Write({}, m_.F32(1), {.builtin = BuiltinValue::kPointSize});
  }

  // Leaves the builder at the end of the body, and gives what was returned there.
  Value RemoveReturn() {
    const Value last = m_[function_.body].last;
    b_.AppendTo(function_.body);
    if (!m_[last].Is(Op::kReturn)) return {};
    b_.PrependTo(function_.body);
    for (Value value = m_[function_.body].first; value != last; value = m_[value].next) {
      b_.cursor.previous = value;
    }
    b_.RemoveNext();
    b_.source = m_[last].source;
    if (m_[last].arg_count == 0) return {};
    m_.ApplyReplacements(m_[last]);
    return m_[last].arg(0);
  }

  bool IsWanted(const IoAttributes& io) const {
    const auto& read = pipeline_.fragment_input_locations;
    return function_.stage != Stage::kVertex || !io.has_location() || !read || io.xfb_buffer >= 0 ||
           Contains(*read, io.location);
  }

  void Write(std::string_view name, Value value, const IoAttributes& io) {
    if (io.builtin == BuiltinValue::kPointSize) {
      must_add_point_size_ = false;
      if (needs_.lacks_point_size && value != m_.F32(1)) {
        context_.diagnostics.Report(Severity::kWarning, {}, b_.source, "'", function_.name,
                                    "' sets the point size, which is always 1 in this target");
      }
      if (needs_.lacks_point_size) return;
    }
    if (io.builtin == BuiltinValue::kPosition) variables_.PassClipDepth({b_, value});
    const Value stored = ConvertOutput({b_, value}, io);
    CheckCapture(context_, name, io, m_[value].type, m_[stored].type);
    b_.Store(variables_.Declare(AddressSpace::kOutput, name, m_[stored].type, io), stored);
  }

  Value ConvertOutput(Term value, const IoAttributes& io) {
    if (io.builtin == BuiltinValue::kPosition && (needs_.flips_y || needs_.remaps_depth))
      return ToTargetCoordinates(value, needs_);
    if (io.builtin == BuiltinValue::kFragDepth && pipeline_.clamp_frag_depth) {
      const Term above =
          Max(value, LoadInternalValue(context_, b_, InternalValue::Kind::kMinDepth));
      return Min(above, LoadInternalValue(context_, b_, InternalValue::Kind::kMaxDepth));
    }
    const TypeId type = DeclaredType(value.type(), io, needs_);
    if (type != value.type()) value = value.To(m_[type].scalar);
    if (io.builtin != BuiltinValue::kSampleMask || !needs_.sample_mask_is_array) return value;
    return b_.Construct(m_.types.Array(type, 1), {value});
  }

  Context& context_;
  const InterfaceNeeds& needs_;
  const PipelineOptions& pipeline_;
  Module& m_;
  Function& function_;
  Builder b_;
  StageVariables variables_;
  VertexPulling& pulling_;
  bool must_add_point_size_;
};

}  // namespace

void RaiseEntryPointIo(Context& context, const InterfaceNeeds& needs) {
  VertexPulling pulling(context);
  if (context.failed()) return;
  for (const FunctionId id : context.m.functions()) {
    if (!context.m[id].is_entry_point()) continue;
    KeepOnlyInterface(context.m, context.m[id].static_uses);
    if (!InterfaceOf(context.m, id).empty() || context.m[id].stage == Stage::kMesh)
      RaiseInPlaceIo(context, needs, id);
    EntryPointIo(context, needs, id, pulling).Run();
  }
}

}  // namespace woad::raise
