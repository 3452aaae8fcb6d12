// Recursive descent over the tokens. After a syntax error the parser sees only kEnd, so that every
// rule returns without a check; the enclosing statement or declaration then skips ahead and carries
// on.
#pragma once

#include <span>
#include <string_view>

#include "base/diagnostics.h"
#include "wgsl/reader/ast.h"
#include "wgsl/reader/symbols.h"
#include "wgsl/reader/wesl_syntax.h"
#include "woad/limits.h"

namespace woad::wgsl {

class Parser {
 public:
  Parser(std::string_view text, Tokens tokens, Arena& arena, Symbols& symbols, const Limits& limits,
         Diagnostics& diagnostics, Ast& ast, WeslSyntax* wesl);

  void ParseModule();

 private:
  // parser.cc: tokens, errors and scopes.
  TokenKind Peek() const { return token_->kind(); }
  bool Accept(TokenKind kind) {
    if (Peek() != kind) return false;
    ++token_;
    return true;
  }
  void Expect(TokenKind kind, const char* what) {
    if (!Accept(kind)) Expected(what);
  }
  // After an item of a list: whether another follows. A comma may come before `close`.
  bool More(TokenKind close) { return Accept(TokenKind::kComma) && Peek() != close; }
  std::string_view Text(SourceRange range) const {
    return text_.substr(range.begin, range.end - range.begin);
  }
  WeslKeyword KeywordOf(Symbol word) const { return symbols_[word].predeclared.wesl_keyword(); }
  bool IsAt(WeslKeyword keyword) const {
    return Peek() == TokenKind::kReserved && KeywordOf(token_->symbol()) == keyword;
  }
  uint32_t PreviousEnd() const { return token_[-1].range.end; }
  bool failed() const { return resume_ != nullptr; }
  // Returns whether this is the first error of the statement.
  template <typename... Pieces>
  [[gnu::cold]] bool Fail(SourceRange range, const Pieces&... pieces) {
    if (failed()) return false;
    diagnostics_.Error(range, pieces...);
    resume_ = token_;
    token_ = &stop_[1];
    return true;
  }
  [[gnu::cold]] void Expected(const char* what);
  [[gnu::cold]] void PastLimit(const char* what, uint32_t limit);
  [[gnu::cold]] void RequireWgpu(SourceRange range);
  [[gnu::cold]] void SkipStatement(Token* start);
  [[gnu::cold]] void SkipDeclaration(Token* start);
  Name ExpectName(const char* what);
  [[gnu::cold]] Name RejectName(const char* what);
  Name ExpectWord(const char* what);
  void Declare(Variable& variable);
  // Returns what CloseScope needs.
  uint32_t OpenScope();
  void CloseScope(uint32_t outer);

  // parse_imports.cc
  void ParseImport();
  void ParseImportTree(uint32_t previous, bool may_be_list);
  uint32_t ParseSegment(uint32_t previous);
  Name ExpectSegmentName();
  void JoinPaths();

  // parse_conditions.cc
  // How far a chain of `@if`, `@elif` and `@else` among siblings has come.
  enum class Branches : uint8_t { kNone, kOpen, kTaken };
  // The state from before a node that is removed.
  struct Removal {
    bool removes = false;
    uint32_t outer_scope;
    size_t uses;
    size_t imports;
    Ast::Sizes sizes;
  };
  // These two go around each node that may have a condition. The second says whether it stays.
  void BeginConditional(Branches& branches, Removal& removal) {
    removal.removes = false;
    if (Peek() != TokenKind::kAt || wesl_ == nullptr) {
      branches = Branches::kNone;
    } else if (!TakeCondition(branches)) {
      removal = StartRemoval();
    }
  }
  bool EndConditional(const Removal& removal) {
    if (removal.removes) FinishRemoval(removal);
    return !removal.removes;
  }
  bool IsConditional(const Token& name) const;
  bool TakeCondition(Branches& branches);
  bool Condition();
  bool ConditionOperand();
  Removal StartRemoval();
  void FinishRemoval(const Removal& removal);

