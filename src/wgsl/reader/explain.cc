// The resolver's longer messages: naming types as they were written, and suggesting cures.
#include <algorithm>
#include <vector>

#include "base/suggest.h"
#include "wgsl/reader/foreign_names.h"
#include "wgsl/reader/overload_text.h"
#include "wgsl/reader/resolver.h"

namespace woad::wgsl {

using ir::Op;
using ir::TypeId;
using ir::TypeKind;
using Kind = Operand::Kind;

namespace {

constexpr uint32_t kLongestQuote = 60;
constexpr size_t kMostCandidates = 3;

std::string DidYouMean(const Suggestion& suggestion) {
  return suggestion.best().empty() ? "" : Concat("; did you mean '", suggestion.best(), "'?");
}

}  // namespace

std::string Resolver::Quote(SourceRange range) const {
  const std::string_view text = m_.source.text.substr(range.begin, range.end - range.begin);
  size_t end = std::min(text.substr(0, kLongestQuote).find_first_of("\r\n"),
                        std::min<size_t>(text.size(), kLongestQuote));
  while (end < text.size() && (text[end] & 0xC0) == 0x80) --end;
  return Concat('\'', text.substr(0, end), end < text.size() ? "...'" : "'");
}

const Variable* Resolver::VariableOf(const Node& name) const {
  if (name.kind == NodeKind::kLocal) return ast_.locals[name.data].variable;
  const uint32_t declaration =
      name.kind == NodeKind::kName ? symbols_[Symbol{name.data}].declaration : 0;
  return declaration != 0 ? &ast_.declarations[declaration]->variable : nullptr;
}

Expr Resolver::WrittenType(const Operand& operand) const {
  const Node& node = ast_.nodes[operand.node];
  if (operand.Is(Kind::kType)) return {operand.node, operand.node + 1};
  if (const Variable* variable = VariableOf(node)) {
    // A pointer parameter that was dereferenced by itself no longer has its declared type.
    return m_[operand.type].Is(TypeKind::kPointer) || !node.keeps_reference ||
                   variable->kind == Variable::Kind::kVar
               ? variable->type
               : Expr{};
  }
  if (node.kind != NodeKind::kMember || m_.IsConstant(operand.value)) return {};
  const ir::Inst& access =
      m_[m_[operand.value].Is(Op::kLoad) ? m_[operand.value].arg(0) : operand.value];
  if (!access.Is(Op::kAccess)) return {};
  const ir::Type& base = m_.TypeOf(access.arg(0));
  const Declaration* structure =
      DeclarationOf(base.Is(TypeKind::kPointer) ? base.element : m_[access.arg(0)].type);
  return structure != nullptr ? structure->members[m_[access.arg(1)].constant_bits].type : Expr{};
}

std::string Resolver::Describe(const Operand& operand) const {
  return Describe(operand.type, WrittenType(operand));
}

std::string Resolver::Describe(TypeId id, Expr written) const {
  const ir::Type& type = m_[id];
  std::string name = m_.types.Name(id);
  if (type.IsNumeric() && type.width > 1 && type.Has(ir::kHostShareable)) {
    // Follow the module's own habit.
    const char suffix = type.scalar == ir::Scalar::kF16 ? 'h' : Spelling(type.scalar)[0];
    std::string brief = name.substr(0, name.find('<')) + suffix;
    if (symbols_.Contains(brief)) name = std::move(brief);
  }
  if (!written) return Concat('\'', name, '\'');
  const Node& last = ast_.nodes[written.end - 1];
  const Variable* declared = VariableOf(last);
  const bool alias = declared != nullptr && TextOf(declared->name) != name;
  return alias ? Concat(Quote(last.range), " (which is '", name, "')") : Quote(last.range);
}

std::string_view Resolver::KindOf(const Operand& operand) const {
  switch (operand.kind) {
    case Kind::kType:
      return "a type";
    case Kind::kFunction:
      return "a function";
    case Kind::kNothing:
      return "a call of a function that has no result";
    case Kind::kReference:
      return "a variable";
    case Kind::kSwizzleView:
      return "a swizzle of several components";
    case Kind::kPredeclared:
      break;
    default:
      return "a value";
  }
  switch (MeaningOf(operand).kind) {
    case Predeclared::Kind::kBuiltinFunction:
      return "a builtin function";
    case Predeclared::Kind::kAddressSpace:
      return "an address space";
    case Predeclared::Kind::kAccess:
      return "an access mode";
    case Predeclared::Kind::kTexelFormat:
      return "a texel format";
    default:
      return "an incomplete type";
  }
}

void Resolver::NoteDeclaration(const Operand& name) {
  if (const Variable* variable = VariableOf(ast_.nodes[name.node])) {
    const bool shadows =
        symbols_[variable->name.symbol].predeclared.kind != Predeclared::Kind::kNone;
    diagnostics_.AddNote(
        variable->name.range,
        shadows ? "this declaration hides WGSL's own meaning of the name" : "it is declared here");
  }
}

bool Resolver::ReportNotValue(Operand& operand) {
  if (!operand.ok()) return false;
  const bool callable = operand.Is(Kind::kType) || operand.Is(Kind::kFunction);
  Error(RangeOf(operand), "expected a value, but ", Quote(RangeOf(operand)), " is ",
        KindOf(operand), callable ? "; add '(...)'" : "");
  operand = {};
  return false;
}

Operand Resolver::ReportNotReference(const Operand& operand, const char* action) {
  const SourceRange range = RangeOf(operand);
  if (!operand.Is(Kind::kValue))
    return Error(range, "cannot ", action, ' ', Quote(range), ", which is ", KindOf(operand));
  if (m_[operand.value].Is(Op::kSwizzle) && !available_.Has(Feature::kSwizzleAssignment)) {
    return Error(range, "cannot ", action,
                 " a swizzle of several components: the language feature 'swizzle_assignment' is "
                 "not allowed in this environment");
  }
  if (m_[operand.type].Is(TypeKind::kPointer)) {
    return Error(range, "cannot ", action, " the pointer ", Quote(range),
                 "; use '*' to reach what it points to");
  }
  Error(range, "cannot ", action, ' ', Quote(range), ", which is not a variable");
  uint32_t root = operand.node;
  while (ast_.nodes[root].kind == NodeKind::kMember) --root;
  if (const Variable* variable = VariableOf(ast_.nodes[root])) {
    diagnostics_.AddNote(variable->name.range,
                         variable->kind == Variable::Kind::kParameter
                             ? "a parameter cannot change; copy it to a 'var'"
                             : "this value cannot change; declare it with 'var'");
  }
  return {};
}

void Resolver::ReportUnknownName(const Node& node) {
  const std::string_view name = symbols_[Symbol{node.data}].text;
  if (const std::string spelling = WgslSpellingOf(name); !spelling.empty()) {
    Error(node.range, "unknown name '", name, "'; in WGSL that is '", spelling, '\'');
    return;
  }
  Suggestion suggestion(name);
  const Variable* out_of_scope = nullptr;
  if (!diagnostics_.full()) {
    const SourceRange function = ast_.declarations[declaration_]->variable.name.range;
    for (const Local& local : std::span(ast_.locals).subspan(1)) {
      if (local.scope.begin > node.range.begin || local.scope.begin < function.begin) continue;
      if (node.range.begin < local.scope.end) suggestion.Consider(TextOf(local.variable->name));
      if (local.variable->name.symbol.index == node.data) out_of_scope = local.variable;
    }
    for (const Declaration* declaration : std::span(ast_.declarations).subspan(1))
      suggestion.Consider(TextOf(declaration->variable.name));
    for (const PredeclaredWord& word : PredeclaredWords()) {
      if (word.meaning.IsName()) suggestion.Consider(word.text);
    }
    for (const std::string_view format : ir::Spellings(TexelFormat{})) suggestion.Consider(format);
  }
  Error(node.range, "unknown name ", Quote(node.range),
        out_of_scope != nullptr ? "" : DidYouMean(suggestion));
  if (out_of_scope != nullptr)
    diagnostics_.AddNote(out_of_scope->name.range, "the scope of this one has ended");
}

void Resolver::ReportNoMember(const Operand& base, Symbol name) {
  const std::string_view text = symbols_[name].text;
  const ir::Type& type = m_[base.type];
  SourceRange range = ast_.nodes[node_].range;
  range.begin += static_cast<uint32_t>(
      m_.source.text.substr(range.begin, range.end - range.begin).rfind(text));
  range.end = range.begin + static_cast<uint32_t>(text.size());
  std::string hint;
  if (type.Is(TypeKind::kVector)) {
    hint =
        Concat("; a swizzle has 1 to 4 letters, all from '", std::string_view("xyzw", type.width),
               "' or all from '", std::string_view("rgba", type.width), '\'');
  } else if (type.Is(TypeKind::kStruct) && !diagnostics_.full()) {
    Suggestion suggestion(text);
    for (const ir::Member& member : m_.types.Members(base.type)) suggestion.Consider(member.name);
    hint = DidYouMean(suggestion);
  } else if (type.Is(TypeKind::kArray) && text == "length") {
    hint = "; for a runtime-sized array, use 'arrayLength(&a)'";
  }
  Error(range, Describe(base), " has no member ", Quote(range), hint);
}

void Resolver::ReportMismatch(const Operand& operand, TypeId wanted, Expr written) {
  const ir::Type& from = m_[operand.type];
  const ir::Type& to = m_[wanted];
  std::string hint;
  if (from.IsNumeric() && to.IsNumeric() &&
      WithScalar(wanted, ir::Scalar::kF32) == WithScalar(operand.type, ir::Scalar::kF32)) {
    const std::string name = Describe(wanted);
    hint = Concat("; convert it with ", name.substr(0, name.size() - 1), "(...)'");
  } else if (to.Is(TypeKind::kPointer) && to.element == operand.type) {
    hint = "; take its address with '&'";
  } else if (from.Is(TypeKind::kPointer) && from.element == wanted) {
    hint = "; use '*' to read what it points to";
  }
  Error(RangeOf(operand), "expected ", Describe(wanted, written), ", but this is ",
        Describe(operand), hint);
}

void Resolver::ReportNoOverload(Op op, Operands args) {
  std::vector<TypeId> types;
  std::string list;
  TypeId texture;
  bool all_const = true;
  for (const Operand& arg :
       args.first(std::min<size_t>(args.size(), ir::kMaxBuiltinArguments + 1))) {
    types.push_back(arg.type);
    Append(list, list.empty() ? "" : IsBinaryOperator(op) ? " and " : ", ", Describe(arg));
    all_const &= arg.phase == Phase::kConst;
    if (!texture && Has(op, ir::kTexture) && m_[arg.type].Is(TypeKind::kTexture))
      texture = arg.type;
  }
  struct Candidate {
    const ir::Overload* overload;
    ir::Match match;

    uint32_t score() const { return (match.count_fits ? 16 : 0) + match.bad_argument; }
  };
  // Best first.
  std::vector<Candidate> candidates;
  for (const ir::Overload& overload : Overloads(op)) {
    if (!overload.textures.empty() && !AcceptsTexture(overload, m_[texture])) continue;
    Candidate candidate{&overload, {}};
    TryOverload(m_.types, overload, types, all_const, candidate.match);
    const auto worse = [&](const Candidate& other) { return other.score() < candidate.score(); };
    candidates.insert(std::find_if(candidates.begin(), candidates.end(), worse), candidate);
  }

  const std::string_view name = IsBuiltinFunction(op) ? Info(op).spelling : OperatorSymbol(op);
  if (!IsBuiltinFunction(op)) {
    diagnostics_.Error(b_.source, "the operator '", name, "' cannot be applied to ", list);
    const ir::Type& left = m_[types.front()];
    const ir::Type& right = m_[types.back()];
    if (left.IsNumeric() && right.IsNumeric() &&
        CommonScalar(left.scalar, right.scalar) == ir::Scalar::kNone && op != Op::kShiftLeft &&
        op != Op::kShiftRight) {
      diagnostics_.AddNote(SourcePoint{},
                           "WGSL does not mix numeric types by itself; convert one side");
    }
  } else if (candidates.empty()) {
    Error(ast_.nodes[node_].range, '\'', name, "' cannot be called with ",
          texture ? Describe(texture) : "no texture");
    diagnostics_.AddNote(SourcePoint{}, "it takes ", DescribeTextures(op));
  } else if (const ir::Match& best = candidates[0].match; best.count_fits) {
    const Operand& bad = args[best.bad_argument];
    Error(RangeOf(bad), "argument ", best.bad_argument + 1, " of '", name, "' cannot be ",
          Describe(bad), args.size() == 1 ? "" : Concat(" in a call with (", list, ')'));
    const auto is_vector = [&](TypeId type) { return m_[type].Is(TypeKind::kVector); };
    const auto is_scalar = [&](TypeId type) { return m_[type].Is(TypeKind::kScalar); };
    const auto vector = std::find_if(types.begin(), types.end(), is_vector);
    if (Has(op, ir::kIsLanewise) && vector != types.end() &&
        std::any_of(types.begin(), types.end(), is_scalar)) {
      diagnostics_.AddNote(SourcePoint{}, "a scalar does not become a vector by itself; write 'vec",
                           m_[*vector].count, "(...)'");
    }
  } else {
    Error(ast_.nodes[node_].range, '\'', name, "' cannot be called with ", args.size(),
          args.size() == 1 ? " argument" : " arguments",
          args.empty() ? "" : Concat(" (", list, ')'));
  }
  for (size_t i = 0; i < candidates.size() && i < kMostCandidates; ++i) {
    diagnostics_.AddNote(SourcePoint{}, "candidate: ",
                         DescribeOverload(m_.types, op, *candidates[i].overload, texture));
  }
}

}  // namespace woad::wgsl
