#include <algorithm>

#include "base/suggest.h"
#include "wgsl/reader/resolver.h"

namespace woad::wgsl {
namespace {

using enum AttributeKind;

constexpr uint32_t kMostClipDistances = 8;

}  // namespace

AttributeSet Resolver::Collect(Attributes attributes, std::initializer_list<AttributeKind> allowed,
                               const char* where) {
  AttributeSet set;
  for (const Attribute& attribute : attributes) {
    const Attribute*& slot = set.by_kind[static_cast<size_t>(attribute.kind)];
    if (std::find(allowed.begin(), allowed.end(), attribute.kind) == allowed.end()) {
      Error(attribute.name.range, "'@", TextOf(attribute.name), "' cannot be applied to ", where);
    } else if (slot != nullptr && attribute.kind != kDiagnostic) {
      Error(attribute.name.range, "'@", TextOf(attribute.name), "' is given twice");
    } else {
      slot = &attribute;
    }
  }
  return set;
}

std::optional<uint32_t> Resolver::AttributeNumber(const Attribute& attribute, uint32_t least) {
  Operand operand = EvaluateValue(attribute.expressions[0]);
  if (!operand.ok() || !ExpectPhase(operand, Phase::kConst, "an attribute's argument")) return {};
  if (!IsIntegerScalar(operand.type)) {
    Error(RangeOf(operand), "'@", TextOf(attribute.name), "' takes an i32 or u32, not ",
          Describe(operand));
    return {};
  }
  if (!Concretize(operand)) return {};
  if (IntegerOf(operand) >= least) return static_cast<uint32_t>(IntegerOf(operand));
  Error(RangeOf(operand), "'@", TextOf(attribute.name), "' must be at least ", least, ", not ",
        IntegerOf(operand));
  return {};
}

void Resolver::ReportUnknownWord(const Name& word, const char* what, ir::SpellingList spellings) {
  Suggestion suggestion(TextOf(word));
  std::string choices;
  for (const std::string_view spelling : spellings) {
    if (spelling.empty()) continue;
    suggestion.Consider(spelling);
    Append(choices, choices.empty() ? "" : ", ", spelling);
  }
  if (!suggestion.best().empty()) {
    Error(word.range, "unknown ", what, ' ', Quote(word.range), "; did you mean '",
          suggestion.best(), "'?");
  } else {
    Error(word.range, "unknown ", what, ' ', Quote(word.range));
    diagnostics_.AddNote(SourcePoint{}, "the choices are ", choices);
  }
}

void Resolver::ApplyFilters(Attributes attributes, bool are_directives) {
  constexpr std::string_view kSeverities[] = {"error", "warning", "info", "off"};
  constexpr uint16_t kFlags[] = {0, ir::kUniformityWarning, ir::kUniformityInfo,
                                 ir::kUniformityOff};
  constexpr std::string_view kRules[] = {"derivative_uniformity", "subgroup_uniformity"};
  if (attributes.empty()) return;
  IdTable seen(scratch_, 2);
  for (uint32_t i = 0; i < attributes.size(); ++i) {
    if (attributes[i].kind != kDiagnostic) continue;
    const Name& severity = attributes[i].words[0];
    const Name& rule = attributes[i].words[1];
    const Symbol subrule = attributes[i].words[2].symbol;
    const auto* found = std::find(std::begin(kSeverities), std::end(kSeverities), TextOf(severity));
    if (found == std::end(kSeverities)) {
      ReportUnknownWord(severity, "severity", kSeverities);
      continue;
    }
    const auto same_rule = [&](uint32_t other) {
      return attributes[other - 1].words[1].symbol == rule.symbol &&
             attributes[other - 1].words[2].symbol == subrule;
    };
    const uint64_t hash = HashWord(seen.seed(), uint64_t{subrule.index} << 32 | rule.symbol.index);
    const Attribute& first = attributes[seen.Intern(hash, same_rule, [&] { return i + 1; }) - 1];
    if (&first != &attributes[i] && (!are_directives || first.words[0].symbol != severity.symbol)) {
      Error(rule.range, "there is already a filter for this rule here");
      diagnostics_.AddNote(first.words[1].range, "the first one is here");
    }
    if (subrule) continue;
    if (TextOf(rule) == kRules[0] || TextOf(rule) == kRules[1]) {
      (TextOf(rule) == kRules[0] ? filters_.derivative : filters_.subgroup) =
          kFlags[found - kSeverities];
    } else {
      diagnostics_.Report(Severity::kWarning, "", rule.range, "unknown diagnostic rule ",
                          Quote(rule.range));
      diagnostics_.AddNote(SourcePoint{}, "the rules are ", kRules[0], " and ", kRules[1]);
    }
  }
}

ir::IoAttributes Resolver::ResolveIo(const AttributeSet& attributes, TypeId type,
                                     SourceRange where) {
  ir::IoAttributes io;
  if (const Attribute* location = attributes[kLocation]) {
    // The largest u32 is no location that a device has, and here stands for none.
    io.location =
        std::min(AttributeNumber(*location, 0).value_or(0), ir::IoAttributes::kNoLocation - 1);
    if (!m_[type].IsScalarOrVector() || m_[type].scalar == ir::Scalar::kBool) {
      Error(location->name.range, "'@location' needs a numeric scalar or vector, not ",
            Describe(type));
    }
    if (attributes[kBuiltin] != nullptr)
      Error(where, "'@location' and '@builtin' cannot be given together");
  }
  if (attributes[kBuiltin] != nullptr) ResolveBuiltinValue(*attributes[kBuiltin], type, io);
  if (attributes[kInterpolate] != nullptr) ResolveInterpolation(*attributes[kInterpolate], io);
  if (const Attribute* source = attributes[kBlendSrc]) {
    Require(Feature::kDualSourceBlending, source->name.range, "'@blend_src'");
    const uint32_t index = AttributeNumber(*source, 0).value_or(0);
    if (index > 1) Error(source->name.range, "'@blend_src' must be 0 or 1");
    if (io.location != 0) Error(source->name.range, "'@blend_src' needs '@location(0)'");
    io.blend_src = index == 0 ? 0 : 1;
  }
  if (const Attribute* invariant = attributes[kInvariant]) {
    io.invariant = true;
    if (io.builtin != BuiltinValue::kPosition)
      Error(invariant->name.range, "'@invariant' needs '@builtin(position)'");
  }
  return io;
}

void Resolver::ResolveBuiltinValue(const Attribute& attribute, TypeId type, ir::IoAttributes& io) {
  const Name& name = attribute.words[0];
  const std::optional<BuiltinValue> builtin = ir::ParseSpelling<BuiltinValue>(TextOf(name));
  if (!builtin || !InfoOf(*builtin).in_wgsl) {
    io.builtin = kUnknownBuiltin;
    constexpr auto kNames = Tabulate<BuiltinValue>(
        [](BuiltinValue value) { return InfoOf(value).in_wgsl ? ir::Spelling(value) : ""; });
    return ReportUnknownWord(name, "builtin value", kNames);
  }
  io.builtin = *builtin;
  for (const Feature feature : InfoOf(io.builtin).features) Require(feature, name.range, {});
  if (const TypeId wanted = ir::TypeOfBuiltin(io.builtin)) {
    if (type != wanted)
      Error(name.range, Quote(name.range), " has the type ", Describe(wanted), ", not ",
            Describe(type));
  } else if (!m_[type].Is(ir::TypeKind::kArray) || m_[type].element != ir::kF32 ||
             m_[type].count == 0 || m_[type].count > kMostClipDistances) {
    Error(name.range, "'clip_distances' is an array of 1 to ", kMostClipDistances, " f32, not ",
          Describe(type));
  }
  const Name& mode = attribute.words[1];
  if (!mode.symbol) return;
  if (io.builtin != BuiltinValue::kFragDepth)
    Error(mode.range, "only 'frag_depth' takes a second argument");
  Require(Feature::kFragmentDepth, mode.range, "a depth mode");
  io.depth_mode = ParseWord<DepthMode>(mode, "depth mode").value_or(DepthMode::kNone);
}

void Resolver::ResolveInterpolation(const Attribute& attribute, ir::IoAttributes& io) {
  if (!io.has_location()) Error(attribute.name.range, "'@interpolate' needs '@location'");
  const std::optional<Interpolation> type =
      ParseWord<Interpolation>(attribute.words[0], "interpolation type");
  io.interpolation = type.value_or(Interpolation::kFlat);
  const Name& word = attribute.words[1];
  if (!type || !word.symbol) return;
  io.sampling = ParseWord<Sampling>(word, "interpolation sampling").value_or(Sampling::kNone);
  const bool flat = io.interpolation == Interpolation::kFlat;
  if (io.sampling != Sampling::kNone && flat != (InfoOf(io.sampling).is_flat)) {
    Error(word.range, '\'', ir::Spelling(io.interpolation), "' goes with ",
          flat ? "'first' or 'either'" : "'center', 'centroid' or 'sample'");
  }
}

}  // namespace woad::wgsl
