#include "ir/validate.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/concat.h"
#include "ir/result_type.h"
#include "ir/texture_call.h"
#include "ir/usage.h"
#include "ir/walk.h"

namespace woad::ir {
namespace {

// Of what can be loaded, stored and held in a `var`. SPIR-V may size those with an override.
bool IsData(const Type& type) {
  return type.Has(kConstructible) || (type.Has(kOverrideSized) && !type.Is(TypeKind::kBuffer) &&
                                      !type.Has(kHasAtomic | kRuntimeSized));
}

class Validator {
 public:
  explicit Validator(const Module& m)
      : m_(m),
        states_(m.value_bound()),
        blocks_seen_(m.block_bound()),
        selector_switches_(m.value_bound()) {}

  std::string Run() {
    if (m_.HasLostWrite()) return "an instruction was written through a stale reference";
    for (TypeId id{kFixedTypeCount}; id.index < m_.types.size(); ++id.index) CheckType(id);
    for (const GlobalId id : m_.globals()) CheckGlobal(id);
    for (const FunctionId id : m_.functions()) CheckFunction(m_[id]);
    if (error_.empty()) CheckRecursion();
    return error_;
  }

 private:
  enum class State : uint8_t { kUnseen, kVisible, kHidden };

  // The ways out of the block being checked.
  struct Exits {
    bool may_return = false;
    bool may_break = false;
    // Set by a `continue`. Null where there may be none.
    bool* continued = nullptr;
    // These two hold for the block itself, and not for those nested in it.
    TypeId yields = {};
    bool may_break_if = false;
  };

  template <typename... Pieces>
  bool Require(bool holds, const Pieces&... pieces) {
    if (!holds) [[unlikely]] {
      Fail({TextPiece(pieces)...});
    }
    return holds;
  }

  void Fail(std::initializer_list<TextPiece> pieces) {
    if (!error_.empty()) return;
    error_ = Concat("in '", declaration_, "': ");
    if (current_) {
      const Inst& inst = m_[current_];
      Append(error_, Info(inst.op).spelling, '(');
      for (size_t i = 0; i < inst.arg_count; ++i) {
        Append(error_, i == 0 ? "" : ", ",
               Exists(inst.arg(i)) ? m_.types.Name(m_[Arg(inst, i)].type) : "?");
      }
      Append(error_, ") -> ", Exists(inst.type) ? m_.types.Name(inst.type) : "?", ": ");
    }
    AppendPieces(error_, pieces);
  }

  bool Exists(Value value) const { return value && value.index < m_.value_bound(); }
  bool Exists(TypeId type) const { return type && type.index < m_.types.size(); }
  Value Arg(const Inst& inst, size_t index) const { return Forwarded(m_, inst.arg(index)); }
  TypeId ArgType(const Inst& inst, size_t index) const { return m_[Arg(inst, index)].type; }

  bool IsPipelineConstant(Value value) const {
    return Exists(value) &&
           (m_.IsConstant(Forwarded(m_, value)) || m_[Forwarded(m_, value)].Is(Op::kOverride));
  }
  bool IsSize(Value value) const {
    if (!IsPipelineConstant(value)) return false;
    const TypeId type = m_[Forwarded(m_, value)].type;
    return type == kI32 || type == kU32;
  }

  void Enter(std::string_view declaration) {
    declaration_ = declaration;
    current_ = {};
  }

  void CheckType(TypeId id) {
    const Type& type = m_[id];
    Enter(type.Is(TypeKind::kStruct) ? m_.types.Info(id).name : "a type");
    if (type.count_override) Require(IsSize(type.count_override), "a size must be i32 or u32");
    if (type.Is(TypeKind::kAtomic)) {
      Require(type.element == VectorOf(Scalar::kU32, 2) ||
                  (m_[type.element].Is(TypeKind::kScalar) && IsNumber(type.scalar) &&
                   (IsFloat(type.scalar) || type.size >= 4)),
              "an atomic must hold a float, or an integer of 32 or 64 bits");
    }
    if (!type.Is(TypeKind::kStruct)) return;
    const std::span<const Member> members = m_.types.Members(id);
    Require(!members.empty(), "a struct needs a member");
    for (size_t i = 0; i + 1 < members.size(); ++i) {
      Require(!m_[members[i].type].Has(kRuntimeSized), "only the last member may be runtime-sized");
    }
  }

  void Show(Value value) {
    Require(states_[value.index] == State::kUnseen, "it stands in two places");
    states_[value.index] = State::kVisible;
    visible_.push_back(value);
  }

