// Refuses what Metal lacks of the capabilities that it has only in part.
#pragma once

#include "raise/context.h"

namespace woad::msl {

void CheckLimits(raise::Context& context);

}  // namespace woad::msl
