#include "api/refusals.h"

#include <algorithm>
#include <iterator>
#include <optional>

#include "api/targets.h"

namespace woad::api {
namespace {

// Names the languages of this build that have the capability in some version.
std::string SuggestLanguages(ir::Capability capability) {
  std::vector<std::string_view> languages;
  for (const Format format : NamedValues<Format>()) {
    const Target& target = TargetFor(format);
    if (format == Format::kIr || target.support == nullptr) continue;
    const raise::TargetSupport support = target.support({.format = format});
    if ((support.capabilities | support.in_other_versions).Has(capability) &&
        std::ranges::count(languages, target.language) == 0) {
      languages.push_back(target.language);
    }
  }
  std::string text;
  for (size_t i = 0; i < languages.size(); ++i)
    Append(text, i == 0 ? ", or write " : i + 1 == languages.size() ? " or " : ", ", languages[i]);
  return text;
}

}  // namespace

bool CheckCapabilities(ir::Module& copy, std::string_view language,
                       const raise::TargetSupport& support, const WriteOptions& options,
                       Diagnostics& diagnostics) {
  constexpr auto kUnchecked =
      ir::CapabilitySet::Where([](Capability c) { return InfoOf(c).is_unchecked; });
  const ir::CapabilitySet allowed =
      options.allow_unchecked_memory || options.format == Format::kIr
          ? support.capabilities
          : support.capabilities - (kUnchecked - support.keeps_in_bounds);
  if ((MayNeed(copy) - allowed).empty()) return true;
  std::optional<ir::Usage> usage;
  if (support.omits_unused) usage = RemoveDeadCode(copy);
  const std::vector<ir::CapabilityUse> uses =
      FindUsesOutside(copy, allowed, usage ? &*usage : nullptr);
  for (const ir::CapabilityUse& use : uses) {
    if (support.capabilities.Has(use.capability)) {
      diagnostics.Error(use.source, InfoOf(use.capability).description,
                        " cannot be kept in bounds, and ", raise::DescribeConstruct(use),
                        " needs them; if you trust the shader, give --allow-unchecked-memory, or "
                        "the option allow_unchecked_memory");
    } else if (support.in_other_versions.Has(use.capability)) {
      diagnostics.Error(use.source, support.suggest_version(options, use));
    } else {
      const std::string_view way = support.way_out ? support.way_out(use.capability) : "";
      diagnostics.Error(use.source, raise::DescribeLack(language, use),
                        way.empty() ? "remove it" : way, SuggestLanguages(use.capability));
    }
    if (diagnostics.full()) break;
  }
  return uses.empty();
}

bool CheckWithheld(const ir::Module& m, const ReadOptions& options,
                   std::vector<Diagnostic>& errors) {
  ir::CapabilitySet withheld;
  for (const Capability capability : options.withheld_capabilities) {
    if (capability != Capability::kNone && RowOf(capability)) withheld.Add(capability);
  }
  if (withheld.empty() || (MayNeed(m) & withheld).empty()) return true;
  const std::vector<ir::CapabilityUse> uses =
      FindUsesOutside(m, ir::CapabilitySet::All() - withheld, nullptr);
  Diagnostics diagnostics(m.source, options.limits.diagnostics);
  for (size_t i = 0; i < uses.size() && !diagnostics.full(); ++i) {
    diagnostics.Error(uses[i].source, "the capability '", InfoOf(uses[i].capability).spelling,
                      "' is withheld, and ", raise::DescribeConstruct(uses[i]), " needs it");
  }
  std::ranges::move(diagnostics.Take(), std::back_inserter(errors));
  return uses.empty();
}

}  // namespace woad::api
