// Checks a syntax tree against WGSL's rules and builds its IR, in one pass: an expression is typed,
// folded or emitted as its node is reached, so no typed tree is ever stored.
//
// Whatever has had an error reported becomes a kError operand, about which nothing more is said.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "base/diagnostics.h"
#include "ir/builder.h"
#include "ir/fold.h"
#include "ir/overloads.h"
#include "wgsl/reader/ast.h"
#include "wgsl/reader/symbols.h"
#include "woad/options.h"

namespace woad::wgsl {

// When an expression's value becomes known.
enum class Phase : uint8_t { kConst, kOverride, kRuntime };

// What an expression, or a name, stands for.
struct Operand {
  enum class Kind : uint8_t {
    kError,
    kValue,
    kReference,  // `value` is the pointer, and `type` what it points to.
    // Components of a vector in memory. `value` is a `swizzle` of the pointer, and is in no block.
    kSwizzleView,
    kNothing,  // A call of a function that has no result.
    kType,
    kFunction,     // `value` is the index of the declaration.
    kPredeclared,  // `value` is the symbol. `type` is a builtin function's template argument.
    kBypassed,     // A local whose declaration a `continue` bypasses.
  };

  bool ok() const { return kind != Kind::kError; }
  bool Is(Kind k) const { return kind == k; }

  Kind kind = Kind::kError;
  Phase phase = Phase::kConst;
  ir::TypeId type = {};
  ir::Value value = {};
  // The last node of the expression.
  uint32_t node = 0;
};

// A declaration's attributes by kind, once it is known that they may stand there.
struct AttributeSet {
  const Attribute* operator[](AttributeKind kind) const {
    return by_kind[static_cast<size_t>(kind)];
  }

  std::array<const Attribute*, static_cast<size_t>(AttributeKind::kWorkgroupSize) + 1> by_kind = {};
};

// A block of code that can never run. It is in no function's body, but WGSL's rules apply to it.
struct DeadBlock {
  ir::FunctionId function;
  ir::BlockId block;
};

// Stands for a name that was refused, since WGSL does not have it.
constexpr BuiltinValue kUnknownBuiltin = BuiltinValue::kPointSize;

class Resolver {
 public:
  Resolver(const Ast& ast, Symbols& symbols, Arena& scratch, const ReadOptions& options,
           Diagnostics& diagnostics, ir::Module& module);

  void ResolveModule(std::span<const uint32_t> order);
  std::span<const DeadBlock> dead_blocks() const { return dead_blocks_; }
  // False if no call passes a pointer into a global, or two pointers into one variable.
  bool may_alias() const { return may_alias_; }

 private:
  using Operands = std::span<Operand>;
  using TypeId = ir::TypeId;
  using Value = ir::Value;

  // The first thing in a function that some stage cannot do.
  struct StageConflict {
    SourceRange range;
    // If `range` is a call: the declaration that has the conflict in turn.
    uint32_t callee = 0;
    const char* what = nullptr;
  };

  // What is known of a module-scope declaration once it is resolved.
  struct Entity {
    Operand operand;
    ir::FunctionId function;
    ir::GlobalId global;
    // The last declaration that used it.
    uint32_t last_used_by = 0;
    bool must_use = false;
    // Indexed by Stage, less one.
    StageConflict* conflicts = nullptr;
  };

  // The flags that diagnostic filters give to calls.
  struct Filters {
    uint16_t derivative = 0;
    uint16_t subgroup = 0;
  };

  enum Behavior : uint8_t { kNext = 1, kReturns = 2, kBreaks = 4, kContinues = 8 };
  using Behaviors = uint32_t;

  // Where `break`, `continue` and `return` would lead.
  struct Targets {
    bool may_break = false;
    bool in_continuing = false;
    // Null if `continue` is not allowed. Takes the place of the loop's first `continue`.
    uint32_t* first_continue = nullptr;
  };

  struct Logical {
    ir::Builder::Cursor cursor;
    ir::BlockId blocks;
    uint32_t unevaluated;
    uint32_t suppressed;
  };

  // resolver.cc: the module, and its directives.
  void ResolveDirectives();
  void ResolveDeclaration(uint32_t index);
  ir::StaticUses TakeStaticUses();
  bool Require(Feature feature, SourceRange range, std::string_view what) {
    return available_.Has(feature) || ReportMissing(feature, range, what);
  }
  [[gnu::cold]] bool ReportMissing(Feature feature, SourceRange range, std::string_view what);

