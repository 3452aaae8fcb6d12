#include "bench/drivers/driver.h"
#include "bench/translate.h"

namespace woad::bench {

bool Compile(const Request& request) {
  std::vector<OverrideValue> overrides;
  overrides.reserve(request.overrides.size());
  for (const auto& [key, value] : request.overrides) overrides.push_back({key, value});
  // SPIRV-Cross is timed writing desktop GLSL.
  const bool desktop = request.path.ends_with(".spv");
  return Translate(request.path, request.bytes, kTargets.at(request.target), std::move(overrides),
                   desktop)
      .empty();
}

}  // namespace woad::bench