  void HideAllBut(size_t count) {
    for (; visible_.size() > count; visible_.pop_back())
      states_[visible_.back().index] = State::kHidden;
  }

  void CheckGlobal(GlobalId id) {
    const Global& global = m_[id];
    const Inst& inst = m_[global.value];
    const Type& type = m_[inst.type];
    Enter(global.name);
    if (inst.Is(Op::kReplaced)) return;
    if (inst.Is(Op::kOverride)) {
      Require(!type.Has(kAbstract) &&
                  (global.name.empty() ? type.Has(kConstructible) : type.Is(TypeKind::kScalar)),
              "an override must be a concrete scalar");
      Require(!global.name.empty() || global.default_value,
              "an override needs a name or a default");
      if (global.default_value) {
        in_default_ = true;
        CheckScope(global.default_value, {.yields = inst.type});
        in_default_ = false;
      }
    } else if (Require(type.Is(TypeKind::kPointer) && type.space != AddressSpace::kNone &&
                           type.space != AddressSpace::kFunction,
                       "a global must be a pointer to module-scope memory")) {
      const Type& pointee = m_[type.element];
      Require(!pointee.Has(kAbstract) && type.element != kVoid, "a global needs a concrete type");
      Require(!pointee.Has(kHasWideAtomic) || type.space == AddressSpace::kStorage,
              "only a storage buffer can hold an atomic<vec2u>");
      const Type& resource = pointee.Is(TypeKind::kBindingArray) ? m_[pointee.element] : pointee;
      Require(resource.IsHandle() == (type.space == AddressSpace::kHandle),
              "textures and samplers, and only they, are in the handle space");
      Require(!global.initializer || (IsPipelineConstant(global.initializer) &&
                                      m_[Forwarded(m_, global.initializer)].type == type.element),
              "an initializer must be a constant or override of the variable's type");
    }
    states_[global.value.index] = State::kVisible;
  }

  void CheckFunction(const Function& function) {
    Enter(function.name);
    return_type_ = function.return_type;
    Require(return_type_ == kVoid || (IsData(m_[return_type_]) && !m_[return_type_].Has(kAbstract)),
            "the result must be concrete and constructible");
    for (const Value param : function.params) {
      if (!Require(Exists(param) && m_[param].Is(Op::kParam), "a parameter must be a 'param'"))
        return;
      Require(!m_.TypeOf(param).Has(kAbstract) && m_[param].type != kVoid,
              "a parameter needs a concrete type");
      Show(param);
    }
    if (function.is_entry_point()) {
      Require(function.param_io.size() >= function.params.size(), "each input needs attributes");
    }
    if (HasWorkgroups(function.stage)) {
      for (const Value size : function.workgroup_size) {
        Require(IsSize(size), "a workgroup size must be an i32 or u32 constant or override");
      }
      Require(!function.subgroup_size || IsSize(function.subgroup_size),
              "a subgroup size must be an i32 or u32 constant or override");
    } else {
      Require(!function.workgroup_size[0] && !function.subgroup_size,
              "only a compute shader has workgroup and subgroup sizes");
    }
    CheckScope(function.body, {.may_return = true});
    HideAllBut(0);
    current_ = {};
    const Op last = error_.empty() ? m_[m_[function.body].last].op : Op::kReturn;
    Require(return_type_ == kVoid || last == Op::kReturn || last == Op::kUnreachable,
            "a function with a result must end in 'return' or 'unreachable'");
  }

  void CheckScope(BlockId block, const Exits& exits) {
    const size_t outer = visible_.size();
    CheckBlock(block, exits);
    HideAllBut(outer);
  }

  // Leaves the block's values visible. Returns how many values were before the first `continue`.
  size_t CheckBlock(BlockId block, const Exits& exits) {
    size_t before_continue = visible_.size();
    if (!Require(block && block.index < m_.block_bound() && !blocks_seen_[block.index],
                 "a block is missing, or has two owners")) {
      return before_continue;
    }
    blocks_seen_[block.index] = true;
    Value last;
    for (const Value value : m_.Instructions(block)) {
      Require(!Has(m_[last].op, kTerminator), "a terminator must end its block");
      if (!Require(Exists(value), "a block holds a value that does not exist")) break;
      current_ = last = value;
      if (CheckOperands(m_[value])) CheckInstruction(m_[value], exits);
      current_ = value;
      Show(value);
      if (!error_.empty()) break;
      if (exits.continued == nullptr || !*exits.continued) before_continue = visible_.size();
    }
    Require(last == m_[block].last, "the block's 'last' is not its last instruction");
    Require(!exits.yields || m_[last].Is(Op::kYield), "the block must end in 'yield'");
    return before_continue;
  }

