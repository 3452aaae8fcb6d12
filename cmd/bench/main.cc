// woad-bench FILE TARGET ITERATIONS [OPTIONS] prints the median time of a whole translation, in
// microseconds. With OPTIONS, which is JSON, it goes through the C API.
#include <absl/strings/numbers.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "bench/timing.h"
#include "bench/translate.h"
#include "cli/files.h"
#include "woad/woad_c.h"

namespace {

const std::map<std::string, WoadFormat> kCFormats = {{"spirv", WOAD_FORMAT_SPIRV},
                                                     {"glsl", WOAD_FORMAT_GLSL},
                                                     {"hlsl", WOAD_FORMAT_HLSL},
                                                     {"msl", WOAD_FORMAT_MSL},
                                                     {"wgsl", WOAD_FORMAT_WGSL}};

// Returns the diagnostics of a failure, and otherwise nothing.
std::string TranslateInC(const std::string& path, const std::string& bytes, WoadFormat format,
                         const char* options) {
  WoadMessages* messages = nullptr;
  WoadModule* const module =
      woad_read(path.ends_with(".spv") ? WOAD_FORMAT_SPIRV : WOAD_FORMAT_WGSL, path.c_str(),
                bytes.data(), bytes.size(), options, &messages);
  WoadTranslation* translation = nullptr;
  if (module != nullptr) {
    woad_messages_free(messages);
    translation = woad_write(module, format, nullptr, options, &messages);
  }
  std::string failure = translation != nullptr ? "" : woad_messages_text(messages);
  woad_messages_free(messages);
  woad_translation_free(translation);
  woad_module_free(module);
  return failure;
}

}  // namespace

int main(int argc, char** argv) try {
  using namespace woad::bench;
  size_t count = 0;
  const bool in_c = argc == 5;
  if (!(in_c ? kCFormats.contains(argv[2]) : argc == 4 && kTargets.contains(argv[2])) ||
      !absl::SimpleAtoi(argv[3], &count) || count == 0) {
    std::fputs("usage: woad-bench FILE FORMAT|none ITERATIONS [OPTIONS]\n", stderr);
    return 2;
  }
  const std::string path = argv[1];
  const std::optional<woad::Format> format = kTargets.at(argv[2]);
  const std::string bytes = woad::cli::ReadFile(path, woad::Limits{}.input_bytes);
  std::vector<double> microseconds = TimeRepeats(count, [&] {
    const std::string failure = in_c ? TranslateInC(path, bytes, kCFormats.at(argv[2]), argv[4])
                                     : Translate(path, bytes, format);
    if (!failure.empty()) throw std::runtime_error(failure);
  });
  std::sort(microseconds.begin(), microseconds.end());
  std::printf("%.1f\n", (microseconds[(count - 1) / 2] + microseconds[count / 2]) / 2);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "woad-bench: %s\n", error.what());
  return 1;
}
