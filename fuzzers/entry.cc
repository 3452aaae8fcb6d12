// libFuzzer's way in. The build names the target.
#include <cstddef>
#include <cstdint>

#include "targets.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  woad::fuzz::WOAD_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}
