#include "bench/drivers/driver.h"
#include "bench/translate.h"

namespace woad::bench {

bool Compile(const Request& request) {
  std::vector<OverrideValue> overrides;
  overrides.reserve(request.overrides.size());
  for (const auto& [key, value] : request.overrides) overrides.push_back({key, value});
  return Translate(request.path, request.bytes, kTargets.at(request.target), std::move(overrides))
      .empty();
}

}  // namespace woad::bench
