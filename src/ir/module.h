// A shader module: flat tables of instructions, blocks, functions and globals. docs/ir.md says what
// each operation means and which modules are valid.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "base/arena.h"
#include "base/id_table.h"
#include "base/source.h"
#include "ir/ids.h"
#include "ir/number.h"
#include "ir/ops.h"
#include "ir/types.h"

namespace woad::ir {

enum InstFlag : uint16_t {
  // It is computed when the pipeline is made, and a fault in it is an error then.
  kOverrideExpression = 1 << 0,
  // It needs no guard: the index is in bounds, the divisor or shift harmless, the loop finite.
  kUnguarded = 1 << 1,
  // The severity that a diagnostic filter gave to non-uniformity at this call, if not an error.
  kUniformityWarning = 1 << 2,
  kUniformityInfo = 1 << 3,
  kUniformityOff = 1 << 4,
  // An intrinsic's own kReads, kWrites and kConvergent.
  kIntrinsicReads = 1 << 5,
  kIntrinsicWrites = 1 << 6,
  kIntrinsicConvergent = 1 << 7,
  // A `var` that is always written before it is read, and so need not start at zero.
  kUninitialized = 1 << 8,
  // Float arithmetic that is neither fused with its neighbours nor reordered.
  kPrecise = 1 << 9,
  // A float result, variable or parameter for which 16 bits will do.
  kRelaxedPrecision = 1 << 10,
  // Hints to flatten an `if` or `switch`, unroll a loop or inline a function; and not to.
  kFlatten = 1 << 11,
  kDontFlatten = 1 << 12,
  // A hint that a load or store will not be repeated soon.
  kNontemporal = 1 << 13,
  // This bit and the one above it are for a writer's own passes. Each meaning belongs to one
  // operation: `inout` to `param`, for example.
  kFirstTargetFlag = 1 << 14,
};

// What SPIR-V can say of a module-scope variable, and WGSL cannot.
enum Qualifier : uint8_t {
  // Other workgroups or draws may see its writes, and it theirs, while the shader runs.
  kCoherent = 1 << 0,
  // Each load and store happens, in order.
  kVolatile = 1 << 1,
  // Its memory may be that of another aliased variable. If one of them is writable, all are.
  kAliased = 1 << 2,
  // Its memory is reached through no other variable.
  kRestrict = 1 << 3,
  // Workgroup memory that starts at zero, whatever the options say.
  kZeroInitialized = 1 << 4,
  // A texture that is bound together with its sampler.
  kCombinedSampler = 1 << 5,
  // A binding array whose index may differ between invocations, in any access to it.
  kNonUniform = 1 << 6,
};

struct Inst {
  Op op = Op::kConstant;
  uint16_t flags = 0;
  uint16_t arg_count = 0;
  uint16_t block_count = 0;
  TypeId type = {};
  // By operation: a name, GlobalId, FunctionId, first BlockId, swizzle, intrinsic or replacement.
  uint32_t immediate = 0;
  // The next instruction of its block.
  Value next = {};
  SourcePoint source = {};
  union {
    Value* arg_list = nullptr;
    uint64_t constant_bits;
  };

  // These stay where they are as the module grows, and may be changed in place.
  std::span<Value> args() const { return {arg_count == 0 ? nullptr : arg_list, arg_count}; }
  Value& arg(size_t index) const { return arg_list[index]; }

  bool Is(Op o) const { return op == o; }
  bool HasFlag(uint16_t any_of_flags) const { return (flags & any_of_flags) != 0; }
  // The operation's kReads, kWrites and kConvergent, or an intrinsic's.
  uint32_t effects() const {
    return (TraitsOf(op) | flags / kIntrinsicReads) & (kReads | kWrites | kConvergent);
  }

  Number number() const { return {constant_bits}; }
  GlobalId global() const { return {immediate}; }
  FunctionId callee() const { return {immediate}; }
  uint32_t swizzle(uint32_t component) const { return immediate >> (2 * component) & 3; }

  // An `if` has two blocks, a `loop` three, and a `switch` one for each case.
  BlockId block(uint32_t index) const { return {immediate + index}; }
  BlockId then_block() const { return block(0); }
  BlockId else_block() const { return block(1); }
  BlockId initializer() const { return block(0); }
  BlockId body() const { return block(1); }
  BlockId continuing() const { return block(2); }
};
static_assert(sizeof(Inst) == 32);

struct Block {
  Value first;
  Value last;
  // Of a switch case.
  std::span<const Value> selectors;
  bool is_default = false;

