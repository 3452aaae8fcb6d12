#include "cli/run_samplers.h"

#include <cstdlib>

#include "cli/flag_values.h"

namespace woad::cli {
namespace {

using Address = BoundSampler::Address;
using Compare = BoundSampler::Compare;
using Filter = BoundSampler::Filter;

void SetMode(BoundSampler& sampler, const std::string& key, const std::string& value) {
  const std::string flag = "--sampler's " + key;
  const auto filter = [&] {
    return Choose<Filter>(flag, value,
                          {{"nearest", Filter::kNearest}, {"linear", Filter::kLinear}});
  };
  if (key == "mag") {
    sampler.mag_filter = filter();
  } else if (key == "min") {
    sampler.min_filter = filter();
  } else if (key == "mipmap") {
    sampler.mipmap_filter = filter();
  } else if (key == "u" || key == "v" || key == "w") {
    sampler.address[key[0] - 'u'] = Choose<Address>(flag, value,
                                                    {{"clamp-to-edge", Address::kClampToEdge},
                                                     {"repeat", Address::kRepeat},
                                                     {"mirror-repeat", Address::kMirrorRepeat}});
  } else if (key == "compare") {
    sampler.compare = Choose<Compare>(flag, value,
                                      {{"never", Compare::kNever},
                                       {"less", Compare::kLess},
                                       {"equal", Compare::kEqual},
                                       {"less-equal", Compare::kLessEqual},
                                       {"greater", Compare::kGreater},
                                       {"not-equal", Compare::kNotEqual},
                                       {"greater-equal", Compare::kGreaterEqual},
                                       {"always", Compare::kAlways}});
  } else if (key == "lod-min" || key == "lod-max") {
    float& level = key == "lod-min" ? sampler.lod_min : sampler.lod_max;
    char* end = nullptr;
    level = std::strtof(value.c_str(), &end);
    if (value.empty() || *end != '\0' || !(level >= 0))
      throw WrongUsage(flag + " must be a number of at least 0, not '" + value + "'");
  } else {
    throw WrongUsage("--sampler has no mode '" + key +
                     "'; it has nearest, linear, clamp-to-edge, repeat and mirror-repeat, and "
                     "takes values for mag, min, mipmap, u, v, w, compare, lod-min and lod-max");
  }
}

}  // namespace

BoundSampler ParseSampler(const std::string& modes) {
  BoundSampler sampler;
  for (const std::string& mode : SplitList(modes, ',')) {
    if (mode == "nearest" || mode == "linear") {
      for (const char* key : {"mag", "min", "mipmap"}) SetMode(sampler, key, mode);
    } else if (mode == "clamp-to-edge" || mode == "repeat" || mode == "mirror-repeat") {
      for (const char* key : {"u", "v", "w"}) SetMode(sampler, key, mode);
    } else {
      const size_t equals = mode.find('=');
      SetMode(sampler, mode.substr(0, equals), equals == mode.npos ? "" : mode.substr(equals + 1));
    }
  }
  if (sampler.lod_min > sampler.lod_max)
    throw WrongUsage("--sampler's lod-min is above its lod-max");
  return sampler;
}

}  // namespace woad::cli
