#pragma once

#include <string>

#include "woad/run.h"

namespace woad::cli {

// From the MODES of --sampler. Throws WrongUsage.
BoundSampler ParseSampler(const std::string& modes);

}  // namespace woad::cli
