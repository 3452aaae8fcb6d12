#pragma once

#include "raise/context.h"

namespace woad::wgsl {

// Writes the whole of `context.m` into `context.output`, with its overrides left open.
void Write(raise::Context& context);

}  // namespace woad::wgsl