  bool CheckOperands(const Inst& inst) {
    if (!Require(!Has(inst.op, kIsOutsideBlocks), "it cannot stand in a block") ||
        !Require(Exists(inst.type), "it has no type")) {
      return false;
    }
    Require(!m_[inst.type].Has(kAbstract), "its type is abstract");
    for (size_t i = 0; i < inst.arg_count; ++i) {
      if (!Require(Exists(inst.arg(i)), "operand ", i, " is missing")) return false;
      const Value arg = Arg(inst, i);
      Require(m_.IsConstant(arg) || states_[arg.index] == State::kVisible, "operand ", i, ", a '",
              Info(m_[arg].op).spelling, "', is not in scope");
      Require(!m_.TypeOf(arg).Has(kAbstract), "operand ", i, " is abstract");
      Require(m_[arg].type != kVoid, "operand ", i, " has no value");
      Require(!in_default_ || !m_[arg].Is(Op::kGlobal), "an override's default uses a variable");
    }
    const uint32_t blocks = inst.Is(Op::kIf) ? 2 : inst.Is(Op::kLoop) ? 3 : 0;
    Require(inst.Is(Op::kSwitch) || inst.block_count == blocks,
            "it has the wrong number of blocks");
    Require(
        inst.block_count == 0 || uint64_t{inst.immediate} + inst.block_count <= m_.block_bound(),
        "its blocks do not exist");
    Require(!inst.Is(Op::kCall) || (inst.callee() && inst.immediate < m_.functions().bound),
            "its callee does not exist");
    Require(!in_default_ || Has(inst.op, kFolds) || inst.Is(Op::kLet) || inst.Is(Op::kYield) ||
                (inst.Is(Op::kIf) && inst.type != kVoid),
            "an override's default cannot hold it");
    return error_.empty();
  }

  bool Takes(const Inst& inst, size_t count) {
    return Require(inst.arg_count == count, "it takes ", count, " operands");
  }
  void RequireImpliedType(const Inst& inst) {
    Require(ImpliedTypeOf(m_, inst).Is(m_.types, inst.type), "its operands do not give its type");
  }