  // resolve_attributes.cc
  AttributeSet Collect(Attributes attributes, std::initializer_list<AttributeKind> allowed,
                       const char* where);
  std::optional<uint32_t> AttributeNumber(const Attribute& attribute, uint32_t least);
  template <typename Enum>
  std::optional<Enum> ParseWord(const Name& word, const char* what);
  [[gnu::cold]] void ReportUnknownWord(const Name& word, const char* what,
                                       ir::SpellingList spellings);
  void ApplyFilters(Attributes attributes, bool are_directives);
  ir::IoAttributes ResolveIo(const AttributeSet& attributes, TypeId type, SourceRange where);
  void ResolveBuiltinValue(const Attribute& attribute, TypeId type, ir::IoAttributes& io);
  void ResolveInterpolation(const Attribute& attribute, ir::IoAttributes& io);

  // resolve_types.cc
  TypeId ResolveType(Expr expr);
  TypeId ExpectType(const Operand& operand);
  Operand Instantiate(const Operand& name, Operands args);
  TypeId InstantiateType(Predeclared generator, Operands args);
  TypeId ScalarArgument(const Operand& arg, std::initializer_list<ir::Scalar> allowed,
                        const char* what);
  TypeId InstantiateArray(Operands args);
  TypeId InstantiateBuffer(Operand& size);
  TypeId InstantiatePointer(Operands args);
  TypeId InstantiateTexture(Predeclared generator, Operands args);
  bool ResolveCount(Operand& count, const char* what);
  bool CheckElement(TypeId type, SourceRange range, const char* what);
  TypeId MakeArray(TypeId element, uint32_t count, SourceRange range);
  std::optional<uint8_t> ExpectEnumerant(const Operand& operand, Predeclared::Kind kind);

  // resolve_structs.cc
  TypeId ResolveStruct(const Declaration& declaration);
  void CheckMemberIo(const Declaration& declaration, std::span<const ir::Member> members);
  void CheckUniformLayout(TypeId type, SourceRange use);
  [[gnu::cold]] void NoteLayout(const Declaration& declaration,
                                std::span<const ir::Member> members);
  const Declaration* DeclarationOf(TypeId structure) const;
  uint32_t FindMember(TypeId structure, Symbol name);

  // resolve_variables.cc
  Operand ResolveConst(const Variable& variable);
  Operand ResolveLet(const Variable& variable);
  Operand ResolveLocalVar(const Variable& variable);
  void ResolveOverride(const Variable& variable, Entity& entity);
  void ResolveGlobalVar(const Variable& variable, Entity& entity);
  Operand ResolveInitializer(const Variable& variable, TypeId declared, Phase latest);
  bool ResolveSpace(const Operand& space, const Operand* access, ir::AddressSpace& out_space,
                    Access& out_access);
  bool CheckStoreType(ir::AddressSpace space, Access access, TypeId type, SourceRange range,
                      bool of_pointer);
  [[gnu::cold]] void NoteMemberAtFault(ir::AddressSpace space, Access access, TypeId type,
                                       bool viewable);
  bool CheckValueSize(TypeId type, SourceRange range);
  void ResolveAssertion(Expr condition);
  void StartOverrideExpression();
  Value FinishOverrideExpression(const Operand& operand);

  // resolve_functions.cc
  void ResolveFunction(const Declaration& declaration, Entity& entity);
  bool ResolveSignature(const Declaration& declaration, ir::Function& function);
  void ResolveStage(const AttributeSet& attributes, const Declaration& declaration,
                    ir::Function& function);
  Operand CallFunction(const Operand& callee, Operands args);
  bool PassPointer(Operand& arg, TypeId parameter);
  void ForbidStages(std::initializer_list<Stage> stages, SourceRange range, const char* what);

  // resolve_entry_points.cc
  struct Interface;
  void CheckEntryPoint(const Declaration& declaration, const Entity& entity);
  void CheckInterface(Interface& interface, TypeId type, const ir::IoAttributes& io,
                      SourceRange range);
  void CheckConnection(Interface& interface, TypeId type, const ir::IoAttributes& io,
                       SourceRange range);
  void CheckResources();

