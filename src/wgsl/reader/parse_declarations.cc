// Directives, module-scope declarations and attributes.
#include <algorithm>

#include "base/counted.h"
#include "base/suggest.h"
#include "wgsl/reader/parser.h"

namespace woad::wgsl {

using enum TokenKind;

namespace {

std::optional<AttributeKind> FindAttribute(std::string_view name) {
  // By the length of the name.
  static constexpr auto kCandidates = [] {
    std::array<EnumSet<AttributeKind>, 32> sets;
    for (const AttributeKind kind : kEnumerators<AttributeKind>)
      sets[InfoOf(kind).name.size()].Add(kind);
    return sets;
  }();
  std::optional<AttributeKind> found;
  kCandidates[name.size() % kCandidates.size()].Any([&](AttributeKind kind) {
    if (InfoOf(kind).name[0] == name[0] && InfoOf(kind).name == name) found = kind;
    return found.has_value();
  });
  return found;
}

}  // namespace

bool Parser::ParseDirective() {
  const TokenKind kind = Peek();
  if (kind != kEnable && kind != kRequires && kind != kDiagnostic) return false;
  const Name keyword = ExpectWord("a directive");
  if (kind == kDiagnostic) {
    ParseDiagnosticControl(
        ast_.filters.emplace_back(Attribute{AttributeKind::kDiagnostic, keyword}));
  } else {
    do {
      (kind == kEnable ? ast_.enables : ast_.requirements)
          .push_back(ExpectWord("the name of an extension"));
    } while (More(kSemicolon));
  }
  Expect(kSemicolon, "';' after the directive");
  return true;
}

void Parser::ParseDeclaration() {
  use_count_ = 0;
  use_stamp_ = symbols_.NewStamp();
  auto& declaration = *arena_.New<Declaration>();
  declaration.nodes.begin = NodeCount();
  Variable& variable = declaration.variable;
  variable.attributes = ParseAttributes();
  const TokenKind keyword = Peek();
  if (!variable.attributes.empty() && keyword != kVar && keyword != kOverride && keyword != kFn) {
    Expected("'var', 'override' or 'fn' after attributes");
  }
  switch (Peek()) {
    case kVar:
    case kConst:
    case kOverride:
      ParseVariable(variable);
      Expect(kSemicolon, "';' after the declaration");
      break;
    case kAlias:
      ++token_;
      declaration.kind = Declaration::Kind::kAlias;
      variable.name = ExpectName("the name of an alias");
      Expect(kEqual, "'='");
      variable.type = ParseType();
      Expect(kSemicolon, "';' after the alias");
      break;
    case kConstAssert:
      declaration.kind = Declaration::Kind::kAssert;
      variable.name.range = token_++->range;
      variable.initializer = ParseExpression();
      Expect(kSemicolon, "';' after the assertion");
      break;
    case kStruct:
      ParseStruct(declaration);
      break;
    case kFn:
      ParseFunction(declaration);
      break;
    default:
      RejectDeclaration();
  }
  declaration.nodes.end = NodeCount();
  declaration.uses = arena_.Copy<Name>({uses_, use_count_});
  ast_.declarations.push_back(&declaration);
}

void Parser::RejectDeclaration() {
  const Token& found = *token_;
  const std::string_view text = Text(found.range);
  constexpr std::string_view kForeign[] = {"cbuffer",   "in",     "layout",  "out",
                                           "precision", "static", "uniform", "void"};
  if (found.kind() == kLet) {
    Fail(found.range, "'let' is only for functions; at module scope write 'const'");
  } else if (found.IsWord() &&
             (token_[1].kind() == kIdentifier ||
              std::find(std::begin(kForeign), std::end(kForeign), text) != std::end(kForeign))) {
    if (Fail(found.range, "expected a declaration, but found '", text,
             "'; is this GLSL or HLSL?")) {
      diagnostics_.AddNote(
          SourcePoint{},
          "WGSL declares with 'fn name(a: T) -> R', 'var name: T' and 'const name = ...'");
    }
  } else {
    Expected("a declaration");
  }
}

void Parser::ParseTypedNames(Variable::Kind kind, TokenKind close) {
  const bool member = kind == Variable::Kind::kMember;
  const uint32_t limit = member ? limits_.struct_members : limits_.function_parameters;
  Branches branches = Branches::kNone;
  do {
    if (variables_.size() == limit)
      PastLimit(member ? "the number of members" : "the number of parameters", limit);
    Removal removal;
    BeginConditional(branches, removal);
    Variable variable{kind};
    variable.attributes = ParseAttributes();
    variable.name = ExpectName(member ? "the name of a member" : "the name of a parameter");
    Expect(kColon, "':' and a type after the name");
    variable.type = ParseType();
    if (EndConditional(removal)) variables_.push_back(variable);
  } while (More(close));
}

void Parser::ParseStruct(Declaration& declaration) {
  ++token_;
  declaration.kind = Declaration::Kind::kStruct;
  declaration.variable.name = ExpectName("the name of a struct");
  Expect(kOpenBrace, "'{'");
  if (Peek() == kCloseBrace) Fail(token_->range, "a struct needs at least one member");
  variables_.clear();
  ParseTypedNames(Variable::Kind::kMember, kCloseBrace);
  if (variables_.empty())
    Fail(declaration.variable.name.range, "the conditions leave this struct no member");
  if (Peek() == kSemicolon) Fail(token_->range, "members are separated by ',', not ';'");
  Expect(kCloseBrace, "',' or '}' after the member");
  declaration.members = arena_.Copy<Variable>(variables_);
}

void Parser::ParseFunction(Declaration& declaration) {
  ++token_;
  declaration.kind = Declaration::Kind::kFunction;
  declaration.variable.name = ExpectName("the name of a function");
  Expect(kOpenParen, "'('");
  variables_.clear();
  if (Peek() != kCloseParen) ParseTypedNames(Variable::Kind::kParameter, kCloseParen);
  Expect(kCloseParen, "',' or ')' after the parameter");
  const std::span<Variable> parameters = arena_.Copy<Variable>(variables_);
  declaration.members = parameters;
  if (Accept(kArrow)) {
    declaration.result_attributes = ParseAttributes();
    declaration.variable.type = ParseType();
  }
  const Attributes attributes = ParseAttributes();
  const uint32_t outer = OpenScope();
  for (Variable& parameter : parameters) Declare(parameter);
  declaration.body = ParseBraces(attributes);
  CloseScope(outer);
}

void Parser::ParseVariable(Variable& variable) {
  const TokenKind keyword = token_++->kind();
  variable.kind = keyword == kVar     ? Variable::Kind::kVar
                  : keyword == kLet   ? Variable::Kind::kLet
                  : keyword == kConst ? Variable::Kind::kConst
                                      : Variable::Kind::kOverride;
  if (keyword == kVar && Accept(kOpenTemplate)) {
    variable.address_space = ParseExpression();
    if (More(kCloseTemplate)) {
      variable.access = ParseExpression();
      Accept(kComma);
    }
    Expect(kCloseTemplate, "'>' after the address space and access mode");
  }
  variable.name = ExpectName("a name");
  if (Accept(kColon)) variable.type = ParseType();
  if (Accept(kEqual)) {
    variable.initializer = ParseExpression();
  } else if (keyword == kLet || keyword == kConst) {
    Expected("'=' and a value");
  }
}

Attributes Parser::ParseAttributeList() {
  attributes_.clear();
  while (Accept(kAt)) ParseAttribute(attributes_.emplace_back());
  return arena_.Copy<Attribute>(attributes_);
}

[[gnu::noinline]] void Parser::RejectAttribute(const Name& attribute) {
  const std::string_view name = symbols_[attribute.symbol].text;
  if (!failed() && IsConditional(token_[-1])) {
    Fail(attribute.range, "'@", name,
         wesl_ == nullptr ? "' is WESL, not WGSL; name the file .wesl"
                          : "' cannot stand here: a declaration, member, statement or case may "
                            "have one condition");
  }
  Suggestion suggestion(name);
  for (const AttributeKind known : kEnumerators<AttributeKind>) {
    if (ast_.allows_wgpu || !InfoOf(known).is_wgpu) suggestion.Consider(InfoOf(known).name);
  }
  Fail(attribute.range, "unknown attribute '@", name, '\'',
       suggestion.best().empty() ? "" : Concat("; did you mean '@", suggestion.best(), "'?"));
}

void Parser::ParseAttribute(Attribute& attribute) {
  attribute.name = ExpectWord("the name of an attribute");
  const std::string_view name = symbols_[attribute.name.symbol].text;
  const std::optional<AttributeKind> kind = FindAttribute(name);
  if (!kind) return RejectAttribute(attribute.name);
  attribute.kind = *kind;
  if (attribute.kind == AttributeKind::kDiagnostic) return ParseDiagnosticControl(attribute);
  const AttributeSyntax& syntax = InfoOf(*kind);
  if (syntax.is_wgpu) {
    RequireWgpu(attribute.name.range);
    if (*kind == AttributeKind::kEarlyDepthTest && Peek() != kOpenParen) return;
  }
  const uint32_t most = syntax.max_expressions + syntax.max_words;
  if (most == 0) {
    if (Peek() == kOpenParen) Fail(token_->range, "'@", name, "' takes no arguments");
    return;
  }
  Expect(kOpenParen, "'(' and the attribute's argument");
  uint32_t count = 0;
  do {
    if (count == most) {
      Fail(token_->range, "'@", name, "' takes at most ", Counted(most, "argument"));
    } else if (syntax.max_words != 0) {
      attribute.words[count++] = ExpectWord("a name");
    } else {
      attribute.expressions[count++] = ParseExpression();
    }
  } while (More(kCloseParen));
  Expect(kCloseParen, "')'");
}

void Parser::ParseDiagnosticControl(Attribute& attribute) {
  Expect(kOpenParen, "'('");
  attribute.words[0] = ExpectWord("a severity");
  Expect(kComma, "',' and the name of a rule");
  attribute.words[1] = ExpectWord("the name of a rule");
  if (Accept(kPeriod)) attribute.words[2] = ExpectWord("the name of a rule");
  Accept(kComma);
  Expect(kCloseParen, "')'");
}

}  // namespace woad::wgsl
