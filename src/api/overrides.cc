#include "api/overrides.h"

#include <charconv>
#include <cmath>
#include <map>
#include <optional>

#include "base/suggest.h"

namespace woad::api {
namespace {

using ir::Number;
using ir::Scalar;

std::optional<Number> Convert(Scalar type, double value) {
  if (!std::isfinite(value)) return std::nullopt;
  if (type == Scalar::kBool) return Number::Int(value != 0 ? 1 : 0);
  if (IsFloat(type)) {
    // An f16 is rounded twice, as WebGPU says.
    if (type != Scalar::kF64) value = RoundTo(type, RoundTo(Scalar::kF32, value));
    return std::isfinite(value) ? std::optional(Number::Float(value)) : std::nullopt;
  }
  // A larger one may have been rounded on its way here.
  if (std::abs(value) > kLargestExactInteger) return std::nullopt;
  const Number number = Number::Int(static_cast<int64_t>(value));
  const bool fits =
      FitsDouble(type, number) && FromMemoryBits(type, number.bits).bits == number.bits;
  return fits ? std::optional(number) : std::nullopt;
}

std::string Decimal(double value) {
  char text[32];
  return {text, std::to_chars(text, text + sizeof(text), value).ptr};
}

using OverridesByKey = std::map<std::string, ir::GlobalId>;

OverridesByKey IndexOverrides(const ir::Module& m) {
  OverridesByKey overrides;
  for (const ir::GlobalId id : m.globals()) {
    const ir::Global& global = m[id];
    if (!m[global.value].Is(ir::Op::kOverride)) continue;
    if (!global.name.empty()) overrides.emplace(global.name, id);
    if (global.override_id != ir::Global::kNoOverrideId) overrides[Concat(global.override_id)] = id;
  }
  return overrides;
}

void AddSharers(const ir::Module& m, std::vector<ir::OverrideSetting>& settings) {
  std::vector<std::optional<Number>> given(m.globals().bound);
  for (const ir::OverrideSetting& setting : settings) given[setting.id.index] = setting.value;
  for (const ir::GlobalId id : m.globals()) {
    const ir::GlobalId owner = m[id].shares_id_of;
    if (!given[owner.index]) continue;
    const uint64_t bits = ToMemoryBits(m.TypeOf(m[owner].value).scalar, *given[owner.index]);
    settings.push_back({id, FromMemoryBits(m.TypeOf(m[id].value).scalar, bits)});
  }
}

void ReportUnknown(const std::string& key, const OverridesByKey& overrides,
                   Diagnostics& diagnostics) {
  diagnostics.Error(SourcePoint{}, "no override has the name or id '", key, "'");
  if (diagnostics.full()) return;
  Suggestion suggestion(key);
  for (const auto& [name, id] : overrides) suggestion.Consider(name);
  if (!suggestion.best().empty()) {
    diagnostics.AddNote(SourcePoint{}, "did you mean '", suggestion.best(), "'?");
  }
}

}  // namespace

std::vector<ir::OverrideSetting> ResolveOverrides(const ir::Module& m,
                                                  std::span<const OverrideValue> values,
                                                  Diagnostics& diagnostics) {
  std::vector<ir::OverrideSetting> settings;
  if (values.empty()) return settings;
  const OverridesByKey overrides = IndexOverrides(m);
  for (const auto& [key, value] : values) {
    const auto found = overrides.find(key);
    if (found == overrides.end()) {
      ReportUnknown(key, overrides, diagnostics);
      continue;
    }
    const ir::Inst& inst = m[m[found->second].value];
    const Scalar type = m[inst.type].scalar;
    if (const std::optional<Number> number = Convert(type, value)) {
      settings.push_back({found->second, *number});
    } else {
      diagnostics.Error(
          inst.source, "override '", key, "' is of type ", Spelling(type), ", which cannot hold ",
          Decimal(value),
          IsInteger(type) && ByteWidth(type) == 8 && std::abs(value) > kLargestExactInteger
              ? " for certain: an override's value has 53 bits"
              : "");
    }
  }
  AddSharers(m, settings);
  return settings;
}

}  // namespace woad::api