  // resolve_statements.cc
  Behaviors ResolveBlock(const Statement& block);
  Behaviors ResolveBlockInto(ir::BlockId into, const Statement& block);
  Behaviors ResolveStatement(const Statement& statement);
  Behaviors ResolveConstruct(const Statement& statement);
  Behaviors ResolveJump(const Statement& statement);
  void ResolveReturn(const Statement& statement);
  void ResolveAssignment(const Statement& statement);
  bool CheckTarget(const Operand& target);
  ir::BlockId AddDeadBlock();

  // resolve_control_flow.cc
  Value ResolveCondition(Expr expr);
  Behaviors ResolveIf(const Statement& first);
  Behaviors ResolveSwitch(const Statement& statement);
  std::span<Value> ResolveSelectors(const Statement& statement, Operand& selector);
  Behaviors ResolveLoop(const Statement& statement);

  // resolve_expressions.cc
  Operand Evaluate(Expr expr);
  Operand EvaluateValue(Expr expr) {
    Operand operand = Evaluate(expr);
    ExpectValue(operand);
    return operand;
  }
  Operand UseDeclaration(uint32_t index, const Node& node);
  Operand UsePredeclared(const Node& node);
  void Load(Operand& operand);
  // These three make the operand an error if they fail.
  bool ExpectValue(Operand& operand) {
    return operand.Is(Operand::Kind::kValue) || ReportNotValue(operand);
  }
  bool Convert(Operand& operand, TypeId to) {
    return operand.type == to || ConvertAbstract(operand, to);
  }
  bool Concretize(Operand& operand) {
    return !m_[operand.type].Has(ir::kAbstract) || Convert(operand, Concrete(operand.type));
  }
  bool ConvertAbstract(Operand& operand, TypeId to);
  bool Converts(TypeId from, TypeId to) const;
  TypeId Concrete(TypeId type);
  bool ExpectPhase(const Operand& operand, Phase latest, std::string_view what);
  // Folds or emits an operation whose operands have the types that it takes.
  Operand Compute(ir::Op op, TypeId type, Operands args, uint32_t immediate = 0);
  [[gnu::cold]] bool ReportFault(SourceRange range, std::string_view message);

  // resolve_operators.cc
  Operand Apply(ir::Op op, Operands args);
  Operand Binary(ir::Op op, Operands args);
  Operand AddressOf(const Operand& operand);
  Operand Dereference(Operand& operand);
  void BeginLogical(const Node& node, Operand& left);
  Operand EndLogical(const Node& node, Operand& left, Operand& right);
  bool ExpectBool(Operand& operand, std::string_view what);
  Operand Index(Operands args);
  Operand Member(Operand& base, const Node& node);
  Operand Part(const Operand& base, uint32_t index, TypeId type);
  bool PrepareBase(Operand& base);

  // resolve_swizzles.cc
  Operand Swizzle(Operand& base, const Node& node);
  Operand ViewedVector(const Operand& view) const;
  void LoadSwizzleView(Operand& view);
  Operand IndexSwizzleView(Operands args);
  bool CheckSwizzleTarget(const Operand& view);
  void StoreSwizzleView(const Operand& view, Operand value);

  // resolve_calls.cc
  Operand Call(const Operand& callee, Operands args);
  Operand CallBuiltin(ir::Op op, const Operand& callee, Operands args);
  Operand Bitcast(TypeId to, Operands args);
  Operand BufferView(ir::Op op, TypeId viewed, Operands args);
  bool MatchOverload(ir::Op op, Operands args, ir::Match& match);

  // resolve_constructors.cc
  Operand Construct(TypeId type, Operands args, Expr written = {});
  Operand ConstructInferred(Predeclared generator, Operands args);
  Operand ConstructNumeric(TypeId type, Operands args, Expr written = {});

