// The state that all steps of reading share, and the checked ways to get and define values.
//
// Only the first error is reported. After it a getter returns "none", which is safe to pass on,
// and the loops over instructions stop at their next turn.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "ir/builder.h"
#include "spirv/reader/program.h"
#include "woad/options.h"

namespace woad::spirv::reader {

using ir::Op;
using ir::Scalar;
using ir::TypeId;
using ir::TypeKind;
using ir::Value;

struct Instance;

class Reader {
 public:
  Reader(ir::Module& module, const ReadOptions& read_options, Diagnostics& sink, size_t word_count,
         uint32_t id_bound);

  template <typename... Pieces>
  [[gnu::cold]] Value Fail(const Pieces&... pieces) {
    Report(Severity::kError, {TextPiece(pieces)...});
    return {};
  }
  // For input that breaks a rule of SPIR-V, rather than one that woad cannot translate.
  template <typename... Pieces>
  [[gnu::cold]] Value Invalid(const Pieces&... pieces) {
    return Fail("invalid SPIR-V: ", pieces...);
  }
  template <typename... Pieces>
  [[gnu::cold]] Value Unsupported(const Pieces&... pieces) {
    return Fail("not supported: ", pieces...);
  }
  template <typename... Pieces>
  [[gnu::cold]] void Warn(const Pieces&... pieces) {
    Report(Severity::kWarning, {TextPiece(pieces)...});
  }
  // Of the instruction being read.
  [[gnu::cold]] Value BadOperands();
  bool failed() const { return diagnostics.has_errors(); }
  // Whether there is no error, counting a lack of `holds` as one.
  bool Expect(bool holds) {
    if (!holds) BadOperands();
    return !failed();
  }
  // Accounts for work that the size of the input does not bound.
  bool Spend(uint64_t instructions);

  // Any id may be looked up. One that was never mentioned is of Kind::kNone.
  const Definition& operator[](uint32_t id) const {
    return definitions_[id < slots_.size() ? slots_[id] : 0];
  }
  Definition& Edit(uint32_t id) {
    if (IsUnmentioned(id)) return AddDefinition(id);
    return id != 0 && id < slots_.size() ? definitions_[slots_[id]] : OutOfBound(id);
  }
  // For ids at module scope, and for those inside a function.
  Definition& Declare(uint32_t id, Kind kind);
  Definition& DeclareLocal(uint32_t id, Kind kind) {
    Definition& definition = Edit(id);
    if (definition.is_at_module_scope()) [[unlikely]] {
      return Declare(id, kind);
    }
    definition.kind = kind;
    return definition;
  }
  const Decorations& DecorationsOf(uint32_t id) const {
    const Decorations* decorations = (*this)[id].decorations;
    return decorations != nullptr ? *decorations : no_decorations_;
  }

  TypeInfo& TypeInfoOf(uint32_t id) {
    return (*this)[id].kind == Kind::kType ? *(*this)[id].type : NoType(id);
  }
  TypeId ValueType(const TypeInfo& type) { return type.value ? type.value : NoValueType(type); }
  TypeId ResultType(Instruction inst) { return ValueType(TypeInfoOf(inst.type_id())); }
  TypeId TypeOf(Value value) const { return m[value].type; }

  // The value of an id, in scope at the builder's cursor.
  Value Operand(uint32_t id) {
    const Definition& definition = (*this)[id];
    const bool at_hand = definition.kind == Kind::kValue
                             ? definition.after.index < scopes_[definition.scope].visible_below
                             : definition.kind == Kind::kConstant;
    return at_hand ? definition.value : FarOperand(id);
  }
  Value Operand(uint32_t id, TypeId type) { return Checked(Operand(id), type); }
  Value Checked(Value value, TypeId type) {
    return TypeOf(value) == type ? value : WrongType(value, type);
  }
  // An integer scalar or vector with its bits read as `as`: opcodes decide signedness.
  Value IntOperand(uint32_t id, Scalar as) { return AsInt(Operand(id), as); }
  Value AsInt(Value value, Scalar as) {
    const bool already =
        ir::IsInteger(as) && m.TypeOf(value).scalar == as && m.TypeOf(value).IsScalarOrVector();
    return already ? value : Reinterpreted(value, as);
  }
  // The bits of an integer constant, or kAbsent.
  uint32_t ConstantBits(uint32_t id) const;

  // Gives the instruction its result. Integers take the signedness of the result type.
  void Define(Instruction inst, Value value);
  void Bind(Definition& definition, Value value) const {
    definition.scope = scope;
    definition.value = value;
    definition.after = b.cursor.previous;
    definition.carrier = {};
  }

