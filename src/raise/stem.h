#pragma once

#include <string_view>

namespace woad::raise {

// The start of a name, for making others from it: a name can be megabytes long, and be asked for
// many times. Writers mend a character that is cut in two.
inline std::string_view Stem(std::string_view name) { return name.substr(0, 200); }

}  // namespace woad::raise
