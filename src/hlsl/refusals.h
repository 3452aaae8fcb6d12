// Messages that name the shader model which has what the chosen one lacks.
#pragma once

#include <string>
#include <string_view>

#include "hlsl/target.h"
#include "ir/capability_uses.h"
#include "raise/context.h"

namespace woad::hlsl {

std::string SuggestModel(const WriteOptions& options, const ir::CapabilityUse& use);

// For a capability that no model has. It may be empty.
std::string_view WayOut(ir::Capability capability);

// Reports that `construct` needs the feature, unless the model has it.
void RequireFeature(raise::Context& context, ModelFeature feature, SourcePoint source,
                    std::string_view construct);

}  // namespace woad::hlsl
