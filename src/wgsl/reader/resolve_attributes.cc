#include "wgsl/reader/resolve_attributes.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "wgsl/reader/wgpu.h"

namespace woad::wgsl {
namespace {

using enum AttributeKind;

constexpr uint32_t kMaxClipDistances = 8;

template <typename Enum>
std::optional<Enum> ParseWord(Context& c, const Name& word, const char* what) {
  const std::optional<Enum> result = ir::ParseSpelling<Enum>(c.TextOf(word));
  if (!result) ReportUnknownWord(c, word, what, ir::Spellings(Enum{}));
  return result;
}

void ResolveBuiltinValue(Context& c, const Attribute& attribute, TypeId type,
                         ir::IoAttributes& io) {
  const Name& name = attribute.words[0];
  const std::optional<BuiltinValue> builtin = ir::ParseSpelling<BuiltinValue>(c.TextOf(name));
  if (builtin && InfoOf(*builtin).in_wgsl) {
    io.builtin = *builtin;
  } else if (!FindWgpuBuiltinValue(c, name, io.builtin)) {
    io.builtin = kUnknownBuiltin;
    constexpr auto kNames = Tabulate<BuiltinValue>(
        [](BuiltinValue value) { return InfoOf(value).in_wgsl ? ir::Spelling(value) : ""; });
    return ReportUnknownWord(c, name, "builtin value", kNames);
  }
  if (io.builtin == BuiltinValue::kNone) return;
  for (const Feature feature : InfoOf(io.builtin).features()) c.Require(feature, name);
  if (const TypeId wanted = ir::TypeOfBuiltin(io.builtin)) {
    if (type != wanted)
      c.Error(name, c.Quote(name), " has the type ", Describe(c, wanted), ", not ",
              Describe(c, type));
  } else if (!c.m[type].Is(TypeKind::kArray) || c.m[type].element != ir::kF32 ||
             c.m[type].count == 0 || c.m[type].count > kMaxClipDistances) {
    c.Error(name, "'clip_distances' is an array of 1 to ", kMaxClipDistances, " f32, not ",
            Describe(c, type));
  }
  const Name& mode = attribute.words[1];
  if (!mode.symbol) return;
  if (io.builtin != BuiltinValue::kFragDepth)
    c.Error(mode, "only 'frag_depth' takes a second argument");
  c.Require(Feature::kFragmentDepth, mode, "a depth mode");
  io.depth_mode = ParseWord<DepthMode>(c, mode, "depth mode").value_or(DepthMode::kNone);
}

void ResolveInterpolation(Context& c, const Attribute& attribute, ir::IoAttributes& io) {
  if (!io.has_location()) c.Error(attribute.name, "'@interpolate' needs '@location'");
  const std::optional<Interpolation> type =
      ParseWord<Interpolation>(c, attribute.words[0], "interpolation type");
  io.interpolation = type.value_or(Interpolation::kFlat);
  const Name& word = attribute.words[1];
  if (!type || !word.symbol) return;
  io.sampling = ParseWord<Sampling>(c, word, "interpolation sampling").value_or(Sampling::kNone);
  const bool flat = io.interpolation == Interpolation::kFlat;
  if (io.sampling != Sampling::kNone && flat != (InfoOf(io.sampling).is_flat)) {
    c.Error(word, '\'', ir::Spelling(io.interpolation), "' goes with ",
            flat ? "'first' or 'either'" : "'center', 'centroid' or 'sample'");
  }
}

}  // namespace

AttributeSet CheckAttributes(Context& c, Attributes attributes, EnumSet<AttributeKind> allowed,
                             const char* what) {
  AttributeSet set{attributes, {}};
  for (const Attribute& attribute : attributes) {
    if (!allowed.Has(attribute.kind)) {
      c.Error(attribute.name, "'@", c.TextOf(attribute.name), "' cannot be applied to ", what);
    } else if (set.kinds.Has(attribute.kind) && attribute.kind != kDiagnostic) {
      c.Error(attribute.name, "'@", c.TextOf(attribute.name), "' is given twice");
    } else {
      set.kinds.Add(attribute.kind);
    }
  }
  return set;
}

std::optional<uint32_t> AttributeNumber(Context& c, const Attribute& attribute, uint32_t least) {
  Operand operand = EvaluateValue(c, attribute.expressions[0]);
  if (!operand.ok() || !ExpectPhase(c, operand, Phase::kConst, "an attribute's argument"))
    return {};
  if (!c.IsIntegerScalar(operand.type)) {
    c.Error(operand, "'@", c.TextOf(attribute.name), "' takes an i32 or u32, not ",
            Describe(c, operand));
    return {};
  }
  if (!Concretize(c, operand)) return {};
  if (c.IntegerOf(operand) >= least) return static_cast<uint32_t>(c.IntegerOf(operand));
  c.Error(operand, "'@", c.TextOf(attribute.name), "' must be at least ", least, ", not ",
          c.IntegerOf(operand));
  return {};
}

void ApplyFilters(Context& c, Attributes attributes, bool are_directives) {
  constexpr std::string_view kSeverities[] = {"error", "warning", "info", "off"};
  constexpr uint16_t kFlags[] = {0, ir::kUniformityWarning, ir::kUniformityInfo,
                                 ir::kUniformityOff};
  constexpr std::string_view kRules[] = {"derivative_uniformity", "subgroup_uniformity"};
  if (attributes.empty()) return;
  ArenaMap<std::array<Symbol, 2>, const Attribute*> by_rule(c.scratch);
  for (const Attribute& attribute : attributes) {
    if (attribute.kind != kDiagnostic) continue;
    const Name& severity = attribute.words[0];
    const Name& rule = attribute.words[1];
    const Symbol subrule = attribute.words[2].symbol;
    const auto* found =
        std::find(std::begin(kSeverities), std::end(kSeverities), c.TextOf(severity));
    if (found == std::end(kSeverities)) {
      ReportUnknownWord(c, severity, "severity", kSeverities);
      continue;
    }
    const Attribute& first = *by_rule.Add({rule.symbol, subrule}, &attribute);
    if (&first != &attribute && (!are_directives || first.words[0].symbol != severity.symbol)) {
      c.Error(rule, "there is already a filter for this rule here");
      c.NoteAt(first.words[1], "the first one is here");
    }
    if (subrule) continue;
    if (c.TextOf(rule) == kRules[0] || c.TextOf(rule) == kRules[1]) {
      (c.TextOf(rule) == kRules[0] ? c.filters.derivative : c.filters.subgroup) =
          kFlags[found - kSeverities];
    } else {
      c.diagnostics.Report(Severity::kWarning, "", rule.range, "unknown diagnostic rule ",
                           c.Quote(rule));
      c.Note("the rules are ", kRules[0], " and ", kRules[1]);
    }
  }
}

ir::IoAttributes ResolveIo(Context& c, const AttributeSet& attributes, TypeId type,
                           SourceRange where) {
  ir::IoAttributes io;
  if (const Attribute* location = attributes[kLocation]) {
    // The largest u32 means no location, so it is clamped. No device has either location.
    io.location =
        std::min(AttributeNumber(c, *location, 0).value_or(0), ir::IoAttributes::kNoLocation - 1);
    if (!c.m[type].IsScalarOrVector() || c.m[type].scalar == Scalar::kBool) {
      c.Error(location->name, "'@location' needs a numeric scalar or vector, not ",
              Describe(c, type));
    }
    if (attributes[kBuiltin] != nullptr)
      c.Error(where, "'@location' and '@builtin' cannot be given together");
  }
  if (attributes[kBuiltin] != nullptr) ResolveBuiltinValue(c, *attributes[kBuiltin], type, io);
  if (attributes[kInterpolate] != nullptr) ResolveInterpolation(c, *attributes[kInterpolate], io);
  if (const Attribute* source = attributes[kBlendSrc]) {
    c.Require(Feature::kDualSourceBlending, source->name, "'@blend_src'");
    const uint32_t index = AttributeNumber(c, *source, 0).value_or(0);
    if (index > 1) c.Error(source->name, "'@blend_src' must be 0 or 1");
    if (io.location != 0) c.Error(source->name, "'@blend_src' needs '@location(0)'");
    io.blend_src = index == 0 ? 0 : 1;
  }
  if (const Attribute* invariant = attributes[kInvariant]) {
    io.invariant = true;
    if (io.builtin != BuiltinValue::kPosition)
      c.Error(invariant->name, "'@invariant' needs '@builtin(position)'");
  }
  if (c.allows_wgpu) ResolveWgpuIo(c, attributes, type, where, io);
  return io;
}

void ResolveStage(Context& c, const AttributeSet& attributes, const Declaration& declaration,
                  ir::Function& function) {
  for (const auto& [kind, stage] : {std::pair{kVertex, Stage::kVertex},
                                    {kFragment, Stage::kFragment},
                                    {kCompute, Stage::kCompute},
                                    {kTask, Stage::kTask},
                                    {kMesh, Stage::kMesh}}) {
    if (attributes[kind] == nullptr) continue;
    if (function.is_entry_point())
      c.Error(attributes[kind]->name, "a function can be the entry point of only one stage");
    function.stage = stage;
  }
  if (HasWorkgroups(function.stage) && attributes[kWorkgroupSize] == nullptr) {
    c.Error(declaration.variable.name, "a ", ir::Spelling(function.stage),
            " shader needs '@workgroup_size'");
  }
  const auto resolve_sizes = [&](const Attribute& attribute, std::span<Value> sizes) {
    if (!HasWorkgroups(function.stage))
      c.Error(attribute.name, "'@", c.TextOf(attribute.name), "' is only for compute shaders");
    std::array<Operand, 3> operands;
    TypeId common = ir::kAbstractInt;
    for (size_t i = 0; i < sizes.size() && attribute.expressions[i]; ++i) {
      StartOverrideExpression(c);
      Operand& size = operands[i] = EvaluateValue(c, attribute.expressions[i]);
      if (!size.ok() || !ExpectPhase(c, size, Phase::kOverride, "a size")) return;
      if (!c.IsIntegerScalar(size.type) ||
          (size.type != ir::kAbstractInt && !Converts(c, common, size.type))) {
        c.Error(size, "sizes must be all i32 or all u32, but this one is ", Describe(c, size));
        return;
      }
      if (size.type != ir::kAbstractInt) common = size.type;
      size.value = FinishOverrideExpression(c, size);
    }
    common = Concrete(c, common);
    for (size_t i = 0; i < sizes.size(); ++i) {
      Operand& size = operands[i];
      sizes[i] = size.ok() && Convert(c, size, common) ? size.value : c.m.Splat(common, 1);
      if (size.ok() && size.phase == Phase::kConst && c.IntegerOf(size) <= 0) {
        c.Error(size, "a size must be positive, not ", c.IntegerOf(size));
      }
    }
  };
  if (attributes[kWorkgroupSize] != nullptr)
    resolve_sizes(*attributes[kWorkgroupSize], function.workgroup_size);
  if (const Attribute* attribute = attributes[kSubgroupSize]) {
    c.Require(Feature::kSubgroupSizeControl, attribute->name, "'@subgroup_size'");
    Value& size = function.subgroup_size;
    resolve_sizes(*attribute, {&size, 1});
    if (size && c.m.IsConstant(size) && c.m[size].number().i() > 0 &&
        !std::has_single_bit(c.m[size].constant_bits)) {
      c.Error(attribute->name, "'@subgroup_size' must be a power of two");
    }
  }
}

}  // namespace woad::wgsl