  // parse_declarations.cc
  bool ParseDirective();
  void ParseDeclaration();
  void ParseStruct(Declaration& declaration);
  void ParseFunction(Declaration& declaration);
  void ParseTypedNames(Variable::Kind kind, TokenKind close);
  void ParseVariable(Variable& variable);
  Attributes ParseAttributes() {
    return Peek() == TokenKind::kAt ? ParseAttributeList() : Attributes();
  }
  Attributes ParseAttributeList();
  void ParseAttribute(Attribute& attribute);
  [[gnu::cold]] void RejectAttribute(const Name& attribute);
  void ParseDiagnosticControl(Attribute& attribute);
  [[gnu::cold]] void RejectDeclaration();

  // parse_statements.cc
  [[gnu::always_inline]] inline Statement* NewStatement(Statement::Kind kind);
  Statement* NewWithParts(Statement::Kind kind, Attributes attributes = {});
  // `loop` gets the continuing block; `continuing` allows `break if`. Only the first opens a scope.
  Statement* ParseBlock(Attributes attributes, Statement* loop = nullptr, bool continuing = false);
  Statement* ParseBraces(Attributes attributes, Statement* loop = nullptr, bool continuing = false);
  Statement* ParseStatement();
  Statement* ParseOtherStatement();
  Statement* ParseJump(Statement::Kind kind);
  Statement* ParseLocal();
  Statement* ParseHeaderStatement(bool may_declare);
  Statement* ParseUpdate();
  Statement* ParseIf(Attributes attributes);
  Statement* ParseSwitch(Attributes attributes);
  Statement* ParseCase();
  Statement* ParseFor(Attributes attributes);

  // parse_expressions.cc
  uint32_t NodeCount() const { return static_cast<uint32_t>(node_ - nodes_); }
  void Add(NodeKind kind, uint32_t begin, uint32_t data = 0, uint8_t detail = 0) {
    *node_++ = {kind, detail, false, data, {begin, PreviousEnd()}};
  }
  Expr ParseExpression();
  Expr ParseType();
  Expr ParseTarget();
  [[gnu::always_inline]] inline void Expression();
  void Operators(uint32_t begin);
  void Bitwise(uint32_t begin);
  void Logical(uint32_t begin);
  void Relational(uint32_t begin);
  void Shift(uint32_t begin);
  void Product(uint32_t begin);
  Token TakeOperator();
  void AddBinary(const Token& op, uint32_t begin);
  void Unary();
  void Prefixed();
  void Primary();
  void Number();
  [[gnu::cold]] void ReportNumber(SourceRange range, const char* problem);
  void AddLiteral(ir::Scalar type, ir::Number value);
  void Suffixes(uint32_t begin);
  void Accessors(uint32_t begin);
  [[gnu::always_inline]] inline void PlainName();
  void TemplateList(uint32_t begin);
  [[gnu::always_inline]] inline uint32_t Arguments(TokenKind close, const char* what);

  std::string_view text_;
  Token* token_;
  // Where the error was, while the parser sees `stop_`.
  Token* resume_ = nullptr;
  std::array<Token, 3> stop_ = {};
  Arena& arena_;
  Symbols& symbols_;
  const Limits& limits_;
  Diagnostics& diagnostics_;
  Ast& ast_;
  // Null in WGSL.
  WeslSyntax* wesl_;
  // The `::` that no import has taken.
  size_t separators_left_;
  uint32_t removal_depth_ = 0;
  // Sized from the tokens, so there is always room.
  Node* nodes_;
  Node* node_;

  struct Shadow {
    Symbol symbol;
    uint32_t previous_local;
  };
  ArenaVector<Shadow> shadows_{arena_};
  // Locals from this index on are in the innermost scope, if they are visible.
  uint32_t scope_start_ = 0;
  uint32_t expression_depth_ = 0;
  uint32_t statement_depth_ = 0;
  uint32_t logical_depth_ = 0;
  uint32_t use_stamp_ = 0;
  // Scratch lists, copied to the arena when they are complete. The first has room for every symbol.
  Name* uses_;
  size_t use_count_ = 0;
  ArenaVector<Variable> variables_{arena_};
  ArenaVector<Attribute> attributes_{arena_};
  ArenaVector<Expr> selectors_{arena_};
};

}  // namespace woad::wgsl
