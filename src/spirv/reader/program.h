// The records that describe a SPIR-V module's ids. They live only while it is read.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ir/module.h"
#include "spirv/reader/instruction.h"

namespace woad::spirv::reader {

using ir::Op;
using ir::Scalar;
using ir::TypeId;
using ir::TypeKind;
using ir::Value;

constexpr uint32_t kAbsent = UINT32_MAX;

constexpr std::string_view kUnsupportedPointers =
    "variable pointers, other than into workgroup memory or storage buffers";

struct Case;
struct EntryPoint;
struct FunctionInfo;
struct Handle;
struct Instance;
struct Label;
struct Layout;
struct MemberDecorations;
struct Node;
struct Origin;
struct Pointer;
struct Step;

struct Decorations {
  enum Flag : uint16_t {
    kBufferBlock = 1 << 0,
    kRowMajor = 1 << 1,
    kNonWritable = 1 << 2,
    kNonReadable = 1 << 3,
    kFlat = 1 << 4,
    kNoPerspective = 1 << 5,
    kCentroid = 1 << 6,
    kSample = 1 << 7,
    kInvariant = 1 << 8,
    kPerVertex = 1 << 9,
    kAliased = 1 << 10,
    kRestrict = 1 << 11,
    kCoherent = 1 << 12,
    kVolatile = 1 << 13,
    kRelaxedPrecision = 1 << 14,
    kNoContraction = 1 << 15,
  };

  enum IoFlag : uint8_t { kPatch = 1 << 0, kPerPrimitive = 1 << 1 };

  bool Has(uint16_t any_of_flags) const { return (flags & any_of_flags) != 0; }

  std::string_view name;
  uint16_t flags = 0;
  uint8_t io_flags = 0;
  bool is_non_uniform = false;
  uint32_t rounding_mode = kAbsent;
  uint32_t builtin = kAbsent;
  uint32_t location = kAbsent;
  uint32_t component = kAbsent;
  uint32_t blend_index = kAbsent;
  uint32_t stream = kAbsent;
  uint32_t xfb_buffer = kAbsent;
  uint32_t xfb_stride = kAbsent;
  uint32_t set = kAbsent;
  uint32_t binding = kAbsent;
  uint32_t attachment_index = kAbsent;
  uint32_t spec_id = kAbsent;
  uint32_t offset = kAbsent;
  // ArrayStride on an array type, MatrixStride on a member.
  uint32_t stride = kAbsent;
  // Members are decorated before their struct is declared, so these are kept in a list.
  MemberDecorations* members = nullptr;
};

struct MemberDecorations {
  uint32_t member;
  Decorations decorations;
  MemberDecorations* next;
};

// What the code does with a variable, a parameter, or one member of a struct type.
using Uses = uint32_t;
enum Use : Uses {
  kReferenced = 1 << 0,
  kRead = 1 << 1,
  kWritten = 1 << 2,
  // An atomic operation reaches some part of it.
  kHoldsAtomics = 1 << 3,
  // These four are about the memory itself or its elements, and not about members inside it.
  kAtomic = 1 << 4,
  kWrittenDirectly = 1 << 5,
  // A store of anything but the constant 1.0, which matters for PointSize.
  kWrittenNotOne = 1 << 6,
  // By arithmetic on floats.
  kFloatAtomic = 1 << 12,
  // Textures and samplers.
  kCompared = 1 << 7,
  kSampled = 1 << 8,
  // Sampled in a way that the IR's depth textures lack.
  kSampledAsColor = 1 << 9,
  kLevelQueried = 1 << 13,
  // By the image operands of an access.
  kSignExtended = 1 << 16,
  kZeroExtended = 1 << 17,
  // By the memory operands of an access.
  kAccessedCoherently = 1 << 10,
  kAccessedAsVolatile = 1 << 11,
  // By one of the InterpolateAt functions.
  kInterpolated = 1 << 15,
  // Through an index or a result that is decorated NonUniform.
  kUsedNonUniformly = 1 << 14,
  // A variable pointer may lead into it.
  kEscapes = 1 << 18,
};
constexpr Uses kLeafUses = kAtomic | kFloatAtomic | kWrittenDirectly | kWrittenNotOne;

// A type as memory holds it. `layout` is null if that is also the type of its values.
struct Stored {
  TypeId type;
  const Layout* layout = nullptr;
};

struct TypeInfo;

struct MemberInfo {
  TypeInfo* type = nullptr;
  Decorations decorations;
  Uses uses = 0;
  // Counted from its struct's: see variable_pointers.h.
  uint32_t first_node = 0;
};

struct TypeInfo {
  uint32_t op() const { return declaration.op(); }
  bool IsHandle() const {
    return (op() >= SpvOpTypeImage && op() <= SpvOpTypeSampledImage) ||
           op() == SpvOpTypeAccelerationStructureKHR;
  }
  bool IsArray() const { return op() == SpvOpTypeArray || op() == SpvOpTypeRuntimeArray; }
  TypeInfo& WithoutArrays() { return innermost != nullptr ? *innermost : *this; }
  bool HoldsHandles() const { return (innermost != nullptr ? innermost : this)->IsHandle(); }