  bool empty() const { return !first; }
};

// The module-scope declarations that a declaration names in the source, even in code that can never
// run. WebGPU defines a shader's interface by these. Readers fill them in. A pass that needs
// them up to date calls DeriveStaticUses.
struct StaticUses {
  std::span<const GlobalId> globals;
  std::span<const FunctionId> functions;
};

struct Function {
  std::string_view name;
  TypeId return_type = kVoid;
  std::span<Value> params;
  BlockId body;
  SourcePoint source;
  StaticUses static_uses;
  // Of kFlatten and kDontFlatten, and kRelaxedPrecision for its result.
  uint16_t flags = 0;
  // Its id in SPIR-V input, for messages about what has no name. Otherwise 0.
  uint32_t spirv_id = 0;

  // The rest is for entry points. A struct's members carry their own attributes.
  Stage stage = Stage::kNone;
  EnumSet<ExecutionMode> modes;
  std::span<IoAttributes> param_io;
  IoAttributes return_io;
  // Each is an i32 or u32 constant, or an override. The subgroup size may be none.
  std::array<Value, 3> workgroup_size;
  Value subgroup_size;
  // The vertices of an output patch, or the most that a geometry or mesh shader makes.
  uint32_t output_vertices = 0;
  uint32_t output_primitives = 0;
  // Of a geometry shader, for each primitive.
  uint32_t invocations = 0;

  bool is_entry_point() const { return stage != Stage::kNone; }
};

// A module-scope variable or an override. An override with no name is not part of the interface:
// it stands for an override-expression in a type, an attribute or a variable's initializer.
struct Global {
  static constexpr uint32_t kNoOverrideId = UINT32_MAX;

  std::string_view name;
  // A kGlobal, which is a pointer, or a kOverride.
  Value value;
  StaticUses static_uses;
  // As that of a Function.
  uint32_t spirv_id = 0;

  // Variables.
  bool has_binding = false;
  // Of Qualifier. kRelaxedPrecision is a flag of `value`.
  uint8_t qualifiers = 0;
  BindingPoint binding;
  // Of a sampler that the reader moved away from its combined image-sampler: where that is.
  std::optional<BindingPoint> split_from;
  // Of an input attachment.
  uint32_t attachment_index = 0;
  // A constant or an override. Private variables with none start at zero.
  Value initializer;
  IoAttributes io;

  // Overrides. The block, if there is one, yields the default value.
  uint32_t override_id = kNoOverrideId;
  BlockId default_value;
  // Of one with no name: a value that is given to that override is this one's too, bit for bit.
  GlobalId shares_id_of;

  bool Has(uint8_t any_of_qualifiers) const { return (qualifiers & any_of_qualifiers) != 0; }
};

struct NamedConstant {
  std::string_view name;
  Value value;
};

// The ids 1 to `end` - 1, for a range-based loop. Ids added during the loop are not visited.
template <typename IdType>
struct IdRange {
  struct Iterator {
    uint32_t index;

    IdType operator*() const { return {index}; }
    void operator++() { ++index; }
    friend bool operator==(Iterator, Iterator) = default;
  };

  Iterator begin() const { return {1}; }
  Iterator end() const { return {bound}; }

  uint32_t bound;
};

class Module {
 public:
  // A guess at how many of each there will be.
  struct Sizes {
    size_t instructions;
    size_t blocks;
    size_t names;
    size_t constants;
  };

  explicit Module(size_t instructions = 64)
      : Module({instructions, instructions / 32 + 8, instructions / 32 + 16,
                instructions / 32 + 15}) {}
  explicit Module(const Sizes& expected);
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;

  // A reference to an Inst or Block goes stale when another is added: it can still be read, but a
  // write through it is lost. References to functions and globals last.
  Inst& operator[](Value value) { return insts_[value.index]; }
  const Inst& operator[](Value value) const { return insts_[value.index]; }
  Block& operator[](BlockId id) { return blocks_[id.index]; }
  const Block& operator[](BlockId id) const { return blocks_[id.index]; }
  Function& operator[](FunctionId id) { return *functions_[id.index]; }
  const Function& operator[](FunctionId id) const { return *functions_[id.index]; }
  Global& operator[](GlobalId id) { return *globals_[id.index]; }
  const Global& operator[](GlobalId id) const { return *globals_[id.index]; }
  const Type& operator[](TypeId id) const { return types[id]; }