  // Like the builder's, but checked, and never a const- or override-expression that is an error.
  Value Apply(Op op, ir::Values args);
  Value Access(Value base, Value index);
  Value Access(Value base, uint32_t index) { return Access(base, m.U32(index)); }
  // Makes a constant if the parts are constants.
  Value Construct(TypeId type, ir::Values parts);
  // Whether a variable can hold values of this type.
  bool CheckData(TypeId type);

  // A scope is a stretch of one IR block. These two make the new scope the current one.
  void OpenScope(ir::BlockId block);
  void StartBody(ir::BlockId block);
  // Hides what follows instruction `from`: by default, all.
  void HideScope(uint32_t which, Value from = {}) { scopes_[which].visible_below = from.index; }
  void FinishBody();
  uint32_t prologue_scope() const { return prologue_scope_; }

  // Runs `fill` with the cursor before the code of the function or override being lowered.
  template <typename Fill>
  void InPrologue(Fill fill) {
    if (b.cursor.block == prologue_) return fill();
    b.In(prologue_, fill);
  }
  Value Temporary(std::string_view name, TypeId type);

  // Makes this the source of new instructions and of errors.
  void SetLine(std::string_view file, uint32_t line, uint32_t column);
  // The string that starts at word `at`, which moves past it.
  std::string_view String(Instruction inst, uint32_t& at);

  ir::Module& m;
  ir::Builder b;
  const ReadOptions& options;
  Diagnostics& diagnostics;
  // For what the module does not keep.
  Arena arena;

  // From decoding.
  uint32_t generator = 0;
  std::vector<EntryPoint> entry_points;
  std::vector<Instruction> execution_modes;
  std::vector<Variable*> variables;
  uint32_t workgroup_size_id = 0;
  bool has_fragment_shader = false;
  std::set<uint32_t> warned_decorations;
  // The overrides, by their specialization ids.
  IdTable override_ids{arena};
  // From scanning: the functions that entry points reach, each after those that it calls.
  std::vector<FunctionInfo*> functions;
  bool discards = false;
  bool has_storage_images = false;
  bool has_coherent_or_volatile = false;
  // Private variables whose initializers are deferred, and so are stored by each entry point.
  std::vector<const Variable*> late_initialized;

  // While lowering.
  Instruction current = {};
  Instance* instance = nullptr;
  uint32_t scope = 0;
  uint32_t deferred_depth = 0;
  // Of the current function so far: see FunctionInfo::traits.
  uint32_t traits = 0;
  // The first value that the current instruction may have built.
  Value first_of_current;
  // Set by each discard, once a loop around an atomic needs to know of those.
  Value discarded_flag;
  bool warned_of_loop_hints = false;
  // The few functions that stand for instructions of GLSL.std.450.
  std::vector<ir::FunctionId> helpers;
  // Functions are lowered in the order in which they are first called.
  std::vector<Instance*> instances;
  IdTable instance_table{arena};
  // For OpCopyLogical, by the ids of its two types.
  std::map<std::pair<uint32_t, uint32_t>, const Layout*> logical_layouts;

 private:
  struct Scope {
    ir::BlockId block;
    uint32_t visible_below = 0;
  };

  void Report(Severity severity, std::initializer_list<TextPiece> pieces);
  bool IsUnmentioned(uint32_t id) const { return id != 0 && id < slots_.size() && slots_[id] == 0; }
  Definition& AddDefinition(uint32_t id) {
    slots_[id] = definition_count_;
    return *new (definitions_ + definition_count_++) Definition();
  }
  [[gnu::cold]] Definition& OutOfBound(uint32_t id);
  [[gnu::cold]] TypeInfo& NoType(uint32_t id);
  [[gnu::cold]] TypeId NoValueType(const TypeInfo& type);
  [[gnu::cold]] Value WrongType(Value value, TypeId expected);
  [[gnu::noinline]] void DefineInFull(Instruction inst, Value value);
  Value Reinterpreted(Value value, Scalar as);
  Value FarOperand(uint32_t id);
  void ShieldOperands(Op op, TypeId type, std::span<Value> args);

  // Ids may be sparse, so they index a table of slots. Slot 0 is never defined.
  std::span<uint32_t> slots_;
  Definition* definitions_;
  uint32_t definition_count_ = 1;
  Definition discarded_;
  Decorations no_decorations_;
  TypeInfo no_type_;

  ArenaVector<Scope> scopes_;
  ir::BlockId prologue_;
  uint32_t prologue_scope_ = 0;
  ArenaVector<DebugLine> lines_;
  uint64_t spent_ = 0;
};

}  // namespace woad::spirv::reader