  void CheckInstruction(const Inst& inst, const Exits& exits) {
    const Type& type = m_[inst.type];
    const Type& first = m_[inst.arg_count == 0 ? kVoid : ArgType(inst, 0)];
    switch (inst.op) {
      case Op::kLet:
        Takes(inst, 1);
        Require(IsData(type), "only a constructible value has a 'let'");
        Require(!inst.HasFlag(kOverrideExpression), "a 'let' is never an override-expression");
        return RequireImpliedType(inst);
      case Op::kVar:
        Require(type.space == AddressSpace::kFunction &&
                    (IsData(m_[type.element]) || m_[type.element].Has(kHasRayQuery)) &&
                    !m_[type.element].Has(kAbstract),
                "it must point to a concrete, constructible function variable");
        if (inst.arg_count != 0 && Takes(inst, 1)) RequireImpliedType(inst);
        return;
      case Op::kLoad:
        Takes(inst, 1);
        Require(IsData(type) || type.IsHandle(), "this type cannot be loaded");
        return RequireImpliedType(inst);
      case Op::kStore:
        if (!Takes(inst, 2)) return;
        Require(first.Is(TypeKind::kPointer) && first.element == ArgType(inst, 1) &&
                    IsData(m_[first.element]),
                "it needs a pointer to a constructible type, and a value of that");
        Require(first.access != Access::kRead, "the memory is read-only");
        return RequireImpliedType(inst);
      case Op::kAccess:
        return RequireImpliedType(inst);
      case Op::kSwizzle:
        Takes(inst, 1);
        Require(first.Is(TypeKind::kVector) && type.Is(TypeKind::kVector) &&
                    first.scalar == type.scalar,
                "it takes and gives vectors of one scalar");
        for (uint32_t i = 0; i < type.width; ++i) {
          Require(inst.swizzle(i) < first.width, "the vector has no such component");
        }
        return;
      case Op::kConstruct:
        Require(AreParts(inst), "these are not the parts of its type");
        return;
      case Op::kConvert:
        Takes(inst, 1);
        Require(Converts(first, type), "there is no such conversion");
        return;
      case Op::kBitcast:
        Takes(inst, 1);
        if (type.Is(TypeKind::kCooperativeMatrix)) return;
        Require(first.IsScalarOrVector() && type.IsScalarOrVector() && first.Has(kHostShareable) &&
                    type.Has(kHostShareable) && first.size == type.size && first != type,
                "it needs different numeric types of one size");
        return;
      case Op::kCall:
        return CheckCall(inst);
      case Op::kIntrinsic:
        return;
      case Op::kRayQueryVertexPositions:
        Require(Takes(inst, 2) && m_[first.element].Is(TypeKind::kRayQuery) &&
                    m_.IsConstant(Arg(inst, 1)) && type.count == 3 &&
                    type.element == VectorOf(Scalar::kF32, 3),
                "it takes a query and a constant, and gives three positions");
        return;
      case Op::kDevicePointer:
      case Op::kAccelerationStructureAt:
        Require(Takes(inst, 1) && first.size == 8 && IsInteger(first.scalar),
                "an address is a u64 or a vec2u");
        Require(inst.Is(Op::kDevicePointer) ? type.space == AddressSpace::kDevice
                                            : type.Is(TypeKind::kAccelerationStructure),
                "it cannot give this type");
        return;
      case Op::kCooperativeLoad:
      case Op::kCooperativeStore:
        Require(Takes(inst, inst.Is(Op::kCooperativeLoad) ? 4 : 5) &&
                    m_[first.element].Is(TypeKind::kArray),
                "it needs a pointer to an array");
        return;
      case Op::kCooperativeMultiplyAdd:
        Require(Takes(inst, 4) && ArgType(inst, 2) == inst.type, "it gives the accumulator's type");
        return;
      case Op::kCooperativeLength:
        Require(Takes(inst, 1) && first.Is(TypeKind::kCooperativeMatrix) && inst.type == kU32,
                "it takes a cooperative matrix");
        return;
      default:
        if (ListsRoles(inst)) {
          Require(IsWellTypedTextureCall(m_, inst), "its operands do not fit their roles");
          return;
        }
        if (first.Is(TypeKind::kCooperativeMatrix) && Has(inst.op, kIsLanewise))
          return RequireImpliedType(inst);
        return Overloads(inst.op).empty() ? CheckControl(inst, exits) : CheckBuiltin(inst);
    }
  }

  bool AreParts(const Inst& inst) const {
    const Type& type = m_[inst.type];
    if (type.Is(TypeKind::kCooperativeMatrix))
      return inst.arg_count == 1 && ArgType(inst, 0) == type.element;
    if (type.Is(TypeKind::kVector)) {
      uint32_t lanes = 0;
      for (size_t i = 0; i < inst.arg_count; ++i) {
        const Type& part = m_[ArgType(inst, i)];
        if (!part.IsScalarOrVector() || part.scalar != type.scalar) return false;
        lanes += part.width;
      }
      return lanes == 1 || lanes == type.width;
    }
    if (!IsData(type) || type.count == 0 || inst.arg_count != type.count) return false;
    for (uint32_t i = 0; i < type.count; ++i) {
      if (ArgType(inst, i) != m_.types.Part(inst.type, i)) return false;
    }
    return true;
  }

  bool Converts(const Type& from, const Type& to) const {
    if (from.Is(TypeKind::kCooperativeMatrix)) return from.kind == to.kind;
    if (!from.Is(TypeKind::kPointer)) {
      return from.IsNumeric() && from.kind == to.kind && from.width == to.width &&
             from.count == to.count;
    }
    return from.space == to.space && from.access == to.access &&
           m_[from.element].Is(TypeKind::kBuffer) && m_[to.element].Is(TypeKind::kBuffer);
  }

  void CheckCall(const Inst& inst) {
    const Function& callee = m_[inst.callee()];
    Require(!callee.is_entry_point(), "an entry point cannot be called");
    RequireImpliedType(inst);
    if (!Takes(inst, callee.params.size())) return;
    for (size_t i = 0; i < inst.arg_count; ++i) {
      Require(Exists(callee.params[i]) && ArgType(inst, i) == m_[callee.params[i]].type,
              "argument ", i, " does not fit '", callee.name, '\'');
    }
  }