  // explain.cc: the messages that take work.
  [[gnu::cold]] bool ReportNotValue(Operand& operand);
  [[gnu::cold]] Operand ReportNotReference(const Operand& operand, const char* action);
  [[gnu::cold]] void NoteDeclaration(const Operand& name);
  [[gnu::cold]] const Variable* VariableOf(const Node& name) const;
  [[gnu::cold]] void ReportUnknownName(const Node& node);
  [[gnu::cold]] void ReportMismatch(const Operand& operand, TypeId wanted, Expr written = {});
  [[gnu::cold]] void ReportNoOverload(ir::Op op, Operands args);
  [[gnu::cold]] void ReportNoMember(const Operand& base, Symbol name);
  [[gnu::cold]] std::string_view KindOf(const Operand& operand) const;
  // Quoted, and as the user wrote it if that can be found.
  [[gnu::cold]] std::string Describe(const Operand& operand) const;
  [[gnu::cold]] std::string Describe(TypeId type, Expr written = {}) const;
  [[gnu::cold]] Expr WrittenType(const Operand& operand) const;
  // The source text, shortened and in quotes.
  [[gnu::cold]] std::string Quote(SourceRange range) const;

  template <typename... Pieces>
  [[gnu::cold]] Operand Error(SourceRange range, const Pieces&... pieces) {
    diagnostics_.Error(range, pieces...);
    return {};
  }
  // Scratch space, until the next call.
  std::span<Value> ValueSlots(size_t count) {
    if (values_.size() < count) values_.resize(count + 8);
    return {values_.data(), count};
  }
  SourceRange RangeOf(const Operand& operand) const { return ast_.nodes[operand.node].range; }
  std::string_view TextOf(const Name& name) const { return symbols_[name.symbol].text; }
  Predeclared MeaningOf(const Operand& predeclared) const {
    return symbols_[Symbol{predeclared.value.index}].predeclared;
  }
  Operand MakeValue(Value value, Phase phase) const {
    return {Operand::Kind::kValue, phase, m_[value].type, value, node_};
  }
  int64_t IntegerOf(const Operand& constant) const { return m_[constant.value].number().i(); }
  bool IsIntegerScalar(TypeId type) const {
    return m_[type].Is(ir::TypeKind::kScalar) && IsInteger(m_[type].scalar);
  }

  const Ast& ast_;
  Symbols& symbols_;
  Arena& scratch_;
  const ReadOptions& options_;
  Diagnostics& diagnostics_;
  ir::Module& m_;
  ir::Builder b_;
  ir::Folder folder_;
  // Enabled extensions and allowed language features.
  FeatureSet available_;

  std::span<Entity> entities_;
  std::span<Operand> locals_;
  // By struct index: its declaration, and what it has been checked as.
  struct StructFacts {
    const Declaration* declaration = nullptr;
    bool layout_checked = false;
    bool interface_checked = false;
  };
  ArenaVector<StructFacts> structs_;
  // Spent on structs that several entry points take or return.
  uint64_t interface_steps_ = 0;
  // Members by struct and name. An entry is one more than the member's place in `member_keys_`.
  struct MemberKey {
    TypeId structure;
    Symbol name;
    uint32_t index;
  };
  IdTable member_table_;
  ArenaVector<MemberKey> member_keys_;
  // The declarations of overrides, by their ids.
  IdTable override_ids_;
  ArenaVector<DeadBlock> dead_blocks_;
  bool may_alias_ = false;

  // The declaration in hand.
  uint32_t declaration_ = 0;
  ArenaVector<ir::GlobalId> used_globals_;
  ArenaVector<ir::FunctionId> used_functions_;
  Filters filters_;
  // Those that held in the statement that ended last.
  Filters last_block_filters_;
  Targets targets_;
  uint32_t block_depth_ = 0;

  // The expression in hand.
  ArenaVector<Operand> stack_;
  ArenaVector<Logical> logicals_;
  ArenaVector<Value> values_;
  uint32_t node_ = 0;
  // The latest pointer to a component that was reached through a swizzle view.
  Value component_of_view_;
  bool in_type_ = false;
  bool result_must_be_used_ = false;
  // Not 0 on the side of && or || that a constant short-circuits, where faults are only counted.
  uint32_t unevaluated_ = 0;
  uint32_t suppressed_ = 0;
};

template <typename Enum>
std::optional<Enum> Resolver::ParseWord(const Name& word, const char* what) {
  const std::optional<Enum> result = ir::ParseSpelling<Enum>(TextOf(word));
  if (!result) ReportUnknownWord(word, what, ir::Spellings(Enum{}));
  return result;
}

}  // namespace woad::wgsl
