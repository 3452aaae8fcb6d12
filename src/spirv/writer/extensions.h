#pragma once

#include <string_view>

#include "base/spirv.h"
#include "spirv/writer/version.h"

namespace woad::spirv::writer {

// The extension that the capability needs, without its "SPV_". Empty if the version has it.
std::string_view ExtensionOf(SpvCapability capability, Version version);

}  // namespace woad::spirv::writer
