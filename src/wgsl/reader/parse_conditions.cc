// WESL's `@if`, `@elif` and `@else`. What they remove is still parsed, and then forgotten.
#include <algorithm>

#include "wgsl/reader/parser.h"

namespace woad::wgsl {

using enum TokenKind;

namespace {

// Past a name and any arguments. It stops at the end of the text.
Token* SkipAttribute(Token* at) {
  at += at[1].kind() == kEnd ? 1 : 2;
  if (at->kind() != kOpenParen) return at;
  for (uint32_t depth = 0; at->kind() != kEnd; ++at) {
    if (at->kind() == kOpenParen) ++depth;
    if (at->kind() == kCloseParen && --depth == 0) return at + 1;
  }
  return at;
}

}  // namespace

bool Parser::ConditionOperand() {
  bool negated = false;
  while (Accept(kBang)) negated = !negated;
  if (Peek() == kTrue || Peek() == kFalse) return (token_++->kind() == kTrue) != negated;
  if (Accept(kOpenParen)) {
    const bool value = Condition();
    Expect(kCloseParen, "')'");
    return value != negated;
  }
  const Name name = ExpectName("a condition");
  if (failed() || removal_depth_ != 0 || wesl_->ignores_conditions) return true;
  const std::string_view text = Text(name.range);
  const std::string_view* const value = wesl_->conditions.Find(text);
  if (value == nullptr) {
    diagnostics_.Error(name.range, "the condition '", text, "' has no value; give -D ", text,
                       " or -D ", text, "=false");
  } else if (*value != "true" && *value != "1" && *value != "false" && *value != "0") {
    diagnostics_.Error(name.range, "the condition '", text, "' is true or false, not '", *value,
                       '\'');
  }
  return (value != nullptr && (*value == "true" || *value == "1")) != negated;
}

bool Parser::Condition() {
  if (++expression_depth_ > limits_.expression_depth)
    PastLimit("the nesting of expressions", limits_.expression_depth);
  bool value = ConditionOperand();
  const TokenKind kind = Peek();
  while ((kind == kAndAnd || kind == kOrOr) && Accept(kind)) {
    const bool right = ConditionOperand();
    value = kind == kAndAnd ? value && right : value || right;
  }
  if (Peek() == kAndAnd || Peek() == kOrOr)
    Fail(token_->range, "WGSL needs parentheses to mix '&&' and '||'");
  --expression_depth_;
  return value;
}

bool Parser::IsConditional(const Token& name) const {
  return name.kind() == kIf || name.kind() == kElse || Text(name.range) == "elif";
}

// Takes the conditional attribute out of those that follow, and returns whether it keeps the node.
bool Parser::TakeCondition(Branches& branches) {
  Token* const first = token_;
  Token* at = first;
  while (at->kind() == kAt && !IsConditional(at[1])) at = SkipAttribute(at);
  if (at->kind() != kAt) {
    branches = Branches::kNone;
    return true;
  }
  const Token name = at[1];
  token_ = at + 2;
  if (name.kind() == kIf) branches = Branches::kOpen;
  if (branches == Branches::kNone)
    Fail(name.range, "'@", Text(name.range), "' must follow something that has '@if' or '@elif'");
  bool holds = true;
  if (name.kind() != kElse) {
    Expect(kOpenParen, "'(' and a condition");
    holds = Condition();
    Accept(kComma);
    Expect(kCloseParen, "'&&', '||' or ')'");
  }
  if (failed()) return true;
  token_ = std::move_backward(first, at, token_);
  const bool keeps = holds && branches == Branches::kOpen;
  if (keeps) branches = Branches::kTaken;
  if (name.kind() == kElse) branches = Branches::kNone;
  return keeps;
}

Parser::Removal Parser::StartRemoval() {
  ++removal_depth_;
  return {true, OpenScope(), use_count_, wesl_->imports.size(), ast_.sizes()};
}

void Parser::FinishRemoval(const Removal& removal) {
  --removal_depth_;
  CloseScope(removal.outer_scope);
  while (use_count_ > removal.uses) symbols_[uses_[--use_count_].symbol].stamp = 0;
  wesl_->imports.resize(removal.imports);
  ast_.declarations.resize(removal.sizes.declarations);
  ast_.enables.resize(removal.sizes.enables);
  ast_.requirements.resize(removal.sizes.requirements);
  ast_.filters.resize(removal.sizes.filters);
}

}  // namespace woad::wgsl
