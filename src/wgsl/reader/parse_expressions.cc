// Each of the binary levels starts with its first operand already parsed, from the offset `begin`.
#include "wgsl/reader/literal.h"
#include "wgsl/reader/parser.h"

namespace woad::wgsl {

using enum TokenKind;

namespace {

bool IsAdditive(TokenKind kind) { return kind == kPlus || kind == kMinus || kind == kMinusMinus; }

bool IsPrefix(TokenKind kind) {
  return kind == kMinus || kind == kBang || kind == kTilde || kind == kStar || kind == kAnd ||
         kind == kMinusMinus;
}

uint8_t Detail(auto value) { return static_cast<uint8_t>(value); }

}  // namespace

inline void Parser::PlainName() {
  const Token& name = *token_++;
  SymbolInfo& symbol = symbols_[name.symbol()];
  if (symbol.local != 0) {
    *node_++ = {NodeKind::kLocal, 0, false, symbol.local, name.range};
    return;
  }
  *node_++ = {NodeKind::kName, 0, false, name.symbol().index, name.range};
  if (symbol.stamp == use_stamp_) return;
  symbol.stamp = use_stamp_;
  uses_[use_count_++] = {name.symbol(), name.range};
}

inline void Parser::Expression() {
  if (++expression_depth_ > limits_.expression_depth)
    PastLimit("the nesting of expressions", limits_.expression_depth);
  const uint32_t begin = token_->range.begin;
  Unary();
  if (IsBinaryOperator(Peek())) Operators(begin);
  --expression_depth_;
}

inline uint32_t Parser::Arguments(TokenKind close, const char* what) {
  uint32_t count = 0;
  do {
    if (++count > limits_.constructor_arguments)
      PastLimit("the number of arguments", limits_.constructor_arguments);
    Expression();
  } while (More(close));
  Expect(close, what);
  return count;
}

Expr Parser::ParseExpression() {
  const uint32_t begin = NodeCount();
  Expression();
  return {begin, NodeCount()};
}

Expr Parser::ParseType() {
  const uint32_t begin = NodeCount();
  if (Peek() == kIdentifier) {
    const uint32_t start = token_->range.begin;
    PlainName();
    if (Peek() == kOpenTemplate) TemplateList(start);
  } else {
    Expected("a type");
  }
  return {begin, NodeCount()};
}

Expr Parser::ParseTarget() {
  const uint32_t begin = NodeCount();
  Unary();
  if (!failed()) node_[-1].keeps_reference = true;
  return {begin, NodeCount()};
}

[[gnu::noinline]] void Parser::Operators(uint32_t begin) {
  if (IsBitwise(Peek())) {
    Bitwise(begin);
  } else {
    Relational(begin);
    if (Peek() == kAndAnd || Peek() == kOrOr) Logical(begin);
  }
  if (!IsBinaryOperator(Peek())) return;
  const Node& last = node_[-1];
  const std::string_view symbol = ir::OperatorSymbol(last.op());
  Fail(token_->range, "WGSL needs parentheses to mix '", symbol,
       last.kind == NodeKind::kEndLogical ? symbol : "", "' and '", Text(token_->range), '\'');
}

Token Parser::TakeOperator() {
  if (Peek() != kMinusMinus) return *token_++;
  token_->packed = Detail(kMinus);
  return {Detail(kMinus), {token_->range.begin++, token_->range.begin}};
}

void Parser::AddBinary(const Token& op, uint32_t begin) {
  Add(NodeKind::kBinary, begin, op.range.begin, Detail(OperationOf(op.kind())));
}

void Parser::Bitwise(uint32_t begin) {
  for (const TokenKind kind = Peek(); Peek() == kind;) {
    const Token op = TakeOperator();
    Unary();
    AddBinary(op, begin);
  }
}

void Parser::Logical(uint32_t begin) {
  const TokenKind kind = Peek();
  const uint8_t op = Detail(kind == kAndAnd ? ir::Op::kAnd : ir::Op::kOr);
  ++logical_depth_;
  while (Accept(kind)) {
    Add(NodeKind::kBeginLogical, begin, 0, op);
    const uint32_t right = token_->range.begin;
    Unary();
    Relational(right);
    Add(NodeKind::kEndLogical, begin, 0, op);
  }
  --logical_depth_;
}

void Parser::Relational(uint32_t begin) {
  Shift(begin);
  if (!IsRelational(Peek())) return;
  const Token op = TakeOperator();
  const uint32_t right = token_->range.begin;
  Unary();
  Shift(right);
  AddBinary(op, begin);
}

void Parser::Shift(uint32_t begin) {
  if (Peek() == kShiftLeft || Peek() == kShiftRight) {
    const Token op = TakeOperator();
    Unary();
    AddBinary(op, begin);
    return;
  }
  Product(begin);
  while (IsAdditive(Peek())) {
    const Token op = TakeOperator();
    const uint32_t right = token_->range.begin;
    Unary();
    Product(right);
    AddBinary(op, begin);
  }
}

void Parser::Product(uint32_t begin) {
  while (IsMultiplicative(Peek())) {
    const Token op = TakeOperator();
    Unary();
    AddBinary(op, begin);
  }
}

[[gnu::noinline]] void Parser::Unary() {
  if (Peek() != kIdentifier)
    return Peek() == kNumber ? Number() : IsPrefix(Peek()) ? Prefixed() : Primary();
  const uint32_t begin = token_->range.begin;
  PlainName();
  if (StartsSuffix(Peek())) Suffixes(begin);
}

// Of a name.
[[gnu::noinline]] void Parser::Suffixes(uint32_t begin) {
  if (Peek() == kOpenTemplate) TemplateList(begin);
  if (Accept(kOpenParen)) {
    node_[-1].keeps_reference = true;
    const uint32_t count =
        Accept(kCloseParen) ? 0 : Arguments(kCloseParen, "',' or ')' after the argument");
    Add(NodeKind::kCall, begin, count);
  }
  Accessors(begin);
}

inline void Parser::Accessors(uint32_t begin) {
  while (StartsAccessor(Peek())) {
    node_[-1].keeps_reference = true;
    if (token_++->kind() == kPeriod) {
      const Symbol member = token_->symbol();
      Expect(kIdentifier, "the name of a member or a swizzle");
      Add(NodeKind::kMember, begin, member.index);
    } else {
      Expression();
      Expect(kCloseBracket, "']'");
      Add(NodeKind::kIndex, begin);
    }
  }
}

[[gnu::noinline]] void Parser::Prefixed() {
  const Token* const first = token_;
  while (IsPrefix(Peek())) ++token_;
  const Token* prefix = token_;
  Unary();
  while (prefix != first && !failed()) {
    const TokenKind kind = (--prefix)->kind();
    const uint32_t at = prefix->range.begin;
    if (kind == kAnd) node_[-1].keeps_reference = true;
    if (kind == kMinusMinus) Add(NodeKind::kUnary, at + 1, 0, Detail(ir::Op::kNegate));
    if (kind == kAnd || kind == kStar) {
      Add(kind == kAnd ? NodeKind::kAddressOf : NodeKind::kDereference, at);
    } else {
      Add(NodeKind::kUnary, at, 0,
          Detail(kind == kBang    ? ir::Op::kNot
                 : kind == kTilde ? ir::Op::kComplement
                                  : ir::Op::kNegate));
    }
  }
}

// A primary expression that is neither a name nor a number, with its accessors.
[[gnu::noinline]] void Parser::Primary() {
  const uint32_t begin = token_->range.begin;
  switch (Peek()) {
    case kTrue:
    case kFalse:
      AddLiteral(ir::Scalar::kBool, ir::Number::Int(Peek() == kTrue ? 1 : 0));
      break;
    case kOpenParen:
      ++token_;
      Expression();
      Expect(kCloseParen, "')'");
      if (!failed()) node_[-1].range = {begin, PreviousEnd()};
      break;
    case kReserved:
      if (Text(token_->range) == "mod" && token_[1].kind() == kOpenParen) {
        Fail(token_->range,
             "WGSL has no 'mod'; write 'x - y * floor(x / y)', or 'x % y', which truncates");
      }
      Fail(token_->range, '\'', Text(token_->range), "' is a reserved word");
      break;
    default:
      Expected("an expression");
  }
  Accessors(begin);
}

[[gnu::noinline]] void Parser::Number() {
  const SourceRange range = token_->range;
  const Literal literal = ParseNumber({&text_[range.begin], range.end - range.begin});
  if (literal.problem != nullptr || !ir::kWgslScalars.Has(literal.type))
    ReportNumber(range, literal.problem);
  AddLiteral(literal.type, literal.value);
  Accessors(range.begin);
}

void Parser::ReportNumber(SourceRange range, const char* problem) {
  if (problem == nullptr) return RequireWgpu(range);
  diagnostics_.Error(range, '\'', Text(range), "' ", problem);
}

inline void Parser::AddLiteral(ir::Scalar type, ir::Number value) {
  *node_++ = {NodeKind::kLiteral, Detail(type), false, static_cast<uint32_t>(ast_.numbers.size()),
              token_++->range};
  ast_.numbers.push_back(value);
}

[[gnu::noinline]] void Parser::TemplateList(uint32_t begin) {
  ++token_;
  node_[-1].keeps_reference = true;
  if (logical_depth_ != 0) Add(NodeKind::kBeginTemplate, begin);
  const uint32_t count = Arguments(kCloseTemplate, "',' or '>' after the template argument");
  if (logical_depth_ != 0) Add(NodeKind::kEndTemplate, begin);
  Add(NodeKind::kTemplate, begin, count);
}

}  // namespace woad::wgsl
