// What the parser makes: plain data in an arena. Local names are already bound to their
// declarations.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/arena.h"
#include "base/enum_table.h"
#include "base/source.h"
#include "ir/number.h"
#include "ir/ops.h"
#include "wgsl/reader/token.h"

namespace woad::wgsl {

// Expressions, and types, are runs of nodes in postfix order, so that a loop and a stack evaluate
// them however long they are.
enum class NodeKind : uint8_t {
  kLiteral,   // `detail` is the Scalar, and `data` indexes Ast::numbers.
  kLocal,     // `data` indexes Ast::locals.
  kName,      // `data` is the symbol of a module-scope or predeclared name.
  kTemplate,  // After a name and `count` arguments.
  kCall,      // After a callee and `count` arguments.
  kIndex,
  kMember,  // `data` is the symbol.
  kUnary,   // `detail` is the Op.
  kAddressOf,
  kDereference,
  kBinary,  // `detail` is the Op, and `data` the operator's offset.
  // Before and after the right side of && or ||. `detail` is Op::kAnd or Op::kOr.
  kBeginLogical,
  kEndLogical,
  // Around a template list within such a right side, which is evaluated even if that side is not.
  kBeginTemplate,
  kEndTemplate,
};

struct Node {
  NodeKind kind;
  uint8_t detail;
  // Its parent takes a reference. Otherwise the load rule applies to this node.
  bool keeps_reference;
  uint32_t data;
  // Of the whole expression that ends here.
  SourceRange range;

  ir::Op op() const { return static_cast<ir::Op>(detail); }
  uint32_t count() const { return data; }
};

struct Expr {
  uint32_t begin = 0;
  uint32_t end = 0;

  explicit operator bool() const { return begin != end; }
};

struct Name {
  Symbol symbol;
  SourceRange range;
};

// clang-format off
enum class AttributeKind : uint8_t {
  kAlign, kBinding, kBlendSrc, kBuiltin, kCompute, kConst, kDiagnostic, kFragment, kGroup, kId,
  kInterpolate, kInvariant, kLocation, kMustUse, kSize, kSubgroupSize, kVertex, kWorkgroupSize,
  kEarlyDepthTest, kMesh, kPayload, kPerPrimitive, kTask,
};

struct AttributeSyntax {
  std::string_view name;
  uint8_t max_expressions = 0;
  uint8_t max_words = 0;
  bool is_wgpu = false;
};

constexpr std::optional<AttributeSyntax> RowOf(AttributeKind kind) {
  using enum AttributeKind;
  switch (kind) {
    case kAlign:          return AttributeSyntax{"align", 1};
    case kBinding:        return AttributeSyntax{"binding", 1};
    case kBlendSrc:       return AttributeSyntax{"blend_src", 1};
    case kBuiltin:        return AttributeSyntax{"builtin", 0, 2};
    case kCompute:        return AttributeSyntax{"compute"};
    case kConst:          return AttributeSyntax{"const"};
    case kDiagnostic:     return AttributeSyntax{"diagnostic"};
    case kFragment:       return AttributeSyntax{"fragment"};
    case kGroup:          return AttributeSyntax{"group", 1};
    case kId:             return AttributeSyntax{"id", 1};
    case kInterpolate:    return AttributeSyntax{"interpolate", 0, 2};
    case kInvariant:      return AttributeSyntax{"invariant"};
    case kLocation:       return AttributeSyntax{"location", 1};
    case kMustUse:        return AttributeSyntax{"must_use"};
    case kSize:           return AttributeSyntax{"size", 1};
    case kSubgroupSize:   return AttributeSyntax{"subgroup_size", 1};
    case kVertex:         return AttributeSyntax{"vertex"};
    case kWorkgroupSize:  return AttributeSyntax{"workgroup_size", 3};
    case kEarlyDepthTest: return AttributeSyntax{"early_depth_test", 0, 1, true};
    case kMesh:           return AttributeSyntax{"mesh", 1, 0, true};
    case kPayload:        return AttributeSyntax{"payload", 1, 0, true};
    case kPerPrimitive:   return AttributeSyntax{"per_primitive", 0, 0, true};
    case kTask:           return AttributeSyntax{"task", 0, 0, true};
  }
  return std::nullopt;
}
// clang-format on

struct Attribute {
  AttributeKind kind;
  Name name;
  std::array<Expr, 3> expressions;
  // Of builtin and interpolate. Of diagnostic: the severity, and the rule in one or two parts.
  std::array<Name, 3> words;
};

using Attributes = std::span<const Attribute>;

// Anything that gives a name to a value or to memory.
struct Variable {
  enum class Kind : uint8_t { kVar, kLet, kConst, kOverride, kParameter, kMember };

