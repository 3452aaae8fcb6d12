#include "wgsl/reader/parser.h"

namespace woad::wgsl {

using enum TokenKind;
using Kind = Statement::Kind;

namespace {

bool StartsLocal(TokenKind kind) { return kind == kLet || kind == kVar || kind == kConst; }

// The statements that start with a keyword, end in a semicolon, and may not be in a `for` header.
std::optional<Kind> KindOfJump(const Token* first) {
  switch (first->kind()) {
    case kReturn:
      return Kind::kReturn;
    case kBreak:
      return first[1].kind() == kIf ? Kind::kBreakIf : Kind::kBreak;
    case kContinue:
      return Kind::kContinue;
    case kConstAssert:
      return Kind::kAssert;
    case kDiscard:
      return Kind::kDiscard;
    default:
      return std::nullopt;
  }
}

}  // namespace

inline Statement* Parser::NewStatement(Kind kind) {
  auto* statement = arena_.New<Statement>();
  statement->kind = kind;
  statement->range = token_->range;
  return statement;
}

Statement* Parser::NewWithParts(Kind kind, Attributes attributes) {
  Statement* statement = NewStatement(kind);
  statement->parts = arena_.New<Statement::Parts>();
  statement->parts->attributes = attributes;
  return statement;
}

Statement* Parser::ParseBlock(Attributes attributes, Statement* loop, bool continuing) {
  const uint32_t outer = OpenScope();
  Statement* block = ParseBraces(attributes, loop, continuing);
  CloseScope(outer);
  return block;
}

Statement* Parser::ParseBraces(Attributes attributes, Statement* loop, bool continuing) {
  Statement* block = NewWithParts(Kind::kBlock, attributes);
  Expect(kOpenBrace, "'{'");
  if (++statement_depth_ > limits_.statement_depth)
    PastLimit("the nesting of statements", limits_.statement_depth);
  const Statement** link = &block->parts->body;
  Branches branches = Branches::kNone;
  // A `continuing` or `break if` has come. Only what a condition removes may follow.
  bool has_ended = false;
  while (Peek() != kCloseBrace && Peek() != kEnd && Peek() != kFn) {
    if (Accept(kSemicolon)) continue;
    Token* start = token_;
    Removal removal;
    BeginConditional(branches, removal);
    if (!failed()) start = token_;
    if (has_ended && !removal.removes)
      Fail(start->range, "nothing may follow 'continuing' or 'break if'");
    const auto may_end = [&] {
      has_ended |= Peek() == kAt && wesl_ != nullptr && !removal.removes;
      return Peek() == kCloseBrace || (Peek() == kAt && wesl_ != nullptr) || removal.removes;
    };
    if (loop != nullptr && Accept(kContinuing)) {
      const Statement* const last = ParseBlock(ParseAttributes(), nullptr, true);
      if (!may_end()) Expected("'}', since 'continuing' must come last in its loop");
      if (EndConditional(removal)) loop->parts->other = last;
    } else {
      Statement* statement = ParseStatement();
      if (statement->kind == Kind::kBreakIf && !(continuing && may_end()) && !failed()) {
        diagnostics_.Error(start->range,
                           "'break if' must be the last statement of a 'continuing' block");
      }
      if (EndConditional(removal)) {
        *link = statement;
        link = &statement->next;
      }
    }
    if (failed()) [[unlikely]]
      SkipStatement(start);
  }
  --statement_depth_;
  block->parts->closing_brace = token_->range;
  if (!Accept(kCloseBrace) && !failed()) {
    Expected("'}'");
    diagnostics_.AddNote(block->range, "to close this block");
  }
  return block;
}

Statement* Parser::ParseStatement() {
  if (Peek() != kIdentifier && !StartsLocal(Peek())) return ParseOtherStatement();
  Statement* const statement = Peek() == kIdentifier ? ParseUpdate() : ParseLocal();
  Expect(kSemicolon, "';' after the statement");
  return statement;
}

[[gnu::noinline]] Statement* Parser::ParseOtherStatement() {
  const Attributes attributes = ParseAttributes();
  switch (Peek()) {
    case kOpenBrace:
      return ParseBlock(attributes);
    case kIf:
      return ParseIf(attributes);
    case kSwitch:
      return ParseSwitch(attributes);
    case kFor:
    case kWhile:
      return ParseFor(attributes);
    case kLoop: {
      Statement* loop = NewWithParts(Kind::kLoop, attributes);
      ++token_;
      loop->parts->body = ParseBlock(ParseAttributes(), loop);
      return loop;
    }
    default:
      break;
  }
  if (!attributes.empty()) Fail(attributes[0].name.range, "this statement cannot have attributes");
  const std::optional<Kind> jump = KindOfJump(token_);
  Statement* const statement = jump ? ParseJump(*jump) : ParseUpdate();
  Expect(kSemicolon, "';' after the statement");
  return statement;
}

Statement* Parser::ParseJump(Kind kind) {
  Statement* statement = NewStatement(kind);
  token_ += kind == Kind::kBreakIf ? 2 : 1;
  if (kind == Kind::kBreakIf || kind == Kind::kAssert ||
      (kind == Kind::kReturn && Peek() != kSemicolon)) {
    statement->value = ParseExpression();
  }
  return statement;
}

Statement* Parser::ParseLocal() {
  Statement* statement = NewStatement(Kind::kDeclare);
  auto* variable = arena_.New<Variable>();
  ParseVariable(*variable);
  Declare(*variable);
  statement->variable = variable;
  return statement;
}

// Of a `for`. Null if a condition removes it.
Statement* Parser::ParseHeaderStatement(bool may_declare) {
  Branches branches = Branches::kNone;
  Removal removal;
  BeginConditional(branches, removal);
  Statement* const statement = may_declare && StartsLocal(Peek()) ? ParseLocal() : ParseUpdate();
  return EndConditional(removal) ? statement : nullptr;
}

// An assignment, an increment or a call.
Statement* Parser::ParseUpdate() {
  Statement* statement = NewStatement(Kind::kAssign);
  const Token& first = *token_;
  if (Accept(kUnderscore)) {
    Expect(kEqual, "'=' after '_'");
    statement->value = ParseExpression();
    return statement;
  }
  if (first.kind() == kPlusPlus || first.kind() == kMinusMinus) {
    Fail(first.range, "WGSL has no prefix '", Text(first.range), "'; write it after the variable");
  } else if (first.kind() == kOverride) {
    Fail(first.range, "an 'override' must be declared at module scope");
  } else if (first.kind() != kIdentifier && first.kind() != kOpenParen && first.kind() != kStar &&
             first.kind() != kAnd) {
    Expected("a statement");
  }
  statement->target = ParseTarget();
  const Token& op = *token_;
  if (op.kind() == kPlusPlus || op.kind() == kMinusMinus) {
    statement->kind = Kind::kIncrement;
    statement->op = op.kind() == kPlusPlus ? ir::Op::kAdd : ir::Op::kSubtract;
  } else if (IsCompoundAssignment(op.kind())) {
    statement->kind = Kind::kCompound;
    statement->op = OperationOf(op.kind());
  } else if (op.kind() != kEqual) {
    statement->kind = Kind::kCall;
    statement->value = statement->target;
    if (failed()) return statement;
    if (op.kind() == kIdentifier && node_[-1].kind != NodeKind::kCall) {
      Fail(first.range, "WGSL declares a variable as 'var ", Text(op.range), ": TYPE' or 'let ",
           Text(op.range), " = ...'");
    } else if (first.kind() != kIdentifier || node_[-1].kind != NodeKind::kCall) {
      Expected("'=' or another assignment");
    }
    return statement;
  }
  statement->range = token_++->range;
  if (statement->kind != Kind::kIncrement) statement->value = ParseExpression();
  return statement;
}

Statement* Parser::ParseIf(Attributes attributes) {
  Statement* const first = NewWithParts(Kind::kIf, attributes);
  for (Statement* arm = first;;) {
    ++token_;
    arm->value = ParseExpression();
    arm->parts->body = ParseBlock(ParseAttributes());
    if (!Accept(kElse)) return first;
    if (Peek() != kIf) {
      arm->parts->other = ParseBlock(ParseAttributes());
      return first;
    }
    Statement* next = NewWithParts(Kind::kIf);
    arm->parts->other = next;
    arm = next;
  }
}

Statement* Parser::ParseSwitch(Attributes attributes) {
  Statement* statement = NewWithParts(Kind::kSwitch, attributes);
  ++token_;
  statement->value = ParseExpression();
  Statement* body = NewWithParts(Kind::kBlock, ParseAttributes());
  statement->parts->body = body;
  Expect(kOpenBrace, "'{'");
  size_t selectors = 0;
  const Statement** link = &body->parts->body;
  Branches branches = Branches::kNone;
  do {
    Removal removal;
    BeginConditional(branches, removal);
    Statement* clause = ParseCase();
    if (!EndConditional(removal)) continue;
    selectors += clause->parts->selectors.size();
    if (selectors > limits_.case_selectors)
      PastLimit("the number of case selectors", limits_.case_selectors);
    *link = clause;
    link = &clause->next;
  } while (!failed() && !Accept(kCloseBrace));
  return statement;
}

Statement* Parser::ParseCase() {
  Statement* clause = NewWithParts(Kind::kCase);
  selectors_.clear();
  if (Accept(kDefault)) {
    selectors_.emplace_back();
  } else {
    Expect(kCase, "'case' or 'default'");
    do {
      selectors_.push_back(Accept(kDefault) ? Expr{} : ParseExpression());
    } while (More(kColon) && Peek() != kOpenBrace && Peek() != kAt);
  }
  clause->parts->selectors = arena_.Copy<Expr>(selectors_);
  Accept(kColon);
  clause->parts->body = ParseBlock(ParseAttributes());
  return clause;
}

Statement* Parser::ParseFor(Attributes attributes) {
  Statement* loop = NewWithParts(Kind::kFor, attributes);
  const uint32_t outer = OpenScope();
  if (token_++->kind() == kWhile) {
    loop->value = ParseExpression();
  } else {
    Expect(kOpenParen, "'('");
    if (Peek() != kSemicolon) loop->parts->first = ParseHeaderStatement(true);
    Expect(kSemicolon, "';' after the loop's initializer");
    if (Peek() != kSemicolon) loop->value = ParseExpression();
    Expect(kSemicolon, "';' after the loop's condition");
    if (Peek() != kCloseParen) loop->parts->other = ParseHeaderStatement(false);
    Expect(kCloseParen, "')'");
  }
  loop->parts->body = ParseBlock(ParseAttributes());
  CloseScope(outer);
  return loop;
}

}  // namespace woad::wgsl
