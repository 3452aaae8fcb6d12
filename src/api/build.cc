#include "api/build.h"

#include <cstdio>
#include <cstdlib>
#include <string>

#include "base/concat.h"
#include "ir/print.h"
#include "ir/validate.h"
#include "woad/woad.h"

namespace woad {

std::string_view Version() { return WOAD_VERSION; }

namespace api {

void AssertValid(const ir::Module& m, std::string_view after) {
  if constexpr (!kValidatesIr) return;
  const std::string fault = ir::Validate(m);
  if (fault.empty()) return;
  std::fputs(Concat("woad: invalid IR after ", after, ": ", fault, '\n').c_str(), stderr);
  std::fputs(ir::Print(m).c_str(), stderr);
  std::abort();
}

Diagnostic LeftOut(std::string_view what, std::string_view option) {
  return {.message =
              Concat("this build of woad has no ", what, "; configure it with -D", option, "=ON")};
}

}  // namespace api
}  // namespace woad