  void CheckBuiltin(const Inst& inst) {
    Match match;
    if (!Require(MatchOverload(m_, inst, match), "no overload takes these operands")) return;
    for (size_t i = 0; i < inst.arg_count; ++i) {
      Require(!MustBeConstant(match.roles[i]) || m_.IsConstant(Arg(inst, i)), "its ",
              RoleName(match.roles[i]), " must be a constant");
    }
    if (inst.Is(Op::kBufferView) || inst.Is(Op::kBufferArrayView)) {
      const Type& buffer = m_[ArgType(inst, 0)];
      Require(m_[inst.type].space == buffer.space && m_[inst.type].access == buffer.access,
              "a view must be a pointer with its buffer's space and access");
    } else {
      const ImpliedType implied{.type = match.result, .result_struct = match.result_struct};
      Require(implied.Is(m_.types, inst.type), "its operands do not give its type");
    }
  }

  void CheckControl(const Inst& inst, const Exits& exits) {
    const TypeId operand = inst.arg_count == 0   ? kVoid
                           : inst.arg_count == 1 ? ArgType(inst, 0)
                                                 : TypeId{};
    Exits inner{exits.may_return, exits.may_break, exits.continued};
    Require(inst.type == kVoid || (inst.Is(Op::kIf) && IsData(m_[inst.type])),
            "it cannot give this type");
    switch (inst.op) {
      case Op::kIf:
        Require(operand == kBool, "it takes one bool");
        if (inst.type != kVoid) inner.yields = inst.type;
        CheckScope(inst.then_block(), inner);
        return CheckScope(inst.else_block(), inner);
      case Op::kSwitch:
        Require(operand == kI32 || operand == kU32, "it takes one i32 or u32");
        CheckSelectors(inst, operand);
        inner.may_break = true;
        for (uint32_t i = 0; i < inst.block_count; ++i) CheckScope(inst.block(i), inner);
        return;
      case Op::kLoop:
        Takes(inst, 0);
        return CheckLoop(inst, exits);
      case Op::kYield:
        Require(exits.yields && operand == exits.yields, "its block does not yield this");
        return;
      case Op::kBreakIf:
        Require(operand == kBool, "it takes one bool");
        Require(exits.may_break_if, "it must end a continuing block");
        return;
      case Op::kReturn:
        Require(exits.may_return, "it cannot leave an initializer or a continuing block");
        Require(operand == return_type_, "the function does not return this");
        return;
      case Op::kBreak:
        Require(exits.may_break, "it has no loop body or switch to leave");
        break;
      case Op::kContinue:
        if (Require(exits.continued != nullptr, "it is not in a loop's body"))
          *exits.continued = true;
        break;
      default:
        break;
    }
    Takes(inst, 0);
  }

  void CheckSelectors(const Inst& inst, TypeId type) {
    uint32_t defaults = 0;
    for (uint32_t i = 0; i < inst.block_count; ++i) {
      const Block& block = m_[inst.block(i)];
      defaults += block.is_default ? 1 : 0;
      Require(block.is_default || !block.selectors.empty(), "a case has no selector");
      for (const Value selector : block.selectors) {
        if (!Require(Exists(selector) && m_.IsConstant(selector) && m_[selector].type == type,
                     "a selector must be a constant of the operand's type")) {
          return;
        }
        Require(std::exchange(selector_switches_[selector.index], current_) != current_,
                "selector ", m_[selector].number().i(), " is repeated");
      }
    }
    Require(defaults == 1, "exactly one block must be the default");
  }

  void CheckLoop(const Inst& inst, const Exits& exits) {
    const size_t outer = visible_.size();
    CheckBlock(inst.initializer(), {});
    bool continued = false;
    HideAllBut(CheckBlock(inst.body(), {exits.may_return, true, &continued}));
    CheckBlock(inst.continuing(), {.may_break_if = true});
    HideAllBut(outer);
  }

  // Without recursion, each callee is ordered before its callers.
  void CheckRecursion() {
    Arena arena;
    std::vector<bool> ordered(m_.functions().bound);
    for (const FunctionId id : CalleesFirst(m_, arena)) {
      Enter(m_[id].name);
      Walk(m_, m_[id].body, [&](Value value) {
        Require(!m_[value].Is(Op::kCall) || ordered[m_[value].immediate], "it is recursive");
      });
      ordered[id.index] = true;
    }
  }

  const Module& m_;
  std::string error_;
  std::string_view declaration_;
  Value current_;
  TypeId return_type_;
  bool in_default_ = false;
  std::vector<State> states_;
  // The locals in scope, outermost first.
  std::vector<Value> visible_;
  std::vector<bool> blocks_seen_;
  // For each constant, the latest switch that has it as a selector.
  std::vector<Value> selector_switches_;
};

}  // namespace

std::string Validate(const Module& m) { return Validator(m).Run(); }

}  // namespace woad::ir