  const Type& TypeOf(Value value) const { return types[(*this)[value].type]; }
  const Type& PointeeOf(Value pointer) const { return types[TypeOf(pointer).element]; }
  bool IsConstant(Value value) const { return ir::IsConstant((*this)[value].op); }

  void Reserve(const Sizes& expected);

  // Sizes for side tables.
  uint32_t value_bound() const { return static_cast<uint32_t>(insts_.size()); }
  uint32_t block_bound() const { return static_cast<uint32_t>(blocks_.size()); }
  uint32_t constant_count() const { return constants_.size(); }
  // Every instruction that was ever added, whether or not it is in a block.
  IdRange<Value> values() const { return {value_bound()}; }
  // Functions are in no particular order; see ir/usage.h. An override follows those that it uses.
  IdRange<FunctionId> functions() const { return {static_cast<uint32_t>(functions_.size())}; }
  IdRange<GlobalId> globals() const { return {static_cast<uint32_t>(globals_.size())}; }

  // For `for (Value v : module.Instructions(block))`. The body may add instructions anywhere.
  struct InstructionRange {
    struct Iterator {
      const Module* module;
      Value value;

      Value operator*() const { return value; }
      void operator++() { value = (*module)[value].next; }
      bool operator==(const Iterator& other) const { return value == other.value; }
    };

    Iterator begin() const { return first; }
    Iterator end() const { return {first.module, {}}; }

    Iterator first;
  };
  InstructionRange Instructions(BlockId block) const { return {{this, (*this)[block].first}}; }

  // Whether such an instruction was ever added. Only a hint, with which a pass can skip its walk.
  bool MayHold(Op op) const { return held_[static_cast<size_t>(op)]; }
  bool MayHoldAny(uint32_t any_of_traits) const { return (held_traits_ & any_of_traits) != 0; }
  // What the operations and the scalars of those instructions need.
  CapabilitySet CapabilitiesOfInstructions() const;
  // Whether an Inst was written through a stale reference. Only a debug build can tell.
  bool HasLostWrite() const;

  // Adds an instruction that is in no block yet. Builder is the usual way.
  Value Add(Op op, TypeId type, std::span<const Value> args, uint32_t immediate = 0,
            uint16_t flags = 0, SourcePoint where = {}) {
    Value* const list = arena.Uninitialized<Value>(args.size());
    for (size_t i = 0; i < args.size(); ++i) list[i] = args[i];
    return AddWithList(op, type, {list, args.size()}, immediate, flags, where);
  }
  // The same, with operands that are in this module's arena and are no other instruction's.
  Value AddWithList(Op op, TypeId type, std::span<Value> args, uint32_t immediate, uint16_t flags,
                    SourcePoint where) {
    PrepareToAdd(op, type);
    Inst& inst = insts_.emplace_back();
    inst.op = op;
    inst.flags = flags;
    inst.arg_count = static_cast<uint16_t>(args.size());
    inst.type = type;
    inst.immediate = immediate;
    inst.source = where;
    inst.arg_list = args.data();
    return {value_bound() - 1};
  }
  // Likewise, as a copy of `original`, which may be another module's.
  Value AddLike(const Inst& original, TypeId type, Value* args) {
    PrepareToAdd(original.op, type);
    Inst& inst = insts_.emplace_back(original);
    inst.type = type;
    inst.arg_list = args;
    return {value_bound() - 1};
  }
  // Changes an instruction in place, so that its uses need no update.
  void SetOp(Value value, Op op) {
    (*this)[value].op = op;
    if (!MayHold(op)) Hold(op);
  }
  void SetArgs(Value value, std::span<const Value> args);
  // Makes the uses of `from` become uses of `to`, as the next Rewrite or RemoveDeadCode reaches
  // them. `from` must be in no block: a global, a parameter, or what a rule is removing.
  void Replace(Value from, Value to);
  bool has_replacements() const { return MayHold(Op::kReplaced); }
  void ApplyReplacement(Value& use) const {
    while ((*this)[use].Is(Op::kReplaced)) use = {(*this)[use].immediate};
  }
  void ApplyReplacements(const Inst& inst) const {
    for (Value& arg : inst.args()) ApplyReplacement(arg);
  }

  // Returns the first of `count` blocks with consecutive ids.
  BlockId AddBlocks(uint32_t count);
  // Names must outlive the module: they are literals, or are in its arena or its source module's.
  FunctionId AddFunction(std::string_view name, TypeId return_type);
  Value AddParam(FunctionId function, std::string_view name, TypeId type);
  // For many at once: the caller puts it in `Function::params`.
  Value MakeParam(std::string_view name, TypeId type) {
    return Add(Op::kParam, type, {}, AddName(name));
  }
  GlobalId AddVariable(std::string_view name, TypeId pointer_type);
  GlobalId AddOverride(std::string_view name, TypeId type);

