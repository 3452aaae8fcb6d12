// Runs the example programs.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <png.h>

#include <absl/strings/str_format.h>
#include <algorithm>
#include <array>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

#include "examples/traced_scene.h"

namespace {

using testing::AllOf;
using testing::HasSubstr;
using woad::test::Pixel;

// Both output streams of an example, which runs in this test's folder.
std::string RunExample(const std::string& line, bool succeeds = true,
                       const std::string& environment = "") {
  std::FILE* const pipe = popen((environment + " ../examples/" + line + " 2>&1").c_str(), "r");
  std::string output;
  for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) output += static_cast<char>(c);
  EXPECT_EQ(pclose(pipe) == 0, succeeds) << output;
  return output;
}

// 256 by 256.
std::vector<Pixel> ReadPicture(const char* path) {
  std::vector<Pixel> pixels(256 * 256);
  png_image png{.version = PNG_IMAGE_VERSION};
  const bool fits =
      png_image_begin_read_from_file(&png, path) != 0 && png.width == 256 && png.height == 256;
  png.format = PNG_FORMAT_RGBA;
  EXPECT_TRUE(fits && png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr) != 0) << path;
  return pixels;
}

constexpr const char* kTartan = "'" WOAD_SOURCE_DIR "/examples/webgpu/tartan.wgsl'";

TEST(Examples, C) {
  EXPECT_THAT(RunExample("c-example"), AllOf(HasSubstr("#version 310 es"), HasSubstr("0.25")));
}

TEST(Examples, EmbeddedByCMake) {
  EXPECT_THAT(RunExample("cmake-example"), HasSubstr("numthreads(64, 1, 1)"));
}

#ifdef WOAD_HAS_PROJECT_EXAMPLE
TEST(Examples, ProjectDrawsEachVariant) {
  const std::string picture = RunExample("project/ball", true, "LSAN_OPTIONS=detect_leaks=0");
  // The middle row of each: lit from the right, the same in fog, and the glow from GLSL.
  EXPECT_THAT(picture, AllOf(HasSubstr("\n     ..::+++##########+ |"),
                             HasSubstr("\n......::::+++++++++++++.|"),
                             HasSubstr("\n+++######+++:::..       |")));
}
#endif

TEST(Examples, WgslToSpirv) {
  EXPECT_THAT(RunExample("wgsl-to-spirv <'" WOAD_SOURCE_DIR "/examples/cmake/double.wgsl'"),
              testing::StartsWith("\x03\x02\x23\x07"));
}

TEST(Examples, WebGpuComputesATextureAndDrawsIt) {
  std::remove("tartan.png");
  std::string texels;
  for (int i = 0; i < 64; ++i) {
    absl::StrAppendFormat(&texels, "%02x%02x%02xff%c", i % 8 * 32, i / 8 * 32,
                          (i + i / 8) % 2 * 255, i % 8 == 7 ? '\n' : ' ');
  }
  // Mesa's Vulkan driver leaks as it is unloaded.
  EXPECT_THAT(RunExample(std::string("webgpu-example ") + kTartan + " tartan.png", true,
                         "LSAN_OPTIONS=detect_leaks=0"),
              HasSubstr(texels));

  const std::vector<Pixel> pixels = ReadPicture("tartan.png");
  // The quad is 192 pixels across, and 16 above the middle.
  for (int y = 0; y < 256; ++y) {
    for (int x = 0; x < 256; ++x) {
      Pixel expected = {0, 0, 0, 255};
      if (x >= 32 && x < 224 && y >= 16 && y < 208) {
        const int u = (x - 32) / 24;
        const int v = (y - 16) / 24;
        expected = {uint8_t(u * 32), uint8_t(v * 32), uint8_t((u + v) % 2 * 204), 255};
      }
      ASSERT_EQ(pixels[y * 256 + x], expected) << x << ", " << y;
    }
  }
}

TEST(Examples, WebGpuDrawsTheSceneThatARayTracerDoes) {
  std::remove("scene.png");
  RunExample("webgpu-scene '" WOAD_SOURCE_DIR "/examples/webgpu/scene.wgsl' scene.png", true,
             "LSAN_OPTIONS=detect_leaks=0");
  const std::vector<Pixel> pixels = ReadPicture("scene.png");
  int shadowed = 0;
  int at_edges = 0;
  for (int y = 0; y < 256; ++y) {
    for (int x = 0; x < 256; ++x) {
      const auto matches = [&](double dx, double dy) {
        const Pixel traced = woad::test::TraceScene(x + dx, y + dy).color;
        return std::ranges::equal(traced, pixels[y * 256 + x],
                                  [](int a, int b) { return std::abs(a - b) <= 1; });
      };
      if (matches(0.5, 0.5)) {
        shadowed += woad::test::TraceScene(x + 0.5, y + 0.5).is_shadowed ? 1 : 0;
        continue;
      }
      // The edge of a shadow is only as exact as the shadow map.
      ASSERT_TRUE(matches(0, 0) || matches(1, 0) || matches(0, 1) || matches(1, 1))
          << x << ", " << y;
      ++at_edges;
    }
  }
  EXPECT_GT(shadowed, 2000);
  EXPECT_LT(at_edges, 150);
}

TEST(Examples, WebGpuCountsPositionsInUtf16) {
  std::ofstream("broken.wgsl") << "\n/* \xF0\x9F\x8E\xA8 */ const a = b;";
  EXPECT_THAT(RunExample("webgpu-example broken.wgsl none.png", false),
              AllOf(HasSubstr("2:20 error: "), HasSubstr("broken.wgsl is invalid")));
}

}  // namespace