  Instruction declaration = {};
  const Decorations* decorations = nullptr;
  // The type of its values. None for handles and most pointers, and where `unsupported` is set.
  TypeId value;
  // Names the feature that keeps it out of the IR.
  std::string_view unsupported;
  // A component, column, element, pointee, or the image of a sampled image.
  TypeInfo* element = nullptr;
  // Of an array: the first element type within it that is no array.
  TypeInfo* innermost = nullptr;
  std::span<MemberInfo> members;
  // The flags of decorations that some member has, at any depth.
  uint16_t member_flags = 0;
  // A struct or array with no scalar in it, which takes no room in a buffer.
  bool is_empty = false;
  // A cache of a struct's forms in memory: see layout.cc.
  std::span<Stored> stored;
};

// A layout over words or bytes, and how many of those it reaches.
struct Scattered {
  const Layout* layout = nullptr;
  uint64_t units = 0;
};

// What is known of an id that is a device address or a variable pointer.
struct PointerValue {
  TypeInfo* type = nullptr;
  // Of the memory at an address, once that is needed.
  const Layout* layout = nullptr;
  uint8_t qualifiers = 0;
};

// Where the variable pointers of one storage class and pointee may lead, and what they do there.
struct PointerTargets {
  const Node* first = nullptr;
  Uses uses = 0;
};

// A module-scope variable.
struct Variable {
  uint32_t storage_class() const { return declaration[3]; }
  bool has_initializer() const { return declaration.size() > 4; }
  uint32_t initializer() const { return declaration[4]; }

  Instruction declaration = {};
  const Decorations* decorations = nullptr;
  TypeInfo* type = nullptr;
  // Of its declaration, or else of its first use.
  SourcePoint source;
  Uses uses = 0;
  // 0 unless a variable pointer may lead into it: see variable_pointers.h.
  uint32_t first_node = 0;
  // The latest function that the scan found to use it.
  const FunctionInfo* last_used_by = nullptr;
  // The latest entry point whose interface lists it.
  const EntryPoint* listed_by = nullptr;
  // One of these is set once it is declared in the IR.
  const Pointer* pointer = nullptr;
  const Handle* handle = nullptr;
};

struct BasicBlock;

struct Phi {
  Instruction instruction = {};
  Value variable;
};

// What a phi receives along one edge.
struct PhiMove {
  Phi* phi;
  BasicBlock* target;
  uint32_t value;
  PhiMove* next;
};

struct BasicBlock {
  bool is_loop_header() const { return merge && merge.op() == SpvOpLoopMerge; }