  Kind kind = Kind::kVar;
  Name name;
  Attributes attributes;
  Expr address_space;
  Expr access;
  Expr type;
  Expr initializer;
  // Of a local or parameter: its index in Ast::locals.
  uint32_t local = 0;
};

struct Statement {
  enum class Kind : uint8_t {
    kBlock,      // `body` is its first statement.
    kDeclare,    // `variable`
    kAssign,     // `target` = `value`. A phony one has no target.
    kCompound,   // `target` `op`= `value`
    kIncrement,  // `target` `op` 1
    kCall,       // `value`
    kAssert,     // `value`
    kIf,         // if `value` `body` else `other`, which is a block, an `if` or null.
    kSwitch,     // switch `value` `body`, a block of cases.
    kCase,       // case `selectors` `body`. An empty selector is `default`.
    kLoop,       // loop `body` continuing `other`
    kFor,        // for (`first`; `value`; `other`) `body`, and `while` too.
    kBreak,
    kBreakIf,  // `value`
    kContinue,
    kReturn,  // `value`, perhaps empty.
    kDiscard,
  };

  Kind kind = Kind::kBlock;
  ir::Op op = ir::Op::kAdd;
  // Its first token, or an assignment's operator.
  SourceRange range;
  Expr target;
  Expr value;
  const Statement* next = nullptr;
  const Variable* variable = nullptr;
  // Only statements that have more than the above are allocated with these.
  struct Parts {
    Attributes attributes;
    const Statement* first = nullptr;
    const Statement* body = nullptr;
    const Statement* other = nullptr;
    std::span<const Expr> selectors;
    SourceRange closing_brace;
  }* parts = nullptr;
};

struct Declaration {
  enum class Kind : uint8_t { kVariable, kAlias, kStruct, kFunction, kAssert };

  Kind kind = Kind::kVariable;
  // Every kind has its name and attributes here. An alias and a function's result use its type,
  // and an assertion its initializer.
  Variable variable;
  // A struct's members or a function's parameters.
  std::span<const Variable> members;
  Attributes result_attributes;
  const Statement* body = nullptr;
  // The first use of each name in it that is not a local.
  std::span<Name> uses;
  // All of its nodes.
  Expr nodes;
};

struct Local {
  const Variable* variable = nullptr;
  // Where its name is visible.
  SourceRange scope;
};

// Follows a construct's name in a message.
constexpr const char* kNeedsWgpu = " is wgpu's, not standard WGSL; give --wgsl-dialect wgpu";

struct Ast {
  struct Sizes {
    uint32_t declarations, enables, requirements, filters;
  };

  explicit Ast(Arena& arena)
      : numbers(arena),
        locals(1, arena),
        declarations(1, nullptr, arena),
        enables(arena),
        requirements(arena),
        filters(arena) {}

  std::span<Node> nodes;
  // How many there is room for.
  size_t node_capacity = 0;
  ArenaVector<ir::Number> numbers;
  // Index 0 of these two is unused.
  ArenaVector<Local> locals;
  ArenaVector<Declaration*> declarations;
  ArenaVector<Name> enables;
  ArenaVector<Name> requirements;
  ArenaVector<Attribute> filters;
  bool allows_wgpu = false;
  bool uses_wgpu = false;

  Sizes sizes() const {
    const auto size = [](const auto& list) { return static_cast<uint32_t>(list.size()); };
    return {size(declarations), size(enables), size(requirements), size(filters)};
  }
  SourceRange RangeOf(Expr expr) const { return nodes[expr.end - 1].range; }
};

}  // namespace woad::wgsl
