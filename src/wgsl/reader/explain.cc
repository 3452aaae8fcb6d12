#include "wgsl/reader/explain.h"

#include <algorithm>
#include <vector>

#include "base/suggest.h"

namespace woad::wgsl {
namespace {

using Kind = Operand::Kind;

constexpr uint32_t kMaxQuoteLength = 60;
constexpr size_t kMaxCandidates = 3;
constexpr size_t kMaxLayoutRows = 24;

std::string DidYouMean(const Suggestion& suggestion) {
  return suggestion.best().empty() ? "" : Concat("; did you mean '", suggestion.best(), "'?");
}

const Variable* VariableOf(const Context& c, const Node& name) {
  if (name.kind == NodeKind::kLocal) return c.ast.locals[name.data].variable;
  const uint32_t declaration =
      name.kind == NodeKind::kName ? c.symbols[Symbol{name.data}].declaration : 0;
  return declaration != 0 ? &c.ast.declarations[declaration]->variable : nullptr;
}

}  // namespace

std::string Context::Quote(SourceRange range) const {
  const std::string_view text = m.source.text.substr(range.begin, range.end - range.begin);
  size_t end = std::min(text.substr(0, kMaxQuoteLength).find_first_of("\r\n"),
                        std::min<size_t>(text.size(), kMaxQuoteLength));
  while (end < text.size() && (text[end] & 0xC0) == 0x80) --end;
  return Concat('\'', text.substr(0, end), end < text.size() ? "...'" : "'");
}

void Context::ReportMissing(Feature feature, SourceRange range, std::string_view what) {
  const std::string subject = what.empty() ? Quote(range) : std::string(what);
  const bool wgpu_implies = options.features.Has(feature) &&
                            (feature == Feature::kSubgroups || feature == Feature::kPrimitiveIndex);
  if (wgpu_implies && allows_wgpu) {
    m.enabled.Add(feature);
  } else if (InfoOf(feature).needs_enable) {
    Error(range, subject, " needs 'enable ", ir::Spelling(feature), ";' at the top of the module");
    if (wgpu_implies) Note("a shader for wgpu needs none with --wgsl-dialect wgpu");
  } else {
    Error(range, subject, " needs the language feature '", ir::Spelling(feature),
          "', which is not allowed in this environment");
  }
  // One message is enough: all other uses have the same fix.
  available.Add(feature);
}

Expr WrittenType(const Context& c, const Operand& operand) {
  const Node& node = c.ast.nodes[operand.node];
  if (operand.Is(Kind::kType)) return {operand.node, operand.node + 1};
  if (const Variable* variable = VariableOf(c, node)) {
    // A pointer that was dereferenced implicitly no longer has its declared type.
    return c.m[operand.type].Is(TypeKind::kPointer) || !node.keeps_reference ||
                   variable->kind == Variable::Kind::kVar
               ? variable->type
               : Expr{};
  }
  if (node.kind != NodeKind::kMember || c.m.IsConstant(operand.value)) return {};
  const ir::Inst& access =
      c.m[c.m[operand.value].Is(Op::kLoad) ? c.m[operand.value].arg(0) : operand.value];
  if (!access.Is(Op::kAccess)) return {};
  const ir::Type& base = c.m.TypeOf(access.arg(0));
  const Declaration* structure =
      c.structs.DeclarationOf(base.Is(TypeKind::kPointer) ? base.element : c.m[access.arg(0)].type);
  return structure != nullptr ? structure->members[c.m[access.arg(1)].constant_bits].type : Expr{};
}

std::string Describe(const Context& c, const Operand& operand) {
  return Describe(c, operand.type, WrittenType(c, operand));
}

std::string Describe(const Context& c, TypeId id, Expr written) {
  const ir::Type& type = c.m[id];
  std::string name = c.m.types.Name(id);
  if (type.IsNumeric() && type.width > 1 && type.Has(ir::kHostShareable)) {
    // Use the short spelling, such as vec3f, if the module does.
    std::string brief = Concat(name.substr(0, name.find('<')), InfoOf(type.scalar).suffix);
    if (c.symbols.Contains(brief)) name = std::move(brief);
  }
  if (!written) return Concat('\'', name, '\'');
  const Node& last = c.ast.nodes[written.end - 1];
  const Variable* declared = VariableOf(c, last);
  const bool alias = declared != nullptr && c.TextOf(declared->name) != name;
  return alias ? Concat(c.Quote(last), " (which is '", name, "')") : c.Quote(last);
}

std::string_view KindOf(const Context& c, const Operand& operand) {
  switch (operand.kind) {
    case Kind::kType:
      return "a type";
    case Kind::kFunction:
      return "a function";
    case Kind::kVoid:
      return "a call of a function that has no result";
    case Kind::kReference:
      return "a variable";
    case Kind::kSwizzleView:
      return "a swizzle of several components";
    case Kind::kPredeclared:
      return KindOf(c.MeaningOf(operand).kind);
    default:
      return "a value";
  }
}

std::string_view KindOf(Predeclared::Kind kind) {
  switch (kind) {
    case Predeclared::Kind::kBuiltinFunction:
    case Predeclared::Kind::kWgpuFunction:
      return "a builtin function";
    case Predeclared::Kind::kRayFlag:
      return "the flag 'vertex_return'";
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

void NoteDeclaration(Context& c, const Operand& name) {
  if (const Variable* variable = VariableOf(c, c.ast.nodes[name.node])) {
    const bool shadows =
        c.symbols[variable->name.symbol].predeclared.kind != Predeclared::Kind::kNone;
    c.NoteAt(variable->name, shadows ? "this declaration hides WGSL's own meaning of the name"
                                     : "it is declared here");
  }
}

void NoteLayout(Context& c, const Declaration& declaration, std::span<const ir::Member> members) {
  std::string text = Concat("the layout of ", c.Quote(declaration.variable.name), " so far is:");
  const size_t first = members.size() - std::min(members.size(), kMaxLayoutRows);
  for (size_t i = first; i < members.size(); ++i) {
    const ir::Type& type = c.m[members[i].type];
    Append(text, "\n    offset ", members[i].offset, ", size ", type.size, ", align ", type.align,
           ": ", c.Quote(declaration.members[i].name), " of ",
           Describe(c, members[i].type, declaration.members[i].type));
  }
  c.Note(text);
}

Failure ReportWrongKind(Context& c, const Operand& operand, std::string_view wanted,
                        const char* hint) {
  if (!operand.ok()) return {};
  return c.Error(operand, "expected ", wanted, ", but ", c.Quote(operand), " is ",
                 KindOf(c, operand), hint);
}

bool ReportPhase(Context& c, const Operand& operand, Phase latest, std::string_view what) {
  return c.Error(
      operand, what,
      latest == Phase::kConst ? " must be a const-expression"
                              : " must be a const- or override-expression",
      ", but ", c.Quote(operand),
      operand.phase == Phase::kOverride ? " depends on an override" : " is known only at run time");
}

bool ReportNotValue(Context& c, Operand& operand) {
  const bool callable = operand.Is(Kind::kType) || operand.Is(Kind::kFunction);
  operand = ReportWrongKind(c, operand, "a value", callable ? "; add '(...)'" : "");
  return false;
}

Failure ReportNotReference(Context& c, const Operand& operand, const char* action) {
  if (!operand.Is(Kind::kValue))
    return c.Error(operand, "cannot ", action, ' ', c.Quote(operand), ", which is ",
                   KindOf(c, operand));
  if (c.m[operand.value].Is(Op::kSwizzle) && !c.available.Has(Feature::kSwizzleAssignment)) {
    return c.Error(operand, "cannot ", action,
                   " a swizzle of several components: the language feature 'swizzle_assignment' is "
                   "not allowed in this environment");
  }
  if (c.m[operand.type].Is(TypeKind::kPointer)) {
    return c.Error(operand, "cannot ", action, " the pointer ", c.Quote(operand),
                   "; use '*' to reach what it points to");
  }
  c.Error(operand, "cannot ", action, ' ', c.Quote(operand), ", which is not a variable");
  uint32_t root = operand.node;
  while (c.ast.nodes[root].kind == NodeKind::kMember) --root;
  if (const Variable* variable = VariableOf(c, c.ast.nodes[root])) {
    c.NoteAt(variable->name, variable->kind == Variable::Kind::kParameter
                                 ? "a parameter cannot change; copy it to a 'var'"
                                 : "this value cannot change; declare it with 'var'");
  }
  return {};
}

void ReportUnknownWord(Context& c, const Name& word, const char* what, ir::SpellingList spellings) {
  Suggestion suggestion(c.TextOf(word));
  std::string choices;
  for (const std::string_view spelling : spellings) {
    if (spelling.empty()) continue;
    suggestion.Consider(spelling);
    Append(choices, choices.empty() ? "" : ", ", spelling);
  }
  c.Error(word, "unknown ", what, ' ', c.Quote(word), DidYouMean(suggestion));
  if (suggestion.best().empty()) c.Note("the choices are ", choices);
}

void ReportUnknownName(Context& c, const Node& node) {
  const std::string_view name = c.symbols[Symbol{node.data}].text;
  if (const std::string spelling = WgslSpellingOf(name); !spelling.empty()) {
    c.Error(node, "unknown name '", name, "'; in WGSL that is '", spelling, '\'');
    return;
  }
  Suggestion suggestion(name);
  const Variable* out_of_scope = nullptr;
  if (!c.diagnostics.full()) {
    const SourceRange function = c.ast.declarations[c.module_scope.current()]->variable.name.range;
    for (const Local& local : std::span(c.ast.locals).subspan(1)) {
      if (local.scope.begin > node.range.begin || local.scope.begin < function.begin) continue;
      if (node.range.begin < local.scope.end) suggestion.Consider(c.TextOf(local.variable->name));
      if (local.variable->name.symbol.index == node.data) out_of_scope = local.variable;
    }
    for (const Declaration* declaration : std::span(c.ast.declarations).subspan(1))
      suggestion.Consider(c.TextOf(declaration->variable.name));
    for (const PredeclaredWord& word : PredeclaredWords()) {
      if (word.meaning.IsName()) suggestion.Consider(word.text);
    }
    for (const TexelFormat format : kEnumerators<TexelFormat>) {
      if (InfoOf(format).in_wgsl()) suggestion.Consider(ir::Spelling(format));
    }
  }
  c.Error(node, "unknown name ", c.Quote(node),
          out_of_scope != nullptr ? "" : DidYouMean(suggestion));
  if (out_of_scope != nullptr) c.NoteAt(out_of_scope->name, "the scope of this one has ended");
}

Failure ReportNoMember(Context& c, const Operand& base, Symbol name) {
  const std::string_view text = c.symbols[name].text;
  const ir::Type& type = c.m[base.type];
  SourceRange range = c.node().range;
  range.begin += static_cast<uint32_t>(
      c.m.source.text.substr(range.begin, range.end - range.begin).rfind(text));
  range.end = range.begin + static_cast<uint32_t>(text.size());
  std::string hint;
  if (type.Is(TypeKind::kVector)) {
    hint =
        Concat("; a swizzle has 1 to 4 letters, all from '", std::string_view("xyzw", type.width),
               "' or all from '", std::string_view("rgba", type.width), '\'');
  } else if (type.Is(TypeKind::kStruct) && !c.diagnostics.full()) {
    Suggestion suggestion(text);
    for (const ir::Member& member : c.m.types.Members(base.type)) suggestion.Consider(member.name);
    hint = DidYouMean(suggestion);
  } else if (type.Is(TypeKind::kArray) && text == "length") {
    hint = "; for a runtime-sized array, use 'arrayLength(&a)'";
  }
  return c.Error(range, Describe(c, base), " has no member ", c.Quote(range), hint);
}

Failure ReportMismatch(Context& c, const Operand& operand, TypeId wanted, Expr written) {
  const ir::Type& from = c.m[operand.type];
  const ir::Type& to = c.m[wanted];
  std::string hint;
  if (from.IsNumeric() && to.IsNumeric() &&
      WithScalar(wanted, Scalar::kF32) == WithScalar(operand.type, Scalar::kF32)) {
    const std::string name = Describe(c, wanted);
    hint = Concat("; convert it with ", name.substr(0, name.size() - 1), "(...)'");
  } else if (to.Is(TypeKind::kPointer) && to.element == operand.type) {
    hint = "; take its address with '&'";
  } else if (from.Is(TypeKind::kPointer) && from.element == wanted) {
    hint = "; use '*' to read what it points to";
  }
  return c.Error(operand, "expected ", Describe(c, wanted, written), ", but this is ",
                 Describe(c, operand), hint);
}

void ReportNoOverload(Context& c, Op op, Operands args) {
  std::vector<TypeId> types;
  std::string list;
  TypeId texture;
  bool all_const = true;
  for (const Operand& arg :
       args.first(std::min<size_t>(args.size(), ir::kMaxBuiltinArguments + 1))) {
    types.push_back(arg.type);
    Append(list, list.empty() ? "" : IsBinaryOperator(op) ? " and " : ", ", Describe(c, arg));
    all_const &= arg.phase == Phase::kConst;
    if (!texture && Has(op, ir::kTexture) && c.m[arg.type].Is(TypeKind::kTexture))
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
    if (!overload.textures.empty() && !AcceptsTexture(overload, c.m[texture])) continue;
    Candidate candidate{&overload, {}};
    TryOverload(c.m.types, overload, types, all_const, candidate.match);
    const auto worse = [&](const Candidate& other) { return other.score() < candidate.score(); };
    candidates.insert(std::find_if(candidates.begin(), candidates.end(), worse), candidate);
  }

  const std::string_view name = IsBuiltinFunction(op) ? Info(op).spelling : OperatorSymbol(op);
  if (!IsBuiltinFunction(op)) {
    c.diagnostics.Error(c.b.source, "the operator '", name, "' cannot be applied to ", list);
    const ir::Type& left = c.m[types.front()];
    const ir::Type& right = c.m[types.back()];
    if (left.IsNumeric() && right.IsNumeric() &&
        CommonScalar(left.scalar, right.scalar) == Scalar::kNone && op != Op::kShiftLeft &&
        op != Op::kShiftRight) {
      c.Note("WGSL does not mix numeric types by itself; convert one side");
    }
  } else if (candidates.empty()) {
    c.Error(c.node(), '\'', name, "' cannot be called with ",
            texture ? Describe(c, texture) : "no texture");
    c.Note("it takes ", DescribeTextures(op));
  } else if (const ir::Match& best = candidates[0].match; best.count_fits) {
    const Operand& bad = args[best.bad_argument];
    c.Error(bad, "argument ", best.bad_argument + 1, " of '", name, "' cannot be ",
            Describe(c, bad), args.size() == 1 ? "" : Concat(" in a call with (", list, ')'));
    const auto is_vector = [&](TypeId type) { return c.m[type].Is(TypeKind::kVector); };
    const auto is_scalar = [&](TypeId type) { return c.m[type].Is(TypeKind::kScalar); };
    const auto vector = std::find_if(types.begin(), types.end(), is_vector);
    if (Has(op, ir::kIsLanewise) && vector != types.end() &&
        std::any_of(types.begin(), types.end(), is_scalar)) {
      c.Note("a scalar does not become a vector by itself; write 'vec", c.m[*vector].count,
             "(...)'");
    }
  } else {
    c.Error(c.node(), '\'', name, "' cannot be called with ", Counted(args.size(), "argument"),
            args.empty() ? "" : Concat(" (", list, ')'));
  }
  for (size_t i = 0; i < candidates.size() && i < kMaxCandidates; ++i) {
    c.Note("candidate: ", DescribeOverload(c.m.types, op, *candidates[i].overload, texture));
  }
}

}  // namespace woad::wgsl