  Instruction first = {};
  Instruction merge = {};
  Instruction terminator = {};
  std::span<Phi> phis;
  // How many words each literal of its switch takes.
  uint8_t literal_words = 1;

  // The rest is filled in by Structurize.
  enum class Mark : uint8_t { kUnreachable, kOnPath, kReachable, kVisited };
  Mark mark = Mark::kUnreachable;
  // Its phis' variables are overwritten on a path where their old values may still be needed.
  bool phis_need_copies = false;
  // Without repeats. `moves` is what the edges to them carry.
  std::span<BasicBlock*> successors;
  PhiMove* moves = nullptr;
  // Incoming edges other than back edges, and how many of them the walk has yet to take.
  uint32_t forward_edges = 0;
  uint32_t pending_edges = 0;
  uint32_t scratch = 0;
  // Set while a branch to it leaves a construct.
  Label* label = nullptr;
  Case* as_case = nullptr;
};

// Builtin inputs that functions take as parameters: see builtins.h.
using PassedBuiltins = uint16_t;
constexpr uint32_t kPassedBuiltinCount = 9;

struct FunctionInfo {
  Instruction declaration = {};
  std::string_view name;
  SourcePoint source;
  std::span<const Instruction> params;
  std::span<BasicBlock> blocks;
  std::span<const uint32_t> callees;
  uint32_t word_count = 0;
  uint32_t return_count = 0;

  // The rest is only for functions that an entry point reaches, and includes their callees.
  enum class Mark : uint8_t { kUnreachable, kOnPath, kOrdered };
  Mark mark = Mark::kUnreachable;
  bool lowered = false;
  PassedBuiltins builtins = 0;
  // Of ir::OpTrait.
  uint32_t traits = 0;
  std::span<Uses> param_uses;
  // A span would need Step to be complete here.
  const Step* steps = nullptr;
  size_t step_count = 0;
};

struct EntryPoint {
  Stage stage = Stage::kNone;
  uint32_t function = 0;
  std::string_view name;
  std::span<const uint32_t> interface;
};

// The instructions at module scope that later steps read.
struct Declarations {
  explicit Declarations(Arena& arena)
      : entry_points(arena), execution_modes(arena), variables(arena) {}

  ArenaVector<EntryPoint> entry_points;
  // Sorted by function.
  ArenaVector<Instruction> execution_modes;
  ArenaVector<Variable*> variables;
  // The constant that is decorated as the WorkgroupSize builtin, or 0.
  uint32_t workgroup_size_id = 0;
};

struct Definition {
  enum class Kind : uint8_t {
    kNone,
    // In a function. Such an id is defined anew each time that its function is scanned or lowered.
    kOrigin,
    kValue,
    kPointer,
    kHandle,
    // At module scope.
    kConstant,     // Or an override.
    kDeferred,     // A constant that takes instructions to make: see decode.h.
    kUnsupported,  // A constant of a type that the IR lacks.
    kType,
    kVariable,
    kFunction,
    kLabel,
    kString,
    kDebugSource,
    kGlslSet,
    kDebugInfoSet,
    kIgnoredSet,
    kUnknownSet,
  };

  // As `after`: the value is in no scope, and is always loaded from `spill`.
  static constexpr Value kAlwaysSpilled{UINT32_MAX};

  bool is_at_module_scope() const { return kind >= Kind::kConstant; }

  Kind kind = Kind::kNone;
  // For a kValue: the scope that holds it, the instruction that its definition follows, and the
  // variable that holds it for uses outside that scope.
  uint32_t scope = 0;
  Value value;
  Value after;
  Value spill;
  union {
    Instruction instruction = {};
    const Origin* origin;
    const Pointer* pointer;
    const Handle* handle;
    TypeInfo* type;
    Variable* variable;
    FunctionInfo* function;
    BasicBlock* block;
    const std::string_view* text;
  };
  Decorations* decorations = nullptr;
};

using Kind = Definition::Kind;

}  // namespace woad::spirv::reader
