#include "woad/formats.h"

#include <gtest/gtest.h>

#include <set>
#include <string>

#include "woad/json.h"
#include "woad/woad.h"

namespace woad {
namespace {

TEST(Formats, EachHasItsOwnNameAndExtension) {
  std::set<std::string_view> extensions;
  for (const Format format : NamedValues<Format>()) {
    const FormatInfo info = Describe(format);
    EXPECT_TRUE(extensions.insert(info.extension).second) << info.name;
    ReadOptions read;
    WriteOptions write;
    EXPECT_EQ(ParseOptions(R"({"format": ")" + std::string(info.name) + "\"}", read, write), "");
    EXPECT_EQ(write.format, format) << info.name;
  }
  EXPECT_TRUE(extensions.contains(".spv") && extensions.contains(".ir"));
}

TEST(Formats, EachWriterFillsWhatItsDescriptionSays) {
  const ReadResult read = ReadWgsl("two", R"(
    @compute @workgroup_size(1) fn a() {}
    @compute @workgroup_size(1) fn b() {})");
  ASSERT_TRUE(read.module);
  for (const Format format : NamedValues<Format>()) {
    const FormatInfo info = Describe(format);
    SCOPED_TRACE(info.name);
    const WriteResult result = Write(*read.module, {.format = format});
    ASSERT_EQ(result.outputs.size(), info.unit == FormatInfo::Unit::kEntryPoint ? 2U : 1U);
    EXPECT_EQ(result.outputs[0].text.empty(), info.code != FormatInfo::Code::kText);
    EXPECT_EQ(result.outputs[0].spirv.empty(), info.code != FormatInfo::Code::kWords);
  }
  EXPECT_FALSE(Write(*read.module, {.format = static_cast<Format>(200)}).ok());
}

}  // namespace
}  // namespace woad