  // The immediate of a `let`, `var` or parameter. An empty name leaves the choice to the writer.
  uint32_t AddName(std::string_view name) {
    if (name.empty()) return 0;
    names_.emplace_back() = name;
    return borrowed_names_ + static_cast<uint32_t>(names_.size() - 1);
  }
  // Makes the immediates of `lender`'s names valid here too. It comes before any AddName.
  void BorrowNames(const Module& lender);
  // Of a `let`, `var`, parameter, global or override; otherwise empty.
  std::string_view NameOf(Value value) const;

  // Constants are interned, so equal constants are the same value.
  Value Constant(TypeId scalar_type, Number number);
  Value U32(uint32_t value) {
    if (value >= small_u32_.size()) return Constant(kU32, Number::Int(value));
    if (!small_u32_[value]) small_u32_[value] = Constant(kU32, Number::Int(value));
    return small_u32_[value];
  }
  Value I32(int32_t value) { return Constant(kI32, Number::Int(value)); }
  Value F32(float value) { return Constant(kF32, Number::Float(value)); }
  Value Bool(bool value) { return Constant(kBool, Number::Int(value ? 1 : 0)); }
  // `value` in every component of a concrete scalar or vector. Integers wrap.
  Value Splat(TypeId type, double value);
  // A kConstant for a scalar, and otherwise a kZero.
  Value Zero(TypeId type);
  // One constant for each component, column, element or member. All zeros give a kZero.
  Value Composite(TypeId type, std::span<const Value> parts);
  Value Part(Value constant, uint32_t index);
  // Of a scalar, vector or matrix constant, counting down the columns. A scalar answers any lane.
  Number Lane(Value constant, uint32_t lane) const;

  Arena arena;
  Types types;
  Source source;
  // WGSL's module-scope `const`s, for reflection. Specialization does not copy them.
  ArenaVector<NamedConstant> named_constants{arena};
  // The extensions that WGSL source enabled.
  FeatureSet enabled;
  // Whether anything may be flagged kPrecise, and kRelaxedPrecision.
  bool may_be_precise = false;
  bool may_be_relaxed = false;
  // Whether any texture call may list its roles: see ir/texture_call.h.
  bool may_list_roles = false;
  // Whether such a constant was ever added.
  bool may_hold_subnormal_f32 = false;
  // Whether a reader has applied WGSL's uniformity rules.
  bool uniformity_checked = false;
  // Whether a reader promises that each function has a larger id than those that it calls.
  bool callees_come_first = false;
  // After woad::Link: every stage of the pipeline, this one too. Specialization does not copy it.
  std::span<const Module* const> linked_stages;
  // Set by a writer that adds intrinsics, for the text form.
  std::string_view (*intrinsic_name)(uint32_t intrinsic) = nullptr;

 private:
  void PrepareToAdd(Op op, TypeId type) {
    if (!MayHold(op)) [[unlikely]]
      Hold(op);
    held_scalars_ = held_scalars_ | types[type].scalars;
#ifndef NDEBUG
    if (insts_.size() == insts_.capacity()) RetireInstructions();
#endif
  }
  void Hold(Op op) {
    held_[static_cast<size_t>(op)] = true;
    held_traits_ |= TraitsOf(op);
    held_capabilities_.Add(Info(op).capability);
  }
  Value AddConstant(TypeId scalar_type, Number number, uint64_t hash);
  std::string_view NameAt(uint32_t index) const;
  void RetireInstructions();
  GlobalId AddGlobal(std::string_view name, Op op, TypeId type);

  ArenaVector<Inst> insts_;
  ArenaVector<Block> blocks_;
  ArenaVector<Function*> functions_;
  ArenaVector<Global*> globals_;
  ArenaVector<std::string_view> names_;
  // The first names are those of `lender_`.
  const Module* lender_ = nullptr;
  uint32_t borrowed_names_ = 0;
  IdTable constants_;
  std::array<Value, 16> small_u32_ = {};
  std::array<bool, kOpCount> held_ = {};
  uint32_t held_traits_ = 0;
  CapabilitySet held_capabilities_;
  ScalarSet held_scalars_;
  // Storage that `insts_` has outgrown, and a copy of what it held then.
  ArenaVector<std::array<std::span<const Inst>, 2>> retired_{arena};
};

}  // namespace woad::ir
